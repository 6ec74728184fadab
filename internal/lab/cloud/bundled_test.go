package cloud_test

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/seatrial/seatrial/internal/addon"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/lab/cloud"
	"github.com/seatrial/seatrial/internal/report/owned"
)

// resources gives the files by which the mocks in testdata/bin hold a cluster, as each provider names and labels its resources.
var resources = map[string]func(cluster string) map[string]string{
	"stackit": func(cluster string) map[string]string {
		const labelled = `{"%s": %q, "labels": {"cluster.x-k8s.io%scluster-name": %q, "cluster.x-k8s.io%[3]scluster-namespace": %[5]q}}`
		// A ClusterClass adds a suffix to the name of the StackitCluster.
		generated := cluster + "-zk4tq"
		return map[string]string{
			"server/" + cluster:                         fmt.Sprintf(labelled, "id", cluster, "/", cluster, cluster),
			"load-balancer/" + generated + "-apiserver": fmt.Sprintf(labelled, "name", generated+"-apiserver", ".", generated, cluster),
			"load-balancer/" + cluster + "-apiserver":   fmt.Sprintf(`{"name": %q}`, cluster+"-apiserver"),
		}
	},
	"azure": func(cluster string) map[string]string {
		tag := "sigs.k8s.io_cluster-api-provider-azure_cluster_" + cluster + "=owned"
		return map[string]string{cluster + "/vm": tag, "shared/" + cluster + "-vm": tag}
	},
}

// bystanders are named or tagged like the cluster a-x, and are not its own.
var bystanders = map[string]map[string]string{
	"stackit": {
		"server/twin":            `{"id": "twin", "labels": {"cluster.x-k8s.io/cluster-name": "a-x", "cluster.x-k8s.io/cluster-namespace": "prod"}}`,
		"load-balancer/a-x-api":  `{"name": "a-x-api", "labels": {"cluster.x-k8s.io.cluster-name": "prod"}}`,
		"load-balancer/a-x-shop": `{"name": "a-x-shop"}`,
	},
	"azure": {"shared/vnet": "sigs.k8s.io_cluster-api-provider-azure_cluster_a-x=shared"},
}

func TestTheBundledCommandsMatchOnlyTheirCluster(t *testing.T) {
	if _, err := exec.LookPath("jq"); err != nil {
		t.Skip("not run: STACKIT's commands need jq")
	}
	mocks, _ := filepath.Abs("testdata/bin")
	t.Setenv("PATH", mocks+string(os.PathListSeparator)+os.Getenv("PATH"))
	profiles, _ := filepath.Glob("../../../data/providers/*.yaml")
	tested := 0
	for _, file := range profiles {
		provider := filepath.Base(file[:len(file)-len(".yaml")])
		profile := bundled(t, provider)
		if profile.List == nil && profile.Sweep == nil {
			continue
		}
		if tested++; resources[provider] == nil {
			t.Fatalf("the commands of %s have no mock", provider)
		}
		dir, ours, theirs := t.TempDir(), resources[provider]("a-x"), maps.Clone(bystanders[provider])
		for _, neighbour := range []string{"a", "a-x-2", "a-x-api", "a-xy", "b-a-x"} {
			maps.Copy(theirs, resources[provider](neighbour))
		}
		put(t, dir, ours)
		put(t, dir, theirs)
		t.Setenv("CLOUD", dir)

		// The second round finds nothing, and that is no error.
		for _, want := range [][]string{slices.Sorted(maps.Keys(ours)), nil} {
			listed, err := cloud.Command(profile.List).List(t.Context(), "a-x")
			if slices.Sort(listed); err != nil || !slices.Equal(listed, want) {
				t.Errorf("%s lists %v, want %v: %v", provider, listed, want, err)
			}
			err = cloud.Command(profile.Sweep).Sweep(t.Context(), "a-x")
			if left := slices.Sorted(slices.Values(owned.Files(os.DirFS(dir), "."))); err != nil || !slices.Equal(left, slices.Sorted(maps.Keys(theirs))) {
				t.Errorf("%s leaves %v: %v", provider, left, err)
			}
		}
	}
	if tested != len(resources) {
		t.Errorf("%d profiles have commands", tested)
	}
}

func bundled(t *testing.T, provider string) config.ProviderProfile {
	t.Helper()
	text := "apiVersion: seatrial.dev/v1\nkind: Trial\nprovider: {name: " + provider + "}\ncells: [{name: a, kubernetesVersion: v1.34.3, cni: {name: cilium}}]\n"
	trial, err := config.Parse("t.yaml", []byte(text), ".", config.Options{
		Vars: map[string]string{"STACKIT_PROJECT_ID": "p", "AZURE_SUBSCRIPTION_ID": "s", "AZURE_RESOURCE_GROUP": "shared"},
		Env:  func(string) (string, bool) { return "", false },
		Catalog: config.Catalog{
			Providers: config.BundledProviders(), Templates: []string{"classic"}, KubernetesVersions: []string{"v1.34.3"}, Profiles: addon.Bundled(),
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	return trial.Cells[0].Setup.Provider.Profile
}

func put(t *testing.T, dir string, files map[string]string) {
	t.Helper()
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text+"\n"), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
}
