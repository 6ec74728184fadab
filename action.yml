name: Seatrial
description: Test a Cluster API provider end to end, and name the cause when it fails

inputs:
  config:
    description: The run config
    default: seatrial.yaml
  select:
    description: A Ginkgo label filter that chooses cells, such as cni:cilium
  shard:
    description: The part of the cells to run, as I/N
  durations:
    description: An earlier report.json, or a folder of them, to balance the shards by
  run-id:
    description: What the shards and attempts of one run share
    default: ${{ github.run_id }}
  lab:
    description: host, or sealed, which runs with sudo. By default the host lab if an engine answers
  kubeconfig:
    description: The path of an existing management cluster's kubeconfig
  artifacts:
    description: The folder for the report and the bundles. By default $ARTIFACTS, or else artifacts
  name:
    description: The start of the uploaded artifact's name. The shard and the attempt are added
    default: seatrial
  summary:
    description: false keeps summary.md out of the job summary
    default: "true"
  version:
    description: A release to download, such as v1.2.3, in place of building the action's own sources
  program:
    description: The path of a seatrial that the job already has, in place of building one
  token:
    description: The token with which a release is downloaded, and the run's GITHUB_TOKEN unless the step sets one
    default: ${{ github.token }}

outputs:
  verdict:
    description: The verdict in report.json. Empty if the run wrote no report
    value: ${{ steps.collect.outputs.verdict }}
  artifacts:
    description: The absolute path of the folder with the report and the bundles
    value: ${{ steps.collect.outputs.artifacts }}
  program:
    description: The absolute path of seatrial
    value: ${{ steps.install.outputs.program }}

runs:
  using: composite
  steps:
  - if: inputs.lab == 'sealed' || (inputs.version == '' && inputs.program == '')
    uses: actions/setup-go@v6
    with:
      go-version-file: ${{ github.action_path }}/go.mod
      # Its key can be made only of files in the workspace, which the action's are not.
      cache: false
  - id: go
    if: inputs.version == '' && inputs.program == ''
    shell: bash
    run: '"$GITHUB_ACTION_PATH/hack/action.sh" go-cache'
  - id: compiled
    if: steps.go.outcome == 'success'
    uses: actions/cache/restore@v5
    with:
      path: ${{ steps.go.outputs.path }}
      key: ${{ steps.go.outputs.key }}
  - id: install
    shell: bash
    run: '"$GITHUB_ACTION_PATH/hack/action.sh" install'
    env:
      INPUT_VERSION: ${{ inputs.version }}
      INPUT_PROGRAM: ${{ inputs.program }}
      GH_TOKEN: ${{ inputs.version && inputs.token }}
  - id: run
    shell: bash
    run: exec "$GITHUB_ACTION_PATH/hack/action.sh" run
    env:
      INPUT_PROGRAM: ${{ steps.install.outputs.program }}
      INPUT_CONFIG: ${{ inputs.config }}
      INPUT_SELECT: ${{ inputs.select }}
      INPUT_SHARD: ${{ inputs.shard }}
      INPUT_DURATIONS: ${{ inputs.durations }}
      INPUT_RUN_ID: ${{ inputs.run-id }}
      INPUT_LAB: ${{ inputs.lab }}
      INPUT_KUBECONFIG: ${{ inputs.kubeconfig }}
      INPUT_ARTIFACTS: ${{ inputs.artifacts }}
      # The run asks github.com, which must not get another server's token.
      INPUT_TOKEN: ${{ github.server_url == 'https://github.com' && inputs.token || '' }}
  - if: always() && steps.install.outcome == 'success' && steps.run.outcome != 'success'
    shell: bash
    run: '"$GITHUB_ACTION_PATH/hack/action.sh" clean'
    env:
      INPUT_PROGRAM: ${{ steps.install.outputs.program }}
      INPUT_LAB: ${{ inputs.lab }}
  - id: collect
    if: always() && steps.install.outcome == 'success'
    shell: bash
    run: '"$GITHUB_ACTION_PATH/hack/action.sh" collect'
    env:
      INPUT_SHARD: ${{ inputs.shard }}
      INPUT_LAB: ${{ inputs.lab }}
      INPUT_ARTIFACTS: ${{ inputs.artifacts }}
      INPUT_NAME: ${{ inputs.name }}
      INPUT_SUMMARY: ${{ inputs.summary }}
  - if: always() && steps.collect.outputs.name != ''
    uses: actions/upload-artifact@v7
    with:
      name: ${{ steps.collect.outputs.name }}
      path: ${{ steps.collect.outputs.artifacts }}
  # After the run, which compiles the agents, and whatever its verdict.
  - if: ${{ !cancelled() && steps.compiled.outcome == 'success' && steps.compiled.outputs.cache-hit != 'true' && steps.collect.outputs.verdict != '' }}
    uses: actions/cache/save@v5
    with:
      path: ${{ steps.go.outputs.path }}
      key: ${{ steps.go.outputs.key }}
