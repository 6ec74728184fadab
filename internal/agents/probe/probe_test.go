package probe

import (
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

// narrow loses what it would send above a size, as a link with a small MTU does.
type narrow struct {
	*net.UDPConn
	limit int
}

func (n narrow) WriteMsgUDP(payload, control []byte, to *net.UDPAddr) (int, int, error) {
	if len(payload) > n.limit {
		return len(payload), 0, nil
	}
	return n.UDPConn.WriteMsgUDP(payload, control, to)
}

func serveUDP(t *testing.T, limit int) string {
	datagrams, err := new(net.ListenConfig).ListenPacket(t.Context(), "udp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = datagrams.Close() })
	go func() { _ = echo(narrow{datagrams.(*net.UDPConn), limit}, "node-a") }()
	return datagrams.LocalAddr().String()
}

func serveHTTP(t *testing.T, h http.Handler) string {
	server := httptest.NewServer(h)
	t.Cleanup(server.Close)
	return server.Listener.Addr().String()
}

func TestDialReportsWhoAnsweredWhere(t *testing.T) {
	stream, datagrams := serveHTTP(t, handler("node-a")), serveUDP(t, maxDatagram)
	targets := []string{"http://" + stream, "http://" + stream + "/path?size=500000", "udp://" + datagrams, "udp://" + datagrams + "?size=9000"}
	for i, got := range Dial(t.Context(), targets) {
		if want := (Answer{Peer: []string{stream, datagrams}[i/2], Identity: "node-a"}); got != want {
			t.Errorf("%s: got %+v, want %+v", targets[i], got, want)
		}
	}
}

func TestDialReportsWhatWentWrong(t *testing.T) {
	forbidding := serveHTTP(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusForbidden) }))
	truncating := serveHTTP(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(reply("node-a", nil)) }))
	lossy := serveUDP(t, 1500)
	closed := httptest.NewServer(handler("gone"))
	closed.Close()

	cases := []struct {
		target, complaint string
		status            int
	}{
		{closed.URL, "refused", 0},
		{"http://" + forbidding, "403", http.StatusForbidden},
		{"http://" + truncating, "0 that differ", 0},
		{"udp://" + lossy + "?size=9000", "9000 bytes", 0},
		{"udp://" + lossy + "?size=-1", "size", 0},
		{lossy, "neither", 0},
	}
	var targets []string
	for _, c := range cases {
		targets = append(targets, c.target)
	}
	for i, got := range Dial(t.Context(), targets) {
		if c := cases[i]; !strings.Contains(got.Error, c.complaint) || got.Status != c.status {
			t.Errorf("%s gave %+v", c.target, got)
		}
	}
}
