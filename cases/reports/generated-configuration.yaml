tags: [reports]
cases:
  - name: generated-auto-tfvars-is-loaded-by-the-next-step
    source: "https://github.com/carlpett/tfz53/issues/11"
    config: |
      resource "local_file" "gen" {
        filename = "gen.auto.tfvars"
        content  = "size = 2\n"
      }
      variable "size" { default = 1 }
      output "size" { value = var.size }
    steps:
      - apply: true
        expect:
          outputs:
            size: {value: 1}
          changes: {local_file.gen: create}
          unknown: []
          warnings: []
          resources:
            local_file.gen:
              actions: [create]
              after:
                content: "size = 2\n"
                directory_permission: "0777"
                file_permission: "0777"
                filename: gen.auto.tfvars
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
          state:
            local_file.gen:
              content_base64sha256: Sjl7iWHVYIxCsA0VgLtoYnVcKoF7DMXlp0VEwXuh1Fw=
              content_base64sha512: cyfJ62QIKqh59Wzqa9zGWB4MABCTNoUiz6Gb1ATfSEVApDDLfJxYsqQBP+cULL2TlxlqQpMP1ZUu3ypCpdmjNw==
              content_md5: "280db36406ba8a23b06c3b2d9113088f"
              content_sha1: "8a85ef5a41ab0415a034b054119516b97a61ed38"
              content_sha256: "4a397b8961d5608c42b00d1580bb6862755c2a817b0cc5e5a74544c17ba1d45c"
              content_sha512: "7327c9eb64082aa879f56cea6bdcc6581e0c001093368522cfa19bd404df484540a430cb7c9c58b2a4013fe7142cbd9397196a42930fd5952edf2a42a5d9a337"
              id: "8a85ef5a41ab0415a034b054119516b97a61ed38"
      - apply: true
        expect:
          outputs:
            size: {value: 2}
          changes: {}
          unknown: []
          warnings: []

  - name: a-generated-file-adds-an-output
    config: |
      resource "local_file" "gen" {
        filename = "gen.tf"
        content  = "output \"more\" { value = 2 }"
      }
    steps:
      - apply: true
        expect:
          outputs: {}
          changes: {local_file.gen: create}
          warnings: []
          resources:
            local_file.gen:
              actions: [create]
              after:
                content: output "more" { value = 2 }
                directory_permission: "0777"
                file_permission: "0777"
                filename: gen.tf
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
          state:
            local_file.gen:
              content_base64sha256: L2w1FVQihTgsEiDN0MOIEEc9/lcKnibMOywAgUWCs1A=
              content_base64sha512: VhR0x56ku5K4FYYv0/99uLTev2Ee8a6Ymqa1zDUPNUeYHMmxIP4Z9RyNUBa9DElxKHH2kbWlgJ9gygJju1/MTQ==
              content_md5: c6489671b418683aeeffe341c9933de7
              content_sha1: c7a7b1f6486b903e899df473ae3cfc279beebfa1
              content_sha256: "2f6c3515542285382c1220cdd0c38810473dfe570a9e26cc3b2c00814582b350"
              content_sha512: "561474c79ea4bb92b815862fd3ff7db8b4debf611ef1ae989aa6b5cc350f3547981cc9b120fe19f51c8d5016bd0c49712871f691b5a5809f60ca0263bb5fcc4d"
              id: c7a7b1f6486b903e899df473ae3cfc279beebfa1
      - apply: true
        expect:
          outputs:
            more: {value: 2}
          changes: {}
          unknown: []
          warnings: []

  - name: a-generated-override-changes-the-resource-that-wrote-it
    config: |
      resource "local_file" "gen" {
        filename = "override.tf.json"
        content  = "{\"resource\": {\"local_file\": {\"gen\": {\"content\": \"{}\"}}}}"
      }
    steps:
      - apply: true
        expect:
          outputs: {}
          changes: {local_file.gen: create}
          warnings: []
          resources:
            local_file.gen:
              actions: [create]
              after:
                content: '{"resource": {"local_file": {"gen": {"content": "{}"}}}}'
                directory_permission: "0777"
                file_permission: "0777"
                filename: override.tf.json
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
          state:
            local_file.gen:
              content_base64sha256: "+h9kwpS+3Qr9da3X88GsYKOsJRnkNpokGKZ8n1RSI1s="
              content_base64sha512: ualoV95FynYnqPAfH54DdVAK4CiwVVeCq42uPpI2tMFbdUxxIHtyPBXpTwJjN72bBU4LU4DBiC8sdf3rF4Xe3Q==
              content_md5: b039d90f5def0728c930f8536bf52b5f
              content_sha1: "829c88d3fa37f2814ad7fcfca5108fba4a7e65f8"
              content_sha256: fa1f64c294bedd0afd75add7f3c1ac60a3ac2519e4369a2418a67c9f5452235b
              content_sha512: b9a96857de45ca7627a8f01f1f9e0375500ae028b0555782ab8dae3e9236b4c15b754c71207b723c15e94f026337bd9b054e0b5380c1882f2c75fdeb1785dedd
              id: "829c88d3fa37f2814ad7fcfca5108fba4a7e65f8"
      - apply: true
        expect:
          outputs: {}
          changes: {local_file.gen: replace}
          warnings: []
          resources:
            local_file.gen:
              actions: [delete, create]
              reason: replace_because_cannot_update
              after:
                content: "{}"
                directory_permission: "0777"
                file_permission: "0777"
                filename: override.tf.json
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
          plan_details: {local_file.gen: {replace_paths: [[content]]}}
          state:
            local_file.gen:
              content_base64sha256: RBNvo1WzZ4oRRq0W9+hknpT7T8If536DEMBg9hyq/4o=
              content_base64sha512: J8dGcK23UHX60FjVzq97IMTneGyDuuijL2Jvl4KvNMmjPCBG72D9Knh403jin+yFGAa72aZ4ePOp8c2kgwdj/Q==
              content_md5: "99914b932bd37a50b983c5e7c90ae93b"
              content_sha1: bf21a9e8fbc5a3846fb05b4fa0859e0917b2202f
              content_sha256: "44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a"
              content_sha512: "27c74670adb75075fad058d5ceaf7b20c4e7786c83bae8a32f626f9782af34c9a33c2046ef60fd2a7878d378e29fec851806bbd9a67878f3a9f1cda4830763fd"
              id: bf21a9e8fbc5a3846fb05b4fa0859e0917b2202f
      - apply: false
        expect:
          outputs: {}
          changes: {local_file.gen: replace}
          warnings: []
          resources:
            local_file.gen:
              actions: [delete, create]
              reason: replace_because_cannot_update
              after:
                content: '{"resource": {"local_file": {"gen": {"content": "{}"}}}}'
                directory_permission: "0777"
                file_permission: "0777"
                filename: override.tf.json
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
          plan_details: {local_file.gen: {replace_paths: [[content]]}}

  - name: a-generated-file-joins-a-module
    config: |
      resource "local_file" "gen" {
        filename = "m/gen.tf"
        content  = "output \"more\" { value = 2 }"
      }
      module "m" { source = "./m" }
      output "o" { value = module.m }
    files:
      m/main.tf: |
        output "one" { value = 1 }
    steps:
      - apply: true
        expect:
          outputs:
            o: {value: {one: 1}, type: "object({one = number})"}
          changes: {local_file.gen: create}
          unknown: []
          warnings: []
          resources:
            local_file.gen:
              actions: [create]
              after:
                content: output "more" { value = 2 }
                directory_permission: "0777"
                file_permission: "0777"
                filename: m/gen.tf
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
          state:
            local_file.gen:
              content_base64sha256: L2w1FVQihTgsEiDN0MOIEEc9/lcKnibMOywAgUWCs1A=
              content_base64sha512: VhR0x56ku5K4FYYv0/99uLTev2Ee8a6Ymqa1zDUPNUeYHMmxIP4Z9RyNUBa9DElxKHH2kbWlgJ9gygJju1/MTQ==
              content_md5: c6489671b418683aeeffe341c9933de7
              content_sha1: c7a7b1f6486b903e899df473ae3cfc279beebfa1
              content_sha256: "2f6c3515542285382c1220cdd0c38810473dfe570a9e26cc3b2c00814582b350"
              content_sha512: "561474c79ea4bb92b815862fd3ff7db8b4debf611ef1ae989aa6b5cc350f3547981cc9b120fe19f51c8d5016bd0c49712871f691b5a5809f60ca0263bb5fcc4d"
              id: c7a7b1f6486b903e899df473ae3cfc279beebfa1
      - apply: true
        expect:
          outputs:
            o: {value: {more: 2, one: 1}, type: "object({more = number, one = number})"}
          changes: {}
          unknown: []
          warnings: []

  - name: a-generated-module-can-be-called-by-the-next-step
    config: |
      resource "local_file" "gen" {
        filename = "made/main.tf"
        content  = "output \"o\" { value = 2 }"
      }
    steps:
      - apply: true
        expect:
          outputs: {}
          changes: {local_file.gen: create}
          warnings: []
          resources:
            local_file.gen:
              actions: [create]
              after:
                content: output "o" { value = 2 }
                directory_permission: "0777"
                file_permission: "0777"
                filename: made/main.tf
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
          state:
            local_file.gen:
              content_base64sha256: m7HH59fU/pgoQ/z50DZvOChZIHJbL3Z49CMFTec2v4A=
              content_base64sha512: GdkxP750/di/HOb+L8M3h0QPM8tUof6e+yxEV4waETMD9yZMbVxhL24NSSDtnOyUv8nzd3K129+tGCJidFx4ZQ==
              content_md5: "1809cbea2625560666db567d401d3d31"
              content_sha1: "880529b33fd7eb2716d9cefef012fd69e7747d93"
              content_sha256: "9bb1c7e7d7d4fe982843fcf9d0366f38285920725b2f7678f423054de736bf80"
              content_sha512: "19d9313fbe74fdd8bf1ce6fe2fc33787440f33cb54a1fe9efb2c44578c1a113303f7264c6d5c612f6e0d4920ed9cec94bfc9f37772b5dbdfad182262745c7865"
              id: "880529b33fd7eb2716d9cefef012fd69e7747d93"
      - files:
          call.tf: |
            module "made" { source = "./made" }
            output "o" { value = module.made.o }
        expect:
          outputs:
            o: {value: 2}
          changes: {}
          unknown: []
          warnings: []

  - name: a-generated-file-with-a-syntax-error-blocks-its-own-removal
    config: |
      resource "local_file" "gen" {
        filename = "gen.tf"
        content  = "output {"
      }
    steps:
      - apply: true
        expect:
          outputs: {}
          changes: {local_file.gen: create}
          warnings: []
          resources:
            local_file.gen:
              actions: [create]
              after:
                content: output {
                directory_permission: "0777"
                file_permission: "0777"
                filename: gen.tf
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
          state:
            local_file.gen:
              content_base64sha256: PofPl5l95jvMbfS38ViEYRtFupB0yF8BpJ4PrXWbJO8=
              content_base64sha512: Ks2p+SI7/t0j++VS9J8A9IQB1Xc0XthBv3CQCXFCabyJJAdK8gW72vZj7lJ3sw+LjrveLsdPpiX61oXI955+Vw==
              content_md5: "897360d70d0f763ac3ae7973b38cf3d2"
              content_sha1: "2de7a42d2feb5d940d291e3bedf992f04a168fe0"
              content_sha256: "3e87cf97997de63bcc6df4b7f15884611b45ba9074c85f01a49e0fad759b24ef"
              content_sha512: "2acda9f9223bfedd23fbe552f49f00f48401d577345ed841bf709009714269bc8924074af205bbdaf663ee5277b30f8b8ebbde2ec74fa625fad685c8f79e7e57"
              id: "2de7a42d2feb5d940d291e3bedf992f04a168fe0"
      - config: |
          # Nothing is left.
        expect:
          errors:
            - {summary: Missing name for output, phase: validate, at: "gen.tf:1:8"}
            - {summary: Unclosed configuration block, phase: validate, at: "gen.tf:1:8"}
          warnings: []

  - name: a-generated-file-is-loaded-once-more-as-it-is-deleted
    steps:
      - config: |
          resource "local_file" "gen" {
            filename = "gen.auto.tfvars"
            content  = "size = 2"
          }
          variable "size" { default = 1 }
          output "size" { value = var.size }
        expect:
          outputs:
            size: {value: 1}
          changes: {local_file.gen: create}
          unknown: []
          warnings: []
          resources:
            local_file.gen:
              actions: [create]
              after:
                content: size = 2
                directory_permission: "0777"
                file_permission: "0777"
                filename: gen.auto.tfvars
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
          state:
            local_file.gen:
              content_base64sha256: mjeReuXYBsw9yUMwyugLus3V/nMavt9HpXNJ+ULtNT8=
              content_base64sha512: dN1wIPbfU2EfIkbeGwSOybqs7EoWtjzVuQL9l7w0cm3wsFl6/ctz6INhMJcNkAjI/ciFG/KuERaOrVBAiBZEtw==
              content_md5: df8822be9715b4514c2e02b8046627f8
              content_sha1: "096edbd5d4c8b2154c24372500619f8e416db77b"
              content_sha256: "9a37917ae5d806cc3dc94330cae80bbacdd5fe731abedf47a57349f942ed353f"
              content_sha512: "74dd7020f6df53611f2246de1b048ec9baacec4a16b63cd5b902fd97bc34726df0b0597afdcb73e8836130970d9008c8fdc8851bf2ae11168ead5040881644b7"
              id: "096edbd5d4c8b2154c24372500619f8e416db77b"
      - config: |
          variable "size" { default = 1 }
          output "size" { value = var.size }
        expect:
          outputs:
            size: {value: 2}
          changes: {local_file.gen: delete}
          unknown: []
          warnings: []
          resources: {local_file.gen: {actions: [delete], reason: delete_because_no_resource_config}}
      - apply: true
        expect:
          outputs:
            size: {value: 1}
          changes: {}
          unknown: []
          warnings: []

  - name: a-generated-file-takes-the-place-of-a-given-one
    config: |
      resource "local_file" "gen" {
        filename = "terraform.tfvars"
        content  = "size = 3"
      }
      variable "size" { default = 1 }
      output "size" { value = var.size }
    files:
      terraform.tfvars: |
        size = 2
    steps:
      - apply: true
        expect:
          outputs:
            size: {value: 2}
          changes: {local_file.gen: create}
          unknown: []
          warnings: []
          resources:
            local_file.gen:
              actions: [create]
              after:
                content: size = 3
                directory_permission: "0777"
                file_permission: "0777"
                filename: terraform.tfvars
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
          state:
            local_file.gen:
              content_base64sha256: "5FbN86b9ZiEGWIcnQZaBDKUgOhEXDjBZroOB4lhOES8="
              content_base64sha512: rcWZS4WfAK8swO2P+AOYCv7kpS+sY3K+0B2m5K0xO/FztJJhr8wk5ZrpJY7BW4sZ7+xszbg6VCC3Xm+gaWUpng==
              content_md5: "100f0145f6e5016aba71a0cb0b0db45c"
              content_sha1: "3a81aeea2b26a7daf09af1c377f23b892cab31d1"
              content_sha256: e456cdf3a6fd6621065887274196810ca5203a11170e3059ae8381e2584e112f
              content_sha512: adc5994b859f00af2cc0ed8ff803980afee4a52fac6372bed01da6e4ad313bf173b49261afcc24e59ae9258ec15b8b19efec6ccdb83a5420b75e6fa06965299e
              id: "3a81aeea2b26a7daf09af1c377f23b892cab31d1"
      - apply: true
        expect:
          outputs:
            size: {value: 3}
          changes: {}
          unknown: []
          warnings: []

  - name: a-step-writes-over-a-generated-file
    config: |
      resource "local_file" "gen" {
        filename = "gen.auto.tfvars"
        content  = "size = 2"
      }
      variable "size" { default = 1 }
      output "size" { value = var.size }
    steps:
      - apply: true
        expect:
          outputs:
            size: {value: 1}
          changes: {local_file.gen: create}
          unknown: []
          warnings: []
          resources:
            local_file.gen:
              actions: [create]
              after:
                content: size = 2
                directory_permission: "0777"
                file_permission: "0777"
                filename: gen.auto.tfvars
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
          state:
            local_file.gen:
              content_base64sha256: mjeReuXYBsw9yUMwyugLus3V/nMavt9HpXNJ+ULtNT8=
              content_base64sha512: dN1wIPbfU2EfIkbeGwSOybqs7EoWtjzVuQL9l7w0cm3wsFl6/ctz6INhMJcNkAjI/ciFG/KuERaOrVBAiBZEtw==
              content_md5: df8822be9715b4514c2e02b8046627f8
              content_sha1: "096edbd5d4c8b2154c24372500619f8e416db77b"
              content_sha256: "9a37917ae5d806cc3dc94330cae80bbacdd5fe731abedf47a57349f942ed353f"
              content_sha512: "74dd7020f6df53611f2246de1b048ec9baacec4a16b63cd5b902fd97bc34726df0b0597afdcb73e8836130970d9008c8fdc8851bf2ae11168ead5040881644b7"
              id: "096edbd5d4c8b2154c24372500619f8e416db77b"
      - files:
          gen.auto.tfvars: |
            size = 3
        expect:
          outputs:
            size: {value: 3}
          changes: {local_file.gen: create}
          unknown: []
          warnings: []
          resources:
            local_file.gen:
              actions: [create]
              after:
                content: size = 2
                directory_permission: "0777"
                file_permission: "0777"
                filename: gen.auto.tfvars
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
          plan_details: {local_file.gen: {gone: true}}
          state:
            local_file.gen:
              content_base64sha256: mjeReuXYBsw9yUMwyugLus3V/nMavt9HpXNJ+ULtNT8=
              content_base64sha512: dN1wIPbfU2EfIkbeGwSOybqs7EoWtjzVuQL9l7w0cm3wsFl6/ctz6INhMJcNkAjI/ciFG/KuERaOrVBAiBZEtw==
              content_md5: df8822be9715b4514c2e02b8046627f8
              content_sha1: "096edbd5d4c8b2154c24372500619f8e416db77b"
              content_sha256: "9a37917ae5d806cc3dc94330cae80bbacdd5fe731abedf47a57349f942ed353f"
              content_sha512: "74dd7020f6df53611f2246de1b048ec9baacec4a16b63cd5b902fd97bc34726df0b0597afdcb73e8836130970d9008c8fdc8851bf2ae11168ead5040881644b7"
              id: "096edbd5d4c8b2154c24372500619f8e416db77b"
      - apply: true
        expect:
          outputs:
            size: {value: 2}
          changes: {}
          unknown: []
          warnings: []

  - name: a-generated-var-file-is-read-from-above-the-root
    config: |
      resource "local_file" "gen" {
        filename = "../shared/gen.tfvars"
        content  = "size = 2"
      }
      variable "size" { default = 1 }
      output "size" { value = var.size }
    root: "live"
    steps:
      - apply: true
        expect:
          outputs:
            size: {value: 1}
          changes: {local_file.gen: create}
          unknown: []
          warnings: []
          resources:
            local_file.gen:
              actions: [create]
              after:
                content: size = 2
                directory_permission: "0777"
                file_permission: "0777"
                filename: "../shared/gen.tfvars"
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
          state:
            local_file.gen:
              content_base64sha256: mjeReuXYBsw9yUMwyugLus3V/nMavt9HpXNJ+ULtNT8=
              content_base64sha512: dN1wIPbfU2EfIkbeGwSOybqs7EoWtjzVuQL9l7w0cm3wsFl6/ctz6INhMJcNkAjI/ciFG/KuERaOrVBAiBZEtw==
              content_md5: df8822be9715b4514c2e02b8046627f8
              content_sha1: "096edbd5d4c8b2154c24372500619f8e416db77b"
              content_sha256: "9a37917ae5d806cc3dc94330cae80bbacdd5fe731abedf47a57349f942ed353f"
              content_sha512: "74dd7020f6df53611f2246de1b048ec9baacec4a16b63cd5b902fd97bc34726df0b0597afdcb73e8836130970d9008c8fdc8851bf2ae11168ead5040881644b7"
              id: "096edbd5d4c8b2154c24372500619f8e416db77b"
      - args: ['-var-file=../shared/gen.tfvars']
        expect:
          outputs:
            size: {value: 2}
          changes: {}
          unknown: []
          warnings: []

  - name: a-file-cannot-be-written-through-a-missing-folder
    config: |
      resource "local_sensitive_file" "gen" {
        filename = "${abspath(path.root)}/sub/../gen.auto.tfvars.json"
        content_base64 = base64encode(jsonencode({ size = 2 }))
      }
      variable "size" { default = 1 }
      output "size" { value = var.size }
    steps:
      - apply: true
        expect:
          error: {summary: Create local sensitive file error, phase: apply, at: "main.tf:1:39"}
          changes: {local_sensitive_file.gen: create}
          warnings: []
          resources:
            local_sensitive_file.gen:
              actions: [create]
              after: {content_base64: eyJzaXplIjoyfQ==, directory_permission: "0700", file_permission: "0700"}
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[content], [content_base64]]
      - apply: true
        expect:
          error: {summary: Create local sensitive file error, phase: apply, at: "main.tf:1:39"}
          changes: {local_sensitive_file.gen: create}
          warnings: []
          resources:
            local_sensitive_file.gen:
              actions: [create]
              after: {content_base64: eyJzaXplIjoyfQ==, directory_permission: "0700", file_permission: "0700"}
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[content], [content_base64]]

  - name: a-generated-hidden-file-is-not-loaded
    config: |
      resource "local_file" "gen" {
        filename = ".gen.tf"
        content  = "output {"
      }
      resource "local_file" "below" {
        filename = "sub/gen.auto.tfvars"
        content  = "size = 2"
      }
      variable "size" { default = 1 }
      output "size" { value = var.size }
    steps:
      - apply: true
        expect:
          outputs:
            size: {value: 1}
          changes: {local_file.below: create, local_file.gen: create}
          unknown: []
          warnings: []
          resources:
            local_file.below:
              actions: [create]
              after:
                content: size = 2
                directory_permission: "0777"
                file_permission: "0777"
                filename: sub/gen.auto.tfvars
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
            local_file.gen:
              actions: [create]
              after:
                content: output {
                directory_permission: "0777"
                file_permission: "0777"
                filename: ".gen.tf"
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
          state:
            local_file.below:
              content_base64sha256: mjeReuXYBsw9yUMwyugLus3V/nMavt9HpXNJ+ULtNT8=
              content_base64sha512: dN1wIPbfU2EfIkbeGwSOybqs7EoWtjzVuQL9l7w0cm3wsFl6/ctz6INhMJcNkAjI/ciFG/KuERaOrVBAiBZEtw==
              content_md5: df8822be9715b4514c2e02b8046627f8
              content_sha1: "096edbd5d4c8b2154c24372500619f8e416db77b"
              content_sha256: "9a37917ae5d806cc3dc94330cae80bbacdd5fe731abedf47a57349f942ed353f"
              content_sha512: "74dd7020f6df53611f2246de1b048ec9baacec4a16b63cd5b902fd97bc34726df0b0597afdcb73e8836130970d9008c8fdc8851bf2ae11168ead5040881644b7"
              id: "096edbd5d4c8b2154c24372500619f8e416db77b"
            local_file.gen:
              content_base64sha256: PofPl5l95jvMbfS38ViEYRtFupB0yF8BpJ4PrXWbJO8=
              content_base64sha512: Ks2p+SI7/t0j++VS9J8A9IQB1Xc0XthBv3CQCXFCabyJJAdK8gW72vZj7lJ3sw+LjrveLsdPpiX61oXI955+Vw==
              content_md5: "897360d70d0f763ac3ae7973b38cf3d2"
              content_sha1: "2de7a42d2feb5d940d291e3bedf992f04a168fe0"
              content_sha256: "3e87cf97997de63bcc6df4b7f15884611b45ba9074c85f01a49e0fad759b24ef"
              content_sha512: "2acda9f9223bfedd23fbe552f49f00f48401d577345ed841bf709009714269bc8924074af205bbdaf663ee5277b30f8b8ebbde2ec74fa625fad685c8f79e7e57"
              id: "2de7a42d2feb5d940d291e3bedf992f04a168fe0"
      - apply: true
        expect:
          outputs:
            size: {value: 1}
          changes: {}
          unknown: []
          warnings: []

  - name: a-path-may-go-up-from-a-folder-that-exists-or-is-made
    config: |
      resource "local_file" "a" {
        filename = "docs/../a.auto.tfvars"
        content  = "a = 2"
      }
      resource "local_file" "b" {
        filename = "new/../new/b.txt"
        content  = "b"
      }
      variable "a" { default = 1 }
      output "a" { value = var.a }
    files:
      docs/index.md: |
        Text.
    steps:
      - apply: true
        expect:
          outputs:
            a: {value: 1}
          changes: {local_file.a: create, local_file.b: create}
          unknown: []
          warnings: []
          resources:
            local_file.a:
              actions: [create]
              after:
                content: a = 2
                directory_permission: "0777"
                file_permission: "0777"
                filename: docs/../a.auto.tfvars
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
            local_file.b:
              actions: [create]
              after:
                content: b
                directory_permission: "0777"
                file_permission: "0777"
                filename: new/../new/b.txt
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
          state:
            local_file.a:
              content_base64sha256: "1sruplJmV4SHq+E3DgegI4kYY3vV6B6SPhKiTGGKtg4="
              content_base64sha512: EcA0WW84+KPv1ERbXk53mT258kI/H2FZqBlu10DlfSEX9pfufPD1lphx3Y4LD6Iu/okgBPd6x5TuahKz+QeoRA==
              content_md5: "6f0e0a677391beea5dd7a4da2bf8bdbd"
              content_sha1: "9dc208c9a5450b89c046ae4ef8b5546d45d3f8ed"
              content_sha256: d6caeea65266578487abe1370e07a0238918637bd5e81e923e12a24c618ab60e
              content_sha512: "11c034596f38f8a3efd4445b5e4e77993db9f2423f1f6159a8196ed740e57d2117f697ee7cf0f5969871dd8e0b0fa22efe892004f77ac794ee6a12b3f907a844"
              id: "9dc208c9a5450b89c046ae4ef8b5546d45d3f8ed"
            local_file.b:
              content_base64sha256: PiPoFgA5WUoziU9lZOGxNIu9egCI1CxKy3PurtWcAJ0=
              content_base64sha512: Umd2iCLuYk1I/OFexcp5y9YCy39MIVelFlVpkfIu+Me173sY0f9BxZNw77CFhlHUSpNsEbexRMSP4E3zxqPo2g==
              content_md5: "92eb5ffee6ae2fec3ad71c777531578f"
              content_sha1: e9d71f5ee7c92d6dc9e92ffdad17b8bd49418f98
              content_sha256: "3e23e8160039594a33894f6564e1b1348bbd7a0088d42c4acb73eeaed59c009d"
              content_sha512: "5267768822ee624d48fce15ec5ca79cbd602cb7f4c2157a516556991f22ef8c7b5ef7b18d1ff41c59370efb0858651d44a936c11b7b144c48fe04df3c6a3e8da"
              id: e9d71f5ee7c92d6dc9e92ffdad17b8bd49418f98
      - apply: true
        expect:
          outputs:
            a: {value: 2}
          changes: {}
          unknown: []
          warnings: []

  - name: a-data-source-cannot-go-up-from-a-missing-folder
    config: |
      data "local_file" "f" { filename = "missing/../main.tf" }
      output "function" { value = fileexists("missing/../main.tf") }
    expect:
      error: {summary: Read local file data source error, phase: plan, at: "main.tf:1:25"}
      warnings: []

  - name: a-source-cannot-go-up-from-a-missing-folder
    config: |
      resource "local_file" "f" {
        filename = "f.txt"
        source   = "missing/../main.tf"
      }
    expect:
      error: {summary: Create local file error, phase: apply, at: "main.tf:1:27"}
      changes: {local_file.f: create}
      warnings: []
      resources:
        local_file.f:
          actions: [create]
          after:
            directory_permission: "0777"
            file_permission: "0777"
            filename: f.txt
            source: missing/../main.tf
          unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
          sensitive: [[sensitive_content]]

  - name: a-generated-file-outlives-a-failed-apply
    config: |
      resource "local_file" "g" {
        filename = "a.auto.tfvars"
        content = "n = 2"
        lifecycle {
          postcondition {
            condition     = self.id == "" || var.n == 2
            error_message = "It does not hold."
          }
        }
      }
      variable "n" { default = 1 }
      output "o" { value = var.n }
    steps:
      - apply: true
        expect:
          error:
            summary: Resource postcondition failed
            phase: apply
            at: "main.tf:6:23"
            messages: [It does not hold.]
          changes: {local_file.g: create}
          warnings: []
          resources:
            local_file.g:
              actions: [create]
              after:
                content: n = 2
                directory_permission: "0777"
                file_permission: "0777"
                filename: a.auto.tfvars
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
          state:
            local_file.g:
              content_base64sha256: DTMyZZJkPcSNGOj+4qBQjZBM6LtSWTSZAuM9GTwe67k=
              content_base64sha512: o/48WlgdMEX1TOXPEyFNXF1km7WjcZg7aFcYJ3hiLIpzs9z8LsoTxusYf2lg0127J+Nhh3dAgQhLxp8DP0RW+g==
              content_md5: "701653d734e23ac51c25137fb8831ba8"
              content_sha1: "9a3240ad86b2b1d076825686aaf98565beeaac04"
              content_sha256: "0d33326592643dc48d18e8fee2a0508d904ce8bb5259349902e33d193c1eebb9"
              content_sha512: a3fe3c5a581d3045f54ce5cf13214d5c5d649bb5a371983b6857182778622c8a73b3dcfc2eca13c6eb187f6960d35dbb27e36187774081084bc69f033f4456fa
              id: "9a3240ad86b2b1d076825686aaf98565beeaac04"
      - apply: true
        expect:
          outputs:
            o: {value: 2}
          changes: {}
          unknown: []
          warnings: []

  - name: a-generated-file-replaced-last-is-gone
    config: |
      variable "n" { default = 1 }
      resource "local_file" "g" {
        filename = "a.auto.tfvars"
        content = "n = ${var.n + 1}"
        lifecycle { create_before_destroy = true }
      }
      output "o" { value = var.n }
    steps:
      - apply: true
        expect:
          outputs:
            o: {value: 1}
          changes: {local_file.g: create}
          unknown: []
          warnings: []
          resources:
            local_file.g:
              actions: [create]
              after:
                content: n = 2
                directory_permission: "0777"
                file_permission: "0777"
                filename: a.auto.tfvars
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
          state:
            local_file.g:
              content_base64sha256: DTMyZZJkPcSNGOj+4qBQjZBM6LtSWTSZAuM9GTwe67k=
              content_base64sha512: o/48WlgdMEX1TOXPEyFNXF1km7WjcZg7aFcYJ3hiLIpzs9z8LsoTxusYf2lg0127J+Nhh3dAgQhLxp8DP0RW+g==
              content_md5: "701653d734e23ac51c25137fb8831ba8"
              content_sha1: "9a3240ad86b2b1d076825686aaf98565beeaac04"
              content_sha256: "0d33326592643dc48d18e8fee2a0508d904ce8bb5259349902e33d193c1eebb9"
              content_sha512: a3fe3c5a581d3045f54ce5cf13214d5c5d649bb5a371983b6857182778622c8a73b3dcfc2eca13c6eb187f6960d35dbb27e36187774081084bc69f033f4456fa
              id: "9a3240ad86b2b1d076825686aaf98565beeaac04"
      - apply: true
        expect:
          outputs:
            o: {value: 2}
          changes: {local_file.g: replace}
          unknown: []
          warnings: []
          resources:
            local_file.g:
              actions: [create, delete]
              reason: replace_because_cannot_update
              after:
                content: n = 3
                directory_permission: "0777"
                file_permission: "0777"
                filename: a.auto.tfvars
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
          plan_details: {local_file.g: {replace_paths: [[content]]}}
          state:
            local_file.g:
              content_base64sha256: dzCDcF+fe3qr/jk/s9CPFTq3aeHnGJWQWq8a14u9pFA=
              content_base64sha512: kUffTUSBOQdiPjXtF34h0nFvOv3meXvBTcfS1YCyI/5GW72fZaTmUx+BMoFEnYdWmyTnyYeCavG69xnlPF+2SA==
              content_md5: fa346db4ae0286d4c297bdfea3041cab
              content_sha1: "5c515985c0cd23c7519d06977a9d6767394ced82"
              content_sha256: "773083705f9f7b7aabfe393fb3d08f153ab769e1e71895905aaf1ad78bbda450"
              content_sha512: "9147df4d44813907623e35ed177e21d2716f3afde6797bc14dc7d2d580b223fe465bbd9f65a4e6531f813281449d87569b24e7c987826af1baf719e53c5fb648"
              id: "5c515985c0cd23c7519d06977a9d6767394ced82"
      - apply: false
        expect:
          outputs: {}
          changes: {local_file.g: create}
          warnings: []
          resources:
            local_file.g:
              actions: [create]
              after:
                content: n = 2
                directory_permission: "0777"
                file_permission: "0777"
                filename: a.auto.tfvars
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
          plan_details: {local_file.g: {gone: true}}
