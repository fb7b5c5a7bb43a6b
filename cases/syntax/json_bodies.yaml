tags: [syntax]
cases:
  - name: an-array-at-the-root
    files:
      main.tf.json: |
        [{"locals": {"a": 1}}, {"output": {"a": {"value": "${local.a}"}}}]
    expect:
      outputs:
        a: {value: 1}
      warnings: []

  - name: arrays-of-labels-and-of-blocks
    files:
      main.tf.json: |
        {"output": [{"a": [{"value": 1}]}, {"b": {"value": 2}}]}
    expect:
      outputs:
        a: {value: 1}
        b: {value: 2}
      warnings: []

  - name: a-repeated-block-type
    files:
      main.tf.json: |
        {"output": {"a": {"value": 1}}, "output": {"b": {"value": 2}}}
    expect:
      outputs:
        a: {value: 1}
        b: {value: 2}
      warnings: []

  - name: comment-properties
    files:
      main.tf.json: |
        {"//": 1, "locals": {"//": 2, "a": 3}, "output": {"a": {"//": 4, "value": "${local.a}"}}}
    expect:
      outputs:
        a: {value: 3}
      warnings: []

  - name: a-comment-among-labels-is-a-label
    files:
      main.tf.json: |
        {"output": {"//": "a"}}
    expect:
      error: {summary: Incorrect JSON value type, phase: validate, at: "main.tf.json:1:19"}
      warnings: []

  - name: null-is-no-block
    files:
      main.tf.json: |
        {"locals": null, "output": {"a": null}}
    expect:
      outputs: {}
      warnings: []

  - name: null-for-labels
    files:
      main.tf.json: |
        {"output": null}
    expect:
      error: {summary: Missing block label, phase: validate, at: "main.tf.json:1:12"}
      warnings: []

  - name: no-labels
    files:
      main.tf.json: |
        {"output": {}}
    expect:
      error: {summary: Missing block label, phase: validate, at: "main.tf.json:1:12"}
      warnings: []

  - name: a-string-for-labels
    files:
      main.tf.json: |
        {"output": "a"}
    expect:
      errors:
        - {summary: Incorrect JSON value type, phase: validate, at: "main.tf.json:1:12"}
        - {summary: Missing block label, phase: validate, at: "main.tf.json:1:12"}
      warnings: []

  - name: a-number-for-a-block
    files:
      main.tf.json: |
        {"output": {"a": 1}}
    expect:
      error: {summary: Incorrect JSON value type, phase: validate, at: "main.tf.json:1:18"}
      warnings: []

  - name: a-number-among-blocks
    files:
      main.tf.json: |
        {"output": {"a": [1]}}
    expect:
      errors:
        - {summary: Incorrect JSON value type, phase: validate, at: "main.tf.json:1:19"}
        - {summary: Missing required argument, phase: validate, at: "main.tf.json:1:19"}
      warnings: []

  - name: a-number-among-locals-blocks
    files:
      main.tf.json: |
        {"locals": [1]}
    expect:
      error: {summary: Incorrect JSON value type, phase: validate, at: "main.tf.json:1:13"}
      warnings: []

  - name: a-number-in-the-root-array
    files:
      main.tf.json: |
        [1]
    expect:
      error: {summary: Incorrect JSON value type, phase: validate, at: "main.tf.json:1:2"}
      warnings: []

  - name: an-unknown-property
    files:
      main.tf.json: |
        {"outputs": {}, "output": {"a": {"value": 1, "b": 2}}}
    expect:
      errors:
        - {summary: Extraneous JSON object property, phase: validate, at: "main.tf.json:1:2"}
        - {summary: Extraneous JSON object property, phase: validate, at: "main.tf.json:1:46"}
      warnings: []

  - name: a-missing-argument
    files:
      main.tf.json: |
        {"output": {"a": {
        }}}
    expect:
      error: {summary: Missing required argument, phase: validate, at: "main.tf.json:2:1"}
      warnings: []

  - name: a-repeated-argument
    files:
      main.tf.json: |
        {"output": {"a": {"value": 1, "value": 2}}}
    expect:
      error: {summary: Duplicate argument, phase: validate, at: "main.tf.json:1:31"}
      warnings: []

  - name: a-repeated-local
    files:
      main.tf.json: |
        {"locals": {"a": 1, "a": 2}}
    expect:
      error: {summary: Duplicate attribute definition, phase: validate, at: "main.tf.json:1:21"}
      warnings: []

  - name: a-repeated-block-in-an-array
    files:
      main.tf.json: |
        {"output": {"a": [{"value": 1}, {"value": 2}]}}
    expect:
      error: {summary: Duplicate output definition, phase: validate, at: "main.tf.json:1:18"}
      warnings: []

  - name: meta-arguments-are-taken-before-a-resources-own
    files:
      main.tf.json: |
        {"resource": {"terraform_data": {"a": {"count": 2, "input": "${count.index}"}}}}
    expect:
      outputs: {}
      changes: {"terraform_data.a[0]": create, "terraform_data.a[1]": create}
      warnings: []
      resources:
        terraform_data.a[0]: {actions: [create], after: {input: 0}, unknown: [[id], [output]]}
        terraform_data.a[1]: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
      state:
        terraform_data.a[0]: {output: {value: 0, type: number}}
        terraform_data.a[1]: {output: {value: 1, type: number}}
    needs: [terraform-data]
