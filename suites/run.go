package suites

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/onsi/ginkgo/v2"
	"github.com/onsi/ginkgo/v2/extensions/globals"
	"github.com/onsi/ginkgo/v2/types"
	"github.com/onsi/gomega"

	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/internal/kube/apply"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/scenario"
	"github.com/seatrial/seatrial/internal/scenario/results"
	"github.com/seatrial/seatrial/internal/text/progress"
)

var errEndedByGinkgo = errors.New("the spec was interrupted, or ran out of time")

// runner runs a cell's specs, and turns their outcomes into its checks.
type runner struct {
	*Cell
	suites []Suite
	// entered is the suite whose nodes last ran.
	entered string
	// asked says that admit has seen the present spec, and started that it let it run.
	asked, started bool
	// failure is why the specs did not all pass, and waived says that one failed only in what is waived.
	failure error
	waived  bool
}

// Run runs a cell's specs. It is for the harness. The error says why they did not all pass.
func Run(actions scenario.Actions, focus scenario.Focus) (specs ginkgo.Report, _ error) {
	globals.Reset() // a provider's test program may have a Ginkgo suite of its own
	gomega.RegisterFailHandler(ginkgo.Fail)
	settings := actions.Config()
	r := &runner{Cell: &Cell{actions: actions, live: actions.Live()}, suites: For(settings.Suites)}
	for _, name := range settings.Suites {
		if !slices.ContainsFunc(r.suites, func(s Suite) bool { return s.Name == name }) {
			return specs, fmt.Errorf("the cell's process does not have the suite %s: register it before e2e.Worker is called", name)
		}
	}
	if actions.Injects() {
		r.suites = slices.Insert(r.suites, 1+slices.IndexFunc(r.suites, func(s Suite) bool { return s.Name == networkSuite.Name }), faultsSuite)
	}
	for i, suite := range r.suites {
		ginkgo.Describe(settings.Name, ginkgo.SpecPriority(-i), ginkgo.Label(settings.Labels()...), func() { r.register(suite) })
	}

	// Ginkgo's preview says what the user's focus selects. The run is then focused on that, and on set-up and teardown.
	config, reporter := ginkgo.GinkgoConfiguration()
	config.FocusStrings, config.SkipStrings, config.LabelFilter = focus.Focus, focus.Skip, focus.Labels
	selected, err := r.plan(ginkgo.PreviewSpecs("Seatrial", config))
	if err != nil {
		return specs, err
	}
	config.FocusStrings, config.SkipStrings, config.LabelFilter, config.FocusFiles, config.SkipFiles = selected, nil, "", nil, nil
	config.Timeout, config.FailFast, config.FlakeAttempts = 0, false, 1
	// An interrupted probe waits for its cloud load balancer to go, which the cluster's deletion would leave behind.
	if !settings.InContainers() {
		config.GracePeriod = max(config.GracePeriod, settings.Timeouts.Stall)
	}
	reporter = types.ReporterConfig{NoColor: true, Succinct: reporter.Succinct, VeryVerbose: reporter.VeryVerbose, Verbose: !reporter.Succinct && !reporter.VeryVerbose}

	ginkgo.ReportAfterEach(r.conclude)
	ginkgo.ReportAfterSuite("the bundle", func(whole ginkgo.Report) { specs = whole })
	if !ginkgo.RunSpecs(unattended{}, "Seatrial", config, reporter) && r.failure == nil && !r.waived {
		return specs, errors.New("the suite failed outside its specs")
	}
	return specs, r.failure
}

// unattended stands where Ginkgo wants a test: the outcome goes to the supervisor in the cell's result.
type unattended struct{}

func (unattended) Fail() {}

// register gives each suite an ordered container of its own, so that a BeforeAll that fails skips no other suite.
func (r *runner) register(suite Suite) {
	// A suite is skipped before its BeforeAll. Once it has begun, a spec is skipped from its first node, so that Ginkgo still runs each AfterAll.
	ginkgo.BeforeEach(func() {
		if r.entered != suite.Name {
			r.admit()
			r.entered = suite.Name
		}
	})
	ginkgo.AfterEach(r.requireProof)
	ginkgo.Describe(suite.Name, ginkgo.Ordered, ginkgo.ContinueOnFailure, ginkgo.Serial, ginkgo.Label("suite:"+suite.Name), ginkgo.AroundNode(r.bound(suite)), func() {
		if suite.Reboots {
			ginkgo.BeforeAll(func(ctx context.Context) {
				undo, err := r.actions.PrepareReboots(ctx)
				r.Must(err)
				ginkgo.DeferCleanup(func(ctx context.Context) { r.Must(undo(ctx)) })
			})
		}
		suite.Specs(r.Cell)
	})
}

