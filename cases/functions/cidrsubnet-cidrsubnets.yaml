tags: [functions, networks]
cases:
  - expr: cidrsubnet("172.16.0.0/12", 4, 2)
    expect:
      value: "172.18.0.0/16"
  - expr: cidrsubnet("10.1.2.0/24", 4, 15)
    expect:
      value: "10.1.2.240/28"
  - expr: cidrsubnet("10.1.2.0/24", 4, 16)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"cidrsubnet"']
  - expr: cidrsubnet("fd00:fd12:3456:7890::/56", 16, 162)
    expect:
      value: "fd00:fd12:3456:7800:a200::/72"
  - expr: cidrsubnet("10.1.2.3/16", 0, 0)
    expect:
      value: "10.1.0.0/16"
  - expr: cidrsubnet("10.1.2.3/16", 0, 1)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"cidrsubnet"']
  - expr: cidrsubnet("10.0.0.0/24", 8, 255)
    expect:
      value: "10.0.0.255/32"
  - expr: cidrsubnet("10.0.0.0/24", 9, 0)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"cidrsubnet"']
  - expr: cidrsubnet("10.0.0.0/16", 8, -1)
    expect:
      value: "0.0.1.0/24"
  - expr: cidrsubnet("10.0.0.0/16", -1, 0)
    expect:
      value: "10.0.0.0/15"
  - expr: cidrsubnet("10.0.0.0/16", -8, 3)
    expect:
      value: "11.0.0.0/8"
  - expr: cidrsubnet("10.0.0.0/16", -17, 0)
    expect:
      value: "<nil>"
  - expr: cidrsubnet("0.0.0.0/0", 32, 4294967295)
    expect:
      value: "255.255.255.255/32"
  - expr: cidrsubnet("::/0", 64, 18446744073709551615)
    expect:
      value: "ffff:ffff:ffff:ffff::/64"
  - expr: cidrsubnet("::/0", 80, 18446744073709551616)
    expect:
      value: "1::/80"
  - expr: cidrsubnet("10.0.0.0/16", 8, 18446744073709551617)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"cidrsubnet"']
  - expr: cidrsubnet("::ffff:10.0.0.0/112", 8, 1)
    expect:
      value: "10.0.1.0/24"
  - expr: cidrsubnet("010.0.0.0/8", "8", "1")
    expect:
      value: "10.1.0.0/16"
  - expr: cidrsubnet("10.0.0.0/16", 1.5, 0)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"cidrsubnet"']
  - expr: cidrsubnet("10.0.0.0/16", 8, 0.5)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"cidrsubnet"']
  - expr: cidrsubnet("10.0.0.0/16", 1e19, 0)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"cidrsubnet"']
  - expr: cidrsubnet("nope", 8, 0)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"cidrsubnet"']
  - expr: cidrsubnet("10.0.0.0/16", 8)
    expect:
      error: {summary: Not enough function arguments, phase: validate, at: "<expr>:1:28"}
  - expr: cidrsubnet("10.0.0.0/16", null, 0)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:27"
        mentions: ['"newbits"']
  - expr: cidrsubnet(sensitive("10.0.0.0/16"), 8, 1)
    expect:
      value: "10.0.1.0/24"
      sensitive: true
  - expr: cidrsubnet("10.0.0.0/16", 8, length(uuid()))
    expect:
      value: "10.0.36.0/24"
      unknown: [result]
  - expr: cidrsubnet("10.0.0.0/16", 8, length(uuid())) != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: cidrsubnets("10.1.0.0/16", 4, 4, 8, 4)
    expect:
      value: ["10.1.0.0/20", "10.1.16.0/20", "10.1.32.0/24", "10.1.48.0/20"]
      type: list(string)
  - expr: cidrsubnets("fd00:fd12:3456:7890::/56", 16, 16, 16, 32)
    expect:
      value: ["fd00:fd12:3456:7800::/72", "fd00:fd12:3456:7800:100::/72", "fd00:fd12:3456:7800:200::/72", "fd00:fd12:3456:7800:300::/88"]
      type: list(string)
  - expr: cidrsubnets("10.1.0.0/16")
    expect:
      value: []
      type: list(string)
  - expr: cidrsubnets("10.1.2.3/16", 8, 1)
    expect:
      value: ["10.1.0.0/24", "10.1.128.0/17"]
      type: list(string)
  - expr: cidrsubnets("10.1.0.0/16", 1, 1)
    expect:
      value: ["10.1.0.0/17", "10.1.128.0/17"]
      type: list(string)
  - expr: cidrsubnets("10.1.0.0/16", 1, 1, 1)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:34"
        mentions: ['"newbits"']
  - expr: cidrsubnets("10.1.0.0/16", 2, 1, 2)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:34"
        mentions: ['"newbits"']
  - expr: cidrsubnets("0.0.0.0/0", 1, 1)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:26"
        mentions: ['"newbits"']
  - expr: cidrsubnets("0.0.0.0/0", 1, 1, 1)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:26"
        mentions: ['"newbits"']
  - expr: cidrsubnets("0.0.0.0/8", 8, 8)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:26"
        mentions: ['"newbits"']
  - expr: cidrsubnets("255.255.255.0/24", 1, 1, 1)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:39"
        mentions: ['"newbits"']
  - expr: cidrsubnets("::/0", 1, 2)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:21"
        mentions: ['"newbits"']
  - expr: cidrsubnets("10.0.0.0/30", 2, 2, 1)
    expect:
      value: ["10.0.0.0/32", "10.0.0.1/32", "10.0.0.2/31"]
      type: list(string)
  - expr: cidrsubnets("10.1.0.0/16", 0)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:28"
        mentions: ['"newbits"']
  - expr: cidrsubnets("10.1.0.0/16", 4, -1)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:31"
        mentions: ['"newbits"']
  - expr: cidrsubnets("10.1.0.0/16", 4, 17)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:31"
        mentions: ['"newbits"']
  - expr: cidrsubnets("fd00::/8", 33)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:25"
        mentions: ['"newbits"']
  - expr: cidrsubnets("fd00::/120", 9)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:27"
        mentions: ['"newbits"']
  - expr: cidrsubnets("::ffff:10.0.0.0/112", 8, 8)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:36"
        mentions: ['"newbits"']
  - expr: cidrsubnets("10.1.0.0/16", 4, 1.5)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:31"
        mentions: ['"newbits"']
  - expr: cidrsubnets("10.1.0.0/16", [4, 4]...)
    expect:
      value: ["10.1.0.0/20", "10.1.16.0/20"]
      type: list(string)
  - expr: cidrsubnets("10.1.0.0/16", [4, 0]...)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:28"
        mentions: ['"newbits"']
  - expr: cidrsubnets("10.1.0.0/16", [4, 4])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:28"
        mentions: ['"newbits"']
  - expr: cidrsubnets("10.1.0.0/16", 4, null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:31"
        mentions: ['"newbits"']
  - expr: cidrsubnets("nope")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:14"
        mentions: ['"prefix"']
  - expr: cidrsubnets("10.1.0.0/16", sensitive(4))
    expect:
      value: ["10.1.0.0/20"]
      type: list(string)
      sensitive: true
  - expr: 'cidrsubnets("10.1.0.0/16", uuid() == "" ? 2 : 4)'
    expect:
      value: ["10.1.0.0/20"]
      type: list(string)
      unknown: [result]
  - expr: 'cidrsubnets("10.1.0.0/16", uuid() == "" ? 2 : 4) != null'
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: cidrsubnet("10.1.0.0/16", -12, 0)
    expect:
      value: "10.1.0.0/4"
  - expr: cidrsubnets("255.255.255.0/24", 2, 1)
    expect:
      value: ["255.255.255.0/26", "255.255.255.128/25"]
      type: list(string)
