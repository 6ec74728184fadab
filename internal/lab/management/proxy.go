package management

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/portforward"
	"k8s.io/client-go/transport/spdy"

	"github.com/seatrial/seatrial/internal/agents/instances"
	"github.com/seatrial/seatrial/internal/kube/imagepull"
	"github.com/seatrial/seatrial/internal/text/secret"
)

// Proxy gives an HTTP proxy on loopback whose connections leave from a pod of a management cluster. image is the agents'.
// It serves as long as this process runs, and the pod goes with its namespace.
func Proxy(ctx context.Context, config *rest.Config, namespace, image string) (*url.URL, error) {
	api, err := kubernetes.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	token := rand.Text()
	secret.Learn(instances.TokenVariable, token)
	pod, err := startProxy(ctx, api, proxyPod(namespace, image, token))
	if err != nil {
		return nil, fmt.Errorf("starting the proxy's pod in the management cluster: %w", err)
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	target := api.CoreV1().RESTClient().Post().Resource("pods").Namespace(namespace).Name(pod.Name).SubResource("portforward").URL()
	go func() {
		for {
			local, err := listener.Accept()
			if err != nil {
				return
			}
			go func() {
				defer func() { _ = local.Close() }()
				if err := forward(config, target, local); err != nil {
					_, _ = fmt.Fprintf(local, "HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\n\r\n%v", err)
				}
			}()
		}
	}()
	return &url.URL{Scheme: "http", User: url.UserPassword(instances.ProxyUser, token), Host: listener.Addr().String()}, nil
}

func proxyPod(namespace, image, token string) *corev1.Pod {
	return &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, GenerateName: "seatrial-proxy-"},
		Spec: corev1.PodSpec{
			AutomountServiceAccountToken: new(false), TerminationGracePeriodSeconds: new(int64(0)),
			Containers: []corev1.Container{{
				Name: "proxy", Image: image, Command: []string{"seatrial-instances", "proxy"},
				Env: []corev1.EnvVar{{Name: instances.TokenVariable, Value: token}},
				SecurityContext: &corev1.SecurityContext{
					RunAsNonRoot: new(true), RunAsUser: new(int64(65532)), AllowPrivilegeEscalation: new(false),
					Capabilities: &corev1.Capabilities{Drop: []corev1.Capability{"ALL"}}, SeccompProfile: &corev1.SeccompProfile{Type: corev1.SeccompProfileTypeRuntimeDefault},
				},
			}},
		},
	}
}

func startProxy(ctx context.Context, api kubernetes.Interface, wanted *corev1.Pod) (pod *corev1.Pod, hopeless error) {
	ctx, cancel := limited(ctx)
	defer cancel()
	pods := api.CoreV1().Pods(wanted.Namespace)
	// A pod is refused until its new namespace has a ServiceAccount.
	err := until(ctx, func() error {
		_, err := api.CoreV1().ServiceAccounts(wanted.Namespace).Get(ctx, "default", metav1.GetOptions{})
		if apierrors.IsForbidden(err) {
			return nil
		}
		return err
	})
	if err == nil {
		pod, err = pods.Create(ctx, wanted, metav1.CreateOptions{})
	}
	if err != nil {
		return nil, err
	}
	err = until(ctx, func() error {
		seen, err := pods.Get(ctx, pod.Name, metav1.GetOptions{})
		if err != nil || seen.Status.Phase == corev1.PodRunning {
			return err
		}
		for _, c := range seen.Status.ContainerStatuses {
			if waiting := c.State.Waiting; waiting != nil && imagepull.Hopeless(seen, waiting) {
				hopeless = errors.New(waiting.Reason + ": " + waiting.Message)
				return nil
			}
		}
		return fmt.Errorf("it is %s", seen.Status.Phase)
	})
	return pod, errors.Join(hopeless, err)
}

// forward gives each connection a port-forward of its own, because client-go's forwarder ends all of them when one fails.
func forward(config *rest.Config, target *url.URL, local net.Conn) error {
	transport, upgrader, err := spdy.RoundTripperFor(config)
	if err != nil {
		return err
	}
	connection, _, err := spdy.NewDialer(upgrader, &http.Client{Transport: transport}, http.MethodPost, target).Dial(portforward.PortForwardProtocolV1Name)
	if err != nil {
		return err
	}
	defer func() { _ = connection.Close() }()
	var remote io.ReadWriteCloser
	for _, stream := range []string{corev1.StreamTypeError, corev1.StreamTypeData} {
		headers := http.Header{}
		headers.Set(corev1.StreamType, stream)
		headers.Set(corev1.PortHeader, instances.Port)
		headers.Set(corev1.PortForwardRequestIDHeader, "0")
		if remote, err = connection.CreateStream(headers); err != nil {
			return err
		}
		if stream == corev1.StreamTypeError {
			go func(errs io.Reader) { _, _ = io.Copy(io.Discard, errs) }(remote)
		}
	}
	// Either side's end is the connection's, and whoever uses it reports that.
	go func() {
		_, _ = io.Copy(remote, local)
		_ = remote.Close()
	}()
	_, _ = io.Copy(local, remote)
	return nil
}
