// Package e2e wires a lab to the suites. `seatrial run` and `go test ./e2e` both start one process per cell
// inside the lab's network, and that process runs the specs that this package registers.
package e2e

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/go-logr/logr"
	"github.com/onsi/ginkgo/v2"
	"k8s.io/klog/v2"
	controllerlog "sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/seatrial/seatrial/internal/lab/management"
	"github.com/seatrial/seatrial/internal/lab/record"
	"github.com/seatrial/seatrial/internal/run/cell"
	"github.com/seatrial/seatrial/internal/run/supervisor"
	"github.com/seatrial/seatrial/internal/text/progress"
	"github.com/seatrial/seatrial/internal/text/secret"
	"github.com/seatrial/seatrial/suites"
)

// Worker does a supervisor's job and ends the process, if the process was started for one. Otherwise it returns.
// A program that runs cells calls it before its own work.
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
		return management.Sweep(interrupted, left.Book, func(c record.Cluster) bool { return c.Name == left.Cluster.Name }, log)
	}

	run := cell.New(*job.Cell, log)
	err := runSpecs(*job.Cell, run)
	if interrupted.Err() != nil {
		err = cell.ErrInterrupted
	}
	return run.Finish(context.Background(), err)
}

// runSpecs returns why the specs did not all pass.
func runSpecs(spec cell.Spec, run *cell.Run) (failure error) {
	ginkgo.Describe(spec.Config.Name, ginkgo.Ordered, ginkgo.ContinueOnFailure, ginkgo.Label(spec.Config.Labels()...), func() {
		suites.BringUp(run)
		suites.Network(run)
		if spec.Injects() {
			ginkgo.It("notices what is put into it", func(ctx ginkgo.SpecContext) {
				if err := run.Inject(ctx); err != nil {
					ginkgo.Fail(fmt.Sprintf("%q", err))
				}
			})
		}
		if spec.HasSuite(cell.AddonsSuite) {
			suites.Addons(run)
		}
		for _, suite := range spec.Config.Suites {
			if ids := cell.OperationIDs(suite); ids != nil {
				suites.Operation(run, suite, ids...)
			}
		}
		suites.Teardown(run)
	})
	ginkgo.ReportAfterEach(func(report ginkgo.SpecReport) {
		if report.Failed() && failure == nil {
			failure = fmt.Errorf("the spec %q %s: %s", report.FullText(), report.State, strings.TrimSpace(report.FailureMessage()+" "+report.Failure.ForwardedPanic))
		}
	})
	suite, reporter := ginkgo.GinkgoConfiguration()
	// The label filter has chosen the cells, and a cell runs all its suites.
	suite.LabelFilter, suite.Timeout = "", 0
	// An interrupted probe waits for its cloud load balancer to go, which the cluster's deletion would leave behind.
	if spec.Cluster.Cloud != nil {
		suite.GracePeriod = max(suite.GracePeriod, spec.Config.Timeouts.Stall)
	}
	reporter.NoColor, reporter.Verbose = true, !reporter.Succinct && !reporter.VeryVerbose
	if !ginkgo.RunSpecs(unattended{}, "Seatrial", suite, reporter) && failure == nil {
		return errors.New("the suite failed outside its specs")
	}
	return failure
}

// unattended stands where Ginkgo wants a test: the outcome goes to the supervisor in the cell's result.
type unattended struct{}

func (unattended) Fail() {}
