tags: [resources]
cases:
  - name: local-file-defaults-hashes-and-read-back
    config: |
      resource "local_file" "note" {
        filename = "${path.module}/out/deep/note.txt"
        content  = "héllo\n"
      }
      data "local_file" "back" { filename = local_file.note.filename }
      output "written" { value = [local_file.note.filename, local_file.note.file_permission, local_file.note.content_md5] }
      output "id_is_content_hash" { value = local_file.note.id == sha1("héllo\n") }
      output "read" { value = [data.local_file.back.content, data.local_file.back.content_base64] }
    expect:
      outputs:
        id_is_content_hash: {value: true}
        read: {value: ["héllo\n", aMOpbGxvCg==], type: "tuple([string, string])"}
        written:
          value: ["./out/deep/note.txt", "0777", "1082e4bdaee22cfa4057c4f6a5e4c3da"]
          type: tuple([string, string, string])
      changes: {data.local_file.back: read, local_file.note: create}
      unknown: [id_is_content_hash, read, written]
      warnings: []
      resources:
        data.local_file.back:
          actions: [read]
          reason: read_because_dependency_pending
          after: {filename: "./out/deep/note.txt"}
          unknown: [[content], [content_base64], [content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
        local_file.note:
          actions: [create]
          after:
            content: "héllo\n"
            directory_permission: "0777"
            file_permission: "0777"
            filename: "./out/deep/note.txt"
          unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
          sensitive: [[sensitive_content]]
      planned_outputs:
        read: {unknown: [[0], [1]]}
        written: {unknown: [[2]]}
      state:
        data.local_file.back:
          content: "héllo\n"
          content_base64: aMOpbGxvCg==
          content_base64sha256: uVvs0VSqCV92xMpHpa64NQ1t/Lg4QE7fydrgZijek40=
          content_base64sha512: "71pyzN4VsiCM200odpgAWqGrudEjuIa33N5WTdnAYdgfvvjcoasIWVcEZummofdeJBgAC74pUT1ApWX+XmqwKw=="
          content_md5: "1082e4bdaee22cfa4057c4f6a5e4c3da"
          content_sha1: ff41a452d63d830292a7f39eee7410a45929f5d1
          content_sha256: b95becd154aa095f76c4ca47a5aeb8350d6dfcb838404edfc9dae06628de938d
          content_sha512: ef5a72ccde15b2208cdb4d287698005aa1abb9d123b886b7dcde564dd9c061d81fbef8dca1ab0859570466e9a6a1f75e2418000bbe29513d40a565fe5e6ab02b
          id: ff41a452d63d830292a7f39eee7410a45929f5d1
        local_file.note:
          content_base64sha256: uVvs0VSqCV92xMpHpa64NQ1t/Lg4QE7fydrgZijek40=
          content_base64sha512: "71pyzN4VsiCM200odpgAWqGrudEjuIa33N5WTdnAYdgfvvjcoasIWVcEZummofdeJBgAC74pUT1ApWX+XmqwKw=="
          content_md5: "1082e4bdaee22cfa4057c4f6a5e4c3da"
          content_sha1: ff41a452d63d830292a7f39eee7410a45929f5d1
          content_sha256: b95becd154aa095f76c4ca47a5aeb8350d6dfcb838404edfc9dae06628de938d
          content_sha512: ef5a72ccde15b2208cdb4d287698005aa1abb9d123b886b7dcde564dd9c061d81fbef8dca1ab0859570466e9a6a1f75e2418000bbe29513d40a565fe5e6ab02b
          id: ff41a452d63d830292a7f39eee7410a45929f5d1
  - name: every-attribute-of-each-type
    config: |
      resource "local_file" "plain" {
        filename = "a.txt"
        content  = 12
      }
      resource "local_sensitive_file" "secret" {
        filename       = "b.txt"
        content_base64 = "/w=="
      }
      data "local_file" "plain" { filename = "in.txt" }
      data "local_sensitive_file" "secret" { filename = "in.txt" }
      output "resources" {
        value     = [local_file.plain, local_sensitive_file.secret]
        sensitive = true
      }
      output "data" {
        value     = [data.local_file.plain, data.local_sensitive_file.secret]
        sensitive = true
      }
      output "permissions" { value = [local_file.plain.directory_permission, local_sensitive_file.secret.file_permission] }
    files: {in.txt: "e\u0301\r\n"}
    expect:
      outputs:
        data:
          value:
            - content: "é\r\n"
              content_base64: ZcyBDQo=
              content_base64sha256: "6zqEfdSE3IdjMtEXdIWj9rT+JXsFH54fvW9KZhwlhd8="
              content_base64sha512: qxM+7gZ1X33VFJwFhklLalG4RUpXtVcrzUBRLaL5BmACIKmUztLNn1udMzQxnaSBSHVl6HhZS85mwyy5MT8rXA==
              content_md5: af06f4e6b1a990ce9b2e3f8c3f373d0b
              content_sha1: db1b5e616a998ad4850566d764cfa9e516e1796b
              content_sha256: eb3a847dd484dc876332d1177485a3f6b4fe257b051f9e1fbd6f4a661c2585df
              content_sha512: ab133eee06755f7dd5149c0586494b6a51b8454a57b5572bcd40512da2f906600220a994ced2cd9f5b9d3334319da481487565e878594bce66c32cb9313f2b5c
              filename: in.txt
              id: db1b5e616a998ad4850566d764cfa9e516e1796b
            - content: "é\r\n"
              content_base64: ZcyBDQo=
              content_base64sha256: "6zqEfdSE3IdjMtEXdIWj9rT+JXsFH54fvW9KZhwlhd8="
              content_base64sha512: qxM+7gZ1X33VFJwFhklLalG4RUpXtVcrzUBRLaL5BmACIKmUztLNn1udMzQxnaSBSHVl6HhZS85mwyy5MT8rXA==
              content_md5: af06f4e6b1a990ce9b2e3f8c3f373d0b
              content_sha1: db1b5e616a998ad4850566d764cfa9e516e1796b
              content_sha256: eb3a847dd484dc876332d1177485a3f6b4fe257b051f9e1fbd6f4a661c2585df
              content_sha512: ab133eee06755f7dd5149c0586494b6a51b8454a57b5572bcd40512da2f906600220a994ced2cd9f5b9d3334319da481487565e878594bce66c32cb9313f2b5c
              filename: in.txt
              id: db1b5e616a998ad4850566d764cfa9e516e1796b
          type: tuple([object({content = string, content_base64 = string, content_base64sha256 = string, content_base64sha512 = string, content_md5 = string, content_sha1 = string, content_sha256 = string, content_sha512 = string, filename = string, id = string}), object({content = string, content_base64 = string, content_base64sha256 = string, content_base64sha512 = string, content_md5 = string, content_sha1 = string, content_sha256 = string, content_sha512 = string, filename = string, id = string})])
          sensitive: true
        permissions: {value: ["0777", "0700"], type: "tuple([string, string])", sensitive: false}
        resources:
          value:
            - content: "12"
              content_base64: null
              content_base64sha256: a1HUMd9dfxQcvs7M957fPdhhw7QGnwsRZho+76y7qRg=
              content_base64sha512: Wq20VSDc2HJrKCKnp4u1PXlPVXGZ1dSr3t0sVaS9bKc2B2BcVY3j24DI6GwxlkhFZhY+0TJ+gui2dX0ZMhE8uA==
              content_md5: c20ad4d76fe97759aa27a0c99bff6710
              content_sha1: "7b52009b64fd0a2a49e6d8a939753077792b0554"
              content_sha256: "6b51d431df5d7f141cbececcf79edf3dd861c3b4069f0b11661a3eefacbba918"
              content_sha512: "5aadb45520dcd8726b2822a7a78bb53d794f557199d5d4abdedd2c55a4bd6ca73607605c558de3db80c8e86c3196484566163ed1327e82e8b6757d1932113cb8"
              directory_permission: "0777"
              file_permission: "0777"
              filename: a.txt
              id: "7b52009b64fd0a2a49e6d8a939753077792b0554"
              sensitive_content: null
              source: null
            - content: null
              content_base64: "/w=="
              content_base64sha256: qBAK5qoZQNC2Y7sxzUZhQuu9vVGHExuS2TgYmHgy64k=
              content_base64sha512: ZwDfZgCxGKsEMnFafoposL83zfStrw+54rPr4ErRnHAyy61V6TJ5KvNguvqgmWLi5pBlK8B1strQwwaIui8xow==
              content_md5: "00594fd4f42ba43fc1ca0427a0576295"
              content_sha1: "85e53271e14006f0265921d02d4d736cdc580b0b"
              content_sha256: a8100ae6aa1940d0b663bb31cd466142ebbdbd5187131b92d93818987832eb89
              content_sha512: "6700df6600b118ab0432715a7e8a68b0bf37cdf4adaf0fb9e2b3ebe04ad19c7032cbad55e932792af360bafaa09962e2e690652bc075b2dad0c30688ba2f31a3"
              directory_permission: "0700"
              file_permission: "0700"
              filename: b.txt
              id: "85e53271e14006f0265921d02d4d736cdc580b0b"
              source: null
          type: tuple([object({content = string, content_base64 = string, content_base64sha256 = string, content_base64sha512 = string, content_md5 = string, content_sha1 = string, content_sha256 = string, content_sha512 = string, directory_permission = string, file_permission = string, filename = string, id = string, sensitive_content = string, source = string}), object({content = string, content_base64 = string, content_base64sha256 = string, content_base64sha512 = string, content_md5 = string, content_sha1 = string, content_sha256 = string, content_sha512 = string, directory_permission = string, file_permission = string, filename = string, id = string, source = string})])
          sensitive: true
      changes: {local_file.plain: create, local_sensitive_file.secret: create}
      unknown: [resources]
      warnings:
        - {summary: Deprecated value used, at: "main.tf:12:16"}
      resources:
        local_file.plain:
          actions: [create]
          after: {content: "12", directory_permission: "0777", file_permission: "0777", filename: a.txt}
          unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
          sensitive: [[sensitive_content]]
        local_sensitive_file.secret:
          actions: [create]
          after:
            content_base64: "/w=="
            directory_permission: "0700"
            file_permission: "0700"
            filename: b.txt
          unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
          sensitive: [[content], [content_base64]]
      planned_outputs:
        resources:
          unknown: [[0, content_base64sha256], [0, content_base64sha512], [0, content_md5], [0, content_sha1], [0, content_sha256], [0, content_sha512], [0, id], [1, content_base64sha256], [1, content_base64sha512], [1, content_md5], [1, content_sha1], [1, content_sha256], [1, content_sha512], [1, id]]
      state:
        data.local_file.plain:
          content: "é\r\n"
          content_base64: ZcyBDQo=
          content_base64sha256: "6zqEfdSE3IdjMtEXdIWj9rT+JXsFH54fvW9KZhwlhd8="
          content_base64sha512: qxM+7gZ1X33VFJwFhklLalG4RUpXtVcrzUBRLaL5BmACIKmUztLNn1udMzQxnaSBSHVl6HhZS85mwyy5MT8rXA==
          content_md5: af06f4e6b1a990ce9b2e3f8c3f373d0b
          content_sha1: db1b5e616a998ad4850566d764cfa9e516e1796b
          content_sha256: eb3a847dd484dc876332d1177485a3f6b4fe257b051f9e1fbd6f4a661c2585df
          content_sha512: ab133eee06755f7dd5149c0586494b6a51b8454a57b5572bcd40512da2f906600220a994ced2cd9f5b9d3334319da481487565e878594bce66c32cb9313f2b5c
          filename: in.txt
          id: db1b5e616a998ad4850566d764cfa9e516e1796b
        data.local_sensitive_file.secret:
          content: "é\r\n"
          content_base64: ZcyBDQo=
          content_base64sha256: "6zqEfdSE3IdjMtEXdIWj9rT+JXsFH54fvW9KZhwlhd8="
          content_base64sha512: qxM+7gZ1X33VFJwFhklLalG4RUpXtVcrzUBRLaL5BmACIKmUztLNn1udMzQxnaSBSHVl6HhZS85mwyy5MT8rXA==
          content_md5: af06f4e6b1a990ce9b2e3f8c3f373d0b
          content_sha1: db1b5e616a998ad4850566d764cfa9e516e1796b
          content_sha256: eb3a847dd484dc876332d1177485a3f6b4fe257b051f9e1fbd6f4a661c2585df
          content_sha512: ab133eee06755f7dd5149c0586494b6a51b8454a57b5572bcd40512da2f906600220a994ced2cd9f5b9d3334319da481487565e878594bce66c32cb9313f2b5c
          filename: in.txt
          id: db1b5e616a998ad4850566d764cfa9e516e1796b
        local_file.plain:
          content_base64sha256: a1HUMd9dfxQcvs7M957fPdhhw7QGnwsRZho+76y7qRg=
          content_base64sha512: Wq20VSDc2HJrKCKnp4u1PXlPVXGZ1dSr3t0sVaS9bKc2B2BcVY3j24DI6GwxlkhFZhY+0TJ+gui2dX0ZMhE8uA==
          content_md5: c20ad4d76fe97759aa27a0c99bff6710
          content_sha1: "7b52009b64fd0a2a49e6d8a939753077792b0554"
          content_sha256: "6b51d431df5d7f141cbececcf79edf3dd861c3b4069f0b11661a3eefacbba918"
          content_sha512: "5aadb45520dcd8726b2822a7a78bb53d794f557199d5d4abdedd2c55a4bd6ca73607605c558de3db80c8e86c3196484566163ed1327e82e8b6757d1932113cb8"
          id: "7b52009b64fd0a2a49e6d8a939753077792b0554"
        local_sensitive_file.secret:
          content_base64sha256: qBAK5qoZQNC2Y7sxzUZhQuu9vVGHExuS2TgYmHgy64k=
          content_base64sha512: ZwDfZgCxGKsEMnFafoposL83zfStrw+54rPr4ErRnHAyy61V6TJ5KvNguvqgmWLi5pBlK8B1strQwwaIui8xow==
          content_md5: "00594fd4f42ba43fc1ca0427a0576295"
          content_sha1: "85e53271e14006f0265921d02d4d736cdc580b0b"
          content_sha256: a8100ae6aa1940d0b663bb31cd466142ebbdbd5187131b92d93818987832eb89
          content_sha512: "6700df6600b118ab0432715a7e8a68b0bf37cdf4adaf0fb9e2b3ebe04ad19c7032cbad55e932792af360bafaa09962e2e690652bc075b2dad0c30688ba2f31a3"
          id: "85e53271e14006f0265921d02d4d736cdc580b0b"
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: []}
  - name: attributes-that-the-schema-marks-sensitive
    config: |
      resource "local_file" "plain" {
        filename = "a.txt"
        content  = "a"
      }
      resource "local_sensitive_file" "secret" {
        filename = "b.txt"
        content  = "b"
      }
      data "local_sensitive_file" "secret" { filename = "main.tf" }
      output "plain" { value = [for k, v in local_file.plain : k if issensitive(v)] }
      output "secret" { value = [for k, v in local_sensitive_file.secret : k if issensitive(v)] }
      output "data" { value = [for k, v in data.local_sensitive_file.secret : k if issensitive(v)] }
    steps:
      - expect:
          outputs: {data: {value: [content, content_base64], type: "tuple([string, string])", sensitive: false}, plain: {value: [sensitive_content], type: "tuple([string])", sensitive: false}, secret: {value: [content, content_base64], type: "tuple([string, string])", sensitive: false}}
          changes: {local_file.plain: create, local_sensitive_file.secret: create}
          unknown: [plain, secret]
          warnings: []
          resources:
            local_file.plain:
              actions: [create]
              after: {content: a, directory_permission: "0777", file_permission: "0777", filename: a.txt}
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
            local_sensitive_file.secret:
              actions: [create]
              after: {content: b, directory_permission: "0700", file_permission: "0700", filename: b.txt}
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[content], [content_base64]]
          state:
            data.local_sensitive_file.secret:
              content: |
                resource "local_file" "plain" {
                  filename = "a.txt"
                  content  = "a"
                }
                resource "local_sensitive_file" "secret" {
                  filename = "b.txt"
                  content  = "b"
                }
                data "local_sensitive_file" "secret" { filename = "main.tf" }
                output "plain" { value = [for k, v in local_file.plain : k if issensitive(v)] }
                output "secret" { value = [for k, v in local_sensitive_file.secret : k if issensitive(v)] }
                output "data" { value = [for k, v in data.local_sensitive_file.secret : k if issensitive(v)] }
              content_base64: cmVzb3VyY2UgImxvY2FsX2ZpbGUiICJwbGFpbiIgewogIGZpbGVuYW1lID0gImEudHh0IgogIGNvbnRlbnQgID0gImEiCn0KcmVzb3VyY2UgImxvY2FsX3NlbnNpdGl2ZV9maWxlIiAic2VjcmV0IiB7CiAgZmlsZW5hbWUgPSAiYi50eHQiCiAgY29udGVudCAgPSAiYiIKfQpkYXRhICJsb2NhbF9zZW5zaXRpdmVfZmlsZSIgInNlY3JldCIgeyBmaWxlbmFtZSA9ICJtYWluLnRmIiB9Cm91dHB1dCAicGxhaW4iIHsgdmFsdWUgPSBbZm9yIGssIHYgaW4gbG9jYWxfZmlsZS5wbGFpbiA6IGsgaWYgaXNzZW5zaXRpdmUodildIH0Kb3V0cHV0ICJzZWNyZXQiIHsgdmFsdWUgPSBbZm9yIGssIHYgaW4gbG9jYWxfc2Vuc2l0aXZlX2ZpbGUuc2VjcmV0IDogayBpZiBpc3NlbnNpdGl2ZSh2KV0gfQpvdXRwdXQgImRhdGEiIHsgdmFsdWUgPSBbZm9yIGssIHYgaW4gZGF0YS5sb2NhbF9zZW5zaXRpdmVfZmlsZS5zZWNyZXQgOiBrIGlmIGlzc2Vuc2l0aXZlKHYpXSB9Cg==
              content_base64sha256: zjH+rzXjKp9HFdX0/1UAj/N0LBGu/pVhcvmBnCt6FsE=
              content_base64sha512: gbAP/adrTH57hu3hWKNjrP0BfCQ7vm5UFE0hQTiG6OlfpCJ02eF68JAvIboIEbuZ7/EvwiQunzZHkO1hwnJavQ==
              content_md5: "0605e29724a99bc3b8ed74aa8e5e3945"
              content_sha1: "76bc8f18e82a872716882560cb6427be2426a50c"
              content_sha256: ce31feaf35e32a9f4715d5f4ff55008ff3742c11aefe956172f9819c2b7a16c1
              content_sha512: "81b00ffda76b4c7e7b86ede158a363acfd017c243bbe6e54144d21413886e8e95fa42274d9e17af0902f21ba0811bb99eff12fc2242e9f364790ed61c2725abd"
              filename: main.tf
              id: "76bc8f18e82a872716882560cb6427be2426a50c"
            local_file.plain:
              content_base64sha256: ypeBEsobvcr6wjGzmiPcTaeG7/gUfE5yuYB3ha/uSLs=
              content_base64sha512: H0D8ktokFpR1CXnubPWC8tXX0o4YM13gWrxU0FYOD1MChgxlK/CNVgJSql50IQVG82n7u86MEs/HlXsmUv6adQ==
              content_md5: "0cc175b9c0f1b6a831c399e269772661"
              content_sha1: "86f7e437faa5a7fce15d1ddcb9eaeaea377667b8"
              content_sha256: ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb
              content_sha512: "1f40fc92da241694750979ee6cf582f2d5d7d28e18335de05abc54d0560e0f5302860c652bf08d560252aa5e74210546f369fbbbce8c12cfc7957b2652fe9a75"
              id: "86f7e437faa5a7fce15d1ddcb9eaeaea377667b8"
            local_sensitive_file.secret:
              content_base64sha256: PiPoFgA5WUoziU9lZOGxNIu9egCI1CxKy3PurtWcAJ0=
              content_base64sha512: Umd2iCLuYk1I/OFexcp5y9YCy39MIVelFlVpkfIu+Me173sY0f9BxZNw77CFhlHUSpNsEbexRMSP4E3zxqPo2g==
              content_md5: "92eb5ffee6ae2fec3ad71c777531578f"
              content_sha1: e9d71f5ee7c92d6dc9e92ffdad17b8bd49418f98
              content_sha256: "3e23e8160039594a33894f6564e1b1348bbd7a0088d42c4acb73eeaed59c009d"
              content_sha512: "5267768822ee624d48fce15ec5ca79cbd602cb7f4c2157a516556991f22ef8c7b5ef7b18d1ff41c59370efb0858651d44a936c11b7b144c48fe04df3c6a3e8da"
              id: e9d71f5ee7c92d6dc9e92ffdad17b8bd49418f98
      - expect:
          outputs: {data: {value: [content, content_base64], type: "tuple([string, string])", sensitive: false}, plain: {value: [sensitive_content], type: "tuple([string])", sensitive: false}, secret: {value: [content, content_base64], type: "tuple([string, string])", sensitive: false}}
          changes: {}
          unknown: []
          warnings: []
    needs: [issensitive-function]
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: issensitive-waits-for-unknown
        steps: [{unknown: []}, null]
  - name: sensitive-attributes-in-plain-outputs
    config: |
      resource "local_file" "plain" {
        filename = "a.txt"
        content  = "a"
      }
      data "local_sensitive_file" "secret" { filename = "main.tf" }
      output "whole" { value = local_file.plain }
      output "content" { value = data.local_sensitive_file.secret.content }
    expect:
      errors:
        - {summary: Output refers to sensitive values, phase: plan, at: "main.tf:6:1"}
        - {summary: Output refers to sensitive values, phase: plan, at: "main.tf:7:1"}
      warnings:
        - {summary: Deprecated value used, at: "main.tf:6:26"}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect:
          errors:
            - {summary: Output refers to sensitive values, phase: plan, at: "main.tf:6:1"}
            - {summary: Output refers to sensitive values, phase: plan, at: "main.tf:7:1"}
          warnings: []
  - name: exactly-one-source-of-content
    config: |
      resource "local_file" "none" { filename = "a" }
      resource "local_file" "two" {
        filename = "a"
        content  = "a"
        source   = "b"
      }
      resource "local_sensitive_file" "none" {
        filename = "a"
        content  = null
      }
      resource "local_sensitive_file" "three" {
        filename       = "a"
        content        = "a"
        content_base64 = "YQ=="
        source         = "b"
      }
    expect:
      errors:
        - {summary: Invalid Attribute Combination, phase: validate, at: "main.tf:1:32"}
        - {summary: Invalid Attribute Combination, phase: validate, at: "main.tf:2:29"}
        - {summary: Invalid Attribute Combination, phase: validate, at: "main.tf:4:14"}
        - {summary: Invalid Attribute Combination, phase: validate, at: "main.tf:5:14"}
        - {summary: Invalid Attribute Combination, phase: validate, at: "main.tf:7:40"}
        - {summary: Invalid Attribute Combination, phase: validate, at: "main.tf:9:14"}
        - {summary: Invalid Attribute Combination, phase: validate, at: "main.tf:13:20"}
        - {summary: Invalid Attribute Combination, phase: validate, at: "main.tf:14:20"}
        - {summary: Invalid Attribute Combination, phase: validate, at: "main.tf:15:20"}
      warnings: []
  - name: two-sources-of-content-found-at-plan
    config: |
      variable "v" { default = "a" }
      resource "local_file" "x" {
        filename       = "a"
        content        = var.v
        content_base64 = "YQ=="
      }
    expect:
      errors:
        - {summary: Invalid Attribute Combination, phase: plan, at: "main.tf:2:27"}
        - {summary: Invalid Attribute Combination, phase: plan, at: "main.tf:4:20"}
        - {summary: Invalid Attribute Combination, phase: plan, at: "main.tf:5:20"}
      warnings: []
  - name: two-known-sources-beside-an-unknown-one
    config: |
      variable "v" { default = null }
      resource "local_file" "x" {
        filename       = "a"
        content        = var.v
        content_base64 = "YQ=="
        source         = "b"
      }
    expect:
      errors:
        - {summary: Invalid Attribute Combination, phase: plan, at: "main.tf:2:27"}
        - {summary: Invalid Attribute Combination, phase: plan, at: "main.tf:4:20"}
        - {summary: Invalid Attribute Combination, phase: plan, at: "main.tf:5:20"}
        - {summary: Invalid Attribute Combination, phase: plan, at: "main.tf:6:20"}
      warnings: []
  - name: content-that-turns-out-null-at-apply
    config: |
      resource "terraform_data" "a" { input = { text = tostring(null) } }
      resource "local_file" "x" {
        filename = "a"
        content  = terraform_data.a.output.text
      }
    expect:
      errors:
        - {summary: Invalid Attribute Combination, phase: apply, at: "main.tf:2:27"}
        - {summary: Invalid Attribute Combination, phase: apply, at: "main.tf:4:14"}
      changes: {local_file.x: create, terraform_data.a: create}
      warnings: []
      resources:
        local_file.x:
          actions: [create]
          after: {directory_permission: "0777", file_permission: "0777", filename: a}
          unknown: [[content], [content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
          sensitive: [[sensitive_content]]
        terraform_data.a: {actions: [create], after: {input: {}}, unknown: [[id], [output]]}
      state:
        terraform_data.a: {output: {value: {}, type: [object, {text: string}]}}
    needs: [terraform-data]
  - name: bad-local-file-bodies
    config: |
      resource "local_file" "missing" { content = "a" }
      resource "local_file" "null" {
        filename = null
        content  = "a"
      }
      resource "local_file" "object" {
        filename = "a"
        content  = { a = 1 }
      }
      resource "local_file" "computed" {
        filename    = "a"
        content     = "a"
        content_md5 = "a"
      }
      data "local_file" "missing" {}
      data "local_file" "null" { filename = null }
      data "local_file" "computed" {
        filename = "a"
        content  = "a"
      }
    expect:
      errors:
        - {summary: Missing required argument, phase: validate, at: "main.tf:1:35"}
        - {summary: Missing Configuration for Required Attribute, phase: validate, at: "main.tf:3:14"}
        - {summary: Incorrect attribute value type, phase: validate, at: "main.tf:8:14"}
        - {summary: Invalid Configuration for Read-Only Attribute, phase: validate, at: "main.tf:13:17"}
        - {summary: Missing required argument, phase: validate, at: "main.tf:15:29"}
        - {summary: Missing Configuration for Required Attribute, phase: validate, at: "main.tf:16:39"}
        - {summary: Invalid Configuration for Read-Only Attribute, phase: validate, at: "main.tf:19:14"}
      warnings: []
  - name: null-filename-found-at-plan
    config: |
      variable "v" { default = null }
      resource "local_file" "x" {
        filename = var.v
        content  = "a"
      }
      data "local_file" "x" { filename = var.v }
    expect:
      errors:
        - {summary: Missing Configuration for Required Attribute, phase: plan, at: "main.tf:3:14"}
        - {summary: Missing Configuration for Required Attribute, phase: plan, at: "main.tf:6:36"}
      warnings: []
  - name: bad-permissions
    config: |
      resource "local_file" "length" {
        filename             = "a"
        content              = "a"
        file_permission      = "77"
        directory_permission = "00777"
      }
      resource "local_sensitive_file" "digits" {
        filename             = "a"
        content              = "a"
        file_permission      = "0999"
        directory_permission = "1777"
      }
      resource "local_file" "signs" {
        filename             = "a"
        content              = "a"
        file_permission      = "-644"
        directory_permission = "+755"
      }
    expect:
      errors:
        - {summary: Invalid File Permission String Value, phase: validate, at: "main.tf:4:26"}
        - {summary: Invalid File Permission String Value, phase: validate, at: "main.tf:5:26"}
        - {summary: Invalid File Permission String Value, phase: validate, at: "main.tf:10:26"}
        - {summary: Invalid File Permission String Value, phase: validate, at: "main.tf:11:26"}
        - {summary: Invalid File Permission String Value, phase: validate, at: "main.tf:16:26"}
      warnings: []
  - name: sensitive-content-is-deprecated
    config: |
      resource "local_file" "x" {
        filename          = "a"
        sensitive_content = "a"
        file_permission   = 0644
      }
      output "permission" { value = local_file.x.file_permission }
      output "hash" { value = local_file.x.content_sha1 }
      output "old" {
        value     = local_file.x.sensitive_content
        sensitive = true
      }
    expect:
      outputs:
        hash: {value: "86f7e437faa5a7fce15d1ddcb9eaeaea377667b8", sensitive: false}
        old: {value: a, sensitive: true}
        permission: {value: "644", sensitive: false}
      changes: {local_file.x: create}
      unknown: [hash]
      warnings:
        - {summary: Attribute Deprecated, at: "main.tf:3:23"}
        - {summary: Deprecated value used, at: "main.tf:9:15"}
      resources:
        local_file.x:
          actions: [create]
          after: {directory_permission: "0777", file_permission: "644", filename: a, sensitive_content: a}
          unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
          sensitive: [[sensitive_content]]
      state:
        local_file.x:
          content_base64sha256: ypeBEsobvcr6wjGzmiPcTaeG7/gUfE5yuYB3ha/uSLs=
          content_base64sha512: H0D8ktokFpR1CXnubPWC8tXX0o4YM13gWrxU0FYOD1MChgxlK/CNVgJSql50IQVG82n7u86MEs/HlXsmUv6adQ==
          content_md5: "0cc175b9c0f1b6a831c399e269772661"
          content_sha1: "86f7e437faa5a7fce15d1ddcb9eaeaea377667b8"
          content_sha256: ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb
          content_sha512: "1f40fc92da241694750979ee6cf582f2d5d7d28e18335de05abc54d0560e0f5302860c652bf08d560252aa5e74210546f369fbbbce8c12cfc7957b2652fe9a75"
          id: "86f7e437faa5a7fce15d1ddcb9eaeaea377667b8"
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect:
          warnings:
            - {summary: Attribute Deprecated, at: "main.tf:3:23"}
            - {summary: Deprecated attribute, at: "main.tf:9:27"}
  - name: source-is-copied
    config: |
      resource "local_file" "copy" {
        filename = "out/copy.txt"
        source   = "in.txt"
      }
      output "copy" { value = [local_file.copy.content, local_file.copy.id] }
    files: {in.txt: one}
    steps:
      - expect:
          outputs: {copy: {value: [null, fe05bcdcdc4928012781a5f1a2a77cbb5398e106], type: "tuple([string, string])"}}
          changes: {local_file.copy: create}
          unknown: [copy]
          warnings: []
          resources:
            local_file.copy:
              actions: [create]
              after:
                directory_permission: "0777"
                file_permission: "0777"
                filename: out/copy.txt
                source: in.txt
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
          planned_outputs:
            copy: {unknown: [[1]]}
          state:
            local_file.copy:
              content_base64sha256: dpLDrTVAu4A8Ags67mbNiIcSMjTqDG5xQ8Ct1z/0Me0=
              content_base64sha512: BfcDQQeKz2oG1CPSFyD5ZD1flTYm2IoCY23DqeeVgq6wyCCFf9P43FAqqDYNLI+pephf2ltim4CcrRj/ti04mQ==
              content_md5: f97c5d29941bfb1b2fdab0874906ab82
              content_sha1: fe05bcdcdc4928012781a5f1a2a77cbb5398e106
              content_sha256: "7692c3ad3540bb803c020b3aee66cd8887123234ea0c6e7143c0add73ff431ed"
              content_sha512: "05f70341078acf6a06d423d21720f9643d5f953626d88a02636dc3a9e79582aeb0c820857fd3f8dc502aa8360d2c8fa97a985fda5b629b809cad18ffb62d3899"
              id: fe05bcdcdc4928012781a5f1a2a77cbb5398e106
      - files: {in.txt: two}
        expect:
          outputs: {copy: {value: [null, fe05bcdcdc4928012781a5f1a2a77cbb5398e106], type: "tuple([string, string])"}}
          changes: {}
          unknown: []
          warnings: []
  - name: files-that-cannot-be-written
    config: |
      resource "local_file" "no_source" {
        filename = "a"
        source   = "absent"
      }
      resource "local_file" "bad_base64" {
        filename       = "b"
        content_base64 = "not base64"
      }
      resource "local_file" "onto_a_directory" {
        filename = "dir"
        content  = "a"
      }
      resource "local_file" "under_a_file" {
        filename = "dir/f/g"
        content  = "a"
      }
      resource "local_file" "no_name" {
        filename = ""
        content  = "a"
      }
      resource "local_sensitive_file" "no_source" {
        filename = "a"
        source   = "dir"
      }
      resource "local_sensitive_file" "under_a_file" {
        filename = "dir/f/g/h"
        content  = "a"
      }
    files: {dir/f: ""}
    expect:
      errors:
        - {summary: Create local file error, phase: apply, at: "main.tf:1:35"}
        - {summary: Create local file error, phase: apply, at: "main.tf:5:36"}
        - {summary: Create local file error, phase: apply, at: "main.tf:9:42"}
        - {summary: Create local file error, phase: apply, at: "main.tf:13:38"}
        - {summary: Create local file error, phase: apply, at: "main.tf:17:33"}
        - {summary: Create local sensitive file error, phase: apply, at: "main.tf:21:45"}
        - {summary: Create local sensitive file error, phase: apply, at: "main.tf:25:48"}
      changes:
        local_file.bad_base64: create
        local_file.no_name: create
        local_file.no_source: create
        local_file.onto_a_directory: create
        local_file.under_a_file: create
        local_sensitive_file.no_source: create
        local_sensitive_file.under_a_file: create
      warnings: []
      resources:
        local_file.bad_base64:
          actions: [create]
          after:
            content_base64: not base64
            directory_permission: "0777"
            file_permission: "0777"
            filename: b
          unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
          sensitive: [[sensitive_content]]
        local_file.no_name:
          actions: [create]
          after: {content: a, directory_permission: "0777", file_permission: "0777", filename: ""}
          unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
          sensitive: [[sensitive_content]]
        local_file.no_source:
          actions: [create]
          after: {directory_permission: "0777", file_permission: "0777", filename: a, source: absent}
          unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
          sensitive: [[sensitive_content]]
        local_file.onto_a_directory:
          actions: [create]
          after: {content: a, directory_permission: "0777", file_permission: "0777", filename: dir}
          unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
          sensitive: [[sensitive_content]]
        local_file.under_a_file:
          actions: [create]
          after: {content: a, directory_permission: "0777", file_permission: "0777", filename: dir/f/g}
          unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
          sensitive: [[sensitive_content]]
        local_sensitive_file.no_source:
          actions: [create]
          after: {directory_permission: "0700", file_permission: "0700", filename: a, source: dir}
          unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
          sensitive: [[content], [content_base64]]
        local_sensitive_file.under_a_file:
          actions: [create]
          after: {content: a, directory_permission: "0700", file_permission: "0700", filename: dir/f/g/h}
          unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
          sensitive: [[content], [content_base64]]
  - name: files-that-cannot-be-read
    config: |
      data "local_file" "absent" { filename = "absent" }
      data "local_file" "directory" { filename = "dir" }
      data "local_sensitive_file" "absent" { filename = "absent" }
    files: {dir/f: ""}
    expect:
      errors:
        - {summary: Read local file data source error, phase: plan, at: "main.tf:1:30"}
        - {summary: Read local file data source error, phase: plan, at: "main.tf:2:33"}
        - {summary: Read local file data source error, phase: plan, at: "main.tf:3:40"}
      warnings: []
  - name: binary-content-read-back
    config: |
      resource "local_file" "x" {
        filename       = "a.bin"
        content_base64 = "YQBi\n/8Mo"
      }
      data "local_file" "x" { filename = local_file.x.filename }
      output "base64" { value = data.local_file.x.content_base64 }
      output "content" { value = data.local_file.x.content }
    expect:
      outputs:
        base64: {value: YQBi/8Mo}
        content: {value: "a\u0000b��("}
      changes: {data.local_file.x: read, local_file.x: create}
      unknown: [base64, content]
      warnings: []
      resources:
        data.local_file.x:
          actions: [read]
          reason: read_because_dependency_pending
          after: {filename: a.bin}
          unknown: [[content], [content_base64], [content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
        local_file.x:
          actions: [create]
          after:
            content_base64: "YQBi\n/8Mo"
            directory_permission: "0777"
            file_permission: "0777"
            filename: a.bin
          unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
          sensitive: [[sensitive_content]]
      state:
        data.local_file.x:
          content: "a\u0000b��("
          content_base64: YQBi/8Mo
          content_base64sha256: u/0sG117WrW6HkTCO6rC7Nc/HXOXO+Ay9xyoQ5PENnc=
          content_base64sha512: "1CjtuHqmmf9Yg6zghVJo5OVMDrw2R5UhmBsvCvAsm5SZAqnUQ8+FB5JF/3dMxq3GD/lxoheDRN0meY2SFifCyQ=="
          content_md5: "92c22270d63ca1d3b06d63091627ea46"
          content_sha1: d8053ad17248a80b3a23bd708347da191957dd01
          content_sha256: bbfd2c1b5d7b5ab5ba1e44c23baac2ecd73f1d73973be032f71ca84393c43677
          content_sha512: d428edb87aa699ff5883ace0855268e4e54c0ebc36479521981b2f0af02c9b949902a9d443cf85079245ff774cc6adc60ff971a2178344dd26798d921627c2c9
          id: d8053ad17248a80b3a23bd708347da191957dd01
        local_file.x:
          content_base64sha256: u/0sG117WrW6HkTCO6rC7Nc/HXOXO+Ay9xyoQ5PENnc=
          content_base64sha512: "1CjtuHqmmf9Yg6zghVJo5OVMDrw2R5UhmBsvCvAsm5SZAqnUQ8+FB5JF/3dMxq3GD/lxoheDRN0meY2SFifCyQ=="
          content_md5: "92c22270d63ca1d3b06d63091627ea46"
          content_sha1: d8053ad17248a80b3a23bd708347da191957dd01
          content_sha256: bbfd2c1b5d7b5ab5ba1e44c23baac2ecd73f1d73973be032f71ca84393c43677
          content_sha512: d428edb87aa699ff5883ace0855268e4e54c0ebc36479521981b2f0af02c9b949902a9d443cf85079245ff774cc6adc60ff971a2178344dd26798d921627c2c9
          id: d8053ad17248a80b3a23bd708347da191957dd01
  - name: any-change-replaces-a-file
    steps:
      - config: |
          resource "local_file" "content" {
            filename = "a"
            content  = "one"
          }
          resource "local_file" "name" {
            filename = "b"
            content  = "one"
          }
          resource "local_file" "permission" {
            filename        = "c"
            content         = "one"
            file_permission = "0644"
          }
          resource "local_file" "default_spelled_out" {
            filename = "d"
            content  = "one"
          }
          resource "local_file" "marked" {
            filename = "e"
            content  = "one"
          }
          resource "local_sensitive_file" "marked_twice" {
            filename = "f"
            content  = "one"
          }
        expect:
          outputs: {}
          changes:
            local_file.content: create
            local_file.default_spelled_out: create
            local_file.marked: create
            local_file.name: create
            local_file.permission: create
            local_sensitive_file.marked_twice: create
          warnings: []
          resources:
            local_file.content:
              actions: [create]
              after: {content: one, directory_permission: "0777", file_permission: "0777", filename: a}
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
            local_file.default_spelled_out:
              actions: [create]
              after: {content: one, directory_permission: "0777", file_permission: "0777", filename: d}
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
            local_file.marked:
              actions: [create]
              after: {content: one, directory_permission: "0777", file_permission: "0777", filename: e}
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
            local_file.name:
              actions: [create]
              after: {content: one, directory_permission: "0777", file_permission: "0777", filename: b}
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
            local_file.permission:
              actions: [create]
              after: {content: one, directory_permission: "0777", file_permission: "0644", filename: c}
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
            local_sensitive_file.marked_twice:
              actions: [create]
              after: {content: one, directory_permission: "0700", file_permission: "0700", filename: f}
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[content], [content_base64]]
          state:
            local_file.content:
              content_base64sha256: dpLDrTVAu4A8Ags67mbNiIcSMjTqDG5xQ8Ct1z/0Me0=
              content_base64sha512: BfcDQQeKz2oG1CPSFyD5ZD1flTYm2IoCY23DqeeVgq6wyCCFf9P43FAqqDYNLI+pephf2ltim4CcrRj/ti04mQ==
              content_md5: f97c5d29941bfb1b2fdab0874906ab82
              content_sha1: fe05bcdcdc4928012781a5f1a2a77cbb5398e106
              content_sha256: "7692c3ad3540bb803c020b3aee66cd8887123234ea0c6e7143c0add73ff431ed"
              content_sha512: "05f70341078acf6a06d423d21720f9643d5f953626d88a02636dc3a9e79582aeb0c820857fd3f8dc502aa8360d2c8fa97a985fda5b629b809cad18ffb62d3899"
              id: fe05bcdcdc4928012781a5f1a2a77cbb5398e106
            local_file.default_spelled_out:
              content_base64sha256: dpLDrTVAu4A8Ags67mbNiIcSMjTqDG5xQ8Ct1z/0Me0=
              content_base64sha512: BfcDQQeKz2oG1CPSFyD5ZD1flTYm2IoCY23DqeeVgq6wyCCFf9P43FAqqDYNLI+pephf2ltim4CcrRj/ti04mQ==
              content_md5: f97c5d29941bfb1b2fdab0874906ab82
              content_sha1: fe05bcdcdc4928012781a5f1a2a77cbb5398e106
              content_sha256: "7692c3ad3540bb803c020b3aee66cd8887123234ea0c6e7143c0add73ff431ed"
              content_sha512: "05f70341078acf6a06d423d21720f9643d5f953626d88a02636dc3a9e79582aeb0c820857fd3f8dc502aa8360d2c8fa97a985fda5b629b809cad18ffb62d3899"
              id: fe05bcdcdc4928012781a5f1a2a77cbb5398e106
            local_file.marked:
              content_base64sha256: dpLDrTVAu4A8Ags67mbNiIcSMjTqDG5xQ8Ct1z/0Me0=
              content_base64sha512: BfcDQQeKz2oG1CPSFyD5ZD1flTYm2IoCY23DqeeVgq6wyCCFf9P43FAqqDYNLI+pephf2ltim4CcrRj/ti04mQ==
              content_md5: f97c5d29941bfb1b2fdab0874906ab82
              content_sha1: fe05bcdcdc4928012781a5f1a2a77cbb5398e106
              content_sha256: "7692c3ad3540bb803c020b3aee66cd8887123234ea0c6e7143c0add73ff431ed"
              content_sha512: "05f70341078acf6a06d423d21720f9643d5f953626d88a02636dc3a9e79582aeb0c820857fd3f8dc502aa8360d2c8fa97a985fda5b629b809cad18ffb62d3899"
              id: fe05bcdcdc4928012781a5f1a2a77cbb5398e106
            local_file.name:
              content_base64sha256: dpLDrTVAu4A8Ags67mbNiIcSMjTqDG5xQ8Ct1z/0Me0=
              content_base64sha512: BfcDQQeKz2oG1CPSFyD5ZD1flTYm2IoCY23DqeeVgq6wyCCFf9P43FAqqDYNLI+pephf2ltim4CcrRj/ti04mQ==
              content_md5: f97c5d29941bfb1b2fdab0874906ab82
              content_sha1: fe05bcdcdc4928012781a5f1a2a77cbb5398e106
              content_sha256: "7692c3ad3540bb803c020b3aee66cd8887123234ea0c6e7143c0add73ff431ed"
              content_sha512: "05f70341078acf6a06d423d21720f9643d5f953626d88a02636dc3a9e79582aeb0c820857fd3f8dc502aa8360d2c8fa97a985fda5b629b809cad18ffb62d3899"
              id: fe05bcdcdc4928012781a5f1a2a77cbb5398e106
            local_file.permission:
              content_base64sha256: dpLDrTVAu4A8Ags67mbNiIcSMjTqDG5xQ8Ct1z/0Me0=
              content_base64sha512: BfcDQQeKz2oG1CPSFyD5ZD1flTYm2IoCY23DqeeVgq6wyCCFf9P43FAqqDYNLI+pephf2ltim4CcrRj/ti04mQ==
              content_md5: f97c5d29941bfb1b2fdab0874906ab82
              content_sha1: fe05bcdcdc4928012781a5f1a2a77cbb5398e106
              content_sha256: "7692c3ad3540bb803c020b3aee66cd8887123234ea0c6e7143c0add73ff431ed"
              content_sha512: "05f70341078acf6a06d423d21720f9643d5f953626d88a02636dc3a9e79582aeb0c820857fd3f8dc502aa8360d2c8fa97a985fda5b629b809cad18ffb62d3899"
              id: fe05bcdcdc4928012781a5f1a2a77cbb5398e106
            local_sensitive_file.marked_twice:
              content_base64sha256: dpLDrTVAu4A8Ags67mbNiIcSMjTqDG5xQ8Ct1z/0Me0=
              content_base64sha512: BfcDQQeKz2oG1CPSFyD5ZD1flTYm2IoCY23DqeeVgq6wyCCFf9P43FAqqDYNLI+pephf2ltim4CcrRj/ti04mQ==
              content_md5: f97c5d29941bfb1b2fdab0874906ab82
              content_sha1: fe05bcdcdc4928012781a5f1a2a77cbb5398e106
              content_sha256: "7692c3ad3540bb803c020b3aee66cd8887123234ea0c6e7143c0add73ff431ed"
              content_sha512: "05f70341078acf6a06d423d21720f9643d5f953626d88a02636dc3a9e79582aeb0c820857fd3f8dc502aa8360d2c8fa97a985fda5b629b809cad18ffb62d3899"
              id: fe05bcdcdc4928012781a5f1a2a77cbb5398e106
      - config: |
          resource "local_file" "content" {
            filename = "a"
            content  = "two"
          }
          resource "local_file" "name" {
            filename = "b2"
            content  = "one"
          }
          resource "local_file" "permission" {
            filename = "c"
            content  = "one"
          }
          resource "local_file" "default_spelled_out" {
            filename        = "d"
            content         = "one"
            file_permission = "0777"
          }
          resource "local_file" "marked" {
            filename = "e"
            content  = sensitive("one")
          }
          resource "local_sensitive_file" "marked_twice" {
            filename = "f"
            content  = sensitive("one")
          }
          output "old_name" { value = fileexists(local_file.name.id == "" ? "" : "b") }
          output "new_content" { value = file(local_file.content.id == "" ? "" : "a") }
        expect:
          outputs:
            new_content: {value: two, sensitive: false}
            old_name: {value: false, sensitive: false}
          changes:
            local_file.content: replace
            local_file.marked: update
            local_file.name: replace
            local_file.permission: replace
          unknown: [new_content, old_name]
          warnings: []
          resources:
            local_file.content:
              actions: [delete, create]
              reason: replace_because_cannot_update
              after: {content: two, directory_permission: "0777", file_permission: "0777", filename: a}
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
            local_file.marked:
              actions: [update]
              after:
                content: one
                content_base64sha256: dpLDrTVAu4A8Ags67mbNiIcSMjTqDG5xQ8Ct1z/0Me0=
                content_base64sha512: BfcDQQeKz2oG1CPSFyD5ZD1flTYm2IoCY23DqeeVgq6wyCCFf9P43FAqqDYNLI+pephf2ltim4CcrRj/ti04mQ==
                content_md5: f97c5d29941bfb1b2fdab0874906ab82
                content_sha1: fe05bcdcdc4928012781a5f1a2a77cbb5398e106
                content_sha256: "7692c3ad3540bb803c020b3aee66cd8887123234ea0c6e7143c0add73ff431ed"
                content_sha512: "05f70341078acf6a06d423d21720f9643d5f953626d88a02636dc3a9e79582aeb0c820857fd3f8dc502aa8360d2c8fa97a985fda5b629b809cad18ffb62d3899"
                directory_permission: "0777"
                file_permission: "0777"
                filename: e
                id: fe05bcdcdc4928012781a5f1a2a77cbb5398e106
              unknown: []
              sensitive: [[content], [sensitive_content]]
            local_file.name:
              actions: [delete, create]
              reason: replace_because_cannot_update
              after: {content: one, directory_permission: "0777", file_permission: "0777", filename: b2}
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
            local_file.permission:
              actions: [delete, create]
              reason: replace_because_cannot_update
              after: {content: one, directory_permission: "0777", file_permission: "0777", filename: c}
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
          plan_details:
            local_file.content: {replace_paths: [[content]]}
            local_file.name: {replace_paths: [[filename]]}
            local_file.permission: {replace_paths: [[file_permission]]}
          state:
            local_file.content:
              content_base64sha256: P8TM/nRYcOLA2Z9x8w/wZWyN7dQcwdfT03aw2+aF4vM=
              content_base64sha512: ko1Q0eJNq3zKYs/oT83Pn8aVFgonj5G1wK8itwnYL4qjtJVbPem6bQoOt9ky3GTE1cY/wt6HRBrS5bkp+bZ8Xg==
              content_md5: b8a9f715dbb64fd5c56e7783c6820a61
              content_sha1: ad782ecdac770fc6eb9a62e44f90873fb97fb26b
              content_sha256: "3fc4ccfe745870e2c0d99f71f30ff0656c8dedd41cc1d7d3d376b0dbe685e2f3"
              content_sha512: "928d50d1e24dab7cca62cfe84fcdcf9fc695160a278f91b5c0af22b709d82f8aa3b4955b3de9ba6d0a0eb7d932dc64c4d5c63fc2de87441ad2e5b929f9b67c5e"
              id: ad782ecdac770fc6eb9a62e44f90873fb97fb26b
            local_file.name:
              content_base64sha256: dpLDrTVAu4A8Ags67mbNiIcSMjTqDG5xQ8Ct1z/0Me0=
              content_base64sha512: BfcDQQeKz2oG1CPSFyD5ZD1flTYm2IoCY23DqeeVgq6wyCCFf9P43FAqqDYNLI+pephf2ltim4CcrRj/ti04mQ==
              content_md5: f97c5d29941bfb1b2fdab0874906ab82
              content_sha1: fe05bcdcdc4928012781a5f1a2a77cbb5398e106
              content_sha256: "7692c3ad3540bb803c020b3aee66cd8887123234ea0c6e7143c0add73ff431ed"
              content_sha512: "05f70341078acf6a06d423d21720f9643d5f953626d88a02636dc3a9e79582aeb0c820857fd3f8dc502aa8360d2c8fa97a985fda5b629b809cad18ffb62d3899"
              id: fe05bcdcdc4928012781a5f1a2a77cbb5398e106
            local_file.permission:
              content_base64sha256: dpLDrTVAu4A8Ags67mbNiIcSMjTqDG5xQ8Ct1z/0Me0=
              content_base64sha512: BfcDQQeKz2oG1CPSFyD5ZD1flTYm2IoCY23DqeeVgq6wyCCFf9P43FAqqDYNLI+pephf2ltim4CcrRj/ti04mQ==
              content_md5: f97c5d29941bfb1b2fdab0874906ab82
              content_sha1: fe05bcdcdc4928012781a5f1a2a77cbb5398e106
              content_sha256: "7692c3ad3540bb803c020b3aee66cd8887123234ea0c6e7143c0add73ff431ed"
              content_sha512: "05f70341078acf6a06d423d21720f9643d5f953626d88a02636dc3a9e79582aeb0c820857fd3f8dc502aa8360d2c8fa97a985fda5b629b809cad18ffb62d3899"
              id: fe05bcdcdc4928012781a5f1a2a77cbb5398e106
    differences:
      - targets: ["terraform < 1.8"]
        change: state-keeps-schema-sensitivity
        steps:
          - null
          - changes:
              local_file.content: replace
              local_file.marked: update
              local_file.name: replace
              local_file.permission: replace
              local_sensitive_file.marked_twice: update
  - name: a-file-changed-or-deleted-outside-is-created-again
    config: |
      resource "local_file" "x" {
        for_each = toset(["changed", "deleted", "rewritten"])
        filename = each.key
        content  = "text"
        lifecycle { prevent_destroy = true }
      }
    files: {deleted: old}
    steps:
      - expect:
          outputs: {}
          changes: {'local_file.x["changed"]': create, 'local_file.x["deleted"]': create, 'local_file.x["rewritten"]': create}
          warnings: []
          resources:
            local_file.x["changed"]:
              actions: [create]
              after: {content: text, directory_permission: "0777", file_permission: "0777", filename: changed}
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
            local_file.x["deleted"]:
              actions: [create]
              after: {content: text, directory_permission: "0777", file_permission: "0777", filename: deleted}
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
            local_file.x["rewritten"]:
              actions: [create]
              after:
                content: text
                directory_permission: "0777"
                file_permission: "0777"
                filename: rewritten
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
          state:
            local_file.x["changed"]:
              content_base64sha256: mC2ePrmW9VnmM/TRlN7zdh2Qn1o7ZH0ahR/q1nwyydE=
              content_base64sha512: "6vLBJ0LLjBYby9hLAyubuYmZojKCVCZyygHMbt0mj33OmYetayvHkwVjT4nZC5AQK81ZpX5xNbjjzrk8BZcRew=="
              content_md5: "1cb251ec0d568de6a929b520c4aed8d1"
              content_sha1: "372ea08cab33e71c02c651dbc83a474d32c676ea"
              content_sha256: "982d9e3eb996f559e633f4d194def3761d909f5a3b647d1a851fead67c32c9d1"
              content_sha512: eaf2c12742cb8c161bcbd84b032b9bb98999a23282542672ca01cc6edd268f7dce9987ad6b2bc79305634f89d90b90102bcd59a57e7135b8e3ceb93c0597117b
              id: "372ea08cab33e71c02c651dbc83a474d32c676ea"
            local_file.x["deleted"]:
              content_base64sha256: mC2ePrmW9VnmM/TRlN7zdh2Qn1o7ZH0ahR/q1nwyydE=
              content_base64sha512: "6vLBJ0LLjBYby9hLAyubuYmZojKCVCZyygHMbt0mj33OmYetayvHkwVjT4nZC5AQK81ZpX5xNbjjzrk8BZcRew=="
              content_md5: "1cb251ec0d568de6a929b520c4aed8d1"
              content_sha1: "372ea08cab33e71c02c651dbc83a474d32c676ea"
              content_sha256: "982d9e3eb996f559e633f4d194def3761d909f5a3b647d1a851fead67c32c9d1"
              content_sha512: eaf2c12742cb8c161bcbd84b032b9bb98999a23282542672ca01cc6edd268f7dce9987ad6b2bc79305634f89d90b90102bcd59a57e7135b8e3ceb93c0597117b
              id: "372ea08cab33e71c02c651dbc83a474d32c676ea"
            local_file.x["rewritten"]:
              content_base64sha256: mC2ePrmW9VnmM/TRlN7zdh2Qn1o7ZH0ahR/q1nwyydE=
              content_base64sha512: "6vLBJ0LLjBYby9hLAyubuYmZojKCVCZyygHMbt0mj33OmYetayvHkwVjT4nZC5AQK81ZpX5xNbjjzrk8BZcRew=="
              content_md5: "1cb251ec0d568de6a929b520c4aed8d1"
              content_sha1: "372ea08cab33e71c02c651dbc83a474d32c676ea"
              content_sha256: "982d9e3eb996f559e633f4d194def3761d909f5a3b647d1a851fead67c32c9d1"
              content_sha512: eaf2c12742cb8c161bcbd84b032b9bb98999a23282542672ca01cc6edd268f7dce9987ad6b2bc79305634f89d90b90102bcd59a57e7135b8e3ceb93c0597117b
              id: "372ea08cab33e71c02c651dbc83a474d32c676ea"
      - files: {changed: other, deleted: null, rewritten: text}
        expect:
          outputs: {}
          changes: {'local_file.x["changed"]': create, 'local_file.x["deleted"]': create}
          warnings: []
          resources:
            local_file.x["changed"]:
              actions: [create]
              after: {content: text, directory_permission: "0777", file_permission: "0777", filename: changed}
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
            local_file.x["deleted"]:
              actions: [create]
              after: {content: text, directory_permission: "0777", file_permission: "0777", filename: deleted}
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
          plan_details:
            local_file.x["changed"]: {gone: true}
            local_file.x["deleted"]: {gone: true}
          state:
            local_file.x["changed"]:
              content_base64sha256: mC2ePrmW9VnmM/TRlN7zdh2Qn1o7ZH0ahR/q1nwyydE=
              content_base64sha512: "6vLBJ0LLjBYby9hLAyubuYmZojKCVCZyygHMbt0mj33OmYetayvHkwVjT4nZC5AQK81ZpX5xNbjjzrk8BZcRew=="
              content_md5: "1cb251ec0d568de6a929b520c4aed8d1"
              content_sha1: "372ea08cab33e71c02c651dbc83a474d32c676ea"
              content_sha256: "982d9e3eb996f559e633f4d194def3761d909f5a3b647d1a851fead67c32c9d1"
              content_sha512: eaf2c12742cb8c161bcbd84b032b9bb98999a23282542672ca01cc6edd268f7dce9987ad6b2bc79305634f89d90b90102bcd59a57e7135b8e3ceb93c0597117b
              id: "372ea08cab33e71c02c651dbc83a474d32c676ea"
            local_file.x["deleted"]:
              content_base64sha256: mC2ePrmW9VnmM/TRlN7zdh2Qn1o7ZH0ahR/q1nwyydE=
              content_base64sha512: "6vLBJ0LLjBYby9hLAyubuYmZojKCVCZyygHMbt0mj33OmYetayvHkwVjT4nZC5AQK81ZpX5xNbjjzrk8BZcRew=="
              content_md5: "1cb251ec0d568de6a929b520c4aed8d1"
              content_sha1: "372ea08cab33e71c02c651dbc83a474d32c676ea"
              content_sha256: "982d9e3eb996f559e633f4d194def3761d909f5a3b647d1a851fead67c32c9d1"
              content_sha512: eaf2c12742cb8c161bcbd84b032b9bb98999a23282542672ca01cc6edd268f7dce9987ad6b2bc79305634f89d90b90102bcd59a57e7135b8e3ceb93c0597117b
              id: "372ea08cab33e71c02c651dbc83a474d32c676ea"
  - name: a-vanished-orphan-needs-no-delete
    steps:
      - config: |
          resource "local_file" "x" {
            for_each = toset(["changed", "intact"])
            filename = "out/${each.key}"
            content  = "text"
          }
        expect:
          outputs: {}
          changes: {'local_file.x["changed"]': create, 'local_file.x["intact"]': create}
          warnings: []
          resources:
            local_file.x["changed"]:
              actions: [create]
              after:
                content: text
                directory_permission: "0777"
                file_permission: "0777"
                filename: out/changed
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
            local_file.x["intact"]:
              actions: [create]
              after:
                content: text
                directory_permission: "0777"
                file_permission: "0777"
                filename: out/intact
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
          state:
            local_file.x["changed"]:
              content_base64sha256: mC2ePrmW9VnmM/TRlN7zdh2Qn1o7ZH0ahR/q1nwyydE=
              content_base64sha512: "6vLBJ0LLjBYby9hLAyubuYmZojKCVCZyygHMbt0mj33OmYetayvHkwVjT4nZC5AQK81ZpX5xNbjjzrk8BZcRew=="
              content_md5: "1cb251ec0d568de6a929b520c4aed8d1"
              content_sha1: "372ea08cab33e71c02c651dbc83a474d32c676ea"
              content_sha256: "982d9e3eb996f559e633f4d194def3761d909f5a3b647d1a851fead67c32c9d1"
              content_sha512: eaf2c12742cb8c161bcbd84b032b9bb98999a23282542672ca01cc6edd268f7dce9987ad6b2bc79305634f89d90b90102bcd59a57e7135b8e3ceb93c0597117b
              id: "372ea08cab33e71c02c651dbc83a474d32c676ea"
            local_file.x["intact"]:
              content_base64sha256: mC2ePrmW9VnmM/TRlN7zdh2Qn1o7ZH0ahR/q1nwyydE=
              content_base64sha512: "6vLBJ0LLjBYby9hLAyubuYmZojKCVCZyygHMbt0mj33OmYetayvHkwVjT4nZC5AQK81ZpX5xNbjjzrk8BZcRew=="
              content_md5: "1cb251ec0d568de6a929b520c4aed8d1"
              content_sha1: "372ea08cab33e71c02c651dbc83a474d32c676ea"
              content_sha256: "982d9e3eb996f559e633f4d194def3761d909f5a3b647d1a851fead67c32c9d1"
              content_sha512: eaf2c12742cb8c161bcbd84b032b9bb98999a23282542672ca01cc6edd268f7dce9987ad6b2bc79305634f89d90b90102bcd59a57e7135b8e3ceb93c0597117b
              id: "372ea08cab33e71c02c651dbc83a474d32c676ea"
      - config: ""
        files: {out/changed: other}
        expect:
          outputs: {}
          changes: {'local_file.x["intact"]': delete}
          warnings: []
          resources:
            local_file.x["intact"]: {actions: [delete], reason: delete_because_no_resource_config}
          plan_details:
            local_file.x["changed"]: {gone: true}
      - config: output "left" { value = fileset("out", "*") }
        expect:
          outputs:
            left: {value: [changed], type: set(string)}
          changes: {}
          unknown: []
          warnings: []
  - name: file-function-cannot-see-a-file-yet-to-be-written
    config: |
      resource "local_file" "x" {
        filename = "a.txt"
        content  = "a"
      }
      output "x" { value = file(local_file.x.filename) }
    expect:
      error:
        summary: Invalid function argument
        phase: plan
        at: "main.tf:5:27"
        mentions: ['"path"']
      warnings: []
  - name: file-function-sees-a-file-change-during-apply
    config: |
      resource "local_file" "x" {
        filename = "a.txt"
        content  = "new"
      }
      resource "terraform_data" "x" { input = file(local_file.x.filename) }
    files: {a.txt: old}
    expect:
      error:
        summary: Error in function call
        phase: apply
        at: "main.tf:5:41"
        mentions: ['"file"']
      changes: {local_file.x: create, terraform_data.x: create}
      warnings: []
      resources:
        local_file.x:
          actions: [create]
          after: {content: new, directory_permission: "0777", file_permission: "0777", filename: a.txt}
          unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
          sensitive: [[sensitive_content]]
        terraform_data.x: {actions: [create], after: {input: old}, unknown: [[id], [output]]}
      state:
        local_file.x:
          content_base64sha256: EVB6Di9eadXfpApiob17buV+a82FxnybhDGzb/8hxDc=
          content_base64sha512: qlTe+eC7EcHrv8l6nuY6+elcT98dAysd3MDyFmH3SGUdKyuPuU6a4EF4BVTbKYFdqhwP6ZHdrlTv8MTCjNnSDA==
          content_md5: "22af645d1859cb5ca6da0c484f1f37ea"
          content_sha1: c2a6b03f190dfb2b4aa91f8af8d477a9bc3401dc
          content_sha256: "11507a0e2f5e69d5dfa40a62a1bd7b6ee57e6bcd85c67c9b8431b36fff21c437"
          content_sha512: aa54def9e0bb11c1ebbfc97a9ee63af9e95c4fdf1d032b1ddcc0f21661f748651d2b2b8fb94e9ae041780554db29815daa1c0fe991ddae54eff0c4c28cd9d20c
          id: c2a6b03f190dfb2b4aa91f8af8d477a9bc3401dc
    needs: [terraform-data]
    differences:
      - targets: ["terraform < 1.13", opentofu]
        change: file-results-held-to-plan
        expect: {error: {summary: Provider produced inconsistent final plan, phase: apply}}
  - name: a-file-that-appears-during-apply-breaks-the-plan
    config: |
      resource "local_file" "x" {
        filename = "out/a.txt"
        content  = "new"
      }
      resource "terraform_data" "x" {
        input      = fileset("out", "*")
        depends_on = [local_file.x]
      }
    expect:
      error:
        summary: Error in function call
        phase: apply
        at: "main.tf:6:16"
        mentions: ['"fileset"']
      changes: {local_file.x: create, terraform_data.x: create}
      warnings: []
      resources:
        local_file.x:
          actions: [create]
          after: {content: new, directory_permission: "0777", file_permission: "0777", filename: out/a.txt}
          unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
          sensitive: [[sensitive_content]]
        terraform_data.x: {actions: [create], after: {input: []}, unknown: [[id], [output]]}
      state:
        local_file.x:
          content_base64sha256: EVB6Di9eadXfpApiob17buV+a82FxnybhDGzb/8hxDc=
          content_base64sha512: qlTe+eC7EcHrv8l6nuY6+elcT98dAysd3MDyFmH3SGUdKyuPuU6a4EF4BVTbKYFdqhwP6ZHdrlTv8MTCjNnSDA==
          content_md5: "22af645d1859cb5ca6da0c484f1f37ea"
          content_sha1: c2a6b03f190dfb2b4aa91f8af8d477a9bc3401dc
          content_sha256: "11507a0e2f5e69d5dfa40a62a1bd7b6ee57e6bcd85c67c9b8431b36fff21c437"
          content_sha512: aa54def9e0bb11c1ebbfc97a9ee63af9e95c4fdf1d032b1ddcc0f21661f748651d2b2b8fb94e9ae041780554db29815daa1c0fe991ddae54eff0c4c28cd9d20c
          id: c2a6b03f190dfb2b4aa91f8af8d477a9bc3401dc
    needs: [terraform-data]
    differences:
      - targets: ["terraform < 1.13", opentofu]
        change: file-results-held-to-plan
        expect: {error: {summary: Provider produced inconsistent final plan, phase: apply}}
  - name: create-before-destroy-deletes-the-new-file
    config: |
      variable "v" { default = "one" }
      resource "local_file" "x" {
        filename = "a.txt"
        content  = var.v
        lifecycle { create_before_destroy = true }
      }
    steps:
      - expect:
          outputs: {}
          changes: {local_file.x: create}
          warnings: []
          resources:
            local_file.x:
              actions: [create]
              after: {content: one, directory_permission: "0777", file_permission: "0777", filename: a.txt}
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
          state:
            local_file.x:
              content_base64sha256: dpLDrTVAu4A8Ags67mbNiIcSMjTqDG5xQ8Ct1z/0Me0=
              content_base64sha512: BfcDQQeKz2oG1CPSFyD5ZD1flTYm2IoCY23DqeeVgq6wyCCFf9P43FAqqDYNLI+pephf2ltim4CcrRj/ti04mQ==
              content_md5: f97c5d29941bfb1b2fdab0874906ab82
              content_sha1: fe05bcdcdc4928012781a5f1a2a77cbb5398e106
              content_sha256: "7692c3ad3540bb803c020b3aee66cd8887123234ea0c6e7143c0add73ff431ed"
              content_sha512: "05f70341078acf6a06d423d21720f9643d5f953626d88a02636dc3a9e79582aeb0c820857fd3f8dc502aa8360d2c8fa97a985fda5b629b809cad18ffb62d3899"
              id: fe05bcdcdc4928012781a5f1a2a77cbb5398e106
      - vars: {v: two}
        expect:
          outputs: {}
          changes: {local_file.x: replace}
          warnings: []
          resources:
            local_file.x:
              actions: [create, delete]
              reason: replace_because_cannot_update
              after: {content: two, directory_permission: "0777", file_permission: "0777", filename: a.txt}
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
          plan_details: {local_file.x: {replace_paths: [[content]]}}
          state:
            local_file.x:
              content_base64sha256: P8TM/nRYcOLA2Z9x8w/wZWyN7dQcwdfT03aw2+aF4vM=
              content_base64sha512: ko1Q0eJNq3zKYs/oT83Pn8aVFgonj5G1wK8itwnYL4qjtJVbPem6bQoOt9ky3GTE1cY/wt6HRBrS5bkp+bZ8Xg==
              content_md5: b8a9f715dbb64fd5c56e7783c6820a61
              content_sha1: ad782ecdac770fc6eb9a62e44f90873fb97fb26b
              content_sha256: "3fc4ccfe745870e2c0d99f71f30ff0656c8dedd41cc1d7d3d376b0dbe685e2f3"
              content_sha512: "928d50d1e24dab7cca62cfe84fcdcf9fc695160a278f91b5c0af22b709d82f8aa3b4955b3de9ba6d0a0eb7d932dc64c4d5c63fc2de87441ad2e5b929f9b67c5e"
              id: ad782ecdac770fc6eb9a62e44f90873fb97fb26b
      - expect:
          outputs: {}
          changes: {local_file.x: create}
          warnings: []
          resources:
            local_file.x:
              actions: [create]
              after: {content: two, directory_permission: "0777", file_permission: "0777", filename: a.txt}
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
          plan_details: {local_file.x: {gone: true}}
          state:
            local_file.x:
              content_base64sha256: P8TM/nRYcOLA2Z9x8w/wZWyN7dQcwdfT03aw2+aF4vM=
              content_base64sha512: ko1Q0eJNq3zKYs/oT83Pn8aVFgonj5G1wK8itwnYL4qjtJVbPem6bQoOt9ky3GTE1cY/wt6HRBrS5bkp+bZ8Xg==
              content_md5: b8a9f715dbb64fd5c56e7783c6820a61
              content_sha1: ad782ecdac770fc6eb9a62e44f90873fb97fb26b
              content_sha256: "3fc4ccfe745870e2c0d99f71f30ff0656c8dedd41cc1d7d3d376b0dbe685e2f3"
              content_sha512: "928d50d1e24dab7cca62cfe84fcdcf9fc695160a278f91b5c0af22b709d82f8aa3b4955b3de9ba6d0a0eb7d932dc64c4d5c63fc2de87441ad2e5b929f9b67c5e"
              id: ad782ecdac770fc6eb9a62e44f90873fb97fb26b
  - name: a-renamed-resource-writes-the-same-file
    description: The old file is changed by the step, so only the creation is left and the two cannot race.
    steps:
      - config: |
          resource "local_file" "old" {
            filename = "a.txt"
            content  = "one"
          }
        expect:
          outputs: {}
          changes: {local_file.old: create}
          warnings: []
          resources:
            local_file.old:
              actions: [create]
              after: {content: one, directory_permission: "0777", file_permission: "0777", filename: a.txt}
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
          state:
            local_file.old:
              content_base64sha256: dpLDrTVAu4A8Ags67mbNiIcSMjTqDG5xQ8Ct1z/0Me0=
              content_base64sha512: BfcDQQeKz2oG1CPSFyD5ZD1flTYm2IoCY23DqeeVgq6wyCCFf9P43FAqqDYNLI+pephf2ltim4CcrRj/ti04mQ==
              content_md5: f97c5d29941bfb1b2fdab0874906ab82
              content_sha1: fe05bcdcdc4928012781a5f1a2a77cbb5398e106
              content_sha256: "7692c3ad3540bb803c020b3aee66cd8887123234ea0c6e7143c0add73ff431ed"
              content_sha512: "05f70341078acf6a06d423d21720f9643d5f953626d88a02636dc3a9e79582aeb0c820857fd3f8dc502aa8360d2c8fa97a985fda5b629b809cad18ffb62d3899"
              id: fe05bcdcdc4928012781a5f1a2a77cbb5398e106
      - config: |
          resource "local_file" "new" {
            filename = "./a.txt"
            content  = "two"
          }
          data "local_file" "back" { filename = local_file.new.filename }
          output "text" { value = data.local_file.back.content }
        files: {a.txt: edited}
        expect:
          outputs:
            text: {value: two}
          changes: {data.local_file.back: read, local_file.new: create}
          unknown: [text]
          warnings: []
          resources:
            data.local_file.back:
              actions: [read]
              reason: read_because_dependency_pending
              after: {filename: "./a.txt"}
              unknown: [[content], [content_base64], [content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
            local_file.new:
              actions: [create]
              after:
                content: two
                directory_permission: "0777"
                file_permission: "0777"
                filename: "./a.txt"
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
          plan_details:
            local_file.old: {gone: true}
          state:
            data.local_file.back:
              content: two
              content_base64: dHdv
              content_base64sha256: P8TM/nRYcOLA2Z9x8w/wZWyN7dQcwdfT03aw2+aF4vM=
              content_base64sha512: ko1Q0eJNq3zKYs/oT83Pn8aVFgonj5G1wK8itwnYL4qjtJVbPem6bQoOt9ky3GTE1cY/wt6HRBrS5bkp+bZ8Xg==
              content_md5: b8a9f715dbb64fd5c56e7783c6820a61
              content_sha1: ad782ecdac770fc6eb9a62e44f90873fb97fb26b
              content_sha256: "3fc4ccfe745870e2c0d99f71f30ff0656c8dedd41cc1d7d3d376b0dbe685e2f3"
              content_sha512: "928d50d1e24dab7cca62cfe84fcdcf9fc695160a278f91b5c0af22b709d82f8aa3b4955b3de9ba6d0a0eb7d932dc64c4d5c63fc2de87441ad2e5b929f9b67c5e"
              id: ad782ecdac770fc6eb9a62e44f90873fb97fb26b
            local_file.new:
              content_base64sha256: P8TM/nRYcOLA2Z9x8w/wZWyN7dQcwdfT03aw2+aF4vM=
              content_base64sha512: ko1Q0eJNq3zKYs/oT83Pn8aVFgonj5G1wK8itwnYL4qjtJVbPem6bQoOt9ky3GTE1cY/wt6HRBrS5bkp+bZ8Xg==
              content_md5: b8a9f715dbb64fd5c56e7783c6820a61
              content_sha1: ad782ecdac770fc6eb9a62e44f90873fb97fb26b
              content_sha256: "3fc4ccfe745870e2c0d99f71f30ff0656c8dedd41cc1d7d3d376b0dbe685e2f3"
              content_sha512: "928d50d1e24dab7cca62cfe84fcdcf9fc695160a278f91b5c0af22b709d82f8aa3b4955b3de9ba6d0a0eb7d932dc64c4d5c63fc2de87441ad2e5b929f9b67c5e"
              id: ad782ecdac770fc6eb9a62e44f90873fb97fb26b
  - name: direxists
    config: |
      terraform {
        required_providers {
          local = { source = "hashicorp/local" }
        }
      }
      output "x" { value = [for p in ["dir", "absent", "."] : provider::local::direxists(p)] }
    files: {dir/f: ""}
    expect:
      outputs:
        x: {value: [true, false, true], type: "tuple([bool, bool, bool])"}
      warnings: []
    needs: [namespaced-functions]
  - name: direxists-of-a-file
    config: |
      terraform {
        required_providers {
          local = { source = "hashicorp/local" }
        }
      }
      output "x" { value = provider::local::direxists("main.tf") }
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "main.tf:6:50"
        mentions: ['"path"']
      warnings: []
    needs: [namespaced-functions]
