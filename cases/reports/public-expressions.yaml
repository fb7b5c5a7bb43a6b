# Public bug reports about single expressions, restated (model-written).
tags: [reports]
cases:
  - name: element-negative-index-on-tuple
    description: Counting from the end of a tuple went from an error to an internal panic to working.
    source: https://github.com/hashicorp/terraform/issues/36369
    expr: element(["red", "amber", "green"], -1)
    expect:
      value: green
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        change: [element-negative-index, element-negative-tuple-index]
        expect:
          error: {summary: Error in function call, phase: validate, at: "<expr>:1:1", mentions: ['"element"']}
  - name: nonsensitive-of-plain-value
    description: Unmarking a value that was never marked was an error before it became a no-op.
    source: https://github.com/hashicorp/terraform/issues/31693
    expr: '[for word in [sensitive("north"), "south"] : nonsensitive(word)]'
    expect:
      value: [north, south]
      type: tuple([string, string])
      sensitive: false
    differences:
      - targets: ["terraform < 1.7"]
        change: nonsensitive-takes-any-value
        expect:
          error:
            summary: Invalid function argument
            phase: validate
            at: "<expr>:1:59"
            mentions: ['"value"']
  - name: templatestring-with-wholly-sensitive-vars
    description: Marking the whole variables object as sensitive makes templatestring panic in OpenTofu.
    source: https://github.com/opentofu/opentofu/pull/4438
    config: |
      locals {
        layout = "pin is $${pin}"
      }
    expr: templatestring(local.layout, sensitive({ pin = 4711 }))
    expect:
      value: pin is 4711
      sensitive: true
      warnings: []
    needs: [templatestring-function]
    differences:
      - targets: [opentofu]
        change: templatestring-takes-any-expression
        expect:
          error:
            summary: Error in function call
            phase: validate
            at: "<expr>:1:1"
            mentions: ['"templatestring"']
  - name: template-for-over-sensitive-collection
    description: Looping over decoded sensitive data in a template used to panic and now marks the rendered text.
    source: https://github.com/hashicorp/terraform/issues/27336
    expr: '"%{ for row in jsondecode(jsonencode([{ code = "a1" }, { code = sensitive("b2") }])) }<${row.code}>%{ endfor }"'
    expect:
      value: "<a1><b2>"
      sensitive: true
  - name: merge-of-single-typed-null-object
    description: A lone null that carries an object type makes merge panic although an untyped null is fine.
    source: https://github.com/hashicorp/terraform/issues/33310
    config: |
      variable "overrides" {
        type    = object({ colour = string })
        default = null
      }
    expr: merge(var.overrides)
    expect:
      error:
        summary: Error in function call
        phase: plan
        at: "<expr>:1:1"
        mentions: ['"merge"']
      warnings: []
  - name: yamldecode-leading-zero-is-decimal
    description: A file mode written with a leading zero is read as a decimal number.
    source: https://github.com/hashicorp/terraform/issues/29012
    expr: 'yamldecode("old: 0755\nnew: 0o755\nhex: 0x1F")'
    expect:
      value: {hex: 31, new: 493, old: 755}
      type: object({hex = number, new = number, old = number})
  - name: yamldecode-turns-keys-into-booleans
    description: Mapping keys such as on or n come back named true and false.
    source: https://github.com/hashicorp/terraform/issues/34611
    expr: 'yamldecode("on: push\nn: 4\nm: 5")'
    expect:
      value: {"false": 4, m: 5, "true": push}
      type: object({false = number, m = number, true = string})
  - name: cidrsubnet-negative-newbits
    description: Negative extra bits widen the prefix but leave the host bits in place.
    source: https://github.com/hashicorp/terraform/issues/30654
    expr: cidrsubnet("198.51.100.77/32", -16, 0)
    expect:
      value: "198.51.100.77/16"
  - name: conditional-objects-with-no-common-map-type
    description: Objects with different attributes are refused as branches once one attribute is not a primitive.
    source: https://github.com/hashicorp/terraform/issues/26096
    expr: 'true ? { owner = "ops", ports = [22] } : { team = "dev" }'
    expect:
      error: {summary: Inconsistent conditional result types, phase: validate, at: "<expr>:1:8"}
  - name: contains-cannot-search-for-null
    description: Searching a sequence for null is an error even when the sequence holds one.
    source: https://github.com/zclconf/go-cty/issues/221
    expr: contains(["x", null], null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:23"
        mentions: ['"value"']
  - name: templatefile-inside-templatefile
    description: One template file including another is refused by Terraform and rendered by OpenTofu.
    source: https://github.com/hashicorp/terraform/issues/33272
    files:
      page.tftpl: '${templatefile("title.tftpl", { text = name })} body'
      title.tftpl: '# ${text}'
    expr: templatefile("page.tftpl", { name = "Notes" })
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"templatefile"']
      warnings: []
    differences:
      - targets: [opentofu]
        change: templates-nest
        expect: {value: "# Notes body"}
  - name: yamldecode-explicit-merge-tag
    description: Spelling out the merge tag on a merge key is rejected although the bare key works.
    source: https://github.com/hashicorp/terraform/issues/34824
    expr: 'yamldecode("base: &b {legs: 4}\nstool:\n  !!merge <<: *b\n").stool'
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
  - name: null-comparison-inherits-nested-mark
    description: Asking whether an object is null gives a sensitive answer when only one attribute inside it is sensitive.
    source: https://github.com/hashicorp/terraform/issues/38180
    expr: '{ user = "svc", token = sensitive("t0") } != null'
    expect:
      value: true
      sensitive: true
  - name: setproduct-with-empty-operand
    description: An empty operand once made setproduct panic and now gives an empty list with a partly undecided type.
    source: https://github.com/hashicorp/terraform/issues/28524
    expr: setproduct([1, 2], [])
    expect:
      value: []
      type: list(tuple([number, any]))
  - name: floor-and-ceil-beyond-64-bits
    description: Rounding a very large number once wrapped round to a negative one.
    source: https://github.com/hashicorp/terraform/issues/29100
    expr: '[floor(pow(2, 90) / 3), ceil(pow(10, 25))]'
    expect:
      value: [412646679761793424966374741, 10000000000000000000000000]
      type: tuple([number, number])
  - name: replace-double-slash-is-empty-regex
    description: Two slashes count as an empty regular expression and so match between all characters.
    source: https://github.com/hashicorp/terraform/issues/35894
    expr: replace("a//b", "//", "_")
    expect:
      value: _a_/_/_b_
  - name: string-as-condition
    description: A quoted true is a valid condition, which a third-party parser mangled.
    source: https://github.com/bridgecrewio/checkov/issues/863
    expr: '["true" ? "go" : "stop", "false" ? "go" : "stop"]'
    expect:
      value: [go, stop]
      type: tuple([string, string])
  - name: csvdecode-splits-only-on-commas
    description: Semicolon-separated text decodes without complaint as a single column.
    source: https://github.com/hashicorp/terraform/issues/28173
    expr: '[csvdecode("item;qty\nnut;5\n"), csvdecode("item,sizes\nnut,\"4,6\"\n")]'
    expect:
      value: [[{"item;qty": "nut;5"}], [{item: nut, sizes: "4,6"}]]
      type: 'tuple([list(object({"item;qty" = string})), list(object({item = string, sizes = string}))])'
