# The oracle's sandbox, by hand. After `pytest cases/ --tf-keep kept`, replay a failing case with
#
#   docker compose run --rm -v "$PWD/kept/CASE:/case:ro" terraform
#
# The harness builds the image when it first uses a release. TFCONFORM_IMAGE chooses another,
# such as tfconform/opentofu:1.11.5.
services:
  terraform:
    image: ${TFCONFORM_IMAGE:-tfconform/terraform:1.15.5}
    pull_policy: never
    entrypoint:
      - /opt/tfconform/lib/ld.so
      - --library-path
      - /opt/tfconform/lib
      - /opt/tfconform/bin/bash
      - /opt/tfconform/replay.sh
    environment:
      CHECKPOINT_DISABLE: "1"
      TF_CLI_CONFIG_FILE: /dev/null
      TZ: UTC
      HOME: /tmp/s/home
      TMPDIR: /tmp/s
      TF_DISABLE_PLUGIN_TLS: "1"
      GOMAXPROCS: "1"
      GOGC: "400"
      GOMEMLIMIT: "1610612736"
    user: "65534:65534"
    network_mode: none
    ipc: none
    cap_drop: [ALL]
    security_opt: [no-new-privileges]
    read_only: true
    tmpfs: ["/tmp:size=512m,mode=1777"]
    mem_limit: 2g
    memswap_limit: 2g
    pids_limit: 512
