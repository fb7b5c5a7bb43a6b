tags: [checks]
needs: [check-blocks]
cases:
  - name: a-failed-assertion-only-warns
    config: |
      variable "n" { default = 0 }
      check "c" {
        assert {
          condition     = var.n > 0
          error_message = "Not positive."
        }
        assert {
          condition     = var.n > 1
          error_message = "Not plural."
        }
        assert {
          condition     = var.n < 9
          error_message = "Big."
        }
      }
      output "x" { value = var.n }
    expect:
      outputs:
        x: {value: 0}
      warnings:
        - {summary: Check block assertion failed, at: "main.tf:4:21", messages: [Not positive.]}
        - {summary: Check block assertion failed, at: "main.tf:8:21", messages: [Not plural.]}
  - name: an-unknown-assertion-that-passes
    steps:
      - config: |
          resource "terraform_data" "a" { input = 1 }
          check "c" {
            assert {
              condition     = terraform_data.a.output == 1
              error_message = "Not one."
            }
          }
        expect:
          outputs: {}
          changes: {terraform_data.a: create}
          warnings:
            - {summary: Check block assertion known after apply, at: "main.tf:4:21"}
          resources:
            terraform_data.a: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
          state:
            terraform_data.a: {output: {value: 1, type: number}}
      - {expect: {outputs: {}, changes: {}, warnings: []}}
  - name: an-unknown-assertion-that-fails
    steps:
      - config: |
          resource "terraform_data" "a" { input = 2 }
          check "c" {
            assert {
              condition     = terraform_data.a.output == 1
              error_message = "Not one."
            }
          }
        expect:
          outputs: {}
          changes: {terraform_data.a: create}
          warnings:
            - {summary: Check block assertion failed, at: "main.tf:4:21", messages: [Not one.]}
            - {summary: Check block assertion known after apply, at: "main.tf:4:21"}
          resources:
            terraform_data.a: {actions: [create], after: {input: 2}, unknown: [[id], [output]]}
          state:
            terraform_data.a: {output: {value: 2, type: number}}
      - {expect: {outputs: {}, changes: {}, warnings: [{summary: Check block assertion failed, at: "main.tf:4:21", messages: [Not one.]}]}}
  - name: an-error-in-an-assertion-at-validate
    config: |
      locals { l = [] }
      check "c" {
        assert {
          condition     = local.l[0] == 1
          error_message = "Not one."
        }
      }
    expect:
      error: {summary: Invalid index, phase: plan, at: "main.tf:4:28"}
      warnings: []
  - name: an-error-in-an-assertion-at-plan
    config: |
      variable "l" { default = [] }
      check "c" {
        assert {
          condition     = var.l[0] == 1
          error_message = "Not one."
        }
      }
    expect:
      error: {summary: Invalid index, phase: plan, at: "main.tf:4:26"}
      warnings: []
  - name: an-error-in-an-assertion-at-apply
    config: |
      resource "terraform_data" "a" { input = "word" }
      check "c" {
        assert {
          condition     = terraform_data.a.output > 1
          error_message = "Small."
        }
      }
    expect:
      error: {summary: Invalid operand, phase: apply, at: "main.tf:4:21"}
      changes: {terraform_data.a: create}
      warnings:
        - {summary: Check block assertion known after apply, at: "main.tf:4:21"}
      resources:
        terraform_data.a: {actions: [create], after: {input: word}, unknown: [[id], [output]]}
      state:
        terraform_data.a: {output: {value: word, type: string}}
  - name: assertions-that-are-no-bools
    config: |
      locals {
        nothing = null
        word    = "yes"
      }
      check "c" {
        assert {
          condition     = local.nothing
          error_message = "Null."
        }
        assert {
          condition     = local.word
          error_message = "Word."
        }
      }
    expect:
      errors:
        - {summary: Invalid condition result, phase: plan, at: "main.tf:7:21"}
        - {summary: Invalid condition result, phase: plan, at: "main.tf:11:21"}
      warnings: []
  - name: a-sensitive-message
    config: |
      variable "s" {
        default   = "hush"
        sensitive = true
      }
      check "c" {
        assert {
          condition     = var.s == ""
          error_message = "Got ${var.s}."
        }
      }
    expect:
      outputs: {}
      warnings:
        - {summary: Check block assertion failed, at: "main.tf:7:21", messages: []}
        - {summary: Error message refers to sensitive values, at: "main.tf:8:21"}
  - name: a-check-warns-beside-an-unrelated-error
    config: |
      variable "l" { default = [] }
      check "c" {
        assert {
          condition     = length(var.l) > 0
          error_message = "Empty."
        }
      }
      output "x" { value = var.l[0] }
    expect:
      error: {summary: Invalid index, phase: plan, at: "main.tf:8:27"}
      warnings:
        - {summary: Check block assertion failed, at: "main.tf:4:21", messages: [Empty.]}
  - name: a-check-is-silenced-by-a-failed-dependency
    config: |
      variable "l" { default = [] }
      locals { first = var.l[0] }
      check "c" {
        assert {
          condition     = length(var.l) > 0
          error_message = "Empty, not ${local.first}."
        }
      }
    expect:
      error: {summary: Invalid index, phase: plan, at: "main.tf:2:23"}
      warnings: []
  - name: a-scoped-read-passes
    steps:
      - config: |
          check "c" {
            data "local_file" "f" { filename = "note.txt" }
            assert {
              condition     = data.local_file.f.content == "ready\n"
              error_message = "Not ready."
            }
          }
        files:
          note.txt: |
            ready
        expect:
          outputs: {}
          changes: {data.local_file.f: read}
          warnings: []
          resources:
            data.local_file.f:
              actions: [read]
              reason: read_because_check_nested
              after:
                content: "ready\n"
                content_base64: cmVhZHkK
                content_base64sha256: "7RpUW7heVYFrv5VmsCiyoLxFa4j0n28mbAQBBIgkGUs="
                content_base64sha512: ROvXiaVlRqer6MjTs/CgpRfuPU1v/ToOHcZhapARY+wxMY3go5YrZGiKIfKLOoqa13C2dbWwBAEgOHPR1EI3sA==
                content_md5: "28854bafa79a455c3ecdb40ef8b1149a"
                content_sha1: "6380393ba2dccd84c607c14061f49510ca877dd2"
                content_sha256: ed1a545bb85e55816bbf9566b028b2a0bc456b88f49f6f266c0401048824194b
                content_sha512: "44ebd789a56546a7abe8c8d3b3f0a0a517ee3d4d6ffd3a0e1dc6616a901163ec31318de0a3962b64688a21f28b3a8a9ad770b675b5b00401203873d1d44237b0"
                filename: note.txt
                id: "6380393ba2dccd84c607c14061f49510ca877dd2"
              unknown: []
      - files:
          note.txt: |
            busy
        expect:
          outputs: {}
          changes: {data.local_file.f: read}
          warnings:
            - {summary: Check block assertion failed, at: "main.tf:4:21", messages: [Not ready.]}
          resources:
            data.local_file.f:
              actions: [read]
              reason: read_because_check_nested
              after:
                content: "busy\n"
                content_base64: YnVzeQo=
                content_base64sha256: "/7nP96jtTcQNsNNus0dt3E2LZEG9zs/qg5/sdFhV8aU="
                content_base64sha512: eKl/XbRN6zCRWJC5w7o++WNn6CYyjxyBj+VTu7Jampid5ALkABnBRhpMHz4nSF5NMJHWOUey/nVhT2F8dkESVA==
                content_md5: d07dc549f06c9e32a33716553dfbcf4b
                content_sha1: a025ab6ebfab9f7c5a3b7e65f874ba413015b755
                content_sha256: ffb9cff7a8ed4dc40db0d36eb3476ddc4d8b6441bdcecfea839fec745855f1a5
                content_sha512: "78a97f5db44deb30915890b9c3ba3ef96367e826328f1c818fe553bbb25a9a989de402e40019c1461a4c1f3e27485e4d3091d63947b2fe75614f617c76411254"
                filename: note.txt
                id: a025ab6ebfab9f7c5a3b7e65f874ba413015b755
              unknown: []
  - name: a-scoped-read-that-fails-only-warns
    config: |
      check "c" {
        data "local_file" "f" { filename = "missing.txt" }
        assert {
          condition     = data.local_file.f.content == ""
          error_message = "Not empty."
        }
      }
      output "x" { value = 1 }
    expect:
      outputs:
        x: {value: 1}
      changes: {data.local_file.f: read}
      unknown: []
      warnings:
        - {summary: Read local file data source error, at: "main.tf:2:27"}
      resources:
        data.local_file.f:
          actions: [read]
          reason: read_because_check_nested
          after: {filename: missing.txt}
          unknown: [[content], [content_base64], [content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
  - name: a-scoped-read-of-a-file-that-the-apply-writes
    steps:
      - config: |
          resource "local_file" "f" {
            filename = "made.txt"
            content  = "made"
          }
          check "c" {
            data "local_file" "f" { filename = local_file.f.filename }
            assert {
              condition     = data.local_file.f.content == "made"
              error_message = "Differs."
            }
          }
        expect:
          outputs: {}
          changes: {data.local_file.f: read, local_file.f: create}
          warnings:
            - {summary: Check block assertion known after apply, at: "main.tf:8:21"}
          resources:
            data.local_file.f:
              actions: [read]
              reason: read_because_dependency_pending
              after: {filename: made.txt}
              unknown: [[content], [content_base64], [content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
            local_file.f:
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
            local_file.f:
              content_base64sha256: "6giQaXp3rwouBUzM7Fh8ikL+tc8453jGxuKpa/uUXAs="
              content_base64sha512: NiH4fxXcOVRyixT0QcvDLeV7tPI6zuq0Fj6/OgaZMxSJCYN7bj7cT7/empo60y4TmmZPjl7ZFg9fSXU0kGcv2g==
              content_md5: "4ab8710d781ba5b13aaf561cafd896b7"
              content_sha1: e572f95f9d1fad1088e43936931f12bbbbdbbb06
              content_sha256: ea0890697a77af0a2e054cccec587c8a42feb5cf38e778c6c6e2a96bfb945c0b
              content_sha512: "3621f87f15dc3954728b14f441cbc32de57bb4f23aceeab4163ebf3a069933148909837b6e3edc4fbfde9a9a3ad32e139a664f8e5ed9160f5f49753490672fda"
              id: e572f95f9d1fad1088e43936931f12bbbbdbbb06
      - {expect: {outputs: {}, changes: {data.local_file.f: read}, warnings: [], resources: {data.local_file.f: {actions: [read], reason: read_because_check_nested, after: {content: made, content_base64: bWFkZQ==, content_base64sha256: "6giQaXp3rwouBUzM7Fh8ikL+tc8453jGxuKpa/uUXAs=", content_base64sha512: NiH4fxXcOVRyixT0QcvDLeV7tPI6zuq0Fj6/OgaZMxSJCYN7bj7cT7/empo60y4TmmZPjl7ZFg9fSXU0kGcv2g==, content_md5: "4ab8710d781ba5b13aaf561cafd896b7", content_sha1: e572f95f9d1fad1088e43936931f12bbbbdbbb06, content_sha256: ea0890697a77af0a2e054cccec587c8a42feb5cf38e778c6c6e2a96bfb945c0b, content_sha512: "3621f87f15dc3954728b14f441cbc32de57bb4f23aceeab4163ebf3a069933148909837b6e3edc4fbfde9a9a3ad32e139a664f8e5ed9160f5f49753490672fda", filename: made.txt, id: e572f95f9d1fad1088e43936931f12bbbbdbbb06}, unknown: []}}}}
  - name: a-scoped-read-comes-after-every-resource
    config: |
      resource "local_file" "f" {
        filename = "note.txt"
        content  = "new"
      }
      check "c" {
        data "local_file" "f" { filename = "note.txt" }
        assert {
          condition     = data.local_file.f.content != "new"
          error_message = "Saw the new text."
        }
      }
    files:
      note.txt: |
        old
    expect:
      outputs: {}
      changes: {data.local_file.f: read, local_file.f: create}
      warnings:
        - {summary: Check block assertion failed, at: "main.tf:8:21", messages: [Saw the new text.]}
      resources:
        data.local_file.f:
          actions: [read]
          reason: read_because_check_nested
          after:
            content: "old\n"
            content_base64: b2xkCg==
            content_base64sha256: AdCdGcITmkauv7V3eA0SPXOW6XIBvH6tIQouv/gjne4=
            content_base64sha512: "2ZR8NQiTELxmYrKzLenK4qyLxHt6IhIcyW5y27jcngWDQSOYFujGpI6d4BXDCm/dGCU97TOA3kjQf2ffDT59jg=="
            content_md5: "814fa5ca98406a903e22b43d9b610105"
            content_sha1: "281bac2b704617e807850e07e54bae3469f6a2e7"
            content_sha256: "01d09d19c2139a46aebfb577780d123d7396e97201bc7ead210a2ebff8239dee"
            content_sha512: d9947c35089310bc6662b2b32de9cae2ac8bc47b7a22121cc96e72dbb8dc9e058341239816e8c6a48e9de015c30a6fdd18253ded3380de48d07f67df0d3e7d8e
            filename: note.txt
            id: "281bac2b704617e807850e07e54bae3469f6a2e7"
          unknown: []
        local_file.f:
          actions: [create]
          after: {content: new, directory_permission: "0777", file_permission: "0777", filename: note.txt}
          unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
          sensitive: [[sensitive_content]]
      state:
        local_file.f:
          content_base64sha256: EVB6Di9eadXfpApiob17buV+a82FxnybhDGzb/8hxDc=
          content_base64sha512: qlTe+eC7EcHrv8l6nuY6+elcT98dAysd3MDyFmH3SGUdKyuPuU6a4EF4BVTbKYFdqhwP6ZHdrlTv8MTCjNnSDA==
          content_md5: "22af645d1859cb5ca6da0c484f1f37ea"
          content_sha1: c2a6b03f190dfb2b4aa91f8af8d477a9bc3401dc
          content_sha256: "11507a0e2f5e69d5dfa40a62a1bd7b6ee57e6bcd85c67c9b8431b36fff21c437"
          content_sha512: aa54def9e0bb11c1ebbfc97a9ee63af9e95c4fdf1d032b1ddcc0f21661f748651d2b2b8fb94e9ae041780554db29815daa1c0fe991ddae54eff0c4c28cd9d20c
          id: c2a6b03f190dfb2b4aa91f8af8d477a9bc3401dc
  - name: a-scoped-read-with-a-bad-argument
    config: |
      variable "l" { default = [] }
      check "c" {
        data "local_file" "f" { filename = var.l[0] }
        assert {
          condition     = data.local_file.f.content == ""
          error_message = "Not empty."
        }
      }
    expect:
      error: {summary: Invalid index, phase: plan, at: "main.tf:3:43"}
      warnings: []
  - name: a-scoped-read-is-invisible-to-another-check
    config: |
      check "a" {
        data "local_file" "f" { filename = "main.tf" }
        assert {
          condition     = data.local_file.f.content != ""
          error_message = "Empty."
        }
      }
      check "b" {
        assert {
          condition     = data.local_file.f.content != ""
          error_message = "Empty."
        }
      }
    expect:
      error: {summary: Reference to scoped resource, phase: validate, at: "main.tf:10:21"}
      warnings: []
  - name: a-scoped-read-cannot-be-depended-on
    config: |
      check "a" {
        data "local_file" "f" { filename = "main.tf" }
        assert {
          condition     = data.local_file.f.content != ""
          error_message = "Empty."
        }
      }
      resource "terraform_data" "a" { depends_on = [data.local_file.f] }
    expect:
      error: {summary: Reference to scoped resource, phase: validate, at: "main.tf:8:47"}
      warnings: []
  - name: a-check-in-a-module-with-no-instances
    config: |
      module "m" {
        source = "./m"
        count  = 0
      }
    files:
      m/main.tf: |
        locals { ok = false }
        check "c" {
          assert {
            condition     = local.ok
            error_message = "Never."
          }
        }
    expect:
      outputs: {}
      warnings: []
  - name: a-check-in-a-module-that-another-depends-on
    config: |
      module "m" { source = "./m" }
      resource "terraform_data" "after" { depends_on = [module.m] }
    files:
      m/main.tf: |
        check "c" {
          data "local_file" "f" { filename = "main.tf" }
          assert {
            condition     = data.local_file.f.content == ""
            error_message = "Not empty."
          }
        }
    expect:
      error: {summary: Cycle, phase: plan}
      warnings:
        - {summary: Check block assertion failed, at: "m/main.tf:4:21", messages: [Not empty.]}
  - name: a-check-after-a-failed-apply
    config: |
      resource "terraform_data" "a" { input = "word" }
      resource "terraform_data" "b" { input = tonumber(terraform_data.a.output) }
      check "c" {
        assert {
          condition     = terraform_data.a.output == "other"
          error_message = "Differs."
        }
      }
    expect:
      error:
        summary: Invalid function argument
        phase: apply
        at: "main.tf:2:50"
        mentions: ['"v"']
      changes: {terraform_data.a: create, terraform_data.b: create}
      warnings:
        - {summary: Check block assertion failed, at: "main.tf:5:21", messages: [Differs.]}
        - {summary: Check block assertion known after apply, at: "main.tf:5:21"}
      resources:
        terraform_data.a: {actions: [create], after: {input: word}, unknown: [[id], [output]]}
        terraform_data.b: {actions: [create], unknown: [[id], [input], [output]]}
      state:
        terraform_data.a: {output: {value: word, type: string}}
