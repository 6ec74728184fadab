package instances

import (
	"bufio"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http/httptest"
	"net/netip"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestATunnel(t *testing.T) {
	target, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	open := httptest.NewServer(tunnel{token: "t", subnets: func() ([]netip.Prefix, error) { return []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}, nil }})
	defer open.Close()
	strict := httptest.NewServer(Handler(Options{Token: "t"}))
	defer strict.Close()
	connect := func(proxy *httptest.Server, token, status string) (*net.TCPConn, io.Reader) {
		c, err := new(net.Dialer).DialContext(t.Context(), "tcp", proxy.Listener.Addr().String())
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = c.Close() })
		_ = c.SetDeadline(time.Now().Add(20 * time.Second))
		fmt.Fprintf(c, "CONNECT %s HTTP/1.1\r\nHost: %[1]s\r\nProxy-Authorization: Basic %s\r\n\r\n", target.Addr(), base64.StdEncoding.EncodeToString([]byte("seatrial:"+token)))
		reader := bufio.NewReader(c)
		if line, _ := reader.ReadString('\n'); !strings.Contains(line, status) {
			t.Fatalf("got %q, want %s", line, status)
		}
		_, _ = reader.ReadString('\n')
		return c.(*net.TCPConn), reader
	}
	connect(open, "wrong", "407")
	connect(strict, "t", "403")

	near, reader := connect(open, "t", "200")
	far, _ := target.Accept()
	fmt.Fprint(near, "ping")
	_ = near.CloseWrite()
	heard, _ := io.ReadAll(far)
	_, _ = far.Write(heard)
	_ = far.Close()
	if text, err := io.ReadAll(reader); string(text) != "ping" || err != nil {
		t.Errorf("after a half-close: %q, %v", text, err)
	}

	_, reader = connect(open, "t", "200")
	far, _ = target.Accept()
	_ = far.(*net.TCPConn).SetLinger(0)
	_ = far.Close()
	if _, err := io.ReadAll(reader); !errors.Is(err, syscall.ECONNRESET) {
		t.Errorf("after a reset: %v", err)
	}
	_ = target.Close()
	connect(open, "t", "502")
}
