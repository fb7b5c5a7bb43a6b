tags: [functions, crypto, files]
cases:
  - name: each-digest-of-a-file
    expr: '[filemd5("a.txt"), filesha1("a.txt"), filesha256("a.txt"), filesha512("a.txt"), filebase64sha256("a.txt"), filebase64sha512("a.txt")]'
    files: {a.txt: "Hello World\n"}
    expect:
      value: [e59ff97941044f85df5297e1c302d260, "648a6a6ffffdaa0badb23b8baf90b6168dd16b3a", d2a84f4b8b650937ec8f73cd8be2c74add5a911ba64df27458ed8229da804a26, e1c112ff908febc3b98b1693a6cd3564eaf8e5e6ca629d084d9f0eba99247cacdd72e369ff8941397c2807409ff66be64be908da17ad7b8a49a2a26c0e8086aa, "0qhPS4tlCTfsj3PNi+LHSt1akRumTfJ0WO2CKdqASiY=", "4cES/5CP68O5ixaTps01ZOr45ebKYp0ITZ8OupkkfKzdcuNp/4lBOXwoB0Cf9mvmS+kI2hete4pJoqJsDoCGqg=="]
      type: tuple([string, string, string, string, string, string])
      warnings: []
  - name: each-digest-of-an-empty-file
    expr: '[filemd5("a.txt"), filesha1("a.txt"), filesha256("a.txt"), filesha512("a.txt"), filebase64sha256("a.txt"), filebase64sha512("a.txt")]'
    files: {a.txt: ""}
    expect:
      value: [d41d8cd98f00b204e9800998ecf8427e, da39a3ee5e6b4b0d3255bfef95601890afd80709, e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855, cf83e1357eefb8bdf1542850d66d8007d620e4050b5715dc83f4a921d36ce9ce47d0d13c5d85f2b0ff8318d2877eec2f63b931bd47417a81a538327af927da3e, "47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU=", z4PhNX7vuL3xVChQ1m2AB9Yg5AULVxXcg/SpIdNs6c5H0NE8XYXysP+DGNKHfuwvY7kxvUdBeoGlODJ6+SfaPg==]
      type: tuple([string, string, string, string, string, string])
      warnings: []
  - name: bytes-are-hashed-without-normalising
    expr: filemd5("a.txt") == md5(file("a.txt"))
    files: {a.txt: "e\u0301"}
    expect:
      value: false
      warnings: []
  - name: crlf-and-a-bom-are-hashed-too
    expr: filesha1("./d/../d/é.txt")
    files: {d/é.txt: "\ufeffa\r\n"}
    expect:
      value: "6920a79822f55ac83dee14fabf61a13c489a3a39"
      warnings: []
  - name: a-sensitive-path
    expr: filesha256(sensitive("a.txt"))
    files: {a.txt: a}
    expect:
      value: ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb
      sensitive: true
      warnings: []
  - name: an-unknown-path
    expr: filesha512("a.txt${substr(uuid(), 0, 0)}")
    files: {a.txt: a}
    expect:
      value: "1f40fc92da241694750979ee6cf582f2d5d7d28e18335de05abc54d0560e0f5302860c652bf08d560252aa5e74210546f369fbbbce8c12cfc7957b2652fe9a75"
      unknown: [result]
      warnings: []
  - name: an-unknown-sensitive-path
    expr: issensitive(filemd5(sensitive("a.txt${substr(uuid(), 0, 0)}")))
    files: {a.txt: a}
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
        change: mark-functions-wait-for-unknown
        expect: {unknown: [result]}
  - name: each-digest-of-a-missing-file
    expr: '[filemd5("missing"), filesha1("missing"), filesha256("missing"), filesha512("missing"), filebase64sha256("missing"), filebase64sha512("missing")]'
    expect:
      errors:
        - {summary: Error in function call, phase: validate, at: "<expr>:1:2", mentions: ['"filemd5"']}
        - {summary: Error in function call, phase: validate, at: "<expr>:1:22", mentions: ['"filesha1"']}
        - {summary: Error in function call, phase: validate, at: "<expr>:1:43", mentions: ['"filesha256"']}
        - {summary: Error in function call, phase: validate, at: "<expr>:1:66", mentions: ['"filesha512"']}
        - summary: Error in function call
          phase: validate
          at: "<expr>:1:89"
          mentions: ['"filebase64sha256"']
        - summary: Error in function call
          phase: validate
          at: "<expr>:1:118"
          mentions: ['"filebase64sha512"']
  - expr: filesha256(".")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"filesha256"']
  - expr: filemd5("~x/y")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"filemd5"']
  - expr: filebase64sha256(null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:18"
        mentions: ['"path"']
  - expr: filebase64sha512(["a"])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:18"
        mentions: ['"path"']
