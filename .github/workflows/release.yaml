name: Release

on:
  push:
    tags: [v*]

permissions: {}

jobs:
  draft:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    permissions:
      contents: write
    steps:
    - uses: actions/checkout@v6
      with:
        # The release notes list the commits since the last tag.
        fetch-depth: 0
        persist-credentials: false
    - uses: actions/setup-go@v6
      with:
        go-version-file: go.mod
        # Nothing that another job compiled goes into a release.
        cache: false
    - uses: goreleaser/goreleaser-action@v7
      with:
        version: v2.11.2
        args: release --clean --parallelism 1 --timeout 110m
      env:
        GITHUB_TOKEN: ${{ github.token }}
