package images

import (
	"archive/tar"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"golang.org/x/mod/modfile"

	"github.com/seatrial/seatrial/internal/addon"
	"github.com/seatrial/seatrial/internal/lab/cache"
	"github.com/seatrial/seatrial/internal/text/progress"
)

func catalog(t *testing.T) *Catalog {
	return &Catalog{cache: cache.Cache{Root: t.TempDir()}, goVersion: "go1", source: source{agents: "a", ccm: "c"}}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func everyImage(c *Catalog) []Image {
	version := KubernetesVersions()[0]
	all := append(c.Kubernetes(version), c.Node(version), c.LoadBalancer(), c.Agents(), c.CCM(version))
	for _, provider := range c.Providers() {
		all = append(all, provider.Image)
	}
	return append(all, c.flannel(), c.cilium(), c.ciliumOperator(), c.addonAgents(), c.rebootAgent())
}

func changedBy(t *testing.T, change func(*Catalog)) []string {
	c := catalog(t)
	before := everyImage(c)
	change(c)
	var changed []string
	for _, image := range everyImage(c) {
		if !slices.ContainsFunc(before, func(old Image) bool { return old.Step.Key() == image.Step.Key() }) {
			changed = append(changed, image.Name)
		}
	}
	return changed
}

func TestWhatEachChangeRebuilds(t *testing.T) {
	for want, change := range map[string]func(*Catalog){
		"agents":                   func(c *Catalog) { c.source.agents = "b" },
		"addon-agents":             func(c *Catalog) { c.source.addonAgents = "e" },
		"reboot-agent":             func(c *Catalog) { c.source.rebootAgent = "f" },
		"cloud-controller-manager": func(c *Catalog) { c.source.ccm = "d" },
		"kube-apiserver kube-controller-manager kube-scheduler kube-proxy node": func(c *Catalog) { c.conda = true },
	} {
		if got := strings.Join(changedBy(t, change), " "); got != want {
			t.Errorf("rebuilt %q, want %q", got, want)
		}
	}
}

func TestSourceDigestCoversOnlyWhatIsImported(t *testing.T) {
	dir := t.TempDir()
	write := func(name, content string) string {
		must(0, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700))
		must(0, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600))
		digest, _ := digestSources(t.Context(), dir, true, "./agent") // it fails until the module is whole
		return digest
	}
	write("go.mod", "module example.test/m\ngo 1.26\n")
	write("used/a.go", "package used\n")
	first := write("agent/main.go", "package main\nimport _ \"example.test/m/used\"\nfunc main() {}\n")
	if first == "" || write("unused/a.go", "package unused\n") != first || write("used/a_test.go", "package used\n") != first {
		t.Error("a file that the agent does not hold changed its digest")
	}
	if changed := write("used/a.go", "package used\nvar A int\n"); changed == "" || changed == first {
		t.Error("an imported file did not change the digest")
	}
}

func TestTagsAreWhatTheManifestsAskFor(t *testing.T) {
	c := catalog(t)
	for name, image := range map[string]Image{"flannel": c.flannel(), "cilium": c.cilium()} {
		profile, _ := addon.Bundled().Find(name)
		if version, _ := profile.Pick(); image.Tag != version.Name {
			t.Errorf("the profile %s says %s, and the pin builds %s", name, version.Name, image.Ref())
		}
	}
	if !strings.Contains(embedded("node/containerd.toml"), fmt.Sprintf("sandbox_image = %q", sandboxRef)) {
		t.Error("containerd's sandbox image is not the one that a node holds")
	}
}

func TestFlannelUsesOnlyThePluginsThatANodeHas(t *testing.T) {
	for _, file := range []string{"profile.yaml", "lab.yaml"} {
		text := embedded("addons/flannel/" + file)
		delegate := regexp.MustCompile(`"delegate": \{"type": "(\w+)"`).FindStringSubmatch(text)
		if delegate == nil || !slices.Contains(cniPlugins, delegate[1]) || !regexp.MustCompile(`(?i)enableNFTables"?: true`).MatchString(text) {
			t.Errorf("%s needs the bridge plugin or br_netfilter", file)
		}
	}
}

func TestEachCCMIsOnItsOwnMinor(t *testing.T) {
	for _, version := range KubernetesVersions() {
		p := kubernetesPin(version)
		want := "replace k8s.io/cloud-provider => k8s.io/cloud-provider v0." + strings.TrimPrefix(version, "v1.") + "\n"
		if p.version("k8s.io/kubernetes") != version || !strings.Contains(p.file(".mod"), want) {
			t.Errorf("the pin %s lacks %q or is for another Kubernetes", p, want)
		}
	}
}

func TestTheControllersShareTheHarnessesVersions(t *testing.T) {
	pinned := map[string]string{}
	for _, required := range must(modfile.Parse("pin", []byte(controllersPin.file(".mod")), nil)).Require {
		pinned[required.Mod.Path] = required.Mod.Version
	}
	for _, required := range must(modfile.Parse("go.mod", must(os.ReadFile("../../../go.mod")), nil)).Require {
		if version, ok := pinned[required.Mod.Path]; ok && version != required.Mod.Version {
			t.Errorf("%s is %s in the pin, so a first run would compile it twice: run hack/pin.sh controllers", required.Mod, version)
		}
	}
}

func TestAnImageHoldsItsFilesAndIsReproducible(t *testing.T) {
	build := func() Image {
		c := catalog(t)
		built := c.cache.Add(cache.Step{Name: "built", Make: func(_ context.Context, dir string) error {
			return os.WriteFile(filepath.Join(dir, "tool"), []byte("program"), 0o600)
		}})
		image := c.image(recipe{name: "x", files: []file{
			copied("/usr/bin/tool", built, "tool"), copied("/opt/all", built, "."), text("/etc/a", "text"), link("/etc/b", "a"),
		}})
		must(0, cache.Build(t.Context(), progress.New(io.Discard, time.Now()), image.Step))
		return image
	}
	image := build()
	if must(image.Digest()) != must(build().Digest()) {
		t.Error("the same files gave another digest")
	}

	var manifest v1.Manifest
	must(0, json.Unmarshal(must(os.ReadFile(image.Manifest())), &manifest))
	path := filepath.Join(image.Blobs(), manifest.Layers[0].Digest.String())
	if got := must(describe(path, manifest.Layers[0].MediaType)); got.Digest != manifest.Layers[0].Digest || got.Size != manifest.Layers[0].Size {
		t.Errorf("the layer is %v, and the manifest says %v", got, manifest.Layers[0])
	}
	var entries []string
	archive := tar.NewReader(strings.NewReader(string(must(os.ReadFile(path)))))
	for header, err := archive.Next(); err == nil; header, err = archive.Next() {
		entries = append(entries, fmt.Sprintf("%s %o %s%s", header.Name, header.Mode, header.Linkname, must(io.ReadAll(archive))))
	}
	want := []string{
		"usr 755 ", "usr/bin 755 ", "usr/bin/tool 755 program", "opt 755 ", "opt/all 755 ", "opt/all/tool 755 program",
		"etc 755 ", "etc/a 644 text", "etc/b 777 a",
	}
	if !slices.Equal(entries, want) {
		t.Errorf("the layer holds %q, want %q", entries, want)
	}
}
