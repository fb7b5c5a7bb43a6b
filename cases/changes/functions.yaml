cases:
  - name: issensitive-function
    expr: issensitive(sensitive("a"))
    expect:
      value: true
      sensitive: false
    differences:
      - targets: ["terraform < 1.8"]
        change: issensitive-function
        expect: {error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}}

  - name: templatestring-function
    config: |
      locals { greeting = "Hello, $${name}" }
      output "text" { value = templatestring(local.greeting, { name = "Ada" }) }
    expect:
      outputs:
        text: {value: "Hello, Ada"}
      warnings: []
    differences:
      - targets: ["terraform < 1.9"]
        change: templatestring-function
        expect: {error: {summary: Call to unknown function, phase: validate, at: "main.tf:2:25"}}

  - name: ephemeralasnull-function
    expr: ephemeralasnull("a")
    expect:
      value: a
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: ephemeralasnull-function
        expect: {error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}}

  - name: convert-function
    expr: convert(1, string)
    expect:
      value: "1"
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: convert-function
        expect: {error: {summary: Invalid reference, phase: validate, at: "<expr>:1:12"}}

  - name: try-waits-for-its-result
    expr: can(uuid())
    expect:
      value: true
      unknown: [result]
    differences:
      - targets: ["terraform < 1.7"]
        change: try-waits-for-its-result
        expect: {unknown: []}

  - name: nonsensitive-takes-any-value
    expr: nonsensitive("a")
    expect:
      value: a
      sensitive: false
    differences:
      - targets: ["terraform < 1.7"]
        change: nonsensitive-takes-any-value
        expect:
          error:
            summary: Invalid function argument
            phase: validate
            at: "<expr>:1:15"
            mentions: ['"value"']

  - name: issensitive-waits-for-unknown
    expr: issensitive(uuid())
    expect:
      value: false
      sensitive: false
      unknown: [result]
    differences:
      - targets: ["terraform < 1.8"]
        change: issensitive-function
        expect: {error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}}
      - targets: ["terraform >= 1.8, < 1.10", "opentofu < 1.11"]
        change: issensitive-waits-for-unknown
        expect: {unknown: []}

  - name: mark-functions-wait-for-unknown
    expr: issensitive(sensitive(uuid()))
    expect:
      value: true
      sensitive: false
      unknown: []
    differences:
      - targets: ["terraform < 1.8"]
        change: issensitive-function
        expect: {error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}}
      - targets: ["opentofu >= 1.11"]
        change: mark-functions-wait-for-unknown
        expect: {unknown: [result]}

  - name: element-negative-index
    expr: element(tolist(["a", "b"]), -2)
    expect:
      value: a
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: element-negative-index
        expect:
          error: {summary: Error in function call, phase: validate, at: "<expr>:1:1", mentions: ['"element"']}

  - name: element-negative-tuple-index
    expr: element(["a", "b"], -1)
    expect:
      value: b
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        change: [element-negative-index, element-negative-tuple-index]
        expect:
          error: {summary: Error in function call, phase: validate, at: "<expr>:1:1", mentions: ['"element"']}

  - name: format-gives-up-on-null
    expr: format("%v", null)
    expect:
      value: "null"
    differences:
      - targets: ["terraform >= 1.7, < 1.13", "opentofu < 1.11"]
        change: [format-gives-up-on-null, format-is-always-typed]
        expect: {value: null, type: any, unknown: [result]}

  - name: format-is-always-typed
    expr: format("%v", yamldecode(uuid())).a
    expect:
      error: {summary: Unsupported attribute, phase: validate, at: "<expr>:1:33"}
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        change: format-is-always-typed
        expect: {error: {summary: Unsupported attribute, phase: apply, at: "<expr>:1:33"}, unknown: [result]}

  - name: format-minus-beats-zero
    expr: format("%-08.2f", 1.5)
    expect:
      value: "00001.50"
    differences:
      - targets: ["terraform < 1.5", "terraform >= 1.7, < 1.9"]
        change: format-minus-beats-zero
        reason: 'Gives `output.result` the value `"1.50    "`, not `"00001.50"`.'
        expect: {value: "1.50    "}

  - name: strict-timestamps
    expr: timeadd("2024-01-01T9:00:00Z", "1h")
    expect:
      error: {summary: Error in function call, phase: validate, at: "<expr>:1:1", mentions: ['"timeadd"']}
    differences:
      - targets: ["terraform < 1.7"]
        change: strict-timestamps
        expect: {value: "2024-01-01T10:00:00Z"}

  - name: timecmp-takes-any-offset
    expr: timecmp("2024-01-01T00:00:00+25:00", "2024-01-01T00:00:00Z")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:10"
        mentions: ['"timestamp_a"']
    differences:
      - targets: ["terraform < 1.5", "terraform >= 1.7, < 1.9"]
        change: timecmp-takes-any-offset
        reason: "Succeeds, and does not report `Invalid function argument`."
        expect: {value: -1}

  - name: plantimestamp-unknown-in-validation
    expr: '["a"][substr(plantimestamp(), 0, 2) == "00" ? 1 : 0]'
    expect:
      value: a
    differences:
      - targets: ["terraform < 1.5"]
        change: plantimestamp-function
        expect: {error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:14"}}
      - targets: ["terraform >= 1.5, < 1.10"]
        change: plantimestamp-unknown-in-validation
        expect: {error: {summary: Invalid index, phase: validate, at: "<expr>:1:6"}}

  - name: bcrypt-refuses-long-strings
    expr: length(bcrypt(format("%73s", ""), 4))
    expect:
      error: {summary: Error in function call, phase: apply, at: "<expr>:1:8", mentions: ['"bcrypt"']}
      unknown: [result]
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        change: bcrypt-refuses-long-strings
        expect: {value: 60, unknown: [result]}

  - name: rsadecrypt-refuses-small-keys
    expr: |
      rsadecrypt("OItyMUHXX0xoeZm1cGAgKuSP5JfoxgqKEblM3QsJxVu4HNAQ9h2sC4DleX+8ygxlKVMacozgjvqF4Vx9w1/VkQ==", <<KEY
      -----BEGIN RSA PRIVATE KEY-----
      MIIBOwIBAAJBANvbw/jSgKEXXYlimaff0gEtoyVN3zFBDXm8HKC9uZ7otWtT4P9h
      zJ6dxEAbysndW6FPhq9bSG0opGR7iuOqYs0CAwEAAQJBAJlKayMLsf+fiOoHQ1cW
      6RdFOKED4IA4+SpNjDBO2CMAlo1+R8YZcU4q1iqC55+hURsrMETY7xLktKm2qtST
      Q4kCIQDjZHhJgedTCVPKNzVJnsLp2L2XNXu3R69GMiTsEnd8BwIhAPeEpr30ZrOV
      EGdXyeLlKBaHB9CeDCQLZr9uWEDViN2LAiAco4S6zU+TF7Oj3jwp34Lw7MlECApi
      1PZwQtR/nvvJdQIhAN66OkUCUQxWHY2w3JVUue8TkP+zyJ8Ct3GZPMcSn3cjAiAJ
      YIT+KBwJOaHtQ0w1qyu9WZFhrjAb605xZXHJsaS/ZA==
      -----END RSA PRIVATE KEY-----
      KEY
      )
    expect:
      error: {summary: Error in function call, phase: validate, at: "<expr>:1:1", mentions: ['"rsadecrypt"']}
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        change: rsadecrypt-refuses-small-keys
        expect: {value: a}

  - name: jsondecode-checks-repeated-keys
    expr: 'jsondecode("{\"a\": 1, \"a\": \"b\"}")'
    expect:
      error: {summary: Error in function call, phase: validate, at: "<expr>:1:1", mentions: ['"jsondecode"']}
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        change: jsondecode-checks-repeated-keys
        expect: {value: {a: b}, type: "object({a = string})"}

  - name: yamldecode-plain-integers
    expr: yamldecode("1_000")
    expect:
      value: "1_000"
    differences:
      - targets: ["terraform < 1.10"]
        change: yamldecode-plain-integers
        expect: {value: 1000}

  - name: regex-unicode-class-names
    expr: regex("\\p{Letter}", "1a")
    expect:
      value: a
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        change: regex-unicode-class-names
        expect:
          error:
            summary: Invalid function argument
            phase: validate
            at: "<expr>:1:8"
            mentions: ['"pattern"']

  - name: transpose-blames-its-argument
    expr: transpose({ a = null })
    expect:
      error: {summary: Error in function call, phase: validate, at: "<expr>:1:1", mentions: ['"transpose"']}
    differences:
      - targets: ["opentofu >= 1.11"]
        change: transpose-blames-its-argument
        expect:
          error:
            summary: Invalid function argument
            phase: validate
            at: "<expr>:1:11"
            mentions: ['"values"']

  - name: templatefile-sensitive-path
    files: {t.tftpl: text}
    expr: templatefile(sensitive("t.tftpl"), {})
    expect:
      value: text
      sensitive: true
      warnings: []
    differences:
      - targets: ["terraform < 1.9"]
        change: templatefile-sensitive-path
        expect:
          error:
            summary: Error in function call
            phase: validate
            at: "<expr>:1:1"
            mentions: ['"templatefile"']

  - name: template-refuses-null-result
    files: {t.tftpl: "${name}"}
    expr: templatefile("t.tftpl", { name = null })
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"templatefile"']
      warnings: []
    differences:
      - targets: ["terraform < 1.11", opentofu]
        change: template-refuses-null-result
        expect: {value: null, type: any}

  - name: templates-nest
    files: {outer.tftpl: '${templatefile("inner.tftpl", {})}', inner.tftpl: text}
    expr: templatefile("outer.tftpl", {})
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"templatefile"']
      warnings: []
    differences:
      - targets: [opentofu]
        change: templates-nest
        expect: {value: text}

  - name: templatestring-takes-any-expression
    expr: templatestring("$${a}", { a = 1 })
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:17"
        mentions: ['"template"']
    differences:
      - targets: ["terraform < 1.9"]
        change: templatestring-function
        expect: {error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}}
      - targets: [opentofu]
        change: templatestring-takes-any-expression
        expect: {value: 1}

  - name: fileset-extended-patterns
    files: {a.txt: "", b.txt: ""}
    expr: fileset(".", "[!a].txt")
    expect:
      value: [a.txt]
      type: set(string)
      warnings: []
    differences:
      - targets: [opentofu]
        change: fileset-extended-patterns
        expect: {value: [b.txt], type: set(string)}

  - name: more-functions-mark-unknowns
    config: |
      output "found" { value = contains(["a", tostring(sensitive(uuid()))], "a") }
    expect:
      error: {summary: Output refers to sensitive values, phase: validate, at: "main.tf:1:1"}
      warnings: []
    differences:
      - targets: ["terraform < 1.10", opentofu]
        change: more-functions-mark-unknowns
        expect: {outputs: {found: {value: true, sensitive: false}}}
