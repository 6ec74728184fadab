package reboot

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/kubernetes"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/data"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/kube/apply"
	"github.com/seatrial/seatrial/internal/testing/apitest"
)

func TestMain(m *testing.M) { apitest.Main(m) }

const (
	name    = "seatrial-reboot"
	lockKey = "weave.works/kured-node-lock"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	if wait.PollUntilContextTimeout(t.Context(), 20*time.Millisecond, time.Minute, true, func(context.Context) (bool, error) { return holds(), nil }) != nil {
		t.Fatal("never happened: ", what)
	}
}

// cluster is an API server with the agent's manifest.
type cluster struct {
	*testing.T
	admin kubernetes.Interface
	own   *rest.Config
}

func deploy(t *testing.T) cluster {
	restConfig := apitest.Start(t).Config
	text := []byte(strings.NewReplacer("${REBOOT_AGENT_IMAGE}", "agent", "${ANNOTATE_ONLY:=false}", "false").Replace(string(must(data.Files.ReadFile("addons/" + name + "/manifest.yaml")))))
	must(0, apply.Objects(t.Context(), must(client.New(restConfig, client.Options{})), "", must(config.ParseObjects(name, text))))
	c := cluster{t, kubernetes.NewForConfigOrDie(restConfig), rest.CopyConfig(restConfig)}
	c.own.Impersonate.UserName = "system:serviceaccount:kube-system:" + c.daemonSet().Spec.Template.Spec.ServiceAccountName
	own := kubernetes.NewForConfigOrDie(c.own)
	eventually(t, "the authorizer learns of both bindings", func() bool {
		_, listErr := own.CoreV1().Nodes().List(t.Context(), metav1.ListOptions{})
		_, patchErr := own.AppsV1().DaemonSets("kube-system").Patch(t.Context(), name, types.MergePatchType, []byte("{}"), metav1.PatchOptions{})
		return listErr == nil && patchErr == nil
	})
	return c
}

func (c cluster) emptied(t *testing.T) cluster {
	c.T = t
	must(0, c.admin.CoreV1().Nodes().DeleteCollection(t.Context(), metav1.DeleteOptions{}, metav1.ListOptions{}))
	must(0, c.pods().DeleteCollection(t.Context(), *metav1.NewDeleteOptions(0), metav1.ListOptions{}))
	must(0, c.admin.PolicyV1().PodDisruptionBudgets("kube-system").DeleteCollection(t.Context(), metav1.DeleteOptions{}, metav1.ListOptions{}))
	c.setLock("null")
	return c
}

func (c cluster) pods() corev1client.PodInterface { return c.admin.CoreV1().Pods("kube-system") }

func (c cluster) daemonSet() *appsv1.DaemonSet {
	return must(c.admin.AppsV1().DaemonSets("kube-system").Get(c.Context(), name, metav1.GetOptions{}))
}

func (c cluster) lock() string { return c.daemonSet().Annotations[lockKey] }

func (c cluster) setLock(value string) {
	if value != "null" {
		value = fmt.Sprintf("%q", value)
	}
	patch := fmt.Appendf(nil, `{"metadata":{"annotations":{%q:%s}}}`, lockKey, value)
	must(c.admin.AppsV1().DaemonSets("kube-system").Patch(c.Context(), name, types.MergePatchType, patch, metav1.PatchOptions{}))
}

// machine is a Node, its host, which is a folder, and its agent.
type machine struct {
	cluster
	name, dir string
	flags     []string
	agent     *Agent
	// intercept sees each of the agent's requests, and can fail it.
	intercept func(*http.Request) error
}

func (c cluster) machine(name string, flags ...string) *machine {
	m := &machine{cluster: c, name: name, dir: c.TempDir(), flags: flags}
	must(c.admin.CoreV1().Nodes().Create(c.Context(), &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: name}}, metav1.CreateOptions{}))
	m.write("boot", "first")
	m.write("trace", "")
	m.report(corev1.ConditionTrue)
	m.startAgent()
	return m
}

// startAgent uses the manifest's flags, with the host's files in the machine's folder and a harmless reboot command.
func (m *machine) startAgent() {
	var args []string
	for _, arg := range slices.Concat(m.daemonSet().Spec.Template.Spec.Containers[0].Args, []string{"--reboot-command=echo reboot >>HOST/trace"}, m.flags) {
		if strings.HasPrefix(arg, "--update-command=") {
			arg = strings.Replace(arg, "=", "=echo update >>HOST/trace; ", 1)
		}
		args = append(args, strings.NewReplacer("/var/run", m.dir, "/var/lib/seatrial", m.dir, "HOST", m.dir).Replace(arg))
	}
	options := must(Parse(args, func(key string) (string, bool) { return m.name, key == "KURED_NODE_ID" }))
	options.host = Host{root: "/", bootIDFile: filepath.Join(m.dir, "boot")}
	restConfig := rest.CopyConfig(m.own)
	restConfig.Wrap(func(next http.RoundTripper) http.RoundTripper { return tracer{m, next} })
	m.agent = New(options, kubernetes.NewForConfigOrDie(restConfig))
}

