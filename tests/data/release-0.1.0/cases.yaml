tags: [mine]
cases:
  - expr: 1 + 1
    expect:
      value: 2
  - expr: toset(["b", "a"])
    expect:
      value: [a, b]
      type: set(string)
  - expr: upper([])
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:7"}
  - expr: strcontains("ab", "a")
    expect:
      value: true
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no function `strcontains`."
        expect: {error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}}
  - name: two-applies
    description: A resource is made, and then replaced.
    steps:
      - config: |
          variable "n" { default = 1 }
          resource "terraform_data" "a" { triggers_replace = var.n }
          output "n" { value = var.n }
        expect:
          outputs:
            "n": {value: 1}
          changes: {terraform_data.a: create}
          unknown: []
          warnings: []
      - vars: {n: 2}
        expect:
          outputs:
            "n": {value: 2}
          changes: {terraform_data.a: replace}
          unknown: []
          warnings: []
  - name: a-failed-check
    config: |
      locals { n = 1 }
      check "small" {
        assert {
          condition     = local.n > 1
          error_message = "Too small."
        }
      }
    expect:
      outputs: {}
      warnings: [Check block assertion failed]
