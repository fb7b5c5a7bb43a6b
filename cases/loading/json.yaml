tags: [loading, json-syntax]
cases:
  - name: every-ordinary-block-in-json
    files:
      main.tf.json: |
        {
          "//": "A comment.",
          "terraform": {"required_version": ">= 0.12", "required_providers": {"null": {"source": "hashicorp/null", "version": ">= 2.0"}}},
          "provider": {"null": [{}, {"alias": "other"}]},
          "variable": {"v": {"type": "list(object({a = optional(number, 1)}))", "default": [{}], "description": "${not.a.template}"}},
          "locals": {"//": "Another.", "l": "${var.v[0].a + 1}"},
          "resource": {
            "terraform_data": {"a": {"count": 1, "input": "${local.l}", "lifecycle": {"ignore_changes": "all"}}},
            "null_resource": {"b": {"provider": "null.other", "depends_on": ["terraform_data.a"],
              "lifecycle": {"ignore_changes": ["triggers[\"a\"]"], "replace_triggered_by": ["terraform_data.a[0].id"], "create_before_destroy": true}}}
          },
          "module": {"m": {"source": "./m", "name": "n${local.l}"}},
          "output": {"o": {"value": ["${terraform_data.a[0].output}", "${module.m.name}"]}}
        }
      m/main.tf.json: |
        {"variable": {"name": {}}, "output": {"name": {"value": "${var.name}"}}}
    expect:
      outputs:
        o: {value: [2, n2], type: "tuple([number, string])"}
      changes: {null_resource.b: create, "terraform_data.a[0]": create}
      unknown: [o]
      warnings: []
      resources:
        null_resource.b: {actions: [create], unknown: [[id]]}
        terraform_data.a[0]: {actions: [create], after: {input: 2}, unknown: [[id], [output]]}
      planned_outputs:
        o: {unknown: [[0]]}
      state:
        terraform_data.a[0]: {output: {value: 2, type: number}}
    needs: [terraform-data]

  - name: a-json-default-is-not-a-template
    files:
      main.tf.json: |
        {"variable": {"v": {"default": {"${k}": "${upper(\"a\")} $${b}"}}}, "output": {"o": {"value": "${var.v}"}}}
    expect:
      outputs:
        o: {value: {"${k}": '${upper("a")} $${b}'}, type: 'object({"${k}" = string})'}
      warnings: []

  - name: json-types-are-strings
    files:
      main.tf.json: |
        {"variable": {
          "a": {"type": "${string}"},
          "b": {"type": ["list", "string"]},
          "c": {"type": "list(strin)"},
          "d": {"type": "list(string"},
          "e": {"type": null}
        }}
    expect:
      errors:
        - {summary: Invalid type specification, phase: validate, at: "main.tf.json:2:17"}
        - {summary: Invalid type specification, phase: validate, at: "main.tf.json:3:17"}
        - {summary: Invalid type specification, phase: validate, at: "main.tf.json:4:22"}
        - {summary: Invalid type specification, phase: validate, at: "main.tf.json:5:17"}
        - {summary: Invalid type specification, phase: validate, at: "main.tf.json:6:17"}
      warnings: []

  - name: bare-list-and-map-in-json
    files:
      main.tf.json: |
        {"variable": {"a": {"type": "list", "default": [1, "x"]}, "b": {"type": "map", "default": {"k": 1}}},
         "output": {"o": {"value": ["${var.a}", "${var.b}"]}}}
    expect:
      outputs:
        o: {value: [["1", x], {k: 1}], type: "tuple([list(string), map(number)])"}
      warnings: []

  - name: json-references-take-no-interpolation
    files:
      main.tf.json: |
        {"resource": {"terraform_data": {"a": {}, "b": {
          "depends_on": ["${terraform_data.a}"],
          "provider": "${terraform}",
          "lifecycle": {"ignore_changes": ["${input}"], "prevent_destroy": "${true}"}
        }}}}
    expect:
      errors:
        - {summary: Invalid expression, phase: validate, at: "main.tf.json:2:18"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf.json:3:15"}
        - {summary: Invalid expression, phase: validate, at: "main.tf.json:4:36"}
        - {summary: Unsuitable value type, phase: validate, at: "main.tf.json:4:68"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: provider-key-expression-in-json
        expect:
          errors:
            - {summary: Invalid expression, phase: validate, at: "main.tf.json:2:18"}
            - {summary: Invalid character, phase: validate, at: "main.tf.json:3:15"}
            - {summary: Invalid expression, phase: validate, at: "main.tf.json:3:15"}
            - {summary: Invalid expression, phase: validate, at: "main.tf.json:4:36"}
            - {summary: Unsuitable value type, phase: validate, at: "main.tf.json:4:68"}

  - name: json-replace-triggered-by-is-checked
    files:
      main.tf.json: |
        {"resource": {"terraform_data": {"b": {
          "lifecycle": {"replace_triggered_by": ["var.x", "terraform_data.a[", "${terraform_data.a}"]}
        }}}}
    expect:
      errors:
        - summary: Invalid reference in replace_triggered_by expression
          phase: validate
          at: "main.tf.json:2:42"
        - {summary: Invalid replace_triggered_by expression, phase: validate, at: "main.tf.json:2:42"}
        - {summary: Missing expression, phase: validate, at: "main.tf.json:2:68"}
        - {summary: Invalid character, phase: validate, at: "main.tf.json:2:72"}
        - {summary: Invalid expression, phase: validate, at: "main.tf.json:2:72"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: json-trigger-errors-name-file
        expect:
          errors:
            - {summary: Invalid reference in replace_triggered_by expression, phase: validate}
            - {summary: Invalid replace_triggered_by expression, phase: validate}

  - name: json-replace-triggered-by-a-number
    files:
      main.tf.json: |
        {"resource": {"terraform_data": {"b": {"lifecycle": {"replace_triggered_by": [1]}}}}}
    expect:
      error: {summary: Invalid reference expression, phase: validate, at: "main.tf.json:1:79"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7", "opentofu < 1.11"]
        reason: Crashes.
        expect: {crash: true}
      - targets: ["opentofu >= 1.11"]
        change: json-reference-must-be-string
        expect: {error: {summary: Expected string expression, phase: validate, at: "main.tf.json:1:79"}}

  - name: the-old-wildcard-in-json
    files:
      main.tf.json: |
        {"resource": {"terraform_data": {"b": {"lifecycle": {"ignore_changes": ["*"]}}}}}
    expect:
      error: {summary: Invalid ignore_changes wildcard, phase: validate, at: "main.tf.json:1:72"}
      warnings: []

  - name: unknown-json-properties
    files:
      main.tf.json: |
        {"outputs": {}, "variable": {"v": {"defualt": 1}}, "output": {"o": {}}}
    expect:
      errors:
        - {summary: Extraneous JSON object property, phase: validate, at: "main.tf.json:1:2"}
        - {summary: Extraneous JSON object property, phase: validate, at: "main.tf.json:1:36"}
        - {summary: Missing required argument, phase: validate, at: "main.tf.json:1:69"}
      warnings: []

  - name: json-duplicates
    files:
      main.tf.json: |
        {"variable": {"v": {}, "v": {}}, "locals": [{"a": 1}, {"a": 2}], "output": {"o": [{"value": 1}, {"value": 2}]}}
    expect:
      errors:
        - {summary: Duplicate variable declaration, phase: validate, at: "main.tf.json:1:29"}
        - {summary: Duplicate local value definition, phase: validate, at: "main.tf.json:1:56"}
        - {summary: Duplicate output definition, phase: validate, at: "main.tf.json:1:82"}
      warnings: []

  - name: moved-removed-and-import-in-json
    files:
      main.tf.json: |
        {
          "resource": {"terraform_data": {"b": {"for_each": {"k": 1}}}},
          "moved": [{"from": "terraform_data.a", "to": "terraform_data.b[\"j\"]"}],
          "removed": {"from": "module.gone", "lifecycle": {"destroy": false}},
          "import": {"for_each": {"k": "id-k"}, "to": "terraform_data.b[each.key]", "id": "${each.value}"},
          "output": {"id": {"value": "${terraform_data.b[\"k\"].id}"}}
        }
    expect:
      outputs:
        id: {value: id-k}
      changes: {'terraform_data.b["k"]': import}
      unknown: []
      warnings: []
      resources:
        terraform_data.b["k"]: {actions: [no-op], after: {id: id-k}, unknown: []}
      plan_details:
        terraform_data.b["k"]: {importing: id-k}
    needs: [removed-lifecycle-block]

  - name: a-malformed-import-target-in-json
    files:
      main.tf.json: |
        {"import": [{"to": "terraform_data.b[", "id": "x"}, {"to": "data.a.b", "id": "x"}]}
    expect:
      errors:
        - {summary: Missing expression, phase: validate, at: "main.tf.json:1:37"}
        - {summary: Invalid import address, phase: validate, at: "main.tf.json:1:54"}
      warnings: []
    needs: [import-for-each]
    differences:
      - targets: [opentofu]
        change: import-errors-point-at-address
        expect: {error: {summary: Missing expression, phase: validate, at: "main.tf.json:1:37"}}

  - name: a-validation-in-json
    files:
      main.tf.json: |
        {"variable": {"v": {"default": 0, "validation": [{"condition": "${var.v > 0}", "error_message": "Not ${var.v}."}]}}}
    expect:
      error:
        summary: Invalid value for variable
        phase: plan
        at: "main.tf.json:1:20"
        messages: [Not 0.]
      warnings: []

  - name: a-json-condition-without-interpolation
    files:
      main.tf.json: |
        {"variable": {"v": {"default": 0, "validation": {"condition": "var.v > 0", "error_message": "x"}}}}
    expect:
      errors:
        - {summary: Invalid validation expression, phase: validate, at: "main.tf.json:1:63"}
        - {summary: Invalid variable validation condition, phase: validate, at: "main.tf.json:1:63"}
      warnings: []

  - name: a-json-source-is-a-template
    files:
      main.tf.json: |
        {"locals": {"name": "m"}, "module": {"m": {"source": "./${local.name}", "providers": {}}}}
      m/main.tf: |
        # empty
    expect:
      outputs: {}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Reports `Failed to read module directory` while validating; reports `Unreadable module directory` while validating."
        expect:
          errors:
            - {summary: Failed to read module directory, phase: validate}
            - {summary: Unreadable module directory, phase: validate}
      - targets: ["terraform >= 1.5, < 1.15"]
        change: dynamic-module-sources
        expect: {error: {summary: Unreadable module directory, phase: validate}}

  - name: json-configuration-aliases
    files:
      main.tf.json: |
        {"provider": {"null": {}}, "module": {"m": {"source": "./m", "providers": {"null.a": "null"}}}}
      m/main.tf.json: |
        {"terraform": {"required_providers": {"null": {"configuration_aliases": ["null.a"]}}}}
    expect:
      outputs: {}
      warnings:
        - {summary: Reference to undefined provider, at: "main.tf.json:1:86"}

  - name: a-broken-json-file-beside-a-native-one
    config: |
      output "o" {}
    files:
      other.tf.json: |
        {"output": {"p": {"valu": 1}, }
    expect:
      errors:
        - {summary: Missing required argument, phase: validate, at: "main.tf:1:12"}
        - {summary: Incorrect JSON value type, phase: validate, at: "other.tf.json:1:12"}
        - {summary: Missing block label, phase: validate, at: "other.tf.json:1:12"}
        - {summary: Trailing comma in object, phase: validate, at: "other.tf.json:1:29"}
      warnings: []

  - name: a-json-local-needs-a-valid-name
    files:
      main.tf.json: |
        {"locals": {"a b": 1}, "output": {"o": {"value": 1, "sensitive": "true", "type": "string"}}}
    expect:
      error: {summary: Invalid local value name, phase: validate, at: "main.tf.json:1:13"}
      warnings: []
    needs: [output-types]

  - name: a-json-import-target-is-a-string
    files:
      main.tf.json: |
        {"import": {"to": 1, "id": "x"}}
    expect:
      error: {summary: Invalid reference expression, phase: validate, at: "main.tf.json:1:19"}
      warnings: []
    needs: [import-for-each]
    differences:
      - targets: ["opentofu < 1.11"]
        reason: Crashes.
        expect: {crash: true}
      - targets: ["opentofu >= 1.11"]
        change: json-reference-must-be-string
        expect: {error: {summary: Expected string expression, phase: validate, at: "main.tf.json:1:19"}}

  - name: null-meta-arguments-of-a-json-module-call
    files:
      main.tf.json: |
        {"module": {"m": {"source": "./m", "//": "c", "x": 1, "count": "${1}", "version": null, "depends_on": null}}}
      m/main.tf: |
        # empty
    expect:
      errors:
        - {summary: Extraneous JSON object property, phase: validate, at: "main.tf.json:1:47"}
        - {summary: Invalid expression, phase: validate, at: "main.tf.json:1:103"}
      warnings: []
    needs: [dynamic-module-sources]

  - name: a-reserved-block-in-a-json-module-call
    files:
      main.tf.json: |
        {"module": {"m": {"source": "./m", "x": 1, "lifecycle": {}}}}
      m/main.tf: |
        variable "y" {}
    expect:
      errors:
        - {summary: Extraneous JSON object property, phase: validate, at: "main.tf.json:1:36"}
        - {summary: Reserved block type name in module block, phase: validate, at: "main.tf.json:1:44"}
        - {summary: Missing required argument, phase: validate, at: "main.tf.json:1:59"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15", "opentofu < 1.11"]
        change: init-checks-module-calls
        expect:
          error: {summary: Reserved block type name in module block, phase: validate, at: "main.tf.json:1:44"}
      - targets: ["opentofu >= 1.11"]
        change: enabled-argument
        expect:
          errors:
            - {summary: Extraneous JSON object property, phase: validate, at: "main.tf.json:1:36"}
            - {summary: Missing required argument, phase: validate, at: "main.tf.json:1:59"}

  - name: a-check-in-json
    files:
      main.tf.json: |
        {"check": {"c": {"data": {"null_data_source": {"a": {}}}, "assert": {"condition": "${data.null_data_source.a.has_computed_default == \"x\"}", "error_message": "x"}}}}
    expect:
      outputs: {}
      changes: {data.null_data_source.a: read}
      warnings:
        - {summary: Deprecated, at: "main.tf.json:1:54"}
        - {summary: Check block assertion failed, at: "main.tf.json:1:83", messages: [x]}
        - {summary: Deprecated value used, at: "main.tf.json:1:83"}
      resources:
        data.null_data_source.a:
          actions: [read]
          reason: read_because_check_nested
          after: {has_computed_default: default, id: static}
          unknown: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Reports `Extraneous JSON object property` while validating."
        expect: {error: {summary: Extraneous JSON object property, phase: validate, at: "main.tf.json:1:2"}}
      - targets: ["terraform >= 1.5, < 1.15", opentofu]
        change: deprecation-follows-values
        expect:
          warnings:
            - {summary: Deprecated, at: "main.tf.json:1:54"}
            - {summary: Check block assertion failed, at: "main.tf.json:1:83", messages: [x]}

  - name: a-json-override-of-a-native-resource
    config: |
      resource "terraform_data" "a" { input = 1 }
      output "o" { value = terraform_data.a.output }
    files:
      override.tf.json: |
        {"resource": {"terraform_data": {"a": {"input": "${1 + 1}", "bogus": 1}}}}
    expect:
      outputs:
        o: {value: 2}
      changes: {terraform_data.a: create}
      unknown: [o]
      warnings: []
      resources:
        terraform_data.a: {actions: [create], after: {input: 2}, unknown: [[id], [output]]}
      state:
        terraform_data.a: {output: {value: 2, type: number}}
    needs: [terraform-data]

  - name: malformed-provider-references-in-json
    files:
      main.tf.json: |
        {"resource": {"terraform_data": {"a": {"provider": "terraform.a.b"}, "b": {"provider": "Null"}, "c": {"provider": 1}, "d": {"depends_on": [1, null]}}}}
    expect:
      errors:
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf.json:1:52"}
        - {summary: Invalid provider local name, phase: validate, at: "main.tf.json:1:88"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf.json:1:115"}
        - {summary: Invalid expression, phase: validate, at: "main.tf.json:1:140"}
        - {summary: Invalid expression, phase: validate, at: "main.tf.json:1:143"}
      warnings: []
    differences:
      - targets: ["opentofu < 1.11"]
        change: provider-for-each
        expect:
          errors:
            - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf.json:1:63"}
            - {summary: Invalid provider local name, phase: validate, at: "main.tf.json:1:88"}
            - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf.json:1:115"}
            - {summary: Invalid expression, phase: validate, at: "main.tf.json:1:140"}
            - {summary: Invalid expression, phase: validate, at: "main.tf.json:1:143"}
      - targets: ["opentofu >= 1.11"]
        change: [json-reference-must-be-string, provider-for-each, provider-key-expression-in-json]
        expect:
          errors:
            - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf.json:1:63"}
            - {summary: Invalid provider local name, phase: validate, at: "main.tf.json:1:88"}
            - {summary: Expected string expression, phase: validate, at: "main.tf.json:1:115"}
            - {summary: Invalid expression, phase: validate, at: "main.tf.json:1:140"}
            - {summary: Invalid expression, phase: validate, at: "main.tf.json:1:143"}
