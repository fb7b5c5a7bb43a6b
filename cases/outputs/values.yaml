tags: [outputs]
cases:
  - name: null-outputs-are-absent-and-nested-nulls-stay
    config: |
      output "untyped" { value = null }
      output "typed" { value = tostring(null) }
      output "nested" { value = { a = null, b = tostring(null) } }
  - name: empty-collections-keep-their-types
    config: |
      output "x" { value = [[], {}, tolist([]), toset([]), tomap({}), compact([])] }
  - name: the-state-shortens-numbers-that-fit-a-float
    config: |
      output "short" { value = 1 + 1 / 1073741824 }
      output "text" { value = tostring(1 + 1 / 1073741824) }
      output "whole" { value = [pow(2, 70), 1e30, 9007199254740993, -0] }
      output "nested" { value = { third = [1 / 3], root = pow(2, 0.5) } }
  - name: infinity-cannot-be-stored
    config: |
      output "x" { value = 1 / 0 }
  - name: infinity-inside-a-collection-cannot-be-stored
    config: |
      output "x" { value = { a = [-1 / 0] } }
  - name: infinity-may-pass-through-a-module
    config: |
      module "m" { source = "./m" }
      output "x" { value = module.m.limit > 1e100 }
    files:
      m/main.tf: |
        output "limit" { value = 1 / 0 }
  - name: infinity-that-arrives-at-apply
    config: |
      resource "terraform_data" "zero" { input = 0 }
      output "x" { value = 1 / terraform_data.zero.output }
  - name: a-variable-keeps-its-precision-from-plan-to-apply
    config: |
      variable "n" { default = 0.1 }
      variable "half" { default = 0.5 }
      resource "terraform_data" "late" { input = 3 }
      output "x" { value = [var.n / terraform_data.late.output, var.half / terraform_data.late.output, var.half / 3] }
  - name: unknown-at-plan-only-where-a-part-is-unknown
    steps:
      - config: |
          resource "terraform_data" "a" { input = "in" }
          output "argument" { value = terraform_data.a.input }
          output "computed" { value = terraform_data.a.output }
          output "part" { value = { known = 1, late = terraform_data.a.output } }
          output "length" { value = length([terraform_data.a.id]) }
          output "untaken" { value = true ? "known" : terraform_data.a.id }
          output "prefix" { value = startswith("id-${terraform_data.a.id}", "id-") }
      - {}
  - name: impure-functions-are-unknown-at-plan
    config: |
      locals { id = uuid() }
      output "uuid" { value = length(local.id) }
      output "same" { value = local.id == local.id }
      output "fresh" { value = uuid() == uuid() }
      output "time" { value = timecmp(timestamp(), plantimestamp()) >= 0 }
      output "plan" { value = length(plantimestamp()) }
  - name: a-timestamp-argument-changes-at-every-plan
    steps:
      - config: |
          resource "terraform_data" "a" { triggers_replace = timestamp() }
      - {}
  - name: an-unknown-that-turns-out-null-is-absent
    config: |
      resource "terraform_data" "a" { input = "x" }
      output "x" { value = terraform_data.a.output == "x" ? null : "other" }
  - name: an-error-that-waits-for-apply
    steps:
      - config: |
          resource "terraform_data" "a" { input = "word" }
          output "fine" { value = 1 }
          output "x" { value = terraform_data.a.output + 1 }
      - {}
  - name: an-unused-local-that-fails-at-apply
    config: |
      resource "terraform_data" "a" { input = "word" }
      locals { unused = tonumber(terraform_data.a.output) }
  - name: removed-and-nulled-outputs-leave-the-state
    steps:
      - config: |
          output "kept" { value = 1 }
          output "removed" { value = 2 }
          output "nulled" { value = 3 }
      - config: |
          output "kept" { value = "one" }
          output "nulled" { value = null }
      - config: |
          # Nothing is left.
  - name: independent-errors-are-all-reported
    config: |
      variable "l" { default = [] }
      output "a" { value = var.l[0] }
      output "b" { value = var.l.name }
  - name: validate-errors-hide-plan-errors
    config: |
      variable "l" { default = [] }
      output "a" { value = var.l[0] }
      output "b" { value = [][0] }
  - name: a-missing-variable-hides-other-plan-errors
    config: |
      variable "required" {}
      variable "l" { default = [] }
      output "a" { value = var.l[0] }
  - name: a-mistyped-variable-leaves-other-plan-errors
    config: |
      variable "n" { type = number }
      variable "l" { default = [] }
      output "a" { value = var.l[0] }
      output "b" { value = var.l[var.n] }
    vars: {n: word}
  - name: a-type-converts-the-value
    config: |
      output "list" {
        type  = list(string)
        value = [1, true]
      }
      output "set" {
        type  = set(number)
        value = ["2", 1, 2]
      }
      output "defaults" {
        type  = object({ a = optional(number, 2), b = optional(string) })
        value = { extra = 1 }
      }
      output "any" {
        type  = map(any)
        value = { a = 1, b = "x" }
      }
      output "null" {
        type  = string
        value = null
      }
  - name: a-type-refuses-the-value
    config: |
      output "x" {
        type  = map(number)
        value = { a = "word" }
      }
  - name: a-type-refuses-a-variable-at-plan
    config: |
      variable "v" { default = "word" }
      output "x" {
        type  = number
        value = var.v
      }
  - name: a-type-refuses-a-result-at-apply
    config: |
      resource "terraform_data" "a" { input = "word" }
      output "x" {
        type  = number
        value = terraform_data.a.output
      }
  - name: a-type-and-an-error-in-the-value
    config: |
      output "x" {
        type  = number
        value = [local.nope]
      }
  - name: a-file-written-by-the-apply-cannot-be-read-by-a-function-at-plan
    config: |
      resource "local_file" "f" {
        filename = "made.txt"
        content  = "x"
      }
      output "x" { value = file(local_file.f.filename) }
  - name: a-file-written-by-the-apply-is-read-through-an-unknown-path
    steps:
      - config: |
          resource "local_file" "f" {
            filename = "made.txt"
            content  = "x"
          }
          output "x" { value = file(local_file.f.id == "" ? "" : "made.txt") }
      - config: |
          output "x" { value = fileexists("made.txt") ? "still there at plan" : "gone" }
          resource "local_file" "f" {
            filename = "made.txt"
            content  = "x"
          }
  - name: a-file-function-may-not-change-its-answer-at-apply
    steps:
      - config: |
          resource "local_file" "f" {
            filename = "made.txt"
            content  = "x"
          }
          output "x" { value = fileexists(local_file.f.filename) }
      - {}
  - name: a-file-read-at-plan-is-overwritten-by-the-apply
    config: |
      resource "local_file" "f" {
        filename = "note.txt"
        content  = "new"
      }
      output "x" { value = file(local_file.f.filename) }
    files:
      note.txt: |
        old
