tags: [functions, encodings]
cases:
  - expr: yamldecode("!!str 1")
    expect:
      value: "1"
  - expr: yamldecode("!!str")
    expect:
      value: ""
  - expr: yamldecode("!!int '1'")
    expect:
      value: "1"
  - expr: yamldecode("!!int 1.5")
    expect:
      value: 1.5
  - expr: yamldecode("!!int a")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
  - expr: yamldecode("!!float 1")
    expect:
      value: 1
  - expr: yamldecode("!!bool yes")
    expect:
      value: true
  - expr: yamldecode("!!bool 1")
    expect:
      value: 1
  - expr: yamldecode("!!null ~")
    expect:
      value: null
      type: any
  - expr: yamldecode("!!null a")
    expect:
      value: null
      type: any
  - expr: yamldecode("!!timestamp 2001-12-14")
    expect:
      value: "2001-12-14T00:00:00Z"
  - expr: yamldecode("!!timestamp a")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
  - expr: yamldecode("!!binary YQ==")
    expect:
      value: YQ==
  - expr: yamldecode("!!binary a")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
  - expr: yamldecode("!!map a")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
  - expr: yamldecode("! 1")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
  - expr: yamldecode("!Ref a")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
  - expr: yamldecode("!!python/none a")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
  - expr: yamldecode("!!int 1_000")
    expect:
      value: 1000
  - expr: yamldecode("!!int -0b11")
    expect:
      value: -3
  - expr: yamldecode("!!int +0xffffffffffffffff")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
  - expr: yamldecode("!!int \"a\"")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
  - expr: yamldecode("!!float 1p3")
    expect:
      value: 8
  - expr: yamldecode("!!bool 1_0")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
    differences:
      - targets: ["terraform < 1.10"]
        change: yamldecode-plain-integers
        expect: {value: 10}
  - expr: yamldecode("!!int |-\n  1\n")
    expect:
      value: 1
  - expr: yamldecode("!!int 2001-12-14")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
  - expr: yamldecode("!!null .nan")
    expect:
      value: null
      type: any
  - expr: yamldecode("!!binary |\n  YQ==\n")
    expect:
      value: "YQ==\n"
  - expr: 'yamldecode("!!str <<: {a: 1}")'
    expect:
      value: {"<<": {a: 1}}
      type: 'object({"<<" = object({a = number})})'
  - expr: yamldecode("[!!str, a]")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
  - expr: yamldecode("%TAG !e! tag:yaml.org,2002:\n---\n!e!str 1")
    expect:
      value: "1"
