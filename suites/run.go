package suites

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/onsi/ginkgo/v2"
	"github.com/onsi/ginkgo/v2/extensions/globals"
	"github.com/onsi/ginkgo/v2/types"
	"github.com/onsi/gomega"

	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/internal/kube/apply"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/scenario"
	"github.com/seatrial/seatrial/internal/text/progress"
)

var errEndedByGinkgo = errors.New("the spec was interrupted, or ran out of time")

// runner runs a cell's specs, and turns their outcomes into its checks.
type runner struct {
	*Cell
	suites []Suite
	// leftOut has the specs that the focus does not select, by their text.
	leftOut map[string]bool
	// started says that the present spec was let run.
	started bool
	// failure is why the specs did not all pass.
	failure error
}

// Run runs a cell's specs. It is for the harness. The error says why they did not all pass.
func Run(actions scenario.Actions, focus scenario.Focus) (specs ginkgo.Report, _ error) {
	globals.Reset() // a provider's test program may have a Ginkgo suite of its own
	gomega.RegisterFailHandler(ginkgo.Fail)
	settings := actions.Config()
	r := &runner{Cell: &Cell{actions: actions, live: actions.Live()}, suites: For(settings.Suites), leftOut: map[string]bool{}}
	for _, name := range settings.Suites {
		if !slices.ContainsFunc(r.suites, func(s Suite) bool { return s.Name == name }) {
			return specs, fmt.Errorf("the cell's process does not have the suite %s: register it before e2e.Worker is called", name)
		}
	}
	if actions.Injects() {
		r.suites = slices.Insert(r.suites, 2, faultsSuite)
	}
	ginkgo.Describe(settings.Name, ginkgo.Ordered, ginkgo.ContinueOnFailure, ginkgo.Label(settings.Labels()...), func() {
		ginkgo.BeforeEach(r.admit)
		ginkgo.AfterEach(r.requireProof)
		for _, suite := range r.suites {
			ginkgo.Describe(suite.Name, ginkgo.Label("suite:"+suite.Name), ginkgo.AroundNode(r.bound(suite)), func() { r.register(suite) })
		}
	})

	// Ginkgo says what the focus selects. The run itself has none, so that set-up and teardown cannot be left out.
	config, reporter := ginkgo.GinkgoConfiguration()
	config.FocusStrings, config.SkipStrings, config.LabelFilter = focus.Focus, focus.Skip, focus.Labels
	if err := r.plan(ginkgo.PreviewSpecs("Seatrial", config)); err != nil {
		return specs, err
	}
	config.FocusStrings, config.SkipStrings, config.LabelFilter, config.FocusFiles, config.SkipFiles = nil, nil, "", nil, nil
	config.Timeout, config.FailFast, config.FlakeAttempts = 0, false, 1
	// An interrupted probe waits for its cloud load balancer to go, which the cluster's deletion would leave behind.
	if !settings.InContainers() {
		config.GracePeriod = max(config.GracePeriod, settings.Timeouts.Stall)
	}
	reporter = types.ReporterConfig{NoColor: true, Succinct: reporter.Succinct, VeryVerbose: reporter.VeryVerbose, Verbose: !reporter.Succinct && !reporter.VeryVerbose}

	ginkgo.ReportAfterEach(r.conclude)
	ginkgo.ReportAfterSuite("the bundle", func(whole ginkgo.Report) { specs = whole })
	if !ginkgo.RunSpecs(unattended{}, "Seatrial", config, reporter) && r.failure == nil {
		return specs, errors.New("the suite failed outside its specs")
	}
	return specs, r.failure
}

// unattended stands where Ginkgo wants a test: the outcome goes to the supervisor in the cell's result.
type unattended struct{}

func (unattended) Fail() {}

func (r *runner) register(suite Suite) {
	if suite.Reboots {
		ginkgo.BeforeAll(func(ctx context.Context) {
			undo, err := r.actions.PrepareReboots(ctx)
			r.Must(err)
			ginkgo.DeferCleanup(func(ctx context.Context) { r.Must(undo(ctx)) })
		})
	}
	suite.Specs(r.Cell)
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
			defer r.printSteps()()
		}
		r.running = ctx
		body(ctx)
	}
}

// printSteps asks at intervals, because Ginkgo tells only its own reporter of a By.
func (r *runner) printSteps() (stop func()) {
	printed := len(ginkgo.CurrentSpecReport().SpecEvents)
	printNew := func() {
		events := ginkgo.CurrentSpecReport().SpecEvents
		for _, step := range events[min(printed, len(events)):].WithType(types.SpecEventByStart) {
			r.actions.Printf("%s", step.Message)
		}
		printed = len(events)
	}
	stopAsking := progress.Every(200*time.Millisecond, printNew)
	return func() { stopAsking(); printNew() }
}

// plan requires that each check has one spec, and adds the checks of those that name none.
func (r *runner) plan(preview ginkgo.Report) error {
	if preview.SuiteHasProgrammaticFocus {
		return errors.New("a spec is focused in its source: remove its F or Focus, and use --focus")
	}
	for _, suite := range r.suites {
		unproved, selected := suite.ids(), false
		specs := slices.DeleteFunc(slices.Clone(preview.SpecReports), func(s types.SpecReport) bool { return suiteOf(s) != suite.Name })
		for _, spec := range specs {
			r.leftOut[spec.FullText()] = spec.State == types.SpecStateSkipped && !suite.ignoresFocus
			selected = selected || !r.leftOut[spec.FullText()]
			for _, id := range checksOf(spec) {
				switch i := slices.Index(unproved, id); {
				case i >= 0:
					unproved = slices.Delete(unproved, i, i+1)
				case isOwnCheck(id) && !slices.Contains(r.live.Required, id):
					r.live.Required = slices.Insert(r.live.Required, len(r.live.Required)-1, id)
				default:
					return fmt.Errorf("%s: the check %s is another spec's, or is not among the Checks of the suite %s", spec.LeafNodeLocation, id, suite.Name)
				}
				if r.leftOut[spec.FullText()] {
					r.skipped(report.LeftOut, id)
				}
			}
		}
		if len(specs) == 0 || len(unproved) > 0 {
			return fmt.Errorf("the suite %s has no spec that proves %s", suite.Name, cmp.Or(strings.Join(unproved, ", "), "anything"))
		}
		if !selected {
			r.skipped(report.LeftOut, journal.IDs(suite.Name)...)
		}
	}
	if preview.PreRunStats.SpecsThatWillRun == 0 {
		return scenario.ErrNothingSelected
	}
	return nil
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
	text := strings.ToLower(strings.Join(spec.ContainerHierarchyTexts[2:], " ") + " " + spec.LeafNodeText)
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return []string{suiteOf(spec) + "/" + strings.Join(words, "-")}
}

// isOwnCheck tells whether a check was made of a spec's text.
func isOwnCheck(id string) bool { return strings.Contains(id, "/") }
