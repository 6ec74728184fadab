package imagepull

import (
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func TestOnlyARefusalIsFinalAtOnce(t *testing.T) {
	for _, c := range []struct {
		reason, message string
		atOnce, inTime  bool
	}{
		{"ErrImagePull", `failed to resolve reference "quay.io/a/b:1": quay.io/a/b:1: not found`, true, true},
		{"ImagePullBackOff", "pull access denied, repository does not exist or may require authorization", true, true},
		{"InvalidImageName", "", true, true},
		{"ImagePullBackOff", `Back-off pulling image "quay.io/a/b:1"`, false, true},
		{"ErrImagePull", "unexpected status from HEAD request: 502 Bad Gateway", false, true},
		{"ErrImagePull", "429 Too Many Requests", false, true},
		{"ErrImagePull", "dial tcp: lookup quay.io: no such host", false, true},
		{"ContainerCreating", "", false, false},
	} {
		for age, want := range map[time.Duration]bool{0: c.atOnce, time.Hour: c.inTime} {
			pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{CreationTimestamp: metav1.NewTime(time.Now().Add(-age))}}
			if Hopeless(pod, &corev1.ContainerStateWaiting{Reason: c.reason, Message: c.message}) != want {
				t.Errorf("%s %q after %s: want %t", c.reason, c.message, age, want)
			}
		}
	}
}
