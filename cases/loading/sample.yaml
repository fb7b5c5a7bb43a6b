tags: [loading]
cases:
  - name: json-trailing-comma
    tags: [json-syntax]
    config: ""
    files:
      main.tf.json: |
        {
          "output": {
            "x": {"value": 1,}
          }
        }
    expect:
      errors:
        - {summary: Incorrect JSON value type, phase: validate, at: "main.tf.json:3:10"}
        - {summary: Trailing comma in object, phase: validate, at: "main.tf.json:3:21"}
      warnings: []

  - name: override-merges-lifecycle-instead-of-replacing-it
    tags: [json-syntax]
    config: |
      variable "rev" { default = 1 }
      resource "terraform_data" "x" {
        input = var.rev
        lifecycle { ignore_changes = [input] }
      }
      output "x" { value = terraform_data.x.output }
    files:
      override.tf: |
        resource "terraform_data" "x" {
          lifecycle { create_before_destroy = true }
        }
    steps:
      - expect:
          outputs:
            x: {value: 1}
          changes: {terraform_data.x: create}
          unknown: [x]
          warnings: []
          resources: {terraform_data.x: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}}
          state: {terraform_data.x: {output: {value: 1, type: number}}}
      - vars: {rev: 2}
        expect: {outputs: {x: {value: 1}}, changes: {}, unknown: [], warnings: []}
    needs: [terraform-data]

  - name: forgotten-closing-brace
    tags: [syntax-errors]
    config: |
      locals {
        tags = {
          env = "dev"
      }

      output "tags" {
        value = local.tags
      }
    expect:
      errors:
        - {summary: Unclosed configuration block, phase: validate, at: "main.tf:1:8"}
        - {summary: 'Unexpected "output" block', phase: validate, at: "main.tf:6:1"}
      warnings: []

  - name: missing-comma-in-a-multi-line-list
    tags: [syntax-errors]
    config: |
      locals {
        zones = [
          "a"
          "b"
        ]
      }
    expect:
      error: {summary: Missing item separator, phase: validate, at: "main.tf:4:5"}
      warnings: []

  - name: object-for-expression-without-a-key
    tags: [syntax-errors]
    config: |
      output "m" { value = { for z in ["a", "b"] : upper(z) } }
    expect:
      error: {summary: "Invalid 'for' expression", phase: validate, at: "main.tf:1:46"}
      warnings: []

  - name: tabs-unicode-identifiers-and-unquoted-labels-parse
    tags: [syntax-errors]
    config: "variable größe {\n\tdefault\t=\t2\n}\nlocals {\n\t名前 = \"e\u0301\"\n\t_x-y = var.größe * 2\n}\nresource terraform_data données {\n\tinput = local._x-y\n}\noutput résumé {\n\tvalue = [local.名前, length(local.名前), local.名前 == \"\u00e9\", terraform_data.données.output]\n}"
    expect:
      outputs:
        résumé: {value: ["é", 1, true, 4], type: "tuple([string, number, bool, number])"}
      changes: {terraform_data.données: create}
      unknown: [résumé]
      warnings: []
      resources:
        terraform_data.données: {actions: [create], after: {input: 4}, unknown: [[id], [output]]}
      planned_outputs:
        résumé: {unknown: [[3]]}
      state:
        terraform_data.données: {output: {value: 4, type: number}}
    needs: [terraform-data]
