tags: [functions, files]
cases:
  - expr: file("hello.txt")
    files: &tree
      hello.txt: "Hello\n"
      empty.txt: ""
      windows.txt: "\uFEFFa\r\nb\r\n"
      decomposed.txt: "e\u0301"
      docs/été.txt: "${not} %{a template}"
    expect:
      value: "Hello\n"
      warnings: []
  - expr: file("${path.module}/docs/../hello.txt")
    files: *tree
    expect:
      value: "Hello\n"
      warnings: []
  - expr: file(abspath("hello.txt"))
    files: *tree
    expect:
      value: "Hello\n"
      warnings: []
  - expr: file("absent/../hello.txt")
    files: *tree
    expect:
      value: "Hello\n"
      warnings: []
  - expr: file("hello.txt/")
    files: *tree
    expect:
      value: "Hello\n"
      warnings: []
  - expr: file("empty.txt")
    files: *tree
    expect:
      value: ""
      warnings: []
  - expr: file("windows.txt")
    files: *tree
    expect:
      value: "\ufeffa\r\nb\r\n"
      warnings: []
  - expr: length(base64encode(file("decomposed.txt")))
    files: *tree
    expect:
      value: 4
      warnings: []
  - expr: file("docs/été.txt")
    files: *tree
    expect:
      value: "${not} %{a template}"
      warnings: []
  - expr: file("docs")
    files: *tree
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:7"
        mentions: ['"path"']
      warnings: []
  - expr: file("hello.txt/a")
    files: *tree
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:7"
        mentions: ['"path"']
      warnings: []
  - expr: file("HELLO.txt")
    files: *tree
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:7"
        mentions: ['"path"']
      warnings: []
  - expr: file(sensitive("hello.txt"))
    files: *tree
    expect:
      value: "Hello\n"
      sensitive: true
      warnings: []
  - expr: file("hello.txt${substr(uuid(), 0, 0)}") != null
    files: *tree
    expect:
      value: true
      unknown: []
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: issensitive(file(sensitive("hello.txt${substr(uuid(), 0, 0)}")))
    files: *tree
    expect:
      value: true
      sensitive: false
      unknown: []
      warnings: []
    needs: [issensitive-function]
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: [issensitive-waits-for-unknown, unknowns-keep-marks]
        expect: {value: false, sensitive: false}
      - targets: ["opentofu >= 1.11"]
        change: more-functions-mark-unknowns
        expect: {unknown: [result]}
  - expr: filebase64("windows.txt")
    files: *tree
    expect:
      value: "77u/YQ0KYg0K"
      warnings: []
  - expr: filebase64("decomposed.txt")
    files: *tree
    expect:
      value: ZcyB
      warnings: []
  - expr: filebase64("empty.txt")
    files: *tree
    expect:
      value: ""
      warnings: []
  - expr: filebase64("docs")
    files: *tree
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:13"
        mentions: ['"path"']
      warnings: []
  - expr: filebase64(sensitive("hello.txt"))
    files: *tree
    expect:
      value: SGVsbG8K
      sensitive: true
      warnings: []
  - expr: fileexists("hello.txt")
    files: *tree
    expect:
      value: true
      warnings: []
  - expr: fileexists("./docs//été.txt")
    files: *tree
    expect:
      value: true
      warnings: []
  - expr: fileexists("absent/../empty.txt")
    files: *tree
    expect:
      value: true
      warnings: []
  - expr: fileexists("docs")
    files: *tree
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"fileexists"']
      warnings: []
  - expr: fileexists("hello.txt/")
    files: *tree
    expect:
      value: true
      warnings: []
  - expr: fileexists("hello.txt/a")
    files: *tree
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"fileexists"']
      warnings: []
  - expr: fileexists(sensitive("hello.txt"))
    files: *tree
    expect:
      value: true
      sensitive: true
      warnings: []
  - expr: fileexists("hello.txt${substr(uuid(), 0, 0)}") != null
    files: *tree
    expect:
      value: true
      unknown: []
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: file("absent.txt")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:7"
        mentions: ['"path"']
  - expr: file("")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"path"']
  - expr: file(null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:6"
        mentions: ['"path"']
  - expr: file(["a"])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:6"
        mentions: ['"path"']
  - expr: file("~user/a")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:7"
        mentions: ['"path"']
  - expr: file("~/absent.txt")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:7"
        mentions: ['"path"']
  - expr: file("a\u0000b")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:7"
        mentions: ['"path"']
  - expr: file(sensitive("absent.txt"))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:6"
        mentions: ['"path"']
  - expr: file("absent${substr(uuid(), 0, 0)}")
    expect:
      error:
        summary: Invalid function argument
        phase: apply
        at: "<expr>:1:7"
        mentions: ['"path"']
      unknown: [result]
  - expr: filebase64("absent.txt")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:13"
        mentions: ['"path"']
  - expr: filebase64(null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:12"
        mentions: ['"path"']
  - expr: fileexists("absent.txt")
    expect:
      value: false
  - expr: fileexists("")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"fileexists"']
  - expr: fileexists("~user/a")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"fileexists"']
  - expr: fileexists("a\u0000b")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"fileexists"']
  - expr: fileexists(format("%0256d", 1))
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"fileexists"']
  - expr: fileexists(null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:12"
        mentions: ['"path"']
  - expr: fileexists("expr.tf")
    expect:
      value: true
  - expr: fileexists(sensitive("absent.txt"))
    expect:
      value: false
      sensitive: true
