tags: [blocks]
providers:
  hashicorp/demo:
    schema: ../demo.json
  hashicorp/lab:
    schema: ../lab.json
cases:
  - name: json-nests-blocks-in-arrays-and-objects
    apply: false
    files:
      main.tf.json: |
        {
          "resource": {
            "lab_plain": {
              "a": {
                "item": [{"part": {"value": 1}}, {"//": "a comment", "part": [{}, {}]}],
                "only": [{}],
                "member": []
              }
            }
          }
        }
    expect:
      outputs: {}
      changes: {lab_plain.a: create}
      warnings: []
      resources:
        lab_plain.a:
          actions: [create]
          after:
            always: {part: []}
            entry: {}
            item: [{part: [{value: "1"}]}, {part: [{}, {}]}]
            member: []
            only: {part: []}
          unknown: [[id]]

  - name: a-null-json-block-is-absent
    apply: false
    files:
      main.tf.json: |
        {"resource": {"lab_plain": {"a": {"item": null, "only": null}}}}
    expect:
      outputs: {}
      changes: {lab_plain.a: create}
      warnings: []
      resources:
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [], member: []}
          unknown: [[id]]

  - name: a-null-among-json-blocks
    apply: false
    files:
      main.tf.json: |
        {"resource": {"lab_plain": {"a": {"item": [null, {}]}}}}
    expect:
      outputs: {}
      changes: {lab_plain.a: create}
      warnings: []
      resources:
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [{part: []}, {part: []}], member: []}
          unknown: [[id]]

  - name: a-json-map-block-needs-a-label
    apply: false
    files:
      main.tf.json: |
        {"resource": {"lab_plain": {"a": {"entry": {}}, "b": {"entry": {"value": "x"}}}}}
    expect:
      errors:
        - {summary: Missing block label, phase: validate, at: "main.tf.json:1:44"}
        - {summary: Incorrect JSON value type, phase: validate, at: "main.tf.json:1:74"}
      warnings: []

  - name: json-blocks-are-held-to-their-limits
    apply: false
    files:
      main.tf.json: |
        {
          "resource": {
            "demo_cluster": {"a": {}, "b": {"network": [{"cidr": "a"}, {"cidr": "b"}]}},
            "lab_plain": {"a": {"only": [{}, {}]}}
          }
        }
    expect:
      errors:
        - {summary: Insufficient network blocks, phase: validate, at: "main.tf.json:3:28"}
        - {summary: Too many network blocks, phase: validate, at: "main.tf.json:3:76"}
        - {summary: Duplicate only block, phase: validate, at: "main.tf.json:4:33"}
      warnings: []

  - name: a-json-block-refuses-an-unknown-property-and-misses-a-required-one
    apply: false
    files:
      main.tf.json: |
        {"resource": {"demo_server": {"a": {"name": "a", "disk": {"colour": "red"}}}}}
    expect:
      errors:
        - {summary: Extraneous JSON object property, phase: validate, at: "main.tf.json:1:59"}
        - {summary: Missing required argument, phase: validate, at: "main.tf.json:1:74"}
      warnings: []

  - name: a-json-dynamic-has-an-iterator-and-labels
    files:
      main.tf.json: |
        {
          "resource": {
            "lab_plain": {
              "a": {
                "dynamic": {
                  "entry": {
                    "for_each": {"a": 1},
                    "iterator": "it",
                    "labels": ["${it.key}"],
                    "content": {"value": "${it.value}"}
                  }
                }
              }
            }
          }
        }
    expect:
      outputs: {}
      changes: {lab_plain.a: create}
      warnings: []
      resources:
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {a: {part: [], value: "1"}}, item: [], member: []}
          unknown: [[id]]
      state: {lab_plain.a: {id: lab_plain.id-6cc25108}}

  - name: json-dynamics-nest-and-repeat
    apply: false
    files:
      main.tf.json: |
        {
          "resource": {
            "lab_plain": {
              "a": {
                "dynamic": {
                  "item": [{"for_each": [["a", "b"]], "content": {"dynamic": {"part": {"for_each": "${item.value}", "content": {"value": "${part.value}"}}}}}, {"for_each": [1], "content": {}}]
                },
                "item": {"value": "last"}
              }
            }
          }
        }
    expect:
      outputs: {}
      changes: {lab_plain.a: create}
      warnings: []
      resources:
        lab_plain.a:
          actions: [create]
          after:
            always: {part: []}
            entry: {}
            item: [{part: [{value: a}, {value: b}]}, {part: []}, {part: [], value: last}]
            member: []
          unknown: [[id]]

  - name: a-json-dynamic-needs-for-each-and-content
    apply: false
    files:
      main.tf.json: |
        {
          "resource": {
            "lab_plain": {"a": {"dynamic": {"item": {"content": {}}, "member": {"for_each": []}}}}
          }
        }
    expect:
      errors:
        - {summary: Missing required argument, phase: validate, at: "main.tf.json:3:59"}
        - {summary: Missing dynamic content block, phase: validate, at: "main.tf.json:3:87"}
      warnings: []

  - name: a-json-iterator-is-not-a-template
    apply: false
    files:
      main.tf.json: |
        {
          "resource": {
            "lab_plain": {
              "a": {
                "dynamic": {"item": {"for_each": [], "iterator": "${it}", "content": {}}}
              }
            }
          }
        }
    expect:
      error: {summary: Invalid expression, phase: validate, at: "main.tf.json:5:58"}
      warnings: []

  - name: a-json-for-each-without-a-template-is-a-string
    apply: false
    files:
      main.tf.json: |
        {"resource": {"lab_plain": {"a": {"dynamic": {"item": {"for_each": "var.items", "content": {}}}}}}}
    expect:
      error: {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf.json:1:68"}
      warnings: []

  - name: a-json-attribute-that-holds-objects-is-never-blocks
    apply: false
    files:
      main.tf.json: |
        {
          "resource": {
            "demo_firewall": {"a": {"routes": [{"to": "a"}]}, "b": {"routes": {"to": "a", "via": "b"}}}
          }
        }
    expect:
      errors:
        - {summary: Incorrect attribute value type, phase: validate, at: "main.tf.json:3:39"}
        - {summary: Incorrect attribute value type, phase: validate, at: "main.tf.json:3:71"}
      warnings: []

  - name: a-json-dynamic-may-generate-an-attribute-as-blocks
    apply: false
    files:
      main.tf.json: |
        {
          "resource": {
            "demo_firewall": {
              "a": {
                "dynamic": {"routes": {"for_each": ["a"], "content": {"to": "${routes.value}"}}}
              }
            }
          }
        }
    expect:
      outputs: {}
      changes: {demo_firewall.a: create}
      warnings: []
      resources:
        demo_firewall.a: {actions: [create], after: {routes: [{to: a}], rule: []}, unknown: [[egress], [id]]}

  - name: a-json-nested-attribute-is-an-expression
    apply: false
    files:
      main.tf.json: |
        {
          "resource": {
            "lab_nested": {
              "a": {"one": "${{value = 1}}", "entries": {"${upper(\"k\")}": {}, "//": {}}}
            }
          }
        }
    expect:
      outputs: {}
      changes: {lab_nested.a: create}
      warnings: []
      resources:
        lab_nested.a:
          actions: [create]
          after: {entries: {"//": {}, K: {}}, one: {value: "1"}}
          unknown: [[entries, "//", made], [entries, K, made], [one, made]]

  - name: a-json-block-waits-for-what-it-refers-to
    config: |
      resource "demo_database" "a" {}
    files:
      more.tf.json: |
        {
          "resource": {
            "lab_plain": {
              "a": {
                "item": {"part": {"value": "${demo_database.a.id}"}},
                "dynamic": {
                  "member": {
                    "for_each": "${split(\"-\", demo_database.a.id)}",
                    "content": {"value": "${member.key}"}
                  }
                }
              }
            }
          }
        }
    expect:
      outputs: {}
      changes: {demo_database.a: create, lab_plain.a: create}
      warnings: []
      resources:
        demo_database.a: {actions: [create], unknown: [[id]]}
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [{part: [{}]}]}
          unknown: [[id], [item, 0, part, 0, value], [member]]
      state:
        demo_database.a: {id: demo_database.id-bd958918}
        lab_plain.a:
          id: lab_plain.id-e59cdfe0
          item: [{part: [{value: demo_database.id-bd958918}]}]
          member: [{part: [], value: "0"}, {part: [], value: "1"}]

  - name: a-deprecated-value-warns-inside-a-json-block
    apply: false
    config: |
      resource "lab_aging" "a" {}
    files:
      more.tf.json: |
        {
          "resource": {
            "lab_plain": {
              "a": {
                "item": [{}, {"value": "${lab_aging.a.old}"}],
                "member": {"value": "${lab_aging.a.old}"}
              }
            }
          }
        }
    expect:
      outputs: {}
      changes: {lab_aging.a: create, lab_plain.a: create}
      warnings:
        - {summary: Deprecated value used, at: "more.tf.json:5:32"}
        - {summary: Deprecated value used, at: "more.tf.json:6:19"}
      resources:
        lab_aging.a: {actions: [create], after: {former: [], item: [], member: []}, unknown: [[stale]]}
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [{part: []}, {part: []}], member: [{part: []}]}
          unknown: [[id]]
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect:
          warnings:
            - {summary: Deprecated attribute, at: "more.tf.json:5:46"}
            - {summary: Deprecated attribute, at: "more.tf.json:6:43"}

  - name: a-json-dynamic-cannot-generate-an-unknown-type
    apply: false
    files:
      main.tf.json: |
        {"resource": {"lab_plain": {"a": {"dynamic": {"missing": {"for_each": [], "content": {}}}}}}}
    expect:
      error: {summary: Unsupported block type, phase: validate, at: "main.tf.json:1:47"}
      warnings: []

  - name: a-json-dynamic-takes-its-labels-only-as-an-array
    apply: false
    files:
      main.tf.json: |
        {
          "resource": {
            "lab_plain": {
              "a": {
                "dynamic": {"entry": {"for_each": [1], "labels": "${[\"a\"]}", "content": {}}}
              }
            }
          }
        }
    expect:
      error: {summary: Invalid expression, phase: validate, at: "main.tf.json:5:58"}
      warnings: []

  - name: json-content-may-be-an-array-of-one-but-not-of-two
    apply: false
    files:
      main.tf.json: |
        {
          "resource": {
            "lab_plain": {
              "a": {
                "dynamic": {
                  "item": {"for_each": [1], "content": [{}]},
                  "member": {"for_each": [1], "content": [{}, {}]}
                }
              }
            }
          }
        }
    expect:
      error: {summary: Extraneous dynamic content block, phase: validate, at: "main.tf.json:7:50"}
      warnings: []

  - name: json-map-blocks-may-be-an-array-and-cannot-repeat-a-label
    apply: false
    files:
      main.tf.json: |
        {"resource": {"lab_plain": {"a": {"entry": [{"a": {}}, {"b": [{}, {}]}]}}}}
    expect:
      error: {summary: Duplicate entry block, phase: validate, at: "main.tf.json:1:62"}
      warnings: []

  - name: a-json-label-is-not-a-template
    apply: false
    files:
      main.tf.json: |
        {"resource": {"lab_plain": {"a": {"entry": {"${1}": {"value": "${1}"}}}}}}
    expect:
      outputs: {}
      changes: {lab_plain.a: create}
      warnings: []
      resources:
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {"${1}": {part: [], value: "1"}}, item: [], member: []}
          unknown: [[id]]

  - name: a-json-block-refuses-a-number-and-an-array-of-arrays
    apply: false
    files:
      main.tf.json: |
        {"resource": {"lab_plain": {"a": {"item": 1}, "b": {"item": [[{}]]}, "c": {"dynamic": "item"}}}}
    expect:
      errors:
        - {summary: Incorrect JSON value type, phase: validate, at: "main.tf.json:1:43"}
        - {summary: Incorrect JSON value type, phase: validate, at: "main.tf.json:1:87"}
        - {summary: Missing block label, phase: validate, at: "main.tf.json:1:87"}
      warnings: []

  - name: a-json-dynamic-refuses-an-unknown-property
    apply: false
    files:
      main.tf.json: |
        {
          "resource": {
            "lab_plain": {
              "a": {
                "dynamic": {"item": {"for_each": [1], "value": "a", "content": {"colour": "red"}}}
              }
            }
          }
        }
    expect:
      error: {summary: Extraneous JSON object property, phase: validate, at: "main.tf.json:5:47"}
      warnings: []

  - name: json-attributes-as-blocks-nest-under-a-dynamic
    apply: false
    files:
      main.tf.json: |
        {
          "resource": {
            "lab_rules": {
              "a": {
                "dynamic": {
                  "rule": {
                    "for_each": ["a"],
                    "content": {"name": "${rule.value}", "match": [{"host": "h"}]}
                  }
                }
              }
            }
          }
        }
    expect:
      outputs: {}
      changes: {lab_rules.a: create}
      warnings: []
      resources:
        lab_rules.a:
          actions: [create]
          after: {group: [], rule: [{match: [{host: h}], name: a}]}
          unknown: []

  - name: a-json-attribute-cannot-be-both-an-argument-and-a-dynamic
    apply: false
    files:
      main.tf.json: |
        {
          "resource": {
            "lab_plain": {
              "a": {"routes": [], "dynamic": {"routes": {"for_each": [1], "content": {}}}}
            }
          }
        }
    expect:
      error: {summary: Unsupported block type, phase: validate, at: "main.tf.json:4:39"}
      warnings: []

  - name: a-json-dynamic-over-an-unknown-single-block
    apply: false
    config: |
      resource "demo_database" "a" {}
    files:
      more.tf.json: |
        {
          "resource": {
            "lab_plain": {
              "a": {
                "dynamic": {
                  "only": {
                    "for_each": "${split(\"-\", demo_database.a.id)}",
                    "content": {"part": {"value": "a"}}
                  }
                }
              }
            }
          }
        }
    expect:
      outputs: {}
      changes: {demo_database.a: create, lab_plain.a: create}
      warnings: []
      resources:
        demo_database.a: {actions: [create], unknown: [[id]]}
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [], member: [], only: {}}
          unknown: [[id], [only, part]]

  - name: a-json-dynamic-attribute-keeps-the-types-of-its-text
    files:
      main.tf.json: |
        {"resource": {"demo_server": {"a": {"name": 1.5, "extra": {"a": [1, "1", null, "${true}"]}}}}}
    expect:
      outputs: {}
      changes: {demo_server.a: create}
      warnings: []
      resources:
        demo_server.a:
          actions: [create]
          after: {disk: [], extra: {a: [1, "1", null, true]}, name: "1.5"}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_server.a:
          aliases: [demo_server.aliases-9668e399]
          groups: [demo_server.groups-9668e399]
          id: demo_server.id-9668e399
          ip: demo_server.ip-9668e399
          key: demo_server.key-9668e399
          zone: demo_server.zone-9668e399

  - name: too-few-json-blocks-are-reported-at-the-closing-brace
    apply: false
    files:
      main.tf.json: |
        {"resource": {"lab_tower": {"a": {"floor": [{"door": {}}, {"room": [{}, {}, {}]}]}}}}
    expect:
      errors:
        - {summary: Insufficient room blocks, phase: validate, at: "main.tf.json:1:56"}
        - {summary: Too many room blocks, phase: validate, at: "main.tf.json:1:78"}
        - {summary: Missing door block, phase: validate, at: "main.tf.json:1:80"}
      warnings: []
