tags: [syntax]
cases:
  - expr: '""'
    expect:
      value: ""

  - expr: '" "'
    expect:
      value: " "

  - expr: '"a\nb"'
    expect:
      value: "a\nb"

  - expr: '"a\rb"'
    expect:
      value: "a\rb"

  - expr: '"a\tb"'
    expect:
      value: "a\tb"

  - expr: '"\""'
    expect:
      value: '"'

  - expr: '"\\"'
    expect:
      value: '\'

  - expr: '"\\n"'
    expect:
      value: '\n'

  - expr: '"\\\""'
    expect:
      value: '\"'

  - expr: '"\u00e9"'
    expect:
      value: "é"

  - expr: '"\u00E9f"'
    expect:
      value: "éf"

  - expr: '"\U0001F600"'
    expect:
      value: "😀"

  - expr: '"\U0010FFFF" == "\U0010ffff"'
    expect:
      value: true

  - expr: '"\u0000" == ""'
    expect:
      value: false

  - expr: '"e\u0301" == "\u00e9"'
    expect:
      value: true

  - name: decomposed-text-is-normalised
    expr: "\"e\u0301\" == \"é\""
    expect:
      value: true

  - expr: '"\u0024{x}"'
    expect:
      value: "${x}"

  - expr: '"\\${1}"'
    expect:
      value: '\1'

  - name: a-literal-tab
    expr: "\"a\tb\""
    expect:
      value: "a\tb"

  - expr: '"it''s"'
    expect:
      value: it's

  - expr: '"a # b // c /* d */"'
    expect:
      value: "a # b // c /* d */"

  - expr: '"日本語"'
    expect:
      value: "日本語"

  - expr: '"<<EOT"'
    expect:
      value: "<<EOT"

  - expr: '"a;b`c&d"'
    expect:
      value: "a;b`c&d"

  - expr: '"\q"'
    expect:
      error: {summary: Invalid escape sequence, phase: validate, at: "<expr>:1:2"}

  - expr: '"\d+\.\w"'
    expect:
      errors:
        - {summary: Invalid escape sequence, phase: validate, at: "<expr>:1:2"}
        - {summary: Invalid escape sequence, phase: validate, at: "<expr>:1:5"}
        - {summary: Invalid escape sequence, phase: validate, at: "<expr>:1:7"}

  - expr: '"\x41"'
    expect:
      error: {summary: Invalid escape sequence, phase: validate, at: "<expr>:1:2"}

  - expr: '"\101"'
    expect:
      error: {summary: Invalid escape sequence, phase: validate, at: "<expr>:1:2"}

  - expr: '"\a"'
    expect:
      error: {summary: Invalid escape sequence, phase: validate, at: "<expr>:1:2"}

  - expr: '"\b"'
    expect:
      error: {summary: Invalid escape sequence, phase: validate, at: "<expr>:1:2"}

  - expr: '"\''"'
    expect:
      error: {summary: Invalid escape sequence, phase: validate, at: "<expr>:1:2"}

  - expr: '"\/"'
    expect:
      error: {summary: Invalid escape sequence, phase: validate, at: "<expr>:1:2"}

  - expr: '"\é"'
    expect:
      error: {summary: Invalid escape sequence, phase: validate, at: "<expr>:1:2"}

  - expr: '"\$"'
    expect:
      error: {summary: Invalid escape sequence, phase: validate, at: "<expr>:1:2"}

  - expr: '"\${1}"'
    expect:
      error: {summary: Invalid escape sequence, phase: validate, at: "<expr>:1:2"}

  - expr: '"\u12"'
    expect:
      error: {summary: Invalid escape sequence, phase: validate, at: "<expr>:1:2"}

  - expr: '"\u12g4"'
    expect:
      error: {summary: Invalid escape sequence, phase: validate, at: "<expr>:1:2"}

  - expr: '"\U1234"'
    expect:
      error: {summary: Invalid escape sequence, phase: validate, at: "<expr>:1:2"}

  - expr: '"\ud800"'
    expect:
      error: {summary: Invalid escape sequence, phase: validate, at: "<expr>:1:2"}

  - expr: '"\ud83d\ude00"'
    expect:
      errors:
        - {summary: Invalid escape sequence, phase: validate, at: "<expr>:1:2"}
        - {summary: Invalid escape sequence, phase: validate, at: "<expr>:1:8"}

  - expr: '"\U00110000"'
    expect:
      error: {summary: Invalid escape sequence, phase: validate, at: "<expr>:1:2"}

  - expr: '"C:\Users\me"'
    expect:
      errors:
        - {summary: Invalid escape sequence, phase: validate, at: "<expr>:1:4"}
        - {summary: Invalid escape sequence, phase: validate, at: "<expr>:1:10"}

  - expr: '"abc'
    expect:
      errors:
        - {summary: Invalid multi-line string, phase: validate, at: "<expr>:1:5"}
        - {summary: Unterminated template string, phase: validate, at: "<expr>:1:5"}
        - {summary: Invalid multi-line string, phase: validate, at: "<expr>:2:2"}

  - expr: '"abc\"'
    expect:
      errors:
        - {summary: Invalid multi-line string, phase: validate, at: "<expr>:1:7"}
        - {summary: Unterminated template string, phase: validate, at: "<expr>:1:7"}
        - {summary: Invalid multi-line string, phase: validate, at: "<expr>:2:2"}

  - name: a-newline-in-quotes
    expr: |
      "a
      b"
    expect:
      errors:
        - {summary: Invalid multi-line string, phase: validate, at: "<expr>:1:3"}
        - {summary: Unterminated template string, phase: validate, at: "<expr>:1:3"}

  - name: blank-lines-in-quotes-are-one-error
    expr: |
      "a


      b"
    expect:
      errors:
        - {summary: Invalid multi-line string, phase: validate, at: "<expr>:1:3"}
        - {summary: Unterminated template string, phase: validate, at: "<expr>:1:3"}

  - name: a-backslash-does-not-continue-the-line
    expr: |
      "a\
      b"
    expect:
      errors:
        - {summary: Invalid character, phase: validate, at: "<expr>:1:3"}
        - {summary: Unterminated template string, phase: validate, at: "<expr>:1:3"}
        - {summary: Invalid multi-line string, phase: validate, at: "<expr>:1:4"}

  - name: a-carriage-return-in-quotes
    expr: "\"a\rb\""
    expect:
      errors:
        - {summary: Invalid multi-line string, phase: validate, at: "<expr>:1:3"}
        - {summary: Unterminated template string, phase: validate, at: "<expr>:1:3"}

  - expr: '"a" "b"'
    expect:
      error: {summary: Missing newline after argument, phase: validate, at: "<expr>:1:5"}

  - expr: '''a'''
    expect:
      errors:
        - {summary: Invalid character, phase: validate, at: "<expr>:1:1"}
        - {summary: Invalid expression, phase: validate, at: "<expr>:1:1"}

  - expr: '''a'' + ''b'' + ''c'''
    expect:
      errors:
        - {summary: Invalid character, phase: validate, at: "<expr>:1:1"}
        - {summary: Invalid expression, phase: validate, at: "<expr>:1:1"}
        - {summary: Invalid character, phase: validate, at: "<expr>:1:7"}

  - expr: '`a`'
    expect:
      errors:
        - {summary: Invalid character, phase: validate, at: "<expr>:1:1"}
        - {summary: Invalid expression, phase: validate, at: "<expr>:1:1"}

  - expr: '“a”'
    expect:
      errors:
        - {summary: Invalid character, phase: validate, at: "<expr>:1:1"}
        - {summary: Invalid expression, phase: validate, at: "<expr>:1:1"}
        - {summary: Invalid character, phase: validate, at: "<expr>:1:3"}

  - name: an-empty-string-is-blamed-after-its-quotes
    expr: |
      max(""
      )
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:7"
        mentions: ['"numbers"']

  - name: hangul-letters-compose-into-syllables
    expr: '[for s in ["\u1112\u1161", "\u1112\u1161\u11ab", "\ud558\u11ab", "\ud55c\u11ab"] : [urlencode(s), length(s)]]'
    expect:
      value: [["%ED%95%98", 1], ["%ED%95%9C", 1], ["%ED%95%9C", 1], ["%ED%95%9C%E1%86%AB", 1]]
      type: tuple([tuple([string, number]), tuple([string, number]), tuple([string, number]), tuple([string, number])])