// tracer notes the agent's writes, in one file with what its commands note.
type tracer struct {
	m    *machine
	next http.RoundTripper
}

func (t tracer) RoundTrip(r *http.Request) (*http.Response, error) {
	if t.m.intercept != nil {
		if err := t.m.intercept(r); err != nil {
			return nil, err
		}
	}
	response, err := t.next.RoundTrip(r)
	if err != nil || r.Method == http.MethodGet || response.StatusCode >= 300 {
		return response, err
	}
	request := path.Base(r.URL.Path) + string(must(io.ReadAll(must(r.GetBody()))))
	for _, step := range [][2]string{
		{"eviction", "evict"}, {lockKey + `":null`, "unlock"}, {lockKey, "lock"}, {`"unschedulable":true`, "cordon"}, {"unschedulable", "uncordon"},
		{rebootInProgress + `":null`, "unannotate"}, {rebootInProgress, "annotate"}, {updateInProgress + `":null`, "updated"}, {updateInProgress, "updating"},
	} {
		if strings.Contains(request, step[0]) {
			file := must(os.OpenFile(filepath.Join(t.m.dir, "trace"), os.O_APPEND|os.O_WRONLY, 0))
			must(fmt.Fprintln(file, step[1]))
			return response, file.Close()
		}
	}
	return response, nil
}

func (m *machine) write(file, text string) {
	must(0, os.WriteFile(filepath.Join(m.dir, file), []byte(text), 0o600))
}

func (m *machine) read(file string) string {
	return strings.Join(strings.Fields(string(must(os.ReadFile(filepath.Join(m.dir, file))))), " ")
}

func (m *machine) needsReboot() *machine {
	m.write("reboot-required", "")
	return m
}

// does runs one step, and compares what the agent did in it.
func (m *machine) does(want string) {
	m.Helper()
	m.write("trace", "")
	err := m.agent.step(m.Context())
	if got := m.read("trace"); got != want {
		m.Fatalf("%s did %q, want %q; its error was %v", m.name, got, want, err)
	}
	if err != nil && !strings.Contains(err.Error(), "keeping the lock") {
		m.Fatal(err)
	}
}

func (m *machine) patch(patch string, subresource ...string) {
	must(m.admin.CoreV1().Nodes().Patch(m.Context(), m.name, types.MergePatchType, []byte(patch), metav1.PatchOptions{}, subresource...))
}

func (m *machine) annotations() map[string]string {
	return must(m.admin.CoreV1().Nodes().Get(m.Context(), m.name, metav1.GetOptions{})).Annotations
}

// report plays the kubelet.
func (m *machine) report(ready corev1.ConditionStatus) {
	m.patch(fmt.Sprintf(`{"status":{"nodeInfo":{"bootID":%q},"conditions":[{"type":"Ready","status":%q}]}}`, m.read("boot"), ready), "status")
}

// restart leaves the Node's status as it was.
func (m *machine) restart() {
	must(0, os.Remove(filepath.Join(m.dir, "reboot-required")))
	m.write("boot", m.read("boot")+"+")
	m.startAgent()
}

func (m *machine) comeBack() {
	m.restart()
	m.report(corev1.ConditionTrue)
}

// pod runs a pod that is gone as soon as it is evicted.
func (m *machine) pod(name string, labels map[string]string, owners ...metav1.OwnerReference) {
	must(m.pods().Create(m.Context(), &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Name: name, Labels: labels, OwnerReferences: owners},
		Spec:       corev1.PodSpec{NodeName: m.name, TerminationGracePeriodSeconds: new(int64(0)), Containers: []corev1.Container{{Name: "etcd", Image: "any"}}},
	}, metav1.CreateOptions{}))
	m.podStatus(name, `{"phase":"Running"}`)
}

func (m *machine) podStatus(name, status string) {
	must(m.pods().Patch(m.Context(), name, types.MergePatchType, []byte(`{"status":`+status+`}`), metav1.PatchOptions{}, "status"))
}

// daemon is the owner of a pod that a drain leaves.
func (c cluster) daemon() metav1.OwnerReference {
	return *metav1.NewControllerRef(c.daemonSet(), appsv1.SchemeGroupVersion.WithKind("DaemonSet"))
}

func (c cluster) controlPlane(flags ...string) (machines [3]*machine) {
	for i := range machines {
		m := c.machine(fmt.Sprint("cp", i), flags...)
		m.patch(`{"metadata":{"labels":{"` + controlPlaneLabel + `":""}}}`)
		m.pod("etcd-"+m.name, map[string]string{"component": "etcd", "tier": "control-plane"}, c.daemon())
		m.etcd(true, time.Now().Add(-time.Hour))
		machines[i] = m
	}
	return machines
}

func (m *machine) etcd(ready bool, started time.Time) {
	m.podStatus("etcd-"+m.name, fmt.Sprintf(`{"containerStatuses":[{"name":"etcd","ready":%t,"state":{"running":{"startedAt":%q}}}]}`, ready, started.Format(time.RFC3339)))
}
