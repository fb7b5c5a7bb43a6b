# These keys were generated for these cases, and protect nothing.
tags: [functions, crypto]
cases:
  - name: pkcs1-key
    expr: |
      rsadecrypt("B98+iRo8PozBA92YgD5wL/MvCRUO0g1UXMZ6fGRHCKbmFd8ncWMFuCXYdIzij8XqU/eDHisY0mnYiI0REIxLGzYIgYMdYMX9jQzIAM4BooH0I8/d6eqI7Rpot11qO7B82TlZy4kT5iGM5YJy79Y9r64NoydL9R/fKeswK3CPG5E=", <<KEY
      -----BEGIN RSA PRIVATE KEY-----
      MIICWwIBAAKBgQCiermZpI0m5GKelI9q8nwySwl3MkyDQ+9GvvHnNXtGLRDGiF2N
      2O8esM6/p9ah2pqXseZVHYZR5YaUZpetPAt7wk7zCk5TSQ7Eh5XQBkrpayJizeP8
      2y54AJXl9YfXYUdU/8khv5hyBqEXzUS/QLdjCRNkJ3oGvLH6GZ9yKXkRtwIDAQAB
      AoGAYkVD+E90J+++ThegXpjm0SxdP0Cm0kXGdM2MVcEdHCapnMpheyeYCMH7aiPD
      RwWGtvUcUKKY2POv4BXk6xwD/RF+gDM68S/WtId+Lf7N3GUKnE/C8Wu1ZJnQkRQ3
      OviGezxcTpolvMjCE+/hGAqEpCzri7qqtGoDLdlhShZo8NECQQDTSLaetRhFcUI6
      eEnWvFCXecmlrhXflRTS02XXsbWv8oFSp7x5wjR7rXy8rqZPzEVP/ewOfEWmHQmR
      4EYBOj+jAkEAxN3LkS3qC8Q7QcupAN0FSL5n+uPVZhFiJogcPPA3UTHFngVIPt9a
      jQnetfsEhaBSoih91NNxxhlnO6IPrWl23QJAYnEDnWiVGW3OxL1c8e8lwZ3d5RL6
      YATvAde7IMdM9uCPfrpmZ3ijyWgosSTSmmV7eey+OnWOYfovhkcvdszz7wJAf2tX
      AMaI/8io2fMpled4LhcfUeH5EzEZJ/tc24xXIXRnhdnBYwBJqZPD1GF+Eccs9Mvk
      dcXNk/yJNq20G/dw+QJAI4a9XaczBxayqtgjWxmDYzef/DAEHSI4Os6Rvg2Xtbmc
      7yMnEgpWxg8NuuiRLNguzteue8jOGEYvVRO3O6ZJrQ==
      -----END RSA PRIVATE KEY-----
      KEY
      )
    expect:
      value: message
  - name: pkcs8-key
    expr: |
      rsadecrypt("B98+iRo8PozBA92YgD5wL/MvCRUO0g1UXMZ6fGRHCKbmFd8ncWMFuCXYdIzij8XqU/eDHisY0mnYiI0REIxLGzYIgYMdYMX9jQzIAM4BooH0I8/d6eqI7Rpot11qO7B82TlZy4kT5iGM5YJy79Y9r64NoydL9R/fKeswK3CPG5E=", <<KEY
      -----BEGIN PRIVATE KEY-----
      MIICdQIBADANBgkqhkiG9w0BAQEFAASCAl8wggJbAgEAAoGBAKJ6uZmkjSbkYp6U
      j2ryfDJLCXcyTIND70a+8ec1e0YtEMaIXY3Y7x6wzr+n1qHampex5lUdhlHlhpRm
      l608C3vCTvMKTlNJDsSHldAGSulrImLN4/zbLngAleX1h9dhR1T/ySG/mHIGoRfN
      RL9At2MJE2Qnega8sfoZn3IpeRG3AgMBAAECgYBiRUP4T3Qn775OF6BemObRLF0/
      QKbSRcZ0zYxVwR0cJqmcymF7J5gIwftqI8NHBYa29RxQopjY86/gFeTrHAP9EX6A
      MzrxL9a0h34t/s3cZQqcT8Lxa7VkmdCRFDc6+IZ7PFxOmiW8yMIT7+EYCoSkLOuL
      uqq0agMt2WFKFmjw0QJBANNItp61GEVxQjp4Sda8UJd5yaWuFd+VFNLTZdexta/y
      gVKnvHnCNHutfLyupk/MRU/97A58RaYdCZHgRgE6P6MCQQDE3cuRLeoLxDtBy6kA
      3QVIvmf649VmEWImiBw88DdRMcWeBUg+31qNCd61+wSFoFKiKH3U03HGGWc7og+t
      aXbdAkBicQOdaJUZbc7EvVzx7yXBnd3lEvpgBO8B17sgx0z24I9+umZneKPJaCix
      JNKaZXt57L46dY5h+i+GRy92zPPvAkB/a1cAxoj/yKjZ8ymV53guFx9R4fkTMRkn
      +1zbjFchdGeF2cFjAEmpk8PUYX4Rxyz0y+R1xc2T/Ik2rbQb93D5AkAjhr1dpzMH
      FrKq2CNbGYNjN5/8MAQdIjg6zpG+DZe1uZzvIycSClbGDw266JEs2C7O1657yM4Y
      Ri9VE7c7pkmt
      -----END PRIVATE KEY-----
      KEY
      )
    expect:
      value: message
  - name: openssh-key
    expr: |
      rsadecrypt("B98+iRo8PozBA92YgD5wL/MvCRUO0g1UXMZ6fGRHCKbmFd8ncWMFuCXYdIzij8XqU/eDHisY0mnYiI0REIxLGzYIgYMdYMX9jQzIAM4BooH0I8/d6eqI7Rpot11qO7B82TlZy4kT5iGM5YJy79Y9r64NoydL9R/fKeswK3CPG5E=", <<KEY
      -----BEGIN OPENSSH PRIVATE KEY-----
      b3BlbnNzaC1rZXktdjEAAAAABG5vbmUAAAAEbm9uZQAAAAAAAAABAAAAlwAAAAdz
      c2gtcnNhAAAAAwEAAQAAAIEAonq5maSNJuRinpSPavJ8MksJdzJMg0PvRr7x5zV7
      Ri0QxohdjdjvHrDOv6fWodqal7HmVR2GUeWGlGaXrTwLe8JO8wpOU0kOxIeV0AZK
      6WsiYs3j/NsueACV5fWH12FHVP/JIb+YcgahF81Ev0C3YwkTZCd6Bryx+hmfcil5
      EbcAAAH4+pDyi/qQ8osAAAAHc3NoLXJzYQAAAIEAonq5maSNJuRinpSPavJ8MksJ
      dzJMg0PvRr7x5zV7Ri0QxohdjdjvHrDOv6fWodqal7HmVR2GUeWGlGaXrTwLe8JO
      8wpOU0kOxIeV0AZK6WsiYs3j/NsueACV5fWH12FHVP/JIb+YcgahF81Ev0C3YwkT
      ZCd6Bryx+hmfcil5EbcAAAADAQABAAAAgGJFQ/hPdCfvvk4XoF6Y5tEsXT9AptJF
      xnTNjFXBHRwmqZzKYXsnmAjB+2ojw0cFhrb1HFCimNjzr+AV5OscA/0RfoAzOvEv
      1rSHfi3+zdxlCpxPwvFrtWSZ0JEUNzr4hns8XE6aJbzIwhPv4RgKhKQs64u6qrRq
      Ay3ZYUoWaPDRAAAAQCOGvV2nMwcWsqrYI1sZg2M3n/wwBB0iODrOkb4Nl7W5nO8j
      JxIKVsYPDbrokSzYLs7XrnvIzhhGL1UTtzumSa0AAABBANNItp61GEVxQjp4Sda8
      UJd5yaWuFd+VFNLTZdexta/ygVKnvHnCNHutfLyupk/MRU/97A58RaYdCZHgRgE6
      P6MAAABBAMTdy5Et6gvEO0HLqQDdBUi+Z/rj1WYRYiaIHDzwN1ExxZ4FSD7fWo0J
      3rX7BIWgUqIofdTTccYZZzuiD61pdt0AAAAAAQID
      -----END OPENSSH PRIVATE KEY-----
      KEY
      )
    expect:
      value: message
  - name: key-after-other-text
    expr: |
      rsadecrypt("B98+iRo8PozBA92YgD5wL/MvCRUO0g1UXMZ6fGRHCKbmFd8ncWMFuCXYdIzij8XqU/eDHisY0mnYiI0REIxLGzYIgYMdYMX9jQzIAM4BooH0I8/d6eqI7Rpot11qO7B82TlZy4kT5iGM5YJy79Y9r64NoydL9R/fKeswK3CPG5E=", <<KEY
      Bag Attributes
      -----BEGIN RSA PRIVATE KEY-----
      MIICWwIBAAKBgQCiermZpI0m5GKelI9q8nwySwl3MkyDQ+9GvvHnNXtGLRDGiF2N
      2O8esM6/p9ah2pqXseZVHYZR5YaUZpetPAt7wk7zCk5TSQ7Eh5XQBkrpayJizeP8
      2y54AJXl9YfXYUdU/8khv5hyBqEXzUS/QLdjCRNkJ3oGvLH6GZ9yKXkRtwIDAQAB
      AoGAYkVD+E90J+++ThegXpjm0SxdP0Cm0kXGdM2MVcEdHCapnMpheyeYCMH7aiPD
      RwWGtvUcUKKY2POv4BXk6xwD/RF+gDM68S/WtId+Lf7N3GUKnE/C8Wu1ZJnQkRQ3
      OviGezxcTpolvMjCE+/hGAqEpCzri7qqtGoDLdlhShZo8NECQQDTSLaetRhFcUI6
      eEnWvFCXecmlrhXflRTS02XXsbWv8oFSp7x5wjR7rXy8rqZPzEVP/ewOfEWmHQmR
      4EYBOj+jAkEAxN3LkS3qC8Q7QcupAN0FSL5n+uPVZhFiJogcPPA3UTHFngVIPt9a
      jQnetfsEhaBSoih91NNxxhlnO6IPrWl23QJAYnEDnWiVGW3OxL1c8e8lwZ3d5RL6
      YATvAde7IMdM9uCPfrpmZ3ijyWgosSTSmmV7eey+OnWOYfovhkcvdszz7wJAf2tX
      AMaI/8io2fMpled4LhcfUeH5EzEZJ/tc24xXIXRnhdnBYwBJqZPD1GF+Eccs9Mvk
      dcXNk/yJNq20G/dw+QJAI4a9XaczBxayqtgjWxmDYzef/DAEHSI4Os6Rvg2Xtbmc
      7yMnEgpWxg8NuuiRLNguzteue8jOGEYvVRO3O6ZJrQ==
      -----END RSA PRIVATE KEY-----
      KEY
      )
    expect:
      value: message
  - name: unicode-plaintext
    expr: |
      rsadecrypt("oBdMZPPrSoh5HDtlwTwUTuaDlYMGnxFzAr9AwNUdBmwiXLZqtPAZMUtaHc+RLmB/I0vBWjrn0i86xj8w7QqYOKJLomfzDy8tTqux4gaupjEbLOMlDlBs9wz4ahJC6C22Lru2oKKpSOLjQ24RSQcGzO43OXQlTGNgxtXq+spOqko=", <<KEY
      -----BEGIN RSA PRIVATE KEY-----
      MIICWwIBAAKBgQCiermZpI0m5GKelI9q8nwySwl3MkyDQ+9GvvHnNXtGLRDGiF2N
      2O8esM6/p9ah2pqXseZVHYZR5YaUZpetPAt7wk7zCk5TSQ7Eh5XQBkrpayJizeP8
      2y54AJXl9YfXYUdU/8khv5hyBqEXzUS/QLdjCRNkJ3oGvLH6GZ9yKXkRtwIDAQAB
      AoGAYkVD+E90J+++ThegXpjm0SxdP0Cm0kXGdM2MVcEdHCapnMpheyeYCMH7aiPD
      RwWGtvUcUKKY2POv4BXk6xwD/RF+gDM68S/WtId+Lf7N3GUKnE/C8Wu1ZJnQkRQ3
      OviGezxcTpolvMjCE+/hGAqEpCzri7qqtGoDLdlhShZo8NECQQDTSLaetRhFcUI6
      eEnWvFCXecmlrhXflRTS02XXsbWv8oFSp7x5wjR7rXy8rqZPzEVP/ewOfEWmHQmR
      4EYBOj+jAkEAxN3LkS3qC8Q7QcupAN0FSL5n+uPVZhFiJogcPPA3UTHFngVIPt9a
      jQnetfsEhaBSoih91NNxxhlnO6IPrWl23QJAYnEDnWiVGW3OxL1c8e8lwZ3d5RL6
      YATvAde7IMdM9uCPfrpmZ3ijyWgosSTSmmV7eey+OnWOYfovhkcvdszz7wJAf2tX
      AMaI/8io2fMpled4LhcfUeH5EzEZJ/tc24xXIXRnhdnBYwBJqZPD1GF+Eccs9Mvk
      dcXNk/yJNq20G/dw+QJAI4a9XaczBxayqtgjWxmDYzef/DAEHSI4Os6Rvg2Xtbmc
      7yMnEgpWxg8NuuiRLNguzteue8jOGEYvVRO3O6ZJrQ==
      -----END RSA PRIVATE KEY-----
      KEY
      )
    expect:
      value: "é👍"
  - name: empty-plaintext
    expr: |
      rsadecrypt("BmJqRwMLNSoOFsIXnKLERPd5c5IkhPemQdCKzpCSYVubOXjg5ioUi9y+gB6VhI5w3oFEmpswwMg0cq/v9p4269WS1UMi4t4cO3a45BfMxrnxUvpKl8lfUalK3gklDe7AK6LwfuYXf9evg136VVsN6A7lo6/jwj8yQyaBUG+Pwew=", <<KEY
      -----BEGIN RSA PRIVATE KEY-----
      MIICWwIBAAKBgQCiermZpI0m5GKelI9q8nwySwl3MkyDQ+9GvvHnNXtGLRDGiF2N
      2O8esM6/p9ah2pqXseZVHYZR5YaUZpetPAt7wk7zCk5TSQ7Eh5XQBkrpayJizeP8
      2y54AJXl9YfXYUdU/8khv5hyBqEXzUS/QLdjCRNkJ3oGvLH6GZ9yKXkRtwIDAQAB
      AoGAYkVD+E90J+++ThegXpjm0SxdP0Cm0kXGdM2MVcEdHCapnMpheyeYCMH7aiPD
      RwWGtvUcUKKY2POv4BXk6xwD/RF+gDM68S/WtId+Lf7N3GUKnE/C8Wu1ZJnQkRQ3
      OviGezxcTpolvMjCE+/hGAqEpCzri7qqtGoDLdlhShZo8NECQQDTSLaetRhFcUI6
      eEnWvFCXecmlrhXflRTS02XXsbWv8oFSp7x5wjR7rXy8rqZPzEVP/ewOfEWmHQmR
      4EYBOj+jAkEAxN3LkS3qC8Q7QcupAN0FSL5n+uPVZhFiJogcPPA3UTHFngVIPt9a
      jQnetfsEhaBSoih91NNxxhlnO6IPrWl23QJAYnEDnWiVGW3OxL1c8e8lwZ3d5RL6
      YATvAde7IMdM9uCPfrpmZ3ijyWgosSTSmmV7eey+OnWOYfovhkcvdszz7wJAf2tX
      AMaI/8io2fMpled4LhcfUeH5EzEZJ/tc24xXIXRnhdnBYwBJqZPD1GF+Eccs9Mvk
      dcXNk/yJNq20G/dw+QJAI4a9XaczBxayqtgjWxmDYzef/DAEHSI4Os6Rvg2Xtbmc
      7yMnEgpWxg8NuuiRLNguzteue8jOGEYvVRO3O6ZJrQ==
      -----END RSA PRIVATE KEY-----
      KEY
      )
    expect:
      value: ""
  - name: oaep-padding
    expr: |
      rsadecrypt("bSpo5o9n11yCtbHknX+hGZFDn9KXFK2bDkaMgv2oswbDWzwyUaGzvnRujiURFFrmFFy8x094XGJhbxAXo1qCmH8rE8yij85h0dCAi3Sfl7C0Z5x/DrWMr6ZZ061mIOTyNeAufJKBJsg6whMaHaqrXXABCBzCB2bvh7we5ES0b+k=", <<KEY
      -----BEGIN RSA PRIVATE KEY-----
      MIICWwIBAAKBgQCiermZpI0m5GKelI9q8nwySwl3MkyDQ+9GvvHnNXtGLRDGiF2N
      2O8esM6/p9ah2pqXseZVHYZR5YaUZpetPAt7wk7zCk5TSQ7Eh5XQBkrpayJizeP8
      2y54AJXl9YfXYUdU/8khv5hyBqEXzUS/QLdjCRNkJ3oGvLH6GZ9yKXkRtwIDAQAB
      AoGAYkVD+E90J+++ThegXpjm0SxdP0Cm0kXGdM2MVcEdHCapnMpheyeYCMH7aiPD
      RwWGtvUcUKKY2POv4BXk6xwD/RF+gDM68S/WtId+Lf7N3GUKnE/C8Wu1ZJnQkRQ3
      OviGezxcTpolvMjCE+/hGAqEpCzri7qqtGoDLdlhShZo8NECQQDTSLaetRhFcUI6
      eEnWvFCXecmlrhXflRTS02XXsbWv8oFSp7x5wjR7rXy8rqZPzEVP/ewOfEWmHQmR
      4EYBOj+jAkEAxN3LkS3qC8Q7QcupAN0FSL5n+uPVZhFiJogcPPA3UTHFngVIPt9a
      jQnetfsEhaBSoih91NNxxhlnO6IPrWl23QJAYnEDnWiVGW3OxL1c8e8lwZ3d5RL6
      YATvAde7IMdM9uCPfrpmZ3ijyWgosSTSmmV7eey+OnWOYfovhkcvdszz7wJAf2tX
      AMaI/8io2fMpled4LhcfUeH5EzEZJ/tc24xXIXRnhdnBYwBJqZPD1GF+Eccs9Mvk
      dcXNk/yJNq20G/dw+QJAI4a9XaczBxayqtgjWxmDYzef/DAEHSI4Os6Rvg2Xtbmc
      7yMnEgpWxg8NuuiRLNguzteue8jOGEYvVRO3O6ZJrQ==
      -----END RSA PRIVATE KEY-----
      KEY
      )
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"rsadecrypt"']
  - name: empty-ciphertext
    expr: |
      rsadecrypt("", <<KEY
      -----BEGIN RSA PRIVATE KEY-----
      MIICWwIBAAKBgQCiermZpI0m5GKelI9q8nwySwl3MkyDQ+9GvvHnNXtGLRDGiF2N
      2O8esM6/p9ah2pqXseZVHYZR5YaUZpetPAt7wk7zCk5TSQ7Eh5XQBkrpayJizeP8
      2y54AJXl9YfXYUdU/8khv5hyBqEXzUS/QLdjCRNkJ3oGvLH6GZ9yKXkRtwIDAQAB
      AoGAYkVD+E90J+++ThegXpjm0SxdP0Cm0kXGdM2MVcEdHCapnMpheyeYCMH7aiPD
      RwWGtvUcUKKY2POv4BXk6xwD/RF+gDM68S/WtId+Lf7N3GUKnE/C8Wu1ZJnQkRQ3
      OviGezxcTpolvMjCE+/hGAqEpCzri7qqtGoDLdlhShZo8NECQQDTSLaetRhFcUI6
      eEnWvFCXecmlrhXflRTS02XXsbWv8oFSp7x5wjR7rXy8rqZPzEVP/ewOfEWmHQmR
      4EYBOj+jAkEAxN3LkS3qC8Q7QcupAN0FSL5n+uPVZhFiJogcPPA3UTHFngVIPt9a
      jQnetfsEhaBSoih91NNxxhlnO6IPrWl23QJAYnEDnWiVGW3OxL1c8e8lwZ3d5RL6
      YATvAde7IMdM9uCPfrpmZ3ijyWgosSTSmmV7eey+OnWOYfovhkcvdszz7wJAf2tX
      AMaI/8io2fMpled4LhcfUeH5EzEZJ/tc24xXIXRnhdnBYwBJqZPD1GF+Eccs9Mvk
      dcXNk/yJNq20G/dw+QJAI4a9XaczBxayqtgjWxmDYzef/DAEHSI4Os6Rvg2Xtbmc
      7yMnEgpWxg8NuuiRLNguzteue8jOGEYvVRO3O6ZJrQ==
      -----END RSA PRIVATE KEY-----
      KEY
      )
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"rsadecrypt"']
  - name: key-of-512-bits
    expr: |
      rsadecrypt("OItyMUHXX0xoeZm1cGAgKuSP5JfoxgqKEblM3QsJxVu4HNAQ9h2sC4DleX+8ygxlKVMacozgjvqF4Vx9w1/VkQ==", <<KEY
      -----BEGIN RSA PRIVATE KEY-----
      MIIBOwIBAAJBANvbw/jSgKEXXYlimaff0gEtoyVN3zFBDXm8HKC9uZ7otWtT4P9h
      zJ6dxEAbysndW6FPhq9bSG0opGR7iuOqYs0CAwEAAQJBAJlKayMLsf+fiOoHQ1cW
      6RdFOKED4IA4+SpNjDBO2CMAlo1+R8YZcU4q1iqC55+hURsrMETY7xLktKm2qtST
      Q4kCIQDjZHhJgedTCVPKNzVJnsLp2L2XNXu3R69GMiTsEnd8BwIhAPeEpr30ZrOV
      EGdXyeLlKBaHB9CeDCQLZr9uWEDViN2LAiAco4S6zU+TF7Oj3jwp34Lw7MlECApi
      1PZwQtR/nvvJdQIhAN66OkUCUQxWHY2w3JVUue8TkP+zyJ8Ct3GZPMcSn3cjAiAJ
      YIT+KBwJOaHtQ0w1qyu9WZFhrjAb605xZXHJsaS/ZA==
      -----END RSA PRIVATE KEY-----
      KEY
      )
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"rsadecrypt"']
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        change: rsadecrypt-refuses-small-keys
        expect: {value: a}
  - name: elliptic-curve-key
    expr: |
      rsadecrypt("", <<KEY
      -----BEGIN EC PRIVATE KEY-----
      MHcCAQEEIDaeFv43289200XhkxAIT/Rch8qSUHJaWfd/YkJxHRedoAoGCCqGSM49
      AwEHoUQDQgAETrL9TU2FLpQG2yCIa31PvMP6WoSwPlVdohOgKRShAldtsed8CMq7
      fOavxFtz6hNwV/2svrukfq8K2DT7OwmNHQ==
      -----END EC PRIVATE KEY-----
      KEY
      )
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:2:1"
        mentions: ['"privatekey"']
  - name: key-with-a-passphrase
    expr: |
      rsadecrypt("", <<KEY
      -----BEGIN RSA PRIVATE KEY-----
      Proc-Type: 4,ENCRYPTED
      DEK-Info: AES-256-CBC,EFDC6FC1ED5F2F173728746459FDAD1B

      FKvOEJjXkIm7q7lS2Pk4EbF4TTcU32XNj4BBUgz5CUbg57E/XPxXTMEm6wRiM7Ff
      PXhmgtx/cpcGXdtZP0GWntZ4faYmewtgGOlZJML1ehiTCZt9yJakOsIONAsyv3+1
      +amg/28MuYyMniI6lnERkjOaJFjW4Dg+rWtUn1zwwq5H1yhOM8XeVqBJY9VKgn0m
      SEyJ7nzqYMY7QdeYF8hmgx0ARdiKI9hzTzHIM0hoJbFYSER7z8HkIu+V4CBVT72V
      Pp8N0WDal45bbYIeK/P800bVTPPL+gvvTpaWsN3VAXSp4i/sKqz7SBaLF4Nykyrj
      ACRZgk5vGFZfpU5I+l+DHAXNtKLk2Q+9rlQ4MegvjVJ+IXvdxzVIwJNtrmye+Zo6
      a8r0zF9b8aVB8Gn9eFV7x/sj17IHUdAEaBw3i/m1mRyWiILpGpAN8O3xWkhB8CVc
      SJP5/xi1ZUitBk3ae63aRGdX3y1j5ygrE2xyOSUUsMacZPkPRaaF0Cz8oSfNASyl
      jXwjevmef2ZKdyHo1TisHqz3viOOrrVfwPtn70dJDanG4y5yxBL36oC9vVCV6kkY
      VpcKbcw3sDrftBR7HPMtwaGL2l2rIPfWZVnvVrmQi4Lgm8O5qkevWZsJiHIWo+Ea
      nZG7kcWNExqs2wg72lOpGCtPUis56NbedRuXVvkFggtDKNPKXnJEmRkuzeqqH2Jt
      RkHOdMpcsTWy/2zBTqhdIUXk5EXpzZn/CMCl1zZgERMxicEIjKKfoirHVxg+TVhw
      L1HJ82btI+uqy07FiMuBGPpDEmpZmkG5YA8gb0tNKV0=
      -----END RSA PRIVATE KEY-----
      KEY
      )
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:2:1"
        mentions: ['"privatekey"']
  - name: public-key
    expr: |
      rsadecrypt("", <<KEY
      -----BEGIN PUBLIC KEY-----
      MIGfMA0GCSqGSIb3DQEBAQUAA4GNADCBiQKBgQCiermZpI0m5GKelI9q8nwySwl3
      MkyDQ+9GvvHnNXtGLRDGiF2N2O8esM6/p9ah2pqXseZVHYZR5YaUZpetPAt7wk7z
      Ck5TSQ7Eh5XQBkrpayJizeP82y54AJXl9YfXYUdU/8khv5hyBqEXzUS/QLdjCRNk
      J3oGvLH6GZ9yKXkRtwIDAQAB
      -----END PUBLIC KEY-----
      KEY
      )
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:2:1"
        mentions: ['"privatekey"']
  - name: key-with-crlf
    expr: |
      rsadecrypt("B98+iRo8PozBA92YgD5wL/MvCRUO0g1UXMZ6fGRHCKbmFd8ncWMFuCXYdIzij8XqU/eDHisY0mnYiI0REIxLGzYIgYMdYMX9jQzIAM4BooH0I8/d6eqI7Rpot11qO7B82TlZy4kT5iGM5YJy79Y9r64NoydL9R/fKeswK3CPG5E=", replace(<<KEY
      -----BEGIN RSA PRIVATE KEY-----
      MIICWwIBAAKBgQCiermZpI0m5GKelI9q8nwySwl3MkyDQ+9GvvHnNXtGLRDGiF2N
      2O8esM6/p9ah2pqXseZVHYZR5YaUZpetPAt7wk7zCk5TSQ7Eh5XQBkrpayJizeP8
      2y54AJXl9YfXYUdU/8khv5hyBqEXzUS/QLdjCRNkJ3oGvLH6GZ9yKXkRtwIDAQAB
      AoGAYkVD+E90J+++ThegXpjm0SxdP0Cm0kXGdM2MVcEdHCapnMpheyeYCMH7aiPD
      RwWGtvUcUKKY2POv4BXk6xwD/RF+gDM68S/WtId+Lf7N3GUKnE/C8Wu1ZJnQkRQ3
      OviGezxcTpolvMjCE+/hGAqEpCzri7qqtGoDLdlhShZo8NECQQDTSLaetRhFcUI6
      eEnWvFCXecmlrhXflRTS02XXsbWv8oFSp7x5wjR7rXy8rqZPzEVP/ewOfEWmHQmR
      4EYBOj+jAkEAxN3LkS3qC8Q7QcupAN0FSL5n+uPVZhFiJogcPPA3UTHFngVIPt9a
      jQnetfsEhaBSoih91NNxxhlnO6IPrWl23QJAYnEDnWiVGW3OxL1c8e8lwZ3d5RL6
      YATvAde7IMdM9uCPfrpmZ3ijyWgosSTSmmV7eey+OnWOYfovhkcvdszz7wJAf2tX
      AMaI/8io2fMpled4LhcfUeH5EzEZJ/tc24xXIXRnhdnBYwBJqZPD1GF+Eccs9Mvk
      dcXNk/yJNq20G/dw+QJAI4a9XaczBxayqtgjWxmDYzef/DAEHSI4Os6Rvg2Xtbmc
      7yMnEgpWxg8NuuiRLNguzteue8jOGEYvVRO3O6ZJrQ==
      -----END RSA PRIVATE KEY-----
      KEY
      , "\n", "\r\n"))
    expect:
      value: message
  - expr: rsadecrypt("!", "not a key")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:13"
        mentions: ['"ciphertext"']
  - expr: rsadecrypt("YQ==", "not a key")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:21"
        mentions: ['"privatekey"']
  - expr: rsadecrypt("YQ==", "-----BEGIN RSA PRIVATE KEY-----\nYQ==\n-----END RSA PRIVATE KEY-----\n")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:21"
        mentions: ['"privatekey"']
  - expr: rsadecrypt("YQ==", sensitive(""))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:20"
        mentions: ['"privatekey"']
  - expr: rsadecrypt("YQ==", null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:20"
        mentions: ['"privatekey"']
  - expr: rsadecrypt([], "")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:12"
        mentions: ['"ciphertext"']
  - expr: rsadecrypt("YQ==", uuid())
    expect:
      error:
        summary: Invalid function argument
        phase: apply
        at: "<expr>:1:20"
        mentions: ['"privatekey"']
      unknown: [result]
