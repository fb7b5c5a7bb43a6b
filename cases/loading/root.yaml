tags: [loading]
cases:
  - name: a-module-above-the-root-keeps-its-relative-path
    root: examples/basic
    config: |
      module "it" { source = "../.." }
      module "same" { source = "../../" }
    files:
      main.tf: |
        output "path" { value = path.module }
    expect:
      outputs: {}
      warnings: []

  - name: paths-in-a-sibling-module-start-at-the-root
    root: live
    config: |
      module "disk" { source = "../modules/disk" }
      output "paths" { value = module.disk }
    files:
      modules/disk/main.tf: |
        output "module" { value = path.module }
        output "root" { value = path.root }
        output "label" { value = file("${path.module}/label.txt") }
        output "beside" { value = fileexists("label.txt") }
      modules/disk/label.txt: |
        data
    expect:
      outputs:
        paths:
          value: {beside: false, label: "data\n", module: "../modules/disk", root: "."}
          type: object({beside = bool, label = string, module = string, root = string})
      warnings: []

  - name: a-source-that-leaves-the-root-and-comes-back-keeps-its-detour
    root: live
    config: |
      module "near" { source = "./disk" }
      module "far" { source = "../live/disk" }
      output "paths" { value = [module.near.path, module.far.path] }
    files:
      live/disk/main.tf: |
        output "path" { value = path.module }
    expect:
      outputs:
        paths: {value: [disk, "../live/disk"], type: "tuple([string, string])"}
      warnings: []

  - name: one-fault-is-reported-under-each-spelling-of-its-folder
    root: live
    config: |
      module "near" { source = "./disk" }
      module "far" { source = "../live/disk" }
    files:
      live/disk/main.tf: |
        output "size" { value = local.size }
    expect:
      errors:
        - {summary: Reference to undeclared local value, phase: validate, at: "../live/disk/main.tf:1:25"}
        - {summary: Reference to undeclared local value, phase: validate, at: "disk/main.tf:1:25"}
      warnings: []

  - name: files-above-the-root-are-not-part-of-its-module
    root: live
    config: |
      variable "size" { default = 1 }
      output "size" { value = var.size }
    files:
      main.tf: |
        broken {
      terraform.tfvars: |
        size = 2
      tests/main.tftest.hcl: |
        broken {}
    expect:
      outputs:
        size: {value: 1}
      warnings: []

  - name: a-missing-sibling-module-fails-init
    root: live
    config: |
      module "disk" { source = "../disk" }
    expect:
      error: {summary: Unreadable module directory, phase: validate}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Reports `Failed to read module directory` while validating."
        expect:
          errors:
            - {summary: Failed to read module directory, phase: validate}
            - {summary: Unreadable module directory, phase: validate}

  - name: a-pattern-that-climbs-out-of-the-root-keeps-its-detour
    root: live/prod
    config: |
      output "from_here" { value = fileset(".", "../*/*.txt") }
      output "from_above" { value = fileset("..", "*/*.txt") }
      output "from_below" { value = fileset("docs", "../../*/*.txt") }
      output "further_up" { value = fileset("..", "../*/prod/*.txt") }
    files:
      live/prod/a.txt: ""
      live/prod/docs/b.txt: ""
      live/test/c.txt: ""
    expect:
      outputs:
        from_above: {value: [prod/a.txt, test/c.txt], type: set(string)}
        from_below: {value: ["../../prod/a.txt", "../../test/c.txt"], type: set(string)}
        from_here: {value: ["../prod/a.txt", "../test/c.txt"], type: set(string)}
        further_up: {value: ["../live/prod/a.txt"], type: set(string)}
      warnings: []

  - name: the-working-folder-is-the-root
    root: live/prod
    config: |
      output "names" { value = [basename(path.cwd), basename(abspath("..")), basename(abspath("../prod/."))] }
      output "round_trip" { value = file("${path.cwd}/../prod/a.txt") }
    files:
      live/prod/a.txt: |
        a
    expect:
      outputs:
        names: {value: [prod, live, prod], type: "tuple([string, string, string])"}
        round_trip: {value: "a\n"}
      warnings: []

  - name: a-template-above-the-root-is-rendered
    root: live
    config: |
      output "motd" { value = templatefile("../shared/motd.tftpl", { name = "live" }) }
    files:
      shared/motd.tftpl: |
        Welcome to ${name}.
    expect:
      outputs:
        motd: {value: "Welcome to live.\n"}
      warnings: []

  - name: the-tests-of-the-root-folder-are-loaded-and-may-name-a-module-above-it
    root: live
    config: |
      locals {}
    files:
      live/tests/main.tftest.hcl: |
        run "setup" {
          module { source = "../fixture" }
        }
      fixture/main.tf: |
        output "name" { value = var.name }
    expect:
      error: {summary: Reference to undeclared input variable, phase: validate, at: "../fixture/main.tf:1:25"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: test-files-are-loaded
        expect: {outputs: {}}
