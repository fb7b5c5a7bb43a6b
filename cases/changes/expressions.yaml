cases:
  - name: namespaced-functions
    expr: core::upper("a")
    expect:
      value: A
    differences:
      - targets: ["terraform < 1.8"]
        change: namespaced-functions
        expect: {error: {summary: Missing newline after argument, phase: validate, at: "<expr>:1:5"}}

  - name: refined-unknowns
    expr: uuid() != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}

  - name: conditional-takes-all-marks
    config: |
      locals { password = sensitive("secret") }
      output "has_password" { value = local.password != "" ? "yes" : "no" }
    expect:
      error: {summary: Output refers to sensitive values, phase: validate, at: "main.tf:2:1"}
      warnings: []
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: conditional-takes-all-marks
        expect: {outputs: {has_password: {value: "yes", sensitive: false}}}

  - name: unknown-condition-keeps-marks
    config: |
      output "size" { value = uuid() != "" ? 1 : sensitive(2) }
    expect:
      error: {summary: Output refers to sensitive values, phase: validate, at: "main.tf:1:1"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: [conditional-takes-all-marks, unknown-condition-keeps-marks]
        expect: {outputs: {size: {value: 1, sensitive: false}}, unknown: [size]}

  - name: unknowns-keep-marks
    config: |
      output "found" { value = contains([36, length(uuid()) + sensitive(1)], 36) }
    expect:
      error: {summary: Output refers to sensitive values, phase: validate, at: "main.tf:1:1"}
      warnings: []
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: unknowns-keep-marks
        expect: {outputs: {found: {value: true, sensitive: false}}}

  - name: splat-keeps-marks
    expr: sensitive(null)[*]
    expect:
      value: []
      type: tuple([])
      sensitive: true
    differences:
      - targets: ["terraform < 1.10"]
        change: splat-keeps-marks
        expect: {value: [], type: "tuple([])", sensitive: false}

  - name: short-circuit-operators
    config: |
      locals { server = null }
      output "is_large" { value = local.server != null && local.server.size > 1 }
    expect:
      outputs:
        is_large: {value: false}
      warnings: []
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        change: short-circuit-operators
        expect:
          error: {summary: Attempt to get attribute from null value, phase: validate, at: "main.tf:2:65"}

  - name: for-checks-condition-early
    expr: '[for part in split("-", uuid()) : part if null]'
    expect:
      error: {summary: Condition is null, phase: validate, at: "<expr>:1:43"}
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: for-checks-condition-early
        expect: {error: {summary: Condition is null, phase: apply, at: "<expr>:1:43"}, unknown: [result]}

  - name: index-checks-unknown-object
    expr: '(uuid() != "" ? { a = 1 } : { a = 2 })["b"]'
    expect:
      error: {summary: Invalid index, phase: validate, at: "<expr>:1:39"}
    differences:
      - targets: ["terraform < 1.13", opentofu]
        change: index-checks-unknown-object
        expect: {error: {summary: Invalid index, phase: apply, at: "<expr>:1:39"}, unknown: [result]}

  - name: whole-numbers-compare-exactly
    expr: pow(2, 70) == 1180591620717411303424
    expect:
      value: true
    differences:
      - targets: ["terraform < 1.8"]
        change: whole-numbers-compare-exactly
        expect: {value: false}

  - name: unknown-function-namespace
    expr: other::upper("a")
    expect:
      error: {summary: Unknown provider function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: ["terraform < 1.8"]
        change: namespaced-functions
        expect: {error: {summary: Missing newline after argument, phase: validate, at: "<expr>:1:6"}}
      - targets: [opentofu]
        change: unknown-function-namespace
        expect: {error: {summary: Unknown function namespace, phase: validate, at: "<expr>:1:1"}}

  - name: unicode-15
    expr: length("a\U00011F00")
    expect:
      value: 1
    differences:
      - targets: ["terraform < 1.7"]
        change: unicode-15
        expect: {value: 2}

  - name: empty-map-drops-optional
    config: |
      variable "shelves" {
        type    = set(object({ bins = optional(map(object({ label = optional(string) })), {}) }))
        default = [{ bins = {} }, {}]
      }
    expect:
      outputs: {}
      warnings: []
    differences:
      - targets: ["terraform < 1.11", "opentofu < 1.11"]
        change: empty-map-drops-optional
        expect: {error: {summary: Invalid default value for variable, phase: validate, at: "main.tf:3:13"}}
