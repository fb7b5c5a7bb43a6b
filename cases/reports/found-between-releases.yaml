# What the fuzzer found between Terraform 1.15.5 and 1.5.7 or OpenTofu 1.11.5, and no other file shows.
tags: [fuzz]
cases:
  - expr: '[number]'
    description: A type keyword where a value is wanted.
    expect:
      error: {summary: Unknown variable, phase: validate, at: "<expr>:1:2"}
    needs: [convert-function]
  - expr: 'uuid() != "" ? object({ a = string }) : 0'
    description: A type constructor in an arm that is not known to be chosen.
    expect:
      error: {summary: Call to unknown function, phase: apply, at: "<expr>:1:16"}
      unknown: [result]
    needs: [convert-function]
  - expr: '(length(uuid()) / length(uuid())) == null'
    description: Whether arithmetic on unknown numbers is known not to be null.
    expect:
      value: false
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: '"%{ for v in toset([uuid(), "a"]) }x%{ endfor }" == null'
    description: Whether a template that loops over an unknown set is known not to be null.
    expect:
      value: false
      unknown: []
  - name: an-infinite-trigger-is-refused-by-the-plan
    config: |
      resource "terraform_data" "a" { triggers_replace = 1 / 0 }
    expect:
      error:
        summary: "failed to encode terraform_data.a in state: failed to serialize value: cannot serialize infinity as JSON"
        phase: plan
      warnings: []
    needs: [terraform-data]
    differences:
      - targets: ["terraform < 1.9"]
        change: infinity-refused-in-dynamic-attribute
        expect:
          errors:
            - {summary: Failed to create local state file, phase: apply}
            - {summary: Failed to persist state to backend, phase: apply}
            - {summary: Failed to save state, phase: apply}
            - {summary: Failed to serialize state, phase: apply}
          changes: {terraform_data.a: create}
  - name: a-for-each-that-fails-on-a-key-beside-a-sensitive-one
    config: |
      module "child" {
        source   = "./child"
        for_each = { for key in [[], sensitive(0)] : key => 0... }
      }
    files:
      child/main.tf: ""
    expect:
      error: {summary: Invalid object key, phase: validate, at: "main.tf:3:48"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: for-each-judged-despite-errors
        expect:
          errors:
            - {summary: Invalid for_each argument, phase: validate, at: "main.tf:3:14"}
            - {summary: Invalid object key, phase: validate, at: "main.tf:3:48"}
  - expr: '"a${[]}" % sum(0)'
    description: Whether a template that has failed is still refused as an operand.
    expect:
      errors:
        - {summary: Invalid operand, phase: validate, at: "<expr>:1:1"}
        - {summary: Invalid template interpolation value, phase: validate, at: "<expr>:1:5"}
        - {summary: Invalid function argument, phase: validate, at: "<expr>:1:16", mentions: ['"list"']}
  - expr: '"${0}${[]}id-" % sum(0)'
    description: The same, where the text before the failure could be a number.
    expect:
      errors:
        - {summary: Invalid template interpolation value, phase: validate, at: "<expr>:1:8"}
        - {summary: Invalid function argument, phase: validate, at: "<expr>:1:22", mentions: ['"list"']}
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect:
          errors:
            - {summary: Invalid operand, phase: validate, at: "<expr>:1:1"}
            - {summary: Invalid template interpolation value, phase: validate, at: "<expr>:1:8"}
            - {summary: Invalid function argument, phase: validate, at: "<expr>:1:22", mentions: ['"list"']}
  - expr: 'null || true ? (0 ? 0 : []) : 0'
    description: Whether a null operand of `||` hides an error in an arm.
    expect:
      error: {summary: Inconsistent conditional result types, phase: validate, at: "<expr>:1:21"}
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        change: short-circuit-operators
        expect: {error: {summary: Operation failed, phase: validate, at: "<expr>:1:1"}}
  - expr: '[core::abs(0)]'
    description: A release that has no namespaces reports whatever the syntax around the call lacks.
    expect:
      value: [0]
      type: tuple([number])
    needs: [namespaced-functions]
