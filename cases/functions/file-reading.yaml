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
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:7"}
      warnings: []
  - expr: file("hello.txt/a")
    files: *tree
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:7"}
      warnings: []
  - expr: file("HELLO.txt")
    files: *tree
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:7"}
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
        reason: "Keeps nothing but the type of an unknown value, such as that it is not null, so the result is unknown in the plan."
        expect: {unknown: [result]}
  - expr: issensitive(file(sensitive("hello.txt${substr(uuid(), 0, 0)}")))
    files: *tree
    expect:
      value: true
      sensitive: false
      unknown: []
      warnings: []
    differences:
      - targets: ["terraform < 1.8"]
        reason: "Has no function `issensitive`."
        skip: true
      - targets: ["terraform >= 1.8, < 1.10", "opentofu < 1.11"]
        reason: "The mark is lost while the value is unknown, so `issensitive` gives false."
        expect: {value: false, sensitive: false}
      - targets: ["opentofu >= 1.11"]
        reason: "`issensitive` of an unknown value is unknown in the plan, even if it is already marked."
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
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:13"}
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
      error: {summary: Error in function call, phase: validate, at: "<expr>:1:1"}
      warnings: []
  - expr: fileexists("hello.txt/")
    files: *tree
    expect:
      value: true
      warnings: []
  - expr: fileexists("hello.txt/a")
    files: *tree
    expect:
      error: {summary: Error in function call, phase: validate, at: "<expr>:1:1"}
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
        reason: "Keeps nothing but the type of an unknown value, such as that it is not null, so the result is unknown in the plan."
        expect: {unknown: [result]}
  - expr: file("absent.txt")
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:7"}
  - expr: file("")
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:8"}
  - expr: file(null)
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:6"}
  - expr: file(["a"])
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:6"}
  - expr: file("~user/a")
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:7"}
  - expr: file("~/absent.txt")
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:7"}
  - expr: file("a\u0000b")
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:7"}
  - expr: file(sensitive("absent.txt"))
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:6"}
  - expr: file("absent${substr(uuid(), 0, 0)}")
    expect:
      error: {summary: Invalid function argument, phase: apply, at: "<expr>:1:7"}
      unknown: [result]
  - expr: filebase64("absent.txt")
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:13"}
  - expr: filebase64(null)
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:12"}
  - expr: fileexists("absent.txt")
    expect:
      value: false
  - expr: fileexists("")
    expect:
      error: {summary: Error in function call, phase: validate, at: "<expr>:1:1"}
  - expr: fileexists("~user/a")
    expect:
      error: {summary: Error in function call, phase: validate, at: "<expr>:1:1"}
  - expr: fileexists("a\u0000b")
    expect:
      error: {summary: Error in function call, phase: validate, at: "<expr>:1:1"}
  - expr: fileexists(format("%0256d", 1))
    expect:
      error: {summary: Error in function call, phase: validate, at: "<expr>:1:1"}
  - expr: fileexists(null)
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:12"}
  - expr: fileexists("expr.tf")
    expect:
      value: true
  - expr: fileexists(sensitive("absent.txt"))
    expect:
      value: false
      sensitive: true
