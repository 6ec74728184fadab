package reboot

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"path"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

const (
	goesDown  = "annotate lock cordon reboot"
	goesOn    = "lock cordon reboot"
	comesBack = "uncordon unannotate unlock"
)

func TestAgent(t *testing.T) {
	c := deploy(t)
	for name, test := range map[string]func(cluster){
		"order of steps": orderOfSteps, "two agents and one lock": oneLock, "a race for the lock": lockRace, "concurrency 2": twoAtOnce,
		"TTL": lockTTL, "manual": manualLock, "release delay": releaseDelay, "blocking pod": blockingPod, "window": outsideWindow, "opt-out": optedOut,
		"cordoned before": cordonedBefore, "failed drain": failedDrain, "agent restart": agentRestart, "failed reboot": failedReboot,
		"sentinel command": sentinelCommand, "release times out": releaseTimesOut, "outage and metric": outageAndMetric,
		"etcd gate": etcdGate, "etcd fails during the drain": etcdFailsLate, "one member at a time": oneMember,
		"harmless update": harmlessUpdate, "disruptive update": disruptiveUpdate, "update that needs a reboot": updateThenReboot,
		"failed update": failedUpdate, "annotate only": annotateOnly, "broken check": brokenCheck, "updates off": updatesOff,
	} {
		t.Run(name, func(t *testing.T) { test(c.emptied(t)) })
	}
}

func (c cluster) wantLock(pattern string) {
	c.Helper()
	if got := c.lock(); !regexp.MustCompile("^" + pattern + "$").MatchString(got) {
		c.Fatalf("the lock is %s, want %s", got, pattern)
	}
}

func orderOfSteps(c cluster) {
	m := c.machine("a")
	m.pod("daemon", nil, c.daemon())
	for range 2 {
		m.pod("work", nil)
		m.does("")
		m.needsReboot().does("annotate lock cordon evict reboot")
		c.wantLock(`\{"nodeID":"a","metadata":\{"unschedulable":false,"bootID":"first\+?"\},"created":"20.*Z","TTL":0\}`)
		m.does("")
		m.restart()
		m.does("")
		m.report(corev1.ConditionFalse)
		m.does("")
		m.report(corev1.ConditionTrue)
		m.does(comesBack)
	}
	must(time.Parse(time.RFC3339, m.annotations()[lastRebootNeeded]))
}

func oneLock(c cluster) {
	a, b := c.machine("a").needsReboot(), c.machine("b").needsReboot()
	a.does(goesDown)
	b.does("annotate")
	a.comeBack()
	a.does(comesBack)
	b.does(goesOn)
}

func lockRace(c cluster) {
	a, b := c.machine("a").needsReboot(), c.machine("b").needsReboot()
	b.intercept = func(r *http.Request) error {
		if r.Method == http.MethodPatch && strings.Contains(r.URL.Path, "daemonsets") {
			a.does(goesDown)
		}
		return nil
	}
	b.does("annotate")
	c.wantLock(`\{"nodeID":"a".*`)
}

func twoAtOnce(c cluster) {
	const flag = "--concurrency=2"
	a, b, third := c.machine("a", flag).needsReboot(), c.machine("b", flag).needsReboot(), c.machine("c", flag).needsReboot()
	a.does(goesDown)
	b.does(goesDown)
	third.does("annotate")
	c.wantLock(`\{"maxOwners":2,"locks":\[\{"nodeID":"a".*\{"nodeID":"b".*\]\}`)
	a.comeBack()
	a.does("uncordon unannotate lock")
	c.wantLock(`\{"maxOwners":2,"locks":\[\{"nodeID":"b".*`)
	third.does(goesOn)
}

func lockTTL(c cluster) {
	m := c.machine("a", "--lock-ttl=1m").needsReboot()
	heldFor := func(ttl time.Duration) {
		c.setLock(fmt.Sprintf(`{"nodeID":"gone","created":%q,"TTL":%d}`, time.Now().Add(-time.Hour).Format(time.RFC3339), ttl))
	}
	heldFor(2 * time.Hour)
	m.does("annotate")
	heldFor(0)
	m.does("")
	heldFor(time.Minute)
	m.does(goesOn)
	c.wantLock(`\{"nodeID":"a".*"TTL":60000000000\}`)
}