// bound ends a node's context with the cell, unless it is teardown's. While a listed suite runs, its steps go to the terminal.
func (r *runner) bound(suite Suite) func(context.Context, func(context.Context)) {
	return func(node context.Context, body func(context.Context)) {
		ctx, cancel := context.WithCancelCause(apply.WithStall(context.WithoutCancel(node), r.actions.Config().Timeouts.Stall))
		defer cancel(nil)
		defer context.AfterFunc(node, func() { cancel(errEndedByGinkgo) })()
		if lifetime := r.actions.Lifetime(); suite.Name != teardownSuite.Name {
			defer context.AfterFunc(lifetime, func() { cancel(context.Cause(lifetime)) })()
		}
		if !suite.InEveryCell {
			defer onEachStep(func(step string) { r.actions.Printf("%s", step) })()
		}
		r.running = ctx
		r.admit()
		body(ctx)
	}
}

// onEachStep asks at intervals, because Ginkgo tells only its own reporter of a By.
func onEachStep(tell func(step string)) (stop func()) {
	told := len(ginkgo.CurrentSpecReport().SpecEvents)
	tellNew := func() {
		events := ginkgo.CurrentSpecReport().SpecEvents
		for _, step := range events[min(told, len(events)):].WithType(types.SpecEventByStart) {
			tell(step.Message)
		}
		told = len(events)
	}
	stopAsking := progress.Every(200*time.Millisecond, tellNew)
	return func() { stopAsking(); tellNew() }
}

// plan requires that each check has one spec, and adds the checks of those that name none. It returns a pattern for each spec to run.
func (r *runner) plan(preview ginkgo.Report) (patterns []string, _ error) {
	if preview.SuiteHasProgrammaticFocus {
		return nil, errors.New("a spec is focused in its source: remove its F or Focus, and use --focus")
	}
	for _, suite := range r.suites {
		unproved, selected := suite.ids(), false
		specs := slices.DeleteFunc(slices.Clone(preview.SpecReports), func(s types.SpecReport) bool { return suiteOf(s) != suite.Name })
		for _, spec := range specs {
			if spec.State == types.SpecStateSkipped && !suite.ignoresFocus {
				r.skipped(report.LeftOut, checksOf(spec)...)
			} else {
				selected, patterns = true, append(patterns, "^Seatrial "+regexp.QuoteMeta(spec.FullText())+"$")
			}
			for _, id := range checksOf(spec) {
				switch i := slices.Index(unproved, id); {
				case i >= 0:
					unproved = slices.Delete(unproved, i, i+1)
				case isOwnCheck(id) && !slices.Contains(r.live.Required, id):
					r.live.Require(id)
				default:
					return nil, fmt.Errorf("%s: the check %s is another spec's, or is not among the Checks of the suite %s", spec.LeafNodeLocation, id, suite.Name)
				}
			}
		}
		if len(specs) == 0 || len(unproved) > 0 {
			return nil, fmt.Errorf("the suite %s has no spec that proves %s", suite.Name, cmp.Or(strings.Join(unproved, ", "), "anything"))
		}
		if !selected {
			r.skipped(report.LeftOut, journal.IDs(suite.Name)...)
		}
	}
	if preview.PreRunStats.SpecsThatWillRun == 0 {
		return nil, scenario.ErrNothingSelected
	}
	return patterns, nil
}

func suiteOf(spec types.SpecReport) string { return spec.ContainerHierarchyTexts[1] }

// checksOf gives the checks that a spec names, or else the one that its text makes.
func checksOf(spec types.SpecReport) (ids []string) {
	for _, label := range spec.Labels() {
		if id, is := strings.CutPrefix(label, checkLabel); is {
			ids = append(ids, id)
		}
	}
	if len(ids) > 0 || suiteOf(spec) == faultsSuite.Name {
		return ids
	}
	return []string{results.IDUnder(suiteOf(spec), strings.Join(spec.ContainerHierarchyTexts[2:], " ")+" "+spec.LeafNodeText)}
}

// isOwnCheck tells whether a check was made of a spec's text.
func isOwnCheck(id string) bool { return strings.Contains(id, "/") }
