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
  - expr: fileset("d", "*.txt")
    files: *tree
  - expr: fileset("d", "a.txt")
    files: *tree
  - expr: fileset("d", "sub")
    files: *tree
  - expr: fileset("d", "?.txt")
    files: *tree
  - expr: fileset("d", "*/*")
    files: *tree
  - expr: fileset("d", "sub?c.txt")
    files: *tree
  - expr: fileset("d", "**")
    files: *tree
  - expr: fileset("d", "**/*.txt")
    files: *tree
  - expr: fileset("d", "sub/**")
    files: *tree
  - expr: fileset("d", "**/deep/**/*.md")
    files: *tree
  - expr: fileset("d", "**.txt")
    files: *tree
  - expr: fileset("d", "s**/*.txt")
    files: *tree
  - expr: fileset("d", "a.txt/**")
    files: *tree
  - expr: fileset("d", "*/")
    files: *tree
  - expr: fileset("d", "[ab].txt")
    files: *tree
  - expr: fileset("d", "[a-c]*")
    files: *tree
  - expr: fileset("d", "[^a].txt")
    files: *tree
  - expr: fileset("d", "[!a].txt")
    files: *tree
  - expr: fileset("d", "[b-a].txt")
    files: *tree
  - expr: fileset("d", "[a-].txt")
    files: *tree
  - expr: fileset("d", "[-a].txt")
    files: *tree
  - expr: fileset("d", "[]")
    files: *tree
  - expr: fileset("d", "[a")
    files: *tree
  - expr: fileset("d", "z[a")
    files: *tree
  - expr: fileset("absent", "[a")
    files: *tree
  - expr: fileset("d", "\\[x\\].txt")
    files: *tree
  - expr: fileset("d", "[\\[]x]*")
    files: *tree
  - expr: fileset("d", "a\\")
    files: *tree
  - expr: fileset("d", "*.{txt,md}")
    files: *tree
  - expr: fileset("d", "{a,b,a}.txt")
    files: *tree
  - expr: fileset("d", "a{,b}.*")
    files: *tree
  - expr: fileset("d", "{a.txt,sub/*.txt}")
    files: *tree
  - expr: fileset("d", "{a{.txt,b.md},b*}")
    files: *tree
  - expr: fileset("d", "{c\\,d,z}")
    files: *tree
  - expr: fileset("d", "{**,z}/*.md")
    files: *tree
  - expr: fileset("d", "{a")
    files: *tree
  - expr: fileset("d", "a}")
    files: *tree
  - expr: fileset("d/", "./sub/../a.txt")
    files: *tree
  - expr: fileset("d/sub", "../a*")
    files: *tree
  - expr: fileset("d", "/a.txt")
    files: *tree
  - expr: fileset("d", "")
    files: *tree
  - expr: fileset("d/a.txt", "")
    files: *tree
  - expr: fileset("d/a.txt", "*")
    files: *tree
  - expr: fileset(path.module, "d/sub/*")
    files: *tree
  - expr: fileset("", "d/a*")
    files: *tree
  - expr: fileset(abspath("d"), "a*")
    files: *tree
  - expr: fileset("d/s*", "*")
    files: *tree
  - expr: fileset("absent", "*")
    files: *tree
  - expr: fileset("d", "*.TXT")
    files: *tree
  - expr: fileset(sensitive("d"), "a*")
    files: *tree
  - expr: fileset("d", sensitive("z*"))
    files: *tree
  - expr: fileset("d", "a*${substr(uuid(), 0, 0)}") != null
    files: *tree
  - expr: fileset(null, "*")
  - expr: fileset("d", ["*"])
  - expr: fileset("d", "**/**/*.txt")
    files: *tree
  - name: a star strides by the width of the first character it meets
    expr: fileset("d", "*.txt")
    files: {d/é.txt: "", d/éa.txt: "", d/éab.txt: "", d/aé.txt: "", d/日本a.txt: ""}
  - expr: fileset("d", "*[a")
    files: *tree
