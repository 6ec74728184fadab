# The steps of .ci/run, with caches, and the smoke run as a user has it.
name: Pull request

on:
  pull_request:
  # A pull request reads the caches of its base branch, and never another pull request's.
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: pull-request-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
    - uses: actions/checkout@v6
      with:
        persist-credentials: false
    - uses: actions/setup-go@v6
      with:
        go-version-file: go.mod
        # With this file in it, the key differs from that of the nightly run, which compiles no test.
        cache-dependency-path: |
          go.sum
          data/pins/*.sum
          .github/workflows/pull-request.yaml
    # Each week starts with no images, which drops the unused ones and brings Debian's updates.
    - id: week
      run: date -u +week=%G-%V >>"$GITHUB_OUTPUT"
    - id: images
      uses: actions/cache/restore@v5
      with:
        path: ${{ runner.temp }}/images.tar.zst
        key: smoke-images-${{ steps.week.outputs.week }}-${{ hashFiles('go.mod', 'data/pins/*', 'data/node/*', 'internal/lab/images/**', 'hack/tool.sh') }}
        restore-keys: smoke-images-${{ steps.week.outputs.week }}-
    - run: hack/as-root.sh hack/image-cache.sh unpack "$RUNNER_TEMP/images.tar.zst"
    # As root, because the tests with an API server are skipped for a user who cannot make a network namespace.
    - run: hack/as-root.sh make test build
    - name: Smoke run
      uses: ./
      with:
        program: bin/seatrial
        config: config/smoke.yaml
        lab: sealed
        name: smoke
    - if: steps.images.outputs.cache-hit != 'true'
      run: hack/as-root.sh hack/image-cache.sh pack "$RUNNER_TEMP/images.tar.zst"
    - if: steps.images.outputs.cache-hit != 'true'
      uses: actions/cache/save@v5
      with:
        path: ${{ runner.temp }}/images.tar.zst
        key: ${{ steps.images.outputs.cache-primary-key }}

  # The runner's own Docker, with the published images and no root.
  host-lab:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
    - uses: actions/checkout@v6
      with:
        persist-credentials: false
    - name: Smoke run
      uses: ./
      with:
        config: config/smoke.yaml
        lab: host
        name: host-smoke
