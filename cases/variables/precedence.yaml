tags: [variables]
cases:
  - name: each-source-beats-the-one-before-it
    config: |
      variable "a" {}
      variable "b" {}
      variable "c" {}
      variable "d" {}
      output "all" { value = [var.a, var.b, var.c, var.d] }
    files:
      terraform.tfvars: |
        b = "tfvars"
        c = "tfvars"
        d = "tfvars"
      site.auto.tfvars: |
        c = "auto"
        d = "auto"
    env: {TF_VAR_a: 'env', TF_VAR_b: 'env', TF_VAR_c: 'env', TF_VAR_d: 'env'}
    args: ['-var=d=argument']
    expect:
      outputs:
        all: {value: [env, tfvars, auto, argument], type: "tuple([string, string, string, string])"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: apply-compares-all-variables
        expect: {error: {summary: Mismatch between input and plan variable value, phase: apply}}

  - name: naming-an-automatic-file-again-puts-it-last
    config: |
      variable "size" {}
      output "size" { value = var.size }
    files:
      terraform.tfvars: |
        size = 1
      z.auto.tfvars: |
        size = 2
    args: ['-var=size=3', '-var-file=terraform.tfvars']
    expect:
      outputs:
        size: {value: 1}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: apply-compares-all-variables
        expect: {error: {summary: Mismatch between input and plan variable value, phase: apply}}

  - name: null-in-a-later-file-beats-an-earlier-value
    config: |
      variable "size" { default = 1 }
      output "size" { value = [var.size] }
    files:
      none.tfvars: |
        size = null
    args: ['-var=size=2', '-var-file=none.tfvars']
    expect:
      outputs:
        size: {value: [null], type: "tuple([any])"}
      warnings: []

  - name: bad-text-that-a-later-argument-replaces-is-never-parsed
    config: |
      variable "zones" { type = list(string) }
      output "zones" { value = var.zones }
    args: ['-var=zones=[[', '-var=zones=[]']
    expect:
      outputs:
        zones: {value: [], type: list(string)}
      warnings: []

  - name: bad-text-in-the-environment-is-never-parsed-when-a-tfvars-file-replaces-it
    config: |
      variable "zones" { type = list(string) }
      output "zones" { value = var.zones }
    files:
      terraform.tfvars: |
        zones = ["a"]
    env: {TF_VAR_zones: 'a b'}
    expect:
      outputs:
        zones: {value: [a], type: list(string)}
      warnings: []

  - name: a-bad-automatic-value-fails-validate-even-when-an-argument-replaces-it
    config: |
      variable "size" {}
    files:
      terraform.tfvars: |
        size = local.size
    args: ['-var=size=1']
    expect:
      error: {summary: Variables not allowed, phase: validate, at: "terraform.tfvars:1:8"}
      warnings: []
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: init-evaluates-variable-values
        expect: {outputs: {}}
      - targets: ["terraform >= 1.10, < 1.15"]
        reason: Crashes.
        expect: {crash: true}
      - targets: ["opentofu >= 1.11"]
        change: [apply-compares-all-variables, init-evaluates-variable-values]
        expect: {error: {summary: Variables not allowed, phase: apply, at: "terraform.tfvars:1:8"}}

  - name: apply-warns-when-the-environment-differs-from-the-plan
    config: |
      variable "size" { type = number }
      output "size" { value = var.size }
    env: {TF_VAR_size: '1'}
    args: ['-var=size=2']
    expect:
      outputs:
        size: {value: 2}
      warnings: [Ignoring variable when applying a saved plan]
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: apply-warns-of-ignored-variables
        expect: {warnings: []}
      - targets: ["terraform >= 1.10, < 1.11"]
        change: apply-refuses-changed-variables
        expect: {error: {summary: "Can't change variable when applying a saved plan", phase: apply}}
      - targets: ["opentofu >= 1.11"]
        change: apply-compares-all-variables
        expect: {error: {summary: Mismatch between input and plan variable value, phase: apply}}

  - name: apply-does-not-warn-when-the-environment-spells-the-planned-value
    config: |
      variable "zones" { type = list(string) }
      output "zones" { value = var.zones }
    env: {TF_VAR_zones: '["a",]'}
    args: ['-var=zones=[ "a" ]']
    expect:
      outputs:
        zones: {value: [a], type: list(string)}
      warnings: []

  - name: apply-compares-the-environment-with-the-plan-before-conversion
    config: |
      variable "size" { type = number }
      output "size" { value = var.size }
    files:
      size.tfvars: |
        size = 1
    env: {TF_VAR_size: '1'}
    args: ['-var-file=size.tfvars']
    expect:
      outputs:
        size: {value: 1}
      warnings: [Ignoring variable when applying a saved plan]
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: apply-warns-of-ignored-variables
        expect: {warnings: []}
      - targets: ["terraform >= 1.10, < 1.11"]
        change: apply-refuses-changed-variables
        expect: {error: {summary: "Can't change variable when applying a saved plan", phase: apply}}
      - targets: ["opentofu >= 1.11"]
        change: apply-compares-all-variables
        expect: {error: {summary: Mismatch between input and plan variable value, phase: apply}}

  - name: the-name-in-the-environment-is-matched-in-its-case
    config: |
      variable "region" { default = "north" }
      output "region" { value = var.region }
    env: {TF_VAR_REGION: 'south'}
    expect:
      outputs:
        region: {value: north}
      warnings: []

  - name: the-environment-does-not-reach-a-child-module
    config: |
      module "disk" { source = "./disk" }
      output "size" { value = module.disk.size }
    files:
      disk/main.tf: |
        variable "size" { default = 1 }
        output "size" { value = var.size }
    env: {TF_VAR_size: '2'}
    expect:
      outputs:
        size: {value: 1}
      warnings: []

  - name: an-argument-does-not-reach-a-child-module
    config: |
      module "disk" { source = "./disk" }
    files:
      disk/main.tf: |
        variable "size" { default = 1 }
    args: ['-var=size=2']
    expect:
      error: {summary: Value for undeclared variable, phase: plan}
      warnings: []

  - name: undeclared-names-in-arguments-are-reported-with-missing-values
    config: |
      variable "size" {}
    args: ['-var=sise=1', '-var=zone=a']
    expect:
      errors:
        - {summary: Value for undeclared variable, phase: plan}
        - {summary: No value for required variable, phase: plan, at: "main.tf:1:1"}
      warnings: []

  - name: an-undeclared-name-in-a-named-file-warns-in-the-plan
    config: |
      variable "size" { default = 1 }
    files:
      prod.tfvars: |
        zone = "a"
    args: ['-var-file=prod.tfvars']
    expect:
      outputs: {}
      warnings: [Value for undeclared variable]

  - name: a-file-that-replaces-an-undeclared-argument-turns-its-error-into-a-warning
    config: |
      locals {}
    files:
      prod.tfvars: |
        zone = "a"
    args: ['-var=zone=b', '-var-file=prod.tfvars']
    expect:
      outputs: {}
      warnings: [Value for undeclared variable]

  - name: a-validate-error-hides-a-bad-argument
    config: |
      output "size" { value = var.size }
    args: ['-var=size=1']
    expect:
      error: {summary: Reference to undeclared input variable, phase: validate, at: "main.tf:1:25"}
      warnings: []

  - name: a-missing-file-is-an-error-that-stops-nothing
    config: |
      variable "size" { default = 1 }
      output "size" { value = var.size }
    args: ['-var-file=prod.tfvars', '-var=size=2']
    expect:
      outputs:
        size: {value: "2"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: plan-despite-bad-variable-argument
        expect: {error: {summary: Failed to read variables file, phase: plan}}

  - name: a-file-with-a-syntax-error-gives-no-values
    config: |
      variable "size" {}
    files:
      prod.tfvars: |
        size = 1
        zone =
    args: ['-var-file=prod.tfvars']
    expect:
      errors:
        - {summary: No value for required variable, phase: plan, at: "main.tf:1:1"}
        - {summary: Invalid expression, phase: plan, at: "prod.tfvars:2:7"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: plan-despite-bad-variable-argument
        expect: {error: {summary: Invalid expression, phase: plan, at: "prod.tfvars:2:7"}}

  - name: a-file-with-a-block-still-gives-its-values
    config: |
      variable "size" {}
      output "size" { value = var.size }
    files:
      prod.tfvars: |
        size = 1
        tags {}
    args: ['-var-file=prod.tfvars']
    expect:
      outputs:
        size: {value: 1}
      warnings: []
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: plan-despite-bad-variable-argument
        expect: {error: {summary: 'Unexpected "tags" block', phase: plan, at: "prod.tfvars:2:1"}}

  - name: a-folder-is-not-a-file-of-values
    config: |
      variable "size" {}
    files:
      prod/terraform.tfvars: |
        size = 1
    args: ['-var-file=prod']
    expect:
      errors:
        - {summary: Failed to read variables file, phase: plan}
        - {summary: No value for required variable, phase: plan, at: "main.tf:1:1"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: plan-despite-bad-variable-argument
        expect: {error: {summary: Failed to read variables file, phase: plan}}

  - name: a-named-file-is-json-only-by-its-ending
    config: |
      variable "size" { default = 0 }
      output "size" { value = var.size }
    files:
      one.txt: |
        size = 1
      two.json.txt: |
        {"size": 2}
    args: ['-var-file=one.txt', '-var-file=two.json.txt']
    expect:
      outputs:
        size: {value: 1}
      warnings: []
    differences:
      - targets: ["terraform < 1.15"]
        change: plan-despite-bad-variable-argument
        expect: {error: {summary: Argument or block definition required, phase: plan, at: "two.json.txt:1:1"}}
      - targets: [opentofu]
        change: variable-file-json-by-content
        expect: {outputs: {size: {value: 2}}}

  - name: a-wrong-value-is-reported-under-the-path-as-it-was-given
    config: |
      variable "size" { type = number }
    files:
      env/prod.tfvars: |
        size = "large"
    args: ['-var-file=./env/../env/prod.tfvars']
    expect:
      error: {summary: Invalid value for input variable, phase: plan, at: "./env/../env/prod.tfvars:1:8"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: wrong-value-points-at-declaration
        expect: {error: {summary: Invalid value for input variable, phase: plan, at: "main.tf:1:1"}}

  - name: a-named-file-may-lie-above-the-root
    root: live/prod
    config: |
      variable "size" {
        validation {
          condition     = var.size < 10
          error_message = "Too large."
        }
      }
    files:
      live/common.tfvars: |
        size = 12
    args: ['-var-file=../common.tfvars']
    expect:
      error:
        summary: Invalid value for variable
        phase: plan
        at: "../common.tfvars:1:8"
        messages: [Too large.]
      warnings: []
    differences:
      - targets: ["terraform < 1.9", opentofu]
        change: validation-error-points-at-value
        expect:
          error: {summary: Invalid value for variable, phase: plan, at: "main.tf:1:1", messages: [Too large.]}

  - name: an-ephemeral-value-given-only-to-the-plan-is-missing-for-the-apply
    config: |
      variable "token" { ephemeral = true }
      resource "terraform_data" "login" {}
    args: ['-var=token=a']
    expect:
      error: {summary: No value for required variable, phase: apply}
      changes: {terraform_data.login: create}
      warnings: []
      resources: {terraform_data.login: {actions: [create], unknown: [[id]]}}
    needs: [ephemeral-values]
    differences:
      - targets: [opentofu]
        change: ephemeral-variables-start-afresh-in-apply
        expect: {error: {summary: No value for required variable, phase: apply, at: "main.tf:1:1"}}

  - name: an-ephemeral-value-is-read-again-for-the-apply
    config: |
      variable "token" { ephemeral = true }
      resource "terraform_data" "login" {
        lifecycle {
          precondition {
            condition     = var.token == "for the plan"
            error_message = "The token changed."
          }
        }
      }
    env: {TF_VAR_token: 'for the apply'}
    args: ['-var=token=for the plan']
    expect:
      error:
        summary: Resource precondition failed
        phase: apply
        at: "main.tf:5:23"
        messages: [The token changed.]
      changes: {terraform_data.login: create}
      warnings: []
      resources: {terraform_data.login: {actions: [create], unknown: [[id]]}}
    needs: [ephemeral-values]

  - name: an-ephemeral-value-in-the-environment-serves-both-commands
    config: |
      variable "token" { ephemeral = true }
      resource "terraform_data" "login" {}
    env: {TF_VAR_token: 'a'}
    expect:
      outputs: {}
      changes: {terraform_data.login: create}
      warnings: []
      resources: {terraform_data.login: {actions: [create], unknown: [[id]]}}
    needs: [ephemeral-values]

  - name: an-ephemeral-variable-that-tfvars-set-to-null-fails-the-apply
    config: |
      variable "token" { ephemeral = true }
    files:
      terraform.tfvars: |
        token = null
    expect:
      error:
        summary: Ephemeral variable was not set during planning
        phase: apply
        at: "terraform.tfvars:1:9"
      warnings: []
    needs: [ephemeral-values]
    differences:
      - targets: [opentofu]
        change: ephemeral-variables-start-afresh-in-apply
        expect: {outputs: {}}

  - name: an-ephemeral-variable-cannot-become-null-for-the-apply
    config: |
      variable "token" { ephemeral = true }
    files:
      terraform.tfvars: |
        token = null
    args: ['-var=token=a']
    expect:
      error: {summary: Ephemeral variable must be set for apply, phase: apply}
      warnings: []
    needs: [ephemeral-values]
    differences:
      - targets: [opentofu]
        change: ephemeral-variables-start-afresh-in-apply
        expect: {outputs: {}}

  - name: the-environment-chooses-a-module-source
    config: |
      variable "flavour" { const = true }
      module "disk" { source = "./disks/${var.flavour}" }
      output "kind" { value = module.disk.kind }
    files:
      disks/fast/main.tf: |
        output "kind" { value = "ssd" }
    env: {TF_VAR_flavour: 'fast'}
    expect:
      outputs:
        kind: {value: ssd}
      warnings: []
    needs: [const-variables]

  - name: an-argument-comes-too-late-for-a-required-const-variable
    config: |
      variable "flavour" { const = true }
    args: ['-var=flavour=fast']
    expect:
      error: {summary: No value for required variable, phase: validate, at: "main.tf:1:1"}
      warnings: []
    needs: [const-variables]

  - name: an-argument-cannot-move-a-module-source
    config: |
      variable "flavour" {
        const   = true
        default = "slow"
      }
      module "disk" { source = "./${var.flavour}" }
    files:
      slow/main.tf: ""
      fast/main.tf: ""
    args: ['-var=flavour=fast']
    expect:
      error: {summary: Module source has changed, phase: plan, at: "main.tf:5:26"}
      warnings: []
    needs: [const-variables]

  - name: an-argument-may-change-a-const-variable-that-moves-no-source
    config: |
      variable "flavour" {
        const   = true
        default = "slow"
      }
      module "disk" { source = var.flavour == "none" ? "./none" : "./disk" }
      output "flavour" { value = var.flavour }
    files:
      disk/main.tf: ""
    args: ['-var=flavour=fast']
    expect:
      outputs:
        flavour: {value: fast}
      warnings: []
    needs: [const-variables]

  - name: a-const-variable-that-an-argument-makes-invalid-hides-other-wrong-values
    config: |
      variable "flavour" {
        const   = true
        default = "slow"
        validation {
          condition     = var.flavour != ""
          error_message = "Name a flavour."
        }
      }
      variable "size" { type = number }
    args: ['-var=flavour=', '-var=size=large']
    expect:
      error:
        summary: Invalid value for variable
        phase: plan
        at: "main.tf:1:1"
        messages: [Name a flavour.]
      warnings: []
    needs: [const-variables]

  - name: a-const-variable-of-the-wrong-type-in-the-environment-fails-init
    config: |
      variable "count_" {
        type  = number
        const = true
      }
    env: {TF_VAR_count_: 'many'}
    expect:
      error: {summary: Invalid value for input variable, phase: validate, at: "main.tf:1:1"}
      warnings: []
    needs: [const-variables]

  - name: a-const-variable-that-fails-its-validation-is-reported-in-its-tfvars-file
    config: |
      variable "flavour" {
        const = true
        validation {
          condition     = var.flavour != ""
          error_message = "Name a flavour."
        }
      }
    files:
      terraform.tfvars: |
        flavour = ""
    expect:
      error:
        summary: Invalid value for variable
        phase: validate
        at: "terraform.tfvars:1:11"
        messages: [Name a flavour.]
      warnings: []
    needs: [const-variables]

  - name: a-destroy-still-needs-every-required-value
    config: |
      variable "size" {}
      resource "terraform_data" "disk" { input = var.size }
    steps:
      - args: [-var=size=1]
        expect:
          outputs: {}
          changes: {terraform_data.disk: create}
          warnings: []
          resources:
            terraform_data.disk: {actions: [create], after: {input: "1"}, unknown: [[id], [output]]}
          state: {terraform_data.disk: {output: {value: "1", type: string}}}
      - args: [-destroy]
        expect:
          error: {summary: No value for required variable, phase: plan, at: "main.tf:1:1"}
          warnings: []
    needs: [terraform-data]

  - name: a-folder-with-the-name-of-an-automatic-file-fails-init
    config: |
      locals {}
    files:
      terraform.tfvars/prod: ""
    expect:
      error: {summary: Failed to read variables file, phase: validate}
      warnings: []
    differences:
      - targets: ["terraform < 1.15"]
        change: [init-reads-variable-files, plan-despite-bad-variable-argument]
        expect: {error: {summary: Failed to read variables file, phase: plan}}

  - name: undeclared-names-in-an-automatic-and-a-named-file-warn-in-different-phases
    config: |
      locals {}
    files:
      terraform.tfvars: |
        size = 1
      prod.tfvars: |
        zone = "a"
    args: ['-var-file=prod.tfvars']
    expect:
      outputs: {}
      warnings: [Value for undeclared variable]

  - name: a-const-variable-of-a-child-is-validated-again-with-the-argument
    config: |
      variable "flavour" {
        const   = true
        default = "slow"
      }
      module "disk" {
        source  = "./disk"
        flavour = var.flavour
      }
    files:
      disk/main.tf: |
        variable "flavour" {
          const = true
          validation {
            condition     = var.flavour == "slow"
            error_message = "Only slow disks are left."
          }
        }
    args: ['-var=flavour=fast']
    expect:
      error:
        summary: Invalid value for variable
        phase: plan
        at: "main.tf:7:13"
        messages: [Only slow disks are left.]
      warnings: []
    needs: [const-variables]

  - name: a-var-file-is-not-found-through-a-missing-folder
    config: |
      variable "a" { default = "unset" }
      output "a" { value = var.a }
    files:
      a.tfvars: |
        a = "set"
    args: ['-var-file=missing/../a.tfvars']
    expect:
      outputs:
        a: {value: unset}
      warnings: []
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: plan-despite-bad-variable-argument
        expect: {error: {summary: Failed to read variables file, phase: plan}}
