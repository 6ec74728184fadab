package cnihook

import (
	"context"
	"crypto/sha256"
	"fmt"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"
)

// The rule cni-config-invalid reads reasonInvalid, generationAnnotation and the form of a badRequest's text.
const (
	reasonInvalid = "CNIConfigInvalid"
	reasonFailed  = "CNIHookFailed"
	reasonUnused  = "CNIConfigUnused"

	generationAnnotation = "seatrial.dev/cluster-generation"
)

// A badRequest is the user's to fix. Any other error may be gone when Cluster API calls again.
type badRequest struct {
	problem, fix string
	// about is the object at fault, if that is not the Cluster. It has no resource version if it is absent.
	about *corev1.ObjectReference
}

func (b *badRequest) Error() string { return "invalid CNI request: " + b.problem + ". Fix: " + b.fix }

func reference(kind string, o client.Object) *corev1.ObjectReference {
	return &corev1.ObjectReference{Kind: kind, Namespace: o.GetNamespace(), Name: o.GetName(), ResourceVersion: o.GetResourceVersion()}
}

// warn records an Event, with the versions of what was judged, so that a reader can tell when it is out of date.
// Cluster API repeats a failed call without end, so equal Events share a name. The Event is written before the answer,
// which client-go's recorder does not promise.
func (c call) warn(ctx context.Context, reason, message string, about *corev1.ObjectReference) {
	logger, now := log.FromContext(ctx), metav1.Now()
	logger.Info(message, "reason", reason)
	identity := sha256.Sum256(fmt.Append(nil, c.cluster.UID, c.cluster.Generation, message, about))
	err := c.api.Create(ctx, &corev1.Event{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: c.cluster.Namespace, Name: fmt.Sprintf("%s.cni-%x", c.cluster.Name, identity[:5]),
			Annotations: map[string]string{generationAnnotation: strconv.FormatInt(c.cluster.Generation, 10)},
		},
		InvolvedObject: corev1.ObjectReference{
			APIVersion: clusterv1.GroupVersion.String(), Kind: clusterv1.ClusterKind,
			Namespace: c.cluster.Namespace, Name: c.cluster.Name, UID: c.cluster.UID,
		},
		Related: about, Type: corev1.EventTypeWarning, Reason: reason, Message: message,
		Source: corev1.EventSource{Component: "seatrial-hook"}, FirstTimestamp: now, LastTimestamp: now, Count: 1,
	})
	if client.IgnoreAlreadyExists(err) != nil {
		logger.Error(err, "recording the Event")
	}
}
