package providers

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/kube/fetch"
)

const (
	metadata   = "releaseSeries:\n- {major: 0, minor: 9, contract: v1beta1}\n- {major: 0, minor: 10, contract: v1beta2}\n"
	components = `apiVersion: apps/v1
kind: Deployment
metadata: {name: acme}
spec:
  template:
    spec:
      containers:
      - {name: proxy, image: "proxy:1"}
      - name: manager
        image: example.com/acme:dev
        args: [--leader-elect]
        env:
        - {name: DEBUG, value: "${DEBUG:=true}"}
`
)

// origin has files by the end of their addresses.
type origin struct {
	fetch.Sealed
	files map[string]string
}

func (o origin) Manifest(_ context.Context, address string) ([]byte, error) {
	for end, text := range o.files {
		if strings.HasSuffix(address, end) {
			return []byte(text), nil
		}
	}
	return nil, fetch.Unavailable{Err: errors.New(address + " is not there")}
}

func TestAPublishedReleaseIsFoundByItsVersion(t *testing.T) {
	remote := origin{files: map[string]string{
		"components.yaml": components, "metadata.yaml": metadata,
		"releases?per_page=100": `[{"tag_name":"v0.9.3"},{"tag_name":"v0.11.0-rc.1"},{"tag_name":"v0.10.2"},{"tag_name":"v0.10.3","draft":true},{"tag_name":"v0.9.12"}]`,
	}}
	const azure = "https://github.com/kubernetes-sigs/cluster-api-provider-azure/releases/download/"
	for want, release := range map[string]config.Release{
		"v0.10.2 " + azure + "v0.10.2":       {Name: "azure"},
		"v0.9.12 " + azure + "v0.9.12":       {Name: "azure", Version: "v0.9"},
		"v0.9.1 " + azure + "v0.9.1":         {Name: "azure", Version: "v0.9.1"},
		"v0.9.5 https://example.com/v0.9.5":  {Name: "acme", URL: "https://example.com/v0.9.5/components.yaml"},
		"v0.10.99 https://example.com/night": {Name: "acme", URL: "https://example.com/night/components.yaml"},
		"no entry for v0.8":                  {Name: "azure", Version: "v0.8.0"},
		"give provider.url":                  {Name: "acme"},
		"give the whole version":             {Name: "acme", URL: "https://example.com/{version}/components.yaml"},
	} {
		release.Type = config.InfrastructureProvider
		p, err := Load(t.Context(), remote, release)
		if err == nil && p.Version+" "+p.Files != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("got %s %s, %v; want %s", p.Version, p.Files, err, want)
		}
	}
	if _, err := Load(t.Context(), origin{}, config.Release{Name: "azure", Type: config.InfrastructureProvider}); !fetch.IsUnavailable(err) {
		t.Errorf("a release that cannot be fetched gives %v", err)
	}
}

func TestAKustomizeFolderGetsTheLocalImageAndNothingElseChanges(t *testing.T) {
	dir := t.TempDir()
	for name, text := range map[string]string{"kustomization.yaml": "resources: [all.yaml]\n", "all.yaml": components, "metadata.yaml": metadata} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, release := range []config.Release{{Kustomize: dir}, {Manifest: filepath.Join(dir, "all.yaml")}} {
		release.Metadata, release.Replacements = filepath.Join(dir, "metadata.yaml"), []config.Replacement{{Old: `proxy:\d`, New: "proxy:2"}}
		p, err := Load(t.Context(), origin{}, release)
		if err != nil || p.Version != "v0.10.99" || p.Controller() != "example.com/acme:dev" {
			t.Fatalf("got %s with %s, %v", p.Version, p.Controller(), err)
		}
		p.Image = "acme:rc"
		manifest, err := p.Manifest()
		wanted := []string{"image: acme:rc", "IfNotPresent", "proxy:2", "--leader-elect"}
		if release.Manifest != "" {
			wanted = append(wanted, `"${DEBUG:=true}"`)
		}
		for _, want := range wanted {
			if !strings.Contains(string(manifest), want) {
				t.Errorf("%s is not in\n%s%v", want, manifest, err)
			}
		}
	}
}

