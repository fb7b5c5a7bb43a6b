tags: [syntax]
cases:
  - expr: '"%{ if true }a%{ endif }"'
    expect:
      value: a

  - expr: '"%{ if false }a%{ endif }"'
    expect:
      value: ""

  - expr: '"%{if false}a%{else}b%{endif}"'
    expect:
      value: b

  - expr: '"%{ if true }%{ else }b%{ endif }"'
    expect:
      value: ""

  - expr: '"%{ if false }a%{ else }%{ endif }"'
    expect:
      value: ""

  - expr: '"%{ if true }${1}%{ endif }"'
    expect:
      value: "1"

  - expr: '"%{ if "true" }a%{ endif }"'
    expect:
      value: a

  - expr: '"%{ if false }a%{ else }%{ if true }b%{ else }c%{ endif }%{ endif }"'
    expect:
      value: b

  - expr: '"a %{~ if true ~} b %{~ else ~} c %{~ endif ~} d"'
    expect:
      value: abd

  - expr: '"a %{ if false ~} b %{ else ~} c %{ endif } d"'
    expect:
      value: a c  d

  - expr: '"%{ for x in [1, 2] }${x},%{ endfor }"'
    expect:
      value: "1,2,"

  - expr: '"%{ for i, x in ["a", "b"] }${i}=${x} %{ endfor }"'
    expect:
      value: "0=a 1=b "

  - expr: '"%{ for k, v in { b = 1, a = 2 } }${k}${v}%{ endfor }"'
    expect:
      value: a2b1

  - expr: '"%{ for x in [] }a%{ endfor }"'
    expect:
      value: ""

  - expr: '"%{ for x in [1] }%{ endfor }"'
    expect:
      value: ""

  - expr: '"%{ for x in [1] }${x}%{ endfor }"'
    expect:
      value: "1"

  - expr: '"%{ for x in [1, 2] ~} ${x} %{~ endfor }"'
    expect:
      value: "12"

  - expr: '"%{ for x in [1, 2] }%{ for y in [3, 4] }${x * y} %{ endfor }%{ endfor }"'
    expect:
      value: "3 4 6 8 "

  - expr: '"%{ for x in [1, 2, 3] }%{ if x != 2 }${x}%{ endif }%{ endfor }"'
    expect:
      value: "13"

  - expr: '"%{ for in in [1] }${in}%{ endfor }"'
    expect:
      value: "1"

  - name: a-directive-over-several-lines
    expr: |
      "%{
      for x
      in [1]
      }${x}%{
      endfor
      }"
    expect:
      value: "1"

  - expr: '"%{ if 1 }a%{ endif }"'
    expect:
      error: {summary: Incorrect condition type, phase: validate, at: "<expr>:1:8"}

  - expr: '"%{ if null }a%{ endif }"'
    expect:
      error: {summary: Null condition, phase: validate, at: "<expr>:1:8"}

  - expr: '"%{ if true }${null}%{ endif }"'
    expect:
      error: {summary: Invalid template interpolation value, phase: validate, at: "<expr>:1:16"}

  - expr: '"%{ for x in 1 }a%{ endfor }"'
    expect:
      error: {summary: Iteration over non-iterable value, phase: validate, at: "<expr>:1:14"}

  - expr: '"%{ for x in [[]] }${x}%{ endfor }"'
    expect:
      error: {summary: Invalid template interpolation value, phase: validate, at: "<expr>:1:22"}

  - expr: '"%{ if true }a"'
    expect:
      error: {summary: Unexpected end of template, phase: validate, at: "<expr>:1:15"}

  - expr: '"%{ if true }a%{ else }b"'
    expect:
      error: {summary: Unexpected end of template, phase: validate, at: "<expr>:1:25"}

  - expr: '"%{ for x in [1] }a"'
    expect:
      error: {summary: Unexpected end of template, phase: validate, at: "<expr>:1:20"}

  - expr: '"%{ if true }%{ for x in [1] }a"'
    expect:
      error: {summary: Unexpected end of template, phase: validate, at: "<expr>:1:32"}

  - expr: '"%{ endif }"'
    expect:
      error: {summary: Unexpected endif directive, phase: validate, at: "<expr>:1:2"}

  - expr: '"%{ else }"'
    expect:
      error: {summary: Unexpected else directive, phase: validate, at: "<expr>:1:2"}

  - expr: '"a%{ endfor }b%{ endif }"'
    expect:
      errors:
        - {summary: Unexpected endfor directive, phase: validate, at: "<expr>:1:3"}
        - {summary: Unexpected endif directive, phase: validate, at: "<expr>:1:15"}

  - expr: '"%{ if true }a%{ endfor }"'
    expect:
      error: {summary: Unexpected endfor directive, phase: validate, at: "<expr>:1:15"}

  - expr: '"%{ for x in [1] }a%{ endif }"'
    expect:
      error: {summary: Unexpected endif directive, phase: validate, at: "<expr>:1:20"}

  - expr: '"%{ for x in [1] }a%{ else }b%{ endfor }"'
    expect:
      errors:
        - {summary: Unexpected else directive, phase: validate, at: "<expr>:1:20"}
        - {summary: Unexpected endfor directive, phase: validate, at: "<expr>:1:30"}

  - expr: '"%{ if true }a%{ else }b%{ else }c%{ endif }"'
    expect:
      errors:
        - {summary: Unexpected else directive, phase: validate, at: "<expr>:1:25"}
        - {summary: Unexpected endif directive, phase: validate, at: "<expr>:1:35"}

  - expr: '"%{ if true }a%{ else if false }b%{ endif }"'
    expect:
      error: {summary: Extra characters in else marker, phase: validate, at: "<expr>:1:23"}

  - expr: '"%{ if true }a%{ elif false }b%{ endif }"'
    expect:
      error: {summary: Invalid template control keyword, phase: validate, at: "<expr>:1:18"}

  - expr: '"%{ if true }a%{ end }"'
    expect:
      errors:
        - {summary: Invalid template control keyword, phase: validate, at: "<expr>:1:18"}
        - {summary: Unexpected end of template, phase: validate, at: "<expr>:1:23"}

  - expr: '"%{ if }a%{ endif }"'
    expect:
      error: {summary: Invalid expression, phase: validate, at: "<expr>:1:8"}

  - expr: '"%{ if true true }a%{ endif }"'
    expect:
      error: {summary: Extra characters in if marker, phase: validate, at: "<expr>:1:13"}

  - expr: '"%{ if true }a%{ endif true }"'
    expect:
      error: {summary: Extra characters in endif marker, phase: validate, at: "<expr>:1:24"}

  - expr: '"%{ IF true }a%{ ENDIF }"'
    expect:
      error: {summary: Invalid template control keyword, phase: validate, at: "<expr>:1:5"}

  - expr: '"%{}"'
    expect:
      error: {summary: Invalid template directive, phase: validate, at: "<expr>:1:4"}

  - expr: '"%{ 1 }"'
    expect:
      error: {summary: Invalid template directive, phase: validate, at: "<expr>:1:5"}

  - expr: '"%{ for }a%{ endfor }"'
    expect:
      errors:
        - {summary: "Invalid 'for' directive", phase: validate, at: "<expr>:1:9"}
        - {summary: Unexpected endfor directive, phase: validate, at: "<expr>:1:11"}

  - expr: '"%{ for x, in [1] }a%{ endfor }"'
    expect:
      errors:
        - {summary: "Invalid 'for' directive", phase: validate, at: "<expr>:1:15"}
        - {summary: Unexpected endfor directive, phase: validate, at: "<expr>:1:21"}

  - expr: '"%{ for x, 1 in [1] }a%{ endfor }"'
    expect:
      errors:
        - {summary: "Invalid 'for' directive", phase: validate, at: "<expr>:1:12"}
        - {summary: Unexpected endfor directive, phase: validate, at: "<expr>:1:23"}

  - expr: '"%{ for x of [1] }a%{ endfor }"'
    expect:
      errors:
        - {summary: "Invalid 'for' directive", phase: validate, at: "<expr>:1:11"}
        - {summary: Unexpected endfor directive, phase: validate, at: "<expr>:1:20"}

  - expr: '"%{ for x in }a%{ endfor }"'
    expect:
      error: {summary: Invalid expression, phase: validate, at: "<expr>:1:14"}

  - expr: '"%{ for x in [1] : x }a%{ endfor }"'
    expect:
      error: {summary: Extra characters in for marker, phase: validate, at: "<expr>:1:18"}

  - expr: '"%{ for x in [1] if true }a%{ endfor }"'
    expect:
      error: {summary: Extra characters in for marker, phase: validate, at: "<expr>:1:18"}

  - expr: '"{% for x in [1] %}a{% endfor %}"'
    expect:
      value: "{% for x in [1] %}a{% endfor %}"

  - expr: '"%{ if true %}a%{ endif %}"'
    expect:
      error: {summary: Invalid expression, phase: validate, at: "<expr>:1:14"}

  - expr: '"%{http_code}"'
    expect:
      error: {summary: Invalid template control keyword, phase: validate, at: "<expr>:1:4"}
