tags: [loading, modules]
cases:
  - name: a-registry-module-runs-from-the-folder-that-the-manifest-names
    config: |
      module "net" {
        source  = "acme/network/demo"
        version = "~> 2.1"
        name    = "core"
      }
      output "net" { value = module.net }
    files:
      .terraform/modules/modules.json: |
        {"Modules": [
            {"Key": "", "Source": "", "Dir": "."},
            {"Key": "net", "Source": "registry.terraform.io/acme/network/demo", "Version": "2.4.0", "Dir": ".terraform/modules/net"}
          ]}
      .terraform/modules/net/main.tf: |
        variable "name" {}
        resource "terraform_data" "net" { input = var.name }
        output "path" { value = path.module }
    expect:
      outputs:
        net: {value: {path: ".terraform/modules/net"}, type: "object({path = string})"}
      changes: {module.net.terraform_data.net: create}
      unknown: []
      warnings: []
      resources:
        module.net.terraform_data.net: {actions: [create], after: {input: core}, unknown: [[id], [output]]}
      state: {module.net.terraform_data.net: {output: {value: core, type: string}}}
    needs: [terraform-data]

  - name: a-folder-within-a-package-may-call-its-siblings
    config: |
      module "subnet" { source = "acme/network/demo//modules/subnet" }
      output "path" { value = module.subnet.path }
    files:
      .terraform/modules/modules.json: |
        {"Modules": [
            {"Key": "subnet", "Source": "registry.terraform.io/acme/network/demo//modules/subnet", "Version": "1.0.0", "Dir": ".terraform/modules/subnet/modules/subnet"},
            {"Key": "subnet.names", "Source": "../names", "Dir": ".terraform/modules/subnet/modules/names"}
          ]}
      .terraform/modules/subnet/modules/subnet/main.tf: |
        module "names" { source = "../names" }
        output "path" { value = module.names.path }
      .terraform/modules/subnet/modules/names/main.tf: |
        output "path" { value = path.module }
    expect:
      outputs:
        path: {value: ".terraform/modules/subnet/modules/names"}
      warnings: []

  - name: a-git-module-may-call-a-registry-module
    config: |
      module "app" { source = "git::https://git.example.com/app.git//deploy?ref=v3" }
      output "label" { value = module.app.label }
    files:
      .terraform/modules/modules.json: |
        {"Modules": [
            {"Key": "app", "Source": "git::https://git.example.com/app.git//deploy?ref=v3", "Dir": ".terraform/modules/app/deploy"},
            {"Key": "app.label", "Source": "registry.terraform.io/acme/label/null", "Version": "0.25.0", "Dir": ".terraform/modules/app.label"}
          ]}
      .terraform/modules/app/deploy/main.tf: |
        module "label" {
          source  = "acme/label/null"
          version = ">= 0.20, != 0.24.0"
        }
        output "label" { value = module.label.text }
      .terraform/modules/app.label/main.tf: |
        output "text" { value = file("${path.module}/label.txt") }
      .terraform/modules/app.label/label.txt: |
        app
    expect:
      outputs:
        label: {value: "app\n"}
      warnings: []

  - name: a-local-module-may-call-a-registry-module
    config: |
      module "site" {
        source = "./site"
        count  = 2
      }
    files:
      site/main.tf: |
        module "net" { source = "acme/network/demo" }
      .terraform/modules/modules.json: |
        {"Modules": [
            {"Key": "site", "Source": "./site", "Dir": "site"},
            {"Key": "site.net", "Source": "registry.terraform.io/acme/network/demo", "Version": "1.0.0", "Dir": ".terraform/modules/site.net"}
          ]}
      .terraform/modules/site.net/main.tf: |
        resource "terraform_data" "net" {}
    expect:
      outputs: {}
      changes:
        module.site[0].module.net.terraform_data.net: create
        module.site[1].module.net.terraform_data.net: create
      warnings: []
      resources:
        module.site[0].module.net.terraform_data.net: {actions: [create], unknown: [[id]]}
        module.site[1].module.net.terraform_data.net: {actions: [create], unknown: [[id]]}
    needs: [terraform-data]

  - name: a-manifest-that-opentofu-wrote-will-do
    config: |
      module "net" { source = "acme/network/demo" }
      output "name" { value = module.net.name }
    files:
      .terraform/modules/modules.json: |
        {"Modules": [{"Key": "net", "Source": "registry.opentofu.org/acme/network/demo", "Version": "1.0.0", "Dir": ".terraform/modules/net"}]}
      .terraform/modules/net/main.tf: |
        output "name" { value = "core" }
    expect:
      outputs:
        name: {value: core}
      warnings: []

  - name: a-shorthand-source-fits-its-full-spelling-in-the-manifest
    config: |
      module "hub" { source = "github.com/acme/network//vpc?ref=v1" }
      module "ssh" { source = "git@git.example.com:acme/network.git//vpc?ref=v1" }
      output "paths" { value = [module.hub.path, module.ssh.path] }
    files:
      .terraform/modules/modules.json: |
        {"Modules": [
            {"Key": "hub", "Source": "git::https://github.com/acme/network.git//vpc?ref=v1", "Dir": ".terraform/modules/hub/vpc"},
            {"Key": "ssh", "Source": "git::ssh://git@git.example.com/acme/network.git//vpc?ref=v1", "Dir": ".terraform/modules/hub/vpc"}
          ]}
      .terraform/modules/hub/vpc/main.tf: |
        output "path" { value = path.module }
    expect:
      outputs:
        paths:
          value: [".terraform/modules/hub/vpc", ".terraform/modules/hub/vpc"]
          type: tuple([string, string])
      warnings: []

  - name: a-prerelease-fits-a-constraint-that-names-it
    config: |
      module "net" {
        source  = "modules.example.com/acme/network/demo"
        version = "3.0.0-beta.2"
      }
      output "name" { value = module.net.name }
    files:
      .terraform/modules/modules.json: |
        {"Modules": [{"Key": "net", "Source": "modules.example.com/acme/network/demo", "Version": "3.0.0-beta.2", "Dir": ".terraform/modules/net"}]}
      .terraform/modules/net/main.tf: |
        output "name" { value = "core" }
    expect:
      outputs:
        name: {value: core}
      warnings: []

  - name: a-fault-in-an-installed-module-is-placed-in-its-folder
    config: |
      module "net" { source = "acme/network/demo" }
    files:
      .terraform/modules/modules.json: |
        {"Modules": [{"Key": "net", "Source": "registry.terraform.io/acme/network/demo", "Version": "1.0.0", "Dir": ".terraform/modules/net"}]}
      .terraform/modules/net/main.tf: |
        output "range" { value = cidrsubnet("10.0.0.0/30", 8, 1) }
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: ".terraform/modules/net/main.tf:1:26"
        mentions: ['"cidrsubnet"']
      warnings: []

  - name: the-arguments-of-an-installed-module-are-checked
    config: |
      module "net" {
        source = "acme/network/demo"
        nmae   = "core"
      }
    files:
      .terraform/modules/modules.json: |
        {"Modules": [{"Key": "net", "Source": "registry.terraform.io/acme/network/demo", "Version": "1.0.0", "Dir": ".terraform/modules/net"}]}
      .terraform/modules/net/main.tf: |
        variable "name" {}
    expect:
      errors:
        - {summary: Missing required argument, phase: validate, at: "main.tf:1:14"}
        - {summary: Unsupported argument, phase: validate, at: "main.tf:3:3"}
      warnings: []

  - name: the-manifest-lies-in-the-root-folder
    root: live
    config: |
      module "shared" { source = "../shared" }
      output "path" { value = module.shared.path }
    files:
      shared/main.tf: |
        module "net" { source = "acme/network/demo" }
        output "path" { value = module.net.path }
      live/.terraform/modules/modules.json: |
        {"Modules": [
            {"Key": "shared", "Source": "../shared", "Dir": "../shared"},
            {"Key": "shared.net", "Source": "registry.terraform.io/acme/network/demo", "Version": "1.0.0", "Dir": ".terraform/modules/shared.net"}
          ]}
      live/.terraform/modules/shared.net/main.tf: |
        output "path" { value = path.module }
    expect:
      outputs:
        path: {value: ".terraform/modules/shared.net"}
      warnings: []

  - name: a-stale-entry-does-not-hold-a-local-module-to-its-old-folder
    config: |
      module "disk" { source = "./new" }
      output "path" { value = module.disk.path }
    files:
      .terraform/modules/modules.json: |
        {"Modules": [{"Key": "disk", "Source": "./old", "Dir": "old"}]}
      old/main.tf: ""
      new/main.tf: |
        output "path" { value = path.module }
    expect:
      outputs:
        path: {value: new}
      warnings: []

  - name: an-argument-cannot-ask-for-another-version-than-the-one-installed
    config: |
      variable "release" {
        const   = true
        default = "~> 1.0"
      }
      module "net" {
        source  = "acme/network/demo"
        version = var.release
      }
    files:
      .terraform/modules/modules.json: |
        {"Modules": [{"Key": "net", "Source": "registry.terraform.io/acme/network/demo", "Version": "1.3.0", "Dir": ".terraform/modules/net"}]}
      .terraform/modules/net/main.tf: ""
    steps:
      - args: ['-var=release=>= 1.2']
        expect:
          outputs: {}
          warnings: []
      - args: ['-var=release=>= 2']
        expect:
          error: {summary: Module version requirements have changed, phase: plan, at: "main.tf:6:13"}
          warnings: []
    needs: [const-variables]

  - name: a-local-source-with-a-version-is-no-registry-address
    config: |
      module "m" {
        source  = "./m"
        version = "1.0.0"
      }
    files:
      m/main.tf: ""
    expect:
      error: {summary: Invalid registry module source address, phase: validate, at: "main.tf:2:13"}
      warnings: []
