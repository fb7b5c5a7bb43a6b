# What the fuzzer found between Terraform 1.15.5 and 1.5.7 or OpenTofu 1.11.5, and no other file shows.
tags: [fuzz]
cases:
  - expr: '[number]'
    description: A type keyword where a value is wanted.
    expect:
      error: {summary: Unknown variable, phase: validate, at: "<expr>:1:2"}
  - expr: 'uuid() != "" ? object({ a = string }) : 0'
    description: A type constructor in an arm that is not known to be chosen.
    expect:
      error: {summary: Call to unknown function, phase: apply, at: "<expr>:1:16"}
      unknown: [result]
  - expr: '(length(uuid()) / length(uuid())) == null'
    description: Whether arithmetic on unknown numbers is known not to be null.
    expect:
      value: false
      unknown: []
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
