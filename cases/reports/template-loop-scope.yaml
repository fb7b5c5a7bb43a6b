# A founding report. A loop in a template file.
tags: [reports, founding, legacy]
differences:
  - targets: ["terraform < 0.12"]
    reason: Has no function `templatefile`, and no template directives.
    skip: true
cases:
  - name: template-loop-with-jinja-braces-is-plain-text
    description: With `{%` typed for `%{` there is no loop, so the loop's names are missing variables.
    config: &render |
      resource "local_file" "page" {
        filename = "${path.module}/page.txt"
        content = templatefile("${path.module}/page.tftpl", {
          ports = { web = 80, db = 5432 }
          zones = ["b", "a"]
        })
      }
      output "page" {
        value = local_file.page.content
      }
    files:
      page.tftpl: |
        {% for name, port in ports }
        ${name}:${port}
        {% endfor ~}
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "main.tf:3:55"}
      warnings: []
  - name: template-loop-names-are-not-free-variables
    description: Names bound by a for directive need no entry in the vars map; maps iterate in key order.
    config: *render
    files:
      page.tftpl: |
        %{ for name, port in ports ~}
        ${name}:${port}
        %{ endfor ~}
        %{ for zone in zones }
        ${zone},
        %{~ endfor }
    expect:
      outputs:
        page: {value: "db:5432\nweb:80\n\nb,\na,\n"}
      changes: {local_file.page: create}
      unknown: []
      warnings: []
  - name: template-loop-name-is-free-after-its-loop
    config: *render
    files:
      page.tftpl: "%{ for zone in zones }${zone}%{ endfor } ${zone}"
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "main.tf:3:55"}
      warnings: []
