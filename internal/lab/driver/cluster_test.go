package driver

import (
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"

	"github.com/seatrial/seatrial/internal/testing/apitest"
)

func TestMain(m *testing.M) { apitest.Main(m) }

func TestWithACluster(t *testing.T) {
	client := corev1client.NewForConfigOrDie(apitest.Start(t).Config)
	for name, address := range map[string]string{"a": "192.0.2.7", "odd": "two words"} {
		must(client.Nodes().Create(t.Context(), &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: name}, Status: corev1.NodeStatus{
			Addresses: []corev1.NodeAddress{{Type: corev1.NodeHostName, Address: "other"}, {Type: corev1.NodeInternalIP, Address: address}},
		}}, metav1.CreateOptions{}))
	}
	t.Run("command", func(t *testing.T) { testCommand(t, client) })
	t.Run("pod", func(t *testing.T) { testPod(t, client) })
}

func testCommand(t *testing.T, client corev1client.CoreV1Interface) {
	driver := Command{Client: client, Args: []string{"/bin/sh", "-s", "{node}", "root@{address}"}}
	output, err := driver.Run(t.Context(), "a", `echo "$* $SEATRIAL_NODE_NAME $SEATRIAL_NODE_ADDRESS {node}"`)
	if output != "a root@192.0.2.7 a 192.0.2.7 {node}" || err != nil {
		t.Errorf("got %q and %v", output, err)
	}
	for node, want := range map[string]string{"a": "exit status 3", "odd": "neither an IP address nor a host name", "absent": "not found"} {
		if _, err := driver.Run(t.Context(), node, "exit 3"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", node, err, want)
		}
	}
}

func testPod(t *testing.T, client corev1client.CoreV1Interface) {
	pods := client.Pods("kube-system")
	state := func(text string) string { return `{"containerStatuses":[{"name":"script","state":` + text + `}]}` }
	for want, status := range map[string]string{
		"hello":            state(`{"terminated":{"exitCode":0,"message":"hello"}}`),
		"Error: no room":   state(`{"terminated":{"exitCode":1,"reason":"Error","message":"no room"}}`),
		"ImagePullBackOff": state(`{"waiting":{"reason":"ImagePullBackOff","message":"agent: not found"}}`),
		"OutOfpods":        `{"phase":"Failed","reason":"OutOfpods"}`,
		"was removed":      "",
	} {
		before := must(pods.List(t.Context(), metav1.ListOptions{}))
		created := must(pods.Watch(t.Context(), metav1.ListOptions{ResourceVersion: before.ResourceVersion}))
		result := make(chan string, 1)
		go func() {
			output, err := Pod{Client: client, Image: "agent"}.Run(t.Context(), "a", "echo $(id) $$")
			if err != nil {
				output = "failed: " + err.Error()
			}
			result <- output
		}()
		var pod *corev1.Pod
		select {
		case event := <-created.ResultChan():
			pod = event.Object.(*corev1.Pod)
		case got := <-result:
			t.Fatal("no pod was made: ", got)
		}
		created.Stop()
		if args := strings.Join(pod.Spec.Containers[0].Args, " "); pod.Spec.NodeName != "a" || args != "run echo $$(id) $$$$" {
			t.Errorf("the pod runs %q on %s", args, pod.Spec.NodeName)
		}
		if status == "" {
			must(0, pods.Delete(t.Context(), pod.Name, *metav1.NewDeleteOptions(0)))
		} else {
			must(pods.Patch(t.Context(), pod.Name, types.MergePatchType, []byte(`{"status":`+status+`}`), metav1.PatchOptions{}, "status"))
		}
		if got := <-result; !strings.Contains(got, want) || strings.HasPrefix(got, "failed: ") == (want == "hello") {
			t.Errorf("got %q, want %q", got, want)
		}
		if left := must(pods.List(t.Context(), metav1.ListOptions{})).Items; len(left) > 0 {
			t.Errorf("%s: the pod was left", want)
		}
	}
}
