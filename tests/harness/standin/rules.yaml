providers:
  acme/toy:
    schema:
      resource_schemas:
        toy_box:
          version: 2
          block:
            attributes:
              id: {type: string, computed: true}
              name: {type: string, optional: true}
              any: {type: dynamic, optional: true}
              secret: {type: string, optional: true, write_only: true}
              shape:
                type: [object, {sizes: [set, number], tags: [map, string], pair: [tuple, [bool, dynamic]]}]
                computed: true
              lid:
                optional: true
                nested_type:
                  nesting_mode: map
                  attributes:
                    colour: {type: string, optional: true, computed: true}
                    code: {type: string, optional: true, write_only: true}
            block_types:
              slot:
                nesting_mode: list
                block:
                  attributes:
                    holds: {type: dynamic, optional: true}
                    found: {type: dynamic, computed: true}
                    serial: {type: string, computed: true}
              label:
                nesting_mode: group
                block:
                  attributes:
                    text: {type: string, optional: true, computed: true}
        toy_crate:
          block:
            attributes:
              id: {type: string, computed: true}
      data_source_schemas:
        toy_box:
          block:
            attributes:
              id: {type: string, computed: true}
              name: {type: string, optional: true}
              weight: {type: number, computed: true}
      ephemeral_resource_schemas:
        toy_key:
          block:
            attributes:
              value: {type: string, computed: true}
      functions:
        pack:
          parameters: [{name: first, type: dynamic, is_nullable: true}]
          variadic_parameter: {name: rest, type: [set, string]}
          return_type: [object, {label: string}]
    values:
      toy_box: {slot.found: {value: [1], type: [list, number]}}
      data.toy_box: {weight: 0.12345678901234567890123456789}
    replace:
      toy_box: [any, slot]
cases:
  - name: create
    files: &versions
      versions.tf: |
        terraform {
          required_providers {
            toy = { source = "acme/toy" }
          }
    
          provider_meta "toy" {
            Any-Name = ["at", "all"]
          }
        }
    config: |
      resource "toy_box" "a" {
        any    = { set = toset(["b", "é", "a"]), map = tomap({ gone = null }), gone = [], tenth = 0.1 }
        secret = "hush"
        lid    = { top = { code = "hush" } }

        slot {
          holds = 1
        }

        slot {}
      }
  - name: update-then-replace
    files: *versions
    steps:
      - config: |
          resource "toy_box" "a" {
            any = tolist(["x"])
          }
      - config: |
          resource "toy_box" "a" {
            any  = ["x"]
            name = "new"
          }
      - config: |
          resource "toy_crate" "b" {}

          resource "toy_box" "a" {
            any = ["x${toy_crate.b.id}"]
          }
  - name: refined
    files: *versions
    config: |
      resource "toy_crate" "b" {}

      resource "toy_box" "a" {
        name = "box-${toy_crate.b.id}"
      }

      output "known" {
        value = startswith(toy_box.a.name, "box-")
      }
  - name: read
    files: *versions
    config: |
      data "toy_box" "a" {
        name = "x"
      }
  - name: large
    files: *versions
    config: |
      resource "toy_box" "a" {
        count = 3
        name  = format("%300000d", count.index)
      }
  - name: import
    files: *versions
    config: |
      import {
        to = toy_box.a
        id = "box-1"
      }

      resource "toy_box" "a" {}
  - name: function
    files: *versions
    config: |
      output "packed" {
        value = provider::toy::pack(null, ["b", "a"], []).label
      }
  - name: ephemeral
    files: *versions
    config: |
      ephemeral "toy_key" "a" {
        lifecycle {
          postcondition {
            condition     = self.value == "ephemeral.toy_key.value-${substr(sha256("[\"ephemeral.toy_key\",{}]"), 0, 8)}"
            error_message = "Another value."
          }
        }
      }

      resource "toy_box" "a" {
        secret = ephemeral.toy_key.a.value
      }
  - name: move
    files: *versions
    steps:
      - config: resource "toy_crate" "a" {}
      - config: |
          resource "toy_box" "a" {}

          moved {
            from = toy_crate.a
            to   = toy_box.a
          }
  - name: impure
    files: *versions
    config: resource "toy_box" "a" { name = uuid() }
