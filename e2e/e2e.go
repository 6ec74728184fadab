// Package e2e is the entry point of a run. [Main] is the command seatrial and [Test] a Go test; both take further suites.
// Each starts its own program again for every cell, inside the lab's network, and that process runs the cell's specs.
package e2e

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/go-logr/logr"
	"k8s.io/klog/v2"
	controllerlog "sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/seatrial/seatrial/internal/cli"
	"github.com/seatrial/seatrial/internal/lab/management"
	"github.com/seatrial/seatrial/internal/lab/record"
	"github.com/seatrial/seatrial/internal/run/cell"
	"github.com/seatrial/seatrial/internal/run/supervisor"
	"github.com/seatrial/seatrial/internal/text/progress"
	"github.com/seatrial/seatrial/internal/text/secret"
	"github.com/seatrial/seatrial/suites"
)

// Main is the whole command seatrial, with further suites that its configs can name. It ends the process.
func Main(further ...suites.Suite) {
	if err := suites.Register(further...); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(2)
	}
	Worker()
	cli.Main()
}

// Worker does a supervisor's job and ends the process, if the process was started for one. Otherwise it returns.
// Main and Test call it. Call it earlier to keep your own set-up out of those processes, after suites.Register.
func Worker() {
	// Ctrl-C also ends the reader of a pipe, and a line of progress must not end this process before its report.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	klog.SetLogger(logr.Discard())
	controllerlog.SetLogger(logr.Discard())
	secret.LearnEnvironment(os.Environ())
	if os.Getenv(supervisor.JobVariable) == "" {
		return
	}
	// Only Linux ends a process with its parent.
	go func(supervisor int) {
		for range time.Tick(time.Second) {
			if os.Getppid() != supervisor {
				os.Exit(1)
			}
		}
	}(os.Getppid())
	if supervisor.Work(work) != nil {
		os.Exit(1)
	}
	os.Exit(0)
}

func work(job supervisor.Job) error {
	log := progress.New(os.Stderr, job.Started)
	log.Relayed = job.Live
	interrupted, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	if job.Management != nil {
		return management.SetUp(interrupted, *job.Management, log)
	}
	if left := job.Leftover; left != nil {
		return management.Sweep(interrupted, left.Store, func(c record.Cluster) bool { return c.Is(left.Cluster) }, log)
	}
	restore, err := secret.RedactStdout()
	if err != nil {
		return err
	}
	defer restore()
	return cell.Execute(interrupted, *job.Cell, log)
}
