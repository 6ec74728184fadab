// Package network plans the probes' traffic and judges what came of it. It sends nothing itself.
package network

import (
	"fmt"
	"net"
	"strings"
)

// The IDs of the checks, from the lowest layer up.
const (
	PodNetwork     = "pod-network"
	ServiceNetwork = "service-network"
	DNS            = "dns"
	NetworkPolicy  = "network-policy"
	LoadBalancer   = "load-balancer"
)

// Port is where each probe pod and its Service listen.
const Port = 8080

// The kinds of Dial.
const (
	tcp         = "TCP"
	udp         = "UDP"
	largeTCP    = "large TCP"
	largeUDP    = "large UDP"
	nodePortTCP = "NodePort TCP"
	nodePortUDP = "NodePort UDP"
)

// Both sizes are above a jumbo frame. TCP's is also above the first congestion window.
const (
	largeStream   = 128 << 10
	largeDatagram = 10_000
)

// Endpoint is one Node's probe pod, with a Service of its own.
type Endpoint struct {
	Node, NodeIP, PodIP, ServiceIP, ServiceName string
	// TCPPort and UDPPort are the Service's NodePorts. One that is 0 is not dialled.
	TCPPort, UDPPort int32
	// Trouble says why the pod is not running, if it is not.
	Trouble string
	// IPv6 has the pod's other addresses, if both families are tried. Those above are then of IPv4.
	IPv6 *Endpoint
}

// byFamily gives an Endpoint for each pod and each family that is tried.
func byFamily(pods []Endpoint) (all []Endpoint) {
	for _, pod := range pods {
		if all = append(all, pod); pod.IPv6 != nil {
			other := *pod.IPv6
			other.Trouble = pod.Trouble
			all = append(all, other)
		}
	}
	return all
}

// Dial is one request from the pod on one Node to the pod on another, and what came of it.
type Dial struct {
	Check   string `json:"check"`
	Kind    string `json:"kind"`
	From    string `json:"from"`
	To      string `json:"to"`
	Address string `json:"address"`
	Path    string `json:"path,omitempty"`
	// Want is the address that must be reached, after any name is resolved.
	Want string `json:"want"`
	// Denied says that the request must not get through.
	Denied bool `json:"denied,omitempty"`
	Answer
}

// Answer is what the probe program prints for one request.
type Answer struct {
	Peer     string `json:"peer,omitempty"`
	Identity string `json:"identity,omitempty"`
	Status   int    `json:"status,omitempty"`
	Error    string `json:"error,omitempty"`
}

// Plan lists the requests that the pod at from makes. Those of a pod that is not running have failed already.
func Plan(from Endpoint, all []Endpoint) []Dial {
	var dials []Dial
	for _, to := range byFamily(all) {
		add := func(check, kind, address, want string) {
			dial := Dial{Check: check, Kind: kind, From: from.Node, To: to.Node, Address: address, Want: want}
			if to.NodeIP == "" && (kind == nodePortTCP || kind == nodePortUDP) {
				dial.Error = fmt.Sprintf("Node %s has no address in the family of the Services", to.Node)
			}
			if to.PodIP == "" {
				dial.Error = fmt.Sprintf("the probe pod on %s has no address in the family of %s", to.Node, to.ServiceIP)
			}
			for _, end := range []Endpoint{to, from} {
				if end.Trouble != "" {
					dial.Error = fmt.Sprintf("the probe pod on %s is not running: %s", end.Node, end.Trouble)
				}
			}
			dials = append(dials, dial)
		}
		pod, service := address(to.PodIP, Port), address(to.ServiceIP, Port)
		if to.Node != from.Node || to.Trouble != "" { // a running pod reaches its own address with no network at all
			for _, kind := range []string{tcp, udp, largeTCP, largeUDP} {
				add(PodNetwork, kind, pod, pod)
			}
		}
		add(ServiceNetwork, tcp, service, service)
		add(ServiceNetwork, udp, service, service)
		if to.TCPPort != 0 {
			add(ServiceNetwork, nodePortTCP, address(to.NodeIP, to.TCPPort), address(to.NodeIP, to.TCPPort))
		}
		if to.UDPPort != 0 {
			add(ServiceNetwork, nodePortUDP, address(to.NodeIP, to.UDPPort), address(to.NodeIP, to.UDPPort))
		}
		add(DNS, tcp, address(to.ServiceName, Port), service)
	}
	return dials
}

func address(host string, port int32) string { return net.JoinHostPort(host, fmt.Sprint(port)) }

// Target is the request as the probe program takes it.
func (d Dial) Target() string {
	target := "http://" + d.Address + d.Path
	if strings.HasSuffix(d.Kind, udp) {
		target = "udp://" + d.Address
	}
	switch d.Kind {
	case largeTCP:
		return fmt.Sprint(target, "?size=", largeStream)
	case largeUDP:
		return fmt.Sprint(target, "?size=", largeDatagram)
	}
	return target
}

// Fault says what went wrong. It is empty only if the right pod answered at the right address,
// or a request that is denied was stopped in the way that its rule stops it.
func (d Dial) Fault() string {
	switch {
	case d.Denied:
		return d.breach()
	case d.Error != "":
		return d.Error
	case d.Peer != d.Want:
		return fmt.Sprintf("%s led to %q, not to %s", d.Address, d.Peer, d.Want)
	case d.Identity != d.To:
		return fmt.Sprintf("%s was answered by %q, not by the pod on %s", d.Address, d.Identity, d.To)
	}
	return ""
}

func (d Dial) breach() string {
	switch {
	case d.Error == "":
		return fmt.Sprintf("%s%s was answered by %q", d.Address, d.Path, d.Identity)
	case d.Kind == httpRule && d.Status != forbidden:
		return fmt.Sprintf("%s%s did not give status 403: %s", d.Address, d.Path, d.Error)
	case d.Kind != httpRule && d.Peer != "":
		return fmt.Sprintf("%s accepted the connection", d.Address)
	}
	return ""
}

// forbidden is the HTTP status with which an L7 proxy denies a request.
const forbidden = 403
