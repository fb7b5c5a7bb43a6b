tags: [functions, templates]
cases:
  - expr: templatestring(local.hello, { name = "été" })
    config: &templates |
      locals {
        hello    = "Hello, $${name}!"
        lone     = "$${x}"
        loop     = "%%{ for x in xs }$${upper(x)},%%{ endfor }"
        broken   = "$${"
        nested   = "$${templatestring(t, {})}"
        included = "$${templatefile(t, {})}"
        reading  = "$${fileexists(t)}"
        secret   = sensitive("$${name}")
        later    = "$${name}${substr(uuid(), 0, 0)}"
        untyped  = jsondecode(uuid() == "" ? "0" : "\"a\"")
        several  = { a = ["$${name}"] }
        number   = 1
        nothing  = null
        no_text  = tostring(null)
      }
  - expr: core::templatestring(local.hello, tomap({ name = 1 }))
    config: *templates
  - expr: templatestring(local.loop, { xs = ["a", "b"] })
    config: *templates
  - expr: templatestring(local.hello, {})
    config: *templates
  - expr: templatestring(local.hello, { name = null })
    config: *templates
  - expr: templatestring(local.hello, { name = 1, "a b" = 2 })
    config: *templates
  - expr: templatestring(local.hello, [])
    config: *templates
  - expr: templatestring(local.hello, null)
    config: *templates
  - expr: templatestring(local.broken, {})
    config: *templates
  - expr: templatestring(local.lone, { x = 1 })
    config: *templates
  - expr: templatestring(local.lone, { x = [1] })
    config: *templates
  - expr: templatestring(local.lone, { x = null })
    config: *templates
  - expr: templatestring(local.lone, { x = tostring(null) })
    config: *templates
  - expr: templatestring(local.nested, { t = "a" })
    config: *templates
  - expr: templatestring(local.included, { t = "main.tf" })
    config: *templates
  - expr: templatestring(local.reading, { t = "main.tf" })
    config: *templates
  - expr: templatestring(local.several.a[0], { name = 1 })
    config: *templates
  - expr: templatestring(local.several[lower("A")][0], { name = 1 })
    config: *templates
  - expr: templatestring(local.several.a[1 - 1], { name = 1 })
    config: *templates
  - expr: templatestring((local.hello), { name = 1 })
    config: *templates
  - expr: templatestring("${local.hello}", { name = 1 })
    config: *templates
  - expr: templatestring("${local.hello}!", { name = 1 })
    config: *templates
  - expr: templatestring(trimspace(local.hello), { name = 1 })
    config: *templates
  - expr: 'templatestring(true ? local.hello : "", { name = 1 })'
    config: *templates
  - expr: templatestring([local.hello][0], { name = 1 })
    config: *templates
  - expr: templatestring(local.several.a[*], {})
    config: *templates
  - expr: templatestring(local.several.z, {})
    config: *templates
  - expr: templatestring([local.hello, { name = 1 }]...)
    config: *templates
  - expr: templatestring(local.number, {})
    config: *templates
  - expr: templatestring(local.nothing, {})
    config: *templates
  - expr: templatestring(local.no_text, {})
    config: *templates
  - expr: templatestring(local.secret, { name = 1 })
    config: *templates
  - expr: templatestring(local.hello, { name = sensitive(1) })
    config: *templates
  - expr: templatestring(local.hello, { name = 1, unused = sensitive(1) })
    config: *templates
  - expr: templatestring(local.hello, sensitive({ name = 1 }))
    config: *templates
  - expr: templatestring(local.later, { name = 1 }) != null
    config: *templates
  - expr: templatestring(local.untyped, {})
    config: *templates
  - expr: templatestring(local.hello, { name = substr(uuid(), 0, 0) })
    config: *templates
  - expr: templatestring(local.hello, { name = substr(uuid(), 0, 0) }) == "Bye"
    config: *templates
  - expr: templatestring(local.hello, { name = 1, unused = substr(uuid(), 0, 0) })
    config: *templates
  - expr: 'templatestring(local.lone, { x = jsondecode(uuid() == "" ? "0" : "1") })'
    config: *templates
  - expr: 'templatestring(local.hello, jsondecode(uuid() == "" ? "0" : "{}"))'
    config: *templates
  - expr: templatestring("plain", {})
  - expr: templatestring("$${a}", { a = 1 })
  - expr: templatestring("", {})
  - expr: templatestring(null, {})
  - expr: templatestring()
  - expr: '[for t in ["$${a}", "b"] : templatestring(t, { a = 1 })]'
  - expr: '[for t in [{ s = "$${a}" }] : templatestring(t.s, { a = 1 })]'
