tags: [resources]
cases:
  - name: local-file-defaults-hashes-and-read-back
    config: |
      resource "local_file" "note" {
        filename = "${path.module}/out/deep/note.txt"
        content  = "héllo\n"
      }
      data "local_file" "back" { filename = local_file.note.filename }
      output "written" { value = [local_file.note.filename, local_file.note.file_permission, local_file.note.content_md5] }
      output "id_is_content_hash" { value = local_file.note.id == sha1("héllo\n") }
      output "read" { value = [data.local_file.back.content, data.local_file.back.content_base64] }
    expect:
      outputs:
        id_is_content_hash: {value: true}
        read: {value: ["héllo\n", aMOpbGxvCg==], type: "tuple([string, string])"}
        written:
          value: ["./out/deep/note.txt", "0777", "1082e4bdaee22cfa4057c4f6a5e4c3da"]
          type: tuple([string, string, string])
      changes: {data.local_file.back: read, local_file.note: create}
      unknown: [id_is_content_hash, read, written]
      warnings: []
  - name: every-attribute-of-each-type
    config: |
      resource "local_file" "plain" {
        filename = "a.txt"
        content  = 12
      }
      resource "local_sensitive_file" "secret" {
        filename       = "b.txt"
        content_base64 = "/w=="
      }
      data "local_file" "plain" { filename = "in.txt" }
      data "local_sensitive_file" "secret" { filename = "in.txt" }
      output "resources" {
        value     = [local_file.plain, local_sensitive_file.secret]
        sensitive = true
      }
      output "data" {
        value     = [data.local_file.plain, data.local_sensitive_file.secret]
        sensitive = true
      }
      output "permissions" { value = [local_file.plain.directory_permission, local_sensitive_file.secret.file_permission] }
    files: {in.txt: "e\u0301\r\n"}
    expect:
      outputs:
        data:
          value:
            - content: "é\r\n"
              content_base64: ZcyBDQo=
              content_base64sha256: "6zqEfdSE3IdjMtEXdIWj9rT+JXsFH54fvW9KZhwlhd8="
              content_base64sha512: qxM+7gZ1X33VFJwFhklLalG4RUpXtVcrzUBRLaL5BmACIKmUztLNn1udMzQxnaSBSHVl6HhZS85mwyy5MT8rXA==
              content_md5: af06f4e6b1a990ce9b2e3f8c3f373d0b
              content_sha1: db1b5e616a998ad4850566d764cfa9e516e1796b
              content_sha256: eb3a847dd484dc876332d1177485a3f6b4fe257b051f9e1fbd6f4a661c2585df
              content_sha512: ab133eee06755f7dd5149c0586494b6a51b8454a57b5572bcd40512da2f906600220a994ced2cd9f5b9d3334319da481487565e878594bce66c32cb9313f2b5c
              filename: in.txt
              id: db1b5e616a998ad4850566d764cfa9e516e1796b
            - content: "é\r\n"
              content_base64: ZcyBDQo=
              content_base64sha256: "6zqEfdSE3IdjMtEXdIWj9rT+JXsFH54fvW9KZhwlhd8="
              content_base64sha512: qxM+7gZ1X33VFJwFhklLalG4RUpXtVcrzUBRLaL5BmACIKmUztLNn1udMzQxnaSBSHVl6HhZS85mwyy5MT8rXA==
              content_md5: af06f4e6b1a990ce9b2e3f8c3f373d0b
              content_sha1: db1b5e616a998ad4850566d764cfa9e516e1796b
              content_sha256: eb3a847dd484dc876332d1177485a3f6b4fe257b051f9e1fbd6f4a661c2585df
              content_sha512: ab133eee06755f7dd5149c0586494b6a51b8454a57b5572bcd40512da2f906600220a994ced2cd9f5b9d3334319da481487565e878594bce66c32cb9313f2b5c
              filename: in.txt
              id: db1b5e616a998ad4850566d764cfa9e516e1796b
          type: tuple([object({content = string, content_base64 = string, content_base64sha256 = string, content_base64sha512 = string, content_md5 = string, content_sha1 = string, content_sha256 = string, content_sha512 = string, filename = string, id = string}), object({content = string, content_base64 = string, content_base64sha256 = string, content_base64sha512 = string, content_md5 = string, content_sha1 = string, content_sha256 = string, content_sha512 = string, filename = string, id = string})])
          sensitive: true
        permissions: {value: ["0777", "0700"], type: "tuple([string, string])", sensitive: false}
        resources:
          value:
            - content: "12"
              content_base64: null
              content_base64sha256: a1HUMd9dfxQcvs7M957fPdhhw7QGnwsRZho+76y7qRg=
              content_base64sha512: Wq20VSDc2HJrKCKnp4u1PXlPVXGZ1dSr3t0sVaS9bKc2B2BcVY3j24DI6GwxlkhFZhY+0TJ+gui2dX0ZMhE8uA==
              content_md5: c20ad4d76fe97759aa27a0c99bff6710
              content_sha1: "7b52009b64fd0a2a49e6d8a939753077792b0554"
              content_sha256: "6b51d431df5d7f141cbececcf79edf3dd861c3b4069f0b11661a3eefacbba918"
              content_sha512: "5aadb45520dcd8726b2822a7a78bb53d794f557199d5d4abdedd2c55a4bd6ca73607605c558de3db80c8e86c3196484566163ed1327e82e8b6757d1932113cb8"
              directory_permission: "0777"
              file_permission: "0777"
              filename: a.txt
              id: "7b52009b64fd0a2a49e6d8a939753077792b0554"
              sensitive_content: null
              source: null
            - content: null
              content_base64: "/w=="
              content_base64sha256: qBAK5qoZQNC2Y7sxzUZhQuu9vVGHExuS2TgYmHgy64k=
              content_base64sha512: ZwDfZgCxGKsEMnFafoposL83zfStrw+54rPr4ErRnHAyy61V6TJ5KvNguvqgmWLi5pBlK8B1strQwwaIui8xow==
              content_md5: "00594fd4f42ba43fc1ca0427a0576295"
              content_sha1: "85e53271e14006f0265921d02d4d736cdc580b0b"
              content_sha256: a8100ae6aa1940d0b663bb31cd466142ebbdbd5187131b92d93818987832eb89
              content_sha512: "6700df6600b118ab0432715a7e8a68b0bf37cdf4adaf0fb9e2b3ebe04ad19c7032cbad55e932792af360bafaa09962e2e690652bc075b2dad0c30688ba2f31a3"
              directory_permission: "0700"
              file_permission: "0700"
              filename: b.txt
              id: "85e53271e14006f0265921d02d4d736cdc580b0b"
              source: null
          type: tuple([object({content = string, content_base64 = string, content_base64sha256 = string, content_base64sha512 = string, content_md5 = string, content_sha1 = string, content_sha256 = string, content_sha512 = string, directory_permission = string, file_permission = string, filename = string, id = string, sensitive_content = string, source = string}), object({content = string, content_base64 = string, content_base64sha256 = string, content_base64sha512 = string, content_md5 = string, content_sha1 = string, content_sha256 = string, content_sha512 = string, directory_permission = string, file_permission = string, filename = string, id = string, source = string})])
          sensitive: true
      changes: {local_file.plain: create, local_sensitive_file.secret: create}
      unknown: [resources]
      warnings: [Deprecated value used]
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: Does not warn again where a value from something deprecated is used.
        expect: {warnings: []}
  - name: attributes-that-the-schema-marks-sensitive
    config: |
      resource "local_file" "plain" {
        filename = "a.txt"
        content  = "a"
      }
      resource "local_sensitive_file" "secret" {
        filename = "b.txt"
        content  = "b"
      }
      data "local_sensitive_file" "secret" { filename = "main.tf" }
      output "plain" { value = [for k, v in local_file.plain : k if issensitive(v)] }
      output "secret" { value = [for k, v in local_sensitive_file.secret : k if issensitive(v)] }
      output "data" { value = [for k, v in data.local_sensitive_file.secret : k if issensitive(v)] }
    steps:
      - expect:
          outputs: {data: {value: [content, content_base64], type: "tuple([string, string])", sensitive: false}, plain: {value: [sensitive_content], type: "tuple([string])", sensitive: false}, secret: {value: [content, content_base64], type: "tuple([string, string])", sensitive: false}}
          changes: {local_file.plain: create, local_sensitive_file.secret: create}
          unknown: [plain, secret]
          warnings: []
      - expect:
          outputs: {data: {value: [content, content_base64], type: "tuple([string, string])", sensitive: false}, plain: {value: [sensitive_content], type: "tuple([string])", sensitive: false}, secret: {value: [content, content_base64], type: "tuple([string, string])", sensitive: false}}
          changes: {}
          unknown: []
          warnings: []
    differences:
      - targets: ["terraform < 1.8"]
        reason: "Has no function `issensitive`."
        skip: true
      - targets: ["terraform >= 1.8, < 1.10", "opentofu < 1.11"]
        reason: "In step 1, knows `output.plain` in the plan; knows `output.secret` in the plan."
        steps: [{unknown: []}, null]
  - name: sensitive-attributes-in-plain-outputs
    config: |
      resource "local_file" "plain" {
        filename = "a.txt"
        content  = "a"
      }
      data "local_sensitive_file" "secret" { filename = "main.tf" }
      output "whole" { value = local_file.plain }
      output "content" { value = data.local_sensitive_file.secret.content }
    expect:
      errors:
        - {summary: Output refers to sensitive values, phase: plan, at: "main.tf:6:1"}
        - {summary: Output refers to sensitive values, phase: plan, at: "main.tf:7:1"}
      warnings: [Deprecated value used]
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: Does not warn again where a value from something deprecated is used.
        expect:
          errors:
            - {summary: Output refers to sensitive values, phase: plan, at: "main.tf:6:1"}
            - {summary: Output refers to sensitive values, phase: plan, at: "main.tf:7:1"}
          warnings: []
  - name: exactly-one-source-of-content
    config: |
      resource "local_file" "none" { filename = "a" }
      resource "local_file" "two" {
        filename = "a"
        content  = "a"
        source   = "b"
      }
      resource "local_sensitive_file" "none" {
        filename = "a"
        content  = null
      }
      resource "local_sensitive_file" "three" {
        filename       = "a"
        content        = "a"
        content_base64 = "YQ=="
        source         = "b"
      }
    expect:
      errors:
        - {summary: Invalid Attribute Combination, phase: validate, at: "main.tf:1:32"}
        - {summary: Invalid Attribute Combination, phase: validate, at: "main.tf:2:29"}
        - {summary: Invalid Attribute Combination, phase: validate, at: "main.tf:4:14"}
        - {summary: Invalid Attribute Combination, phase: validate, at: "main.tf:5:14"}
        - {summary: Invalid Attribute Combination, phase: validate, at: "main.tf:7:40"}
        - {summary: Invalid Attribute Combination, phase: validate, at: "main.tf:9:14"}
        - {summary: Invalid Attribute Combination, phase: validate, at: "main.tf:13:20"}
        - {summary: Invalid Attribute Combination, phase: validate, at: "main.tf:14:20"}
        - {summary: Invalid Attribute Combination, phase: validate, at: "main.tf:15:20"}
      warnings: []
  - name: two-sources-of-content-found-at-plan
    config: |
      variable "v" { default = "a" }
      resource "local_file" "x" {
        filename       = "a"
        content        = var.v
        content_base64 = "YQ=="
      }
    expect:
      errors:
        - {summary: Invalid Attribute Combination, phase: plan, at: "main.tf:2:27"}
        - {summary: Invalid Attribute Combination, phase: plan, at: "main.tf:4:20"}
        - {summary: Invalid Attribute Combination, phase: plan, at: "main.tf:5:20"}
      warnings: []
  - name: two-known-sources-beside-an-unknown-one
    config: |
      variable "v" { default = null }
      resource "local_file" "x" {
        filename       = "a"
        content        = var.v
        content_base64 = "YQ=="
        source         = "b"
      }
    expect:
      errors:
        - {summary: Invalid Attribute Combination, phase: plan, at: "main.tf:2:27"}
        - {summary: Invalid Attribute Combination, phase: plan, at: "main.tf:4:20"}
        - {summary: Invalid Attribute Combination, phase: plan, at: "main.tf:5:20"}
        - {summary: Invalid Attribute Combination, phase: plan, at: "main.tf:6:20"}
      warnings: []
  - name: content-that-turns-out-null-at-apply
    config: |
      resource "terraform_data" "a" { input = { text = tostring(null) } }
      resource "local_file" "x" {
        filename = "a"
        content  = terraform_data.a.output.text
      }
    expect:
      errors:
        - {summary: Invalid Attribute Combination, phase: apply, at: "main.tf:2:27"}
        - {summary: Invalid Attribute Combination, phase: apply, at: "main.tf:4:14"}
      changes: {local_file.x: create, terraform_data.a: create}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: bad-local-file-bodies
    config: |
      resource "local_file" "missing" { content = "a" }
      resource "local_file" "null" {
        filename = null
        content  = "a"
      }
      resource "local_file" "object" {
        filename = "a"
        content  = { a = 1 }
      }
      resource "local_file" "computed" {
        filename    = "a"
        content     = "a"
        content_md5 = "a"
      }
      data "local_file" "missing" {}
      data "local_file" "null" { filename = null }
      data "local_file" "computed" {
        filename = "a"
        content  = "a"
      }
    expect:
      errors:
        - {summary: Missing required argument, phase: validate, at: "main.tf:1:35"}
        - {summary: Missing Configuration for Required Attribute, phase: validate, at: "main.tf:3:14"}
        - {summary: Incorrect attribute value type, phase: validate, at: "main.tf:8:14"}
        - {summary: Invalid Configuration for Read-Only Attribute, phase: validate, at: "main.tf:13:17"}
        - {summary: Missing required argument, phase: validate, at: "main.tf:15:29"}
        - {summary: Missing Configuration for Required Attribute, phase: validate, at: "main.tf:16:39"}
        - {summary: Invalid Configuration for Read-Only Attribute, phase: validate, at: "main.tf:19:14"}
      warnings: []
  - name: null-filename-found-at-plan
    config: |
      variable "v" { default = null }
      resource "local_file" "x" {
        filename = var.v
        content  = "a"
      }
      data "local_file" "x" { filename = var.v }
    expect:
      errors:
        - {summary: Missing Configuration for Required Attribute, phase: plan, at: "main.tf:3:14"}
        - {summary: Missing Configuration for Required Attribute, phase: plan, at: "main.tf:6:36"}
      warnings: []
  - name: bad-permissions
    config: |
      resource "local_file" "length" {
        filename             = "a"
        content              = "a"
        file_permission      = "77"
        directory_permission = "00777"
      }
      resource "local_sensitive_file" "digits" {
        filename             = "a"
        content              = "a"
        file_permission      = "0999"
        directory_permission = "1777"
      }
      resource "local_file" "signs" {
        filename             = "a"
        content              = "a"
        file_permission      = "-644"
        directory_permission = "+755"
      }
    expect:
      errors:
        - {summary: Invalid File Permission String Value, phase: validate, at: "main.tf:4:26"}
        - {summary: Invalid File Permission String Value, phase: validate, at: "main.tf:5:26"}
        - {summary: Invalid File Permission String Value, phase: validate, at: "main.tf:10:26"}
        - {summary: Invalid File Permission String Value, phase: validate, at: "main.tf:11:26"}
        - {summary: Invalid File Permission String Value, phase: validate, at: "main.tf:16:26"}
      warnings: []
  - name: sensitive-content-is-deprecated
    config: |
      resource "local_file" "x" {
        filename          = "a"
        sensitive_content = "a"
        file_permission   = 0644
      }
      output "permission" { value = local_file.x.file_permission }
      output "hash" { value = local_file.x.content_sha1 }
      output "old" {
        value     = local_file.x.sensitive_content
        sensitive = true
      }
    expect:
      outputs:
        hash: {value: "86f7e437faa5a7fce15d1ddcb9eaeaea377667b8", sensitive: false}
        old: {value: a, sensitive: true}
        permission: {value: "644", sensitive: false}
      changes: {local_file.x: create}
      unknown: [hash]
      warnings: [Attribute Deprecated, Deprecated value used]
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Warns `Deprecated attribute`; does not warn `Deprecated value used`."
        expect: {warnings: [Attribute Deprecated, Deprecated attribute]}
  - name: source-is-copied
    config: |
      resource "local_file" "copy" {
        filename = "out/copy.txt"
        source   = "in.txt"
      }
      output "copy" { value = [local_file.copy.content, local_file.copy.id] }
    files: {in.txt: one}
    steps:
      - expect:
          outputs: {copy: {value: [null, fe05bcdcdc4928012781a5f1a2a77cbb5398e106], type: "tuple([string, string])"}}
          changes: {local_file.copy: create}
          unknown: [copy]
          warnings: []
      - files: {in.txt: two}
        expect:
          outputs: {copy: {value: [null, fe05bcdcdc4928012781a5f1a2a77cbb5398e106], type: "tuple([string, string])"}}
          changes: {}
          unknown: []
          warnings: []
  - name: files-that-cannot-be-written
    config: |
      resource "local_file" "no_source" {
        filename = "a"
        source   = "absent"
      }
      resource "local_file" "bad_base64" {
        filename       = "b"
        content_base64 = "not base64"
      }
      resource "local_file" "onto_a_directory" {
        filename = "dir"
        content  = "a"
      }
      resource "local_file" "under_a_file" {
        filename = "dir/f/g"
        content  = "a"
      }
      resource "local_file" "no_name" {
        filename = ""
        content  = "a"
      }
      resource "local_sensitive_file" "no_source" {
        filename = "a"
        source   = "dir"
      }
      resource "local_sensitive_file" "under_a_file" {
        filename = "dir/f/g/h"
        content  = "a"
      }
    files: {dir/f: ""}
    expect:
      errors:
        - {summary: Create local file error, phase: apply, at: "main.tf:1:35"}
        - {summary: Create local file error, phase: apply, at: "main.tf:5:36"}
        - {summary: Create local file error, phase: apply, at: "main.tf:9:42"}
        - {summary: Create local file error, phase: apply, at: "main.tf:13:38"}
        - {summary: Create local file error, phase: apply, at: "main.tf:17:33"}
        - {summary: Create local sensitive file error, phase: apply, at: "main.tf:21:45"}
        - {summary: Create local sensitive file error, phase: apply, at: "main.tf:25:48"}
      changes:
        local_file.bad_base64: create
        local_file.no_name: create
        local_file.no_source: create
        local_file.onto_a_directory: create
        local_file.under_a_file: create
        local_sensitive_file.no_source: create
        local_sensitive_file.under_a_file: create
      warnings: []
  - name: files-that-cannot-be-read
    config: |
      data "local_file" "absent" { filename = "absent" }
      data "local_file" "directory" { filename = "dir" }
      data "local_sensitive_file" "absent" { filename = "absent" }
    files: {dir/f: ""}
    expect:
      errors:
        - {summary: Read local file data source error, phase: plan, at: "main.tf:1:30"}
        - {summary: Read local file data source error, phase: plan, at: "main.tf:2:33"}
        - {summary: Read local file data source error, phase: plan, at: "main.tf:3:40"}
      warnings: []
  - name: binary-content-read-back
    config: |
      resource "local_file" "x" {
        filename       = "a.bin"
        content_base64 = "YQBi\n/8Mo"
      }
      data "local_file" "x" { filename = local_file.x.filename }
      output "base64" { value = data.local_file.x.content_base64 }
      output "content" { value = data.local_file.x.content }
    expect:
      outputs:
        base64: {value: YQBi/8Mo}
        content: {value: "a\u0000b��("}
      changes: {data.local_file.x: read, local_file.x: create}
      unknown: [base64, content]
      warnings: []
  - name: any-change-replaces-a-file
    steps:
      - config: |
          resource "local_file" "content" {
            filename = "a"
            content  = "one"
          }
          resource "local_file" "name" {
            filename = "b"
            content  = "one"
          }
          resource "local_file" "permission" {
            filename        = "c"
            content         = "one"
            file_permission = "0644"
          }
          resource "local_file" "default_spelled_out" {
            filename = "d"
            content  = "one"
          }
          resource "local_file" "marked" {
            filename = "e"
            content  = "one"
          }
          resource "local_sensitive_file" "marked_twice" {
            filename = "f"
            content  = "one"
          }
        expect:
          outputs: {}
          changes:
            local_file.content: create
            local_file.default_spelled_out: create
            local_file.marked: create
            local_file.name: create
            local_file.permission: create
            local_sensitive_file.marked_twice: create
          warnings: []
      - config: |
          resource "local_file" "content" {
            filename = "a"
            content  = "two"
          }
          resource "local_file" "name" {
            filename = "b2"
            content  = "one"
          }
          resource "local_file" "permission" {
            filename = "c"
            content  = "one"
          }
          resource "local_file" "default_spelled_out" {
            filename        = "d"
            content         = "one"
            file_permission = "0777"
          }
          resource "local_file" "marked" {
            filename = "e"
            content  = sensitive("one")
          }
          resource "local_sensitive_file" "marked_twice" {
            filename = "f"
            content  = sensitive("one")
          }
          output "old_name" { value = fileexists(local_file.name.id == "" ? "" : "b") }
          output "new_content" { value = file(local_file.content.id == "" ? "" : "a") }
        expect:
          outputs:
            new_content: {value: two, sensitive: false}
            old_name: {value: false, sensitive: false}
          changes:
            local_file.content: replace
            local_file.marked: update
            local_file.name: replace
            local_file.permission: replace
          unknown: [new_content, old_name]
          warnings: []
    differences:
      - targets: ["terraform < 1.8"]
        reason: "In step 2, plans `update` for `local_sensitive_file.marked_twice`, not no change."
        steps:
          - null
          - changes:
              local_file.content: replace
              local_file.marked: update
              local_file.name: replace
              local_file.permission: replace
              local_sensitive_file.marked_twice: update
  - name: a-file-changed-or-deleted-outside-is-created-again
    config: |
      resource "local_file" "x" {
        for_each = toset(["changed", "deleted", "rewritten"])
        filename = each.key
        content  = "text"
        lifecycle { prevent_destroy = true }
      }
    files: {deleted: old}
    steps:
      - expect:
          outputs: {}
          changes: {'local_file.x["changed"]': create, 'local_file.x["deleted"]': create, 'local_file.x["rewritten"]': create}
          warnings: []
      - files: {changed: other, deleted: null, rewritten: text}
        expect:
          outputs: {}
          changes: {'local_file.x["changed"]': create, 'local_file.x["deleted"]': create}
          warnings: []
  - name: a-vanished-orphan-needs-no-delete
    steps:
      - config: |
          resource "local_file" "x" {
            for_each = toset(["changed", "intact"])
            filename = "out/${each.key}"
            content  = "text"
          }
        expect:
          outputs: {}
          changes: {'local_file.x["changed"]': create, 'local_file.x["intact"]': create}
          warnings: []
      - config: ""
        files: {out/changed: other}
        expect:
          outputs: {}
          changes: {'local_file.x["intact"]': delete}
          warnings: []
      - config: output "left" { value = fileset("out", "*") }
        expect:
          outputs:
            left: {value: [changed], type: set(string)}
          changes: {}
          unknown: []
          warnings: []
  - name: file-function-cannot-see-a-file-yet-to-be-written
    config: |
      resource "local_file" "x" {
        filename = "a.txt"
        content  = "a"
      }
      output "x" { value = file(local_file.x.filename) }
    expect:
      error: {summary: Invalid function argument, phase: plan, at: "main.tf:5:27"}
      warnings: []
  - name: file-function-sees-a-file-change-during-apply
    config: |
      resource "local_file" "x" {
        filename = "a.txt"
        content  = "new"
      }
      resource "terraform_data" "x" { input = file(local_file.x.filename) }
    files: {a.txt: old}
    expect:
      error: {summary: Error in function call, phase: apply, at: "main.tf:5:41"}
      changes: {local_file.x: create, terraform_data.x: create}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
      - targets: ["terraform >= 1.5, < 1.13", opentofu]
        reason: "Reports `Provider produced inconsistent final plan` while applying, in place of `Error in function call`."
        expect: {error: {summary: Provider produced inconsistent final plan, phase: apply}}
  - name: a-file-that-appears-during-apply-breaks-the-plan
    config: |
      resource "local_file" "x" {
        filename = "out/a.txt"
        content  = "new"
      }
      resource "terraform_data" "x" {
        input      = fileset("out", "*")
        depends_on = [local_file.x]
      }
    expect:
      error: {summary: Error in function call, phase: apply, at: "main.tf:6:16"}
      changes: {local_file.x: create, terraform_data.x: create}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
      - targets: ["terraform >= 1.5, < 1.13", opentofu]
        reason: "Reports `Provider produced inconsistent final plan` while applying, in place of `Error in function call`."
        expect: {error: {summary: Provider produced inconsistent final plan, phase: apply}}
  - name: create-before-destroy-deletes-the-new-file
    config: |
      variable "v" { default = "one" }
      resource "local_file" "x" {
        filename = "a.txt"
        content  = var.v
        lifecycle { create_before_destroy = true }
      }
    steps:
      - expect: {outputs: {}, changes: {local_file.x: create}, warnings: []}
      - vars: {v: two}
        expect: {outputs: {}, changes: {local_file.x: replace}, warnings: []}
      - expect: {outputs: {}, changes: {local_file.x: create}, warnings: []}
  - name: a-renamed-resource-writes-the-same-file
    description: The old file is changed by the step, so only the creation is left and the two cannot race.
    steps:
      - config: |
          resource "local_file" "old" {
            filename = "a.txt"
            content  = "one"
          }
        expect:
          outputs: {}
          changes: {local_file.old: create}
          warnings: []
      - config: |
          resource "local_file" "new" {
            filename = "./a.txt"
            content  = "two"
          }
          data "local_file" "back" { filename = local_file.new.filename }
          output "text" { value = data.local_file.back.content }
        files: {a.txt: edited}
        expect:
          outputs:
            text: {value: two}
          changes: {data.local_file.back: read, local_file.new: create}
          unknown: [text]
          warnings: []
  - name: direxists
    config: |
      terraform {
        required_providers {
          local = { source = "hashicorp/local" }
        }
      }
      output "x" { value = [for p in ["dir", "absent", "."] : provider::local::direxists(p)] }
    files: {dir/f: ""}
    expect:
      outputs:
        x: {value: [true, false, true], type: "tuple([bool, bool, bool])"}
      warnings: []
    differences:
      - targets: ["terraform < 1.8"]
        reason: "Reports `Invalid 'for' expression` while validating."
        expect: {error: {summary: "Invalid 'for' expression", phase: validate, at: "main.tf:6:65"}}
  - name: direxists-of-a-file
    config: |
      terraform {
        required_providers {
          local = { source = "hashicorp/local" }
        }
      }
      output "x" { value = provider::local::direxists("main.tf") }
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "main.tf:6:50"}
      warnings: []
    differences:
      - targets: ["terraform < 1.8"]
        reason: "Reports `Invalid single-argument block definition` while validating, in place of `Invalid function argument`."
        expect:
          error: {summary: Invalid single-argument block definition, phase: validate, at: "main.tf:6:30"}
