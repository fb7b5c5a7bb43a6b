tags: [reports]
cases:
  - name: override-nulls-a-conflicting-argument
    source: "https://github.com/hashicorp/terraform/issues/20938"
    config: |
      resource "local_file" "motd" {
        filename = "motd.txt"
        content  = "hello"
      }
      output "sum" { value = local_file.motd.content_sha1 }
    steps:
      - files:
          override.tf: |
            resource "local_file" "motd" { content_base64 = "aGk=" }
        expect:
          errors:
            - {summary: Invalid Attribute Combination, phase: validate, at: "main.tf:1:30"}
            - {summary: Invalid Attribute Combination, phase: validate, at: "main.tf:3:14"}
          warnings: []
      - files:
          override.tf: |
            resource "local_file" "motd" {
              content        = null
              content_base64 = "aGk="
            }
        expect:
          outputs:
            sum: {value: c22b5f9178342609428d6f51b2c5af4c0bde6a42}
          changes: {local_file.motd: create}
          unknown: [sum]
          warnings: []
          resources:
            local_file.motd:
              actions: [create]
              after:
                content_base64: aGk=
                directory_permission: "0777"
                file_permission: "0777"
                filename: motd.txt
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
          state:
            local_file.motd:
              content_base64sha256: j0NDRmSPa5bfid2pAcUXaxCm2Dlh3TwayItZstwyeqQ=
              content_base64sha512: FQoU7VvqbMcxz4bEFWasQnqNtI7xuf1iZmSzv7uZBx+kySLzPd44cZuMg1Tit6udd+Dmf8EoQ5IKcS5z1Vjhlw==
              content_md5: "49f68a5c8493ec2c0bf489821c21fc3b"
              content_sha1: c22b5f9178342609428d6f51b2c5af4c0bde6a42
              content_sha256: "8f434346648f6b96df89dda901c5176b10a6d83961dd3c1ac88b59b2dc327aa4"
              content_sha512: "150a14ed5bea6cc731cf86c41566ac427a8db48ef1b9fd626664b3bfbb99071fa4c922f33dde38719b8c8354e2b7ab9d77e0e67fc12843920a712e73d558e197"
              id: c22b5f9178342609428d6f51b2c5af4c0bde6a42

  - name: override-adds-a-bad-permission
    source: "https://github.com/hashicorp/terraform/issues/20938"
    config: |
      resource "local_file" "f" {
        filename = "f.txt"
        content  = "a"
      }
    files:
      override.tf: |
        resource "local_file" "f" {
          file_permission = "999"
        }
    expect:
      error: {summary: Invalid File Permission String Value, phase: validate, at: "main.tf:1:27"}
      warnings: []

  - name: an-override-spoils-a-permission-that-the-base-sets
    config: |
      resource "local_file" "f" {
        filename = "f.txt"
        content  = "a"
        file_permission = "0644"
      }
    files:
      override.tf: |
        resource "local_file" "f" { file_permission = "999" }
    expect:
      error: {summary: Invalid File Permission String Value, phase: validate, at: "override.tf:1:47"}
      warnings: []

  - name: a-bad-permission-in-the-base-of-an-override
    config: |
      resource "local_file" "f" {
        filename = "f.txt"
        content  = "a"
        file_permission = "999"
      }
    files:
      override.tf: |
        resource "local_file" "f" { content = "b" }
    expect:
      error: {summary: Invalid File Permission String Value, phase: validate, at: "main.tf:4:21"}
      warnings: []

  - name: a-json-override-adds-a-permission-that-only-the-plan-knows
    config: |
      variable "mode" { default = "999" }
      resource "local_file" "f" {
        filename = "f.txt"
        content  = "a"
      }
    files:
      override.tf.json: |
        {
          "resource": {"local_file": {"f": {"file_permission": "${var.mode}"}}}
        }
    expect:
      error: {summary: Invalid File Permission String Value, phase: plan, at: "main.tf:2:27"}
      warnings: []

  - name: two-overrides-over-a-json-base
    files:
      main.tf.json: |
        {
          "resource": {"local_file": {"f": {"filename": "f.txt", "content": "a"}}}
        }
      override.tf: |
        resource "local_file" "f" { file_permission = "999" }
      a_override.tf: |
        resource "local_file" "f" { directory_permission = "999" }
    expect:
      error: {summary: Invalid File Permission String Value, phase: validate, at: "main.tf.json:2:72"}
      warnings: []

  - name: an-override-points-a-data-source-at-a-missing-file
    config: |
      data "local_file" "f" { filename = "main.tf" }
    files:
      override.tf: |
        data "local_file" "f" { filename = "missing.txt" }
    expect:
      error: {summary: Read local file data source error, phase: plan, at: "main.tf:1:25"}
      warnings: []

  - name: an-override-sets-a-computed-and-a-deprecated-argument
    config: |
      resource "local_file" "f" { filename = "f.txt" }
    files:
      override.tf: |
        resource "local_file" "f" { id = "x" }
      g.tf: |
        resource "local_file" "g" { filename = "g.txt" }
      g_override.tf: |
        resource "local_file" "g" { sensitive_content = "a" }
    expect:
      errors:
        - {summary: Invalid Attribute Combination, phase: validate, at: "main.tf:1:29"}
        - {summary: Invalid Configuration for Read-Only Attribute, phase: validate, at: "main.tf:1:29"}
      warnings: [{summary: Attribute Deprecated, at: "g.tf:1:29"}]

  - name: an-override-nulls-a-required-argument
    config: |
      resource "local_file" "f" {
        filename = "f.txt"
        content  = "a"
      }
    files:
      override.tf: |
        resource "local_file" "f" { filename = null }
    expect:
      error: {summary: Missing Configuration for Required Attribute, phase: validate, at: "override.tf:1:40"}
      warnings: []
