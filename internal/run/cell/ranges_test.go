package cell

import (
	"strings"
	"testing"

	"github.com/seatrial/seatrial/data"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/lab/management"
)

func TestTheBundledRangesAvoidTheMachinesNetwork(t *testing.T) {
	for _, template := range []string{"classic", "topology", "dual-stack"} {
		files := bundledTemplates[template]
		text, err := data.Files.ReadFile(files[len(files)-1])
		if err != nil {
			t.Fatal(err)
		}
		for variable, ranges := range bundledRanges {
			if !strings.Contains(string(text), variable+":="+ranges.usual+"}") {
				t.Errorf("in %s, %s is not %s by default", template, variable, ranges.usual)
			}
		}
	}
	for _, c := range []struct {
		template, subnet, pods, services string
		set                              map[string]string
	}{
		{"classic", "172.18.0.0/16", "", "", nil},
		{"classic", "192.168.97.0/24", "10.112.0.0/16", "", nil},
		{"topology", "10.130.0.0/24", "", "10.113.0.0/16", nil},
		{"classic", "192.168.97.0/24", "192.168.128.0/17", "", map[string]string{"POD_CIDR": "192.168.128.0/17"}},
		{"mine.yaml", "192.168.97.0/24", "", "", nil},
	} {
		vars, err := Plan{Config: config.Cell{Template: c.template, Variables: c.set}, Management: management.Spec{Subnets: []string{c.subnet}}}.variables()
		pods, _ := vars.Get("POD_CIDR")
		services, _ := vars.Get("SERVICE_CIDR")
		if err != nil || pods != c.pods || services != c.services {
			t.Errorf("%+v: got %q and %q, %v", c, pods, services, err)
		}
	}
}
