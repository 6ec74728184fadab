#!/bin/bash
# Writes data/pins/NAME.mod and NAME.sum: the module graphs that the images' programs are built from.
# Usage: hack/pin.sh [NAME...]. Change a version here, run this, and commit the result.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
export CGO_ENABLED=0 GOOS=linux

# resolve records the checksum of every module that the packages need.
resolve() { go list -mod=mod -deps "$@" >/dev/null; }

# The harness and these programs share most libraries. With the same versions in both, Go compiles each once.
controllers() {
	cp "$root"/go.{mod,sum} .
	go get sigs.k8s.io/cluster-api{,/api,/test}@v1.14.2 go.etcd.io/etcd/server/v3@v3.6.15 github.com/coredns/coredns@v1.14.7
	resolve sigs.k8s.io/cluster-api/{core,bootstrap/kubeadm,controlplane/kubeadm,test/infrastructure/docker} \
		go.etcd.io/etcd/server/v3 github.com/coredns/coredns/coremain \
		github.com/coredns/coredns/plugin/{cache,errors,forward,health,kubernetes,loadbalance,loop,metrics,ready,reload}
	local shared
	mapfile -t shared < <(join <(required "$root/go.mod" | cut -d' ' -f1) <(required go.mod) | tr ' ' @)
	(cd "$root" && go get "${shared[@]}")
}

# The release that the suite provider-upgrade starts from, with its own libraries. Its core's main is the module's root.
previous_controllers() {
	# CAPD is in the module test. The lab's module proxy serves no patch of v1.13 for both, and these two are the nearest.
	go get sigs.k8s.io/cluster-api@v1.13.6 sigs.k8s.io/cluster-api/test@v1.13.7
	resolve sigs.k8s.io/cluster-api{,/bootstrap/kubeadm,/controlplane/kubeadm,/test/infrastructure/docker}
}

required() { awk '/^\t[^ ]+ v/ {print $1, $2}' "$1" | sort; }

# k8s.io/kubernetes points at its staging modules by path, so each is replaced by its published version.
get_kubernetes() {
	local version=$1 staging
	while read -r staging; do
		go mod edit -replace "$staging=$staging@v0.${version#v1.}"
	done < <(awk '/=> \.\/staging/ {print $1}' "$(go list -m -f '{{.GoMod}}' "k8s.io/kubernetes@$version")")
	go get "k8s.io/kubernetes@$version"
}

kubernetes() {
	local version=$1
	get_kubernetes "$version"
	resolve k8s.io/kubernetes/cmd/kube{adm,let,ctl,-apiserver,-controller-manager,-scheduler,-proxy}
	# Every node image has this one crictl, as in internal/lab/images/node.go.
	if [[ $version == v1.34.3 ]]; then
		go get sigs.k8s.io/cri-tools@v1.34.0
		resolve sigs.k8s.io/cri-tools/cmd/crictl
	fi
	go -C "$root" list -mod=mod -modfile "$PWD/go.mod" -deps ./cmd/seatrial-ccm >/dev/null
}

# The tests keep the versions that Kubernetes itself requires, Ginkgo's above all.
conformance() {
	get_kubernetes "$1"
	resolve -test k8s.io/kubernetes/test/{e2e,conformance/image/go-runner,images/{agnhost,nonewprivs}} k8s.io/sample-apiserver github.com/onsi/ginkgo/v2/ginkgo
}

# Flannel's main is built without two backends, as in internal/lab/images/flannel.go.
flannel() {
	local module=github.com/flannel-io/flannel
	go mod edit -require "$module@v0.28.11"
	go mod download "$module"
	grep -vE 'backend/(tencentvpc|udp)"' "$(go list -mod=mod -m -f '{{.Dir}}' "$module")/main.go" >main.go
	resolve .
	# With the controllers' libraries, Go need not compile a further client-go.
	local shared
	while read -r shared; do
		go mod edit -replace "${shared% *}=${shared/ /@}"
	done < <(join <(required go.mod | cut -d' ' -f1) <(required "$root/data/pins/controllers.mod"))
	resolve .
}

flannel_plugin() {
	go get github.com/containernetworking/plugins@v0.9.1
	resolve github.com/containernetworking/plugins/plugins/meta/flannel
}

cilium() {
	local module=github.com/cilium/cilium version=v1.19.11 from to
	while read -r from to; do
		go mod edit -replace "$from=$to"
	done < <(awk '/^replace / {print $2, $4 "@" $5}' "$(go list -m -f '{{.GoMod}}' "$module@$version")")
	go get "$module@$version"
	resolve -tags ipam_provider_operator "$module"/{daemon,operator,plugins/cilium-cni,cilium-dbg,tools/mount,tools/sysctlfix}
}

[ $# -gt 0 ] || set -- controllers{,-v1.13.6} {kubernetes,conformance}-v1.3{3.4,4.3} kubernetes-v1.35.5 flannel flannel-plugin cilium
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
for name; do
	mkdir "$work/$name"
	cd "$work/$name"
	# The cloud controller manager is built from the checkout with a pin as its go.mod, so the names must agree.
	go mod init github.com/seatrial/seatrial
	case $name in
	kubernetes-*) kubernetes "${name#kubernetes-}" ;;
	conformance-*) conformance "${name#conformance-}" ;;
	controllers) controllers ;;
	controllers-v1.13.6) previous_controllers ;;
	flannel) flannel ;;
	flannel-plugin) flannel_plugin ;;
	cilium) cilium ;;
	*) echo "no pin is called $name" >&2 && exit 2 ;;
	esac
	cp go.mod "$root/data/pins/$name.mod"
	cp go.sum "$root/data/pins/$name.sum"
done
