package management

import (
	"context"
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/seatrial/seatrial/internal/kube/apply"
)

func TestALongStallGivesTheManagementClusterMoreTime(t *testing.T) {
	for stall, want := range map[time.Duration]string{0: "10m0s", time.Minute: "10m0s", time.Hour: "1h0m0s"} {
		synctest.Test(t, func(t *testing.T) {
			started := time.Now()
			ctx, cancel := limited(apply.WithStall(t.Context(), stall))
			defer cancel()
			<-ctx.Done()
			// clusterctl says only that a deadline has passed.
			err := Spec{}.blame(ctx, "clusterctl init", context.DeadlineExceeded)
			if waited := time.Since(started).String(); waited != want || !strings.Contains(err.Error(), "not ready within "+want) || errors.Is(err, ErrRefused) {
				t.Errorf("with a stall of %s, after %s: %v", stall, waited, err)
			}
		})
	}
}

func TestAControllerThatFitsNoNodeIsGivenUpAfterAStall(t *testing.T) {
	for waited, hopeless := range map[time.Duration]bool{time.Second: false, time.Hour: true} {
		pod := &corev1.Pod{Status: corev1.PodStatus{Conditions: []corev1.PodCondition{{
			Reason: corev1.PodReasonUnschedulable, Message: "1 Insufficient cpu", LastTransitionTime: metav1.NewTime(time.Now().Add(-waited)),
		}}}}
		if err := podHopeless(pod, 30*time.Minute); (err != nil) != hopeless || hopeless && !strings.Contains(err.Error(), "Insufficient cpu") {
			t.Errorf("after %s: %v", waited, err)
		}
	}
}
