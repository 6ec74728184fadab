// Package files_test measures `seatrial diagnose`. Each reading is of a process of its own, with Go's default settings.
package files_test

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"syscall"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/json"

	"github.com/seatrial/seatrial/bench/figure"
	"github.com/seatrial/seatrial/internal/testing/synthetic"
)

const (
	runs       = 3
	recordings = "../../data/recordings/"
)

// jobs run in a child, since Linux counts a parent's memory in the peak of each program that it starts.
var jobs = map[string]func(dir string, size int) error{
	"cluster": func(dir string, nodes int) error { return synthetic.Cluster(recordings+"healthy", dir, nodes) },
	"journal": func(dir string, hours int) error {
		return synthetic.Journal(recordings+"reboot-without-drain", dir, time.Duration(hours)*time.Hour)
	},
	"decode": func(dir string, _ int) error { return decode(dir) },
}

func TestMain(m *testing.M) {
	if len(os.Args) != 4 || jobs[os.Args[1]] == nil {
		os.Exit(m.Run())
	}
	size, err := strconv.Atoi(os.Args[3])
	if err = errors.Join(err, jobs[os.Args[1]](os.Args[2], size)); err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
}

// decode is the baseline. It makes one pass over each file, where UnstructuredList's own method makes three.
func decode(dir string) error {
	var objects []unstructured.Unstructured
	for _, name := range []string{"management.json", "workload.json"} {
		text, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			return err
		}
		var list map[string]any
		if err := json.Unmarshal(text, &list); err != nil {
			return err
		}
		for _, item := range list["items"].([]any) {
			objects = append(objects, unstructured.Unstructured{Object: item.(map[string]any)})
		}
	}
	runtime.KeepAlive(objects)
	return nil
}

type readings struct{ seconds, mebibytes []float64 }

func (r *readings) take(t *testing.T, status int, program string, args ...string) {
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Env = append(os.Environ(), "GOGC=100")
	began := time.Now()
	said, err := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != status {
		t.Fatalf("%v: %v: %.2000s", args, err, said)
	}
	r.seconds = append(r.seconds, time.Since(began).Seconds())
	r.mebibytes = append(r.mebibytes, float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)/1024)
}

func (r *readings) diagnose(t *testing.T, status int, dir string) {
	r.take(t, status, "../../bin/seatrial", "diagnose", dir)
}

func made(t *testing.T, job string, size int) string {
	dir := t.TempDir()
	new(readings).take(t, 0, os.Args[0], job, dir, fmt.Sprint(size))
	return dir
}

// growth has the input's own growth as its baseline.
func growth(t *testing.T, name string, small, large readings) {
	for what, pair := range map[string][2][]float64{"time": {small.seconds, large.seconds}, "memory": {small.mebibytes, large.mebibytes}} {
		var times []float64
		for i := range runs {
			times = append(times, pair[1][i]/pair[0][i])
		}
		figure.Record(t, name+"-"+what, "times", 1, times, []float64{10})
	}
}

func TestJudgingALargeCluster(t *testing.T) {
	figure.Wanted(t)
	few, many := made(t, "cluster", 500), made(t, "cluster", 5000)
	var small, large, baseline readings
	for range runs {
		small.diagnose(t, 0, few)
		large.diagnose(t, 0, many)
		baseline.take(t, 0, os.Args[0], "decode", many, "0")
	}
	figure.Record(t, "judge-5000-nodes", "s", 1, large.seconds, baseline.seconds)
	figure.Record(t, "judge-5000-nodes-memory", "MiB", 1, large.mebibytes, baseline.mebibytes)
	growth(t, "growth-with-nodes", small, large)
}

func TestJudgingALongJournal(t *testing.T) {
	figure.Wanted(t)
	hour, ten := made(t, "journal", 1), made(t, "journal", 10)
	var small, large readings
	for range runs {
		small.diagnose(t, 1, hour)
		large.diagnose(t, 1, ten)
	}
	growth(t, "growth-with-journal", small, large)
}
