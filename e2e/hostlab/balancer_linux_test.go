package hostlab

import (
	"crypto/tls"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/seatrial/seatrial/internal/lab/engine"
)

// requireClosedBalancer asks the ports that CAPD has published for the one cluster that is running.
func (w *world) requireClosedBalancer() {
	ctx, docker := w.Context(), engine.Docker{}
	name := strings.TrimSpace(must(docker.Output(ctx, "ps", "--filter", "name=-lb$", "--format", "{{.Names}}")))
	answers := func(from, scheme, containerPort string) bool {
		_, port, err := net.SplitHostPort(strings.Fields(must(docker.Output(ctx, "port", name, containerPort)))[0])
		check(err)
		dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.ParseIP(from)}}
		client := http.Client{Timeout: 10 * time.Second, Transport: &http.Transport{
			DialContext: dialer.DialContext, TLSClientConfig: &tls.Config{InsecureSkipVerify: true}, //nolint:gosec // any answer counts
		}}
		response, err := client.Do(must(http.NewRequestWithContext(ctx, http.MethodGet, scheme+"://"+net.JoinHostPort(from, port)+"/stats", nil)))
		return err == nil && response.Body.Close() == nil
	}
	if !answers("127.0.0.1", "https", "6443") {
		w.Error("the host does not reach the API server through its published port")
	}
	// To HAProxy, the registry's address is that of another machine.
	if answers(registryHost, "https", "6443") {
		w.Error("the API server answers another machine")
	}
	if answers("127.0.0.1", "http", "8404") {
		w.Error("HAProxy serves its statistics page")
	}
}
