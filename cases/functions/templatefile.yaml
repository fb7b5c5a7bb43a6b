tags: [functions, templates]
cases:
  - expr: templatefile("t.tftpl", { name = "été" })
    files: &greeting
      t.tftpl: "Hello, ${name}!\n"
  - expr: templatefile("t.tftpl", tomap({ name = 1.50, unused = 2 }))
    files: *greeting
  - expr: templatefile("t.tftpl", {})
    files: *greeting
  - expr: templatefile("t.tftpl", { name = null })
    files: *greeting
  - expr: templatefile("t.tftpl", { name = ["a"] })
    files: *greeting
  - expr: templatefile("t.tftpl", { name = 1, "not valid" = 2 })
    files: *greeting
  - expr: templatefile("t.tftpl", { name = 1, "1st" = 2 })
    files: *greeting
  - expr: templatefile("t.tftpl", { name = 1, "" = 2 })
    files: *greeting
  - expr: templatefile("t.tftpl", { name = 1, with-dash = 2, é = 3 })
    files: *greeting
  - expr: templatefile("t.tftpl", ["a"])
    files: *greeting
  - expr: templatefile("t.tftpl", null)
    files: *greeting
  - expr: 'templatefile("t.tftpl", true ? null : { a = 1 })'
    files: *greeting
  - expr: templatefile(sensitive("t.tftpl"), { name = 1 })
    files: *greeting
  - expr: templatefile("t.tftpl", { name = sensitive(1) })
    files: *greeting
  - expr: templatefile("t.tftpl", { name = 1, unused = sensitive(1) })
    files: *greeting
  - expr: templatefile("t.tftpl", sensitive({ name = 1 }))
    files: *greeting
  - expr: templatefile("t.tftpl", { name = substr(uuid(), 0, 0) })
    files: *greeting
  - expr: templatefile("t.tftpl", { name = substr(uuid(), 0, 0) }) != null
    files: *greeting
  - expr: templatefile("t.tftpl", { name = 1, unused = substr(uuid(), 0, 0) })
    files: *greeting
  - expr: 'templatefile("t.tftpl", uuid() == "" ? { a = 0 } : { a = 1 })'
    files: *greeting
  - expr: templatefile("t.tftpl${substr(uuid(), 0, 0)}", { name = 1 })
    files: *greeting
  - expr: templatefile("t.tftpl${substr(uuid(), 0, 0)}", "a")
    files: *greeting
  - expr: issensitive(templatefile(sensitive("t.tftpl${substr(uuid(), 0, 0)}"), { name = 1 }))
    files: *greeting
  - expr: templatefile("t.tftpl", { x = [1, "a"] })
    files: &lone
      t.tftpl: "${x}"
  - expr: templatefile("t.tftpl", { x = null })
    files: *lone
  - expr: templatefile("t.tftpl", { x = tostring(null) })
    files: *lone
  - expr: templatefile("t.tftpl", { x = [1, sensitive(2)] })[0]
    files: *lone
  - expr: templatefile("t.tftpl", {}) == ""
    files:
      t.tftpl: ""
  - expr: templatefile("t.tftpl", { ports = [80, 443] })
    files:
      t.tftpl: "%{ for p in ports ~}\r\nport ${p}\r\n%{ endfor ~}\r\n"
  - expr: templatefile("t.tftpl", { bom = 1 })
    files:
      t.tftpl: "\uFEFFa ${bom}"
  - expr: templatefile("t.tftpl", { escapes = "c" })
    files:
      t.tftpl: '$${a} %%{b} \n "${upper(escapes)}"'
  - expr: templatefile("t.tftpl", { unclosed = 1 })
    files:
      t.tftpl: "${unclosed"
  - expr: templatefile("t.tftpl", { unused = false })
    files:
      t.tftpl: "%{ if unused }${missing}%{ endif }"
  - expr: templatefile("t.tftpl", { fallback = 1 })
    files:
      t.tftpl: "${try(missing, fallback)}"
  - expr: templatefile("t.tftpl", { scope = "has no path" })
    files:
      t.tftpl: "${path.module}"
  - expr: templatefile("t.tftpl", { argument = 1 })
    files:
      t.tftpl: "${no_such_function(argument)}"
  - expr: templatefile("t.tftpl", { namespaced = "a" })
    files:
      t.tftpl: "${core::upper(namespaced)}"
  - expr: templatefile("t.tftpl", { inside = "a" })
    files:
      t.tftpl: "${sensitive(inside)}"
  - expr: templatefile("t.tftpl", { impure = "a" })
    files:
      t.tftpl: "${substr(uuid(), 0, 0)}${impure}"
  - expr: templatefile("t.tftpl", { own = "t.tftpl" })
    files:
      t.tftpl: "${file(own)}"
  - expr: templatefile("t.tftpl", { again = "t.tftpl" })
    files:
      t.tftpl: "${templatefile(again, { again = again })}"
  - expr: templatefile("t.tftpl", { other = "expr.tf" })
    files:
      t.tftpl: "${core::templatefile(other, {})}"
  - expr: templatefile("t.tftpl", { source = "a" })
    files:
      t.tftpl: "${templatestring(source, {})}"
  - expr: templatefile("absent.tftpl", {})
  - expr: 'templatefile("absent.tftpl", uuid() == "" ? { a = 0 } : { a = 1 })'
  - expr: templatefile("absent.tftpl", { a = substr(uuid(), 0, 0) })
  - expr: templatefile(".", {})
  - expr: templatefile(null, {})
  - expr: templatefile("absent.tftpl")
