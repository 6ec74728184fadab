package hostlab

import (
	"archive/tar"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"os"
	"strings"
	"testing/fstest"

	"github.com/google/go-containerregistry/pkg/registry"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/static"
	"github.com/google/go-containerregistry/pkg/v1/types"
	"helm.sh/helm/v4/pkg/chart/v2/loader"

	"github.com/seatrial/seatrial/data"
	"github.com/seatrial/seatrial/internal/command"
	"github.com/seatrial/seatrial/internal/lab/images"
	"github.com/seatrial/seatrial/internal/lab/mirror"
	"github.com/seatrial/seatrial/internal/lab/providers"
)

const (
	flannelVersion = "v0.28.11"
	ciliumVersion  = "v1.19.11"
	balancerImage  = "kindest/haproxy:v20230606-42a2262b"
	issuerURL      = "https://stand-in.test/issuer.yaml"
)

// flannelChart is in the module that the lab builds Flannel from.
func flannelChart(ctx context.Context) string {
	var module struct{ Dir string }
	check(json.Unmarshal(must(command.Output(command.New(ctx, "go", "mod", "download", "-json", "github.com/flannel-io/flannel@"+flannelVersion))), &module))
	return module.Dir + "/chart/kube-flannel"
}

func (w *world) newRegistry(name, host string) mirror.Mirror {
	check(os.Mkdir(w.path(name), 0o700))
	blobs := registry.WithBlobHandler(registry.NewDiskBlobHandler(w.path(name)))
	return mirror.Mirror{URL: w.serve(host, registry.New(blobs, registry.Logger(log.New(io.Discard, "", 0))))}
}

func (w *world) agentRepository() string {
	return strings.TrimPrefix(w.mirror.URL, "http://") + "/agents"
}

// fillRegistry puts what the sealed lab builds where a mirror has the published things. It returns the variables that a run needs.
func (w *world) fillRegistry(host string) []string {
	ctx := w.Context()
	w.mirror = w.newRegistry("registry", host)
	m, catalog := w.mirror, w.catalog
	put := func(ref string, image v1.Image) { check(m.PutImage(ctx, ref, image)) }

	put("kindest/node:"+kubernetes, withFiles(must(catalog.Node(kubernetes).Read()), map[string]string{
		// The test's registry has no certificate, which matters where it is the agents' repository.
		"/etc/containerd/certs.d/" + strings.TrimPrefix(m.URL, "http://") + "/hosts.toml": fmt.Sprintf("server = %q\n[host.%[1]q]\n", m.URL),
	}))
	put(balancerImage, must(catalog.LoadBalancer().Read()))
	for _, built := range catalog.Providers() {
		p := must(providers.Provider{Image: "registry.k8s.io/cluster-api/" + built.Label + ":" + built.Image.Tag}.Read(built.Release.Path()))
		put(p.Image, must(built.Image.Read()))
		file := map[string]string{
			"cluster-api": "core-components", "bootstrap-kubeadm": "bootstrap-components", "control-plane-kubeadm": "control-plane-components",
			"infrastructure-docker": "infrastructure-components-development",
		}[built.Label]
		folder := "https://github.com/kubernetes-sigs/cluster-api/releases/download/" + built.Image.Tag + "/"
		check(m.PutFile(ctx, folder+file+".yaml", must(p.Manifest())))
		check(m.PutFile(ctx, folder+"metadata.yaml", p.Metadata))
		check(os.CopyFS(w.path(built.Label), fstest.MapFS{"components.yaml": {Data: must(p.Manifest())}, "metadata.yaml": {Data: p.Metadata}}))
	}

	found, _ := catalog.Find([]string{kubernetes}, images.Ref("flannel", flannelVersion))
	flannel := withFiles(must(found[0].Read()), map[string]string{"/opt/bin/install-conf": "#!/bin/sh\nexec cp \"$@\"\n"})
	put("ghcr.io/flannel-io/flannel:"+flannelVersion, flannel)
	put("ghcr.io/flannel-io/flannel-cni-plugin:v1.10.0-flannel1", flannel)
	chart := must(loader.LoadDir(w.path("flannel-chart")))
	check(m.PutChart(ctx, mirror.Chart{Repository: "https://flannel-io.github.io/flannel", Name: "flannel", Version: flannelVersion}, chart))

	// The lab does not build cert-manager, so the bundled issuer stands in, under a name of its own.
	issuerImage := "stand-in.test/issuer:" + catalog.Agents().Tag
	put(issuerImage, must(catalog.Agents().Read()))
	check(m.PutFile(ctx, issuerURL, bytes.ReplaceAll(must(data.Files.ReadFile("management/issuer.yaml")), []byte("${AGENTS_IMAGE}"), []byte(issuerImage))))

	return []string{mirror.Variable + "=" + m.URL, "CERT_MANAGER_URL=" + issuerURL}
}

func (w *world) addCilium() {
	const repository = "https://helm.cilium.io"
	ctx := w.Context()
	found, _ := w.catalog.Find([]string{kubernetes}, images.Ref("cilium", ciliumVersion), images.Ref("cilium-operator", ciliumVersion))
	for i, name := range []string{"cilium", "operator-generic"} {
		check(w.mirror.PutImage(ctx, "quay.io/cilium/"+name+":"+ciliumVersion, must(found[i].Read())))
	}
	chart := must(loader.LoadDir(must(w.catalog.FetchChart(ctx, nil, repository, "cilium", ciliumVersion))))
	check(w.mirror.PutChart(ctx, mirror.Chart{Repository: repository, Name: "cilium", Version: ciliumVersion}, chart))
}

func withFiles(image v1.Image, files map[string]string) v1.Image {
	var layer bytes.Buffer
	archive := tar.NewWriter(&layer)
	for path, text := range files {
		check(archive.WriteHeader(&tar.Header{Name: path[1:], Mode: 0o755, Size: int64(len(text))}))
		must(archive.Write([]byte(text)))
	}
	check(archive.Close())
	return must(mutate.AppendLayers(image, static.NewLayer(layer.Bytes(), types.OCIUncompressedLayer)))
}
