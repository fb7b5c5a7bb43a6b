# A founding report. A loop in a template file.
tags: [reports, founding, legacy]
differences:
  - targets: ["terraform < 0.12"]
    reason: Has no function `templatefile`, and no template directives.
    skip: true
cases:
  - name: template-loop-with-jinja-braces-is-plain-text
    description: With `{%` typed for `%{` there is no loop, so the loop's names are missing variables.
    config: &render |
      resource "local_file" "page" {
        filename = "${path.module}/page.txt"
        content = templatefile("${path.module}/page.tftpl", {
          ports = { web = 80, db = 5432 }
          zones = ["b", "a"]
        })
      }
      output "page" {
        value = local_file.page.content
      }
    files:
      page.tftpl: |
        {% for name, port in ports }
        ${name}:${port}
        {% endfor ~}
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "main.tf:3:55"
        mentions: ['"vars"']
      warnings: []
  - name: template-loop-names-are-not-free-variables
    description: Names bound by a for directive need no entry in the vars map; maps iterate in key order.
    config: *render
    files:
      page.tftpl: |
        %{ for name, port in ports ~}
        ${name}:${port}
        %{ endfor ~}
        %{ for zone in zones }
        ${zone},
        %{~ endfor }
    expect:
      outputs:
        page: {value: "db:5432\nweb:80\n\nb,\na,\n"}
      changes: {local_file.page: create}
      unknown: []
      warnings: []
      resources:
        local_file.page:
          actions: [create]
          after:
            content: "db:5432\nweb:80\n\nb,\na,\n"
            directory_permission: "0777"
            file_permission: "0777"
            filename: "./page.txt"
          unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
          sensitive: [[sensitive_content]]
      state:
        local_file.page:
          content_base64sha256: LLD5gAQkjd6P0ugejwUn3CH2J9oN0HLwEddLNohs6Cg=
          content_base64sha512: "2BiOgaQHqjuFumnAq0dT9baHnKZ6pTU/4knJmI6C2HEIR81RnBFHZSK9XnrG/bKmc+PX3qJu3hyw9zrW427lZA=="
          content_md5: b3343ec843a37617b65b8b75bfc6ce60
          content_sha1: b8376eca703af92e1e82495292a93fd1ccf0e494
          content_sha256: "2cb0f98004248dde8fd2e81e8f0527dc21f627da0dd072f011d74b36886ce828"
          content_sha512: d8188e81a407aa3b85ba69c0ab4753f5b6879ca67aa5353fe249c9988e82d8710847cd519c11476522bd5e7ac6fdb2a673e3d7dea26ede1cb0f73ad6e36ee564
          id: b8376eca703af92e1e82495292a93fd1ccf0e494
    differences:
      - targets: ["terraform >= 0.12, < 1.3"]
        reason: "Leaves `local_file.page.sensitive_content` in the plan not sensitive."
        expect: {resources: {local_file.page: {sensitive: []}}}
  - name: template-loop-name-is-free-after-its-loop
    config: *render
    files:
      page.tftpl: "%{ for zone in zones }${zone}%{ endfor } ${zone}"
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "main.tf:3:55"
        mentions: ['"vars"']
      warnings: []