func TestTheImageGoesToTheProvidersOwnController(t *testing.T) {
	named := func(name string) string {
		return strings.NewReplacer("{name: acme}", "{name: "+name+"-controller-manager, namespace: capa-system}", "acme:dev", name+":dev").Replace(components)
	}
	p := Provider{Components: []byte(named("aso") + "---\n" + named("capa") + "        readinessProbe: {periodSeconds: 10}\n"), Image: "rc:1", Built: true}
	manifest, err := p.Manifest()
	if text := string(manifest); err != nil || !strings.Contains(text, "aso:dev") || strings.Contains(text, "capa:dev") || !strings.Contains(text, "periodSeconds: 1,") {
		t.Errorf("got %s, %v", manifest, err)
	}
	p.Components = []byte(named("one") + "---\n" + named("two"))
	if _, err := p.Manifest(); err == nil {
		t.Error("one of two controllers was guessed")
	}
}

func TestOnlyCAPDTakesClusterAPIToItsVersion(t *testing.T) {
	for name, want := range map[string]string{"docker": "v1.13.6", "azure": "v1.14.2"} {
		set := Set(config.Provider{Name: name, Candidate: config.Release{Version: "v1.13.6"}}, "v1.14.2")
		if len(set) != 4 || set[0].Version != want || set[3].Name != name {
			t.Errorf("%s: got %v", name, set)
		}
	}
}

func TestAPlainManifestNeedsNoMetadata(t *testing.T) {
	release := config.Release{Name: "operator", Type: config.PlainManifest, Version: "v2.4.0", URL: "https://example.com/{version}/install.yaml"}
	p, err := Load(t.Context(), origin{files: map[string]string{"/v2.4.0/install.yaml": components}}, release)
	if err != nil || string(p.Components) != components || p.Label()+" "+p.Version != "operator v2.4.0" {
		t.Errorf("got %s %s, %v", p.Label(), p.Version, err)
	}
}

func TestAnyProviderCanStartOnAnOlderClusterAPI(t *testing.T) {
	core, kubeadm := config.ClusterAPI()[0], config.ClusterAPI()[1]
	core.Previous, kubeadm.Version = &config.Release{Name: core.Name, Type: core.Type, Version: "v1.13"}, "v1.14.0"
	hosted := config.Release{Name: "hosted", Type: config.ControlPlaneProvider, Version: "v2.0.0"}
	hosted.Previous = &config.Release{Name: hosted.Name, Type: hosted.Type, Version: "v1.0.0"}
	p := config.Provider{Name: "acme", Candidate: config.Release{Version: "v0.3.0"}, Others: []config.Release{core, kubeadm, hosted}}
	versions := func(p config.Provider) (text string) {
		for _, r := range Set(p, "v1.14.2") {
			text += " " + r.Name + ":" + r.Version
		}
		return text
	}
	if got := versions(Earlier(p)); got != " cluster-api:v1.13 kubeadm:v1.13 hosted:v1.0.0 acme:v0.3.0" {
		t.Errorf("it starts with%s", got)
	}
	if got := versions(p); got != " cluster-api:v1.14.2 kubeadm:v1.14.0 hosted:v2.0.0 acme:v0.3.0" {
		t.Errorf("it ends with%s", got)
	}
}

func TestASourceTreesImageIsRequiredAndNeverPulled(t *testing.T) {
	vars := config.Variables{}.With(map[string]string{"IMG": "built:1"})
	for written, image := range map[string]string{`{name: manager, image: "acme:latest"}`: "acme:latest", `{name: other, image: "${IMG}"}`: "built:1"} {
		p := Provider{FromSource: true, Components: []byte("kind: Deployment\nspec: {template: {spec: {containers: [" + written + "]}}}\n")}
		if got := WithBuilds([]config.LocalImage{{Name: image, Optional: true}}, []Provider{p}, vars); len(got) != 1 || got[0].Optional {
			t.Errorf("%s needs %v", written, got)
		}
		if manifest, err := p.Given([]string{image}, vars).Manifest(); err != nil || !strings.Contains(string(manifest), "imagePullPolicy: Never") {
			t.Errorf("got %s, %v", manifest, err)
		}
	}
}
