package observe

import (
	"context"
	"strings"
	"testing"
	"testing/synctest"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/dynamic"
)

// slowSecrets lists one object of each resource, and Secrets only once it is told to.
type slowSecrets struct {
	dynamic.NamespaceableResourceInterface
	resource string
	answer   chan struct{}
}

func (c slowSecrets) Resource(r schema.GroupVersionResource) dynamic.NamespaceableResourceInterface {
	return slowSecrets{resource: r.Resource, answer: c.answer}
}

func (c slowSecrets) Namespace(string) dynamic.ResourceInterface { return c }

func (slowSecrets) Watch(context.Context, metav1.ListOptions) (watch.Interface, error) {
	return watch.NewFake(), nil
}

func (c slowSecrets) List(context.Context, metav1.ListOptions) (*unstructured.UnstructuredList, error) {
	object := map[string]any{"kind": "Event", "message": "refused in-the-journal-1 twice"}
	if c.resource == "secrets" {
		<-c.answer
		object = map[string]any{"kind": "Secret", "stringData": map[string]any{"password": "in-the-journal-1"}}
	}
	return &unstructured.UnstructuredList{Items: []unstructured.Unstructured{{Object: object}}}, nil
}

func TestTheJournalHasNoEchoOfASecretThatIsListedLast(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var text strings.Builder
		client, journal := slowSecrets{answer: make(chan struct{})}, NewJournal(&text)
		Watch(t.Context(), "management", client, "", builtIn("", "Event", "Secret"), journal.Append)
		synctest.Wait()
		close(client.answer)
		synctest.Wait()
		if err := journal.Close(); err != nil || strings.Contains(text.String(), "in-the-journal") || !strings.Contains(text.String(), "refused REDACTED twice") {
			t.Errorf("%v: %s", err, &text)
		}
	})
}
