providers:
  hashicorp/demo:
    schema: ../demo.json
cases:
  - name: an-ephemeral-element-of-a-stored-argument
    config: |
      variable "e" {
        default   = "x"
        ephemeral = true
      }

      resource "demo_server" "a" {
        name   = "a"
        tags   = { a = var.e }
        groups = [var.e]

        timeouts {
          create = var.e
        }
      }

      resource "terraform_data" "a" {
        input = [var.e]
      }
    expect:
      errors:
        - {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:6:28"}
        - {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:8:12"}
        - {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:9:12"}
        - {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:17:11"}
      warnings: []
    needs: [ephemeral-values]
    differences:
      - targets: ["terraform < 1.11"]
        change: ephemeral-error-at-argument
        expect:
          errors:
            - {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:8:18"}
            - {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:9:12"}
            - {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:12:14"}
            - {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:17:12"}
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect:
          errors:
            - {summary: Ephemeral value used in non-ephemeral context, phase: validate, at: "main.tf:8:12"}
            - {summary: Ephemeral value used in non-ephemeral context, phase: validate, at: "main.tf:9:12"}
            - {summary: Ephemeral value used in non-ephemeral context, phase: validate, at: "main.tf:12:14"}
            - {summary: Ephemeral value used in non-ephemeral context, phase: validate, at: "main.tf:17:11"}

  - name: a-token-waits-for-the-token-that-it-reads
    config: |
      ephemeral "demo_token" "t" {}

      ephemeral "demo_token" "u" {
        scope = ephemeral.demo_token.t.value

        lifecycle {
          postcondition {
            condition     = self.expires == 0
            error_message = "It does not hold."
          }
        }
      }

      ephemeral "demo_token" "v" {
        depends_on = [ephemeral.demo_token.t]
      }

      output "v" {
        value = [ephemeralasnull(ephemeral.demo_token.v.expires)]
      }
    expect:
      outputs:
        v: {value: [null], type: "tuple([number])"}
      warnings: []
    needs: [ephemeral-resources]
    differences:
      - targets: [opentofu]
        change: ephemeral-resources-in-plan
        expect:
          changes: {ephemeral.demo_token.t: open, ephemeral.demo_token.u: open, ephemeral.demo_token.v: open}

  - name: a-token-with-both-kinds-of-condition
    config: |
      variable "n" {
        default = 0
      }

      ephemeral "demo_token" "t" {
        lifecycle {
          precondition {
            condition     = var.n == 0
            error_message = "Before."
          }

          postcondition {
            condition     = self.expires == 0
            error_message = "After."
          }
        }
      }
    expect:
      outputs: {}
      warnings: []
    needs: [ephemeral-resources]
    differences:
      - targets: [opentofu]
        change: [apply-skips-ephemeral-preconditions, ephemeral-resources-in-plan]
        expect: {changes: {ephemeral.demo_token.t: open}, checks: {ephemeral.demo_token.t: {apply: unknown}}}

  - name: applying-in-the-postcondition-of-a-token
    config: |
      ephemeral "demo_token" "t" {
        lifecycle {
          postcondition {
            condition     = !terraform.applying
            error_message = "Applying."
          }
        }
      }
    expect:
      error: {summary: Resource postcondition failed, phase: apply, at: "main.tf:4:23", messages: [Applying.]}
      warnings: []
    needs: [ephemeral-resources]
    differences:
      - targets: [opentofu]
        change: ephemeral-resources-in-plan
        expect:
          error:
            summary: Resource postcondition failed
            phase: apply
            at: "main.tf:4:23"
            messages: [Applying.]
          changes: {ephemeral.demo_token.t: open}

  - name: an-ephemeral-count-of-a-module-and-an-output-that-reads-it
    config: |
      variable "n" {
        default   = 1
        ephemeral = true
      }

      resource "terraform_data" "a" {
        count = var.n
        input = count.index
      }

      output "n" {
        value = length(terraform_data.a)
      }
    expect:
      error: {summary: Invalid count argument, phase: validate, at: "main.tf:7:11"}
      warnings: []
    needs: [ephemeral-values]
    differences:
      - targets: [opentofu]
        change: ephemeral-count
        expect: {outputs: {"n": {value: 1}}, changes: {"terraform_data.a[0]": create}}

  - name: an-ephemeral-value-in-an-error-message
    config: |
      variable "e" {
        default   = "x"
        ephemeral = true

        validation {
          condition     = var.e == "y"
          error_message = "It is ${var.e}."
        }
      }
    expect:
      errors:
        - {summary: Invalid value for variable, phase: plan, at: "main.tf:1:1", messages: []}
        - {summary: Error message refers to ephemeral values, phase: plan, at: "main.tf:7:21"}
      warnings: []
    needs: [ephemeral-values]

  - name: an-ephemeral-value-in-the-message-of-a-precondition
    config: |
      variable "e" {
        default   = "x"
        ephemeral = true
      }

      resource "terraform_data" "a" {
        lifecycle {
          precondition {
            condition     = var.e == "y"
            error_message = "It is ${var.e}."
          }
        }
      }
    expect:
      error: {summary: Resource precondition failed, phase: plan, at: "main.tf:9:23", messages: []}
      warnings: [{summary: Error message refers to ephemeral values, at: "main.tf:10:23"}]
    needs: [ephemeral-values]

  - name: a-required-ephemeral-variable-that-only-the-plan-is-given
    config: |
      variable "e" {
        ephemeral = true
      }

      resource "terraform_data" "a" {}
    args: [-var=e=x]
    expect:
      error: {summary: No value for required variable, phase: apply}
      changes: {terraform_data.a: create}
      warnings: []
      resources: {terraform_data.a: {actions: [create], unknown: [[id]]}}
    needs: [ephemeral-values]
    differences:
      - targets: [opentofu]
        change: ephemeral-variables-start-afresh-in-apply
        expect: {error: {summary: No value for required variable, phase: apply, at: "main.tf:1:1"}}

  - name: an-optional-ephemeral-variable-that-only-the-plan-is-given
    config: |
      variable "e" {
        default   = "d"
        ephemeral = true
      }

      resource "terraform_data" "a" {
        lifecycle {
          precondition {
            condition     = var.e == "x"
            error_message = "It is not given."
          }
        }
      }
    args: [-var=e=x]
    expect:
      error: {summary: No value for required variable, phase: apply}
      changes: {terraform_data.a: create}
      warnings: []
      resources: {terraform_data.a: {actions: [create], unknown: [[id]]}}
    needs: [ephemeral-values]
    differences:
      - targets: [opentofu]
        change: ephemeral-variables-start-afresh-in-apply
        expect:
          error:
            summary: Resource precondition failed
            phase: apply
            at: "main.tf:9:23"
            messages: [It is not given.]

  - name: a-root-output-that-is-both-sensitive-and-ephemeral
    config: |
      variable "e" {
        default   = "x"
        ephemeral = true
        sensitive = true
      }

      output "a" {
        value = var.e
      }

      output "b" {
        value     = var.e
        ephemeral = true
      }

      output "c" {
        value     = var.missing
        ephemeral = true
      }
    expect:
      errors:
        - {summary: Output refers to sensitive values, phase: validate, at: "main.tf:7:1"}
        - {summary: Ephemeral output not allowed, phase: validate, at: "main.tf:11:1"}
        - {summary: Ephemeral output not allowed, phase: validate, at: "main.tf:16:1"}
      warnings: []
    needs: [ephemeral-values]
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect:
          errors:
            - {summary: Output does not allow ephemeral value, phase: validate, at: "main.tf:8:11"}
            - {summary: Invalid output configuration, phase: validate, at: "main.tf:11:1"}
            - {summary: Invalid output configuration, phase: validate, at: "main.tf:16:1"}
            - {summary: Reference to undeclared input variable, phase: validate, at: "main.tf:17:15"}

  - name: an-ephemeral-output-of-a-lasting-value
    config: |
      module "m" {
        source = "./m"
      }

      output "a" {
        value = module.m.a
      }
    files:
      m/main.tf: |
        output "a" {
          value     = 1
          ephemeral = true
        }
    expect:
      error: {summary: Ephemeral value not allowed, phase: plan, at: "main.tf:6:11"}
      warnings: []
    needs: [ephemeral-values]
    differences:
      - targets: ["terraform < 1.13"]
        change: ephemeral-output-takes-any-value
        expect:
          error: {summary: Value not allowed in ephemeral output, phase: validate, at: "m/main.tf:2:15"}
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect: {error: {summary: Output does not allow ephemeral value, phase: plan, at: "main.tf:6:11"}}

  - name: a-token-in-a-module-that-is-gone
    files:
      m/main.tf: |
        ephemeral "demo_token" "t" {}
    steps:
      - config: |
          module "m" {
            source = "./m"
          }
        expect:
          outputs: {}
          warnings: []
      - config: |
          locals {}
        expect:
          outputs: {}
          warnings: []
    needs: [ephemeral-resources]
    differences:
      - targets: [opentofu]
        change: ephemeral-resources-in-plan
        steps: [{changes: {module.m.ephemeral.demo_token.t: open}}, null]

  - name: a-sensitive-value-in-a-write-only-attribute
    config: |
      variable "p" {}

      resource "demo_database" "d" {
        password_wo = var.p ? sensitive("a") : null
      }

      output "p" {
        value     = [ephemeralasnull(demo_database.d.password_wo)]
        sensitive = true
      }
    steps:
      - vars: {p: true}
        expect:
          outputs:
            p: {value: [null], type: "tuple([string])", sensitive: true}
          changes: {demo_database.d: create}
          unknown: []
          warnings: []
          resources: {demo_database.d: {actions: [create], unknown: [[id]], sensitive: [[password_wo]]}}
          state: {demo_database.d: {id: demo_database.id-bd958918}}
      - vars: {p: false}
        expect:
          outputs:
            p: {value: [null], type: "tuple([string])", sensitive: true}
          changes: {}
          unknown: []
          warnings: []
    needs: [ephemeralasnull-function]
    differences:
      - targets: ["terraform < 1.11"]
        change: write-only-attributes
        steps:
          - outputs:
              p: {value: [a], type: "tuple([string])", sensitive: true}
            resources: {demo_database.d: {after: {password_wo: a}}}
          - {changes: {demo_database.d: update}}

  - name: ephemeral-values-inside-outputs
    config: |
      variable "e" {
        default   = 1
        ephemeral = true
      }

      output "a" {
        value = [var.e]
      }

      output "b" {
        value     = var.e
        sensitive = true
      }
    expect:
      errors:
        - {summary: Ephemeral value not allowed, phase: validate, at: "main.tf:7:11"}
        - {summary: Ephemeral value not allowed, phase: validate, at: "main.tf:11:15"}
      warnings: []
    needs: [ephemeral-values]
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect:
          error: {summary: Output does not allow ephemeral value, phase: validate, at: "main.tf:11:15"}

  - name: an-ephemeral-value-inside-the-output-of-a-module
    config: |
      module "m" {
        source = "./m"
      }
    files:
      m/main.tf: |
        variable "e" {
          default   = 1
          ephemeral = true
        }

        output "a" {
          value = { a = var.e }
        }
    expect:
      error: {summary: Ephemeral value not allowed, phase: validate, at: "m/main.tf:7:11"}
      warnings: []
    needs: [ephemeral-values]
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect: {error: {summary: Output does not allow ephemeral value, phase: plan, at: "m/main.tf:7:11"}}

  - name: an-ephemeral-value-inside-an-argument
    config: |
      variable "e" {
        default   = 1
        ephemeral = true
      }

      module "m" {
        source = "./m"
        a      = [var.e]
      }
    files:
      m/main.tf: |
        variable "a" {}
    expect:
      error: {summary: Ephemeral value not allowed, phase: validate, at: "main.tf:8:12"}
      warnings: []
    needs: [ephemeral-values]
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect:
          error: {summary: Variable does not allow ephemeral value, phase: validate, at: "main.tf:8:12"}

  - name: a-sensitive-ephemeral-value-inside-an-output
    config: |
      variable "e" {
        default   = 1
        ephemeral = true
        sensitive = true
      }

      output "a" {
        value = [var.e]
      }
    expect:
      error: {summary: Output refers to sensitive values, phase: validate, at: "main.tf:7:1"}
      warnings: []
    needs: [ephemeral-values]
