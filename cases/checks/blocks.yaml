tags: [checks]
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
      - {}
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
      - {}
  - name: an-error-in-an-assertion-at-validate
    config: |
      locals { l = [] }
      check "c" {
        assert {
          condition     = local.l[0] == 1
          error_message = "Not one."
        }
      }
  - name: an-error-in-an-assertion-at-plan
    config: |
      variable "l" { default = [] }
      check "c" {
        assert {
          condition     = var.l[0] == 1
          error_message = "Not one."
        }
      }
  - name: an-error-in-an-assertion-at-apply
    config: |
      resource "terraform_data" "a" { input = "word" }
      check "c" {
        assert {
          condition     = terraform_data.a.output > 1
          error_message = "Small."
        }
      }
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
      - files:
          note.txt: |
            busy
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
      - {}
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
