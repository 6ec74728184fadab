package cli

import (
	"bytes"
	"os"
	"strings"
	"testing"
)

// fuzzCommand feeds a command's standard input. Whatever that is, the status is one of the four, a refusal says why, and no escape gets through.
func fuzzCommand(f *testing.F, command string, seeds ...string) {
	for _, seed := range seeds {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, input []byte) {
		// A run config names other files and addresses.
		if command == "lint" && bytes.Contains(input, []byte("seatrial.dev/")) {
			return
		}
		var said strings.Builder
		status := execute(t.Context(), []string{command, "-"}, bytes.NewReader(input), &said, &said)
		if status < 0 || status > 3 || said.Len() == 0 || strings.Contains(said.String(), "\x1b") {
			t.Errorf("status %d: %q", status, &said)
		}
	})
}

const (
	seedCluster = `apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: c, namespace: n}
spec: {clusterNetwork: {pods: {cidrBlocks: [10.0.0.0/16]}}, controlPlaneRef: {kind: KubeadmControlPlane, name: "${NAME}"}}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata: {name: m, namespace: n}
spec: {clusterName: c, providerID: "docker:////m", version: v1.34.3}
---
apiVersion: v1
kind: Node
metadata: {name: m}
spec: {providerID: "docker:///m", podCIDR: 10.1.0.0/24, taints: [{key: node.cloudprovider.kubernetes.io/uninitialized}]}
status: {conditions: [{type: Ready, status: "False", message: "\e[31m"}], nodeInfo: {kubeletVersion: v1.30.0}}
`
	seedJUnit = `<testsuites><testsuite name="Kubernetes e2e suite" tests="2"><properties><property name="FocusStrings" value="a"/></properties>
<testcase name="[It] [sig-node] a [Conformance]" status="failed"><failure message="m">text</failure></testcase><testcase name="b"><skipped/></testcase></testsuite></testsuites>`
)

func FuzzDiagnose(f *testing.F) { fuzzCommand(f, "diagnose", seedCluster, seedJUnit) }

func FuzzLint(f *testing.F) { fuzzCommand(f, "lint", seedCluster) }

func FuzzReport(f *testing.F) {
	cell, err := os.ReadFile("../../data/recordings/healthy/cell.json")
	if err != nil {
		f.Fatal(err)
	}
	fuzzCommand(f, "report", `{"schema": "seatrial/v1", "verdict": "pass", "shards": {"of": 2, "included": [1]}, "cells": [`+string(cell)+`]}`)
}
