package page

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/judge/conformance"
	"github.com/seatrial/seatrial/internal/report"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return string(text)
}

// recorded is the cell of a recording, under the recording's name.
func recorded(t *testing.T, name string) (c report.Cell) {
	t.Helper()
	dir := filepath.Join("..", "..", "..", "data", "recordings", name)
	must(t, json.Unmarshal([]byte(read(t, dir, "cell.json")), &c))
	c.Name, c.Dir, c.Bundle, c.Again = name, dir, "cells/"+name, "seatrial run --config config/nightly.yaml --select cell:"+name
	return c
}

// edited gives a cell a copy of its bundle, with one file changed.
func edited(t *testing.T, c report.Cell, file string, change func(string) string) report.Cell {
	t.Helper()
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS(c.Dir)))
	must(t, os.WriteFile(filepath.Join(dir, file), []byte(change(read(t, dir, file))), 0o644))
	c.Dir = dir
	return c
}

func concluded(cells ...report.Cell) *report.Run {
	run := &report.Run{
		ID: "nightly-412", Version: "v0.8.0", Lab: "sealed", Provider: "docker v1.14.2",
		Started: time.Date(2026, 12, 25, 19, 30, 0, 0, time.UTC), Seconds: 1412, Cells: cells,
	}
	run.Conclude()
	return run
}

func written(t *testing.T, run *report.Run) string {
	t.Helper()
	var html strings.Builder
	must(t, Write(&html, run))
	return html.String()
}

// passingRun is made up: no recording of a passing cell has a Journal, so it borrows that of a reboot, and a round of probes that passed.
func passingRun(t *testing.T) *report.Run {
	first := edited(t, recorded(t, "node-left-cordoned"), journalFile, func(text string) string {
		round := strings.Split(read(t, recorded(t, "network-broken").Dir, journalFile), "\n")[1]
		return text + strings.Replace(round, "2026-12-25T22:25", "2026-12-25T19:34", 1) + "\n"
	})
	second := recorded(t, "healthy")
	first.Name, first.Judgement = "reboot", second.Judgement
	second.Name, second.CNI, second.Strategy = "conformance", "cilium", "HelmAddon"
	second.Conformance = &conformance.Tally{Mode: "quick", KubernetesVersion: "v1.34.3", Passed: 12, Total: 424, Covered: 12}
	return concluded(first, second)
}

func failingRun(t *testing.T) *report.Run {
	broken, quarantined := recorded(t, "network-broken"), recorded(t, "ccm-forbidden")
	broken.CNI, quarantined.Quarantined, quarantined.Template = "cilium", true, "clusterclass"
	absent := report.Cell{Name: "kured", Template: "clusterclass", CNI: "cilium", Strategy: "Manifest", KubernetesVersion: "v1.34.3", Optional: true}
	absent.Verdict, absent.Reason = diagnose.NotRun, "the image of kured is not in the lab"
	earlier := recorded(t, "cni-missing")
	earlier.Dir = ""
	run := concluded(recorded(t, "healthy").After(earlier), recorded(t, "reboot-without-drain"), recorded(t, "drain-blocked"), broken, quarantined, absent)
	run.Shards = &report.Shards{Of: 3, Included: []int{1, 3}, Missing: []int{2}}
	run.Impossible = []report.Impossible{{Name: "classic-cilium-hook", Reason: "a lifecycle hook needs a ClusterClass"}}
	return run
}

// greenNight has 14 cells that passed. In redNight, the last has failed.
func greenNight(t *testing.T) *report.Run {
	healthy := recorded(t, "healthy")
	healthy.Dir = ""
	var cells []report.Cell
	for i := range 13 {
		healthy.Name = fmt.Sprint("healthy-", i)
		cells = append(cells, healthy)
	}
	healthy.Name = "provider-id-mismatch"
	return concluded(append(cells, healthy)...)
}

func redNight(t *testing.T) *report.Run {
	return concluded(append(greenNight(t).Cells[:13], recorded(t, "provider-id-mismatch"))...)
}

