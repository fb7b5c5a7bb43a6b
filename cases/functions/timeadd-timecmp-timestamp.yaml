tags: [functions, dates]
cases:
  - expr: timeadd("2017-11-22T00:00:00Z", "10m")
    expect:
      value: "2017-11-22T00:10:00Z"
  - expr: timeadd("2017-11-22T00:00:00Z", "-1h30m15s")
    expect:
      value: "2017-11-21T22:29:45Z"
  - expr: timeadd("2024-02-28T23:00:00+02:00", "+1.5h")
    expect:
      value: "2024-02-29T00:30:00+02:00"
  - expr: timeadd("2017-11-22T00:00:00+00:00", "0")
    expect:
      value: "2017-11-22T00:00:00Z"
  - expr: timeadd("2017-11-22T00:00:00.6Z", "400ms")
    expect:
      value: "2017-11-22T00:00:01Z"
  - expr: timeadd("2017-11-22T00:00:00.9999999999Z", "0s")
    expect:
      value: "2017-11-22T00:00:00Z"
  - expr: timeadd("2017-11-22T00:00:00Z", "-1ns")
    expect:
      value: "2017-11-21T23:59:59Z"
  - expr: timeadd("2017-11-22T00:00:00Z", "1000000us1000000µs1000000μs")
    expect:
      value: "2017-11-22T00:00:03Z"
  - expr: timeadd("2017-11-22T00:00:00Z", ".5m1.s1h")
    expect:
      value: "2017-11-22T01:00:31Z"
  - expr: timeadd("2017-11-22T00:00:00Z", "0.3333333333333333333333h")
    expect:
      value: "2017-11-22T00:20:00Z"
  - expr: timeadd("2017-11-22T00:00:00Z", "2562047h")
    expect:
      value: "2310-03-03T23:00:00Z"
  - expr: timeadd("2017-11-22T00:00:00Z", "2562048h")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"timeadd"']
  - expr: timeadd("2017-11-22T00:00:00Z", "-9223372036854775808ns")
    expect:
      value: "1725-08-13T00:12:43Z"
  - expr: timeadd("2017-11-22T00:00:00Z", "9223372036854775808ns")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"timeadd"']
  - expr: timeadd("9999-12-31T23:59:59Z", "1s")
    expect:
      value: "10000-01-01T00:00:00Z"
  - expr: timeadd("0000-01-01T00:00:00Z", "-1s")
    expect:
      value: "-0001-12-31T23:59:59Z"
  - expr: timeadd("2017-11-22T00:00:00Z", "1d")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"timeadd"']
  - expr: timeadd("2017-11-22T00:00:00Z", "1H")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"timeadd"']
  - expr: timeadd("2017-11-22T00:00:00Z", "1h 30m")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"timeadd"']
  - expr: timeadd("2017-11-22T00:00:00Z", "1h-30m")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"timeadd"']
  - expr: timeadd("2017-11-22T00:00:00Z", ".s")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"timeadd"']
  - expr: timeadd("2017-11-22T00:00:00Z", "")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"timeadd"']
  - expr: timeadd("2017-11-22T00:00:00Z", 60)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"timeadd"']
  - expr: timeadd("2017-11-22", "1h")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"timeadd"']
  - expr: timeadd("2017-11-22T1:00:00Z", "1h")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"timeadd"']
    differences:
      - targets: ["terraform < 1.7"]
        change: strict-timestamps
        expect: {value: "2017-11-22T02:00:00Z"}
  - expr: timeadd("2017-11-22T00:00:00Z", null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:33"
        mentions: ['"duration"']
  - expr: timeadd("2017-11-22T00:00:00Z", sensitive("1h"))
    expect:
      value: "2017-11-22T01:00:00Z"
      sensitive: true
  - expr: timeadd(timestamp(), "1d")
    expect:
      error:
        summary: Error in function call
        phase: apply
        at: "<expr>:1:1"
        mentions: ['"timeadd"']
      unknown: [result]
  - expr: timeadd(timestamp(), "1h") != null
    expect:
      value: true
      unknown: [result]
  - expr: timecmp("2017-11-22T00:00:00Z", "2017-11-22T00:00:00Z")
    expect:
      value: 0
  - expr: timecmp("2017-11-22T00:00:00Z", "2017-11-22T01:00:00Z")
    expect:
      value: -1
  - expr: timecmp("2017-11-22T01:00:00Z", "2017-11-22T00:00:00Z")
    expect:
      value: 1
  - expr: timecmp("2017-11-22T01:00:00Z", "2017-11-22T00:00:00-01:00")
    expect:
      value: 0
  - expr: timecmp("2017-11-22T00:00:00.000000001Z", "2017-11-22T00:00:00Z")
    expect:
      value: 1
  - expr: timecmp("2017-11-22T00:00:00.0000000001Z", "2017-11-22T00:00:00Z")
    expect:
      value: 0
  - expr: timecmp("2017-11-22T1:00:00,5Z", "2017-11-22T01:00:00.5Z")
    expect:
      value: 0
  - expr: timecmp("2017-11-22T00:00:00+24:60", "2017-11-22T00:00:00Z")
    expect:
      value: -1
  - expr: timecmp("2017-11-22T00:00:00+25:00", "2017-11-22T00:00:00Z")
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
  - expr: timecmp("yesterday", "2017-11-22T00:00:00Z")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:10"
        mentions: ['"timestamp_a"']
  - expr: timecmp("2017-11-22T00:00:00Z", "2017-11-31T00:00:00Z")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:34"
        mentions: ['"timestamp_b"']
  - expr: timecmp(null, "2017-11-22T00:00:00Z")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"timestamp_a"']
  - expr: timecmp(sensitive("2017-11-22T00:00:00Z"), "2018-11-22T00:00:00Z")
    expect:
      value: -1
      sensitive: true
  - expr: timecmp(timestamp(), "2017-11-22T00:00:00Z")
    expect:
      value: 1
      unknown: [result]
  - expr: timecmp(timestamp(), "2017-11-22T00:00:00Z") != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: timecmp(timestamp(), "2017-11-22T00:00:00Z") < 2
    expect:
      value: true
      unknown: [result]
  - expr: can(regex("^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\dZ$", timestamp()))
    expect:
      value: true
      unknown: [result]
    differences:
      - targets: ["terraform < 1.7"]
        change: try-waits-for-its-result
        expect: {unknown: []}
  - expr: timestamp() != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {planned_outputs: {result: {after: null}}}
  - expr: timestamp("UTC")
    expect:
      error: {summary: Too many function arguments, phase: validate, at: "<expr>:1:12"}
  - expr: length(plantimestamp())
    expect:
      value: 20
    needs: [plantimestamp-function]
  - expr: plantimestamp() == plantimestamp()
    expect:
      value: true
    needs: [plantimestamp-function]
  - expr: timecmp(plantimestamp(), "2017-11-22T00:00:00Z")
    expect:
      value: 1
    needs: [plantimestamp-function]
  - expr: timecmp(plantimestamp(), timestamp()) <= 0
    expect:
      value: true
      unknown: [result]
    needs: [plantimestamp-function]
  - expr: timeadd(plantimestamp(), "1d")
    expect:
      error:
        summary: Error in function call
        phase: plan
        at: "<expr>:1:1"
        mentions: ['"timeadd"']
    needs: [plantimestamp-function]
    differences:
      - targets: ["terraform < 1.10"]
        change: plantimestamp-unknown-in-validation
        expect:
          error: {summary: Error in function call, phase: validate, at: "<expr>:1:1", mentions: ['"timeadd"']}
  - expr: plantimestamp(1)
    expect:
      error: {summary: Too many function arguments, phase: validate, at: "<expr>:1:15"}
    needs: [plantimestamp-function]
  - expr: timeadd("2017-11-22T00:00:00Z", "00")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"timeadd"']
