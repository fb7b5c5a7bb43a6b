tags: [functions, format]
cases:
  - expr: format("[%5s][%-5s]", "ab", "ab")
    expect:
      value: "[   ab][ab   ]"
  - expr: format("[%05s][%-05s]", "ab", "ab")
    expect:
      value: "[000ab][ab000]"
  - expr: format("[%1s]", "abc")
    expect:
      value: "[abc]"
  - expr: format("[%4s][%4s]", "👩🏽‍💻", "日本")
    expect:
      value: "[   👩🏽\u200d💻][  日本]"
  - expr: format("[%.2s][%5.1s]", "abc", "abc")
    expect:
      value: "[ab][    a]"
  - expr: format("[%.0s][%.s]", "abc", "abc")
    expect:
      value: "[abc][abc]"
  - expr: format("%.1s", "🇫🇷🇩🇪")
    expect:
      value: "🇫🇷"
  - expr: format("[%+s][% s][%#s]", "a", "a", "a")
    expect:
      value: "[a][a][a]"
  - expr: format("[%6q][%.1q]", "ab", "ab")
    expect:
      value: '[  "ab"]["a"]'
  - expr: format("[%6t][%-6t][%06t]", true, true, true)
    expect:
      value: "[true][true][true]"
  - expr: format("[%5v][%-5v][%05v]", 1, "a", -1)
    expect:
      value: "[    1][a    ][000-1]"
  - expr: format("[%.1v][%.1v][%+v]", 1.25, "abc", 1)
    expect:
      value: "[1.25][abc][1]"
  - expr: format("[%8v][%#6v][%6v]", [1], "a", null)
    expect:
      value: '[     [1]][   "a"][  null]'
    differences:
      - targets: ["terraform >= 1.7, < 1.13", "opentofu < 1.11"]
        change: [format-gives-up-on-null, format-is-always-typed]
        expect: {value: null, type: any, unknown: [result]}
  - expr: format("[%5d][%-5d][%05d]", 42, 42, 42)
    expect:
      value: "[   42][42   ][00042]"
  - expr: format("[%05d][%-05d][%+05d]", -42, -42, 42)
    expect:
      value: "[-0042][-42  ][+0042]"
  - expr: format("[%+d][% d][%+ d][% d]", 1, 1, 1, -1)
    expect:
      value: "[+1][ 1][+1][-1]"
  - expr: format("[%.3d][%6.3d][%06.3d]", 7, -7, 7)
    expect:
      value: "[007][  -007][   007]"
  - expr: format("[%.0d][%5.0d][%.d][%.0d]", 0, 0, 0, 1)
    expect:
      value: "[][][][1]"
  - expr: format("%#x %#X %#o %#b %#d", 255, 255, 8, 5, 5)
    expect:
      value: "0xff 0XFF 010 0b101 5"
  - expr: format("[%#06x][%#6x][%#.4x][%#o]", 255, -255, 255, 0)
    expect:
      value: "[0x00ff][ -0xff][0x00ff][00]"
  - expr: format("%02x%02x", 10, 256)
    expect:
      value: "0a100"
  - expr: format("[%005d][%0d]", 1, 1)
    expect:
      value: "[00001][1]"
  - expr: format("%.2f %.0f %.f", 3.14159, 2.7, 2.7)
    expect:
      value: "3.14 3 3"
  - expr: format("%.0f %.0f %.0f %.0f", 0.5, 1.5, 2.5, -0.5)
    expect:
      value: "0 2 2 -0"
  - expr: format("%.2f %.2f %.2f %.2f", 0.125, 2.675, 1.005, 0.015)
    expect:
      value: "0.12 2.67 1.00 0.01"
  - expr: format("%.1f %.1f %.2f", 0.05, 0.06, 0.0006)
    expect:
      value: "0.1 0.1 0.00"
  - expr: format("%.2f", 99.999)
    expect:
      value: "100.00"
  - expr: format("%.30f", 0.1)
    expect:
      value: "0.100000000000000000000000000000"
  - expr: format("%.30f", pow(0.1, 1))
    expect:
      value: "0.100000000000000005551115123126"
  - expr: format("%.170f", 0.1)
    expect:
      value: "0.10000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000186458518280005"
  - expr: format("[%8.2f][%-8.2f][%08.2f][%-08.2f]", 1.5, 1.5, -1.5, 1.5)
    expect:
      value: "[    1.50][1.50    ][-0001.50][00001.50]"
    differences:
      - targets: ["terraform < 1.5", "terraform >= 1.7, < 1.9"]
        change: format-minus-beats-zero
        reason: 'Gives `output.result` the value `"[    1.50][1.50    ][-0001.50][1.50    ]"`, not `"[    1.50][1.50    ][-0001.50][00001.50]"`.'
        expect: {value: "[    1.50][1.50    ][-0001.50][1.50    ]"}
  - expr: format("[%+.1f][% .1f][%+ .1f][%#.0f]", 1, 1, 1, 1)
    expect:
      value: "[+1.0][ 1.0][+1.0][1]"
  - expr: format("[%06f][% f][%-6f][%+f]", 1 / 0, 1 / 0, 1 / 0, 1 / 0)
    expect:
      value: "[  +Inf][ Inf][+Inf  ][+Inf]"
  - expr: format("%.0e %.2e %12.1E", 15, 9.999, -1234)
    expect:
      value: "2e+01 1.00e+01     -1.2E+03"
  - expr: format("%.3g %.3g %.3g %.3g", 1234, 100, 0.00012345, 999.9)
    expect:
      value: "1.23e+03 100 0.000123 1e+03"
  - expr: format("%.0g %.1g %.10g %.10g", 15, 0, 1e7, 1e12)
    expect:
      value: "2e+01 0 10000000 1e+12"
  - expr: format("%.5g %.5g %.5g", 100000, 12000, 1.5)
    expect:
      value: "1e+05 12000 1.5"
  - expr: format("[%8g][%+G][%#g]", 1.5, 1e-10, 1)
    expect:
      value: "[     1.5][+1E-10][1]"
  - expr: format("%*d", 3, 1)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"format"']
  - expr: format("%5-d", 1)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"format"']
  - expr: format("%.-1f", 1)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"format"']
  - expr: format("%1.2.3f", 1)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"format"']
  - expr: format("%ld", 1)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"format"']
  - expr: length(format("%100000s", "a"))
    expect:
      value: 100000
  - expr: format("%05.0d|%#.3o", 0, 8)
    expect:
      value: "|0010"
