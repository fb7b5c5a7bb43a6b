tags: [functions, crypto, files]
cases:
  - name: each-digest-of-a-file
    expr: '[filemd5("a.txt"), filesha1("a.txt"), filesha256("a.txt"), filesha512("a.txt"), filebase64sha256("a.txt"), filebase64sha512("a.txt")]'
    files: {a.txt: "Hello World\n"}
  - name: each-digest-of-an-empty-file
    expr: '[filemd5("a.txt"), filesha1("a.txt"), filesha256("a.txt"), filesha512("a.txt"), filebase64sha256("a.txt"), filebase64sha512("a.txt")]'
    files: {a.txt: ""}
  - name: bytes-are-hashed-without-normalising
    expr: filemd5("a.txt") == md5(file("a.txt"))
    files: {a.txt: "e\u0301"}
  - name: crlf-and-a-bom-are-hashed-too
    expr: filesha1("./d/../d/é.txt")
    files: {d/é.txt: "\ufeffa\r\n"}
  - name: a-sensitive-path
    expr: filesha256(sensitive("a.txt"))
    files: {a.txt: a}
  - name: an-unknown-path
    expr: filesha512("a.txt${substr(uuid(), 0, 0)}")
    files: {a.txt: a}
  - name: an-unknown-sensitive-path
    expr: issensitive(filemd5(sensitive("a.txt${substr(uuid(), 0, 0)}")))
    files: {a.txt: a}
  - name: each-digest-of-a-missing-file
    expr: '[filemd5("missing"), filesha1("missing"), filesha256("missing"), filesha512("missing"), filebase64sha256("missing"), filebase64sha512("missing")]'
  - expr: filesha256(".")
  - expr: filemd5("~x/y")
  - expr: filebase64sha256(null)
  - expr: filebase64sha512(["a"])
