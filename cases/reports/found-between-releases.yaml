# What the fuzzer found between Terraform 1.15.5 and 1.5.7 or OpenTofu 1.11.5, and no other file shows.
tags: [fuzz]
cases:
  - expr: '[number]'
    description: A type keyword where a value is wanted.
    expect:
      error: {summary: Unknown variable, phase: validate, at: "<expr>:1:2"}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Reports `Invalid reference` while validating, in place of `Unknown variable`."
        expect: {error: {summary: Invalid reference, phase: validate, at: "<expr>:1:2"}}
  - expr: 'uuid() != "" ? object({ a = string }) : 0'
    description: A type constructor in an arm that is not known to be chosen.
    expect:
      error: {summary: Call to unknown function, phase: apply, at: "<expr>:1:16"}
      unknown: [result]
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Reports `Invalid reference` while validating, in place of `Call to unknown function`."
        expect: {error: {summary: Invalid reference, phase: validate, at: "<expr>:1:29"}, unknown: []}
  - expr: '(length(uuid()) / length(uuid())) == null'
    description: Whether arithmetic on unknown numbers is known not to be null.
    expect:
      value: false
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        reason: "Keeps nothing but the type of an unknown value, such as that it is not null, so the result is unknown in the plan."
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
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
      - targets: ["terraform >= 1.5, < 1.9"]
        reason: "Reports `Failed to create local state file` while applying; reports `Failed to persist state to backend` while applying; reports `Failed to save state` while applying; differs in 1 more way."
        expect:
          errors:
            - {summary: Failed to create local state file, phase: apply}
            - {summary: Failed to persist state to backend, phase: apply}
            - {summary: Failed to save state, phase: apply}
            - {summary: Failed to serialize state, phase: apply}
          changes: {terraform_data.a: create}
