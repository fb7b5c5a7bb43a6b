tags: [syntax]
cases:
  - name: an-empty-file
    files:
      main.tf.json: ""
    expect:
      errors:
        - {summary: Missing value, phase: validate, at: "main.tf.json:1:1"}
        - {summary: Root value must be object, phase: validate, at: "main.tf.json:1:1"}
      warnings: []

  - name: a-string-at-the-root
    files:
      main.tf.json: |
        "a"
    expect:
      error: {summary: Root value must be object, phase: validate, at: "main.tf.json:1:1"}
      warnings: []

  - name: a-byte-order-mark
    files:
      main.tf.json: "\ufeff{}\n"
    expect:
      errors:
        - {summary: Invalid start of value, phase: validate, at: "main.tf.json:1:1"}
        - {summary: Root value must be object, phase: validate, at: "main.tf.json:1:1"}
      warnings: []

  - name: two-values
    files:
      main.tf.json: |
        {} {}
    expect:
      error: {summary: Extraneous data after value, phase: validate, at: "main.tf.json:1:4"}
      warnings: []

  - name: a-comment
    files:
      main.tf.json: |
        {
          // a
        }
    expect:
      errors:
        - {summary: Root value must be object, phase: validate, at: "main.tf.json:1:1"}
        - {summary: Invalid object property name, phase: validate, at: "main.tf.json:2:3"}
        - {summary: Invalid start of value, phase: validate, at: "main.tf.json:2:3"}
      warnings: []

  - name: a-trailing-comma-in-an-object
    files:
      main.tf.json: |
        {"locals": {"a": 1,}}
    expect:
      errors:
        - {summary: Incorrect JSON value type, phase: validate, at: "main.tf.json:1:12"}
        - {summary: Trailing comma in object, phase: validate, at: "main.tf.json:1:19"}
      warnings: []

  - name: a-trailing-comma-in-an-array
    files:
      main.tf.json: |
        {"locals": {"a": [1,]}}
    expect:
      errors:
        - {summary: Incorrect JSON value type, phase: validate, at: "main.tf.json:1:12"}
        - {summary: Trailing comma in array, phase: validate, at: "main.tf.json:1:20"}
        - {summary: Mismatched braces, phase: validate, at: "main.tf.json:1:22"}
      warnings: []

  - name: a-missing-comma-in-an-object
    files:
      main.tf.json: |
        {"locals": {"a": 1 "b": {"c": 2}}}
    expect:
      errors:
        - {summary: Incorrect JSON value type, phase: validate, at: "main.tf.json:1:12"}
        - {summary: Missing attribute seperator comma, phase: validate, at: "main.tf.json:1:33"}
      warnings: []

  - name: a-missing-comma-in-an-array
    files:
      main.tf.json: |
        {"locals": {"a": [1 [2], 3]}}
    expect:
      errors:
        - {summary: Root value must be object, phase: validate, at: "main.tf.json:1:1"}
        - {summary: Missing attribute seperator comma, phase: validate, at: "main.tf.json:1:24"}
        - {summary: Invalid object property name, phase: validate, at: "main.tf.json:1:26"}
        - {summary: Mismatched braces, phase: validate, at: "main.tf.json:1:28"}
      warnings: []

  - name: a-colon-in-an-array
    files:
      main.tf.json: |
        {"locals": {"a": ["b": 1]}}
    expect:
      error: {summary: Invalid array value, phase: validate, at: "main.tf.json:1:26"}
      warnings: []

  - name: an-equals-sign-for-a-colon
    files:
      main.tf.json: |
        {"locals": {"a" = 1}}
    expect:
      errors:
        - {summary: Incorrect JSON value type, phase: validate, at: "main.tf.json:1:12"}
        - {summary: Missing property value colon, phase: validate, at: "main.tf.json:1:17"}
      warnings: []

  - name: a-name-with-no-value
    files:
      main.tf.json: |
        {"locals": {"a"}}
    expect:
      errors:
        - {summary: Incorrect JSON value type, phase: validate, at: "main.tf.json:1:12"}
        - {summary: Missing object value, phase: validate, at: "main.tf.json:1:16"}
      warnings: []

  - name: a-colon-with-no-value
    files:
      main.tf.json: |
        {"locals": {"a": }}
    expect:
      error: {summary: Missing JSON value, phase: validate, at: "main.tf.json:1:18"}
      warnings: []

  - name: a-bracket-for-a-value
    files:
      main.tf.json: |
        {"locals": {"a": ]}}
    expect:
      errors:
        - {summary: Incorrect JSON value type, phase: validate, at: "main.tf.json:1:12"}
        - {summary: Missing array element value, phase: validate, at: "main.tf.json:1:18"}
        - {summary: Mismatched braces, phase: validate, at: "main.tf.json:1:19"}
      warnings: []

  - name: a-bare-name
    files:
      main.tf.json: |
        {locals: {}}
    expect:
      errors:
        - {summary: Root value must be object, phase: validate, at: "main.tf.json:1:1"}
        - {summary: Invalid JSON keyword, phase: validate, at: "main.tf.json:1:2"}
        - {summary: Invalid object property name, phase: validate, at: "main.tf.json:1:2"}
      warnings: []

  - name: single-quotes
    files:
      main.tf.json: |
        {"locals": {"a": 'b'}}
    expect:
      errors:
        - {summary: Root value must be object, phase: validate, at: "main.tf.json:1:1"}
        - {summary: Unclosed object, phase: validate, at: "main.tf.json:1:1"}
        - {summary: Invalid start of value, phase: validate, at: "main.tf.json:1:18"}
        - {summary: Missing attribute seperator comma, phase: validate, at: "main.tf.json:1:19"}
      warnings: []

  - name: an-unclosed-object
    files:
      main.tf.json: |
        {"locals": {}
    expect:
      errors:
        - {summary: Root value must be object, phase: validate, at: "main.tf.json:1:1"}
        - {summary: Unclosed object, phase: validate, at: "main.tf.json:1:1"}
      warnings: []

  - name: an-unclosed-array
    files:
      main.tf.json: |
        [{}
    expect:
      errors:
        - {summary: Root value must be object, phase: validate, at: "main.tf.json:1:1"}
        - {summary: Unclosed object, phase: validate, at: "main.tf.json:1:1"}
      warnings: []

  - name: an-array-closed-by-a-brace
    files:
      main.tf.json: |
        {"locals": {"a": [1}}
    expect:
      errors:
        - {summary: Root value must be object, phase: validate, at: "main.tf.json:1:1"}
        - {summary: Unclosed object, phase: validate, at: "main.tf.json:1:1"}
        - {summary: Unclosed object, phase: validate, at: "main.tf.json:1:12"}
        - {summary: Mismatched brackets, phase: validate, at: "main.tf.json:2:1"}
      warnings: []

  - name: misspelt-keywords
    files:
      main.tf.json: |
        {"locals": {"a": [True, None, NaN, undefined]}}
    expect:
      errors:
        - {summary: Invalid JSON keyword, phase: validate, at: "main.tf.json:1:19"}
        - {summary: Invalid JSON keyword, phase: validate, at: "main.tf.json:1:25"}
        - {summary: Invalid JSON keyword, phase: validate, at: "main.tf.json:1:31"}
        - {summary: Invalid JSON keyword, phase: validate, at: "main.tf.json:1:36"}
      warnings: []

  - name: malformed-numbers
    files:
      main.tf.json: |
        {"locals": {"a": [01, +1, .5, 1., 1e, -, 1e9999999999]}}
    expect:
      errors:
        - {summary: Invalid JSON number, phase: validate, at: "main.tf.json:1:19"}
        - {summary: Invalid JSON number, phase: validate, at: "main.tf.json:1:23"}
        - {summary: Invalid JSON number, phase: validate, at: "main.tf.json:1:27"}
        - {summary: Invalid JSON number, phase: validate, at: "main.tf.json:1:31"}
        - {summary: Invalid JSON number, phase: validate, at: "main.tf.json:1:35"}
        - {summary: Invalid JSON number, phase: validate, at: "main.tf.json:1:39"}
        - {summary: Invalid JSON number, phase: validate, at: "main.tf.json:1:42"}
      warnings: []

  - name: bad-escapes
    files:
      main.tf.json: |
        {"locals": {"a": ["b\q", "é\u12g4", "\u12"]}}
    expect:
      errors:
        - {summary: Invalid JSON string, phase: validate, at: "main.tf.json:1:23"}
        - {summary: Invalid JSON string, phase: validate, at: "main.tf.json:1:34"}
        - {summary: Invalid JSON string, phase: validate, at: "main.tf.json:1:43"}
      warnings: []

  - name: a-newline-in-a-string
    files:
      main.tf.json: |
        {"locals": {"a": "b
        c"}}
    expect:
      errors:
        - {summary: Root value must be object, phase: validate, at: "main.tf.json:1:1"}
        - {summary: Unclosed object, phase: validate, at: "main.tf.json:1:1"}
        - {summary: Invalid JSON string, phase: validate, at: "main.tf.json:1:20"}
        - {summary: Missing attribute seperator comma, phase: validate, at: "main.tf.json:3:1"}
      warnings: []

  - name: blocks-around-a-bad-value-are-still-decoded
    files:
      main.tf.json: |
        {"output": {"a": {"value": nil, "b": 1}}}
    expect:
      errors:
        - {summary: Invalid JSON keyword, phase: validate, at: "main.tf.json:1:28"}
        - {summary: Extraneous JSON object property, phase: validate, at: "main.tf.json:1:33"}
      warnings: []

  - name: an-accent-after-a-quote-is-its-own-column
    files:
      main.tf.json: "{\"locals\": {\"a\": [\"\u0301\", nil]}}\n"
    expect:
      error: {summary: Invalid JSON keyword, phase: validate, at: "main.tf.json:1:24"}
      warnings: []

  - name: a-prepended-sign-hides-the-closing-quote
    files:
      main.tf.json: |
        {"locals": {"a": "\u0d4e", "b": "ൎ", "c": 1}}
    expect:
      errors:
        - {summary: Root value must be object, phase: validate, at: "main.tf.json:1:1"}
        - {summary: Unclosed object, phase: validate, at: "main.tf.json:1:1"}
        - {summary: Invalid JSON string, phase: validate, at: "main.tf.json:1:39"}
        - {summary: Missing attribute seperator comma, phase: validate, at: "main.tf.json:2:1"}
      warnings: []

  - name: a-prepended-sign-hides-a-backslash
    files:
      main.tf.json: |
        {"locals": {"a": "ൎ\"b"}}
    expect:
      errors:
        - {summary: Root value must be object, phase: validate, at: "main.tf.json:1:1"}
        - {summary: Unclosed object, phase: validate, at: "main.tf.json:1:1"}
        - {summary: Invalid JSON string, phase: validate, at: "main.tf.json:1:24"}
        - {summary: Missing attribute seperator comma, phase: validate, at: "main.tf.json:2:1"}
      warnings: []
