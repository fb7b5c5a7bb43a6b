cases:
  - name: a-doubled-sign-at-the-end-of-a-heredoc-line-stays-doubled
    expr: |
      <<EOT
      echo $$
      100%%
      EOT
    expect:
      value: "echo $$\n100%%\n"
  - name: objects-of-one-size-with-other-keys-unify-as-a-map
    expr: 'true ? { a = 1, b = "x" } : { c = true, d = "y" }'
    expect:
      value: {a: "1", b: x}
      type: map(string)
