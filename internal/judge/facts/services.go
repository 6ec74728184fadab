package facts

import (
	"fmt"
	"net/netip"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/internal/kube/limit"
)

// Usurper is a Service with an address that is kept for one of the cluster's own.
type Usurper struct {
	Service *corev1.Service
	Address string
	// Rightful is "the API" or "cluster DNS".
	Rightful string
}

func (u Usurper) String() string {
	return fmt.Sprintf("Service %s/%s has spec.clusterIP %s, which is the address of %s", u.Service.Namespace, u.Service.Name, u.Address, u.Rightful)
}

// serviceAddress returns the nth address of the first service range, or nothing.
func (v *Network) serviceAddress(n int) string {
	ranges := v.serviceSpan().Ranges
	if len(ranges) == 0 {
		return ""
	}
	ip := ranges[0].Masked().Addr()
	for range n {
		ip = ip.Next()
	}
	return ip.String()
}

// apiAddress is where pods dial the API.
func (v *Network) apiAddress() string {
	if ip := Str(v.Workload().Get("Service", "default", "kubernetes"), "spec", "clusterIP"); ip != "" {
		return ip
	}
	return v.serviceAddress(1)
}

// dnsAddresses are where kubelets tell pods to ask. The custom of the tenth address counts only while no DNS Service exists.
func (v *Network) dnsAddresses(services []*corev1.Service) []string {
	var kubelet map[string]any
	err := limit.Unmarshal(Str(v.Workload().Get("ConfigMap", "kube-system", "kubelet-config"), "data", "kubelet"), &kubelet)
	if told := Items[string](kubelet, "clusterDNS"); err == nil && len(told) > 0 {
		return told
	}
	if slices.ContainsFunc(services, servesDNS) {
		return nil
	}
	return []string{v.serviceAddress(10)}
}

func servesDNS(s *corev1.Service) bool {
	return s.Namespace == "kube-system" && s.Name == "kube-dns" || slices.ContainsFunc(s.Spec.Ports, func(p corev1.ServicePort) bool { return p.Port == 53 })
}

// Usurpers returns the Services that have the address of the API or of cluster DNS.
func (v *Network) Usurpers() []Usurper {
	services := List[corev1.Service](v.Workload(), "", "Service")
	if !v.Sees("Service") || len(services) == 0 {
		return nil
	}
	api, dns := v.apiAddress(), v.dnsAddresses(services)
	var found []Usurper
	for _, s := range services {
		switch _, err := netip.ParseAddr(s.Spec.ClusterIP); {
		case err != nil, s.Namespace == "default" && s.Name == "kubernetes":
		case s.Spec.ClusterIP == api:
			found = append(found, Usurper{s, api, "the API"})
		case slices.Contains(dns, s.Spec.ClusterIP) && !servesDNS(s):
			found = append(found, Usurper{s, s.Spec.ClusterIP, "cluster DNS"})
		}
	}
	return found
}
