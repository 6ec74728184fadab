// Package network plans the probes' traffic and judges what came of it. It sends nothing itself.
package network

import (
	"fmt"
	"net"
)

// The IDs of the checks, from the lowest layer up.
const (
	PodNetwork     = "pod-network"
	ServiceNetwork = "service-network"
	DNS            = "dns"
)

// Port is where each probe pod and its Service listen.
const Port = 8080

// Endpoint is one Node's probe pod, with a Service of its own.
type Endpoint struct {
	Node, PodIP, ServiceIP, ServiceName string
	// Trouble says why the pod is not running, if it is not.
	Trouble string
}

// Dial is one request from the pod on one Node to the pod on another, and what came of it.
type Dial struct {
	Check   string `json:"check"`
	From    string `json:"from"`
	To      string `json:"to"`
	Address string `json:"address"`
	// Want is the address that must be reached, after any name is resolved.
	Want string `json:"want"`
	Answer
}

// Answer is what the probe program prints for one address.
type Answer struct {
	Peer     string `json:"peer,omitempty"`
	Identity string `json:"identity,omitempty"`
	Error    string `json:"error,omitempty"`
}

// Plan lists the requests that the pod at from makes. Those of a pod that is not running have failed already.
func Plan(from Endpoint, all []Endpoint) []Dial {
	var dials []Dial
	for _, to := range all {
		add := func(check, host, want string) {
			dial := Dial{Check: check, From: from.Node, To: to.Node, Address: address(host), Want: address(want)}
			for _, end := range []Endpoint{to, from} {
				if end.Trouble != "" {
					dial.Error = fmt.Sprintf("the probe pod on %s is not running: %s", end.Node, end.Trouble)
				}
			}
			dials = append(dials, dial)
		}
		if to.Node != from.Node { // a pod reaches its own address with no network at all
			add(PodNetwork, to.PodIP, to.PodIP)
		}
		add(ServiceNetwork, to.ServiceIP, to.ServiceIP)
		add(DNS, to.ServiceName, to.ServiceIP)
	}
	return dials
}

func address(host string) string { return net.JoinHostPort(host, fmt.Sprint(Port)) }

// Fault says what went wrong, and is empty only if the right pod answered at the right address.
func (d Dial) Fault() string {
	switch {
	case d.Error != "":
		return d.Error
	case d.Peer != d.Want:
		return fmt.Sprintf("%s led to %q, not to %s", d.Address, d.Peer, d.Want)
	case d.Identity != d.To:
		return fmt.Sprintf("%s was answered by %q, not by the pod on %s", d.Address, d.Identity, d.To)
	}
	return ""
}