func manualLock(c cluster) {
	c.setLock(`{"nodeID":"manual"}`)
	c.machine("a", "--concurrency=2").needsReboot().does("annotate")
	m := c.machine("b").needsReboot()
	m.does("annotate")
	c.setLock("mine")
	if err := m.agent.step(c.Context()); err == nil || c.lock() != "mine" {
		c.Errorf("a lock that cannot be read became %s, with the error %v", c.lock(), err)
	}
	c.setLock("null")
	m.does(goesOn)
}

func releaseDelay(c cluster) {
	m := c.machine("a", "--lock-release-delay=1s").needsReboot()
	m.does(goesDown)
	m.comeBack()
	var previous, last time.Time
	m.intercept = func(r *http.Request) error {
		if r.Method == http.MethodPatch {
			previous, last = last, time.Now()
		}
		return nil
	}
	m.does(comesBack)
	if kept := last.Sub(previous); kept < time.Second {
		c.Errorf("the lock was kept for %s", kept)
	}
}

func releaseTimesOut(c cluster) {
	m := c.machine("a").needsReboot()
	m.does(goesDown)
	m.comeBack()
	m.intercept = func(r *http.Request) error {
		if r.Method == http.MethodPatch && strings.Contains(r.URL.Path, "daemonsets") {
			return context.DeadlineExceeded
		}
		return nil
	}
	if err := m.agent.step(c.Context()); err == nil {
		c.Error("the step did not ask for another try")
	}
	m.intercept = nil
	m.does("unlock")
}

func blockingPod(c cluster) {
	m, blocks := c.machine("a").needsReboot(), map[string]string{"seatrial.dev/blocks-reboot": "true"}
	c.machine("b").pod("elsewhere", blocks)
	m.pod("job", blocks)
	m.does("annotate")
	m.podStatus("job", `{"phase":"Succeeded"}`)
	m.does("lock cordon evict reboot")
}

func outsideWindow(c cluster) {
	m := c.machine("a", "--reboot-days="+time.Now().AddDate(0, 0, 3).Weekday().String()).needsReboot()
	m.write("pending-updates", harmless)
	m.does("")
	m.reports("yes no yes")
}

func optedOut(c cluster) {
	m := c.machine("a").needsReboot()
	m.patch(`{"metadata":{"annotations":{"seatrial.dev/no-automatic-reboot":"true"}}}`)
	m.does("")
	m.patch(`{"metadata":{"annotations":{"seatrial.dev/no-automatic-reboot":"false"}}}`)
	m.does(goesDown)
}

func cordonedBefore(c cluster) {
	m := c.machine("a").needsReboot()
	m.patch(`{"spec":{"unschedulable":true}}`)
	m.does("annotate lock reboot")
	m.comeBack()
	m.does("unannotate unlock")
}

func failedDrain(c cluster) {
	m, labels := c.machine("a", "--drain-timeout=100ms", "--period=20ms").needsReboot(), map[string]string{"app": "guarded"}
	m.pod("guarded", labels)
	must(c.admin.PolicyV1().PodDisruptionBudgets("kube-system").Create(c.Context(), &policyv1.PodDisruptionBudget{
		ObjectMeta: metav1.ObjectMeta{Name: "guard"},
		Spec:       policyv1.PodDisruptionBudgetSpec{Selector: &metav1.LabelSelector{MatchLabels: labels}},
	}, metav1.CreateOptions{}))
	// Until a budget has a status, the server asks its clients to come back in 10 seconds.
	must(c.admin.PolicyV1().PodDisruptionBudgets("kube-system").Patch(c.Context(), "guard", "application/merge-patch+json",
		[]byte(`{"status":{"observedGeneration":1,"disruptionsAllowed":0,"desiredHealthy":1}}`), metav1.PatchOptions{}, "status"))
	m.does("annotate lock cordon uncordon unlock")
	m.flags = append(m.flags, "--force-reboot")
	m.startAgent()
	m.does(goesOn)
}

