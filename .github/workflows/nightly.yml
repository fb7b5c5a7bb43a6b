name: Nightly

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: nightly

env:
  PYTHON_VERSION: "3.12"
  TFCONFORM_CACHE: ${{ github.workspace }}/build/cache

jobs:
  releases:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    outputs:
      list: ${{ steps.list.outputs.releases }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.PYTHON_VERSION }}
          cache: pip
      - run: pip install -e .
      - id: list
        run: |
          releases=$(python -m tools.matrix --list)
          echo "releases=$releases" >> "$GITHUB_OUTPUT"

  corpus:
    name: ${{ matrix.release }} (${{ matrix.shard }})
    needs: releases
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        release: ${{ fromJSON(needs.releases.outputs.list) }}
        shard: [1/2, 2/2]
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.PYTHON_VERSION }}
          cache: pip
      - run: pip install -e .
      - uses: actions/cache@v5
        with:
          path: build/cache
          key: binaries-${{ matrix.release }}-${{ hashFiles('harness/sandbox/*.py', 'harness/targets/terraform/*.py') }}
      - run: python -m tools.matrix --release "$RELEASE" --shard "$SHARD" --no-report
        env:
          RELEASE: ${{ matrix.release }}
          SHARD: ${{ matrix.shard }}
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: results-${{ strategy.job-index }}
          path: build/matrix/results
          if-no-files-found: error
          overwrite: true

  short-cuts:
    name: no short cuts (${{ matrix.shard }})
    runs-on: ubuntu-latest
    timeout-minutes: 180
    strategy:
      fail-fast: false
      matrix:
        shard: [1/4, 2/4, 3/4, 4/4]
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.PYTHON_VERSION }}
          cache: pip
      - uses: actions/cache@v5
        with:
          path: build/cache
          key: binaries-short-cuts-${{ hashFiles('harness/sandbox/*.py', 'harness/targets/terraform/*.py') }}
      - run: make short-cuts ARGS="-q --tf-shard $SHARD --junitxml build/short-cuts.xml"
        env:
          SHARD: ${{ matrix.shard }}
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: short-cuts-${{ strategy.job-index }}
          path: build/short-cuts.xml
          if-no-files-found: error
          overwrite: true

  versions:
    name: Python ${{ matrix.python }}, ${{ matrix.resolution }} dependencies
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      UV_RESOLUTION: ${{ matrix.resolution }}
      TFCONFORM_REQUIRE_DOCKER: "1"
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.12", "3.13"]
        resolution: [highest]
        include:
          - {python: "3.11", resolution: lowest-direct}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/cache@v5
        with:
          path: build/cache
          key: binaries-versions-${{ hashFiles('harness/sandbox/*.py', 'harness/targets/terraform/*.py') }}
      - run: pip install uv && uv venv .venv
      - run: uv pip install --editable '.[dev]'
      - run: .venv/bin/pytest tests/ -q -n auto
      # The development tools hold some dependencies above our own lower bounds.
      - run: uv pip install --upgrade --editable .
      - run: .venv/bin/pytest -q tests/harness/test_columns.py
      - run: .venv/bin/tfconform run -q --oracle none

  fuzz:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.PYTHON_VERSION }}
          cache: pip
      - run: pip install -e .
      - uses: actions/cache@v5
        with:
          path: build/cache
          key: binaries-fuzz-${{ hashFiles('harness/sandbox/*.py', 'harness/targets/terraform/*.py') }}
      - run: tfconform fuzz --time 1800 --seed "$GITHUB_RUN_ID" --out build/findings
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: findings
          path: build/findings
          if-no-files-found: ignore
          overwrite: true

  report:
    needs: [releases, corpus]
    # A night with failures is the one whose site is wanted most.
    if: ${{ !cancelled() && needs.releases.result == 'success' }}
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.PYTHON_VERSION }}
          cache: pip
      - run: pip install -e .
      - uses: actions/download-artifact@v8
        with:
          pattern: results-*
          path: build/matrix/results
          merge-multiple: true
      - name: Restore the previous night's site, and keep tonight's
        uses: actions/cache@v5
        with:
          path: build/matrix/site
          key: site-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: site-
      - name: Merge the results, and summarise what changed
        run: |
          site=build/matrix/site
          previous=()
          if [ -f "$site/data.json" ]; then previous=(--previous "$site"); fi
          tfconform report build/matrix/results --out "$site" --partial "${previous[@]}"
          cat "$site/summary.md" >> "$GITHUB_STEP_SUMMARY"
      # This is what upload-pages-artifact does, less its dependency on a retired Node.
      - run: tar --dereference --hard-dereference -C build/matrix/site -cf build/artifact.tar .
      - uses: actions/upload-artifact@v7
        with:
          # A re-run keeps the artifacts of earlier attempts, and Pages refuses two of one name.
          name: github-pages-${{ github.run_attempt }}
          path: build/artifact.tar
          retention-days: 1
          if-no-files-found: error
      - id: publish
        uses: actions/deploy-pages@v5
        with:
          artifact_name: github-pages-${{ github.run_attempt }}
