tags: [functions, files]
cases:
  - expr: basename("foo/bar/baz.txt")
    expect:
      value: baz.txt
  - expr: basename("foo/bar/")
    expect:
      value: bar
  - expr: basename("baz")
    expect:
      value: baz
  - expr: basename("")
    expect:
      value: "."
  - expr: basename("/")
    expect:
      value: "/"
  - expr: basename("///")
    expect:
      value: "/"
  - expr: basename(".")
    expect:
      value: "."
  - expr: basename("a/..")
    expect:
      value: ".."
  - expr: basename("a\\b")
    expect:
      value: 'a\b'
  - expr: basename("dossier/été.txt")
    expect:
      value: "été.txt"
  - expr: basename(1.5)
    expect:
      value: "1.5"
  - expr: basename(null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:10"
        mentions: ['"path"']
  - expr: basename(["a"])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:10"
        mentions: ['"path"']
  - expr: basename(sensitive("a/b"))
    expect:
      value: b
      sensitive: true
  - expr: basename("a/b${substr(uuid(), 0, 0)}") != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: dirname("foo/bar/baz.txt")
    expect:
      value: foo/bar
  - expr: dirname("foo/bar/")
    expect:
      value: foo/bar
  - expr: dirname("baz")
    expect:
      value: "."
  - expr: dirname("")
    expect:
      value: "."
  - expr: dirname("/")
    expect:
      value: "/"
  - expr: dirname("/a")
    expect:
      value: "/"
  - expr: dirname("//a//b")
    expect:
      value: "/a"
  - expr: dirname("./a/../b/c")
    expect:
      value: b
  - expr: dirname("../../a")
    expect:
      value: "../.."
  - expr: dirname("/../a/b")
    expect:
      value: "/a"
  - expr: dirname("a/..")
    expect:
      value: a
  - expr: dirname("a\\b")
    expect:
      value: "."
  - expr: dirname("été/a")
    expect:
      value: "été"
  - expr: dirname(null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"path"']
  - expr: dirname(sensitive("a/b"))
    expect:
      value: a
      sensitive: true
  - expr: dirname(substr(uuid(), 0, 0))
    expect:
      value: "."
      unknown: [result]
  - expr: abspath("/a/b")
    expect:
      value: "/a/b"
  - expr: abspath("/a/../b/./c/")
    expect:
      value: "/b/c"
  - expr: abspath("//a")
    expect:
      value: "/a"
  - expr: abspath("/..")
    expect:
      value: "/"
  - expr: abspath("/été")
    expect:
      value: "/été"
  - expr: abspath("") == abspath(".")
    expect:
      value: true
  - expr: abspath("a/b") == "${abspath(".")}/a/b"
    expect:
      value: true
  - expr: abspath("..") == dirname(abspath("."))
    expect:
      value: true
  - expr: abspath("~") == "${abspath(".")}/~"
    expect:
      value: true
  - expr: abspath(".") == path.cwd
    expect:
      value: true
  - expr: abspath(null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"path"']
  - expr: abspath(sensitive("/a"))
    expect:
      value: "/a"
      sensitive: true
  - expr: abspath("/a${substr(uuid(), 0, 0)}") != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: pathexpand("/etc/hosts")
    expect:
      value: "/etc/hosts"
  - expr: pathexpand("")
    expect:
      value: ""
  - expr: pathexpand("a/../~")
    expect:
      value: "a/../~"
  - expr: pathexpand("~/.ssh/id") == "${pathexpand("~")}/.ssh/id"
    expect:
      value: true
  - expr: pathexpand("~/a/../b/") == "${pathexpand("~")}/b"
    expect:
      value: true
  - expr: pathexpand("~/") == pathexpand("~")
    expect:
      value: true
  - expr: pathexpand("~\\a") == "${pathexpand("~")}/\\a"
    expect:
      value: true
  - expr: pathexpand("~user/a")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"pathexpand"']
  - expr: pathexpand(null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:12"
        mentions: ['"path"']
  - expr: pathexpand(sensitive("a"))
    expect:
      value: a
      sensitive: true
  - expr: pathexpand(substr(uuid(), 0, 0)) != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
