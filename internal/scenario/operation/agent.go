package operation

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// AdaptAgent gives the DaemonSets of a manifest such as kured's the flags that the reboot suite goes by.
// A period or an annotation setting of the manifest's own stays.
func AdaptAgent(objects []*unstructured.Unstructured) {
	for _, object := range objects {
		field, _, _ := unstructured.NestedFieldNoCopy(object.Object, "spec", "template", "spec", "containers")
		containers, _ := field.([]any)
		if object.GetKind() != "DaemonSet" || len(containers) == 0 {
			continue
		}
		agent, ok := containers[0].(map[string]any)
		if !ok {
			continue
		}
		args, _ := agent["args"].([]any)
		given := fmt.Sprint(agent["command"], args, agent["env"])
		for _, flag := range []struct {
			arg   string
			signs []string
		}{
			{"--period=5s", []string{"--period", "KURED_PERIOD"}},
			{"--annotate-nodes", []string{"--annotate-nodes", "KURED_ANNOTATE_NODES"}},
			{"--blocking-pod-selector=" + BlockingLabel, []string{BlockingLabel}},
		} {
			if !slices.ContainsFunc(flag.signs, func(sign string) bool { return strings.Contains(given, sign) }) {
				args = append(args, flag.arg)
				agent["args"] = args
			}
		}
	}
}
