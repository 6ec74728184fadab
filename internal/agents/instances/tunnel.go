package instances

import (
	"crypto/subtle"
	"encoding/base64"
	"io"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"time"
)

// ProxyUser is the user of Proxy-Authorization, whose password is the token.
const ProxyUser = "seatrial"

// tunnelTimeout is under the time for which the harness waits, so that it can tell a silent target from a silent proxy.
const tunnelTimeout = 4 * time.Second

// tunnel serves CONNECT, for a harness that has no route to containers. Only 502 speaks for the target.
type tunnel struct {
	token string
	// subnets, if not nil, bounds the targets.
	subnets func() ([]netip.Prefix, error)
	api     http.Handler
}

// Proxy serves CONNECT to any target, for whoever has the token.
func Proxy(token string) http.Handler { return tunnel{token: token, api: http.NotFoundHandler()} }

func (t tunnel) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodConnect {
		t.api.ServeHTTP(w, r)
		return
	}
	want := "Basic " + base64.StdEncoding.EncodeToString([]byte(ProxyUser+":"+t.token))
	if subtle.ConstantTimeCompare([]byte(r.Header.Get("Proxy-Authorization")), []byte(want)) != 1 {
		w.Header().Set("Proxy-Authenticate", `Basic realm="seatrial"`)
		http.Error(w, "the token is wrong", http.StatusProxyAuthRequired)
		return
	}
	if t.subnets != nil {
		subnets, err := t.subnets()
		if err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		address, err := netip.ParseAddrPort(r.Host)
		if err != nil || !slices.ContainsFunc(subnets, func(s netip.Prefix) bool { return s.Contains(address.Addr()) }) {
			http.Error(w, "only IP addresses of the lab's network are served", http.StatusForbidden)
			return
		}
	}
	target, err := (&net.Dialer{Timeout: tunnelTimeout}).DialContext(r.Context(), "tcp", r.Host)
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadGateway)
		return
	}
	defer func() { _ = target.Close() }()
	client, buffered, err := http.NewResponseController(w).Hijack()
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	defer func() { _ = client.Close() }()
	if _, err := io.WriteString(client, "HTTP/1.1 200 OK\r\n\r\n"); err != nil {
		return
	}
	near, far := client.(*net.TCPConn), target.(*net.TCPConn)
	sent := make(chan struct{})
	go func() {
		defer close(sent)
		relay(far, near, io.MultiReader(io.LimitReader(buffered, int64(buffered.Reader.Buffered())), near))
	}()
	relay(near, far, far)
	<-sent
}

// relay passes an end on as a half-close, and a failure as a reset of both sides.
func relay(to, from *net.TCPConn, data io.Reader) {
	if _, err := io.Copy(to, data); err == nil {
		_ = to.CloseWrite()
		return
	}
	for _, side := range []*net.TCPConn{to, from} {
		_ = side.SetLinger(0)
		_ = side.Close()
	}
}

// ownSubnets is read for each connection, since a container can join a network while it runs.
func ownSubnets() ([]netip.Prefix, error) {
	interfaces, err := net.Interfaces()
	if err != nil {
		return nil, err
	}
	var subnets []netip.Prefix
	for _, device := range interfaces {
		if device.Flags&net.FlagLoopback != 0 {
			continue
		}
		addresses, err := device.Addrs()
		if err != nil {
			return nil, err
		}
		for _, address := range addresses {
			if subnet, err := netip.ParsePrefix(address.String()); err == nil {
				subnets = append(subnets, subnet)
			}
		}
	}
	return subnets, nil
}
