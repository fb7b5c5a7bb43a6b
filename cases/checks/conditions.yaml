tags: [checks]
cases:
  - name: a-constant-precondition-fails-the-plan
    config: |
      locals { ok = false }
      resource "terraform_data" "a" {
        lifecycle {
          precondition {
            condition     = local.ok
            error_message = "Never."
          }
        }
      }
    expect:
      error:
        summary: Resource precondition failed
        phase: plan
        at: "main.tf:5:23"
        messages: [Never.]
      warnings: []
    needs: [terraform-data]
  - name: every-failed-precondition-is-reported-and-the-body-is-not-evaluated
    config: |
      variable "l" { default = [] }
      resource "terraform_data" "a" {
        input = var.l[0]
        lifecycle {
          precondition {
            condition     = length(var.l) > 0
            error_message = "Empty."
          }
          precondition {
            condition     = length(var.l) > 1
            error_message = "Short."
          }
          postcondition {
            condition     = self.input != var.l[0]
            error_message = "Same."
          }
        }
      }
    expect:
      errors:
        - {summary: Resource precondition failed, phase: plan, at: "main.tf:6:23", messages: [Empty.]}
        - {summary: Resource precondition failed, phase: plan, at: "main.tf:10:23", messages: [Short.]}
      warnings: []
    needs: [terraform-data]
  - name: a-precondition-per-instance
    config: |
      resource "terraform_data" "a" {
        for_each = { a = 1, b = -1 }
        lifecycle {
          precondition {
            condition     = each.value > 0
            error_message = "${each.key} is negative."
          }
        }
      }
    expect:
      error:
        summary: Resource precondition failed
        phase: plan
        at: "main.tf:5:23"
        messages: [b is negative.]
      warnings: []
    needs: [terraform-data]
  - name: a-precondition-does-not-guard-count
    config: |
      variable "n" { default = -1 }
      resource "terraform_data" "a" {
        count = var.n
        lifecycle {
          precondition {
            condition     = var.n >= 0
            error_message = "Negative."
          }
        }
      }
    expect:
      error: {summary: Invalid count argument, phase: plan, at: "main.tf:3:11"}
      warnings: []
    needs: [terraform-data]
  - name: no-instances-no-conditions
    config: |
      variable "ok" { default = false }
      resource "terraform_data" "a" {
        count = 0
        lifecycle {
          precondition {
            condition     = var.ok
            error_message = "Never."
          }
        }
      }
    expect:
      outputs: {}
      changes: {}
      warnings: []
    needs: [terraform-data]
  - name: an-unknown-precondition-fails-the-apply
    steps:
      - config: |
          resource "terraform_data" "a" { input = "bad" }
          resource "terraform_data" "b" {
            lifecycle {
              precondition {
                condition     = terraform_data.a.output == "good"
                error_message = "Got ${terraform_data.a.output}."
              }
            }
          }
        expect:
          error:
            summary: Resource precondition failed
            phase: apply
            at: "main.tf:5:23"
            messages: [Got bad.]
          changes: {terraform_data.a: create, terraform_data.b: create}
          warnings: []
          resources:
            terraform_data.a: {actions: [create], after: {input: bad}, unknown: [[id], [output]]}
            terraform_data.b: {actions: [create], unknown: [[id]]}
          state:
            terraform_data.a: {output: {value: bad, type: string}}
      - {expect: {error: {summary: Resource precondition failed, phase: plan, at: "main.tf:5:23", messages: [Got bad.]}, warnings: []}}
    needs: [terraform-data]
  - name: a-postcondition-on-an-argument-fails-the-plan
    config: |
      resource "terraform_data" "a" {
        input = 1
        lifecycle {
          postcondition {
            condition     = self.input > 1
            error_message = "Small."
          }
        }
      }
      output "silenced" { value = [][terraform_data.a.input] }
    expect:
      error:
        summary: Resource postcondition failed
        phase: plan
        at: "main.tf:5:23"
        messages: [Small.]
      warnings: []
    needs: [terraform-data]
  - name: a-postcondition-on-a-result-fails-the-apply-and-keeps-the-object
    steps:
      - config: |
          resource "terraform_data" "a" {
            count = 2
            input = count.index
            lifecycle {
              postcondition {
                condition     = self.output > 0
                error_message = "Small."
              }
            }
          }
          resource "terraform_data" "b" { input = terraform_data.a[1].output }
        expect:
          error:
            summary: Resource postcondition failed
            phase: apply
            at: "main.tf:6:23"
            messages: [Small.]
          changes: {"terraform_data.a[0]": create, "terraform_data.a[1]": create, terraform_data.b: create}
          warnings: []
          resources:
            terraform_data.a[0]: {actions: [create], after: {input: 0}, unknown: [[id], [output]]}
            terraform_data.a[1]: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
            terraform_data.b: {actions: [create], unknown: [[id], [input], [output]]}
          state:
            terraform_data.a[0]: {output: {value: 0, type: number}}
            terraform_data.a[1]: {output: {value: 1, type: number}}
            terraform_data.b: {input: {value: 1, type: number}, output: {value: 1, type: number}}
      - {expect: {error: {summary: Resource postcondition failed, phase: plan, at: "main.tf:6:23", messages: [Small.]}, warnings: []}}
      - config: |
          resource "terraform_data" "a" {
            count = 2
            input = count.index
          }
          resource "terraform_data" "b" { input = terraform_data.a[1].output }
        expect:
          outputs: {}
          changes: {}
          warnings: []
          state:
            terraform_data.a[0]: {input: {value: 0, type: number}, output: {value: 0, type: number}}
            terraform_data.a[1]: {input: {value: 1, type: number}, output: {value: 1, type: number}}
            terraform_data.b: {input: {value: 1, type: number}, output: {value: 1, type: number}}
    needs: [terraform-data]
  - name: conditions-of-an-unchanged-resource-are-checked-at-apply
    steps:
      - config: |
          variable "v" { default = "good" }
          resource "terraform_data" "a" { input = var.v }
          resource "terraform_data" "b" {
            lifecycle {
              precondition {
                condition     = terraform_data.a.output == "good"
                error_message = "Bad."
              }
            }
          }
        expect:
          outputs: {}
          changes: {terraform_data.a: create, terraform_data.b: create}
          warnings: []
          resources:
            terraform_data.a: {actions: [create], after: {input: good}, unknown: [[id], [output]]}
            terraform_data.b: {actions: [create], unknown: [[id]]}
          state:
            terraform_data.a: {output: {value: good, type: string}}
      - vars: {v: bad}
        expect:
          error:
            summary: Resource precondition failed
            phase: apply
            at: "main.tf:6:23"
            messages: [Bad.]
          changes: {terraform_data.a: update}
          warnings: []
          resources:
            terraform_data.a: {actions: [update], after: {input: bad}, unknown: [[output]]}
          state:
            terraform_data.a: {output: {value: bad, type: string}}
    needs: [terraform-data]
  - name: self-in-a-precondition
    config: |
      resource "terraform_data" "a" {
        lifecycle {
          precondition {
            condition     = self.input == null
            error_message = "Set."
          }
        }
      }
    expect:
      errors:
        - {summary: 'Invalid "self" reference', phase: validate, at: "main.tf:4:23"}
        - {summary: Unknown variable, phase: validate, at: "main.tf:4:23"}
      warnings: []
    needs: [terraform-data]
  - name: self-has-the-attributes-of-the-schema
    config: |
      resource "terraform_data" "a" {
        count = 1
        lifecycle {
          postcondition {
            condition     = self.nope == null
            error_message = "Set."
          }
        }
      }
    expect:
      errors:
        - {summary: Unknown variable, phase: validate, at: "main.tf:5:23"}
        - {summary: Unsupported attribute, phase: validate, at: "main.tf:5:27"}
      warnings: []
    needs: [terraform-data]
  - name: self-can-be-used-whole
    config: |
      resource "terraform_data" "a" {
        for_each = toset(["k"])
        input    = each.key
        lifecycle {
          postcondition {
            condition     = lookup(self, "input") == self["output"]
            error_message = "Differs."
          }
        }
      }
    expect:
      errors:
        - {summary: Unknown variable, phase: validate, at: "main.tf:6:30"}
        - {summary: Unknown variable, phase: validate, at: "main.tf:6:48"}
        - {summary: Invalid index operation, phase: validate, at: "main.tf:6:52"}
      warnings: []
    needs: [terraform-data]
  - name: conditions-that-are-no-bools
    config: |
      locals {
        nothing = null
        word    = "yes"
        number  = 1
      }
      resource "terraform_data" "a" {
        lifecycle {
          precondition {
            condition     = local.nothing
            error_message = "Null."
          }
          precondition {
            condition     = local.word
            error_message = "Word."
          }
          precondition {
            condition     = local.number
            error_message = "Number."
          }
        }
      }
    expect:
      errors:
        - {summary: Invalid condition result, phase: plan, at: "main.tf:9:23"}
        - {summary: Invalid condition result, phase: plan, at: "main.tf:13:23"}
        - {summary: Invalid condition result, phase: plan, at: "main.tf:17:23"}
      warnings: []
    needs: [terraform-data]
  - name: conditions-that-are-no-bools-at-plan
    config: |
      variable "v" { default = { nothing = null, word = "yes" } }
      resource "terraform_data" "a" {
        lifecycle {
          precondition {
            condition     = var.v.nothing
            error_message = "Null."
          }
          precondition {
            condition     = var.v.word
            error_message = "Word."
          }
        }
      }
    expect:
      errors:
        - {summary: Invalid condition result, phase: plan, at: "main.tf:5:23"}
        - {summary: Invalid condition result, phase: plan, at: "main.tf:9:23"}
      warnings: []
    needs: [terraform-data]
  - name: an-error-in-a-condition
    config: |
      variable "l" { default = [] }
      resource "terraform_data" "a" {
        lifecycle {
          precondition {
            condition     = var.l[0] == 1
            error_message = "Not one."
          }
        }
      }
    expect:
      error: {summary: Invalid index, phase: plan, at: "main.tf:5:28"}
      warnings: []
    needs: [terraform-data]
  - name: an-error-in-the-message-of-a-passing-condition
    config: |
      variable "l" { default = [] }
      resource "terraform_data" "a" {
        lifecycle {
          precondition {
            condition     = length(var.l) == 0
            error_message = "Found ${var.l[0]}."
          }
        }
      }
    expect:
      error: {summary: Invalid index, phase: plan, at: "main.tf:6:37"}
      warnings: []
    needs: [terraform-data]
  - name: an-error-in-the-message-of-a-failing-condition
    config: |
      variable "l" { default = [] }
      resource "terraform_data" "a" {
        lifecycle {
          precondition {
            condition     = length(var.l) > 0
            error_message = "Found ${var.l[0]}."
          }
        }
      }
    expect:
      error: {summary: Invalid index, phase: plan, at: "main.tf:6:37"}
      warnings: []
    needs: [terraform-data]
  - name: a-message-that-is-no-string
    config: |
      variable "ok" { default = true }
      resource "terraform_data" "a" {
        lifecycle {
          precondition {
            condition     = var.ok
            error_message = ["a"]
          }
        }
      }
    expect:
      error: {summary: Invalid error message, phase: plan, at: "main.tf:6:23"}
      warnings: []
    needs: [terraform-data]
  - name: a-message-that-is-no-string-at-plan
    config: |
      variable "v" { default = ["a"] }
      resource "terraform_data" "a" {
        lifecycle {
          precondition {
            condition     = length(var.v) == 0
            error_message = var.v
          }
        }
      }
    expect:
      error: {summary: Invalid error message, phase: plan, at: "main.tf:6:23"}
      warnings: []
    needs: [terraform-data]
  - name: null-empty-and-unknown-messages
    config: |
      variable "ok" { default = false }
      resource "terraform_data" "late" {}
      resource "terraform_data" "a" {
        lifecycle {
          precondition {
            condition     = var.ok
            error_message = null
          }
          precondition {
            condition     = var.ok
            error_message = ""
          }
          precondition {
            condition     = var.ok
            error_message = terraform_data.late.id
          }
          precondition {
            condition     = var.ok
            error_message = 42
          }
        }
      }
    expect:
      errors:
        - {summary: Invalid error message, phase: plan, at: "main.tf:7:23"}
        - {summary: Resource precondition failed, phase: plan, at: "main.tf:10:23", messages: []}
        - {summary: Resource precondition failed, phase: plan, at: "main.tf:14:23", messages: []}
        - {summary: Resource precondition failed, phase: plan, at: "main.tf:18:23", messages: ["42"]}
      warnings: []
    needs: [terraform-data]
  - name: a-sensitive-message-is-withheld
    config: |
      variable "s" {
        default   = "hush"
        sensitive = true
      }
      resource "terraform_data" "a" {
        lifecycle {
          precondition {
            condition     = var.s == ""
            error_message = "Got ${var.s}."
          }
        }
      }
    expect:
      error:
        summary: Resource precondition failed
        phase: plan
        at: "main.tf:8:23"
        messages: []
      warnings:
        - {summary: Error message refers to sensitive values, at: "main.tf:9:23"}
    needs: [terraform-data]
  - name: a-sensitive-message-of-a-passing-condition
    config: |
      variable "s" {
        default   = "hush"
        sensitive = true
      }
      resource "terraform_data" "a" {
        lifecycle {
          precondition {
            condition     = var.s != ""
            error_message = "Got ${var.s}."
          }
        }
      }
    expect:
      outputs: {}
      changes: {terraform_data.a: create}
      warnings:
        - {summary: Error message refers to sensitive values, at: "main.tf:9:23"}
      resources:
        terraform_data.a: {actions: [create], unknown: [[id]], sensitive: []}
    needs: [terraform-data]
  - name: an-ephemeral-message-is-withheld
    config: |
      variable "e" {
        default   = "brief"
        ephemeral = true
      }
      resource "terraform_data" "a" {
        lifecycle {
          precondition {
            condition     = var.e == ""
            error_message = "Got ${var.e}."
          }
        }
      }
    expect:
      error:
        summary: Resource precondition failed
        phase: plan
        at: "main.tf:8:23"
        messages: []
      warnings:
        - {summary: Error message refers to ephemeral values, at: "main.tf:9:23"}
    needs: [ephemeral-values]
  - name: undeclared-names-in-a-condition-and-its-message
    config: |
      resource "terraform_data" "a" {
        lifecycle {
          precondition {
            condition     = var.a
            error_message = var.b
          }
        }
      }
    expect:
      errors:
        - {summary: Reference to undeclared input variable, phase: validate, at: "main.tf:4:23"}
        - {summary: Reference to undeclared input variable, phase: validate, at: "main.tf:5:23"}
      warnings: []
    needs: [terraform-data]
  - name: a-data-postcondition-fails-the-plan
    config: |
      data "local_file" "f" {
        filename = "note.txt"
        lifecycle {
          postcondition {
            condition     = self.content == ""
            error_message = "Not empty."
          }
        }
      }
    files:
      note.txt: |
        text
    expect:
      error:
        summary: Resource postcondition failed
        phase: plan
        at: "main.tf:5:23"
        messages: [Not empty.]
      warnings: []
  - name: a-data-source-with-conditions-waits-for-indirect-dependencies
    config: |
      resource "terraform_data" "name" { input = "note.txt" }
      locals { name = terraform_data.name.input }
      data "local_file" "f" {
        filename = local.name
        lifecycle {
          postcondition {
            condition     = self.content == ""
            error_message = "Not empty."
          }
        }
      }
    files:
      note.txt: |
        text
    expect:
      error:
        summary: Resource postcondition failed
        phase: apply
        at: "main.tf:7:23"
        messages: [Not empty.]
      changes: {data.local_file.f: read, terraform_data.name: create}
      warnings: []
      resources:
        data.local_file.f:
          actions: [read]
          reason: read_because_dependency_pending
          after: {filename: note.txt}
          unknown: [[content], [content_base64], [content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
        terraform_data.name: {actions: [create], after: {input: note.txt}, unknown: [[id], [output]]}
      state:
        data.local_file.f:
          content: "text\n"
          content_base64: dGV4dAo=
          content_base64sha256: ueaOG+o+WxnKay+YtzpUtz2q+qJQSEkC4JmC4HoS5zM=
          content_base64sha512: BSzypaYIzpBtCNDVnYXTO00yTPDxSCKu9yfnAO3Z3M/m6zYT4OMvBH5fNs/QpnY0MlJT1sYm620/P3Syj+OQPQ==
          content_md5: e1cbb0c3879af8347246f12c559a86b5
          content_sha1: aa785adca3fcdfe1884ae840e13c6d294a2414e8
          content_sha256: b9e68e1bea3e5b19ca6b2f98b73a54b73daafaa250484902e09982e07a12e733
          content_sha512: "052cf2a5a608ce906d08d0d59d85d33b4d324cf0f14822aef727e700edd9dccfe6eb3613e0e32f047e5f36cfd0a67634325253d6c626eb6d3f3f74b28fe3903d"
          id: aa785adca3fcdfe1884ae840e13c6d294a2414e8
        terraform_data.name: {output: {value: note.txt, type: string}}
    needs: [terraform-data]
  - name: an-output-precondition-fails-the-apply
    config: |
      resource "terraform_data" "a" { input = 1 }
      output "x" {
        value = 1
        precondition {
          condition     = terraform_data.a.output > 1
          error_message = "Small."
        }
      }
    expect:
      error:
        summary: Module output value precondition failed
        phase: apply
        at: "main.tf:5:21"
        messages: [Small.]
      changes: {terraform_data.a: create}
      warnings: []
      resources:
        terraform_data.a: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
      state:
        terraform_data.a: {output: {value: 1, type: number}}
    needs: [terraform-data]
  - name: a-constant-output-precondition
    config: |
      locals { ok = false }
      output "x" {
        value = 1
        precondition {
          condition     = local.ok
          error_message = "Never."
        }
      }
    expect:
      error:
        summary: Module output value precondition failed
        phase: validate
        at: "main.tf:5:21"
        messages: [Never.]
      warnings: []
  - name: an-undeclared-name-in-an-output-precondition
    config: |
      output "x" {
        value = 1
        precondition {
          condition     = local.nope
          error_message = "Never."
        }
      }
    expect:
      error: {summary: Reference to undeclared local value, phase: validate, at: "main.tf:4:21"}
      warnings: []
  - name: an-unread-child-output-checks-its-precondition
    config: |
      module "m" {
        source = "./m"
        count  = 2
        n      = count.index
      }
    files:
      m/main.tf: |
        variable "n" {}
        resource "terraform_data" "a" { input = var.n }
        output "x" {
          value = 1
          precondition {
            condition     = terraform_data.a.output == 0
            error_message = "Got ${var.n}."
          }
        }
    expect:
      error:
        summary: Module output value precondition failed
        phase: apply
        at: "m/main.tf:6:21"
        messages: [Got 1.]
      changes: {"module.m[0].terraform_data.a": create, "module.m[1].terraform_data.a": create}
      warnings: []
      resources:
        module.m[0].terraform_data.a: {actions: [create], after: {input: 0}, unknown: [[id], [output]]}
        module.m[1].terraform_data.a: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
      state:
        module.m[0].terraform_data.a: {output: {value: 0, type: number}}
        module.m[1].terraform_data.a: {output: {value: 1, type: number}}
    needs: [terraform-data]
    differences:
      - targets: ["terraform < 1.10", opentofu]
        change: apply-evaluates-unused-values
        expect:
          outputs: {}
          changes: {"module.m[0].terraform_data.a": create, "module.m[1].terraform_data.a": create}
  - name: a-failure-and-a-change-with-an-unchanged-resource-between
    providers: {hashicorp/demo: {schema: ../demo.json}}
    steps:
      - config: |
          variable "n" { default = "one" }
          resource "demo_database" "a" { name = "one" }
          resource "demo_database" "b" { name = demo_database.a.id }
          resource "demo_database" "c" { name = "${demo_database.b.id}one" }
        expect:
          outputs: {}
          changes: {demo_database.a: create, demo_database.b: create, demo_database.c: create}
          warnings: []
          resources:
            demo_database.a: {actions: [create], after: {name: one}, unknown: [[id]]}
            demo_database.b: {actions: [create], unknown: [[id], [name]]}
            demo_database.c: {actions: [create], unknown: [[id], [name]]}
          state:
            demo_database.a: {id: demo_database.id-cde7c11e}
            demo_database.b: {id: demo_database.id-18669208, name: demo_database.id-cde7c11e}
            demo_database.c: {id: demo_database.id-056171f8, name: demo_database.id-18669208one}
      - config: |
          resource "demo_database" "new" {}
          resource "demo_database" "a" { name = tonumber(demo_database.new.id) }
          resource "demo_database" "b" { name = demo_database.a.id }
          resource "demo_database" "c" { name = "${demo_database.b.id}two" }
        expect:
          error: {summary: Invalid function argument, phase: apply, at: "main.tf:2:48", mentions: ['"v"']}
          changes: {demo_database.a: update, demo_database.c: update, demo_database.new: create}
          warnings: []
          resources:
            demo_database.a: {actions: [update], after: {id: demo_database.id-cde7c11e}, unknown: [[name]]}
            demo_database.c:
              actions: [update]
              after: {id: demo_database.id-056171f8, name: demo_database.id-18669208two}
              unknown: []
            demo_database.new: {actions: [create], unknown: [[id]]}
          state: {demo_database.a: {name: one}, demo_database.new: {id: demo_database.id-bd958918}}
    differences:
      - targets: ["terraform < 1.7"]
        change: apply-depends-through-unchanged-resources
        steps:
          - null
          - error: {summary: Invalid function argument, phase: apply, at: "main.tf:2:48", mentions: ['"v"']}
            state: {demo_database.c: {name: demo_database.id-18669208two}}
            state_details: {demo_database.c: {dependencies: [demo_database.b]}}
  - name: each-kind-of-condition-after-an-apply-with-no-change
    providers: {hashicorp/demo: {schema: ../demo.json}}
    config: |
      variable "v" {
        default = 1
        validation {
          condition = var.v > 0
          error_message = "No."
        }
      }
      module "m" {
        source = "./m"
        v = var.v
      }
      data "demo_zones" "z" {
        lifecycle {
          postcondition {
            condition = self.id != ""
            error_message = "No."
          }
        }
      }
      output "o" {
        value = 1
        precondition {
          condition = data.demo_zones.z.id != ""
          error_message = "No."
        }
      }
    files:
      m/main.tf: |
        variable "v" {
          validation {
            condition = var.v > 0
            error_message = "No."
          }
        }
        resource "demo_database" "d" {
          password_version = var.v
          lifecycle {
            precondition {
              condition = var.v > 0
              error_message = "No."
            }
          }
        }
    steps:
      - {expect: {outputs: {o: {value: 1}}, changes: {module.m.demo_database.d: create}, unknown: [], warnings: [], resources: {module.m.demo_database.d: {actions: [create], after: {password_version: 1}, unknown: [[id]]}}, state: {data.demo_zones.z: {id: data.demo_zones.id-a309cb1a, names: [data.demo_zones.names-a309cb1a]}, module.m.demo_database.d: {id: demo_database.id-2abce554}}}}
      - {expect: {outputs: {o: {value: 1}}, changes: {}, unknown: [], warnings: []}}
