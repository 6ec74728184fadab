apiVersion: seatrial.dev/v1
kind: Provider
name: stackit
components: https://github.com/stackitcloud/cluster-api-provider-stackit/releases/download/{version}/infrastructure-components.yaml
kinds: [StackitCluster, StackitMachine]
providerID: stackit://[-0-9a-f]{36}
ccm:
  workloads: [{kind: Deployment, name: stackit-cloud-controller-manager}]
  version: minor
  sameMinor: true
variables:
- STACKIT_PROJECT_ID
- {name: STACKIT_SERVICE_ACCOUNT_JSON_B64, base64Of: STACKIT_SERVICE_ACCOUNT_JSON_FILE}
- STACKIT_NETWORK_ID
- STACKIT_IMAGE_ID
- STACKIT_MACHINE_TYPE
- STACKIT_CLOUD_CONTROLLER_MANAGER_IMAGE
- {name: STACKIT_REGION, default: eu01}
- {name: STACKIT_CREDENTIALS_SECRET_NAME, default: stackit-credentials}
- {name: KUBERNETES_APT_REPOSITORY_MINOR, default: "${KUBERNETES_VERSION%.*}"}
# The templates refer to this Secret and do not make it.
objects: |
  apiVersion: v1
  kind: Secret
  metadata:
    name: ${STACKIT_CREDENTIALS_SECRET_NAME}
    labels: {clusterctl.cluster.x-k8s.io/move: ""}
  stringData:
    project-id: "${STACKIT_PROJECT_ID}"
  data:
    serviceaccount.json: "${STACKIT_SERVICE_ACCOUNT_JSON_B64}"
# These need jq, and a stackit that is logged in. A resource's owner is its namespace, which has the cluster's name:
# under a ClusterClass, the name in a balancer's label has a random suffix. A balancer's labels have a dot for the slash.
list:
- sh
- -ec
- &resources |
  action=$1 cluster=$2
  shift 2
  owner='def owner: .labels // {} | with_entries(.key |= (split("/") | join(".")))
    | .["cluster.x-k8s.io.cluster-namespace"] // .["cluster.x-k8s.io.cluster-name"]; '
  servers=$(stackit server list --label-selector "cluster.x-k8s.io/cluster-name=$cluster" --output-format json "$@")
  servers=$(printf %s "$servers" | jq -r --arg cluster "$cluster" "$owner"'.[]? | select((owner // $cluster) == $cluster).id')
  balancers=$(stackit load-balancer list --output-format json "$@")
  balancers=$(printf %s "$balancers" | jq -r --arg cluster "$cluster" "$owner"'.[]? | select(
    if owner then owner == $cluster else .name == $cluster + "-apiserver" or .name == $cluster + "-api" end).name')
  status=0
  for resource in $(for id in $servers; do echo "server/$id"; done; for name in $balancers; do echo "load-balancer/$name"; done); do
    echo "$resource"
    if [ "$action" = sweep ]; then
      stackit "$(dirname "$resource")" delete "$(basename "$resource")" --assume-yes "$@" || status=1
    fi
  done
  exit $status
- sh
- list
- "{cluster}"
- --project-id=${STACKIT_PROJECT_ID}
- --region=${STACKIT_REGION}
sweep: [sh, -ec, *resources, sh, sweep, "{cluster}", "--project-id=${STACKIT_PROJECT_ID}", "--region=${STACKIT_REGION}"]
bootLog: [sh, -ec, 'stackit server log "$(basename "$1")" "$2" "$3"', sh, "{providerID}", "--project-id=${STACKIT_PROJECT_ID}", "--region=${STACKIT_REGION}"]
