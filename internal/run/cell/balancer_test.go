package cell

import (
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"text/template"

	"github.com/seatrial/seatrial/data"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

func TestHAProxyHasNoStatisticsPageAndServesOnlyTheMachinesNetwork(t *testing.T) {
	for _, name := range []string{"classic", "topology"} {
		spec := specOf(t, flannel+", template: "+name)
		spec.Management.Subnets = []string{"172.18.0.0/16", "fc00::/64"}
		text, m := rendered(t, spec)
		settings := m.objects[0]
		if _, moves := settings.GetLabels()["clusterctl.cluster.x-k8s.io/move"]; !moves || len(settings.GetOwnerReferences()) > 0 {
			t.Errorf("%s: %s would not follow a move, or would go with an owner", name, settings.GetName())
		}
		if !strings.Contains(strings.Join(strings.Fields(text), " "), "customHAProxyConfigTemplateRef: name: "+settings.GetName()) {
			t.Errorf("%s does not refer to %s", name, settings.GetName())
		}

		// These are the names that CAPD gives its template.
		source := facts.Str(settings, "data", "value")
		var config strings.Builder
		parsed := template.Must(template.New("").Option("missingkey=error").Funcs(template.FuncMap{"JoinHostPort": net.JoinHostPort}).Parse(source))
		err := parsed.Execute(&config, map[string]any{
			"FrontendControlPlanePort": "6443", "BackendControlPlanePort": "6443", "IPv6": false,
			"BackendServers": map[string]any{"cp": map[string]any{"Address": "172.18.0.4", "Weight": 100}},
		})
		got := config.String()
		if err != nil || strings.Contains(got, "stats") || strings.Count(got, "bind ") != 1 ||
			!strings.Contains(got, "reject unless { src 172.18.0.0/16 fc00::/64 }") || !strings.Contains(got, "server cp 172.18.0.4:6443") {
			t.Errorf("%s: %v\n%s", name, err, got)
		}
	}
}

func TestATemplateKeepsItsOwnHAProxyConfig(t *testing.T) {
	classic, err := data.Files.ReadFile("templates/classic.yaml")
	if err != nil {
		t.Fatal(err)
	}
	own := filepath.Join(t.TempDir(), "own.yaml")
	edited := strings.Replace(string(classic), "loadBalancer:\n", "loadBalancer:\n        customHAProxyConfigTemplateRef: {name: mine}\n", 1)
	if err := os.WriteFile(own, []byte(edited), 0o600); err != nil {
		t.Fatal(err)
	}
	if text, _ := rendered(t, specOf(t, flannel+", template: "+own)); strings.Contains(text, "seatrial-haproxy") || !strings.Contains(text, "name: mine") {
		t.Errorf("got %s", text)
	}
}
