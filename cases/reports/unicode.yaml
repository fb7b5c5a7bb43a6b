tags: [reports, unicode]
cases:
  - name: templatefile-decomposed-name-with-a-composed-key
    source: https://github.com/hashicorp/terraform/issues/36207
    expr: templatefile("t.tftpl", { "\u00e9" = 1 })
    files:
      t.tftpl: "${e\u0301}"
    expect:
      value: 1
      warnings: []

  - name: a-loop-variable-in-a-template-file-has-one-spelling
    expr: templatefile("t.tftpl", {})
    files:
      t.tftpl: "%{ for e\u0301 in [1, 2] }${\u00e9}%{ endfor }"
    expect:
      value: "12"
      warnings: []

  - name: a-loop-variable-in-a-configuration-has-two-spellings
    expr: "[for e\u0301 in [1, 2] : \u00e9]"
    expect:
      error: {summary: Invalid reference, phase: validate, at: "<expr>:1:20"}

  - name: a-stroke-joins-the-equals-sign-of-a-template-file-before-it-is-parsed
    expr: templatefile("t.tftpl", {})
    files:
      t.tftpl: "${1 ==\u0338 2}"
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"templatefile"']
      warnings: []

  - name: a-greek-question-mark-in-a-template-file-is-a-semicolon
    expr: base64encode(templatefile("t.tftpl", { a = 1 }))
    files:
      t.tftpl: "${a}\u037e"
    expect:
      value: MTs=
      warnings: []

  - name: an-address-keeps-a-character-that-unicode-15-added
    config: |
      resource "terraform_data" "a" {
        for_each = toset(["\U0001FA77"])
      }
    expect:
      outputs: {}
      changes: {"terraform_data.a[\"\U0001fa77\"]": create}
      warnings: []
      resources: {"terraform_data.a[\"\U0001fa77\"]": {actions: [create], unknown: [[id]]}}
    needs: [terraform-data]

  - name: an-address-escapes-a-character-that-unicode-15-lacks
    config: |
      resource "terraform_data" "a" {
        for_each = toset(["\u2FFC", "\U0001FAE9", "\u00A0"])
      }
    expect:
      outputs: {}
      changes:
        'terraform_data.a["\U0001fae9"]': create
        'terraform_data.a["\u00a0"]': create
        'terraform_data.a["\u2ffc"]': create
      warnings: []
      resources:
        'terraform_data.a["\u00a0"]': {actions: [create], unknown: [[id]]}
        'terraform_data.a["\u2ffc"]': {actions: [create], unknown: [[id]]}
        'terraform_data.a["\U0001fae9"]': {actions: [create], unknown: [[id]]}
    needs: [terraform-data]

  - name: a-set-of-lists-orders-by-the-escapes-of-unicode-15
    expr: '[for each in toset([["\U0001FA77"], ["\U0001FAE9"], ["z"], ["\u2FFC"]]) : urlencode(each[0])]'
    expect:
      value: ["%F0%9F%AB%A9", "%E2%BF%BC", z, "%F0%9F%A9%B7"]
      type: tuple([string, string, string, string])
    differences:
      - targets: ["terraform < 1.5"]
        reason: 'Gives `output.result[0]` the value `"%F0%9F%A9%B7"`, not `"%F0%9F%AB%A9"`; gives `output.result[1]` the value `"%F0%9F%AB%A9"`, not `"%E2%BF%BC"`; gives `output.result[2]` the value `"%E2%BF%BC"`, not `"z"`; differs in 1 more way.'
        expect:
          value: ["%F0%9F%A9%B7", "%F0%9F%AB%A9", "%E2%BF%BC", z]
          type: tuple([string, string, string, string])

  - name: accents-that-unicode-15-added-are-sorted
    expr: urlencode("a\U0001E4EF\U00010EFD")
    expect:
      value: "a%F0%90%BB%BD%F0%9E%93%AF"
    differences:
      - targets: ["terraform < 1.7"]
        change: unicode-15
        expect: {value: "a%F0%9E%93%AF%F0%90%BB%BD"}

  - name: accents-that-unicode-15-lacks-stay-in-place
    expr: urlencode("a\u0897\u0323")
    expect:
      value: "a%E0%A2%97%CC%A3"

  - name: a-pair-that-only-unicode-16-composes-stays-apart
    expr: urlencode("\U000105D2\u0307")
    expect:
      value: "%F0%90%97%92%CC%87"

  - name: a-joiner-breaks-a-run-of-more-than-thirty-accents
    expr: '[for n in [30, 31] : strcontains("x${join("", [for i in range(n) : "\u0301"])}", "\u034F")]'
    expect:
      value: [false, true]
      type: tuple([bool, bool])
    needs: [strcontains-function]

  - name: a-character-past-the-first-plane-composes-as-its-low-bits
    expr: '"\U00010041\u0301"'
    expect:
      value: "Á"

  - name: a-letter-that-unicode-15-lacks-is-no-letter
    expr: 'length(regexall("\\p{L}", "\U0002EBF0"))'
    expect:
      value: 0

  - name: a-letter-that-unicode-15-added-is-a-letter-of-its-script
    expr: '[for class in ["L", "Han", "Kawi", "Cn"] : length(regexall("\\p{${class}}", "\U00031350\U00011F04\U0002EBF0"))]'
    expect:
      value: [2, 1, 1, 1]
      type: tuple([number, number, number, number])
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        change: regex-unicode-class-names
        expect:
          error:
            summary: Invalid function argument
            phase: validate
            at: "<expr>:1:61"
            mentions: ['"pattern"']

  - name: a-script-that-unicode-15-lacks-is-no-class
    expr: 'regexall("\\p{Garay}", "a")'
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:11", mentions: ['"pattern"']}

  - name: a-category-that-changed-after-unicode-15-keeps-the-old-one
    expr: '[can(regex("\\p{Mn}", "\U0001171E")), can(regex("\\p{Ll}", "\u0295"))]'
    expect:
      value: [true, true]
      type: tuple([bool, bool])

  - name: ignoring-case-knows-only-the-pairs-of-unicode-15
    expr: '[can(regex("(?i)\u019B", "\uA7DC")), can(regex("(?i)[\uFB05]", "\uFB06")), can(regex("(?i)\u2C2F", "\u2C5F"))]'
    expect:
      value: [false, false, true]
      type: tuple([bool, bool, bool])
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Gives `output.result[2]` the value `false`, not `true`."
        expect: {value: [false, false, false], type: "tuple([bool, bool, bool])"}

  - name: ignoring-case-comes-before-negating-a-class
    expr: '[for class in ["[^s]", "\\W", "[[:^upper:]]", "\\P{Lu}", "[^\\W]"] : can(regex("(?i)${class}", "ſ"))]'
    expect:
      value: [false, false, false, false, true]
      type: tuple([bool, bool, bool, bool, bool])

  - name: ignoring-case-adds-nothing-to-the-cased-letters
    expr: '[for class in ["L", "LC", "Lu"] : can(regex("(?i)\\p{${class}}", "\u0345"))]'
    expect:
      value: [true, false, true]
      type: tuple([bool, bool, bool])

  - name: a-state-keeps-the-escapes-of-unicode-15-in-a-module-and-across-steps
    config: |
      module "m" {
        source   = "./m"
        for_each = toset(["\U0001FA77"])
      }
    files:
      m/main.tf: |
        resource "terraform_data" "a" { for_each = toset(["\U0001FA77 [", "\U0001FAE9"]) }
    steps:
      - {expect: {outputs: {}, changes: {"module.m[\"\U0001fa77\"].terraform_data.a[\"\\U0001fae9\"]": create, "module.m[\"\U0001fa77\"].terraform_data.a[\"\U0001fa77 [\"]": create}, warnings: [], resources: {"module.m[\"\U0001fa77\"].terraform_data.a[\"\U0001fa77 [\"]": {actions: [create], unknown: [[id]]}, "module.m[\"\U0001fa77\"].terraform_data.a[\"\\U0001fae9\"]": {actions: [create], unknown: [[id]]}}}}
      - {expect: {outputs: {}, changes: {}, warnings: []}}
    needs: [terraform-data]

  - name: ignoring-case-ends-with-its-group
    expr: 'regexall("(a(?i)é|ü)b|(?i:\\Qx.\\E)(?-i)y", "aÉb aÉB Üb X.y X.Y")'
    expect:
      value: [[aÉ], ["Ü"], [null]]
      type: list(tuple([string]))

  - name: a-class-cannot-end-a-range
    expr: 'regexall("[!-\\pL]", "a")'
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:11", mentions: ['"pattern"']}

  - name: case-follows-unicode-15
    expr: '[upper("\u019B\u0264\U00010D70"), lower("\uA7DC\U00016EA0"), title("\u019B ǆ")]'
    expect:
      value: ["ƛɤ\U00010d70", "\ua7dc\U00016ea0", "ƛ ǅ"]
      type: tuple([string, string, string])

  - name: a-reference-in-a-replacement-takes-the-letters-and-digits-of-unicode-15
    expr: '[for after in ["\U00011F04", "\U0002EBF0", "²", "٣"] : replace("a", "/(a)/", "$1${after}")]'
    expect:
      value: ["", "a\U0002ebf0", a², ""]
      type: tuple([string, string, string, string])
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Gives `output.result[0]` the value `\"a\U00011f04\"`, not `\"\"`."
        expect:
          value: ["a\U00011f04", "a\U0002ebf0", a², ""]
          type: tuple([string, string, string, string])

  - name: a-mark-joins-a-character-only-if-unicode-15-has-it
    expr: '[length("a\U00011F00"), length("a\U00011F5A"), format("%.1s|%3s", "a\u0897", "\U0001FA77")]'
    expect:
      value: [1, 2, "a|  \U0001fa77"]
      type: tuple([number, number, string])
    differences:
      - targets: ["terraform < 1.7"]
        change: unicode-15
        expect: {value: [2, 2, "a|  \U0001fa77"], type: "tuple([number, number, string])"}

  - name: the-replacement-character-takes-no-mark
    expr: '[length("\uFFFD\u0301"), length("\u0600\uFFFD"), length("\uFFFC\u0301")]'
    expect:
      value: [2, 2, 1]
      type: tuple([number, number, number])

  - name: an-accent-reaches-past-a-voicing-sign-when-another-stands-between
    expr: '[urlencode("a\uFF9E\u05B9\u0301"), urlencode("a\uFF9E\u0301")]'
    expect:
      value: ["%C3%A1%EF%BE%9E%D6%B9", "a%EF%BE%9E%CC%81"]
      type: tuple([string, string])

  - name: a-sign-that-became-a-mark-after-unicode-9-is-no-part-of-a-name
    expr: can(templatefile("t", { "a\U000111C9" = 1 }))
    files:
      t: ""
    expect:
      value: false
      warnings: []

  - name: a-name-takes-the-letters-of-unicode-9
    expr: '[for name in ["\u08B6", "\u0860", "\u1CF2", "a\u1CF2", "a\u30FB"] : can(templatefile("t", { (name) = 1 }))]'
    files:
      t: ""
    expect:
      value: [true, false, false, true, false]
      type: tuple([bool, bool, bool, bool, bool])
      warnings: []

  - name: a-message-loses-only-the-spaces-that-go-knows
    config: |
      variable "size" {
        default = 1
        validation {
          condition     = var.size > 1
          error_message = "\u3000Too small.\u001F\u0085"
        }
      }
    expect:
      error:
        summary: Invalid value for variable
        phase: plan
        at: "main.tf:1:1"
        messages: ["Too small.\u001f"]
      warnings: []
