tags: [functions, encodings]
cases:
  - expr: 'yamldecode("a: 1\nb:\n  - c\n  - d: e\n")'
    expect:
      value: {a: 1, b: [c, {d: e}]}
      type: object({a = number, b = tuple([string, object({d = string})])})
  - expr: 'yamldecode("{\"a\": [1, {\"b\":null}]}")'
    expect:
      value: {a: [1, {b: null}]}
      type: object({a = tuple([number, object({b = any})])})
  - expr: yamldecode("[[], {}]")
    expect:
      value: [[], {}]
      type: tuple([tuple([]), object({})])
  - expr: 'yamldecode("a: 1\r\nb: 2\r\n")'
    expect:
      value: {a: 1, b: 2}
      type: object({a = number, b = number})
  - expr: 'yamldecode("\ufeffa: 1")'
    expect:
      value: {a: 1}
      type: object({a = number})
  - expr: yamldecode("")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
  - expr: yamldecode("# only a comment\n")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
  - expr: yamldecode("---")
    expect:
      value: null
      type: any
  - expr: 'yamldecode("---\na: 1\n...\n")'
    expect:
      value: {a: 1}
      type: object({a = number})
  - expr: 'yamldecode("a: 1\n---\nb: 2")'
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
  - expr: 'yamldecode("a: 1\n---\n")'
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
  - expr: yamldecode("%YAML 1.1\n---\na")
    expect:
      value: a
  - expr: yamldecode("%YAML 1.2\n---\na")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
  - expr: 'yamldecode("a: 1\na: b")'
    expect:
      value: {a: b}
      type: object({a = string})
  - expr: 'yamldecode("1: a\n1.50: b\nyes: c")'
    expect:
      value: {"1": a, "1.5": b, "true": c}
      type: object({"1" = string, "1.5" = string, true = string})
  - expr: 'yamldecode("on: push")'
    expect:
      value: {"true": push}
      type: object({true = string})
  - expr: 'yamldecode("2001-12-14: a")'
    expect:
      value: {"2001-12-14T00:00:00Z": a}
      type: 'object({"2001-12-14T00:00:00Z" = string})'
  - expr: 'yamldecode("~: a")'
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
  - expr: 'yamldecode("[a]: b")'
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
  - expr: 'yamldecode("? a\n? b\n: c")'
    expect:
      value: {a: null, b: c}
      type: object({a = any, b = string})
  - expr: 'yamldecode("a: &x [1]\nb: *x")'
    expect:
      value: {a: [1], b: [1]}
      type: object({a = tuple([number]), b = tuple([number])})
  - expr: 'yamldecode("a: &x 1\nb: &x 2\nc: *x")'
    expect:
      value: {a: 1, b: 2, c: 2}
      type: object({a = number, b = number, c = number})
  - expr: 'yamldecode("a: &x b\n*x : c")'
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
  - expr: 'yamldecode("a: *x")'
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
  - expr: yamldecode("&x [*x]")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
  - expr: yamldecode("&x [&x 1, *x]")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
  - expr: 'yamldecode("a: &x {b: 1, c: 2}\nd:\n  <<: *x\n  c: 3")'
    expect:
      value: {a: {b: 1, c: 2}, d: {b: 1, c: 3}}
      type: object({a = object({b = number, c = number}), d = object({b = number, c = number})})
  - expr: 'yamldecode("b: 1\n<<: {b: 2}")'
    expect:
      value: {b: 2}
      type: object({b = number})
  - expr: 'yamldecode("<<: [{a: 1}, {a: 2, b: 3}]")'
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
  - expr: 'yamldecode("<<: [1]")'
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
  - expr: 'yamldecode("<<: 1")'
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
  - expr: yamldecode("<<:")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
  - expr: 'yamldecode("''<<'': {a: 1}")'
    expect:
      value: {a: 1}
      type: object({a = number})
  - expr: 'yamldecode("!!map {a: !!seq [1]}")'
    expect:
      value: {a: [1]}
      type: object({a = tuple([number])})
  - expr: yamldecode("!!set {a, b}")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
  - expr: 'yamldecode("!!omap [a: 1]")'
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
  - expr: yamldecode("!Sub [a]")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
  - expr: 'yamldecode("!!seq {a: 1}")'
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
  - expr: 'yamldecode("[a: 1, b]")'
    expect:
      value: [{a: 1}, b]
      type: tuple([object({a = number}), string])
  - expr: yamldecode("[a:1, http://example.com/?q]")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
  - expr: yamldecode("{a:1}")
    expect:
      value: {"a:1": null}
      type: 'object({"a:1" = any})'
  - expr: yamldecode("{a:}")
    expect:
      value: {"a:": null}
      type: 'object({"a:" = any})'
  - expr: 'yamldecode("a: b: c")'
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
  - expr: yamldecode("a:\n\t- b")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
  - expr: 'yamldecode("a: 1\n b: 2")'
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
  - expr: yamldecode("[a")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
  - expr: yamldecode("[a] b")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
  - expr: 'yamldecode("a: @b")'
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
  - expr: yamldecode(12)
    expect:
      value: 12
  - expr: yamldecode(null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:12"
        mentions: ['"src"']
  - expr: yamldecode(["a"])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:12"
        mentions: ['"src"']
  - expr: 'yamldecode(sensitive("a: 1"))'
    expect:
      value: {a: 1}
      type: object({a = number})
      sensitive: true
  - expr: 'yamldecode("a: 1${substr(uuid(), 0, 0)}")'
    expect:
      value: {a: 1}
      type: object({a = number})
      unknown: [result]
  - expr: yamldecode(uuid()) != null
    expect:
      value: true
      unknown: [result]
  - expr: yamldecode(yamlencode({ a = ["1", 1, "x\ny", null] }))
    expect:
      value: {a: ["1", 1, "x\ny", null]}
      type: object({a = tuple([string, number, string, any])})
  - expr: 'yamldecode("&k a: 1\nb: *k")'
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
  - expr: yamldecode("[&x [&x 1], *x]")
    expect:
      value: [[1], [1]]
      type: tuple([tuple([number]), tuple([number])])
  - expr: yamldecode("[a:, b]")
    expect:
      value: ["a:", b]
      type: tuple([string, string])
  - expr: 'yamldecode("a: 1\n\ufeffb: 2")'
    expect:
      value: {a: 1, "\ufeffb": 2}
      type: "object({a = number, \"\ufeffb\" = number})"
