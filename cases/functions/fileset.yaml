tags: [functions, files]
cases:
  - expr: fileset("d", "*")
    files: &tree
      d/a.txt: ""
      d/b.txt: ""
      d/ab.md: ""
      d/.hidden: ""
      d/é.txt: ""
      d/[x].txt: ""
      d/c,d: ""
      d/sub/c.txt: ""
      d/sub/deep/e.txt: ""
      d/sub/deep/f.md: ""
    expect:
      value: [".hidden", "[x].txt", a.txt, ab.md, b.txt, "c,d", "é.txt"]
      type: set(string)
      warnings: []
  - expr: fileset("d", "*.txt")
    files: *tree
    expect:
      value: ["[x].txt", a.txt, b.txt, "é.txt"]
      type: set(string)
      warnings: []
  - expr: fileset("d", "a.txt")
    files: *tree
    expect:
      value: [a.txt]
      type: set(string)
      warnings: []
  - expr: fileset("d", "sub")
    files: *tree
    expect:
      value: []
      type: set(string)
      warnings: []
  - expr: fileset("d", "?.txt")
    files: *tree
    expect:
      value: [a.txt, b.txt, "é.txt"]
      type: set(string)
      warnings: []
  - expr: fileset("d", "*/*")
    files: *tree
    expect:
      value: [sub/c.txt]
      type: set(string)
      warnings: []
  - expr: fileset("d", "sub?c.txt")
    files: *tree
    expect:
      value: []
      type: set(string)
      warnings: []
  - expr: fileset("d", "**")
    files: *tree
    expect:
      value: [".hidden", "[x].txt", a.txt, ab.md, b.txt, "c,d", sub/c.txt, sub/deep/e.txt, sub/deep/f.md, "é.txt"]
      type: set(string)
      warnings: []
  - expr: fileset("d", "**/*.txt")
    files: *tree
    expect:
      value: ["[x].txt", a.txt, b.txt, sub/c.txt, sub/deep/e.txt, "é.txt"]
      type: set(string)
      warnings: []
  - expr: fileset("d", "sub/**")
    files: *tree
    expect:
      value: [sub/c.txt, sub/deep/e.txt, sub/deep/f.md]
      type: set(string)
      warnings: []
  - expr: fileset("d", "**/deep/**/*.md")
    files: *tree
    expect:
      value: [sub/deep/f.md]
      type: set(string)
      warnings: []
  - expr: fileset("d", "**.txt")
    files: *tree
    expect:
      value: ["[x].txt", a.txt, b.txt, "é.txt"]
      type: set(string)
      warnings: []
  - expr: fileset("d", "s**/*.txt")
    files: *tree
    expect:
      value: [sub/c.txt]
      type: set(string)
      warnings: []
  - expr: fileset("d", "a.txt/**")
    files: *tree
    expect:
      value: []
      type: set(string)
      warnings: []
  - expr: fileset("d", "*/")
    files: *tree
    expect:
      value: [".hidden", "[x].txt", a.txt, ab.md, b.txt, "c,d", "é.txt"]
      type: set(string)
      warnings: []
  - expr: fileset("d", "[ab].txt")
    files: *tree
    expect:
      value: [a.txt, b.txt]
      type: set(string)
      warnings: []
  - expr: fileset("d", "[a-c]*")
    files: *tree
    expect:
      value: [a.txt, ab.md, b.txt, "c,d"]
      type: set(string)
      warnings: []
  - expr: fileset("d", "[^a].txt")
    files: *tree
    expect:
      value: [b.txt, "é.txt"]
      type: set(string)
      warnings: []
  - expr: fileset("d", "[!a].txt")
    files: *tree
    expect:
      value: [a.txt]
      type: set(string)
      warnings: []
    differences:
      - targets: [opentofu]
        change: fileset-extended-patterns
        expect: {value: [b.txt, "é.txt"], type: set(string)}
  - expr: fileset("d", "[b-a].txt")
    files: *tree
    expect:
      value: []
      type: set(string)
      warnings: []
    differences:
      - targets: [opentofu]
        change: fileset-extended-patterns
        expect: {value: [b.txt], type: set(string)}
  - expr: fileset("d", "[a-].txt")
    files: *tree
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"fileset"']
      warnings: []
    differences:
      - targets: [opentofu]
        change: fileset-extended-patterns
        expect: {value: [a.txt], type: set(string)}
  - expr: fileset("d", "[-a].txt")
    files: *tree
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"fileset"']
      warnings: []
    differences:
      - targets: [opentofu]
        change: fileset-extended-patterns
        expect: {value: [a.txt], type: set(string)}
  - expr: fileset("d", "[]")
    files: *tree
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"fileset"']
      warnings: []
  - expr: fileset("d", "[a")
    files: *tree
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"fileset"']
      warnings: []
  - expr: fileset("d", "z[a")
    files: *tree
    expect:
      value: []
      type: set(string)
      warnings: []
    differences:
      - targets: [opentofu]
        change: fileset-extended-patterns
        expect:
          error: {summary: Error in function call, phase: validate, at: "<expr>:1:1", mentions: ['"fileset"']}
  - expr: fileset("absent", "[a")
    files: *tree
    expect:
      value: []
      type: set(string)
      warnings: []
    differences:
      - targets: [opentofu]
        change: fileset-extended-patterns
        expect:
          error: {summary: Error in function call, phase: validate, at: "<expr>:1:1", mentions: ['"fileset"']}
  - expr: fileset("d", "\\[x\\].txt")
    files: *tree
    expect:
      value: ["[x].txt"]
      type: set(string)
      warnings: []
  - expr: fileset("d", "[\\[]x]*")
    files: *tree
    expect:
      value: ["[x].txt"]
      type: set(string)
      warnings: []
  - expr: fileset("d", "a\\")
    files: *tree
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"fileset"']
      warnings: []
  - expr: fileset("d", "*.{txt,md}")
    files: *tree
    expect:
      value: ["[x].txt", a.txt, ab.md, b.txt, "é.txt"]
      type: set(string)
      warnings: []
  - expr: fileset("d", "{a,b,a}.txt")
    files: *tree
    expect:
      value: [a.txt, b.txt]
      type: set(string)
      warnings: []
  - expr: fileset("d", "a{,b}.*")
    files: *tree
    expect:
      value: [a.txt, ab.md]
      type: set(string)
      warnings: []
  - expr: fileset("d", "{a.txt,sub/*.txt}")
    files: *tree
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"fileset"']
      warnings: []
    differences:
      - targets: [opentofu]
        change: fileset-extended-patterns
        expect: {value: [a.txt, sub/c.txt], type: set(string)}
  - expr: fileset("d", "{a{.txt,b.md},b*}")
    files: *tree
    expect:
      value: [a.txt, ab.md]
      type: set(string)
      warnings: []
    differences:
      - targets: [opentofu]
        change: fileset-extended-patterns
        expect: {value: [a.txt, ab.md, b.txt], type: set(string)}
  - expr: fileset("d", "{c\\,d,z}")
    files: *tree
    expect:
      value: ["c,d"]
      type: set(string)
      warnings: []
    differences:
      - targets: [opentofu]
        change: fileset-extended-patterns
        expect: {value: [], type: set(string)}
  - expr: fileset("d", "{**,z}/*.md")
    files: *tree
    expect:
      value: []
      type: set(string)
      warnings: []
    differences:
      - targets: [opentofu]
        change: fileset-extended-patterns
        expect: {value: [ab.md, sub/deep/f.md], type: set(string)}
  - expr: fileset("d", "{a")
    files: *tree
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"fileset"']
      warnings: []
  - expr: fileset("d", "a}")
    files: *tree
    expect:
      value: []
      type: set(string)
      warnings: []
    differences:
      - targets: [opentofu]
        change: fileset-extended-patterns
        expect:
          error: {summary: Error in function call, phase: validate, at: "<expr>:1:1", mentions: ['"fileset"']}
  - expr: fileset("d/", "./sub/../a.txt")
    files: *tree
    expect:
      value: [a.txt]
      type: set(string)
      warnings: []
  - expr: fileset("d/sub", "../a*")
    files: *tree
    expect:
      value: ["../a.txt", "../ab.md"]
      type: set(string)
      warnings: []
  - expr: fileset("d", "/a.txt")
    files: *tree
    expect:
      value: [a.txt]
      type: set(string)
      warnings: []
  - expr: fileset("d", "")
    files: *tree
    expect:
      value: []
      type: set(string)
      warnings: []
  - expr: fileset("d/a.txt", "")
    files: *tree
    expect:
      value: ["."]
      type: set(string)
      warnings: []
  - expr: fileset("d/a.txt", "*")
    files: *tree
    expect:
      value: []
      type: set(string)
      warnings: []
  - expr: fileset(path.module, "d/sub/*")
    files: *tree
    expect:
      value: [d/sub/c.txt]
      type: set(string)
      warnings: []
  - expr: fileset("", "d/a*")
    files: *tree
    expect:
      value: [d/a.txt, d/ab.md]
      type: set(string)
      warnings: []
  - expr: fileset(abspath("d"), "a*")
    files: *tree
    expect:
      value: [a.txt, ab.md]
      type: set(string)
      warnings: []
  - expr: fileset("d/s*", "*")
    files: *tree
    expect:
      value: ["../sub/c.txt"]
      type: set(string)
      warnings: []
  - expr: fileset("absent", "*")
    files: *tree
    expect:
      value: []
      type: set(string)
      warnings: []
  - expr: fileset("d", "*.TXT")
    files: *tree
    expect:
      value: []
      type: set(string)
      warnings: []
  - expr: fileset(sensitive("d"), "a*")
    files: *tree
    expect:
      value: [a.txt, ab.md]
      type: set(string)
      sensitive: true
      warnings: []
  - expr: fileset("d", sensitive("z*"))
    files: *tree
    expect:
      value: []
      type: set(string)
      sensitive: true
      warnings: []
  - expr: fileset("d", "a*${substr(uuid(), 0, 0)}") != null
    files: *tree
    expect:
      value: true
      unknown: []
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: fileset(null, "*")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"path"']
  - expr: fileset("d", ["*"])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:14"
        mentions: ['"pattern"']
  - expr: fileset("d", "**/**/*.txt")
    files: *tree
    expect:
      value: [sub/c.txt, sub/deep/e.txt]
      type: set(string)
      warnings: []
    differences:
      - targets: [opentofu]
        change: fileset-extended-patterns
        expect: {value: ["[x].txt", a.txt, b.txt, sub/c.txt, sub/deep/e.txt, "é.txt"], type: set(string)}
  - name: a star strides by the width of the first character it meets
    expr: fileset("d", "*.txt")
    files: {d/é.txt: "", d/éa.txt: "", d/éab.txt: "", d/aé.txt: "", d/日本a.txt: ""}
    expect:
      value: [aé.txt, "é.txt", "éab.txt"]
      type: set(string)
      warnings: []
    differences:
      - targets: [opentofu]
        change: fileset-extended-patterns
        expect: {value: [aé.txt, "é.txt", "éa.txt", "éab.txt", "日本a.txt"], type: set(string)}
  - expr: fileset("d", "*[a")
    files: *tree
    expect:
      value: []
      type: set(string)
      warnings: []
    differences:
      - targets: [opentofu]
        change: fileset-extended-patterns
        expect:
          error: {summary: Error in function call, phase: validate, at: "<expr>:1:1", mentions: ['"fileset"']}
  - expr: fileset("d", "{,sub/}*.txt")
    files: *tree
    expect:
      error: {summary: Error in function call, phase: validate, at: "<expr>:1:1", mentions: ['"fileset"']}
      warnings: []
    differences:
      - targets: [opentofu]
        change: fileset-extended-patterns
        expect: {value: ["[x].txt", a.txt, b.txt, sub/c.txt, "é.txt"], type: set(string)}
  - expr: fileset("d", "a.txt{x,}")
    files: *tree
    expect:
      value: []
      type: set(string)
      warnings: []
  - expr: fileset("d", "{a[,]b,a}.txt")
    files: *tree
    expect:
      error: {summary: Error in function call, phase: validate, at: "<expr>:1:1", mentions: ['"fileset"']}
      warnings: []
