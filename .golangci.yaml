version: "2"

linters:
  default: standard
  enable:
  - bodyclose
  - depguard
  - errorlint
  - misspell
  - noctx
  - nolintlint
  - revive
  - unconvert
  - unparam
  exclusions:
    rules:
    # These tests are about typing errors.
    - {path: 'internal/config/.*_test\.go', linters: [misspell]}
    # Specs read as they do in Kubernetes and Cluster API.
    - {source: '\. "github.com/onsi/(ginkgo/v2|gomega)"', linters: [revive, staticcheck]}
  settings:
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    nolintlint:
      require-explanation: true
      require-specific: true
    depguard:
      rules:
        # A judge is a pure function of what was recorded.
        judging:
          files:
          - "**/framework/snapshot/**"
          - "**/framework/check/**"
          - "**/framework/diagnose/**"
          - "**/framework/journal/**"
          - "**/internal/judge/**"
          - "**/internal/kube/{convert,manifest,redact}/**"
          deny:
          - {pkg: k8s.io/client-go, desc: a judge has no client}
          - {pkg: sigs.k8s.io/controller-runtime, desc: a judge has no client}
          - {pkg: sigs.k8s.io/cluster-api, desc: "a judge reads contract fields, through unstructured objects"}
          - {pkg: net/http, desc: a judge has no client}
          - {pkg: os/exec, desc: a judge runs no program}
          - {pkg: sigs.k8s.io/kind, desc: a judge knows no engine}
          - {pkg: github.com/docker, desc: a judge knows no engine}
          - {pkg: github.com/moby, desc: a judge knows no engine}
          - {pkg: github.com/seatrial/seatrial/internal/lab, desc: a judge knows no engine}
          - {pkg: github.com/seatrial/seatrial/internal/config/fault, desc: a judge never knows which fault was injected}
          - {pkg: github.com/seatrial/seatrial/framework/cluster, desc: a judge has no client}
          - {pkg: github.com/seatrial/seatrial/internal/observe, desc: a judge has no client}
          - {pkg: github.com/onsi, desc: a judge returns results and never asserts}
        framework:
          files: ["**/framework/**"]
          list-mode: lax
          allow:
          - github.com/seatrial/seatrial/internal/judge
          - github.com/seatrial/seatrial/internal/kube/convert
          - github.com/seatrial/seatrial/internal/kube/imagepull
          - github.com/seatrial/seatrial/internal/kube/limit
          - github.com/seatrial/seatrial/internal/kube/manifest
          - github.com/seatrial/seatrial/internal/kube/redact
          - github.com/seatrial/seatrial/internal/observe
          - github.com/seatrial/seatrial/internal/text/memoize
          - github.com/seatrial/seatrial/internal/text/secret
          deny:
          - {pkg: github.com/onsi, desc: the framework returns errors and never asserts}
          - {pkg: github.com/seatrial/seatrial/internal, desc: "the framework knows no lab, run or config"}
          - {pkg: github.com/seatrial/seatrial/suites, desc: "the framework knows no lab, run or config"}
          - {pkg: github.com/seatrial/seatrial/e2e, desc: "the framework knows no lab, run or config"}
        suites:
          files: ["**/suites/*.go", "**/internal/scenario/**"]
          deny:
          - {pkg: github.com/seatrial/seatrial/internal/run, desc: specs reach their cell through scenario.Actions}
          - {pkg: github.com/seatrial/seatrial/internal/lab/management, desc: specs reach their cell through scenario.Actions}
        actions:
          files: ["**/internal/scenario/**"]
          deny:
          - {pkg: github.com/onsi, desc: an action returns what it finds and the spec asserts}
        internal:
          files: ["**/internal/**", "**/suites/*.go"]
          deny:
          - {pkg: github.com/seatrial/seatrial/e2e, desc: e2e is the entry point}

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/seatrial/seatrial]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
