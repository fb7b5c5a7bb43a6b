tags: [syntax]
cases:
  - name: every-kind-of-value
    files:
      main.tf.json: |
        {"output": {"a": {"value": [1, -2.5, 1E+2, "b", true, false, null, {}, []]}}}
    expect:
      outputs:
        a:
          value: [1, -2.5, 100, b, true, false, null, {}, []]
          type: tuple([number, number, number, string, bool, bool, any, object({}), tuple([])])
      warnings: []

  - name: numbers-are-exact
    files:
      main.tf.json: |
        {"output": {"a": {"value": 123456789012345678901234567890.5}}}
    expect:
      outputs:
        a: {value: 123456789012345678901234567890.5}
      warnings: []

  - name: escapes
    files:
      main.tf.json: |
        {"output": {"a": {"value": "\"\\\/\b\f\n\r\t\u00e9\ud83d\ude00"}}}
    expect:
      outputs:
        a: {value: "\"\\/\b\f\n\r\té😀"}
      warnings: []

  - name: a-lone-surrogate-is-replaced
    files:
      main.tf.json: |
        {"output": {"a": {"value": "\ud83d!"}}}
    expect:
      outputs:
        a: {value: "�!"}
      warnings: []

  - name: strings-are-templates
    files:
      main.tf.json: |
        {"output": {"a": {"value": ["${1 + 1}", "a${1}", "$${b}", "%{ if true }c%{ endif }", "\\n", ""]}}}
    expect:
      outputs:
        a:
          value: [2, a1, "${b}", c, '\n', ""]
          type: tuple([number, string, string, string, string, string])
      warnings: []

  - name: keys-are-templates
    files:
      main.tf.json: |
        {"output": {"a": {"value": {"${upper(\"b\")}": 1}}}}
    expect:
      outputs:
        a: {value: {B: 1}, type: "object({B = number})"}
      warnings: []

  - name: a-comment-key-in-a-value-is-data
    files:
      main.tf.json: |
        {"output": {"a": {"value": {"//": 1}}}}
    expect:
      outputs:
        a: {value: {"//": 1}, type: 'object({"//" = number})'}
      warnings: []

  - name: a-repeated-key-in-a-value
    files:
      main.tf.json: |
        {"output": {"a": {"value": {"b": 1, "b": 2}}}}
    expect:
      error: {summary: Duplicate object attribute, phase: validate, at: "main.tf.json:1:37"}
      warnings: []

  - name: a-syntax-error-in-a-template
    files:
      main.tf.json: |
        {"output": {"a": {"value": "b ${1 +}"}}}
    expect:
      error: {summary: Invalid expression, phase: validate, at: "main.tf.json:1:36"}
      warnings: []

  - name: escapes-shift-positions-in-a-template
    files:
      main.tf.json: |
        {"output": {"a": {"value": "\u0062\"${1 + true}"}}}
    expect:
      error: {summary: Invalid operand, phase: validate, at: "main.tf.json:1:37"}
      warnings: []

  - name: an-escaped-newline-counts-as-a-line
    files:
      main.tf.json: |
        {"output": {"a": {"value": "b\n ${1 + true}"}}}
    expect:
      error: {summary: Invalid operand, phase: validate, at: "main.tf.json:2:8"}
      warnings: []

  - name: a-tab-is-two-columns
    files:
      main.tf.json: "{\r\n\t\"output\": {\r\"a\": {\t\"value\": \"${1 + true}\"}}\r\n}\r\n"
    expect:
      error: {summary: Invalid operand, phase: validate, at: "main.tf.json:2:38"}
      warnings: []

  - name: a-type-is-an-expression-in-a-string
    files:
      main.tf.json: |
        {"variable": {"a": {"type": "list(string)", "default": [1]}}, "output": {"a": {"value": "${var.a}"}}}
    expect:
      outputs:
        a: {value: ["1"], type: list(string)}
      warnings: []

  - name: a-type-with-trailing-text
    files:
      main.tf.json: |
        {"variable": {"a": {"type": "list(string) b"}}}
    expect:
      error: {summary: Invalid type specification, phase: validate, at: "main.tf.json:1:29"}
      warnings: []

  - name: a-default-is-no-template
    files:
      main.tf.json: |
        {"variable": {"a": {"default": "${b}"}}, "output": {"a": {"value": "${var.a}"}}}
    expect:
      outputs:
        a: {value: "${b}"}
      warnings: []

  - name: a-reference-is-a-plain-string
    files:
      main.tf.json: |
        {"locals": {"b": [1]}, "output": {"a": {"value": 1, "depends_on": ["local.b"]}}}
    expect:
      outputs:
        a: {value: 1}
      warnings: []

  - name: a-reference-cannot-be-a-template
    files:
      main.tf.json: |
        {"locals": {"b": 1}, "output": {"a": {"value": 1, "depends_on": ["${local.b}"]}}}
    expect:
      error: {summary: Invalid expression, phase: validate, at: "main.tf.json:1:66"}
      warnings: []

  - name: a-reference-cannot-have-a-legacy-index
    files:
      main.tf.json: |
        {"locals": {"b": [1]}, "output": {"a": {"value": 1, "depends_on": ["local.b.0"]}}}
    expect:
      error: {summary: Invalid expression, phase: validate, at: "main.tf.json:1:68"}
      warnings: []

  - name: a-literal-is-no-reference
    files:
      main.tf.json: |
        {"output": {"a": {"value": 1, "depends_on": [true]}}}
    expect:
      error: {summary: Invalid expression, phase: validate, at: "main.tf.json:1:46"}
      warnings: []

  - name: references-must-be-in-an-array
    files:
      main.tf.json: |
        {"locals": {"b": 1}, "output": {"a": {"value": 1, "depends_on": "local.b"}}}
    expect:
      error: {summary: Invalid expression, phase: validate, at: "main.tf.json:1:65"}
      warnings: []

  - name: a-type-that-does-not-parse
    files:
      main.tf.json: |
        {"variable": {"a": {"type": "list(string"}}}
    expect:
      error: {summary: Invalid type specification, phase: validate, at: "main.tf.json:1:29"}
      warnings: []
  - name: a-key-that-gives-null
    files:
      main.tf.json: '{"output": {"a": {"value": {"${null}": 1}}}}'
    expect:
      error: {summary: Invalid object key expression, phase: validate, at: "main.tf.json:1:29"}
      warnings: []
  - name: a-key-that-gives-a-tuple
    files:
      main.tf.json: '{"output": {"a": {"value": {"${[]}": 1}}}}'
    expect:
      error: {summary: Invalid object key expression, phase: validate, at: "main.tf.json:1:29"}
      warnings: []
  - name: a-key-that-is-unknown-until-apply
    files:
      main.tf.json: '{"output": {"a": {"value": {"k${substr(uuid(), 0, 0)}": 1}}}}'
    expect:
      outputs:
        a: {value: {k: 1}, type: "object({k = number})"}
      unknown: [a]
      warnings: []
