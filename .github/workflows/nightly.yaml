name: Nightly

on:
  schedule:
  - cron: 23 2 * * *
  workflow_dispatch:

permissions:
  contents: read

env:
  NIGHTLY_CONFIG: config/nightly.yaml

defaults:
  run:
    shell: bash

jobs:
  prepare:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    outputs:
      cells: ${{ steps.plan.outputs.cells }}
    steps:
    - uses: actions/checkout@v6
      with:
        persist-credentials: false
    - uses: actions/setup-go@v6
      with:
        go-version-file: go.mod
        cache-dependency-path: |
          go.sum
          data/pins/*.sum
    - run: make build
    - uses: actions/upload-artifact@v7
      with:
        name: program
        path: bin/seatrial
        overwrite: true
        retention-days: 7
    - id: plan
      run: |
        cells=$(hack/nightly.sh matrix "$NIGHTLY_CONFIG")
        echo "cells=$cells" >>"$GITHUB_OUTPUT"

  cell:
    name: ${{ matrix.cell.name }}
    needs: prepare
    runs-on: ubuntu-24.04
    timeout-minutes: 240
    # The merged report decides the workflow.
    continue-on-error: true
    strategy:
      fail-fast: false
      matrix:
        cell: ${{ fromJSON(needs.prepare.outputs.cells) }}
    steps:
    - uses: actions/checkout@v6
      with:
        persist-credentials: false
    - uses: actions/download-artifact@v8
      with:
        name: program
        path: bin
    - run: chmod +x bin/seatrial
    # The run compiles the agents.
    - uses: actions/setup-go@v6
      with:
        go-version-file: go.mod
        cache-dependency-path: |
          go.sum
          data/pins/*.sum
    - uses: ./
      # An optional cell that cannot run is inconclusive by itself, every night.
      continue-on-error: ${{ matrix.cell.optional }}
      with:
        program: bin/seatrial
        config: ${{ env.NIGHTLY_CONFIG }}
        lab: host
        shard: ${{ matrix.cell.shard }}
        name: shard
        summary: false

  report:
    needs: [prepare, cell]
    if: always() && needs.prepare.result == 'success'
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: read
      actions: read
    steps:
    - uses: actions/checkout@v6
      with:
        persist-credentials: false
    - uses: actions/download-artifact@v8
      with:
        name: program
        path: bin
    - run: chmod +x bin/seatrial
    # gh gives each artifact a folder of its name, even when there is only one.
    - name: Fetch the shards
      run: gh run download "$GITHUB_RUN_ID" --repo "$GITHUB_REPOSITORY" --pattern 'shard-*' --dir tonight
      env:
        GH_TOKEN: ${{ github.token }}
    # "Re-run all jobs" drops the artifacts of earlier attempts, and their failures with them. The cache keeps their reports.
    - id: attempts
      uses: actions/cache/restore@v5
      with:
        path: tonight/*/report.json
        key: attempts-${{ github.run_id }}-${{ github.run_attempt }}
        restore-keys: attempts-${{ github.run_id }}-
    - if: github.run_attempt != '1' && steps.attempts.outputs.cache-matched-key == ''
      run: echo "::warning::The cache has no earlier attempt, so the report may lack a first failure."
    - uses: actions/cache/save@v5
      with:
        path: tonight/*/report.json
        key: ${{ steps.attempts.outputs.cache-primary-key }}
    - name: Fetch the earlier nights
      continue-on-error: true
      run: hack/nightly.sh history earlier
      env:
        GH_TOKEN: ${{ github.token }}
    - name: Merge and judge
      run: hack/nightly.sh merge tonight earlier merged
    - if: always() && hashFiles('merged/report.json') != ''
      uses: actions/upload-artifact@v7
      with:
        name: report-attempt-${{ github.run_attempt }}
        path: merged
    # Apart, so that later nights need not download the bundles.
    - if: always() && hashFiles('merged/report.json') != ''
      uses: actions/upload-artifact@v7
      with:
        name: history-attempt-${{ github.run_attempt }}
        path: merged/report.json