func agentRestart(c cluster) {
	m := c.machine("a").needsReboot()
	m.does(goesDown)
	m.startAgent()
	m.does("reboot")
	m.comeBack()
	m.needsReboot().does(comesBack)
	m.does(goesDown)
}

func failedReboot(c cluster) {
	m := c.machine("a", "--reboot-command=test -e HOST/works && echo reboot >>HOST/trace").needsReboot()
	if err := m.agent.step(c.Context()); err == nil || m.read("trace") != "annotate lock cordon" {
		c.Fatalf("did %q, with the error %v", m.read("trace"), err)
	}
	m.write("works", "")
	m.does("reboot")
}

func sentinelCommand(c cluster) {
	m := c.machine("a", "--reboot-sentinel-command=test -e HOST/other").needsReboot()
	m.does("")
	m.write("other", "")
	m.does(goesDown)
}

func outageAndMetric(c cluster) {
	// The tests have a network of their own, so the port is free.
	m := c.machine("a", "--period=20ms", "--metrics-host=127.0.0.1")
	var refused atomic.Int32
	m.intercept = func(*http.Request) error {
		if refused.Add(1) <= 5 {
			return errors.New("the API is away")
		}
		return nil
	}
	ctx, cancel := context.WithCancel(c.Context())
	ended := make(chan error)
	go func() { ended <- m.agent.Run(ctx) }()
	defer func() { cancel(); must(0, <-ended) }()
	metricIs := func(value string) func() bool {
		return func() bool {
			response, err := http.DefaultClient.Do(must(http.NewRequestWithContext(ctx, http.MethodGet, "http://127.0.0.1:8080/metrics", nil)))
			if err != nil {
				return false
			}
			defer func() { _ = response.Body.Close() }()
			return strings.Contains(string(must(io.ReadAll(response.Body))), `kured_reboot_required{node="a"} `+value+"\n")
		}
	}
	eventually(c.T, "the metric is 0", metricIs("0"))
	m.needsReboot()
	eventually(c.T, "the metric is 1", metricIs("1"))
	eventually(c.T, "the reboot", func() bool { return m.read("trace") == goesDown })
}

func etcdGate(c cluster) {
	cp := c.controlPlane()
	m := cp[0].needsReboot()
	cp[1].etcd(false, time.Now())
	m.does("annotate")
	worker := c.machine("worker").needsReboot()
	worker.does(goesDown)
	worker.comeBack()
	worker.does(comesBack)

	cp[1].etcd(true, time.Now())
	cp[2].report(corev1.ConditionUnknown)
	m.does("")
	cp[2].report(corev1.ConditionTrue)
	joining := c.machine("joining")
	joining.patch(`{"metadata":{"labels":{"` + controlPlaneLabel + `":""}}}`)
	m.does("")
	must(0, c.admin.CoreV1().Nodes().Delete(c.Context(), joining.name, metav1.DeleteOptions{}))
	m.does(goesOn)

	m.comeBack()
	m.does("")
	m.etcd(false, time.Now())
	m.does("")
	m.etcd(true, time.Now())
	m.does(comesBack)
}

func etcdFailsLate(c cluster) {
	cp := c.controlPlane()
	cp[0].pod("work", nil)
	cp[0].intercept = func(r *http.Request) error {
		if path.Base(r.URL.Path) == "eviction" {
			cp[1].etcd(false, time.Now())
		}
		return nil
	}
	cp[0].needsReboot().does("annotate lock cordon evict uncordon unlock")
}

func oneMember(c cluster) {
	cp := c.controlPlane("--concurrency=3")
	cp[0].needsReboot().does(goesDown)
	cp[1].needsReboot().does("annotate")
	c.machine("worker", "--concurrency=3").needsReboot().does(goesDown)
}
