tags: [modules]
cases:
  - name: a-failed-output-leaves-readers-of-other-outputs
    config: |
      variable "l" { default = [] }
      module "m" {
        source = "./m"
        l      = var.l
      }
      output "reads_broken" { value = var.l[module.m.broken] }
      output "reads_fine" { value = var.l[module.m.fine] }
      output "reads_whole" { value = var.l[length(module.m)] }
    files:
      m/main.tf: |
        variable "l" {}
        output "broken" { value = var.l[0] }
        output "fine" { value = 0 }
    expect:
      errors:
        - {summary: Invalid index, phase: plan, at: "m/main.tf:2:32"}
        - {summary: Invalid index, phase: plan, at: "main.tf:7:36"}
      warnings: []
  - name: a-failed-local-silences-readers-of-the-whole-module
    config: |
      variable "l" { default = [] }
      module "m" {
        source = "./m"
        l      = var.l
      }
      output "reads_whole" { value = var.l[length(module.m)] }
    files:
      m/main.tf: |
        variable "l" {}
        locals { broken = var.l[0] }
        output "fine" { value = 0 }
    expect:
      error: {summary: Invalid index, phase: plan, at: "m/main.tf:2:24"}
      warnings: []
  - name: a-failed-resource-silences-readers-of-the-whole-counted-module
    config: |
      variable "l" { default = [] }
      module "m" {
        source = "./m"
        count  = 1
        l      = var.l
      }
      output "reads_whole" { value = var.l[length(module.m)] }
      output "reads_instance" { value = var.l[length(module.m[0])] }
      output "reads_output" { value = var.l[module.m[0].fine] }
    files:
      m/main.tf: |
        variable "l" {}
        resource "terraform_data" "broken" { input = var.l[0] }
        output "fine" { value = 0 }
    expect:
      errors:
        - {summary: Invalid index, phase: plan, at: "m/main.tf:2:51"}
        - {summary: Invalid index, phase: plan, at: "main.tf:9:38"}
      warnings: []
    needs: [terraform-data]
  - name: one-failed-instance-silences-the-dependents-in-all
    config: |
      module "m" {
        source   = "./m"
        for_each = { a = [], b = ["word"] }
        l        = each.value
      }
    files:
      m/main.tf: |
        variable "l" {}
        locals { first = var.l[0] }
        output "x" { value = local.first + 1 }
    expect:
      error: {summary: Invalid index, phase: plan, at: "m/main.tf:2:23"}
      warnings: []
  - name: a-failed-argument-leaves-the-rest-of-the-module
    config: |
      variable "l" { default = [] }
      module "m" {
        source = "./m"
        a      = var.l[0]
        b      = var.l
      }
    files:
      m/main.tf: |
        variable "a" {}
        variable "b" {}
        output "a" { value = var.b[var.a] }
        output "b" { value = var.b[1] }
    expect:
      errors:
        - {summary: Invalid index, phase: plan, at: "m/main.tf:4:27"}
        - {summary: Invalid index, phase: plan, at: "main.tf:4:17"}
      warnings: []
  - name: a-failed-count-silences-the-whole-module
    config: |
      module "m" {
        source = "./m"
        count  = local.nope
      }
    files:
      m/main.tf: |
        output "x" { value = 1 + "a" }
    expect:
      error: {summary: Reference to undeclared local value, phase: validate, at: "main.tf:3:12"}
      warnings: []
  - name: a-failed-dependency-silences-the-whole-module
    config: |
      resource "terraform_data" "a" { input = 1 + "a" }
      module "m" {
        source     = "./m"
        depends_on = [terraform_data.a]
      }
    files:
      m/main.tf: |
        output "x" { value = 1 + "b" }
    expect:
      error: {summary: Invalid operand, phase: validate, at: "main.tf:1:45"}
      warnings: []
    needs: [terraform-data]
  - name: depends-on-a-module-or-one-of-its-outputs
    config: |
      module "m" {
        source = "./m"
        count  = 1
      }
      resource "terraform_data" "a" { depends_on = [module.m, module.m[0], module.m[0].x] }
    files:
      m/main.tf: |
        output "x" { value = 1 }
    expect:
      outputs: {}
      changes: {terraform_data.a: create}
      warnings: []
      resources:
        terraform_data.a: {actions: [create], unknown: [[id]]}
    needs: [terraform-data]
  - name: a-call-depends-on-something-undeclared
    config: |
      module "m" {
        source     = "./m"
        depends_on = [terraform_data.nope]
      }
    files:
      m/main.tf: |
        output "x" { value = 1 }
    expect:
      error: {summary: Reference to undeclared resource, phase: validate, at: "main.tf:3:17"}
      warnings: []
  - name: a-call-depends-on-an-attribute
    config: |
      resource "terraform_data" "a" {}
      module "m" {
        source     = "./m"
        depends_on = [terraform_data.a.id]
      }
    files:
      m/main.tf: |
        output "x" { value = 1 }
    expect:
      error: {summary: Invalid depends_on reference, phase: validate, at: "main.tf:4:33"}
      warnings: []
    needs: [terraform-data]
  - name: depends-on-a-call-defers-the-reads-inside
    steps:
      - config: |
          resource "terraform_data" "a" {}
          module "m" {
            source     = "./m"
            depends_on = [terraform_data.a]
          }
          output "x" { value = module.m.text }
        files:
          m/main.tf: |
            module "k" { source = "./k" }
            output "text" { value = module.k.text }
          m/k/main.tf: |
            data "local_file" "f" { filename = "note.txt" }
            output "text" { value = data.local_file.f.content }
          note.txt: |
            hello
        expect:
          outputs:
            x: {value: "hello\n"}
          changes: {module.m.module.k.data.local_file.f: read, terraform_data.a: create}
          unknown: [x]
          warnings: []
          resources:
            terraform_data.a: {actions: [create], unknown: [[id]]}
            module.m.module.k.data.local_file.f:
              actions: [read]
              reason: read_because_dependency_pending
              after: {filename: note.txt}
              unknown: [[content], [content_base64], [content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
          state:
            module.m.module.k.data.local_file.f:
              content: "hello\n"
              content_base64: aGVsbG8K
              content_base64sha256: WJG1tSLV3whtD/CxEPvZ0hu0/HFjrzTQgoai6Eb2vgM=
              content_base64sha512: "58IrmUxZ2c8rSOVJseJGZmNgRZMNPafBrLKZ0cO3+TH5Sq5B7dosKyB6NuEPi8uNRSI+VIePWzFufOO2vAGWKQ=="
              content_md5: b1946ac92492d2347c6235b4d2611184
              content_sha1: f572d396fae9206628714fb2ce00f72e94f2258f
              content_sha256: "5891b5b522d5df086d0ff0b110fbd9d21bb4fc7163af34d08286a2e846f6be03"
              content_sha512: e7c22b994c59d9cf2b48e549b1e24666636045930d3da7c1acb299d1c3b7f931f94aae41edda2c2b207a36e10f8bcb8d45223e54878f5b316e7ce3b6bc019629
              id: f572d396fae9206628714fb2ce00f72e94f2258f
      - {expect: {outputs: {x: {value: "hello\n"}}, changes: {}, unknown: [], warnings: []}}
    needs: [terraform-data]
  - name: a-read-that-depends-on-a-module-waits-for-all-of-it
    steps:
      - config: |
          module "m" { source = "./m" }
          data "local_file" "f" {
            filename   = "made.txt"
            depends_on = [module.m]
          }
          output "x" { value = data.local_file.f.content }
        files:
          m/main.tf: |
            module "k" { source = "./k" }
          m/k/main.tf: |
            resource "local_file" "f" {
              filename = "made.txt"
              content  = "made"
            }
        expect:
          outputs:
            x: {value: made}
          changes: {data.local_file.f: read, module.m.module.k.local_file.f: create}
          unknown: [x]
          warnings: []
          resources:
            data.local_file.f:
              actions: [read]
              reason: read_because_dependency_pending
              after: {filename: made.txt}
              unknown: [[content], [content_base64], [content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
            module.m.module.k.local_file.f:
              actions: [create]
              after:
                content: made
                directory_permission: "0777"
                file_permission: "0777"
                filename: made.txt
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
          state:
            data.local_file.f:
              content: made
              content_base64: bWFkZQ==
              content_base64sha256: "6giQaXp3rwouBUzM7Fh8ikL+tc8453jGxuKpa/uUXAs="
              content_base64sha512: NiH4fxXcOVRyixT0QcvDLeV7tPI6zuq0Fj6/OgaZMxSJCYN7bj7cT7/empo60y4TmmZPjl7ZFg9fSXU0kGcv2g==
              content_md5: "4ab8710d781ba5b13aaf561cafd896b7"
              content_sha1: e572f95f9d1fad1088e43936931f12bbbbdbbb06
              content_sha256: ea0890697a77af0a2e054cccec587c8a42feb5cf38e778c6c6e2a96bfb945c0b
              content_sha512: "3621f87f15dc3954728b14f441cbc32de57bb4f23aceeab4163ebf3a069933148909837b6e3edc4fbfde9a9a3ad32e139a664f8e5ed9160f5f49753490672fda"
              id: e572f95f9d1fad1088e43936931f12bbbbdbbb06
            module.m.module.k.local_file.f:
              content_base64sha256: "6giQaXp3rwouBUzM7Fh8ikL+tc8453jGxuKpa/uUXAs="
              content_base64sha512: NiH4fxXcOVRyixT0QcvDLeV7tPI6zuq0Fj6/OgaZMxSJCYN7bj7cT7/empo60y4TmmZPjl7ZFg9fSXU0kGcv2g==
              content_md5: "4ab8710d781ba5b13aaf561cafd896b7"
              content_sha1: e572f95f9d1fad1088e43936931f12bbbbdbbb06
              content_sha256: ea0890697a77af0a2e054cccec587c8a42feb5cf38e778c6c6e2a96bfb945c0b
              content_sha512: "3621f87f15dc3954728b14f441cbc32de57bb4f23aceeab4163ebf3a069933148909837b6e3edc4fbfde9a9a3ad32e139a664f8e5ed9160f5f49753490672fda"
              id: e572f95f9d1fad1088e43936931f12bbbbdbbb06
      - {expect: {outputs: {x: {value: made}}, changes: {}, unknown: [], warnings: []}}
  - name: a-read-that-depends-on-one-output-waits-for-what-feeds-it
    config: |
      module "m" { source = "./m" }
      data "local_file" "fed" {
        filename   = "note.txt"
        depends_on = [module.m.fed]
      }
      data "local_file" "constant" {
        filename   = "note.txt"
        depends_on = [module.m.constant]
      }
    files:
      m/main.tf: |
        resource "terraform_data" "a" {}
        output "fed" { value = terraform_data.a.id }
        output "constant" { value = 1 }
      note.txt: |
        hello
    expect:
      outputs: {}
      changes: {data.local_file.fed: read, module.m.terraform_data.a: create}
      warnings: []
      resources:
        data.local_file.fed:
          actions: [read]
          reason: read_because_dependency_pending
          after: {filename: note.txt}
          unknown: [[content], [content_base64], [content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
        module.m.terraform_data.a: {actions: [create], unknown: [[id]]}
      state:
        data.local_file.constant:
          content: "hello\n"
          content_base64: aGVsbG8K
          content_base64sha256: WJG1tSLV3whtD/CxEPvZ0hu0/HFjrzTQgoai6Eb2vgM=
          content_base64sha512: "58IrmUxZ2c8rSOVJseJGZmNgRZMNPafBrLKZ0cO3+TH5Sq5B7dosKyB6NuEPi8uNRSI+VIePWzFufOO2vAGWKQ=="
          content_md5: b1946ac92492d2347c6235b4d2611184
          content_sha1: f572d396fae9206628714fb2ce00f72e94f2258f
          content_sha256: "5891b5b522d5df086d0ff0b110fbd9d21bb4fc7163af34d08286a2e846f6be03"
          content_sha512: e7c22b994c59d9cf2b48e549b1e24666636045930d3da7c1acb299d1c3b7f931f94aae41edda2c2b207a36e10f8bcb8d45223e54878f5b316e7ce3b6bc019629
          filename: note.txt
          id: f572d396fae9206628714fb2ce00f72e94f2258f
        data.local_file.fed:
          content: "hello\n"
          content_base64: aGVsbG8K
          content_base64sha256: WJG1tSLV3whtD/CxEPvZ0hu0/HFjrzTQgoai6Eb2vgM=
          content_base64sha512: "58IrmUxZ2c8rSOVJseJGZmNgRZMNPafBrLKZ0cO3+TH5Sq5B7dosKyB6NuEPi8uNRSI+VIePWzFufOO2vAGWKQ=="
          content_md5: b1946ac92492d2347c6235b4d2611184
          content_sha1: f572d396fae9206628714fb2ce00f72e94f2258f
          content_sha256: "5891b5b522d5df086d0ff0b110fbd9d21bb4fc7163af34d08286a2e846f6be03"
          content_sha512: e7c22b994c59d9cf2b48e549b1e24666636045930d3da7c1acb299d1c3b7f931f94aae41edda2c2b207a36e10f8bcb8d45223e54878f5b316e7ce3b6bc019629
          id: f572d396fae9206628714fb2ce00f72e94f2258f
    needs: [terraform-data]
  - name: a-read-named-through-a-local-is-not-deferred
    config: |
      resource "terraform_data" "name" { input = "note.txt" }
      locals { name = terraform_data.name.input }
      data "local_file" "direct" { filename = terraform_data.name.input }
      data "local_file" "indirect" { filename = local.name }
      data "local_file" "awaits_local" {
        filename   = "note.txt"
        depends_on = [local.name]
      }
      data "local_file" "awaits_data" {
        filename   = "note.txt"
        depends_on = [data.local_file.direct]
      }
      data "local_file" "reads_data" { filename = data.local_file.direct.filename }
    files:
      note.txt: |
        hello
    expect:
      outputs: {}
      changes: {data.local_file.awaits_local: read, data.local_file.direct: read, terraform_data.name: create}
      warnings: []
      resources:
        data.local_file.awaits_local:
          actions: [read]
          reason: read_because_dependency_pending
          after: {filename: note.txt}
          unknown: [[content], [content_base64], [content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
        data.local_file.direct:
          actions: [read]
          reason: read_because_dependency_pending
          after: {filename: note.txt}
          unknown: [[content], [content_base64], [content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
        terraform_data.name: {actions: [create], after: {input: note.txt}, unknown: [[id], [output]]}
      state:
        data.local_file.awaits_data:
          content: "hello\n"
          content_base64: aGVsbG8K
          content_base64sha256: WJG1tSLV3whtD/CxEPvZ0hu0/HFjrzTQgoai6Eb2vgM=
          content_base64sha512: "58IrmUxZ2c8rSOVJseJGZmNgRZMNPafBrLKZ0cO3+TH5Sq5B7dosKyB6NuEPi8uNRSI+VIePWzFufOO2vAGWKQ=="
          content_md5: b1946ac92492d2347c6235b4d2611184
          content_sha1: f572d396fae9206628714fb2ce00f72e94f2258f
          content_sha256: "5891b5b522d5df086d0ff0b110fbd9d21bb4fc7163af34d08286a2e846f6be03"
          content_sha512: e7c22b994c59d9cf2b48e549b1e24666636045930d3da7c1acb299d1c3b7f931f94aae41edda2c2b207a36e10f8bcb8d45223e54878f5b316e7ce3b6bc019629
          filename: note.txt
          id: f572d396fae9206628714fb2ce00f72e94f2258f
        data.local_file.awaits_local:
          content: "hello\n"
          content_base64: aGVsbG8K
          content_base64sha256: WJG1tSLV3whtD/CxEPvZ0hu0/HFjrzTQgoai6Eb2vgM=
          content_base64sha512: "58IrmUxZ2c8rSOVJseJGZmNgRZMNPafBrLKZ0cO3+TH5Sq5B7dosKyB6NuEPi8uNRSI+VIePWzFufOO2vAGWKQ=="
          content_md5: b1946ac92492d2347c6235b4d2611184
          content_sha1: f572d396fae9206628714fb2ce00f72e94f2258f
          content_sha256: "5891b5b522d5df086d0ff0b110fbd9d21bb4fc7163af34d08286a2e846f6be03"
          content_sha512: e7c22b994c59d9cf2b48e549b1e24666636045930d3da7c1acb299d1c3b7f931f94aae41edda2c2b207a36e10f8bcb8d45223e54878f5b316e7ce3b6bc019629
          id: f572d396fae9206628714fb2ce00f72e94f2258f
        data.local_file.direct:
          content: "hello\n"
          content_base64: aGVsbG8K
          content_base64sha256: WJG1tSLV3whtD/CxEPvZ0hu0/HFjrzTQgoai6Eb2vgM=
          content_base64sha512: "58IrmUxZ2c8rSOVJseJGZmNgRZMNPafBrLKZ0cO3+TH5Sq5B7dosKyB6NuEPi8uNRSI+VIePWzFufOO2vAGWKQ=="
          content_md5: b1946ac92492d2347c6235b4d2611184
          content_sha1: f572d396fae9206628714fb2ce00f72e94f2258f
          content_sha256: "5891b5b522d5df086d0ff0b110fbd9d21bb4fc7163af34d08286a2e846f6be03"
          content_sha512: e7c22b994c59d9cf2b48e549b1e24666636045930d3da7c1acb299d1c3b7f931f94aae41edda2c2b207a36e10f8bcb8d45223e54878f5b316e7ce3b6bc019629
          id: f572d396fae9206628714fb2ce00f72e94f2258f
        data.local_file.indirect:
          content: "hello\n"
          content_base64: aGVsbG8K
          content_base64sha256: WJG1tSLV3whtD/CxEPvZ0hu0/HFjrzTQgoai6Eb2vgM=
          content_base64sha512: "58IrmUxZ2c8rSOVJseJGZmNgRZMNPafBrLKZ0cO3+TH5Sq5B7dosKyB6NuEPi8uNRSI+VIePWzFufOO2vAGWKQ=="
          content_md5: b1946ac92492d2347c6235b4d2611184
          content_sha1: f572d396fae9206628714fb2ce00f72e94f2258f
          content_sha256: "5891b5b522d5df086d0ff0b110fbd9d21bb4fc7163af34d08286a2e846f6be03"
          content_sha512: e7c22b994c59d9cf2b48e549b1e24666636045930d3da7c1acb299d1c3b7f931f94aae41edda2c2b207a36e10f8bcb8d45223e54878f5b316e7ce3b6bc019629
          filename: note.txt
          id: f572d396fae9206628714fb2ce00f72e94f2258f
        data.local_file.reads_data:
          content: "hello\n"
          content_base64: aGVsbG8K
          content_base64sha256: WJG1tSLV3whtD/CxEPvZ0hu0/HFjrzTQgoai6Eb2vgM=
          content_base64sha512: "58IrmUxZ2c8rSOVJseJGZmNgRZMNPafBrLKZ0cO3+TH5Sq5B7dosKyB6NuEPi8uNRSI+VIePWzFufOO2vAGWKQ=="
          content_md5: b1946ac92492d2347c6235b4d2611184
          content_sha1: f572d396fae9206628714fb2ce00f72e94f2258f
          content_sha256: "5891b5b522d5df086d0ff0b110fbd9d21bb4fc7163af34d08286a2e846f6be03"
          content_sha512: e7c22b994c59d9cf2b48e549b1e24666636045930d3da7c1acb299d1c3b7f931f94aae41edda2c2b207a36e10f8bcb8d45223e54878f5b316e7ce3b6bc019629
          filename: note.txt
          id: f572d396fae9206628714fb2ce00f72e94f2258f
        terraform_data.name: {output: {value: note.txt, type: string}}
    needs: [terraform-data]
  - name: depends-on-between-modules-breaks-a-count-from-a-read
    config: |
      module "first" { source = "./first" }
      module "second" {
        source     = "./second"
        depends_on = [module.first]
      }
    files:
      first/main.tf: |
        resource "terraform_data" "a" {}
      second/main.tf: |
        data "local_file" "f" { filename = "note.txt" }
        resource "terraform_data" "b" { count = length(data.local_file.f.content) }
      note.txt: |
        hi
    expect:
      error: {summary: Invalid count argument, phase: plan, at: "second/main.tf:2:41"}
      warnings: []
    needs: [terraform-data]
  - name: a-failed-apply-keeps-what-was-independent
    steps:
      - config: |
          variable "word" { default = "word" }
          resource "terraform_data" "source" { input = var.word }
          module "m" {
            source = "./m"
            n      = tonumber(terraform_data.source.output)
          }
          resource "terraform_data" "after" { depends_on = [module.m] }
        files:
          m/main.tf: |
            variable "n" {}
            resource "terraform_data" "reads" { input = var.n }
            resource "terraform_data" "apart" {}
        expect:
          error:
            summary: Invalid function argument
            phase: apply
            at: "main.tf:5:21"
            mentions: ['"v"']
          changes:
            module.m.terraform_data.apart: create
            module.m.terraform_data.reads: create
            terraform_data.after: create
            terraform_data.source: create
          warnings: []
          resources:
            terraform_data.after: {actions: [create], unknown: [[id]]}
            terraform_data.source: {actions: [create], after: {input: word}, unknown: [[id], [output]]}
            module.m.terraform_data.apart: {actions: [create], unknown: [[id]]}
            module.m.terraform_data.reads: {actions: [create], unknown: [[id], [input], [output]]}
          state:
            terraform_data.source: {output: {value: word, type: string}}
      - vars: {word: "1"}
        expect:
          outputs: {}
          changes:
            module.m.terraform_data.reads: create
            terraform_data.after: create
            terraform_data.source: update
          warnings: []
          resources:
            terraform_data.after: {actions: [create], unknown: [[id]]}
            terraform_data.source: {actions: [update], after: {input: "1"}, unknown: [[output]]}
            module.m.terraform_data.reads: {actions: [create], unknown: [[id], [input], [output]]}
          state:
            terraform_data.source: {output: {value: "1", type: string}}
            module.m.terraform_data.reads: {input: {value: 1, type: number}, output: {value: 1, type: number}}
    needs: [terraform-data]
  - name: a-dependency-through-an-unchanged-resource-still-orders-the-apply
    steps:
      - config: |
          variable "word" { default = "1" }
          resource "terraform_data" "first" {
            input = var.word
            lifecycle {
              postcondition {
                condition     = can(tonumber(self.output))
                error_message = "No number."
              }
            }
          }
          resource "terraform_data" "middle" { depends_on = [terraform_data.first] }
          resource "terraform_data" "last" {
            input      = var.word
            depends_on = [terraform_data.middle]
          }
        expect:
          outputs: {}
          changes: {terraform_data.first: create, terraform_data.last: create, terraform_data.middle: create}
          warnings: []
          resources:
            terraform_data.first: {actions: [create], after: {input: "1"}, unknown: [[id], [output]]}
            terraform_data.last: {actions: [create], after: {input: "1"}, unknown: [[id], [output]]}
            terraform_data.middle: {actions: [create], unknown: [[id]]}
          state:
            terraform_data.first: {output: {value: "1", type: string}}
            terraform_data.last: {output: {value: "1", type: string}}
      - vars: {word: word}
        expect:
          error:
            summary: Resource postcondition failed
            phase: apply
            at: "main.tf:6:23"
            messages: [No number.]
          changes: {terraform_data.first: update, terraform_data.last: update}
          warnings: []
          resources:
            terraform_data.first: {actions: [update], after: {input: word}, unknown: [[output]]}
            terraform_data.last: {actions: [update], after: {input: word}, unknown: [[output]]}
          state:
            terraform_data.first: {output: {value: word, type: string}}
            terraform_data.last: {output: {value: "1", type: string}}
      - vars: {word: "1"}
        expect:
          outputs: {}
          changes: {terraform_data.first: update}
          warnings: []
          resources:
            terraform_data.first: {actions: [update], after: {input: "1"}, unknown: [[output]]}
          state:
            terraform_data.first: {output: {value: "1", type: string}}
    needs: [terraform-data]
    differences:
      - targets: ["terraform < 1.7"]
        change: apply-depends-through-unchanged-resources
        steps:
          - null
          - error:
              summary: Resource postcondition failed
              phase: apply
              at: "main.tf:6:23"
              messages: [No number.]
            state: {terraform_data.last: {input: {value: word}}}
            state_details: {terraform_data.last: {dependencies: [terraform_data.middle]}}
          - {changes: {terraform_data.first: update, terraform_data.last: update}}
  - name: module-instances-come-and-go
    steps:
      - config: |
          variable "keys" { default = ["a", "b"] }
          module "m" {
            source   = "./m"
            for_each = toset(var.keys)
            name     = each.key
          }
          output "x" { value = module.m }
        files:
          m/main.tf: |
            variable "name" {}
            resource "terraform_data" "a" { input = var.name }
            output "name" { value = terraform_data.a.output }
        expect:
          outputs:
            x:
              value: {a: {name: a}, b: {name: b}}
              type: object({a = object({name = string}), b = object({name = string})})
          changes: {'module.m["a"].terraform_data.a': create, 'module.m["b"].terraform_data.a': create}
          unknown: [x]
          warnings: []
          resources:
            module.m["a"].terraform_data.a: {actions: [create], after: {input: a}, unknown: [[id], [output]]}
            module.m["b"].terraform_data.a: {actions: [create], after: {input: b}, unknown: [[id], [output]]}
          planned_outputs:
            x: {unknown: [[a, name], [b, name]]}
          state:
            module.m["a"].terraform_data.a: {output: {value: a, type: string}}
            module.m["b"].terraform_data.a: {output: {value: b, type: string}}
      - vars: {keys: [b, c]}
        expect:
          outputs:
            x:
              value: {b: {name: b}, c: {name: c}}
              type: object({b = object({name = string}), c = object({name = string})})
          changes: {'module.m["a"].terraform_data.a': delete, 'module.m["c"].terraform_data.a': create}
          unknown: [x]
          warnings: []
          resources:
            module.m["a"].terraform_data.a: {actions: [delete], reason: delete_because_no_module}
            module.m["c"].terraform_data.a: {actions: [create], after: {input: c}, unknown: [[id], [output]]}
          planned_outputs:
            x: {unknown: [[c, name]]}
          state:
            module.m["c"].terraform_data.a: {output: {value: c, type: string}}
      - vars: {keys: []}
        expect:
          outputs:
            x: {value: {}, type: "object({})"}
          changes: {'module.m["b"].terraform_data.a': delete, 'module.m["c"].terraform_data.a': delete}
          unknown: []
          warnings: []
          resources:
            module.m["b"].terraform_data.a: {actions: [delete], reason: delete_because_no_module}
            module.m["c"].terraform_data.a: {actions: [delete], reason: delete_because_no_module}
    needs: [terraform-data]
  - name: adding-count-to-a-call-replaces-its-resources
    steps:
      - config: |
          module "m" { source = "./m" }
        files:
          m/main.tf: |
            resource "terraform_data" "a" {}
        expect:
          outputs: {}
          changes: {module.m.terraform_data.a: create}
          warnings: []
          resources:
            module.m.terraform_data.a: {actions: [create], unknown: [[id]]}
      - config: |
          module "m" {
            source = "./m"
            count  = 1
          }
        expect:
          outputs: {}
          changes: {module.m.terraform_data.a: delete, "module.m[0].terraform_data.a": create}
          warnings: []
          resources:
            module.m.terraform_data.a: {actions: [delete], reason: delete_because_no_module}
            module.m[0].terraform_data.a: {actions: [create], unknown: [[id]]}
      - config: |
          # The call is gone.
        expect:
          outputs: {}
          changes: {"module.m[0].terraform_data.a": delete}
          warnings: []
          resources:
            module.m[0].terraform_data.a: {actions: [delete], reason: delete_because_no_resource_config}
    needs: [terraform-data]
    differences:
      - targets: ["opentofu >= 1.11"]
        change: implied-module-moves
        steps: [null, {changes: {"module.m[0].terraform_data.a": move}}, null]
  - name: a-changed-argument-makes-only-its-instance-unknown
    steps:
      - config: |
          variable "b" { default = 1 }
          module "m" {
            source   = "./m"
            for_each = { a = 1, b = var.b }
            v        = each.value
          }
          output "a" { value = module.m["a"].v }
          output "b" { value = module.m["b"].v }
        files:
          m/main.tf: |
            variable "v" {}
            resource "terraform_data" "a" { input = var.v }
            output "v" { value = terraform_data.a.output }
        expect:
          outputs:
            a: {value: 1}
            b: {value: 1}
          changes: {'module.m["a"].terraform_data.a': create, 'module.m["b"].terraform_data.a': create}
          unknown: [a, b]
          warnings: []
          resources:
            module.m["a"].terraform_data.a: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
            module.m["b"].terraform_data.a: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
          state:
            module.m["a"].terraform_data.a: {output: {value: 1, type: number}}
            module.m["b"].terraform_data.a: {output: {value: 1, type: number}}
      - vars: {b: 2}
        expect:
          outputs:
            a: {value: 1}
            b: {value: 2}
          changes: {'module.m["b"].terraform_data.a': update}
          unknown: [b]
          warnings: []
          resources:
            module.m["b"].terraform_data.a: {actions: [update], after: {input: 2}, unknown: [[output]]}
          state:
            module.m["b"].terraform_data.a: {output: {value: 2, type: number}}
    needs: [terraform-data]
  - name: each-value-of-a-call-arrives-at-apply
    config: |
      resource "terraform_data" "a" { input = "late" }
      module "m" {
        source   = "./m"
        for_each = { k = terraform_data.a.output }
        v        = each.value
      }
      module "n" {
        source   = "./m"
        for_each = module.m
        v        = upper(each.value.v)
      }
      output "x" { value = module.n }
    files:
      m/main.tf: |
        variable "v" {}
        output "v" { value = var.v }
    expect:
      outputs:
        x: {value: {k: {v: LATE}}, type: "object({k = object({v = string})})"}
      changes: {terraform_data.a: create}
      unknown: [x]
      warnings: []
      resources:
        terraform_data.a: {actions: [create], after: {input: late}, unknown: [[id], [output]]}
      planned_outputs:
        x: {unknown: [[k, v]]}
      state:
        terraform_data.a: {output: {value: late, type: string}}
    needs: [terraform-data]
  - name: an-unused-child-output-that-fails-at-apply
    config: |
      module "m" { source = "./m" }
    files:
      m/main.tf: |
        resource "terraform_data" "a" { input = "word" }
        output "unused" { value = tonumber(terraform_data.a.output) }
    expect:
      error:
        summary: Invalid function argument
        phase: apply
        at: "m/main.tf:2:36"
        mentions: ['"v"']
      changes: {module.m.terraform_data.a: create}
      warnings: []
      resources:
        module.m.terraform_data.a: {actions: [create], after: {input: word}, unknown: [[id], [output]]}
      state:
        module.m.terraform_data.a: {output: {value: word, type: string}}
    needs: [terraform-data]
    differences:
      - targets: ["terraform < 1.10", opentofu]
        change: apply-evaluates-unused-values
        expect: {outputs: {}, changes: {module.m.terraform_data.a: create}}
