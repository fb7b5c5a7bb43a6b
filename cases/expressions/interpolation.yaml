# What templates do with values.
tags: [expressions, templates]
cases:
  - expr: '"${1}"'
    expect:
      value: 1
  - expr: '"${[1]}"'
    expect:
      value: [1]
      type: tuple([number])
  - expr: '"${null}"'
    expect:
      value: null
      type: any
  - expr: '"${1}${2}"'
    expect:
      value: "12"
  - expr: '"a${true}"'
    expect:
      value: atrue
  - expr: '"a${null}"'
    expect:
      error: {summary: Invalid template interpolation value, phase: validate, at: "<expr>:1:5"}
  - expr: '"a${[1]}"'
    expect:
      error: {summary: Invalid template interpolation value, phase: validate, at: "<expr>:1:5"}
  - expr: '"a${{}}b${null}"'
    expect:
      errors:
        - {summary: Invalid template interpolation value, phase: validate, at: "<expr>:1:5"}
        - {summary: Invalid template interpolation value, phase: validate, at: "<expr>:1:11"}
  - expr: '"a${[][0]}"'
    expect:
      error: {summary: Invalid index, phase: validate, at: "<expr>:1:7"}
  - expr: '"${"e"}${"\u0301"}"'
    expect:
      value: "é"
  - expr: '"%{if true}${1}%{endif}"'
    expect:
      value: "1"
  - expr: '"%{if false}a%{endif}"'
    expect:
      value: ""
  - expr: '"%{if "x"}a%{endif}"'
    expect:
      error: {summary: Incorrect condition type, phase: validate, at: "<expr>:1:7"}
  - expr: '"%{if null}a%{endif}"'
    expect:
      error: {summary: Null condition, phase: validate, at: "<expr>:1:7"}
  - expr: '"%{if true}a%{else}${null}%{endif}"'
    expect:
      value: a
  - expr: '"%{for x in [1, 2]}${x},%{endfor}"'
    expect:
      value: "1,2,"
  - expr: '"%{for k, v in { b = 1, a = 2 }}${k}${v}%{endfor}"'
    expect:
      value: a2b1
  - expr: '"%{for x in [null]}${x}%{endfor}"'
    expect:
      error: {summary: Invalid template interpolation value, phase: validate, at: "<expr>:1:22"}
  - expr: '"%{for x in [[]]}${x}%{endfor}"'
    expect:
      error: {summary: Invalid template interpolation value, phase: validate, at: "<expr>:1:20"}
  - expr: '"%{for x in null}a%{endfor}"'
    expect:
      error: {summary: Iteration over null value, phase: validate, at: "<expr>:1:13"}
  - expr: '"%{for x in "s"}a%{endfor}"'
    expect:
      error: {summary: Iteration over non-iterable value, phase: validate, at: "<expr>:1:13"}

  # An unknown string keeps its known start, less a character that could still combine
  - expr: '"a${uuid()}" != null'
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: '"id-${uuid()}" == "other"'
    expect:
      value: false
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: '"id-${uuid()}" != ""'
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: '"a${uuid()}" != ""'
    expect:
      value: true
      unknown: [result]
  - expr: '"ab${uuid()}" != ""'
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: '"${uuid()}-a" == "x"'
    expect:
      value: false
      unknown: [result]
  - expr: startswith("id-${uuid()}", "id-")
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: startswith("id${uuid()}", "id")
    expect:
      value: true
      unknown: [result]
  - expr: startswith("id${uuid()}", "i")
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: startswith("${"id-${uuid()}"}x", "id-")
    expect:
      value: true
      unknown: [result]
  - expr: startswith("${format("%200s", "")}${uuid()}", format("%128s", ""))
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: startswith("${format("%200s", "")}${uuid()}", format("%129s", ""))
    expect:
      value: true
      unknown: [result]
  - name: an-unknown-list-is-refused-only-once-known
    expr: '"a${split("-", uuid())}"'
    expect:
      error: {summary: Invalid template interpolation value, phase: apply, at: "<expr>:1:5"}
      unknown: [result]
  - expr: '"%{for x in [substr(uuid(), 0, 0)]}a${x}%{endfor}"'
    expect:
      value: a
      unknown: [result]
  - expr: '"%{for x in split("-", uuid())}a%{endfor}"'
    expect:
      value: aaaaa
      unknown: [result]
  - expr: '"%{if uuid() != ""}a%{endif}"'
    expect:
      value: a
      unknown: [result]

  # Marks
  - expr: '"a${sensitive("b")}"'
    expect:
      value: ab
      sensitive: true
  - expr: '"%{if sensitive(false)}a%{endif}b"'
    expect:
      value: b
      sensitive: true
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: conditional-takes-all-marks
        expect: {value: b, sensitive: false}
  - expr: '"%{if false}${sensitive("a")}%{endif}b"'
    expect:
      value: b
      sensitive: true
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: conditional-takes-all-marks
        expect: {value: b, sensitive: false}
  - expr: '"%{for x in sensitive([])}a%{endfor}b"'
    expect:
      value: b
      sensitive: true
  - expr: '"%{for x in [sensitive(1)]}${x}%{endfor}"'
    expect:
      value: "1"
      sensitive: true
  - expr: '"%{for x in [sensitive(1)]}a%{endfor}"'
    expect:
      value: a
      sensitive: false

  - expr: |
      "%{for v in sensitive(split(",", uuid()))}a%{endfor}" != null
    description: "A loop over an unknown loses its mark in the plan, where the comparison is settled."
    expect:
      value: true
      sensitive: false
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {value: true, sensitive: true, unknown: [result]}

  - expr: |
      issensitive("%{for v in [sensitive("a"), uuid()]}${v}%{endfor}")
    expect:
      value: true
      sensitive: false
      unknown: [result]
    needs: [issensitive-function]
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: issensitive-waits-for-unknown
        expect: {value: false, sensitive: false, unknown: []}

  - expr: |
      issensitive("%{for v in sensitive([uuid()])}${v}%{endfor}")
    expect:
      value: true
      sensitive: false
      unknown: []
    needs: [issensitive-function]
    differences:
      - targets: ["opentofu >= 1.11"]
        change: mark-functions-wait-for-unknown
        expect: {unknown: [result]}

  - name: a-known-start-is-cut-at-a-line-break
    expr: 'length("a\n-${uuid()}") > 1'
    expect:
      value: true
      unknown: [result]

  - name: a-known-start-that-could-take-an-accent-keeps-its-line-break
    expr: 'length("a\nbc${uuid()}") > 2'
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}

  - name: a-known-start-that-ends-in-an-accent-keeps-its-line-break
    expr: 'length("a\nbé${uuid()}") > 2'
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
