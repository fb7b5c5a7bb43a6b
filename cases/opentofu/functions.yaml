cases:
  - expr: base64gunzip(base64gzip("héllo"))
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: base64gunzip-function
        expect: {value: héllo}

  - expr: base64gunzip(base64gzip(""))
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: base64gunzip-function
        expect: {value: ""}

  - expr: base64gunzip("")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: base64gunzip-function
        expect:
          error:
            summary: Error in function call
            phase: validate
            at: "<expr>:1:1"
            mentions: ['"base64gunzip"']

  - expr: base64gunzip("!")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: base64gunzip-function
        expect:
          error:
            summary: Error in function call
            phase: validate
            at: "<expr>:1:1"
            mentions: ['"base64gunzip"']

  - expr: base64gunzip(base64encode("plain text, not gzip"))
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: base64gunzip-function
        expect:
          error:
            summary: Error in function call
            phase: validate
            at: "<expr>:1:1"
            mentions: ['"base64gunzip"']

  - expr: base64gunzip("H4sIAAAAAAACA8tIzcnJBwCGphA2BQAAAB+LCAAAAAAAAgNTqMwvBQAm0VwYBAAAAA==")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: base64gunzip-function
        expect: {value: hello you}

  - expr: base64gunzip("H4sIAAAAAAACA8tIzcnJBwCGphA2BQAAAHg=")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: base64gunzip-function
        expect:
          error:
            summary: Error in function call
            phase: validate
            at: "<expr>:1:1"
            mentions: ['"base64gunzip"']

  - expr: base64gunzip("H4sIAAAAAAACA8tIzcnJBwCGphA2BQAAAAAAAAAAAAAAAAAAAA==")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: base64gunzip-function
        expect:
          error:
            summary: Error in function call
            phase: validate
            at: "<expr>:1:1"
            mentions: ['"base64gunzip"']

  - expr: base64gunzip("H4sIAAAAAAACA8tIzcnJBwCGphA2BQ==")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: base64gunzip-function
        expect:
          error:
            summary: Error in function call
            phase: validate
            at: "<expr>:1:1"
            mentions: ['"base64gunzip"']

  - expr: base64gunzip("H4sIAAAAAAACA8tIzcnJBwCGphAABQAAAA==")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: base64gunzip-function
        expect:
          error:
            summary: Error in function call
            phase: validate
            at: "<expr>:1:1"
            mentions: ['"base64gunzip"']

  - expr: base64gunzip("H4sIAAAAAAACA0s90wgALfutTAMAAAA=")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: base64gunzip-function
        expect: {value: "é"}

  - expr: base64gunzip("H4sIAAAA\nAAACA8tIzcnJBwCGphA2BQAAAA==")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: base64gunzip-function
        expect: {value: hello}

  - expr: base64gunzip("H4sIAAAAAAACA8tIzcnJBwCGphA2BQAAAA")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: base64gunzip-function
        expect:
          error:
            summary: Error in function call
            phase: validate
            at: "<expr>:1:1"
            mentions: ['"base64gunzip"']

  - expr: base64gunzip("H4sIgAAAAAACA8tIzcnJBwCGphA2BQAAAA==")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: base64gunzip-function
        expect: {value: hello}

  - expr: base64gunzip(sensitive(base64gzip("a")))
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: base64gunzip-function
        expect: {value: a, sensitive: true}

  - expr: base64gunzip(null)
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: base64gunzip-function
        expect:
          error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:14", mentions: ['"str"']}

  - expr: base64gunzip(base64gzip(timestamp())) == null
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: base64gunzip-function
        expect: {value: false}

  - expr: urldecode("a+b%20c%2Bd/%c3%A9é")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: urldecode-function
        expect: {value: a b c+d/éé}

  - expr: urldecode("")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: urldecode-function
        expect: {value: ""}

  - expr: urldecode("%")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: urldecode-function
        expect:
          error:
            summary: Error in function call
            phase: validate
            at: "<expr>:1:1"
            mentions: ['"urldecode"']

  - expr: urldecode("%4")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: urldecode-function
        expect:
          error:
            summary: Error in function call
            phase: validate
            at: "<expr>:1:1"
            mentions: ['"urldecode"']

  - expr: urldecode("%zz")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: urldecode-function
        expect:
          error:
            summary: Error in function call
            phase: validate
            at: "<expr>:1:1"
            mentions: ['"urldecode"']

  - expr: urldecode("%+1")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: urldecode-function
        expect:
          error:
            summary: Error in function call
            phase: validate
            at: "<expr>:1:1"
            mentions: ['"urldecode"']

  - expr: urldecode("e%CC%81")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: urldecode-function
        expect: {value: "é"}

  - expr: urldecode("%00")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: urldecode-function
        expect: {value: "\u0000"}

  - expr: urldecode(1)
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: urldecode-function
        expect: {value: "1"}

  - expr: urldecode(sensitive("a"))
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: urldecode-function
        expect: {value: a, sensitive: true}

  - expr: urldecode(timestamp()) == null
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: urldecode-function
        expect: {value: false}

  - expr: urldecode(null)
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: urldecode-function
        expect:
          error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:11", mentions: ['"str"']}

  - expr: cidrcontains("10.0.0.0/8", "10.1.2.3")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: cidrcontains-function
        expect: {value: true}

  - expr: cidrcontains("10.0.0.0/8", "11.0.0.0")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: cidrcontains-function
        expect: {value: false}

  - expr: cidrcontains("10.0.0.0/8", "10.1.0.0/16")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: cidrcontains-function
        expect: {value: true}

  - expr: cidrcontains("10.0.0.0/8", "10.0.0.0/8")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: cidrcontains-function
        expect: {value: true}

  - expr: cidrcontains("10.0.0.0/16", "10.0.0.0/8")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: cidrcontains-function
        expect: {value: false}

  - expr: cidrcontains("10.9.9.9/8", "10.1.1.1/8")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: cidrcontains-function
        expect: {value: true}

  - expr: cidrcontains("0.0.0.0/0", "255.255.255.255")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: cidrcontains-function
        expect: {value: true}

  - expr: cidrcontains("fe80::/48", "fe80::1")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: cidrcontains-function
        expect: {value: true}

  - expr: cidrcontains("fe80::/48", "fe80:0:1::/64")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: cidrcontains-function
        expect: {value: false}

  - expr: cidrcontains("10.0.0.0/8", "fe80::1")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: cidrcontains-function
        expect:
          error:
            summary: Error in function call
            phase: validate
            at: "<expr>:1:1"
            mentions: ['"cidrcontains"']

  - expr: cidrcontains("::/0", "10.0.0.1")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: cidrcontains-function
        expect:
          error:
            summary: Error in function call
            phase: validate
            at: "<expr>:1:1"
            mentions: ['"cidrcontains"']

  - expr: cidrcontains("::/0", "10.0.0.0/8")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: cidrcontains-function
        expect:
          error:
            summary: Error in function call
            phase: validate
            at: "<expr>:1:1"
            mentions: ['"cidrcontains"']

  - expr: cidrcontains("10.0.0.0/8", "::ffff:10.0.0.1")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: cidrcontains-function
        expect: {value: true}

  - expr: cidrcontains("::ffff:10.0.0.0/104", "10.0.0.1")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: cidrcontains-function
        expect: {value: true}

  - expr: cidrcontains("10.0.0.0/8", "::ffff:10.0.0.0/112")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: cidrcontains-function
        expect: {value: true}

  - expr: cidrcontains("::/0", "::ffff:10.0.0.1")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: cidrcontains-function
        expect:
          error:
            summary: Error in function call
            phase: validate
            at: "<expr>:1:1"
            mentions: ['"cidrcontains"']

  - expr: cidrcontains("::/0", "::/0")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: cidrcontains-function
        expect: {value: true}

  - expr: cidrcontains("::/0", "::/80")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: cidrcontains-function
        expect: {value: false}

  - expr: cidrcontains("10.0.0.1", "10.0.0.1")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: cidrcontains-function
        expect:
          error:
            summary: Error in function call
            phase: validate
            at: "<expr>:1:1"
            mentions: ['"cidrcontains"']

  - expr: cidrcontains("10.0.0.0/8", "x")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: cidrcontains-function
        expect:
          error:
            summary: Error in function call
            phase: validate
            at: "<expr>:1:1"
            mentions: ['"cidrcontains"']

  - expr: cidrcontains("10.0.0.0/8", "")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: cidrcontains-function
        expect:
          error:
            summary: Error in function call
            phase: validate
            at: "<expr>:1:1"
            mentions: ['"cidrcontains"']

  - expr: cidrcontains("10.0.0.0/8", "10.0.0.0/33")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: cidrcontains-function
        expect:
          error:
            summary: Error in function call
            phase: validate
            at: "<expr>:1:1"
            mentions: ['"cidrcontains"']

  - expr: cidrcontains("010.0.0.0/8", "10.0.0.1")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: cidrcontains-function
        expect: {value: true}

  - expr: cidrcontains("10.0.0.0/8", "010.0.0.1")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: cidrcontains-function
        expect: {value: true}

  - expr: cidrcontains("fe80::/48", "fe80::1%eth0")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: cidrcontains-function
        expect:
          error:
            summary: Error in function call
            phase: validate
            at: "<expr>:1:1"
            mentions: ['"cidrcontains"']

  - expr: cidrcontains(sensitive("10.0.0.0/8"), "10.0.0.1")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: cidrcontains-function
        expect: {value: true, sensitive: true}

  - expr: cidrcontains("10.0.0.0/8", null)
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: cidrcontains-function
        expect:
          error:
            summary: Invalid function argument
            phase: validate
            at: "<expr>:1:28"
            mentions: ['"contained_ip_or_prefix"']

  - expr: cidrcontains("10.0.0.0/8")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: cidrcontains-function
        expect: {error: {summary: Not enough function arguments, phase: validate, at: "<expr>:1:26"}}

  - expr: 'cidrcontains("10.0.0.0/8", timestamp() == "" ? "" : "10.0.0.1") == null'
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: cidrcontains-function
        expect: {value: false, unknown: [result]}

  - expr: core::urldecode("a+b")
    expect:
      error: {summary: Unknown provider function, phase: validate, at: "<expr>:1:1"}
    needs: [namespaced-functions]
    differences:
      - targets: [opentofu]
        change: urldecode-function
        expect: {value: a b}
