tags: [functions, crypto]
cases:
  - expr: md5("hello world")
    expect:
      value: "5eb63bbbe01eeed093cb22bb8f5acdc3"
  - expr: md5("")
    expect:
      value: d41d8cd98f00b204e9800998ecf8427e
  - expr: md5("e\u0301") == md5("\u00e9")
    expect:
      value: true
  - expr: md5(1.0)
    expect:
      value: c4ca4238a0b923820dcc509a6f75849b
  - expr: md5(null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:5"
        mentions: ['"str"']
  - expr: md5(sensitive("a"))
    expect:
      value: "0cc175b9c0f1b6a831c399e269772661"
      sensitive: true
  - expr: md5(substr(uuid(), 0, 0))
    expect:
      value: d41d8cd98f00b204e9800998ecf8427e
      unknown: [result]
  - expr: md5(uuid()) != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: sha1("hello world")
    expect:
      value: "2aae6c35c94fcfb415dbe95f408b9ce91ee846ed"
  - expr: sha1("👍")
    expect:
      value: "78654ffdf2db3ef8dd605074250103f770177eb6"
  - expr: sha1([])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:6"
        mentions: ['"str"']
  - expr: sha1(sensitive(""))
    expect:
      value: da39a3ee5e6b4b0d3255bfef95601890afd80709
      sensitive: true
  - expr: sha256("hello world")
    expect:
      value: b94d27b9934d3e08a52e52d7da7dabfac484efe37a5380ee9088f7ace2efcde9
  - expr: sha256(true)
    expect:
      value: b5bea41b6c623f7c09f1bf24dcae58ebab3c0cdd90ad966bc43a45b44867e12b
  - expr: sha256(null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"str"']
  - expr: length(sha256(uuid()))
    expect:
      value: 64
      unknown: [result]
  - expr: sha512("hello world")
    expect:
      value: "309ecc489c12d6eb4cc40f50c902f2b4d0ed77ee511a7c7a9bcd3ca86d4cd86f989dd35bc5ff499670da34255b45b0cfd830e81f605dcf7dc5542e93ae9cd76f"
  - expr: sha512("")
    expect:
      value: cf83e1357eefb8bdf1542850d66d8007d620e4050b5715dc83f4a921d36ce9ce47d0d13c5d85f2b0ff8318d2877eec2f63b931bd47417a81a538327af927da3e
  - expr: sha512("a", "b")
    expect:
      error: {summary: Too many function arguments, phase: validate, at: "<expr>:1:14"}
  - expr: base64sha256("hello world")
    expect:
      value: uU0nuZNNPgilLlLX2n2r+sSE7+N6U4DukIj3rOLvzek=
  - expr: base64sha256("")
    expect:
      value: "47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU="
  - expr: base64sha256({})
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:14"
        mentions: ['"str"']
  - expr: base64sha512("hello world")
    expect:
      value: MJ7MSJwS1utMxA9QyQLytNDtd+5RGnx6m808qG1M2G+YndNbxf9JlnDaNCVbRbDP2DDoH2Bdz33FVC6TrpzXbw==
  - expr: base64sha512(sensitive("é"))
    expect:
      value: nirShjPyRFG9TzwcsgWGohpEw67tvcAbnMj6cpF+p71onIK4vx/vibkRz4zEb6LBzMEAh7IJT9TTNQ7NiFJqLA==
      sensitive: true
  - expr: base64sha512(null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:14"
        mentions: ['"str"']
  - expr: uuidv5("dns", "www.example.com")
    expect:
      value: "2ed6657d-e927-568b-95e1-2665a8aea6a2"
  - expr: uuidv5("url", "https://www.example.com/")
    expect:
      value: "3d3ed9d2-aa3d-5fa6-90e8-ed662e90f559"
  - expr: uuidv5("oid", "1.3.6.1.4")
    expect:
      value: af9d40a5-7a36-5c07-b23a-851cd99fbfa5
  - expr: uuidv5("x500", "CN=Example,C=GB")
    expect:
      value: "84e09961-4aa4-57f8-95b7-03edb1073253"
  - expr: uuidv5("dns", "")
    expect:
      value: "4ebd0208-8328-5d69-8c44-ec50939c0967"
  - expr: uuidv5("dns", "é👍")
    expect:
      value: "021c21a5-e242-55ff-816e-7ffefb7c4e17"
  - expr: uuidv5("6ba7b810-9dad-11d1-80b4-00c04fd430c8", "a")
    expect:
      value: "4f3f2898-69e3-5a0d-820a-c4e87987dbce"
  - expr: uuidv5("6BA7B8109DAD11D180B400C04FD430C8", "a")
    expect:
      value: "4f3f2898-69e3-5a0d-820a-c4e87987dbce"
  - expr: uuidv5("URN:uuid:6ba7b810-9dad-11d1-80b4-00c04fd430c8", "a")
    expect:
      value: "4f3f2898-69e3-5a0d-820a-c4e87987dbce"
  - expr: uuidv5("{6ba7b810-9dad-11d1-80b4-00c04fd430c8}", "a")
    expect:
      value: "4f3f2898-69e3-5a0d-820a-c4e87987dbce"
  - expr: uuidv5("x6ba7b810-9dad-11d1-80b4-00c04fd430c8y", "a")
    expect:
      value: "4f3f2898-69e3-5a0d-820a-c4e87987dbce"
  - expr: uuidv5("6ba7b8109-dad-11d1-80b4-00c04fd430c8", "a")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"uuidv5"']
  - expr: uuidv5("DNS", "a")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"uuidv5"']
  - expr: uuidv5("dns", null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:15"
        mentions: ['"name"']
  - expr: uuidv5("dns", sensitive("a"))
    expect:
      value: "4f3f2898-69e3-5a0d-820a-c4e87987dbce"
      sensitive: true
  - expr: uuidv5("dns", uuid()) != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: length(uuid())
    expect:
      value: 36
      unknown: [result]
  - expr: can(regex("^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$", uuid()))
    expect:
      value: true
      unknown: [result]
    differences:
      - targets: ["terraform < 1.7"]
        change: try-waits-for-its-result
        expect: {unknown: []}
  - expr: uuid() == uuid()
    expect:
      value: false
      unknown: [result]
  - expr: uuid() != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: uuid(1)
    expect:
      error: {summary: Too many function arguments, phase: validate, at: "<expr>:1:6"}
  - expr: length(bcrypt("a", 4))
    expect:
      value: 60
      unknown: [result]
  - expr: substr(bcrypt("a"), 0, 7)
    expect:
      value: "$2a$10$"
      unknown: [result]
  - expr: substr(bcrypt("", 5), 0, 7)
    expect:
      value: "$2a$05$"
      unknown: [result]
  - expr: substr(bcrypt("a", 3), 0, 7)
    expect:
      value: "$2a$10$"
      unknown: [result]
  - expr: bcrypt("a", 4) == bcrypt("a", 4)
    expect:
      value: false
      unknown: [result]
  - expr: bcrypt("a", 4) != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: length(bcrypt("a\u0000b", 4))
    expect:
      value: 60
      unknown: [result]
  - expr: length(bcrypt(format("%72s", ""), 4))
    expect:
      value: 60
      unknown: [result]
  - expr: bcrypt(format("%72sé", ""), 4)
    expect:
      error:
        summary: Error in function call
        phase: apply
        at: "<expr>:1:1"
        mentions: ['"bcrypt"']
      unknown: [result]
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        change: bcrypt-refuses-long-strings
        expect: {type: string, unknown: [result]}
  - expr: bcrypt("a", 32)
    expect:
      error:
        summary: Error in function call
        phase: apply
        at: "<expr>:1:1"
        mentions: ['"bcrypt"']
      unknown: [result]
  - expr: bcrypt("a", 4.5)
    expect:
      error:
        summary: Error in function call
        phase: apply
        at: "<expr>:1:1"
        mentions: ['"bcrypt"']
      unknown: [result]
  - expr: bcrypt("a", 4, 4)
    expect:
      error:
        summary: Error in function call
        phase: apply
        at: "<expr>:1:1"
        mentions: ['"bcrypt"']
      unknown: [result]
  - expr: bcrypt("a", "b")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:14"
        mentions: ['"cost"']
  - expr: bcrypt("a", null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:13"
        mentions: ['"cost"']
  - expr: bcrypt(null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"str"']
  - expr: issensitive(bcrypt(sensitive("a"), 4))
    expect:
      value: true
      sensitive: false
      unknown: []
    needs: [issensitive-function]
    differences:
      - targets: ["opentofu >= 1.11"]
        change: mark-functions-wait-for-unknown
        expect: {unknown: [result]}
