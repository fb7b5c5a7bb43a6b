tags: [functions, networks]
cases:
  - expr: cidrhost("10.12.112.0/20", 16)
    expect:
      value: "10.12.112.16"
  - expr: cidrhost("10.12.112.0/20", 268)
    expect:
      value: "10.12.113.12"
  - expr: cidrhost("fd00:fd12:3456:7890:00a2::/72", 34)
    expect:
      value: "fd00:fd12:3456:7890::22"
  - expr: cidrhost("10.0.0.77/24", 0)
    expect:
      value: "10.0.0.0"
  - expr: cidrhost("10.0.0.0/24", 255)
    expect:
      value: "10.0.0.255"
  - expr: cidrhost("10.0.0.0/24", 256)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"cidrhost"']
  - expr: cidrhost("10.0.0.0/24", -1)
    expect:
      value: "10.0.0.255"
  - expr: cidrhost("10.0.0.0/24", -256)
    expect:
      value: "10.0.0.0"
  - expr: cidrhost("10.0.0.0/24", -257)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"cidrhost"']
  - expr: cidrhost("10.0.0.1/32", 0)
    expect:
      value: "10.0.0.1"
  - expr: cidrhost("10.0.0.1/32", -1)
    expect:
      value: "10.0.0.1"
  - expr: cidrhost("10.0.0.1/32", 1)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"cidrhost"']
  - expr: cidrhost("0.0.0.0/0", 4294967295)
    expect:
      value: "255.255.255.255"
  - expr: cidrhost("10.0.0.0/24", 18446744073709551616)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"cidrhost"']
  - expr: cidrhost("10.0.0.0/24", 18446744073709551617)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"cidrhost"']
  - expr: cidrhost("::/0", 18446744073709551616)
    expect:
      value: "0:0:0:1::"
  - expr: cidrhost("::/0", -1)
    expect:
      value: "ffff:ffff:ffff:ffff:ffff:ffff:ffff:ffff"
  - expr: cidrhost("2001:DB8:0:0:1:0:0:0/128", 0)
    expect:
      value: "2001:db8:0:0:1::"
  - expr: cidrhost("1:0:2:3:4:5:6:0/112", 0)
    expect:
      value: "1:0:2:3:4:5:6:0"
  - expr: cidrhost("1:0:0:2:3:0:0:0/112", 4)
    expect:
      value: "1::2:3:0:0:4"
  - expr: cidrhost("::ffff:10.0.0.0/120", 5)
    expect:
      value: "0:5::ffff:a00:0"
  - expr: cidrhost("::ffff:10.0.0.0/64", 5)
    expect:
      value: "::5"
  - expr: cidrhost("64:ff9b::10.0.0.0/120", 5)
    expect:
      value: "64:ff9b::a00:5"
  - expr: cidrhost("010.001.0.0/016", 5)
    expect:
      value: "10.1.0.5"
  - expr: cidrhost("00001::/16", 5)
    expect:
      value: "1::5"
  - expr: cidrhost("10.0.0.0", 1)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"cidrhost"']
  - expr: cidrhost("10.0.0/24", 1)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"cidrhost"']
  - expr: cidrhost("10.0.0.256/24", 1)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"cidrhost"']
  - expr: cidrhost("10.0.0.0/33", 0)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"cidrhost"']
  - expr: cidrhost("10.0.0.0/255.0.0.0", 1)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"cidrhost"']
  - expr: cidrhost(" 10.0.0.0/8", 1)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"cidrhost"']
  - expr: cidrhost("fe80::%eth0/64", 1)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"cidrhost"']
  - expr: cidrhost("1::2::3/64", 1)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"cidrhost"']
  - expr: cidrhost("", 1)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"cidrhost"']
  - expr: cidrhost("10.0.0.0/24", "5")
    expect:
      value: "10.0.0.5"
  - expr: cidrhost("10.0.0.0/24", 1.5)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"cidrhost"']
  - expr: cidrhost("10.0.0.0/24", 1 / 0)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"cidrhost"']
  - expr: cidrhost("10.0.0.0/24", null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:25"
        mentions: ['"hostnum"']
  - expr: cidrhost("10.0.0.0/24", sensitive(1))
    expect:
      value: "10.0.0.1"
      sensitive: true
  - expr: cidrhost("10.0.0.0/24", length(uuid()))
    expect:
      value: "10.0.0.36"
      unknown: [result]
  - expr: cidrhost("10.0.0.0/24", length(uuid())) != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: cidrnetmask("172.16.0.0/12")
    expect:
      value: "255.240.0.0"
  - expr: cidrnetmask("0.0.0.0/0")
    expect:
      value: "0.0.0.0"
  - expr: cidrnetmask("1.2.3.4/32")
    expect:
      value: "255.255.255.255"
  - expr: cidrnetmask("fd00::/8")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"cidrnetmask"']
  - expr: cidrnetmask("::ffff:10.0.0.0/120")
    expect:
      value: "ffff:ffff:ffff:ffff:ffff:ffff:ffff:ff00"
  - expr: cidrnetmask("10.0.0.0/-1")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"cidrnetmask"']
  - expr: cidrnetmask(24)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"cidrnetmask"']
  - expr: cidrnetmask(null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:13"
        mentions: ['"prefix"']
  - expr: cidrnetmask(sensitive("10.0.0.0/8"))
    expect:
      value: "255.0.0.0"
      sensitive: true
  - expr: cidrnetmask("10.0.0.0/8${substr(uuid(), 0, 0)}") != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: cidrhost("fd00::/120", 18446744073709551617)
    expect:
      value: "fd00:0:0:1::1"
  - expr: cidrhost("::/0", 281470681743365)
    expect:
      value: "0.0.0.5"
