tags: [functions, templates]
cases:
  - expr: templatefile("t.tftpl", { name = "été" })
    files: &greeting
      t.tftpl: "Hello, ${name}!\n"
    expect:
      value: "Hello, été!\n"
      warnings: []
  - expr: templatefile("t.tftpl", tomap({ name = 1.50, unused = 2 }))
    files: *greeting
    expect:
      value: "Hello, 1.5!\n"
      warnings: []
  - expr: templatefile("t.tftpl", {})
    files: *greeting
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:25"
        mentions: ['"vars"']
      warnings: []
  - expr: templatefile("t.tftpl", { name = null })
    files: *greeting
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"templatefile"']
      warnings: []
  - expr: templatefile("t.tftpl", { name = ["a"] })
    files: *greeting
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"templatefile"']
      warnings: []
  - expr: templatefile("t.tftpl", { name = 1, "not valid" = 2 })
    files: *greeting
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:25"
        mentions: ['"vars"']
      warnings: []
  - expr: templatefile("t.tftpl", { name = 1, "1st" = 2 })
    files: *greeting
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:25"
        mentions: ['"vars"']
      warnings: []
  - expr: templatefile("t.tftpl", { name = 1, "" = 2 })
    files: *greeting
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:25"
        mentions: ['"vars"']
      warnings: []
  - expr: templatefile("t.tftpl", { name = 1, with-dash = 2, é = 3 })
    files: *greeting
    expect:
      value: "Hello, 1!\n"
      warnings: []
  - expr: templatefile("t.tftpl", ["a"])
    files: *greeting
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:25"
        mentions: ['"vars"']
      warnings: []
  - expr: templatefile("t.tftpl", null)
    files: *greeting
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:25"
        mentions: ['"vars"']
      warnings: []
  - expr: 'templatefile("t.tftpl", true ? null : { a = 1 })'
    files: *greeting
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:25"
        mentions: ['"vars"']
      warnings: []
  - expr: templatefile(sensitive("t.tftpl"), { name = 1 })
    files: *greeting
    expect:
      value: "Hello, 1!\n"
      sensitive: true
      warnings: []
    differences:
      - targets: ["terraform < 1.9"]
        change: templatefile-sensitive-path
        expect:
          error:
            summary: Error in function call
            phase: validate
            at: "<expr>:1:1"
            mentions: ['"templatefile"']
  - expr: templatefile("t.tftpl", { name = sensitive(1) })
    files: *greeting
    expect:
      value: "Hello, 1!\n"
      sensitive: true
      warnings: []
  - expr: templatefile("t.tftpl", { name = 1, unused = sensitive(1) })
    files: *greeting
    expect:
      value: "Hello, 1!\n"
      sensitive: true
      warnings: []
  - expr: templatefile("t.tftpl", sensitive({ name = 1 }))
    files: *greeting
    expect:
      value: "Hello, 1!\n"
      sensitive: true
      warnings: []
  - expr: templatefile("t.tftpl", { name = substr(uuid(), 0, 0) })
    files: *greeting
    expect:
      value: "Hello, !\n"
      unknown: [result]
      warnings: []
  - expr: templatefile("t.tftpl", { name = substr(uuid(), 0, 0) }) != null
    files: *greeting
    expect:
      value: true
      unknown: []
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: templatefile("t.tftpl", { name = 1, unused = substr(uuid(), 0, 0) })
    files: *greeting
    expect:
      value: "Hello, 1!\n"
      unknown: []
      warnings: []
  - expr: 'templatefile("t.tftpl", uuid() == "" ? { a = 0 } : { a = 1 })'
    files: *greeting
    expect:
      error:
        summary: Invalid function argument
        phase: apply
        at: "<expr>:1:25"
        mentions: ['"vars"']
      unknown: [result]
      warnings: []
  - expr: templatefile("t.tftpl${substr(uuid(), 0, 0)}", { name = 1 })
    files: *greeting
    expect:
      value: "Hello, 1!\n"
      unknown: [result]
      warnings: []
  - expr: templatefile("t.tftpl${substr(uuid(), 0, 0)}", "a")
    files: *greeting
    expect:
      error:
        summary: Invalid function argument
        phase: apply
        at: "<expr>:1:49"
        mentions: ['"vars"']
      unknown: [result]
      warnings: []
  - expr: issensitive(templatefile(sensitive("t.tftpl${substr(uuid(), 0, 0)}"), { name = 1 }))
    files: *greeting
    expect:
      value: true
      sensitive: false
      unknown: []
      warnings: []
    needs: [issensitive-function]
    differences:
      - targets: ["terraform < 1.9"]
        change: [issensitive-waits-for-unknown, more-functions-mark-unknowns, templatefile-sensitive-path]
        expect:
          error:
            summary: Error in function call
            phase: apply
            at: "<expr>:1:13"
            mentions: ['"templatefile"']
      - targets: ["terraform >= 1.9, < 1.10", "opentofu < 1.11"]
        change: [issensitive-waits-for-unknown, unknowns-keep-marks]
        expect: {value: false, sensitive: false}
      - targets: ["opentofu >= 1.11"]
        change: more-functions-mark-unknowns
        expect: {unknown: [result]}
  - expr: templatefile("t.tftpl", { x = [1, "a"] })
    files: &lone
      t.tftpl: "${x}"
    expect:
      value: [1, a]
      type: tuple([number, string])
      warnings: []
  - expr: templatefile("t.tftpl", { x = null })
    files: *lone
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"templatefile"']
      warnings: []
    differences:
      - targets: ["terraform < 1.11", opentofu]
        change: template-refuses-null-result
        expect: {value: null, type: any}
  - expr: templatefile("t.tftpl", { x = tostring(null) })
    files: *lone
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"templatefile"']
      warnings: []
    differences:
      - targets: ["terraform < 1.11", opentofu]
        change: template-refuses-null-result
        expect: {value: null, type: string}
  - expr: templatefile("t.tftpl", { x = [1, sensitive(2)] })[0]
    files: *lone
    expect:
      value: 1
      sensitive: true
      warnings: []
  - expr: templatefile("t.tftpl", {}) == ""
    files:
      t.tftpl: ""
    expect:
      value: true
      warnings: []
  - expr: templatefile("t.tftpl", { ports = [80, 443] })
    files:
      t.tftpl: "%{ for p in ports ~}\r\nport ${p}\r\n%{ endfor ~}\r\n"
    expect:
      value: "port 80\r\nport 443\r\n"
      warnings: []
  - expr: templatefile("t.tftpl", { bom = 1 })
    files:
      t.tftpl: "\uFEFFa ${bom}"
    expect:
      value: a 1
      warnings: []
  - expr: templatefile("t.tftpl", { escapes = "c" })
    files:
      t.tftpl: '$${a} %%{b} \n "${upper(escapes)}"'
    expect:
      value: '${a} %{b} \n "C"'
      warnings: []
  - expr: templatefile("t.tftpl", { unclosed = 1 })
    files:
      t.tftpl: "${unclosed"
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"templatefile"']
      warnings: []
  - expr: templatefile("t.tftpl", { unused = false })
    files:
      t.tftpl: "%{ if unused }${missing}%{ endif }"
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:25"
        mentions: ['"vars"']
      warnings: []
  - expr: templatefile("t.tftpl", { fallback = 1 })
    files:
      t.tftpl: "${try(missing, fallback)}"
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:25"
        mentions: ['"vars"']
      warnings: []
  - expr: templatefile("t.tftpl", { scope = "has no path" })
    files:
      t.tftpl: "${path.module}"
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:25"
        mentions: ['"vars"']
      warnings: []
  - expr: templatefile("t.tftpl", { argument = 1 })
    files:
      t.tftpl: "${no_such_function(argument)}"
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"templatefile"']
      warnings: []
  - expr: templatefile("t.tftpl", { namespaced = "a" })
    files:
      t.tftpl: "${core::upper(namespaced)}"
    expect:
      value: A
      warnings: []
    needs: [namespaced-functions]
  - expr: templatefile("t.tftpl", { inside = "a" })
    files:
      t.tftpl: "${sensitive(inside)}"
    expect:
      value: a
      sensitive: true
      warnings: []
  - expr: templatefile("t.tftpl", { impure = "a" })
    files:
      t.tftpl: "${substr(uuid(), 0, 0)}${impure}"
    expect:
      value: a
      unknown: [result]
      warnings: []
  - expr: templatefile("t.tftpl", { own = "t.tftpl" })
    files:
      t.tftpl: "${file(own)}"
    expect:
      value: "${file(own)}"
      warnings: []
  - expr: templatefile("t.tftpl", { again = "t.tftpl" })
    files:
      t.tftpl: "${templatefile(again, { again = again })}"
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"templatefile"']
      warnings: []
  - expr: templatefile("t.tftpl", { other = "expr.tf" })
    files:
      t.tftpl: "${core::templatefile(other, {})}"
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
        expect: {value: "locals {\n  result__ = templatefile(\"t.tftpl\", { other = \"expr.tf\" })\n}\n"}
  - expr: templatefile("t.tftpl", { source = "a" })
    files:
      t.tftpl: "${templatestring(source, {})}"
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
        expect: {value: a}
  - expr: templatefile("absent.tftpl", {})
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:15"
        mentions: ['"path"']
  - expr: 'templatefile("absent.tftpl", uuid() == "" ? { a = 0 } : { a = 1 })'
    expect:
      error:
        summary: Invalid function argument
        phase: apply
        at: "<expr>:1:15"
        mentions: ['"path"']
      unknown: [result]
  - expr: templatefile("absent.tftpl", { a = substr(uuid(), 0, 0) })
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:15"
        mentions: ['"path"']
  - expr: templatefile(".", {})
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:15"
        mentions: ['"path"']
  - expr: templatefile(null, {})
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:14"
        mentions: ['"path"']
  - expr: templatefile("absent.tftpl")
    expect:
      error: {summary: Not enough function arguments, phase: validate, at: "<expr>:1:28"}
  - name: an-unknown-number-that-is-not-used
    expr: 'templatefile("t.tftpl", { name = 1, unused = length(uuid()) })'
    files: *greeting
    expect:
      value: "Hello, 1!\n"
      unknown: []
      warnings: []
  - name: a-template-that-renders-itself-until-a-count-runs-out
    expr: templatefile("t.tftpl", { n = 3 })
    files:
      t.tftpl: '%{for _ in range(min(n, 1))}${n}${templatefile("t.tftpl", { n = n - 1 })}%{endfor}'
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
        expect: {value: "321"}
