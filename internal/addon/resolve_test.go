package addon

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/internal/config"
)

func profiles(t *testing.T, texts ...string) config.Profiles {
	t.Helper()
	var all config.Profiles
	for _, text := range texts {
		name, rest, _ := strings.Cut(text, ": ")
		text = fmt.Sprintf("apiVersion: seatrial.dev/v1\nkind: Addon\nname: %s\n%s", name, strings.ReplaceAll(rest, "; ", "\n"))
		if !strings.Contains(rest, "chart") && !strings.Contains(rest, "manifest") && !strings.Contains(rest, "configMap") {
			text += "\nconfigMap: {data: {a: b}}"
		}
		profile, err := config.ParseProfile(name+".yaml", []byte(text), nil)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, profile)
	}
	return all
}

func TestResolve(t *testing.T) {
	const versions = "b: versions: [1.2.0, 2.0.0, 1.10.0]"
	for _, c := range []struct {
		version  string
		profiles []string
		want     string
	}{
		{"", []string{"a: dependencies: [b]", versions}, "b 2.0.0, a"},
		{"", []string{"a: dependencies: [{name: b, version: ^1}]", versions}, "b 1.10.0, a"},
		{"", []string{"a: dependencies: [b, c]", versions, "c: dependencies: [{name: b, version: ~1.2}]"}, "b 1.2.0, c, a"},
		{"1.x", []string{"a: versions: [{name: 1.0.0, dependencies: [b]}, 2.0.0]", versions}, "b 2.0.0, a 1.0.0"},
		{"3.1.4", []string{"a: versions: [v1.0.0]; chart: {repository: 'oci://r.test', name: a}"}, "a v3.1.4"},
		{"3.1.4", []string{"a: versions: [v1.0.0]"}, "a has no version 3.1.4; it has v1.0.0"},
		{"3.1.4", []string{"a: manifest: https://example.test/latest.yaml"}, "a has no version 3.1.4; it has no versions"},
		{"", []string{"a: dependencies: [b]", "b: role: ccm"}, "a.yaml:4: a dependency is missing: a -> b, which has the role ccm and so comes only where a cell chooses it; choose it, or remove it here"},
		{"", []string{"a: dependencies: [a]"}, "a.yaml:4: the dependencies form a cycle: a -> a; remove one of them"},
		{"", []string{"a: dependencies: [b]", "b: dependencies: [c]", "c: dependencies:; - b"}, "c.yaml:5: the dependencies form a cycle: b -> c -> b; remove one of them"},
		{"", []string{"a: dependencies: [metric]", "metrics: "}, `a.yaml:4: a dependency is missing: a -> metric, and no profile is called metric; did you mean "metrics"?`},
		{"", []string{"a: dependencies: [{name: b, version: ^3}]", versions}, "a.yaml:4: a dependency is missing: a -> b, and no version of it is ^3; it has 1.2.0, 2.0.0, 1.10.0"},
	} {
		instances, err := Resolve(profiles(t, c.profiles...), config.Addon{Name: "a", Version: c.version, Strategy: config.HelmAddon})
		var titles []string
		for _, instance := range instances {
			if titles = append(titles, instance.Title()); instance.Choice.Strategy != config.HelmAddon {
				t.Errorf("%s goes by %q", instance.Name(), instance.Choice.Strategy)
			}
		}
		got := strings.Join(titles, ", ")
		if err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%q:\n got %s\nwant %s", c.profiles, got, c.want)
		}
	}
}

func TestAnyGraphGivesAnOrderOrARealCycle(t *testing.T) {
	random, ordered, cyclic := rand.New(rand.NewPCG(5, 6)), 0, 0
	for range 300 {
		needs := map[string][]string{}
		var texts []string
		for i := range 6 {
			name := fmt.Sprint("n", i)
			for range random.IntN(3) {
				needs[name] = append(needs[name], fmt.Sprint("n", random.IntN(6)))
			}
			texts = append(texts, name+": dependencies: ["+strings.Join(needs[name], ", ")+"]")
		}
		instances, err := Resolve(profiles(t, texts...), config.Addon{Name: "n0"})
		if err != nil {
			cyclic++
			_, printed, _ := strings.Cut(strings.TrimSuffix(err.Error(), "; remove one of them"), "cycle: ")
			cycle := strings.Split(printed, " -> ")
			for i, name := range cycle[:len(cycle)-1] {
				if !slices.Contains(needs[name], cycle[i+1]) {
					t.Fatalf("%v is no cycle of %v", err, needs)
				}
			}
			if len(cycle) < 2 || cycle[0] != cycle[len(cycle)-1] {
				t.Fatalf("%v does not close", err)
			}
			continue
		}
		ordered++
		var done []string
		for _, instance := range instances {
			if slices.Contains(done, instance.Name()) || slices.ContainsFunc(needs[instance.Name()], func(name string) bool { return !slices.Contains(done, name) }) {
				t.Fatalf("%s comes after %v in %v", instance.Name(), done, needs)
			}
			done = append(done, instance.Name())
		}
		if done[len(done)-1] != "n0" {
			t.Fatalf("%v does not end with the chosen addon", done)
		}
	}
	if ordered < 30 || cyclic < 30 {
		t.Errorf("only %d orders and %d cycles were tried", ordered, cyclic)
	}
}
