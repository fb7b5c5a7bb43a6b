tags: [functions, templates]
needs: [templatestring-function]
cases:
  - expr: templatestring(local.hello, { name = "été" })
    config: &templates |
      locals {
        hello    = "Hello, $${name}!"
        lone     = "$${x}"
        loop     = "%%{ for x in xs }$${upper(x)},%%{ endfor }"
        broken   = "$${"
        nested   = "$${templatestring(t, {})}"
        included = "$${templatefile(t, {})}"
        reading  = "$${fileexists(t)}"
        secret   = sensitive("$${name}")
        later    = "$${name}${substr(uuid(), 0, 0)}"
        untyped  = jsondecode(uuid() == "" ? "0" : "\"a\"")
        several  = { a = ["$${name}"] }
        number   = 1
        nothing  = null
        no_text  = tostring(null)
      }
    expect:
      value: "Hello, été!"
      sensitive: false
      unknown: []
      warnings: []
  - expr: core::templatestring(local.hello, tomap({ name = 1 }))
    config: *templates
    expect:
      value: "Hello, 1!"
      sensitive: false
      unknown: []
      warnings: []
  - expr: templatestring(local.loop, { xs = ["a", "b"] })
    config: *templates
    expect:
      value: A,B,
      sensitive: false
      unknown: []
      warnings: []
  - expr: templatestring(local.hello, {})
    config: *templates
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:29"
        mentions: ['"vars"']
      warnings: []
  - expr: templatestring(local.hello, { name = null })
    config: *templates
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"templatestring"']
      warnings: []
  - expr: templatestring(local.hello, { name = 1, "a b" = 2 })
    config: *templates
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:29"
        mentions: ['"vars"']
      warnings: []
  - expr: templatestring(local.hello, [])
    config: *templates
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:29"
        mentions: ['"vars"']
      warnings: []
  - expr: templatestring(local.hello, null)
    config: *templates
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:29"
        mentions: ['"vars"']
      warnings: []
  - expr: templatestring(local.broken, {})
    config: *templates
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:16"
        mentions: ['"template"']
      warnings: []
    differences:
      - targets: [opentofu]
        change: templatestring-takes-any-expression
        expect:
          error:
            summary: Error in function call
            phase: validate
            at: "<expr>:1:1"
            mentions: ['"templatestring"']
  - expr: templatestring(local.lone, { x = 1 })
    config: *templates
    expect:
      value: "1"
      sensitive: false
      unknown: []
      warnings: []
    differences:
      - targets: [opentofu]
        change: templatestring-takes-any-expression
        expect: {value: 1, sensitive: false}
  - expr: templatestring(local.lone, { x = [1] })
    config: *templates
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"templatestring"']
      warnings: []
    differences:
      - targets: [opentofu]
        change: templatestring-takes-any-expression
        expect: {value: [1], type: "tuple([number])", sensitive: false}
  - expr: templatestring(local.lone, { x = null })
    config: *templates
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"templatestring"']
      warnings: []
    differences:
      - targets: ["terraform < 1.11"]
        reason: Crashes.
        expect: {crash: true}
      - targets: [opentofu]
        change: templatestring-takes-any-expression
        expect: {value: null, type: any, sensitive: false}
  - expr: templatestring(local.lone, { x = tostring(null) })
    config: *templates
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"templatestring"']
      warnings: []
    differences:
      - targets: ["terraform < 1.11"]
        reason: Crashes.
        expect: {crash: true}
      - targets: [opentofu]
        change: templatestring-takes-any-expression
        expect: {value: null, type: string, sensitive: false}
  - expr: templatestring(local.nested, { t = "a" })
    config: *templates
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"templatestring"']
      warnings: []
    differences:
      - targets: [opentofu]
        change: templates-nest
        expect: {value: a, sensitive: false}
  - expr: templatestring(local.included, { t = "main.tf" })
    config: *templates
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"templatestring"']
      warnings: []
    differences:
      - targets: [opentofu]
        change: templates-nest
        expect:
          value: |
            locals {
              hello    = "Hello, ${name}!"
              lone     = "${x}"
              loop     = "%{ for x in xs }${upper(x)},%{ endfor }"
              broken   = "${"
              nested   = "${templatestring(t, {})}"
              included = "${templatefile(t, {})}"
              reading  = "${fileexists(t)}"
              secret   = sensitive("${name}")
              later    = "${name}"
              untyped  = jsondecode(uuid() == "" ? "0" : "\"a\"")
              several  = { a = ["${name}"] }
              number   = 1
              nothing  = null
              no_text  = tostring(null)
            }
          sensitive: false
          unknown: [result]
  - expr: templatestring(local.reading, { t = "main.tf" })
    config: *templates
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"templatestring"']
      warnings: []
    differences:
      - targets: [opentofu]
        change: templatestring-takes-any-expression
        expect: {value: true, sensitive: false}
  - expr: templatestring(local.several.a[0], { name = 1 })
    config: *templates
    expect:
      value: "1"
      sensitive: false
      unknown: []
      warnings: []
    differences:
      - targets: [opentofu]
        change: templatestring-takes-any-expression
        expect: {value: 1, sensitive: false}
  - expr: templatestring(local.several[lower("A")][0], { name = 1 })
    config: *templates
    expect:
      value: "1"
      sensitive: false
      unknown: []
      warnings: []
    differences:
      - targets: [opentofu]
        change: templatestring-takes-any-expression
        expect: {value: 1, sensitive: false}
  - expr: templatestring(local.several.a[1 - 1], { name = 1 })
    config: *templates
    expect:
      value: "1"
      sensitive: false
      unknown: []
      warnings: []
    differences:
      - targets: [opentofu]
        change: templatestring-takes-any-expression
        expect: {value: 1, sensitive: false}
  - expr: templatestring((local.hello), { name = 1 })
    config: *templates
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:17"
        mentions: ['"template"']
      warnings: []
    differences:
      - targets: [opentofu]
        change: templatestring-takes-any-expression
        expect: {value: "Hello, 1!", sensitive: false}
  - expr: templatestring("${local.hello}", { name = 1 })
    config: *templates
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:16"
        mentions: ['"template"']
      warnings: []
    differences:
      - targets: [opentofu]
        change: templatestring-takes-any-expression
        expect: {value: "Hello, 1!", sensitive: false}
  - expr: templatestring("${local.hello}!", { name = 1 })
    config: *templates
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:19"
        mentions: ['"template"']
      warnings: []
    differences:
      - targets: [opentofu]
        change: templatestring-takes-any-expression
        expect: {value: "Hello, 1!!", sensitive: false}
  - expr: templatestring(trimspace(local.hello), { name = 1 })
    config: *templates
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:16"
        mentions: ['"template"']
      warnings: []
    differences:
      - targets: [opentofu]
        change: templatestring-takes-any-expression
        expect: {value: "Hello, 1!", sensitive: false}
  - expr: 'templatestring(true ? local.hello : "", { name = 1 })'
    config: *templates
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:16"
        mentions: ['"template"']
      warnings: []
    differences:
      - targets: [opentofu]
        change: templatestring-takes-any-expression
        expect: {value: "Hello, 1!", sensitive: false}
  - expr: templatestring([local.hello][0], { name = 1 })
    config: *templates
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:16"
        mentions: ['"template"']
      warnings: []
    differences:
      - targets: [opentofu]
        change: templatestring-takes-any-expression
        expect: {value: "Hello, 1!", sensitive: false}
  - expr: templatestring(local.several.a[*], {})
    config: *templates
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:31"
        mentions: ['"template"']
      warnings: []
    differences:
      - targets: [opentofu]
        change: templatestring-takes-any-expression
        expect:
          error:
            summary: Invalid function argument
            phase: validate
            at: "<expr>:1:31"
            mentions: ['"data"']
  - expr: templatestring(local.several.z, {})
    config: *templates
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:16"
        mentions: ['"template"']
      warnings: []
    differences:
      - targets: [opentofu]
        change: templatestring-takes-any-expression
        expect: {error: {summary: Unsupported attribute, phase: validate, at: "<expr>:1:29"}}
  - expr: templatestring([local.hello, { name = 1 }]...)
    config: *templates
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:16"
        mentions: ['"template"']
      warnings: []
    differences:
      - targets: [opentofu]
        change: templatestring-takes-any-expression
        expect: {value: "Hello, 1!", sensitive: false}
  - expr: templatestring(local.number, {})
    config: *templates
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:16"
        mentions: ['"template"']
      warnings: []
    differences:
      - targets: [opentofu]
        change: templatestring-takes-any-expression
        expect: {value: "1", sensitive: false}
  - expr: templatestring(local.nothing, {})
    config: *templates
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:16"
        mentions: ['"template"']
      warnings: []
    differences:
      - targets: [opentofu]
        change: templatestring-takes-any-expression
        expect:
          error:
            summary: Invalid function argument
            phase: validate
            at: "<expr>:1:16"
            mentions: ['"data"']
  - expr: templatestring(local.no_text, {})
    config: *templates
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:16"
        mentions: ['"template"']
      warnings: []
    differences:
      - targets: [opentofu]
        change: templatestring-takes-any-expression
        expect:
          error:
            summary: Invalid function argument
            phase: validate
            at: "<expr>:1:16"
            mentions: ['"data"']
  - expr: templatestring(local.secret, { name = 1 })
    config: *templates
    expect:
      value: "1"
      sensitive: true
      unknown: []
      warnings: []
    differences:
      - targets: [opentofu]
        change: templatestring-takes-any-expression
        expect: {value: 1, sensitive: true}
  - expr: templatestring(local.hello, { name = sensitive(1) })
    config: *templates
    expect:
      value: "Hello, 1!"
      sensitive: true
      unknown: []
      warnings: []
  - expr: templatestring(local.hello, { name = 1, unused = sensitive(1) })
    config: *templates
    expect:
      value: "Hello, 1!"
      sensitive: true
      unknown: []
      warnings: []
    differences:
      - targets: [opentofu]
        change: templatestring-takes-any-expression
        expect: {value: "Hello, 1!", sensitive: false}
  - expr: templatestring(local.hello, sensitive({ name = 1 }))
    config: *templates
    expect:
      value: "Hello, 1!"
      sensitive: true
      unknown: []
      warnings: []
    differences:
      - targets: [opentofu]
        change: templatestring-takes-any-expression
        expect:
          error:
            summary: Error in function call
            phase: validate
            at: "<expr>:1:1"
            mentions: ['"templatestring"']
  - expr: templatestring(local.later, { name = 1 }) != null
    config: *templates
    expect:
      value: true
      sensitive: false
      unknown: []
      warnings: []
    differences:
      - targets: [opentofu]
        change: templatestring-takes-any-expression
        expect: {unknown: [result]}
  - expr: templatestring(local.untyped, {})
    config: *templates
    expect:
      value: a
      sensitive: false
      unknown: [result]
      warnings: []
  - expr: templatestring(local.hello, { name = substr(uuid(), 0, 0) })
    config: *templates
    expect:
      value: "Hello, !"
      sensitive: false
      unknown: [result]
      warnings: []
  - expr: templatestring(local.hello, { name = substr(uuid(), 0, 0) }) == "Bye"
    config: *templates
    expect:
      value: false
      sensitive: false
      unknown: []
      warnings: []
  - expr: templatestring(local.hello, { name = 1, unused = substr(uuid(), 0, 0) })
    config: *templates
    expect:
      value: "Hello, 1!"
      sensitive: false
      unknown: []
      warnings: []
  - expr: 'templatestring(local.lone, { x = jsondecode(uuid() == "" ? "0" : "1") })'
    config: *templates
    expect:
      value: "1"
      sensitive: false
      unknown: [result]
      warnings: []
    differences:
      - targets: [opentofu]
        change: templatestring-takes-any-expression
        expect: {value: 1, sensitive: false}
  - expr: 'templatestring(local.hello, jsondecode(uuid() == "" ? "0" : "{}"))'
    config: *templates
    expect:
      error:
        summary: Invalid function argument
        phase: apply
        at: "<expr>:1:29"
        mentions: ['"vars"']
      unknown: [result]
      warnings: []
  - expr: templatestring("plain", {})
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:17"
        mentions: ['"template"']
    differences:
      - targets: [opentofu]
        change: templatestring-takes-any-expression
        expect: {value: plain}
  - expr: templatestring("$${a}", { a = 1 })
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:17"
        mentions: ['"template"']
    differences:
      - targets: [opentofu]
        change: templatestring-takes-any-expression
        expect: {value: 1}
  - expr: templatestring("", {})
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:18"
        mentions: ['"template"']
    differences:
      - targets: [opentofu]
        change: templatestring-takes-any-expression
        expect: {value: ""}
  - expr: templatestring(null, {})
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:16"
        mentions: ['"template"']
    differences:
      - targets: [opentofu]
        change: templatestring-takes-any-expression
        expect:
          error:
            summary: Invalid function argument
            phase: validate
            at: "<expr>:1:16"
            mentions: ['"data"']
  - expr: templatestring()
    expect:
      error: {summary: Not enough function arguments, phase: validate, at: "<expr>:1:16"}
  - expr: '[for t in ["$${a}", "b"] : templatestring(t, { a = 1 })]'
    expect:
      value: ["1", b]
      type: tuple([string, string])
    differences:
      - targets: [opentofu]
        change: templatestring-takes-any-expression
        expect: {value: [1, b], type: "tuple([number, string])"}
  - expr: '[for t in [{ s = "$${a}" }] : templatestring(t.s, { a = 1 })]'
    expect:
      value: ["1"]
      type: tuple([string])
    differences:
      - targets: [opentofu]
        change: templatestring-takes-any-expression
        expect: {value: [1], type: "tuple([number])"}
  - name: a-template-string-cannot-list-files
    expr: '[for t in ["$${length(core::fileset(p, p))}"] : templatestring(t, { p = "a" })]'
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:49"
        mentions: ['"templatestring"']
    differences:
      - targets: [opentofu]
        change: templatestring-takes-any-expression
        expect: {value: [0], type: "tuple([number])"}
  - name: a-template-string-cannot-hash-a-file
    expr: '[for t in ["$${filemd5(p)}"] : templatestring(t, { p = "a.txt" })]'
    files: {a.txt: a}
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:32"
        mentions: ['"templatestring"']
      warnings: []
    differences:
      - targets: [opentofu]
        change: templatestring-takes-any-expression
        expect: {value: ["0cc175b9c0f1b6a831c399e269772661"], type: "tuple([string])"}
  - name: a-template-string-can-work-on-paths
    expr: '[for t in ["$${basename(abspath(p))}$${pathexpand(p)}"] : templatestring(t, { p = "a" })]'
    expect:
      value: [aa]
      type: tuple([string])
  - name: a-broken-template-string-with-unknown-variables
    expr: '[for t in ["$${"] : templatestring(t, { for k in [uuid()] : k => 1 })]'
    expect:
      error:
        summary: Invalid function argument
        phase: apply
        at: "<expr>:1:36"
        mentions: ['"template"']
      unknown: [result]
      planned_outputs:
        result: {unknown: [[0]]}
    differences:
      - targets: [opentofu]
        change: templatestring-takes-any-expression
        expect:
          error:
            summary: Error in function call
            phase: apply
            at: "<expr>:1:21"
            mentions: ['"templatestring"']
  - name: a-broken-template-string-with-mistyped-variables
    expr: '[for t in ["$${"] : templatestring(t, [])]'
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:36"
        mentions: ['"template"']
    differences:
      - targets: [opentofu]
        change: templatestring-takes-any-expression
        expect:
          error:
            summary: Error in function call
            phase: validate
            at: "<expr>:1:21"
            mentions: ['"templatestring"']
  - name: a-variable-name-may-begin-with-a-byte-order-mark
    expr: '[for t in ["a"] : templatestring(t, { "\ufeffa" = 1 })]'
    expect:
      value: [a]
      type: tuple([string])
