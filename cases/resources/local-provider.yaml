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
    steps: [{}, {}]
  - name: sensitive-attributes-in-plain-outputs
    config: |
      resource "local_file" "plain" {
        filename = "a.txt"
        content  = "a"
      }
      data "local_sensitive_file" "secret" { filename = "main.tf" }
      output "whole" { value = local_file.plain }
      output "content" { value = data.local_sensitive_file.secret.content }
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
  - name: two-sources-of-content-found-at-plan
    config: |
      variable "v" { default = "a" }
      resource "local_file" "x" {
        filename       = "a"
        content        = var.v
        content_base64 = "YQ=="
      }
  - name: two-known-sources-beside-an-unknown-one
    config: |
      variable "v" { default = null }
      resource "local_file" "x" {
        filename       = "a"
        content        = var.v
        content_base64 = "YQ=="
        source         = "b"
      }
  - name: content-that-turns-out-null-at-apply
    config: |
      resource "terraform_data" "a" { input = { text = tostring(null) } }
      resource "local_file" "x" {
        filename = "a"
        content  = terraform_data.a.output.text
      }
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
  - name: null-filename-found-at-plan
    config: |
      variable "v" { default = null }
      resource "local_file" "x" {
        filename = var.v
        content  = "a"
      }
      data "local_file" "x" { filename = var.v }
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
  - name: source-is-copied
    config: |
      resource "local_file" "copy" {
        filename = "out/copy.txt"
        source   = "in.txt"
      }
      output "copy" { value = [local_file.copy.content, local_file.copy.id] }
    files: {in.txt: one}
    steps: [{}, {files: {in.txt: two}}]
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
  - name: files-that-cannot-be-read
    config: |
      data "local_file" "absent" { filename = "absent" }
      data "local_file" "directory" { filename = "dir" }
      data "local_sensitive_file" "absent" { filename = "absent" }
    files: {dir/f: ""}
  - name: binary-content-read-back
    config: |
      resource "local_file" "x" {
        filename       = "a.bin"
        content_base64 = "YQBi\n/8Mo"
      }
      data "local_file" "x" { filename = local_file.x.filename }
      output "base64" { value = data.local_file.x.content_base64 }
      output "content" { value = data.local_file.x.content }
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
  - name: a-file-changed-or-deleted-outside-is-created-again
    config: |
      resource "local_file" "x" {
        for_each = toset(["changed", "deleted", "rewritten"])
        filename = each.key
        content  = "text"
        lifecycle { prevent_destroy = true }
      }
    files: {deleted: old}
    steps: [{}, {files: {changed: other, deleted: null, rewritten: text}}]
  - name: a-vanished-orphan-needs-no-delete
    steps:
      - config: |
          resource "local_file" "x" {
            for_each = toset(["changed", "intact"])
            filename = "out/${each.key}"
            content  = "text"
          }
      - config: ""
        files: {out/changed: other}
      - config: output "left" { value = fileset("out", "*") }
  - name: file-function-cannot-see-a-file-yet-to-be-written
    config: |
      resource "local_file" "x" {
        filename = "a.txt"
        content  = "a"
      }
      output "x" { value = file(local_file.x.filename) }
  - name: file-function-sees-a-file-change-during-apply
    config: |
      resource "local_file" "x" {
        filename = "a.txt"
        content  = "new"
      }
      resource "terraform_data" "x" { input = file(local_file.x.filename) }
    files: {a.txt: old}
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
  - name: create-before-destroy-deletes-the-new-file
    config: |
      variable "v" { default = "one" }
      resource "local_file" "x" {
        filename = "a.txt"
        content  = var.v
        lifecycle { create_before_destroy = true }
      }
    steps: [{}, {vars: {v: two}}, {}]
  - name: a-renamed-resource-writes-the-same-file
    description: The old file is changed by the step, so only the creation is left and the two cannot race.
    steps:
      - config: |
          resource "local_file" "old" {
            filename = "a.txt"
            content  = "one"
          }
      - config: |
          resource "local_file" "new" {
            filename = "./a.txt"
            content  = "two"
          }
          data "local_file" "back" { filename = local_file.new.filename }
          output "text" { value = data.local_file.back.content }
        files: {a.txt: edited}
  - name: direxists
    config: |
      terraform {
        required_providers {
          local = { source = "hashicorp/local" }
        }
      }
      output "x" { value = [for p in ["dir", "absent", "."] : provider::local::direxists(p)] }
    files: {dir/f: ""}
  - name: direxists-of-a-file
    config: |
      terraform {
        required_providers {
          local = { source = "hashicorp/local" }
        }
      }
      output "x" { value = provider::local::direxists("main.tf") }
