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
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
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
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ env.PYTHON_VERSION }}
          cache: pip
      - run: pip install -e .
      - uses: actions/cache@v4
        with:
          path: build/cache
          key: binaries-${{ matrix.release }}-${{ hashFiles('harness/sandbox/*.py', 'harness/targets/terraform/*.py') }}
      - run: python -m tools.matrix --release "$RELEASE" --shard "$SHARD" --no-report
        env:
          RELEASE: ${{ matrix.release }}
          SHARD: ${{ matrix.shard }}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: results-${{ strategy.job-index }}
          path: build/matrix/results
          if-no-files-found: error
          overwrite: true

  fuzz:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ env.PYTHON_VERSION }}
          cache: pip
      - run: pip install -e .
      - uses: actions/cache@v4
        with:
          path: build/cache
          key: binaries-fuzz-${{ hashFiles('harness/sandbox/*.py', 'harness/targets/terraform/*.py') }}
      - run: tfconform fuzz --time 1800 --seed "$GITHUB_RUN_ID" --out build/findings
      - uses: actions/upload-artifact@v4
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
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ env.PYTHON_VERSION }}
          cache: pip
      - run: pip install -e .
      - uses: actions/download-artifact@v4
        with:
          pattern: results-*
          path: build/matrix/results
          merge-multiple: true
      - name: Restore the previous night's site, and keep tonight's
        uses: actions/cache@v4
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
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/matrix/site
      - id: publish
        uses: actions/deploy-pages@v4
