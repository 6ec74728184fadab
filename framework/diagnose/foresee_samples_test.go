package diagnose_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/kube/manifest"
	"github.com/seatrial/seatrial/internal/kube/redact"
)

var defaultedVariable = regexp.MustCompile(`\$\{\w+:[=-]((?:[^{}]|\$\{\w+\})*)\}`)

// releasedSample reads a file with only its defaults filled in, and unpacks what its sets carry.
func releasedSample(t *testing.T, name string) *world {
	text, err := os.ReadFile(filepath.Join("..", "..", "..", "shared", "samples", "templates", name))
	if err != nil {
		t.Skipf("the released templates are not beside the checkout: %v", err)
	}
	objects, err := manifest.Decode(defaultedVariable.ReplaceAllString(string(text), "$1"))
	if err != nil {
		t.Fatal(err)
	}
	w := &world{t: t}
	for _, o := range objects {
		if !strings.Contains(string(text), "cluster.x-k8s.io/v1") {
			w.workload = append(w.workload, o.Unstructured)
			continue
		}
		carried, _ := redact.Manifests(snapshot.Reduce(o.Unstructured))
		w.management, w.workload = append(w.management, o.Unstructured), append(w.workload, carried...)
	}
	return w
}

func TestReleasedTemplatesGetOnlyWarnings(t *testing.T) {
	for name, want := range map[string][]string{
		"stackit.yaml": nil, "stackit-topology.yaml": nil, "stackit-clusterclass.yaml": nil, "stackit-cloud-provider.yaml": nil, "caren-docker-cilium.yaml": nil,
		"openstack.yaml":  {"ccm-missing"},
		"azure-prow.yaml": {"chart-unpinned"},
	} {
		t.Run(name, func(t *testing.T) {
			var got []string
			for _, m := range diagnose.Foresee(releasedSample(t, name).snapshot()) {
				if got = append(got, m.Code); !m.Warning {
					t.Errorf("%+v", m)
				}
			}
			if slices.ContainsFunc(want, func(code string) bool { return !slices.Contains(got, code) }) || slices.Contains(got, "ccm-missing") != slices.Contains(want, "ccm-missing") {
				t.Errorf("want %v, got %v", want, got)
			}
			t.Log(got)
		})
	}
}

func TestAReleasedCCMsOldDefaultImageIsFound(t *testing.T) {
	w := releasedSample(t, "stackit-cloud-provider.yaml")
	w.manage("%s", plannedClusterYAML)
	if found := foreseenAs(w, "ccm-version-skew"); len(found) != 1 || found[0].Warning || !strings.Contains(found[0].Message, "v1.31.11") {
		t.Errorf("got %+v", found)
	}
}

func TestAVariableInAnyPlaceMakesNoError(t *testing.T) {
	w := planned(t)
	w.run("%s", addonsYAML)
	w.planChart("flannel", "version: 1.0.0", "podCidr: 10.40.0.0/16")
	for _, o := range slices.Concat(w.management, w.workload) {
		eachMap(o.Object, func(m map[string]any) {
			for key, was := range m {
				// Lint puts an object whose namespace is unknown beside the Cluster before it asks.
				if key == "kind" || key == "apiVersion" || key == "metadata" || key == "namespace" {
					continue
				}
				m[key] = "${UNSET}"
				for _, found := range diagnose.Foresee(w.snapshot()) {
					if !found.Warning {
						t.Errorf("a variable for %s in a %s gives %s: %s", key, o.GetKind(), found.Code, found.Message)
					}
				}
				m[key] = was
			}
		})
	}
}
