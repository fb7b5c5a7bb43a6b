tags: [resources, unknowns]
cases:
  - name: unknown-argument-defers-a-read
    config: |
      resource "terraform_data" "a" { input = "late" }
      data "null_data_source" "x" { inputs = { early = "early", late = terraform_data.a.output } }
      output "early" { value = data.null_data_source.x.inputs.early }
      output "outputs" { value = data.null_data_source.x.outputs }
      output "default" { value = data.null_data_source.x.has_computed_default }
    steps:
      - expect:
          outputs: {default: {value: default}, early: {value: early}, outputs: {value: {early: early, late: late}, type: map(string)}}
          changes: {data.null_data_source.x: read, terraform_data.a: create}
          unknown: [default, outputs]
          warnings:
            - {summary: Deprecated, at: "main.tf:2:31"}
            - {summary: Deprecated value used, at: "main.tf:3:26"}
            - {summary: Deprecated value used, at: "main.tf:4:28"}
            - {summary: Deprecated value used, at: "main.tf:5:28"}
          resources:
            data.null_data_source.x:
              actions: [read]
              reason: read_because_config_unknown
              after: {inputs: {early: early}}
              unknown: [[has_computed_default], [id], [inputs, late], [outputs], [random]]
            terraform_data.a: {actions: [create], after: {input: late}, unknown: [[id], [output]]}
          state:
            data.null_data_source.x:
              has_computed_default: default
              id: static
              inputs: {early: early, late: late}
              outputs:
                early: early
                late: late
            terraform_data.a: {output: {value: late, type: string}}
      - expect:
          outputs: {default: {value: default}, early: {value: early}, outputs: {value: {early: early, late: late}, type: map(string)}}
          changes: {}
          unknown: []
          warnings:
            - {summary: Deprecated, at: "main.tf:2:31"}
            - {summary: Deprecated value used, at: "main.tf:3:26"}
            - {summary: Deprecated value used, at: "main.tf:4:28"}
            - {summary: Deprecated value used, at: "main.tf:5:28"}
    needs: [terraform-data]
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        steps:
          - {warnings: [{summary: Deprecated, at: "main.tf:2:31"}]}
          - {warnings: [{summary: Deprecated, at: "main.tf:2:31"}]}
  - name: which-dependencies-defer-a-read
    config: |
      resource "terraform_data" "a" { input = "f.txt" }
      locals { name = terraform_data.a.input }
      data "local_file" "direct" { filename = terraform_data.a.input }
      data "local_file" "through_local" { filename = local.name }
      data "local_file" "explicit" {
        filename   = "f.txt"
        depends_on = [terraform_data.a]
      }
      data "local_file" "by_count" {
        count    = terraform_data.a.input == "" ? 0 : 1
        filename = "f.txt"
      }
      data "local_file" "after_deferred" { filename = data.local_file.direct.filename }
      data "local_file" "depends_on_deferred" {
        filename   = "f.txt"
        depends_on = [data.local_file.direct]
      }
      data "local_file" "depends_on_read" {
        filename   = "f.txt"
        depends_on = [data.local_file.through_local]
      }
      data "local_file" "with_condition" {
        filename = local.name
        lifecycle {
          postcondition {
            condition     = self.content == "text"
            error_message = "Wrong text."
          }
        }
      }
    files: {f.txt: text}
    steps:
      - expect:
          outputs: {}
          changes: {"data.local_file.by_count[0]": read, data.local_file.direct: read, data.local_file.explicit: read, data.local_file.with_condition: read, terraform_data.a: create}
          warnings: []
          resources:
            data.local_file.by_count[0]:
              actions: [read]
              reason: read_because_dependency_pending
              after: {filename: f.txt}
              unknown: [[content], [content_base64], [content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
            data.local_file.direct:
              actions: [read]
              reason: read_because_dependency_pending
              after: {filename: f.txt}
              unknown: [[content], [content_base64], [content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
            data.local_file.explicit:
              actions: [read]
              reason: read_because_dependency_pending
              after: {filename: f.txt}
              unknown: [[content], [content_base64], [content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
            data.local_file.with_condition:
              actions: [read]
              reason: read_because_dependency_pending
              after: {filename: f.txt}
              unknown: [[content], [content_base64], [content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
            terraform_data.a: {actions: [create], after: {input: f.txt}, unknown: [[id], [output]]}
          state:
            data.local_file.after_deferred:
              content: text
              content_base64: dGV4dA==
              content_base64sha256: mC2ePrmW9VnmM/TRlN7zdh2Qn1o7ZH0ahR/q1nwyydE=
              content_base64sha512: "6vLBJ0LLjBYby9hLAyubuYmZojKCVCZyygHMbt0mj33OmYetayvHkwVjT4nZC5AQK81ZpX5xNbjjzrk8BZcRew=="
              content_md5: "1cb251ec0d568de6a929b520c4aed8d1"
              content_sha1: "372ea08cab33e71c02c651dbc83a474d32c676ea"
              content_sha256: "982d9e3eb996f559e633f4d194def3761d909f5a3b647d1a851fead67c32c9d1"
              content_sha512: eaf2c12742cb8c161bcbd84b032b9bb98999a23282542672ca01cc6edd268f7dce9987ad6b2bc79305634f89d90b90102bcd59a57e7135b8e3ceb93c0597117b
              filename: f.txt
              id: "372ea08cab33e71c02c651dbc83a474d32c676ea"
            data.local_file.by_count[0]:
              content: text
              content_base64: dGV4dA==
              content_base64sha256: mC2ePrmW9VnmM/TRlN7zdh2Qn1o7ZH0ahR/q1nwyydE=
              content_base64sha512: "6vLBJ0LLjBYby9hLAyubuYmZojKCVCZyygHMbt0mj33OmYetayvHkwVjT4nZC5AQK81ZpX5xNbjjzrk8BZcRew=="
              content_md5: "1cb251ec0d568de6a929b520c4aed8d1"
              content_sha1: "372ea08cab33e71c02c651dbc83a474d32c676ea"
              content_sha256: "982d9e3eb996f559e633f4d194def3761d909f5a3b647d1a851fead67c32c9d1"
              content_sha512: eaf2c12742cb8c161bcbd84b032b9bb98999a23282542672ca01cc6edd268f7dce9987ad6b2bc79305634f89d90b90102bcd59a57e7135b8e3ceb93c0597117b
              id: "372ea08cab33e71c02c651dbc83a474d32c676ea"
            data.local_file.depends_on_deferred:
              content: text
              content_base64: dGV4dA==
              content_base64sha256: mC2ePrmW9VnmM/TRlN7zdh2Qn1o7ZH0ahR/q1nwyydE=
              content_base64sha512: "6vLBJ0LLjBYby9hLAyubuYmZojKCVCZyygHMbt0mj33OmYetayvHkwVjT4nZC5AQK81ZpX5xNbjjzrk8BZcRew=="
              content_md5: "1cb251ec0d568de6a929b520c4aed8d1"
              content_sha1: "372ea08cab33e71c02c651dbc83a474d32c676ea"
              content_sha256: "982d9e3eb996f559e633f4d194def3761d909f5a3b647d1a851fead67c32c9d1"
              content_sha512: eaf2c12742cb8c161bcbd84b032b9bb98999a23282542672ca01cc6edd268f7dce9987ad6b2bc79305634f89d90b90102bcd59a57e7135b8e3ceb93c0597117b
              filename: f.txt
              id: "372ea08cab33e71c02c651dbc83a474d32c676ea"
            data.local_file.depends_on_read:
              content: text
              content_base64: dGV4dA==
              content_base64sha256: mC2ePrmW9VnmM/TRlN7zdh2Qn1o7ZH0ahR/q1nwyydE=
              content_base64sha512: "6vLBJ0LLjBYby9hLAyubuYmZojKCVCZyygHMbt0mj33OmYetayvHkwVjT4nZC5AQK81ZpX5xNbjjzrk8BZcRew=="
              content_md5: "1cb251ec0d568de6a929b520c4aed8d1"
              content_sha1: "372ea08cab33e71c02c651dbc83a474d32c676ea"
              content_sha256: "982d9e3eb996f559e633f4d194def3761d909f5a3b647d1a851fead67c32c9d1"
              content_sha512: eaf2c12742cb8c161bcbd84b032b9bb98999a23282542672ca01cc6edd268f7dce9987ad6b2bc79305634f89d90b90102bcd59a57e7135b8e3ceb93c0597117b
              filename: f.txt
              id: "372ea08cab33e71c02c651dbc83a474d32c676ea"
            data.local_file.direct:
              content: text
              content_base64: dGV4dA==
              content_base64sha256: mC2ePrmW9VnmM/TRlN7zdh2Qn1o7ZH0ahR/q1nwyydE=
              content_base64sha512: "6vLBJ0LLjBYby9hLAyubuYmZojKCVCZyygHMbt0mj33OmYetayvHkwVjT4nZC5AQK81ZpX5xNbjjzrk8BZcRew=="
              content_md5: "1cb251ec0d568de6a929b520c4aed8d1"
              content_sha1: "372ea08cab33e71c02c651dbc83a474d32c676ea"
              content_sha256: "982d9e3eb996f559e633f4d194def3761d909f5a3b647d1a851fead67c32c9d1"
              content_sha512: eaf2c12742cb8c161bcbd84b032b9bb98999a23282542672ca01cc6edd268f7dce9987ad6b2bc79305634f89d90b90102bcd59a57e7135b8e3ceb93c0597117b
              id: "372ea08cab33e71c02c651dbc83a474d32c676ea"
            data.local_file.explicit:
              content: text
              content_base64: dGV4dA==
              content_base64sha256: mC2ePrmW9VnmM/TRlN7zdh2Qn1o7ZH0ahR/q1nwyydE=
              content_base64sha512: "6vLBJ0LLjBYby9hLAyubuYmZojKCVCZyygHMbt0mj33OmYetayvHkwVjT4nZC5AQK81ZpX5xNbjjzrk8BZcRew=="
              content_md5: "1cb251ec0d568de6a929b520c4aed8d1"
              content_sha1: "372ea08cab33e71c02c651dbc83a474d32c676ea"
              content_sha256: "982d9e3eb996f559e633f4d194def3761d909f5a3b647d1a851fead67c32c9d1"
              content_sha512: eaf2c12742cb8c161bcbd84b032b9bb98999a23282542672ca01cc6edd268f7dce9987ad6b2bc79305634f89d90b90102bcd59a57e7135b8e3ceb93c0597117b
              id: "372ea08cab33e71c02c651dbc83a474d32c676ea"
            data.local_file.through_local:
              content: text
              content_base64: dGV4dA==
              content_base64sha256: mC2ePrmW9VnmM/TRlN7zdh2Qn1o7ZH0ahR/q1nwyydE=
              content_base64sha512: "6vLBJ0LLjBYby9hLAyubuYmZojKCVCZyygHMbt0mj33OmYetayvHkwVjT4nZC5AQK81ZpX5xNbjjzrk8BZcRew=="
              content_md5: "1cb251ec0d568de6a929b520c4aed8d1"
              content_sha1: "372ea08cab33e71c02c651dbc83a474d32c676ea"
              content_sha256: "982d9e3eb996f559e633f4d194def3761d909f5a3b647d1a851fead67c32c9d1"
              content_sha512: eaf2c12742cb8c161bcbd84b032b9bb98999a23282542672ca01cc6edd268f7dce9987ad6b2bc79305634f89d90b90102bcd59a57e7135b8e3ceb93c0597117b
              filename: f.txt
              id: "372ea08cab33e71c02c651dbc83a474d32c676ea"
            data.local_file.with_condition:
              content: text
              content_base64: dGV4dA==
              content_base64sha256: mC2ePrmW9VnmM/TRlN7zdh2Qn1o7ZH0ahR/q1nwyydE=
              content_base64sha512: "6vLBJ0LLjBYby9hLAyubuYmZojKCVCZyygHMbt0mj33OmYetayvHkwVjT4nZC5AQK81ZpX5xNbjjzrk8BZcRew=="
              content_md5: "1cb251ec0d568de6a929b520c4aed8d1"
              content_sha1: "372ea08cab33e71c02c651dbc83a474d32c676ea"
              content_sha256: "982d9e3eb996f559e633f4d194def3761d909f5a3b647d1a851fead67c32c9d1"
              content_sha512: eaf2c12742cb8c161bcbd84b032b9bb98999a23282542672ca01cc6edd268f7dce9987ad6b2bc79305634f89d90b90102bcd59a57e7135b8e3ceb93c0597117b
              id: "372ea08cab33e71c02c651dbc83a474d32c676ea"
            terraform_data.a: {output: {value: f.txt, type: string}}
      - expect: {outputs: {}, changes: {}, warnings: []}
    needs: [terraform-data]
  - name: module-depends-on-defers-the-reads-inside
    config: |
      resource "terraform_data" "a" {}
      module "waits" {
        source     = "./reader"
        depends_on = [terraform_data.a]
      }
      module "free" { source = "./reader" }
      module "maker" { source = "./maker" }
      data "local_file" "after_module" {
        filename   = "f.txt"
        depends_on = [module.maker]
      }
      data "local_file" "after_output" {
        filename   = "f.txt"
        depends_on = [module.maker.name]
      }
      data "local_file" "reads_output" { filename = module.maker.name }
      output "waits" { value = module.waits.text }
      output "free" { value = module.free.text }
    files:
      f.txt: text
      reader/main.tf: |
        data "local_file" "f" { filename = "f.txt" }
        output "text" { value = data.local_file.f.content }
      maker/main.tf: |
        resource "terraform_data" "m" { input = "f.txt" }
        output "name" { value = terraform_data.m.input }
    expect:
      outputs:
        free: {value: text}
        waits: {value: text}
      changes:
        data.local_file.after_module: read
        data.local_file.after_output: read
        module.maker.terraform_data.m: create
        module.waits.data.local_file.f: read
        terraform_data.a: create
      unknown: [waits]
      warnings: []
      resources:
        data.local_file.after_module:
          actions: [read]
          reason: read_because_dependency_pending
          after: {filename: f.txt}
          unknown: [[content], [content_base64], [content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
        data.local_file.after_output:
          actions: [read]
          reason: read_because_dependency_pending
          after: {filename: f.txt}
          unknown: [[content], [content_base64], [content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
        terraform_data.a: {actions: [create], unknown: [[id]]}
        module.maker.terraform_data.m: {actions: [create], after: {input: f.txt}, unknown: [[id], [output]]}
        module.waits.data.local_file.f:
          actions: [read]
          reason: read_because_dependency_pending
          after: {filename: f.txt}
          unknown: [[content], [content_base64], [content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
      state:
        data.local_file.after_module:
          content: text
          content_base64: dGV4dA==
          content_base64sha256: mC2ePrmW9VnmM/TRlN7zdh2Qn1o7ZH0ahR/q1nwyydE=
          content_base64sha512: "6vLBJ0LLjBYby9hLAyubuYmZojKCVCZyygHMbt0mj33OmYetayvHkwVjT4nZC5AQK81ZpX5xNbjjzrk8BZcRew=="
          content_md5: "1cb251ec0d568de6a929b520c4aed8d1"
          content_sha1: "372ea08cab33e71c02c651dbc83a474d32c676ea"
          content_sha256: "982d9e3eb996f559e633f4d194def3761d909f5a3b647d1a851fead67c32c9d1"
          content_sha512: eaf2c12742cb8c161bcbd84b032b9bb98999a23282542672ca01cc6edd268f7dce9987ad6b2bc79305634f89d90b90102bcd59a57e7135b8e3ceb93c0597117b
          id: "372ea08cab33e71c02c651dbc83a474d32c676ea"
        data.local_file.after_output:
          content: text
          content_base64: dGV4dA==
          content_base64sha256: mC2ePrmW9VnmM/TRlN7zdh2Qn1o7ZH0ahR/q1nwyydE=
          content_base64sha512: "6vLBJ0LLjBYby9hLAyubuYmZojKCVCZyygHMbt0mj33OmYetayvHkwVjT4nZC5AQK81ZpX5xNbjjzrk8BZcRew=="
          content_md5: "1cb251ec0d568de6a929b520c4aed8d1"
          content_sha1: "372ea08cab33e71c02c651dbc83a474d32c676ea"
          content_sha256: "982d9e3eb996f559e633f4d194def3761d909f5a3b647d1a851fead67c32c9d1"
          content_sha512: eaf2c12742cb8c161bcbd84b032b9bb98999a23282542672ca01cc6edd268f7dce9987ad6b2bc79305634f89d90b90102bcd59a57e7135b8e3ceb93c0597117b
          id: "372ea08cab33e71c02c651dbc83a474d32c676ea"
        data.local_file.reads_output:
          content: text
          content_base64: dGV4dA==
          content_base64sha256: mC2ePrmW9VnmM/TRlN7zdh2Qn1o7ZH0ahR/q1nwyydE=
          content_base64sha512: "6vLBJ0LLjBYby9hLAyubuYmZojKCVCZyygHMbt0mj33OmYetayvHkwVjT4nZC5AQK81ZpX5xNbjjzrk8BZcRew=="
          content_md5: "1cb251ec0d568de6a929b520c4aed8d1"
          content_sha1: "372ea08cab33e71c02c651dbc83a474d32c676ea"
          content_sha256: "982d9e3eb996f559e633f4d194def3761d909f5a3b647d1a851fead67c32c9d1"
          content_sha512: eaf2c12742cb8c161bcbd84b032b9bb98999a23282542672ca01cc6edd268f7dce9987ad6b2bc79305634f89d90b90102bcd59a57e7135b8e3ceb93c0597117b
          filename: f.txt
          id: "372ea08cab33e71c02c651dbc83a474d32c676ea"
        module.free.data.local_file.f:
          content: text
          content_base64: dGV4dA==
          content_base64sha256: mC2ePrmW9VnmM/TRlN7zdh2Qn1o7ZH0ahR/q1nwyydE=
          content_base64sha512: "6vLBJ0LLjBYby9hLAyubuYmZojKCVCZyygHMbt0mj33OmYetayvHkwVjT4nZC5AQK81ZpX5xNbjjzrk8BZcRew=="
          content_md5: "1cb251ec0d568de6a929b520c4aed8d1"
          content_sha1: "372ea08cab33e71c02c651dbc83a474d32c676ea"
          content_sha256: "982d9e3eb996f559e633f4d194def3761d909f5a3b647d1a851fead67c32c9d1"
          content_sha512: eaf2c12742cb8c161bcbd84b032b9bb98999a23282542672ca01cc6edd268f7dce9987ad6b2bc79305634f89d90b90102bcd59a57e7135b8e3ceb93c0597117b
          filename: f.txt
          id: "372ea08cab33e71c02c651dbc83a474d32c676ea"
        module.maker.terraform_data.m: {output: {value: f.txt, type: string}}
        module.waits.data.local_file.f:
          content: text
          content_base64: dGV4dA==
          content_base64sha256: mC2ePrmW9VnmM/TRlN7zdh2Qn1o7ZH0ahR/q1nwyydE=
          content_base64sha512: "6vLBJ0LLjBYby9hLAyubuYmZojKCVCZyygHMbt0mj33OmYetayvHkwVjT4nZC5AQK81ZpX5xNbjjzrk8BZcRew=="
          content_md5: "1cb251ec0d568de6a929b520c4aed8d1"
          content_sha1: "372ea08cab33e71c02c651dbc83a474d32c676ea"
          content_sha256: "982d9e3eb996f559e633f4d194def3761d909f5a3b647d1a851fead67c32c9d1"
          content_sha512: eaf2c12742cb8c161bcbd84b032b9bb98999a23282542672ca01cc6edd268f7dce9987ad6b2bc79305634f89d90b90102bcd59a57e7135b8e3ceb93c0597117b
          id: "372ea08cab33e71c02c651dbc83a474d32c676ea"
    needs: [terraform-data]
  - name: only-changes-in-the-same-module-instance-defer-a-read
    config: |
      variable "b" { default = 1 }
      module "m" {
        source   = "./m"
        for_each = { a = 1, b = var.b }
        v        = each.value
      }
    files:
      f.txt: text
      m/main.tf: |
        variable "v" {}
        resource "terraform_data" "x" { input = var.v }
        data "local_file" "f" {
          filename   = "f.txt"
          depends_on = [terraform_data.x]
        }
    steps:
      - expect:
          outputs: {}
          changes: {'module.m["a"].data.local_file.f': read, 'module.m["a"].terraform_data.x': create, 'module.m["b"].data.local_file.f': read, 'module.m["b"].terraform_data.x': create}
          warnings: []
          resources:
            module.m["a"].data.local_file.f:
              actions: [read]
              reason: read_because_dependency_pending
              after: {filename: f.txt}
              unknown: [[content], [content_base64], [content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
            module.m["a"].terraform_data.x: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
            module.m["b"].data.local_file.f:
              actions: [read]
              reason: read_because_dependency_pending
              after: {filename: f.txt}
              unknown: [[content], [content_base64], [content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
            module.m["b"].terraform_data.x: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
          state:
            module.m["a"].data.local_file.f:
              content: text
              content_base64: dGV4dA==
              content_base64sha256: mC2ePrmW9VnmM/TRlN7zdh2Qn1o7ZH0ahR/q1nwyydE=
              content_base64sha512: "6vLBJ0LLjBYby9hLAyubuYmZojKCVCZyygHMbt0mj33OmYetayvHkwVjT4nZC5AQK81ZpX5xNbjjzrk8BZcRew=="
              content_md5: "1cb251ec0d568de6a929b520c4aed8d1"
              content_sha1: "372ea08cab33e71c02c651dbc83a474d32c676ea"
              content_sha256: "982d9e3eb996f559e633f4d194def3761d909f5a3b647d1a851fead67c32c9d1"
              content_sha512: eaf2c12742cb8c161bcbd84b032b9bb98999a23282542672ca01cc6edd268f7dce9987ad6b2bc79305634f89d90b90102bcd59a57e7135b8e3ceb93c0597117b
              id: "372ea08cab33e71c02c651dbc83a474d32c676ea"
            module.m["a"].terraform_data.x: {output: {value: 1, type: number}}
            module.m["b"].data.local_file.f:
              content: text
              content_base64: dGV4dA==
              content_base64sha256: mC2ePrmW9VnmM/TRlN7zdh2Qn1o7ZH0ahR/q1nwyydE=
              content_base64sha512: "6vLBJ0LLjBYby9hLAyubuYmZojKCVCZyygHMbt0mj33OmYetayvHkwVjT4nZC5AQK81ZpX5xNbjjzrk8BZcRew=="
              content_md5: "1cb251ec0d568de6a929b520c4aed8d1"
              content_sha1: "372ea08cab33e71c02c651dbc83a474d32c676ea"
              content_sha256: "982d9e3eb996f559e633f4d194def3761d909f5a3b647d1a851fead67c32c9d1"
              content_sha512: eaf2c12742cb8c161bcbd84b032b9bb98999a23282542672ca01cc6edd268f7dce9987ad6b2bc79305634f89d90b90102bcd59a57e7135b8e3ceb93c0597117b
              id: "372ea08cab33e71c02c651dbc83a474d32c676ea"
            module.m["b"].terraform_data.x: {output: {value: 1, type: number}}
      - vars: {b: 2}
        expect:
          outputs: {}
          changes: {'module.m["b"].data.local_file.f': read, 'module.m["b"].terraform_data.x': update}
          warnings: []
          resources:
            module.m["b"].data.local_file.f:
              actions: [read]
              reason: read_because_dependency_pending
              after: {filename: f.txt}
              unknown: [[content], [content_base64], [content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
            module.m["b"].terraform_data.x: {actions: [update], after: {input: 2}, unknown: [[output]]}
          state:
            module.m["b"].data.local_file.f:
              content: text
              content_base64: dGV4dA==
              content_base64sha256: mC2ePrmW9VnmM/TRlN7zdh2Qn1o7ZH0ahR/q1nwyydE=
              content_base64sha512: "6vLBJ0LLjBYby9hLAyubuYmZojKCVCZyygHMbt0mj33OmYetayvHkwVjT4nZC5AQK81ZpX5xNbjjzrk8BZcRew=="
              content_md5: "1cb251ec0d568de6a929b520c4aed8d1"
              content_sha1: "372ea08cab33e71c02c651dbc83a474d32c676ea"
              content_sha256: "982d9e3eb996f559e633f4d194def3761d909f5a3b647d1a851fead67c32c9d1"
              content_sha512: eaf2c12742cb8c161bcbd84b032b9bb98999a23282542672ca01cc6edd268f7dce9987ad6b2bc79305634f89d90b90102bcd59a57e7135b8e3ceb93c0597117b
              id: "372ea08cab33e71c02c651dbc83a474d32c676ea"
            module.m["b"].terraform_data.x: {output: {value: 2, type: number}}
    needs: [terraform-data]
  - name: a-deleted-instance-of-a-dependency-defers-a-read
    config: |
      variable "n" { default = 2 }
      resource "terraform_data" "x" { count = var.n }
      data "local_file" "f" {
        filename   = "f.txt"
        depends_on = [terraform_data.x[0]]
      }
    files: {f.txt: text}
    steps:
      - expect:
          outputs: {}
          changes: {data.local_file.f: read, "terraform_data.x[0]": create, "terraform_data.x[1]": create}
          warnings: []
          resources:
            data.local_file.f:
              actions: [read]
              reason: read_because_dependency_pending
              after: {filename: f.txt}
              unknown: [[content], [content_base64], [content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
            terraform_data.x[0]: {actions: [create], unknown: [[id]]}
            terraform_data.x[1]: {actions: [create], unknown: [[id]]}
          state:
            data.local_file.f:
              content: text
              content_base64: dGV4dA==
              content_base64sha256: mC2ePrmW9VnmM/TRlN7zdh2Qn1o7ZH0ahR/q1nwyydE=
              content_base64sha512: "6vLBJ0LLjBYby9hLAyubuYmZojKCVCZyygHMbt0mj33OmYetayvHkwVjT4nZC5AQK81ZpX5xNbjjzrk8BZcRew=="
              content_md5: "1cb251ec0d568de6a929b520c4aed8d1"
              content_sha1: "372ea08cab33e71c02c651dbc83a474d32c676ea"
              content_sha256: "982d9e3eb996f559e633f4d194def3761d909f5a3b647d1a851fead67c32c9d1"
              content_sha512: eaf2c12742cb8c161bcbd84b032b9bb98999a23282542672ca01cc6edd268f7dce9987ad6b2bc79305634f89d90b90102bcd59a57e7135b8e3ceb93c0597117b
              id: "372ea08cab33e71c02c651dbc83a474d32c676ea"
      - vars: {n: 1}
        expect:
          outputs: {}
          changes: {data.local_file.f: read, "terraform_data.x[1]": delete}
          warnings: []
          resources:
            data.local_file.f:
              actions: [read]
              reason: read_because_dependency_pending
              after: {filename: f.txt}
              unknown: [[content], [content_base64], [content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
            terraform_data.x[1]: {actions: [delete], reason: delete_because_count_index}
          state:
            data.local_file.f:
              content: text
              content_base64: dGV4dA==
              content_base64sha256: mC2ePrmW9VnmM/TRlN7zdh2Qn1o7ZH0ahR/q1nwyydE=
              content_base64sha512: "6vLBJ0LLjBYby9hLAyubuYmZojKCVCZyygHMbt0mj33OmYetayvHkwVjT4nZC5AQK81ZpX5xNbjjzrk8BZcRew=="
              content_md5: "1cb251ec0d568de6a929b520c4aed8d1"
              content_sha1: "372ea08cab33e71c02c651dbc83a474d32c676ea"
              content_sha256: "982d9e3eb996f559e633f4d194def3761d909f5a3b647d1a851fead67c32c9d1"
              content_sha512: eaf2c12742cb8c161bcbd84b032b9bb98999a23282542672ca01cc6edd268f7dce9987ad6b2bc79305634f89d90b90102bcd59a57e7135b8e3ceb93c0597117b
              id: "372ea08cab33e71c02c651dbc83a474d32c676ea"
    needs: [terraform-data]
  - name: a-deferred-read-cannot-drive-count
    config: |
      resource "terraform_data" "a" {}
      data "local_file" "n" {
        filename   = "n.txt"
        depends_on = [terraform_data.a]
      }
      resource "terraform_data" "x" { count = data.local_file.n.content }
    files: {n.txt: "2"}
    expect:
      error: {summary: Invalid count argument, phase: plan, at: "main.tf:6:41"}
      warnings: []
    needs: [terraform-data]
  - name: a-deferred-read-fails-at-apply
    config: |
      resource "terraform_data" "name" { input = "absent.txt" }
      data "local_file" "f" { filename = terraform_data.name.output }
      resource "terraform_data" "after" { input = data.local_file.f.content }
    steps:
      - expect:
          error: {summary: Read local file data source error, phase: apply, at: "main.tf:2:25"}
          changes: {data.local_file.f: read, terraform_data.after: create, terraform_data.name: create}
          warnings: []
          resources:
            data.local_file.f:
              actions: [read]
              reason: read_because_config_unknown
              unknown: [[content], [content_base64], [content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [filename], [id]]
            terraform_data.after: {actions: [create], unknown: [[id], [input], [output]]}
            terraform_data.name: {actions: [create], after: {input: absent.txt}, unknown: [[id], [output]]}
          state:
            terraform_data.name: {output: {value: absent.txt, type: string}}
      - files: {absent.txt: here}
        expect:
          outputs: {}
          changes: {terraform_data.after: create}
          warnings: []
          resources:
            terraform_data.after: {actions: [create], after: {input: here}, unknown: [[id], [output]]}
          state:
            data.local_file.f:
              content: here
              content_base64: aGVyZQ==
              content_base64sha256: "/OyRUJdZrZlcLNFLyyaycgmT+vYcKdN5snDUQtkikOs="
              content_base64sha512: hniz8ZA1BUYxufypb/c7cpmNbmlZ97cpJfnDyhBlBl8zMGO6wFU5xvx3nJ2On251Mm2RAN1winjZjULbdw/oYg==
              content_md5: "6c92285fa6d3e827b198d120ea3ac674"
              content_sha1: "0154c0dabe7145db37e0b81bf667e7224abec0ba"
              content_sha256: fcec91509759ad995c2cd14bcb26b2720993faf61c29d379b270d442d92290eb
              content_sha512: "8678b3f19035054631b9fca96ff73b72998d6e6959f7b72925f9c3ca1065065f333063bac05539c6fc779c9d8e9f6e75326d9100dd708a78d98d42db770fe862"
              filename: absent.txt
              id: "0154c0dabe7145db37e0b81bf667e7224abec0ba"
            terraform_data.after: {output: {value: here, type: string}}
    needs: [terraform-data]
    differences:
      - targets: ["terraform < 1.7"]
        change: apply-depends-through-unchanged-resources
        steps: [null, {state_details: {terraform_data.after: {dependencies: [data.local_file.f]}}}]
  - name: data-sources-leave-without-a-change
    steps:
      - config: |
          data "local_file" "gone" { filename = "f.txt" }
          data "local_file" "fewer" {
            count    = 2
            filename = "f.txt"
          }
        files: {f.txt: one}
        expect:
          outputs: {}
          changes: {}
          warnings: []
          state:
            data.local_file.fewer[0]:
              content: one
              content_base64: b25l
              content_base64sha256: dpLDrTVAu4A8Ags67mbNiIcSMjTqDG5xQ8Ct1z/0Me0=
              content_base64sha512: BfcDQQeKz2oG1CPSFyD5ZD1flTYm2IoCY23DqeeVgq6wyCCFf9P43FAqqDYNLI+pephf2ltim4CcrRj/ti04mQ==
              content_md5: f97c5d29941bfb1b2fdab0874906ab82
              content_sha1: fe05bcdcdc4928012781a5f1a2a77cbb5398e106
              content_sha256: "7692c3ad3540bb803c020b3aee66cd8887123234ea0c6e7143c0add73ff431ed"
              content_sha512: "05f70341078acf6a06d423d21720f9643d5f953626d88a02636dc3a9e79582aeb0c820857fd3f8dc502aa8360d2c8fa97a985fda5b629b809cad18ffb62d3899"
              filename: f.txt
              id: fe05bcdcdc4928012781a5f1a2a77cbb5398e106
            data.local_file.fewer[1]:
              content: one
              content_base64: b25l
              content_base64sha256: dpLDrTVAu4A8Ags67mbNiIcSMjTqDG5xQ8Ct1z/0Me0=
              content_base64sha512: BfcDQQeKz2oG1CPSFyD5ZD1flTYm2IoCY23DqeeVgq6wyCCFf9P43FAqqDYNLI+pephf2ltim4CcrRj/ti04mQ==
              content_md5: f97c5d29941bfb1b2fdab0874906ab82
              content_sha1: fe05bcdcdc4928012781a5f1a2a77cbb5398e106
              content_sha256: "7692c3ad3540bb803c020b3aee66cd8887123234ea0c6e7143c0add73ff431ed"
              content_sha512: "05f70341078acf6a06d423d21720f9643d5f953626d88a02636dc3a9e79582aeb0c820857fd3f8dc502aa8360d2c8fa97a985fda5b629b809cad18ffb62d3899"
              filename: f.txt
              id: fe05bcdcdc4928012781a5f1a2a77cbb5398e106
            data.local_file.gone:
              content: one
              content_base64: b25l
              content_base64sha256: dpLDrTVAu4A8Ags67mbNiIcSMjTqDG5xQ8Ct1z/0Me0=
              content_base64sha512: BfcDQQeKz2oG1CPSFyD5ZD1flTYm2IoCY23DqeeVgq6wyCCFf9P43FAqqDYNLI+pephf2ltim4CcrRj/ti04mQ==
              content_md5: f97c5d29941bfb1b2fdab0874906ab82
              content_sha1: fe05bcdcdc4928012781a5f1a2a77cbb5398e106
              content_sha256: "7692c3ad3540bb803c020b3aee66cd8887123234ea0c6e7143c0add73ff431ed"
              content_sha512: "05f70341078acf6a06d423d21720f9643d5f953626d88a02636dc3a9e79582aeb0c820857fd3f8dc502aa8360d2c8fa97a985fda5b629b809cad18ffb62d3899"
              filename: f.txt
              id: fe05bcdcdc4928012781a5f1a2a77cbb5398e106
      - config: |
          data "local_file" "fewer" {
            count    = 1
            filename = "f.txt"
          }
          output "text" { value = data.local_file.fewer[*].content }
        files: {f.txt: two}
        expect:
          outputs:
            text: {value: [two], type: "tuple([string])"}
          changes: {}
          unknown: []
          warnings: []
          state:
            data.local_file.fewer[0]:
              content: two
              content_base64: dHdv
              content_base64sha256: P8TM/nRYcOLA2Z9x8w/wZWyN7dQcwdfT03aw2+aF4vM=
              content_base64sha512: ko1Q0eJNq3zKYs/oT83Pn8aVFgonj5G1wK8itwnYL4qjtJVbPem6bQoOt9ky3GTE1cY/wt6HRBrS5bkp+bZ8Xg==
              content_md5: b8a9f715dbb64fd5c56e7783c6820a61
              content_sha1: ad782ecdac770fc6eb9a62e44f90873fb97fb26b
              content_sha256: "3fc4ccfe745870e2c0d99f71f30ff0656c8dedd41cc1d7d3d376b0dbe685e2f3"
              content_sha512: "928d50d1e24dab7cca62cfe84fcdcf9fc695160a278f91b5c0af22b709d82f8aa3b4955b3de9ba6d0a0eb7d932dc64c4d5c63fc2de87441ad2e5b929f9b67c5e"
              id: ad782ecdac770fc6eb9a62e44f90873fb97fb26b
  - name: a-scoped-data-source-is-read-twice
    steps:
      - config: |
          resource "terraform_data" "x" {}
          check "c" {
            data "local_file" "f" { filename = "f.txt" }
            assert {
              condition     = data.local_file.f.content == "text"
              error_message = "Wrong text."
            }
          }
        files:
          f.txt: text
        expect:
          outputs: {}
          changes: {data.local_file.f: read, terraform_data.x: create}
          warnings: []
          resources:
            data.local_file.f:
              actions: [read]
              reason: read_because_check_nested
              after:
                content: text
                content_base64: dGV4dA==
                content_base64sha256: mC2ePrmW9VnmM/TRlN7zdh2Qn1o7ZH0ahR/q1nwyydE=
                content_base64sha512: "6vLBJ0LLjBYby9hLAyubuYmZojKCVCZyygHMbt0mj33OmYetayvHkwVjT4nZC5AQK81ZpX5xNbjjzrk8BZcRew=="
                content_md5: "1cb251ec0d568de6a929b520c4aed8d1"
                content_sha1: "372ea08cab33e71c02c651dbc83a474d32c676ea"
                content_sha256: "982d9e3eb996f559e633f4d194def3761d909f5a3b647d1a851fead67c32c9d1"
                content_sha512: eaf2c12742cb8c161bcbd84b032b9bb98999a23282542672ca01cc6edd268f7dce9987ad6b2bc79305634f89d90b90102bcd59a57e7135b8e3ceb93c0597117b
                filename: f.txt
                id: "372ea08cab33e71c02c651dbc83a474d32c676ea"
              unknown: []
            terraform_data.x: {actions: [create], unknown: [[id]]}
      - {expect: {outputs: {}, changes: {data.local_file.f: read}, warnings: [], resources: {data.local_file.f: {actions: [read], reason: read_because_check_nested, after: {content: text, content_base64: dGV4dA==, content_base64sha256: mC2ePrmW9VnmM/TRlN7zdh2Qn1o7ZH0ahR/q1nwyydE=, content_base64sha512: "6vLBJ0LLjBYby9hLAyubuYmZojKCVCZyygHMbt0mj33OmYetayvHkwVjT4nZC5AQK81ZpX5xNbjjzrk8BZcRew==", content_md5: "1cb251ec0d568de6a929b520c4aed8d1", content_sha1: "372ea08cab33e71c02c651dbc83a474d32c676ea", content_sha256: "982d9e3eb996f559e633f4d194def3761d909f5a3b647d1a851fead67c32c9d1", content_sha512: eaf2c12742cb8c161bcbd84b032b9bb98999a23282542672ca01cc6edd268f7dce9987ad6b2bc79305634f89d90b90102bcd59a57e7135b8e3ceb93c0597117b, filename: f.txt, id: "372ea08cab33e71c02c651dbc83a474d32c676ea"}, unknown: []}}}}
    needs: [check-blocks]
  - name: a-scoped-data-source-that-fails-only-warns
    steps:
      - config: |
          resource "terraform_data" "x" {}
          check "c" {
            data "local_file" "f" { filename = "absent" }
            assert {
              condition     = data.local_file.f.content == "text"
              error_message = "Wrong text."
            }
          }
        expect:
          outputs: {}
          changes: {data.local_file.f: read, terraform_data.x: create}
          warnings:
            - {summary: Read local file data source error, at: "main.tf:3:27"}
          resources:
            data.local_file.f:
              actions: [read]
              reason: read_because_check_nested
              after: {filename: absent}
              unknown: [[content], [content_base64], [content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
            terraform_data.x: {actions: [create], unknown: [[id]]}
      - {expect: {outputs: {}, changes: {data.local_file.f: read}, warnings: [{summary: Read local file data source error, at: "main.tf:3:27"}], resources: {data.local_file.f: {actions: [read], reason: read_because_check_nested, after: {filename: absent}, unknown: [[content], [content_base64], [content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]}}}}
    needs: [check-blocks]
  - name: a-scoped-data-source-that-fails-at-apply
    config: |
      resource "terraform_data" "x" { input = "absent" }
      check "c" {
        data "local_file" "f" { filename = terraform_data.x.output }
        assert {
          condition     = data.local_file.f.content == "text"
          error_message = "Wrong text."
        }
      }
    expect:
      outputs: {}
      changes: {data.local_file.f: read, terraform_data.x: create}
      warnings:
        - {summary: Read local file data source error, at: "main.tf:3:27"}
        - {summary: Check block assertion known after apply, at: "main.tf:5:21"}
      resources:
        data.local_file.f:
          actions: [read]
          reason: read_because_config_unknown
          unknown: [[content], [content_base64], [content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [filename], [id]]
        terraform_data.x: {actions: [create], after: {input: absent}, unknown: [[id], [output]]}
      state:
        terraform_data.x: {output: {value: absent, type: string}}
    needs: [check-blocks]
  - name: a-scoped-data-source-with-a-bad-argument-at-plan
    config: |
      variable "v" { default = [] }
      check "c" {
        data "local_file" "f" { filename = var.v[0] }
        assert {
          condition     = data.local_file.f.content == "text"
          error_message = "Wrong text."
        }
      }
    expect:
      error: {summary: Invalid index, phase: plan, at: "main.tf:3:43"}
      warnings: []
    needs: [check-blocks]
  - name: a-deferred-read-as-a-trigger
    steps:
      - config: |
          variable "v" { default = 1 }
          resource "terraform_data" "t" { input = var.v }
          data "local_file" "f" {
            filename   = "main.tf"
            depends_on = [terraform_data.t]
          }
          resource "terraform_data" "x" {
            lifecycle { replace_triggered_by = [data.local_file.f] }
          }
        expect:
          outputs: {}
          changes: {data.local_file.f: read, terraform_data.t: create, terraform_data.x: create}
          warnings: []
          resources:
            data.local_file.f:
              actions: [read]
              reason: read_because_dependency_pending
              after: {filename: main.tf}
              unknown: [[content], [content_base64], [content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
            terraform_data.t: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
            terraform_data.x: {actions: [create], unknown: [[id]]}
          state:
            data.local_file.f:
              content: |
                variable "v" { default = 1 }
                resource "terraform_data" "t" { input = var.v }
                data "local_file" "f" {
                  filename   = "main.tf"
                  depends_on = [terraform_data.t]
                }
                resource "terraform_data" "x" {
                  lifecycle { replace_triggered_by = [data.local_file.f] }
                }
              content_base64: dmFyaWFibGUgInYiIHsgZGVmYXVsdCA9IDEgfQpyZXNvdXJjZSAidGVycmFmb3JtX2RhdGEiICJ0IiB7IGlucHV0ID0gdmFyLnYgfQpkYXRhICJsb2NhbF9maWxlIiAiZiIgewogIGZpbGVuYW1lICAgPSAibWFpbi50ZiIKICBkZXBlbmRzX29uID0gW3RlcnJhZm9ybV9kYXRhLnRdCn0KcmVzb3VyY2UgInRlcnJhZm9ybV9kYXRhIiAieCIgewogIGxpZmVjeWNsZSB7IHJlcGxhY2VfdHJpZ2dlcmVkX2J5ID0gW2RhdGEubG9jYWxfZmlsZS5mXSB9Cn0K
              content_base64sha256: "1uJip3tv/kAmd8rW8028RPycNXd9Kd8cWf8tj0Ef5fg="
              content_base64sha512: HSyRAiI1PndFH4yBR3SJbBz0Dyl6MjcUCyCas0LdjNAOQmSQNCdbTD9COHrWOEDc/YP99Z+XhgCXDSBA+Gio/g==
              content_md5: "435a978955030cca4efced82caddb721"
              content_sha1: "54acc451878e4f68de740baae335aa19139a6f5d"
              content_sha256: d6e262a77b6ffe402677cad6f34dbc44fc9c35777d29df1c59ff2d8f411fe5f8
              content_sha512: "1d2c910222353e77451f8c814774896c1cf40f297a3237140b209ab342dd8cd00e42649034275b4c3f42387ad63840dcfd83fdf59f978600970d2040f868a8fe"
              id: "54acc451878e4f68de740baae335aa19139a6f5d"
            terraform_data.t: {output: {value: 1, type: number}}
      - vars: {v: 2}
        expect:
          outputs: {}
          changes: {data.local_file.f: read, terraform_data.t: update}
          warnings: []
          resources:
            data.local_file.f:
              actions: [read]
              reason: read_because_dependency_pending
              after: {filename: main.tf}
              unknown: [[content], [content_base64], [content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
            terraform_data.t: {actions: [update], after: {input: 2}, unknown: [[output]]}
          state:
            data.local_file.f:
              content: |
                variable "v" { default = 1 }
                resource "terraform_data" "t" { input = var.v }
                data "local_file" "f" {
                  filename   = "main.tf"
                  depends_on = [terraform_data.t]
                }
                resource "terraform_data" "x" {
                  lifecycle { replace_triggered_by = [data.local_file.f] }
                }
              content_base64: dmFyaWFibGUgInYiIHsgZGVmYXVsdCA9IDEgfQpyZXNvdXJjZSAidGVycmFmb3JtX2RhdGEiICJ0IiB7IGlucHV0ID0gdmFyLnYgfQpkYXRhICJsb2NhbF9maWxlIiAiZiIgewogIGZpbGVuYW1lICAgPSAibWFpbi50ZiIKICBkZXBlbmRzX29uID0gW3RlcnJhZm9ybV9kYXRhLnRdCn0KcmVzb3VyY2UgInRlcnJhZm9ybV9kYXRhIiAieCIgewogIGxpZmVjeWNsZSB7IHJlcGxhY2VfdHJpZ2dlcmVkX2J5ID0gW2RhdGEubG9jYWxfZmlsZS5mXSB9Cn0K
              content_base64sha256: "1uJip3tv/kAmd8rW8028RPycNXd9Kd8cWf8tj0Ef5fg="
              content_base64sha512: HSyRAiI1PndFH4yBR3SJbBz0Dyl6MjcUCyCas0LdjNAOQmSQNCdbTD9COHrWOEDc/YP99Z+XhgCXDSBA+Gio/g==
              content_md5: "435a978955030cca4efced82caddb721"
              content_sha1: "54acc451878e4f68de740baae335aa19139a6f5d"
              content_sha256: d6e262a77b6ffe402677cad6f34dbc44fc9c35777d29df1c59ff2d8f411fe5f8
              content_sha512: "1d2c910222353e77451f8c814774896c1cf40f297a3237140b209ab342dd8cd00e42649034275b4c3f42387ad63840dcfd83fdf59f978600970d2040f868a8fe"
              id: "54acc451878e4f68de740baae335aa19139a6f5d"
            terraform_data.t: {output: {value: 2, type: number}}
    needs: [terraform-data]
  - name: a-null-filename-at-apply
    config: |
      resource "terraform_data" "x" { input = { name = tostring(null) } }
      data "local_file" "f" { filename = terraform_data.x.output.name }
    expect:
      error: {summary: Missing Configuration for Required Attribute, phase: apply, at: "main.tf:2:36"}
      changes: {data.local_file.f: read, terraform_data.x: create}
      warnings: []
      resources:
        data.local_file.f:
          actions: [read]
          reason: read_because_config_unknown
          unknown: [[content], [content_base64], [content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [filename], [id]]
        terraform_data.x: {actions: [create], after: {input: {}}, unknown: [[id], [output]]}
      state:
        terraform_data.x: {output: {value: {}, type: [object, {name: string}]}}
    needs: [terraform-data]
  - name: an-unknown-and-a-null-argument-of-a-deferred-read
    config: |
      variable "v" { default = null }
      resource "terraform_data" "x" {}
      data "local_file" "f" {
        filename   = var.v
        depends_on = [terraform_data.x]
      }
    expect:
      error: {summary: Missing Configuration for Required Attribute, phase: apply, at: "main.tf:4:16"}
      changes: {data.local_file.f: read, terraform_data.x: create}
      warnings: []
      resources:
        data.local_file.f:
          actions: [read]
          reason: read_because_dependency_pending
          unknown: [[content], [content_base64], [content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
        terraform_data.x: {actions: [create], unknown: [[id]]}
    needs: [terraform-data]
