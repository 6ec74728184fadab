package cell

import (
	"slices"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// bundledTemplates has the files of each. A flavor's last file patches those before it.
var bundledTemplates = func() map[string][]string {
	classic, topology := []string{"templates/classic.yaml"}, []string{"templates/clusterclass.yaml", "templates/topology.yaml"}
	all := map[string][]string{"classic": classic, "topology": topology}
	for flavor, base := range map[string][]string{
		"machine-pool": classic, "dual-stack": classic, "ipv6": classic, "failure-domains": classic,
		"md-remediation": classic, "kcp-remediation": classic, "kcp-md-taints": classic, "topology-taints": topology,
	} {
		all[flavor] = append(slices.Clone(base), "flavors/"+flavor+".yaml")
	}
	return all
}()

// applyPatches takes an object with the kind and name of an earlier one for a JSON merge patch of it. With `$patch: delete` it removes it.
func applyPatches(objects []*unstructured.Unstructured) (patched []*unstructured.Unstructured, _ error) {
	for _, object := range objects {
		i := slices.IndexFunc(patched, func(o *unstructured.Unstructured) bool {
			return o.GetKind() == object.GetKind() && o.GetName() == object.GetName()
		})
		switch {
		case i < 0:
			patched = append(patched, object)
		case object.Object["$patch"] == "delete":
			patched = slices.Delete(patched, i, i+1)
		default:
			base, _ := patched[i].MarshalJSON() // both were decoded from YAML
			patch, _ := object.MarshalJSON()
			merged, err := jsonpatch.MergePatch(base, patch)
			if err == nil {
				err = patched[i].UnmarshalJSON(merged)
			}
			if err != nil {
				return nil, err
			}
		}
	}
	return patched, nil
}
