cases:
  - name: primitives-convert-and-extra-attributes-are-dropped
    tags: [variables]
    config: |
      variable "svc" {
        type = object({ port = number, tls = bool, label = string, zones = set(string), pair = tuple([string, number]) })
      }
      output "svc" { value = var.svc }
    vars:
      svc: {port: "0080", tls: "1", label: 1.50, zones: [b, 10, a, b, 9, true], pair: [7, "7e2"], stray: x}
    expect:
      outputs:
        svc:
          value: {label: "1.5", pair: ["7", 700], port: 80, tls: true, zones: ["10", "9", a, b, "true"]}
          type: object({label = string, pair = tuple([string, number]), port = number, tls = bool, zones = set(string)})
      warnings: []

  - name: non-nullable-variable-without-default-refuses-null
    tags: [variables]
    config: |
      variable "region" {
        type     = string
        nullable = false
      }
      output "region" { value = var.region }
    vars: {region: null}
    expect:
      error: {summary: Required variable not set, phase: plan, at: "terraform.tfvars.json:1:12"}
      warnings: []

  - name: tfvars-precedence-is-plain-then-json-then-auto-by-name
    tags: [variables]
    config: |
      variable "a" { default = "default" }
      variable "b" { default = "default" }
      variable "c" { default = "default" }
      variable "d" { default = "default" }
      variable "e" { default = "default" }
      variable "m" { type = map(string) }
      output "winners" { value = [var.a, var.b, var.c, var.d, var.e] }
      output "maps_replace_not_merge" { value = var.m }
    files:
      terraform.tfvars: |
        b = "plain"
        c = "plain"
        d = "plain"
        e = "plain"
        m = { first = 1 }
      10.auto.tfvars: |
        d = "ten"
        e = "ten"
        m = { second = 2 }
      9.auto.tfvars.json: '{"e": "nine"}'
      prod.tfvars: 'a = "never loaded"'
    vars: {c: json, d: json, e: json}
    expect:
      outputs:
        maps_replace_not_merge: {value: {second: "2"}, type: map(string)}
        winners:
          value: [default, plain, json, ten, nine]
          type: tuple([string, string, string, string, string])
      warnings: []

  - name: bare-list-and-map-keywords-mean-any-element
    tags: [variables]
    config: |
      variable "l" {
        type    = list
        default = [1, 2]
      }
      variable "m" {
        type    = map
        default = { a = true, b = "x" }
      }
      output "l" { value = var.l }
      output "m" { value = var.m }
    expect:
      outputs:
        l: {value: [1, 2], type: list(number)}
        m: {value: {a: "true", b: x}, type: map(string)}
      warnings: []
