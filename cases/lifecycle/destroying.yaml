tags: [lifecycle]
cases:
  - name: prevent-destroy-allows-an-update-but-no-replacement
    config: |
      variable "input" { default = 1 }
      variable "trigger" { default = 1 }
      resource "terraform_data" "x" {
        input            = var.input
        triggers_replace = var.trigger
        lifecycle { prevent_destroy = true }
      }
    steps:
      - expect:
          outputs: {}
          changes: {terraform_data.x: create}
          warnings: []
          resources:
            terraform_data.x:
              actions: [create]
              after: {input: 1, triggers_replace: 1}
              unknown: [[id], [output]]
          state: {terraform_data.x: {output: {value: 1, type: number}}}
      - vars: {input: 2}
        expect:
          outputs: {}
          changes: {terraform_data.x: update}
          warnings: []
          resources:
            terraform_data.x: {actions: [update], after: {input: 2, triggers_replace: 1}, unknown: [[output]]}
          state: {terraform_data.x: {output: {value: 2, type: number}}}
      - vars: {trigger: 2}
        expect: {error: {summary: Instance cannot be destroyed, phase: plan, at: "main.tf:3:1"}, warnings: []}
    needs: [terraform-data]
  - name: prevent-destroy-guards-orphaned-instances
    config: |
      variable "n" { default = 2 }
      resource "terraform_data" "x" {
        count = var.n
        lifecycle { prevent_destroy = true }
      }
    steps:
      - expect:
          outputs: {}
          changes: {"terraform_data.x[0]": create, "terraform_data.x[1]": create}
          warnings: []
          resources:
            terraform_data.x[0]: {actions: [create], unknown: [[id]]}
            terraform_data.x[1]: {actions: [create], unknown: [[id]]}
      - vars: {n: 1}
        expect: {error: {summary: Instance cannot be destroyed, phase: plan, at: "main.tf:2:1"}, warnings: []}
    needs: [terraform-data]
  - name: prevent-destroy-in-a-module-instance-that-is-gone
    config: |
      variable "n" { default = 1 }
      module "m" {
        source = "./m"
        count  = var.n
      }
    files:
      m/main.tf: |
        resource "terraform_data" "x" {
          lifecycle { prevent_destroy = true }
        }
    steps:
      - expect:
          outputs: {}
          changes: {"module.m[0].terraform_data.x": create}
          warnings: []
          resources: {"module.m[0].terraform_data.x": {actions: [create], unknown: [[id]]}}
      - vars: {n: 0}
        expect: {error: {summary: Instance cannot be destroyed, phase: plan, at: "m/main.tf:1:1"}, warnings: []}
      - config: ""
        expect:
          outputs: {}
          changes: {"module.m[0].terraform_data.x": delete}
          warnings: [Value for undeclared variable]
          resources:
            module.m[0].terraform_data.x: {actions: [delete], reason: delete_because_no_resource_config}
    needs: [terraform-data]
  - name: prevent-destroy-against-replace-triggered-by
    config: |
      variable "v" { default = 1 }
      resource "terraform_data" "t" { input = var.v }
      resource "terraform_data" "x" {
        lifecycle {
          prevent_destroy       = true
          create_before_destroy = true
          replace_triggered_by  = [terraform_data.t]
          postcondition {
            condition     = var.v == 1
            error_message = "Is this reached?"
          }
        }
      }
    steps:
      - expect:
          outputs: {}
          changes: {terraform_data.t: create, terraform_data.x: create}
          warnings: []
          resources:
            terraform_data.t: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
            terraform_data.x: {actions: [create], unknown: [[id]]}
          state: {terraform_data.t: {output: {value: 1, type: number}}}
      - vars: {v: 2}
        expect: {error: {summary: Instance cannot be destroyed, phase: plan, at: "main.tf:3:1"}, warnings: []}
    needs: [terraform-data]
  - name: create-before-destroy-is-still-a-replace
    config: |
      variable "v" { default = 1 }
      resource "terraform_data" "base" { triggers_replace = var.v }
      resource "terraform_data" "x" {
        input            = var.v
        triggers_replace = terraform_data.base.id
        lifecycle { create_before_destroy = true }
      }
      output "x" { value = terraform_data.x.output }
    steps:
      - expect:
          outputs: {x: {value: 1}}
          changes: {terraform_data.base: create, terraform_data.x: create}
          unknown: [x]
          warnings: []
          resources:
            terraform_data.base: {actions: [create], after: {triggers_replace: 1}, unknown: [[id]]}
            terraform_data.x:
              actions: [create]
              after: {input: 1}
              unknown: [[id], [output], [triggers_replace]]
          state:
            terraform_data.x:
              output: {value: 1, type: number}
              triggers_replace: {value: "(varies)", type: string}
      - vars: {v: 2}
        expect:
          outputs: {x: {value: 2}}
          changes: {terraform_data.base: replace, terraform_data.x: replace}
          unknown: [x]
          warnings: []
          resources:
            terraform_data.base:
              actions: [create, delete]
              reason: replace_because_cannot_update
              after: {triggers_replace: 2}
              unknown: [[id]]
            terraform_data.x:
              actions: [create, delete]
              reason: replace_because_cannot_update
              after: {input: 2}
              unknown: [[id], [output], [triggers_replace]]
          plan_details:
            terraform_data.base: {replace_paths: [[triggers_replace]]}
            terraform_data.x: {replace_paths: [[triggers_replace]]}
          state:
            terraform_data.x:
              output: {value: 2, type: number}
              triggers_replace: {value: "(varies)", type: string}
      - expect: {outputs: {x: {value: 2}}, changes: {}, unknown: [], warnings: []}
    needs: [terraform-data]
  - name: what-a-failed-apply-leaves
    config: |
      variable "text" { default = "x" }
      resource "terraform_data" "before" { input = var.text }
      resource "terraform_data" "failing" { input = tonumber(terraform_data.before.output) }
      resource "terraform_data" "after" { depends_on = [terraform_data.failing] }
      resource "terraform_data" "beside" {}
    steps:
      - expect:
          error:
            summary: Invalid function argument
            phase: apply
            at: "main.tf:3:56"
            mentions: ['"v"']
          changes: {terraform_data.after: create, terraform_data.before: create, terraform_data.beside: create, terraform_data.failing: create}
          warnings: []
          resources:
            terraform_data.after: {actions: [create], unknown: [[id]]}
            terraform_data.before: {actions: [create], after: {input: x}, unknown: [[id], [output]]}
            terraform_data.beside: {actions: [create], unknown: [[id]]}
            terraform_data.failing: {actions: [create], unknown: [[id], [input], [output]]}
          state:
            terraform_data.before: {output: {value: x, type: string}}
      - vars: {text: "1"}
        expect:
          outputs: {}
          changes: {terraform_data.after: create, terraform_data.before: update, terraform_data.failing: create}
          warnings: []
          resources:
            terraform_data.after: {actions: [create], unknown: [[id]]}
            terraform_data.before: {actions: [update], after: {input: "1"}, unknown: [[output]]}
            terraform_data.failing: {actions: [create], unknown: [[id], [input], [output]]}
          state:
            terraform_data.before: {output: {value: "1", type: string}}
            terraform_data.failing: {input: {value: 1, type: number}, output: {value: 1, type: number}}
    needs: [terraform-data]
  - name: one-instance-fails-at-apply
    config: |
      variable "texts" { default = ["1", "x", "3"] }
      resource "terraform_data" "texts" { input = var.texts }
      resource "terraform_data" "numbers" {
        count = 3
        input = tonumber(terraform_data.texts.output[count.index])
      }
      resource "terraform_data" "after" { input = terraform_data.numbers[0].output }
    steps:
      - expect:
          error:
            summary: Invalid function argument
            phase: apply
            at: "main.tf:5:47"
            mentions: ['"v"']
            instances: ["[1]"]
          changes: {terraform_data.after: create, "terraform_data.numbers[0]": create, "terraform_data.numbers[1]": create, "terraform_data.numbers[2]": create, terraform_data.texts: create}
          warnings: []
          resources:
            terraform_data.after: {actions: [create], unknown: [[id], [input], [output]]}
            terraform_data.numbers[0]: {actions: [create], unknown: [[id], [input], [output]]}
            terraform_data.numbers[1]: {actions: [create], unknown: [[id], [input], [output]]}
            terraform_data.numbers[2]: {actions: [create], unknown: [[id], [input], [output]]}
            terraform_data.texts:
              actions: [create]
              after: {input: ["1", x, "3"]}
              unknown: [[id], [output]]
          state:
            terraform_data.after: {input: {value: 1, type: number}, output: {value: 1, type: number}}
            terraform_data.numbers[0]: {input: {value: 1, type: number}, output: {value: 1, type: number}}
            terraform_data.numbers[2]: {input: {value: 3, type: number}, output: {value: 3, type: number}}
            terraform_data.texts: {output: {value: ["1", x, "3"], type: [tuple, [string, string, string]]}}
      - vars: {texts: ["1", "2", "3"]}
        expect:
          outputs: {}
          changes: {terraform_data.after: update, "terraform_data.numbers[0]": update, "terraform_data.numbers[1]": create, "terraform_data.numbers[2]": update, terraform_data.texts: update}
          warnings: []
          resources:
            terraform_data.after: {actions: [update], unknown: [[input], [output]]}
            terraform_data.numbers[0]: {actions: [update], unknown: [[input], [output]]}
            terraform_data.numbers[1]: {actions: [create], unknown: [[id], [input], [output]]}
            terraform_data.numbers[2]: {actions: [update], unknown: [[input], [output]]}
            terraform_data.texts: {actions: [update], after: {input: ["1", "2", "3"]}, unknown: [[output]]}
          state:
            terraform_data.after: {input: {value: 1, type: number}, output: {value: 1, type: number}}
            terraform_data.numbers[0]: {input: {value: 1, type: number}, output: {value: 1, type: number}}
            terraform_data.numbers[1]: {input: {value: 2, type: number}, output: {value: 2, type: number}}
            terraform_data.numbers[2]: {input: {value: 3, type: number}, output: {value: 3, type: number}}
            terraform_data.texts: {output: {value: ["1", "2", "3"], type: [tuple, [string, string, string]]}}
    needs: [terraform-data]
  - name: a-failed-postcondition-keeps-the-object
    config: |
      variable "want" { default = "b" }
      resource "terraform_data" "x" {
        input = "a"
        lifecycle {
          postcondition {
            condition     = self.output == var.want
            error_message = "Not what was wanted."
          }
        }
      }
      resource "terraform_data" "after" { input = terraform_data.x.output }
    steps:
      - expect:
          error:
            summary: Resource postcondition failed
            phase: apply
            at: "main.tf:6:23"
            messages: [Not what was wanted.]
          changes: {terraform_data.after: create, terraform_data.x: create}
          warnings: []
          resources:
            terraform_data.after: {actions: [create], unknown: [[id], [input], [output]]}
            terraform_data.x: {actions: [create], after: {input: a}, unknown: [[id], [output]]}
          state:
            terraform_data.x: {output: {value: a, type: string}}
      - expect:
          error:
            summary: Resource postcondition failed
            phase: plan
            at: "main.tf:6:23"
            messages: [Not what was wanted.]
          warnings: []
      - vars: {want: a}
        expect:
          outputs: {}
          changes: {terraform_data.after: create}
          warnings: []
          resources: {terraform_data.after: {actions: [create], after: {input: a}, unknown: [[id], [output]]}}
          state:
            terraform_data.after: {output: {value: a, type: string}}
            terraform_data.x: {input: {value: a, type: string}, output: {value: a, type: string}}
    needs: [terraform-data]
  - name: a-failed-replacement-has-already-deleted-the-old-object
    config: |
      variable "text" { default = "1" }
      resource "terraform_data" "text" { input = var.text }
      resource "terraform_data" "first_deleted" { triggers_replace = tonumber(terraform_data.text.output) }
      resource "terraform_data" "first_created" {
        triggers_replace = tonumber(terraform_data.text.output)
        lifecycle { create_before_destroy = true }
      }
    steps:
      - expect:
          outputs: {}
          changes: {terraform_data.first_created: create, terraform_data.first_deleted: create, terraform_data.text: create}
          warnings: []
          resources:
            terraform_data.first_created: {actions: [create], unknown: [[id], [triggers_replace]]}
            terraform_data.first_deleted: {actions: [create], unknown: [[id], [triggers_replace]]}
            terraform_data.text: {actions: [create], after: {input: "1"}, unknown: [[id], [output]]}
          state:
            terraform_data.first_created: {triggers_replace: {value: 1, type: number}}
            terraform_data.first_deleted: {triggers_replace: {value: 1, type: number}}
            terraform_data.text: {output: {value: "1", type: string}}
      - vars: {text: x}
        expect:
          errors:
            - {summary: Invalid function argument, phase: apply, at: "main.tf:3:73", mentions: ['"v"']}
            - {summary: Invalid function argument, phase: apply, at: "main.tf:5:31", mentions: ['"v"']}
          changes: {terraform_data.first_created: replace, terraform_data.first_deleted: replace, terraform_data.text: update}
          warnings: []
          resources:
            terraform_data.first_created:
              actions: [create, delete]
              reason: replace_because_cannot_update
              unknown: [[id], [triggers_replace]]
            terraform_data.first_deleted:
              actions: [delete, create]
              reason: replace_because_cannot_update
              unknown: [[id], [triggers_replace]]
            terraform_data.text: {actions: [update], after: {input: x}, unknown: [[output]]}
          plan_details:
            terraform_data.first_created: {replace_paths: [[triggers_replace]]}
            terraform_data.first_deleted: {replace_paths: [[triggers_replace]]}
          state:
            terraform_data.text: {output: {value: x, type: string}}
      - vars: {text: "2"}
        expect:
          outputs: {}
          changes: {terraform_data.first_created: create, terraform_data.first_deleted: create, terraform_data.text: update}
          warnings: []
          resources:
            terraform_data.first_created: {actions: [create], unknown: [[id], [triggers_replace]]}
            terraform_data.first_deleted: {actions: [create], unknown: [[id], [triggers_replace]]}
            terraform_data.text: {actions: [update], after: {input: "2"}, unknown: [[output]]}
          plan_details:
            terraform_data.first_created: {deposed: 1}
          state:
            terraform_data.first_created: {triggers_replace: {value: 2, type: number}}
            terraform_data.first_deleted: {triggers_replace: {value: 2, type: number}}
            terraform_data.text: {output: {value: "2", type: string}}
    needs: [terraform-data]
  - name: create-before-destroy-spreads-to-dependencies
    config: |
      variable "text" { default = "1" }
      resource "terraform_data" "text" { input = var.text }
      resource "terraform_data" "base" { triggers_replace = tonumber(terraform_data.text.output) }
      resource "terraform_data" "top" {
        input = terraform_data.base.id
        lifecycle { create_before_destroy = true }
      }
    steps:
      - expect:
          outputs: {}
          changes: {terraform_data.base: create, terraform_data.text: create, terraform_data.top: create}
          warnings: []
          resources:
            terraform_data.base: {actions: [create], unknown: [[id], [triggers_replace]]}
            terraform_data.text: {actions: [create], after: {input: "1"}, unknown: [[id], [output]]}
            terraform_data.top: {actions: [create], unknown: [[id], [input], [output]]}
          state:
            terraform_data.base: {triggers_replace: {value: 1, type: number}}
            terraform_data.text: {output: {value: "1", type: string}}
            terraform_data.top:
              input: {value: "(varies)", type: string}
              output: {value: "(varies)", type: string}
      - vars: {text: x}
        expect:
          error:
            summary: Invalid function argument
            phase: apply
            at: "main.tf:3:64"
            mentions: ['"v"']
          changes: {terraform_data.base: replace, terraform_data.text: update, terraform_data.top: update}
          warnings: []
          resources:
            terraform_data.base:
              actions: [create, delete]
              reason: replace_because_cannot_update
              unknown: [[id], [triggers_replace]]
            terraform_data.text: {actions: [update], after: {input: x}, unknown: [[output]]}
            terraform_data.top: {actions: [update], unknown: [[input], [output]]}
          plan_details:
            terraform_data.base: {replace_paths: [[triggers_replace]]}
          state:
            terraform_data.text: {output: {value: x, type: string}}
            terraform_data.top:
              input: {value: "(varies)", type: string}
              output: {value: "(varies)", type: string}
      - vars: {text: "2"}
        expect:
          outputs: {}
          changes: {terraform_data.base: create, terraform_data.text: update, terraform_data.top: update}
          warnings: []
          resources:
            terraform_data.base: {actions: [create], unknown: [[id], [triggers_replace]]}
            terraform_data.text: {actions: [update], after: {input: "2"}, unknown: [[output]]}
            terraform_data.top: {actions: [update], unknown: [[input], [output]]}
          plan_details:
            terraform_data.base: {deposed: 1}
          state:
            terraform_data.base: {triggers_replace: {value: 2, type: number}}
            terraform_data.text: {output: {value: "2", type: string}}
            terraform_data.top:
              input: {value: "(varies)", type: string}
              output: {value: "(varies)", type: string}
    needs: [terraform-data]
  - name: a-failed-postcondition-leaves-a-deposed-object
    config: |
      variable "v" { default = 1 }
      variable "limit" { default = 1 }
      resource "terraform_data" "x" {
        input            = var.v
        triggers_replace = var.v
        lifecycle {
          create_before_destroy = true
          postcondition {
            condition     = self.output <= var.limit
            error_message = "Too large."
          }
        }
      }
    steps:
      - expect:
          outputs: {}
          changes: {terraform_data.x: create}
          warnings: []
          resources:
            terraform_data.x:
              actions: [create]
              after: {input: 1, triggers_replace: 1}
              unknown: [[id], [output]]
          state: {terraform_data.x: {output: {value: 1, type: number}}}
      - vars: {v: 2}
        expect:
          error:
            summary: Resource postcondition failed
            phase: apply
            at: "main.tf:9:23"
            messages: [Too large.]
          changes: {terraform_data.x: replace}
          warnings: []
          resources:
            terraform_data.x:
              actions: [create, delete]
              reason: replace_because_cannot_update
              after: {input: 2, triggers_replace: 2}
              unknown: [[id], [output]]
          plan_details:
            terraform_data.x: {replace_paths: [[triggers_replace]]}
          state:
            terraform_data.x: {output: {value: 2, type: number}}
      - vars: {limit: 2}
        expect:
          outputs: {}
          changes: {terraform_data.x: delete}
          warnings: []
          plan_details: {terraform_data.x: {deposed: 1}}
      - expect: {outputs: {}, changes: {}, warnings: []}
    needs: [terraform-data]
  - name: orphans-are-deleted-although-the-apply-fails
    steps:
      - config: |
          resource "terraform_data" "orphan" {}
          resource "terraform_data" "late_orphan" {
            lifecycle { create_before_destroy = true }
          }
          resource "terraform_data" "user" { input = terraform_data.late_orphan.id }
        expect:
          outputs: {}
          changes:
            terraform_data.late_orphan: create
            terraform_data.orphan: create
            terraform_data.user: create
          warnings: []
          resources:
            terraform_data.late_orphan: {actions: [create], unknown: [[id]]}
            terraform_data.orphan: {actions: [create], unknown: [[id]]}
            terraform_data.user: {actions: [create], unknown: [[id], [input], [output]]}
          state:
            terraform_data.user:
              input: {value: "(varies)", type: string}
              output: {value: "(varies)", type: string}
      - config: |
          resource "terraform_data" "text" { input = "x" }
          resource "terraform_data" "user" { input = tonumber(terraform_data.text.output) }
        expect:
          error:
            summary: Invalid function argument
            phase: apply
            at: "main.tf:2:53"
            mentions: ['"v"']
          changes:
            terraform_data.late_orphan: delete
            terraform_data.orphan: delete
            terraform_data.text: create
            terraform_data.user: update
          warnings: []
          resources:
            terraform_data.late_orphan: {actions: [delete], reason: delete_because_no_resource_config}
            terraform_data.orphan: {actions: [delete], reason: delete_because_no_resource_config}
            terraform_data.text: {actions: [create], after: {input: x}, unknown: [[id], [output]]}
            terraform_data.user: {actions: [update], unknown: [[input], [output]]}
          state:
            terraform_data.text: {output: {value: x, type: string}}
            terraform_data.user:
              input: {value: "(varies)", type: string}
              output: {value: "(varies)", type: string}
      - config: ""
        expect:
          outputs: {}
          changes:
            terraform_data.late_orphan: delete
            terraform_data.text: delete
            terraform_data.user: delete
          warnings: []
          resources:
            terraform_data.late_orphan: {actions: [delete], reason: delete_because_no_resource_config}
            terraform_data.text: {actions: [delete], reason: delete_because_no_resource_config}
            terraform_data.user: {actions: [delete], reason: delete_because_no_resource_config}
    needs: [terraform-data]
  - name: a-failed-creation-of-a-file-leaves-nothing
    config: |
      resource "local_file" "x" {
        filename = "copy"
        source   = "original"
      }
    steps:
      - expect:
          error: {summary: Create local file error, phase: apply, at: "main.tf:1:27"}
          changes: {local_file.x: create}
          warnings: []
          resources:
            local_file.x:
              actions: [create]
              after: {directory_permission: "0777", file_permission: "0777", filename: copy, source: original}
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
      - files: {original: here}
        expect:
          outputs: {}
          changes: {local_file.x: create}
          warnings: []
          resources:
            local_file.x:
              actions: [create]
              after: {directory_permission: "0777", file_permission: "0777", filename: copy, source: original}
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
          state:
            local_file.x:
              content_base64sha256: "/OyRUJdZrZlcLNFLyyaycgmT+vYcKdN5snDUQtkikOs="
              content_base64sha512: hniz8ZA1BUYxufypb/c7cpmNbmlZ97cpJfnDyhBlBl8zMGO6wFU5xvx3nJ2On251Mm2RAN1winjZjULbdw/oYg==
              content_md5: "6c92285fa6d3e827b198d120ea3ac674"
              content_sha1: "0154c0dabe7145db37e0b81bf667e7224abec0ba"
              content_sha256: fcec91509759ad995c2cd14bcb26b2720993faf61c29d379b270d442d92290eb
              content_sha512: "8678b3f19035054631b9fca96ff73b72998d6e6959f7b72925f9c3ca1065065f333063bac05539c6fc779c9d8e9f6e75326d9100dd708a78d98d42db770fe862"
              id: "0154c0dabe7145db37e0b81bf667e7224abec0ba"
  - name: a-failed-creation-restores-the-deposed-file
    config: |
      variable "from" { default = "original" }
      resource "local_file" "x" {
        filename = "copy-of-${var.from}"
        source   = var.from
        lifecycle { create_before_destroy = true }
      }
    files: {original: here}
    steps:
      - expect:
          outputs: {}
          changes: {local_file.x: create}
          warnings: []
          resources:
            local_file.x:
              actions: [create]
              after:
                directory_permission: "0777"
                file_permission: "0777"
                filename: copy-of-original
                source: original
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
          state:
            local_file.x:
              content_base64sha256: "/OyRUJdZrZlcLNFLyyaycgmT+vYcKdN5snDUQtkikOs="
              content_base64sha512: hniz8ZA1BUYxufypb/c7cpmNbmlZ97cpJfnDyhBlBl8zMGO6wFU5xvx3nJ2On251Mm2RAN1winjZjULbdw/oYg==
              content_md5: "6c92285fa6d3e827b198d120ea3ac674"
              content_sha1: "0154c0dabe7145db37e0b81bf667e7224abec0ba"
              content_sha256: fcec91509759ad995c2cd14bcb26b2720993faf61c29d379b270d442d92290eb
              content_sha512: "8678b3f19035054631b9fca96ff73b72998d6e6959f7b72925f9c3ca1065065f333063bac05539c6fc779c9d8e9f6e75326d9100dd708a78d98d42db770fe862"
              id: "0154c0dabe7145db37e0b81bf667e7224abec0ba"
      - vars: {from: absent}
        expect:
          error: {summary: Create local file error, phase: apply, at: "main.tf:2:27"}
          changes: {local_file.x: replace}
          warnings: []
          resources:
            local_file.x:
              actions: [create, delete]
              reason: replace_because_cannot_update
              after:
                directory_permission: "0777"
                file_permission: "0777"
                filename: copy-of-absent
                source: absent
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
          plan_details:
            local_file.x: {replace_paths: [[filename], [source]]}
          state:
            local_file.x:
              content_base64sha256: "/OyRUJdZrZlcLNFLyyaycgmT+vYcKdN5snDUQtkikOs="
              content_base64sha512: hniz8ZA1BUYxufypb/c7cpmNbmlZ97cpJfnDyhBlBl8zMGO6wFU5xvx3nJ2On251Mm2RAN1winjZjULbdw/oYg==
              content_md5: "6c92285fa6d3e827b198d120ea3ac674"
              content_sha1: "0154c0dabe7145db37e0b81bf667e7224abec0ba"
              content_sha256: fcec91509759ad995c2cd14bcb26b2720993faf61c29d379b270d442d92290eb
              content_sha512: "8678b3f19035054631b9fca96ff73b72998d6e6959f7b72925f9c3ca1065065f333063bac05539c6fc779c9d8e9f6e75326d9100dd708a78d98d42db770fe862"
              id: "0154c0dabe7145db37e0b81bf667e7224abec0ba"
      - vars: {from: original}
        expect: {outputs: {}, changes: {}, warnings: []}
  - name: a-precondition-that-fails-at-apply
    config: |
      variable "v" { default = 1 }
      resource "terraform_data" "gate" { input = var.v }
      resource "terraform_data" "unchanged" {
        lifecycle {
          precondition {
            condition     = terraform_data.gate.output == 1
            error_message = "Closed."
          }
        }
      }
      resource "terraform_data" "after" {
        input      = var.v
        depends_on = [terraform_data.unchanged]
      }
    steps:
      - expect:
          outputs: {}
          changes: {terraform_data.after: create, terraform_data.gate: create, terraform_data.unchanged: create}
          warnings: []
          resources:
            terraform_data.after: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
            terraform_data.gate: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
            terraform_data.unchanged: {actions: [create], unknown: [[id]]}
          state:
            terraform_data.after: {output: {value: 1, type: number}}
            terraform_data.gate: {output: {value: 1, type: number}}
      - vars: {v: 2}
        expect:
          error:
            summary: Resource precondition failed
            phase: apply
            at: "main.tf:6:23"
            messages: [Closed.]
          changes: {terraform_data.after: update, terraform_data.gate: update}
          warnings: []
          resources:
            terraform_data.after: {actions: [update], after: {input: 2}, unknown: [[output]]}
            terraform_data.gate: {actions: [update], after: {input: 2}, unknown: [[output]]}
          state:
            terraform_data.after: {output: {value: 1, type: number}}
            terraform_data.gate: {output: {value: 2, type: number}}
      - vars: {v: 1}
        expect:
          outputs: {}
          changes: {terraform_data.gate: update}
          warnings: []
          resources: {terraform_data.gate: {actions: [update], after: {input: 1}, unknown: [[output]]}}
          state: {terraform_data.gate: {output: {value: 1, type: number}}}
    needs: [terraform-data]
  - name: a-type-that-differs-at-apply-is-an-inconsistent-plan
    config: |
      resource "terraform_data" "text" { input = "\"s\"" }
      resource "terraform_data" "x" { input = true ? 1 : jsondecode(terraform_data.text.output) }
      resource "terraform_data" "y" { input = tolist([1, jsondecode(terraform_data.text.output)]) }
      resource "terraform_data" "z" { input = try(jsondecode(terraform_data.text.output).a, 1) }
    steps:
      - expect:
          error: {summary: Provider produced inconsistent final plan, phase: apply}
          changes: {terraform_data.text: create, terraform_data.x: create, terraform_data.y: create, terraform_data.z: create}
          warnings: []
          resources:
            terraform_data.text: {actions: [create], after: {input: '"s"'}, unknown: [[id], [output]]}
            terraform_data.x: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
            terraform_data.y:
              actions: [create]
              after: {input: [1, null]}
              unknown: [[id], [input, 1], [output]]
            terraform_data.z: {actions: [create], unknown: [[id], [input], [output]]}
          state:
            terraform_data.text: {output: {value: '"s"', type: string}}
            terraform_data.z: {input: {value: 1, type: number}, output: {value: 1, type: number}}
      - expect:
          outputs: {}
          changes: {terraform_data.x: create, terraform_data.y: create}
          warnings: []
          resources:
            terraform_data.x: {actions: [create], after: {input: "1"}, unknown: [[id], [output]]}
            terraform_data.y: {actions: [create], after: {input: ["1", s]}, unknown: [[id], [output]]}
          state:
            terraform_data.x: {output: {value: "1", type: string}}
            terraform_data.y: {output: {value: ["1", s], type: [list, string]}}
    needs: [terraform-data]
