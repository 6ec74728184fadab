// Package imagepull tells a pull that cannot succeed from one that is worth another try.
package imagepull

import (
	"regexp"
	"time"

	corev1 "k8s.io/api/core/v1"
)

// patience is the longest of the kubelet's back-offs. It tries five times before it gets there.
const patience = 5 * time.Minute

var refusal = regexp.MustCompile(`(?i)not found|manifest unknown|name unknown|denied|unauthorized|forbidden|no match(ing manifest)? for|invalid reference`)

// Refused tells whether an error says that the registry lacks the image or denies it, unlike a timeout or a rate limit.
func Refused(message string) bool { return refusal.MatchString(message) }

// Hopeless tells whether to stop waiting for the image of a pod's container.
func Hopeless(pod *corev1.Pod, waiting *corev1.ContainerStateWaiting) bool {
	switch waiting.Reason {
	case "InvalidImageName", "ErrImageNeverPull":
		return true
	case "ErrImagePull", "ImagePullBackOff":
		return Refused(waiting.Message) || time.Since(pod.CreationTimestamp.Time) > patience
	}
	return false
}
