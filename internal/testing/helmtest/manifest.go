package helmtest

import (
	"context"
	"slices"
	"testing"
	"time"

	authorizationv1 "k8s.io/api/authorization/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/wait"
	authorizationclient "k8s.io/client-go/kubernetes/typed/authorization/v1"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/cluster-api/cmd/clusterctl/client/yamlprocessor"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/data"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/kube/apply"
)

// Deploy applies the manifest of an agent in data/addons, and returns the agent's own access to the server.
// cert-manager's kinds are left out.
func Deploy(t *testing.T, admin *rest.Config, agent string) *rest.Config {
	t.Helper()
	text, err := data.Files.ReadFile("addons/" + agent + "/manifest.yaml")
	Must(t, err)
	text, err = yamlprocessor.NewSimpleProcessor().Process(text, func(string) (string, error) { return "example.test/agents", nil })
	Must(t, err)
	objects, err := config.ParseObjects(agent, text)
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
	// The authorizer learns of a new binding through a watch. Each agent's role names Secrets.
	reviews := authorizationclient.NewForConfigOrDie(own).SelfSubjectRulesReviews()
	Must(t, wait.PollUntilContextTimeout(t.Context(), 20*time.Millisecond, time.Minute, true, func(ctx context.Context) (bool, error) {
		question := &authorizationv1.SelfSubjectRulesReview{Spec: authorizationv1.SelfSubjectRulesReviewSpec{Namespace: "default"}}
		answer, err := reviews.Create(ctx, question, metav1.CreateOptions{})
		return err == nil && slices.ContainsFunc(answer.Status.ResourceRules, func(rule authorizationv1.ResourceRule) bool {
			return slices.Contains(rule.Resources, "secrets")
		}), err
	}))
	return own
}
