# Public bug reports about whole configurations, restated (model-written).
tags: [reports]
cases:
  - name: and-skips-attribute-of-null-object
    description: A null guard on the left of && protects the right operand only in newer releases.
    source: https://github.com/hashicorp/terraform/issues/35722
    config: |
      variable "proxy" {
        type    = object({ port = number })
        default = null
      }
      output "proxied" { value = var.proxy != null && var.proxy.port > 0 }
    expect:
      outputs:
        proxied: {value: false}
      warnings: []
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        change: short-circuit-operators
        expect: {error: {summary: Attempt to get attribute from null value, phase: plan, at: "main.tf:5:58"}}
  - name: issensitive-of-unknown-changes-at-apply
    description: issensitive answered false for an unknown that later turns out sensitive, so the plan contradicted the apply.
    source: https://github.com/opentofu/opentofu/issues/2415
    config: |
      resource "terraform_data" "slot" { input = "private" }
      locals {
        notes  = { public = "hello", private = sensitive("hush") }
        chosen = local.notes[terraform_data.slot.output]
      }
      resource "terraform_data" "verdict" { input = issensitive(local.chosen) }
      output "verdict" { value = terraform_data.verdict.output }
    expect:
      outputs:
        verdict: {value: true, sensitive: false}
      changes: {terraform_data.slot: create, terraform_data.verdict: create}
      unknown: [verdict]
      warnings: []
      resources:
        terraform_data.slot:
          actions: [create]
          after: {input: private}
          unknown: [[id], [output]]
          sensitive: []
        terraform_data.verdict: {actions: [create], unknown: [[id], [input], [output]], sensitive: []}
      state:
        terraform_data.slot: {output: {value: private, type: string}}
        terraform_data.verdict: {input: {value: true, type: bool}, output: {value: true, type: bool}}
    needs: [issensitive-function]
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: issensitive-waits-for-unknown
        expect:
          error: {summary: Provider produced inconsistent final plan, phase: apply}
          changes: {terraform_data.slot: create, terraform_data.verdict: create}
          unknown: [verdict]
  - name: sensitive-null-fallback-in-resource
    description: Falling back from a null sensitive variable crashed one release once unknown results were refined.
    source: https://github.com/hashicorp/terraform/issues/33977
    config: |
      variable "passphrase" {
        type      = string
        sensitive = true
        default   = null
      }
      resource "null_resource" "vault" {
        triggers = { phrase = var.passphrase == null ? "unset" : var.passphrase }
      }
      output "phrase" {
        value     = null_resource.vault.triggers.phrase
        sensitive = true
      }
    expect:
      outputs:
        phrase: {value: unset, sensitive: true}
      changes: {null_resource.vault: create}
      unknown: []
      warnings: []
      resources:
        null_resource.vault:
          actions: [create]
          after: {triggers: {phrase: unset}}
          unknown: [[id]]
          sensitive: [[triggers, phrase]]
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: conditional-takes-all-marks
        expect: {resources: {null_resource.vault: {sensitive: []}}}
  - name: conditional-tuples-of-unequal-length-with-any-variable
    description: Optionally appending an any-typed variable to a tuple of objects crashed while the variable was still unknown.
    source: https://github.com/hashicorp/terraform/issues/31510
    config: |
      variable "extra" {
        type    = any
        default = {}
      }
      locals {
        base = { title = "core", active = true, stages = [{ after = 7 }], limit = { size = 3 } }
      }
      output "plans" { value = length(var.extra) > 0 ? [local.base, var.extra] : [local.base] }
    expect:
      error: {summary: Inconsistent conditional result types, phase: validate, at: "main.tf:8:50"}
      warnings: []
  - name: null-guard-makes-whole-for-each-map-sensitive
    description: Guarding a map against null marks all of it when one leaf is sensitive, which breaks for_each in newer releases.
    source: https://github.com/terraform-aws-modules/terraform-aws-eks/issues/3536
    config: |
      locals {
        pools = tomap({ blue = { script = sensitive("boot"), size = 2 } })
      }
      resource "null_resource" "pool" {
        for_each = local.pools != null ? local.pools : {}
      }
      output "pools" { value = keys(null_resource.pool) }
    expect:
      error: {summary: Invalid for_each argument, phase: validate, at: "main.tf:5:14"}
      warnings: []
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: conditional-takes-all-marks
        expect:
          outputs:
            pools: {value: [blue], type: "tuple([string])", sensitive: false}
          changes: {'null_resource.pool["blue"]': create}
  - name: validation-reads-another-variable
    description: A rule comparing two variables is rejected outright by older releases.
    source: https://github.com/hashicorp/terraform/issues/25609
    config: |
      variable "floor" { type = number }
      variable "ceiling" {
        type = number
        validation {
          condition     = var.ceiling >= var.floor
          error_message = "The ceiling is below the floor."
        }
      }
      output "span" { value = var.ceiling - var.floor }
    vars: {floor: 3, ceiling: 10}
    expect:
      outputs:
        span: {value: 7}
      warnings: []
    needs: [validation-refers-to-other-objects]
  - name: moved-from-null-resource-to-terraform-data
    description: A moved block may cross from null_resource to terraform_data only in newer releases.
    source: https://github.com/opentofu/opentofu/issues/2272
    steps:
      - config: |
          resource "null_resource" "marker" { triggers = { rev = "7" } }
          output "rev" { value = null_resource.marker.triggers }
        expect:
          outputs:
            rev: {value: {rev: "7"}, type: map(string)}
          changes: {null_resource.marker: create}
          unknown: []
          warnings: []
          resources:
            null_resource.marker: {actions: [create], after: {triggers: {rev: "7"}}, unknown: [[id]]}
      - config: |
          # was: resource "null_resource" "marker"
          resource "terraform_data" "marker" { triggers_replace = { rev = "7" } }
          moved {
            from = null_resource.marker
            to   = terraform_data.marker
          }
          output "rev" { value = terraform_data.marker.triggers_replace }
        expect:
          outputs:
            rev: {value: {rev: "7"}, type: "object({rev = string})"}
          changes: {terraform_data.marker: move}
          unknown: []
          warnings: []
          resources:
            terraform_data.marker:
              actions: [no-op]
              moved_from: null_resource.marker
              after: {triggers_replace: {rev: "7"}}
              unknown: []
    needs: [move-between-types, move-null-resource-to-terraform-data]
  - name: heredoc-strip-marker-defeats-unindent
    description: A strip marker on the opening directive leaves the indentation of a flush heredoc in place.
    source: https://github.com/hashicorp/terraform/issues/23710
    config: |
      output "on_opening" {
        value = <<-TXT
          %{ for fruit in ["fig", "kiwi"] ~}
          - ${fruit}
          %{ endfor }
          TXT
      }
      output "on_closing" {
        value = <<-TXT
          %{ for fruit in ["fig", "kiwi"] }
          - ${fruit}
          %{ endfor ~}
          TXT
      }
    expect:
      outputs:
        on_closing: {value: "\n- fig\n\n- kiwi\n"}
        on_opening: {value: "    - fig\n    - kiwi\n\n"}
      warnings: []
  - name: set-of-objects-with-empty-and-absent-optional-map
    description: One element giving an empty map and another relying on an empty default made the set's element types disagree.
    source: https://github.com/hashicorp/terraform/issues/36247
    config: |
      variable "shelves" {
        type = set(object({ bins = optional(map(object({ label = optional(string) })), {}) }))
      }
      output "shelves" { value = var.shelves }
    vars: {shelves: [{bins: {}}, {}]}
    expect:
      outputs:
        shelves: {value: [{bins: {}}], type: "set(object({bins = map(object({label = string}))}))"}
      warnings: []
    differences:
      - targets: ["terraform < 1.11", "opentofu < 1.11"]
        change: empty-map-drops-optional
        expect:
          error: {summary: Invalid value for input variable, phase: plan, at: "terraform.tfvars.json:1:13"}
  - name: defaults-inside-optional-object-absent-in-one-entry
    description: Defaults nested in an optional object crashed a release when only some map entries supplied the object.
    source: https://github.com/hashicorp/terraform/issues/32157
    config: |
      variable "shops" {
        type = map(object({
          tills = map(object({
            clerk   = optional(string)
            printer = optional(object({ model = string, colour = optional(bool, false) }))
          }))
        }))
      }
      output "shops" { value = var.shops }
    vars: {shops: {high: {tills: {a: {clerk: day}}}, low: {tills: {a: {printer: {model: px}}}}}}
    expect:
      outputs:
        shops:
          value:
            high: {tills: {a: {clerk: day, printer: null}}}
            low: {tills: {a: {clerk: null, printer: {colour: false, model: px}}}}
          type: map(object({tills = map(object({clerk = string, printer = object({colour = bool, model = string})}))}))
      warnings: []
  - name: non-nullable-default-applies-before-validation
    description: An explicit null for a non-nullable input must be swapped for the default before the rule sees it.
    source: https://github.com/hashicorp/terraform/issues/30307
    config: |
      module "fan" {
        source = "./child"
        speed  = null
      }
      output "speed" { value = module.fan.speed }
    files:
      child/main.tf: |
        variable "speed" {
          type     = number
          default  = 2
          nullable = false
          validation {
            condition     = var.speed > 0
            error_message = "Speed must be positive."
          }
        }
        output "speed" { value = var.speed }
    expect:
      outputs:
        speed: {value: 2}
      warnings: []
  - name: index-with-sensitive-key
    description: Indexing a plain map by a sensitive key used to crash, and whether the result is marked depends on the collection kind.
    source: https://github.com/hashicorp/terraform/issues/27954
    config: |
      locals {
        prices = { tea = 3, cocoa = 4 }
        order  = sensitive("tea")
      }
      output "from_object" { value = local.prices[local.order] }
      output "from_map" {
        value     = tomap(local.prices)[local.order]
        sensitive = true
      }
    expect:
      outputs:
        from_map: {value: 3, sensitive: true}
        from_object: {value: 3, sensitive: false}
      warnings: []
  - name: nested-splat-over-null-and-present-objects
    description: A splat inside a splat yields tuples of different lengths when one object is null, and building the list of them crashes.
    source: https://github.com/hashicorp/hcl/issues/723
    config: |
      variable "houses" {
        type = list(object({ garage = optional(object({ bays = number })) }))
      }
      output "bays" { value = var.houses[*].garage[*].bays }
    vars: {houses: [{garage: {bays: 2}}, {}]}
    expect:
      error: {summary: Invalid nested splat expressions, phase: plan, at: "main.tf:4:35"}
      warnings: []
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        reason: Crashes.
        expect: {crash: true}
  - name: for-each-reads-its-own-resource
    description: A for_each that mentions the resource it belongs to is silently empty, a crash or a self-reference error depending on the release.
    source: https://github.com/hashicorp/terraform/issues/35038
    config: |
      resource "null_resource" "echo" {
        for_each = null_resource.echo
      }
      output "echoes" { value = length(null_resource.echo) }
    expect:
      error: {summary: Self-referential block, phase: plan, at: "main.tf:2:14"}
      warnings: []
    differences:
      - targets: ["terraform < 1.8", opentofu]
        change: repetition-cannot-read-its-resource
        expect: {outputs: {echoes: {value: 0}}}
  - name: conditional-objects-with-unknown-extra-attribute
    description: Branches with different attributes, one of unknown type during validation, crashed the type unifier.
    source: https://github.com/hashicorp/terraform/issues/34540
    config: |
      variable "days" { default = ["sat", "sun"] }
      output "opening" {
        value = length(var.days) > 0 ? { mode = "some", days = var.days } : { mode = "always" }
      }
    expect:
      error: {summary: Inconsistent conditional result types, phase: plan, at: "main.tf:3:34"}
      warnings: []
  - name: sensitive-variable-as-module-source
    description: A secret used as a module's source address crashes the release that first allowed variables there.
    source: https://github.com/hashicorp/terraform/issues/38694
    config: |
      variable "where" {
        type      = string
        const     = true
        sensitive = true
        default   = "./child"
      }
      module "part" { source = var.where }
      output "size" { value = module.part.size }
    files: {child/main.tf: "output \"size\" { value = 4 }\n"}
    expect:
      error: {summary: Const variable cannot be sensitive, phase: validate, at: "main.tf:1:1"}
    needs: [const-variables]
    differences:
      - targets: ["terraform == 1.15.5"]
        reason: Panics on the sensitive source before it reports the variable.
        expect: {crash: true}
  - name: validation-message-from-another-variable
    description: A failing rule whose message comes from another input lost that message because it was still unknown at validation.
    source: https://github.com/hashicorp/terraform/issues/35397
    config: |
      module "gate" {
        source    = "./child"
        height    = 9
        complaint = "Too tall for this gate."
      }
    files:
      child/main.tf: |
        variable "complaint" { type = string }
        variable "height" {
          type = number
          validation {
            condition     = var.height < 5
            error_message = var.complaint
          }
        }
    expect:
      error:
        summary: Invalid value for variable
        phase: plan
        at: "main.tf:3:15"
        messages: [Too tall for this gate.]
      warnings: []
    needs: [validation-refers-to-other-objects]
    differences:
      - targets: ["terraform < 1.10"]
        change: validate-refuses-unknown-message
        expect: {error: {summary: Invalid error message, phase: validate, at: "child/main.tf:6:21"}}
  - name: splat-length-of-unknown-string
    description: Wrapping an unknown string with a splat cannot give a known length because the string may turn out null.
    source: https://github.com/hashicorp/terraform/issues/29973
    config: |
      resource "terraform_data" "ticket" { input = "t-1" }
      resource "terraform_data" "stub" { count = length(terraform_data.ticket.output[*]) }
      output "stubs" { value = length(terraform_data.stub) }
    expect:
      error: {summary: Invalid count argument, phase: plan, at: "main.tf:2:44"}
      warnings: []
    needs: [terraform-data]
  - name: flatten-with-typed-null-list
    description: A null that has a list type once made flatten panic and is now kept as an element.
    source: https://github.com/hashicorp/terraform/issues/31376
    config: |
      variable "albums" { type = list(object({ tracks = list(string) })) }
      output "tracks" { value = flatten([for a in var.albums : a.tracks]) }
    vars: {albums: [{tracks: [intro]}, {tracks: null}]}
    expect:
      outputs:
        tracks: {value: [intro, null], type: "tuple([string, list(string)])"}
      warnings: []
  - name: empty-typed-list-is-not-equal-to-brackets
    description: An empty list never equals the empty tuple literal it was created from.
    source: https://github.com/hashicorp/terraform/issues/29187
    config: |
      variable "todo" {
        type    = list(string)
        default = []
      }
      output "done" { value = [var.todo == [], var.todo == tolist([]), length(var.todo) == 0] }
    expect:
      outputs:
        done: {value: [false, false, true], type: "tuple([bool, bool, bool])"}
      warnings: []
  - name: moved-in-parent-and-child-both-add-index
    description: Adding count to a module and to a resource inside it at once was mistaken for a cycle of moves.
    source: https://github.com/hashicorp/terraform/issues/30208
    steps:
      - config: |
          module "shed" { source = "./child" }
          output "doors" { value = module.shed.doors }
        files:
          child/main.tf: |
            resource "null_resource" "door" {}
            output "doors" { value = 1 }
        expect:
          outputs:
            doors: {value: 1}
          changes: {module.shed.null_resource.door: create}
          unknown: []
          warnings: []
          resources:
            module.shed.null_resource.door: {actions: [create], unknown: [[id]]}
      - config: |
          module "shed" {
            source = "./child"
            count  = 1
          }
          moved {
            from = module.shed
            to   = module.shed[0]
          }
          output "doors" { value = module.shed[*].doors }
        files:
          child/main.tf: |
            resource "null_resource" "door" { count = 2 }
            moved {
              from = null_resource.door
              to   = null_resource.door[0]
            }
            output "doors" { value = length(null_resource.door) }
        expect:
          outputs:
            doors: {value: [2], type: "tuple([number])"}
          changes:
            module.shed[0].null_resource.door[0]: move
            module.shed[0].null_resource.door[1]: create
          unknown: []
          warnings: []
          resources:
            module.shed[0].null_resource.door[0]:
              actions: [no-op]
              moved_from: module.shed.null_resource.door
              unknown: []
            module.shed[0].null_resource.door[1]: {actions: [create], unknown: [[id]]}
  - name: count-reads-an-instance-of-its-own-resource
    description: A count that indexes into its own resource slipped past the first self-reference check and crashed.
    source: https://github.com/hashicorp/terraform/pull/35432
    config: |
      resource "null_resource" "loop" {
        count = length(null_resource.loop[0].triggers)
      }
      output "loops" { value = length(null_resource.loop) }
    expect:
      error: {summary: Self-referential block, phase: plan, at: "main.tf:2:18"}
      warnings: []
    differences:
      - targets: ["terraform < 1.8", opentofu]
        change: repetition-cannot-read-its-resource
        expect: {error: {summary: Invalid index, phase: plan, at: "main.tf:2:36"}}
      - targets: ["terraform >= 1.8, < 1.9"]
        reason: Crashes.
        expect: {crash: true}
  - name: splat-of-sensitive-optional-object
    description: Turning a sensitive, possibly null object into a list with a splat crashes while the variable is still unknown.
    source: https://github.com/hashicorp/terraform/issues/34669
    config: |
      variable "login" {
        type      = object({ user = string })
        sensitive = true
        default   = null
      }
      output "users" {
        value     = var.login[*].user
        sensitive = true
      }
    expect:
      outputs:
        users: {value: [], type: "tuple([])", sensitive: true}
      warnings: []
    differences:
      - targets: ["terraform >= 1.7, < 1.10"]
        reason: Crashes.
        expect: {crash: true}
  - name: output-precondition-message-from-input
    description: An input mentioned only in a precondition's message was once left out of the evaluation order.
    source: https://github.com/hashicorp/terraform/issues/32447
    config: |
      module "oven" {
        source  = "./child"
        degrees = 400
        warning = "That will burn."
      }
      output "heat" { value = module.oven.heat }
    files:
      child/main.tf: |
        variable "degrees" { type = number }
        variable "warning" { type = string }
        output "heat" {
          value = var.degrees
          precondition {
            condition     = var.degrees <= 250
            error_message = var.warning
          }
        }
    expect:
      error:
        summary: Module output value precondition failed
        phase: plan
        at: "child/main.tf:6:21"
        messages: [That will burn.]
      warnings: []
