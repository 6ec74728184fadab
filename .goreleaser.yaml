# Gives the archives of `make release`. GoReleaser drops the v of a tag from .Version, and Seatrial's version has it.
version: 2
project_name: seatrial

snapshot:
  version_template: devel-{{ .ShortCommit }}{{ if .IsGitDirty }}-dirty{{ end }}

before:
  hooks:
  # Not in dist, which must be empty after these.
  - rm -rf bin/release
  - >-
    go run ./hack/release -stage bin/release
    -version={{ if not .IsSnapshot }}v{{ end }}{{ .Version }}
    -agents="{{ envOrDefault "AGENTS" "" }}" -kubernetes="{{ envOrDefault "KUBERNETES" "" }}"

env:
- CGO_ENABLED=0

builds:
- main: ./cmd/seatrial
  goos: [linux, darwin]
  goarch: [amd64, arm64]
  ldflags:
  - -s -w -X github.com/seatrial/seatrial/internal/version.archive={{ if not .IsSnapshot }}v{{ end }}{{ .Version }}

archives:
- name_template: seatrial_{{ if not .IsSnapshot }}v{{ end }}{{ .Version }}_{{ .Os }}_{{ .Arch }}
  formats: [tar.gz]
  wrap_in_directory: true
  builds_info: &anonymous
    owner: root
    group: root
    mtime: "2000-01-01T00:00:00Z"
  files:
  - src: bin/release
    dst: .
    info: *anonymous

checksum:
  name_template: seatrial_{{ if not .IsSnapshot }}v{{ end }}{{ .Version }}_checksums.txt

release:
  draft: true
  prerelease: auto
