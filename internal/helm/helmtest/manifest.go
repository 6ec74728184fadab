package helmtest

import (
	"slices"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/cluster-api/cmd/clusterctl/client/yamlprocessor"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/data"
	"github.com/seatrial/seatrial/internal/apply"
)

// Deploy applies the manifest of an agent in data/addons, and returns the agent's own access to the server.
// cert-manager's kinds are left out.
func Deploy(t *testing.T, admin *rest.Config, agent string) *rest.Config {
	t.Helper()
	text, err := data.Files.ReadFile("addons/" + agent + "/manifest.yaml")
	Must(t, err)
	text, err = yamlprocessor.NewSimpleProcessor().Process(text, func(string) (string, error) { return "example.test/agents", nil })
	Must(t, err)
	objects, err := apply.Parse(agent, text)
	Must(t, err)
	objects = slices.DeleteFunc(objects, func(o *unstructured.Unstructured) bool { return o.GroupVersionKind().Group == "cert-manager.io" })
	api, err := client.New(admin, client.Options{})
	Must(t, err)
	Must(t, apply.Objects(t.Context(), api, "", objects))

	own := rest.CopyConfig(admin)
	deployment := objects[slices.IndexFunc(objects, func(o *unstructured.Unstructured) bool { return o.GetKind() == "Deployment" })]
	account, _, err := unstructured.NestedString(deployment.Object, "spec", "template", "spec", "serviceAccountName")
	Must(t, err)
	own.Impersonate.UserName = "system:serviceaccount:" + deployment.GetNamespace() + ":" + account
	return own
}
