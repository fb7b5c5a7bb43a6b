tags: [functions, encodings]
cases:
  - expr: csvdecode("a,b,c\n1,2,3\n4,5,6")
    expect:
      value: [{a: "1", b: "2", c: "3"}, {a: "4", b: "5", c: "6"}]
      type: list(object({a = string, b = string, c = string}))
  - expr: csvdecode("a,b\r\n1,2\r\n")
    expect:
      value: [{a: "1", b: "2"}]
      type: list(object({a = string, b = string}))
  - expr: csvdecode("a,b")
    expect:
      value: []
      type: list(object({a = string, b = string}))
  - expr: csvdecode("")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"csvdecode"']
  - expr: csvdecode("\n\r\n")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"csvdecode"']
  - expr: csvdecode("\na\n\n1\n\n\n2\n")
    expect:
      value: [{a: "1"}, {a: "2"}]
      type: list(object({a = string}))
  - expr: csvdecode("a\n \n")
    expect:
      value: [{a: " "}]
      type: list(object({a = string}))
  - expr: csvdecode("a, b\n1 , 2")
    expect:
      value: [{" b": " 2", a: "1 "}]
      type: list(object({" b" = string, a = string}))
  - expr: csvdecode("a,\n,")
    expect:
      value: [{"": "", a: ""}]
      type: list(object({"" = string, a = string}))
  - expr: csvdecode("a,a\n1,2")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"csvdecode"']
  - expr: csvdecode(",\n1,2")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"csvdecode"']
  - expr: csvdecode("a,b\n1")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"csvdecode"']
  - expr: csvdecode("a,b\n1,2,3")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"csvdecode"']
  - expr: csvdecode("a;b\n1;2")
    expect:
      value: [{"a;b": "1;2"}]
      type: 'list(object({"a;b" = string}))'
  - expr: csvdecode("#a\n#1")
    expect:
      value: [{"#a": "#1"}]
      type: 'list(object({"#a" = string}))'
  - expr: csvdecode("\ufeffa\n1")
    expect:
      value: [{"\ufeffa": "1"}]
      type: "list(object({\"\ufeffa\" = string}))"
  - expr: csvdecode("\ufeff\"a\"\n1")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"csvdecode"']
  - expr: csvdecode("\"a,b\",c\n\"1\"\"2\",\"\"")
    expect:
      value: [{"a,b": '1"2', c: ""}]
      type: list(object({"a,b" = string, c = string}))
  - expr: csvdecode("a\n\"1\r\n\n2\"")
    expect:
      value: [{a: "1\n\n2"}]
      type: list(object({a = string}))
  - expr: csvdecode("a\n\"\"\n")
    expect:
      value: [{a: ""}]
      type: list(object({a = string}))
  - expr: csvdecode("a\n1\"2")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"csvdecode"']
  - expr: csvdecode("a\n\"1\"2")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"csvdecode"']
  - expr: csvdecode("a\n \"1\"")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"csvdecode"']
  - expr: csvdecode("a\n\"1")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"csvdecode"']
  - expr: csvdecode("a\r1\r")
    expect:
      value: []
      type: 'list(object({"a\r1" = string}))'
  - expr: csvdecode("a\n1\r\r\n\"2\"\r")
    expect:
      value: [{a: "1\r"}, {a: "2"}]
      type: list(object({a = string}))
  - expr: csvdecode("名前\n値")
    expect:
      value: [{"名前": "値"}]
      type: list(object({名前 = string}))
  - expr: csvdecode(1)
    expect:
      value: []
      type: list(object({"1" = string}))
  - expr: csvdecode(null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:11"
        mentions: ['"str"']
  - expr: csvdecode(["a"])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:11"
        mentions: ['"str"']
  - expr: csvdecode(sensitive("a\n1"))
    expect:
      value: [{a: "1"}]
      type: list(object({a = string}))
      sensitive: true
  - expr: csvdecode("a\n1${substr(uuid(), 0, 0)}")
    expect:
      value: [{a: "1"}]
      type: list(object({a = string}))
      unknown: [result]
  - expr: csvdecode(uuid()) != null
    expect:
      value: true
      unknown: [result]