// hundredCells has few bundles, since each takes a while to read.
func hundredCells(t *testing.T) *report.Run {
	healthy, failed := recorded(t, "healthy"), recorded(t, "addon-deadlock")
	healthy.Dir, failed.Dir = "", ""
	history := &report.History{}
	for night := range 14 {
		history.Runs = append(history.Runs, report.PastRun{Name: fmt.Sprint("nightly-", 399+night)})
	}
	var cells []report.Cell
	for i := range 100 {
		c := healthy
		switch {
		case i == 7:
			c = recorded(t, "etcd-quorum-lost")
		case i%31 == 12:
			c = failed
		case i%29 == 20:
			c = healthy.After(failed)
		case i%23 == 22:
			c = report.Cell{Judgement: diagnose.Judgement{Verdict: diagnose.NotRun}, Optional: true, Reason: "the image is not in the lab"}
		case i == 50:
			c.Verdict, c.Reason = diagnose.Inconclusive, "the management API was away for a minute"
		}
		c.Template, c.KubernetesVersion = []string{"classic", "clusterclass"}[i%2], []string{"v1.33.4", "v1.34.3"}[i/2%2]
		c.CNI, c.Strategy = []string{"calico", "cilium", "flannel"}[i/4%3], []string{"ClusterResourceSet", "HelmAddon", "Manifest", "Hook"}[i/12%4]
		c.Name = fmt.Sprintf("%s-%s-%d", c.Template, c.CNI, i)
		past := report.CellHistory{Name: c.Name, Ran: len(history.Runs)}
		for night := range history.Runs {
			result := report.PastResult{Verdict: diagnose.Pass}
			if night >= 11 {
				result = report.PastResult{Verdict: c.Verdict, Flaky: c.Flaky, Why: c.Gist()}
			}
			past.Results = append(past.Results, result)
		}
		if c.Flaky {
			past.Flakes, past.FlakeRate = 3, 3.0/14
		} else if c.Verdict == diagnose.Fail {
			past.FirstBad = history.Runs[11].Name
		}
		cells, history.Cells = append(cells, c), append(history.Cells, past)
	}
	run := concluded(cells...)
	run.History = history
	return run
}

// planted would end any element or attribute that it is in. shown is how it must read.
const (
	planted = `"'></title></style></svg></pre><img id=planted src=x onerror=alert(1)><script>alert(2)</script>` + "\x1b[31m\u202e"
	shown   = `"'></title></style></svg></pre><img id=planted src=x onerror=alert(1)><script>alert(2)</script>\x1b[31m\u202e`
)

// plantedRun has the text in many places, each after a word that names the place.
func plantedRun(t *testing.T) *report.Run {
	quoted := func(place string) string {
		text, err := json.Marshal(place + planted)
		must(t, err)
		return string(text)
	}
	c := edited(t, recorded(t, "reboot-without-drain"), journalFile, strings.NewReplacer(
		`"reboot-skn4k-md-dsbjn-94dcw"`, quoted("node"),
		`"node.cloudprovider.kubernetes.io/uninitialized"`, quoted("taint"),
		`"amd64"`, quoted("label"),
		`"name":"kube-proxy"`, `"name":`+quoted("addon"),
	).Replace)
	c.Name, c.CNI, c.Again, c.Bundle = "cell"+planted, "axis"+planted, "again"+planted, "javascript:alert(3)"
	c.Causes[0].Message, c.Checks[0].Message = "cause"+planted+"\nsecond line", "check"+planted
	c.Components[0].Note = "note" + planted
	logged := edited(t, recorded(t, "ccm-forbidden"), "logs/kube-system/seatrial-cloud-controller-manager-75bd7589d4-hlbpc.log", func(log string) string {
		return log + "log" + planted + "\n"
	})
	probed := edited(t, recorded(t, "network-broken"), journalFile, strings.NewReplacer(`"smoke-hxm2t-cp-xnp4h"`, quoted("peer")).Replace)
	run := concluded(c, logged, probed)
	run.ID = "run" + planted
	return run
}
