tags: [functions, dates]
cases:
  - expr: formatdate("DD MMM YYYY hh:mm ZZZ", "2018-01-02T23:12:01Z")
    expect:
      value: "02 Jan 2018 23:12 UTC"
  - expr: formatdate("EEEE, DD-MMM-YY hh:mm:ss ZZZ", "2018-01-02T23:12:01Z")
    expect:
      value: "Tuesday, 02-Jan-18 23:12:01 UTC"
  - expr: formatdate("EEE, D MMMM YYYY", "2024-02-29T00:00:00Z")
    expect:
      value: Thu, 29 February 2024
  - expr: formatdate("M/D h:m:s", "2018-01-02T03:04:05Z")
    expect:
      value: "1/2 3:4:5"
  - expr: formatdate("MM HH:mmaa H AA", "2018-11-02T00:04:05Z")
    expect:
      value: "11 12:04am 12 AM"
  - expr: formatdate("H AA", "2018-01-02T12:00:00Z")
    expect:
      value: "12 PM"
  - expr: formatdate("HH aa", "2018-01-02T13:00:00Z")
    expect:
      value: "01 pm"
  - expr: formatdate("Z ZZZ ZZZZ ZZZZZ", "2018-01-02T23:12:01Z")
    expect:
      value: "Z UTC +0000 +00:00"
  - expr: formatdate("Z ZZZ ZZZZ ZZZZZ", "2018-01-02T23:12:01-08:00")
    expect:
      value: "-08:00 -0800 -0800 -08:00"
  - expr: formatdate("hh Z ZZZ", "2018-01-02T23:12:01+05:45")
    expect:
      value: "23 +05:45 +0545"
  - expr: formatdate("Z ZZZ ZZZZZ", "2018-01-02T23:12:01-00:00")
    expect:
      value: "Z UTC +00:00"
  - expr: formatdate("Z", "2018-01-02T23:12:01-00:30")
    expect:
      value: "-00:30"
  - expr: formatdate("YYYYMMDDhhmmss", "2018-01-02T23:12:01.999Z")
    expect:
      value: "20180102231201"
  - expr: formatdate("YYYY YY EEE", "0000-02-29T00:00:00Z")
    expect:
      value: "0000 00 Tue"
  - expr: formatdate("YYYY EEEE", "9999-12-31T23:59:59Z")
    expect:
      value: "9999 Friday"
  - expr: formatdate("h'h'mm", "2018-01-02T23:12:01Z")
    expect:
      value: "23h12"
  - expr: formatdate("H 'o''clock'", "2018-01-02T23:12:01Z")
    expect:
      value: "11 o'clock"
  - expr: formatdate("''YY''", "2018-01-02T23:12:01Z")
    expect:
      value: "'18'"
  - expr: formatdate("'''a'", "2018-01-02T23:12:01Z")
    expect:
      value: "'a"
  - expr: formatdate("'a''", "2018-01-02T23:12:01Z")
    expect:
      value: a'
  - expr: formatdate("'open", "2018-01-02T23:12:01Z")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:13"
        mentions: ['"format"']
  - expr: formatdate("YY'", "2018-01-02T23:12:01Z")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:13"
        mentions: ['"format"']
  - expr: formatdate("YYYY年M月D日 _%1", "2018-01-02T23:12:01Z")
    expect:
      value: "2018年1月2日 _%1"
  - expr: formatdate("", "2018-01-02T23:12:01Z")
    expect:
      value: ""
  - expr: formatdate("YYYY-MM-DDThh", "2018-01-02T23:12:01Z")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:13"
        mentions: ['"format"']
  - expr: formatdate("yyyy", "2018-01-02T23:12:01Z")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:13"
        mentions: ['"format"']
  - expr: formatdate("YYY", "2018-01-02T23:12:01Z")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:13"
        mentions: ['"format"']
  - expr: formatdate("MMMMM", "2018-01-02T23:12:01Z")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:13"
        mentions: ['"format"']
  - expr: formatdate("EE", "2018-01-02T23:12:01Z")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:13"
        mentions: ['"format"']
  - expr: formatdate("A", "2018-01-02T23:12:01Z")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:13"
        mentions: ['"format"']
  - expr: formatdate("ZZ", "2018-01-02T23:12:01Z")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:13"
        mentions: ['"format"']
  - expr: formatdate("YYYY", "2018-01-02")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:21"
        mentions: ['"time"']
  - expr: formatdate("YYYY", "2018-01-02 23:12:01Z")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:21"
        mentions: ['"time"']
  - expr: formatdate("YYYY", "2018-01-02t23:12:01z")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:21"
        mentions: ['"time"']
  - expr: formatdate("YYYY", "2018-01-02T23:12:01")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:21"
        mentions: ['"time"']
  - expr: formatdate("YYYY", "2018-01-02T23:12:01+0100")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:21"
        mentions: ['"time"']
  - expr: formatdate("YYYY", "2018-01-02T3:12:01Z")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:21"
        mentions: ['"time"']
    differences:
      - targets: ["terraform < 1.7"]
        change: strict-timestamps
        expect: {value: "2018"}
  - expr: formatdate("YYYY", "2018-01-02T23:12:01,5Z")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:21"
        mentions: ['"time"']
    differences:
      - targets: ["terraform < 1.7"]
        change: strict-timestamps
        expect: {value: "2018"}
  - expr: formatdate("YYYY", "2018-01-02T23:12:01.Z")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:21"
        mentions: ['"time"']
  - expr: formatdate("YYYY", "2018-01-02T23:12:01+24:00")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:21"
        mentions: ['"time"']
    differences:
      - targets: ["terraform < 1.7"]
        change: strict-timestamps
        expect: {value: "2018"}
  - expr: formatdate("YYYY", "2018-01-02T23:12:01+01:60")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:21"
        mentions: ['"time"']
    differences:
      - targets: ["terraform < 1.7"]
        change: strict-timestamps
        expect: {value: "2018"}
  - expr: formatdate("YYYY", "2018-01-02T24:00:00Z")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:21"
        mentions: ['"time"']
  - expr: formatdate("YYYY", "2016-12-31T23:59:60Z")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:21"
        mentions: ['"time"']
  - expr: formatdate("YYYY", "1900-02-29T00:00:00Z")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:21"
        mentions: ['"time"']
  - expr: formatdate("YYYY", "2018-13-01T00:00:00Z")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:21"
        mentions: ['"time"']
  - expr: formatdate("YYYY", "２０１８-01-02T23:12:01Z")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:21"
        mentions: ['"time"']
  - expr: formatdate("x", "x")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:18"
        mentions: ['"time"']
  - expr: formatdate(null, "2018-01-02T23:12:01Z")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:12"
        mentions: ['"format"']
  - expr: formatdate("YYYY", 2018)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:20"
        mentions: ['"time"']
  - expr: formatdate("YYYY", sensitive("2018-01-02T23:12:01Z"))
    expect:
      value: "2018"
      sensitive: true
  - expr: length(formatdate("YYYY", timestamp()))
    expect:
      value: 4
      unknown: [result]
  - expr: formatdate("x", timestamp())
    expect:
      error:
        summary: Invalid function argument
        phase: apply
        at: "<expr>:1:13"
        mentions: ['"format"']
      unknown: [result]
  - expr: formatdate("YYYY", timestamp()) != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
