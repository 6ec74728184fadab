module github.com/seatrial/seatrial

go 1.26.8

replace sigs.k8s.io/controller-tools => github.com/cilium/controller-tools v0.16.5-1

replace github.com/osrg/gobgp/v3 => github.com/cilium/gobgp/v3 v3.0.0-20260130142103-27e5da2a39e6

require github.com/cilium/cilium v1.19.11 // indirect
