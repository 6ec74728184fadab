apiVersion: seatrial.dev/v1
kind: Provider
name: acme
list: [docker, ps, --all, --format, "{{.Names}}", --filter, "label=io.x-k8s.kind.cluster={cluster}"]
sweep: [sh, -c, 'docker ps --all --quiet --filter "label=io.x-k8s.kind.cluster=$0" | xargs -r docker rm --force --volumes', "{cluster}"]
