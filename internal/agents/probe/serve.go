package probe

import (
	"context"
	"io"
	"net"
	"net/http"
	"time"

	"golang.org/x/net/ipv6"
)

// Serve answers HTTP and UDP at each address. It returns at the first error,
// so that a dead listener is never taken for a port that a policy has closed.
func Serve(ctx context.Context, identity string, addresses []string) error {
	failed := make(chan error, 2*len(addresses))
	for _, address := range addresses {
		datagrams, err := new(net.ListenConfig).ListenPacket(ctx, "udp", address)
		if err != nil {
			return err
		}
		_ = ipv6.NewPacketConn(datagrams).SetControlMessage(ipv6.FlagDst, true) // it fails on a socket without IPv6
		server := http.Server{Addr: address, Handler: handler(identity), ReadHeaderTimeout: 10 * time.Second}
		go func() { failed <- server.ListenAndServe() }()
		go func() { failed <- echo(datagrams.(*net.UDPConn), identity) }()
	}
	return <-failed
}

func reply(identity string, payload []byte) []byte { return append([]byte(identity+"\n"), payload...) }

func handler(identity string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		payload, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxPayload))
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		w.Header().Set("Content-Type", "application/octet-stream")
		_, _ = w.Write(reply(identity, payload)) // the client reports what it did not get
	})
}

type udpSocket interface {
	ReadMsgUDP(payload, control []byte) (n, controlLength, flags int, from *net.UDPAddr, err error)
	WriteMsgUDP(payload, control []byte, to *net.UDPAddr) (n, controlLength int, err error)
}

// echo answers from the address that was asked. Cilium gives a pod's request to its own Service a link-local source,
// and the kernel would answer that from the pod's link-local address.
func echo(datagrams udpSocket, identity string) error {
	payload, destination := make([]byte, maxDatagram), ipv6.NewControlMessage(ipv6.FlagDst)
	for {
		n, known, _, client, err := datagrams.ReadMsgUDP(payload, destination)
		if err != nil {
			return err
		}
		_, _, _ = datagrams.WriteMsgUDP(reply(identity, payload[:n]), destination[:known], client) // the client reports what it did not get
	}
}
