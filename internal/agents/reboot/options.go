package reboot

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/pflag"
	"k8s.io/apimachinery/pkg/labels"
)

// Options are an agent's settings.
type Options struct {
	node   string
	period time.Duration
	host   Host
	window window

	sentinel, sentinelCommand, rebootCommand string
	blockingPods                             []string
	annotateNodes                            bool

	namespace, daemonSet, lockAnnotation string
	lockTTL, lockReleaseDelay            time.Duration
	concurrency                          int

	drainTimeout            time.Duration
	drainDelay, rebootDelay time.Duration
	skipDeletedAfter        int
	drainGrace              int
	drainPods               string
	forceReboot             bool

	updateCheckCommand, updateCommand string
	annotateOnly                      bool

	metricsHost string
	metricsPort int
}

// Parse reads flags and their KURED_ variables. As in kured, a variable wins, and --blocking-pod-selector has none.
// After --help it returns pflag.ErrHelp.
func Parse(args []string, lookupEnv func(string) (string, bool)) (Options, error) {
	o := Options{host: ThisHost()}
	f := pflag.NewFlagSet("seatrial-reboot", pflag.ContinueOnError)
	f.StringVar(&o.node, "node-id", "", "the name of this Node")
	f.DurationVar(&o.period, "period", time.Hour, "the time between checks")
	f.StringVar(&o.sentinel, "reboot-sentinel", "/var/run/reboot-required", "the file on the host that asks for a reboot")
	f.StringVar(&o.sentinelCommand, "reboot-sentinel-command", "", "a command that exits 0 to ask for a reboot, in place of the file")
	f.StringVar(&o.rebootCommand, "reboot-command", "/bin/systemctl reboot", "the command that reboots the host")
	f.StringArrayVar(&o.blockingPods, "blocking-pod-selector", nil, "a label selector for pods that hold their Node's reboot; may be repeated")
	f.BoolVar(&o.annotateNodes, "annotate-nodes", false, "annotate a Node that needs a reboot")
	f.StringVar(&o.namespace, "ds-namespace", "kube-system", "the namespace of the DaemonSet that carries the lock")
	f.StringVar(&o.daemonSet, "ds-name", "kured", "the name of the DaemonSet that carries the lock")
	f.StringVar(&o.lockAnnotation, "lock-annotation", "weave.works/kured-node-lock", "the annotation that is the lock")
	f.DurationVar(&o.lockTTL, "lock-ttl", 0, "the age at which another Node may take the lock; 0 is never")
	f.DurationVar(&o.lockReleaseDelay, "lock-release-delay", 0, "how long to keep the lock after the Node is back")
	f.IntVar(&o.concurrency, "concurrency", 1, "how many Nodes may hold the lock at once")
	f.DurationVar(&o.drainTimeout, "drain-timeout", 0, "when to give up a drain; 0 is never")
	f.IntVar(&o.drainGrace, "drain-grace-period", -1, "the seconds that each pod gets to end; if negative, its own setting")
	f.DurationVar(&o.drainDelay, "drain-delay", 0, "how long to wait between taking the lock and the drain")
	f.DurationVar(&o.rebootDelay, "reboot-delay", 0, "how long to wait between the drain and the reboot")
	f.IntVar(&o.skipDeletedAfter, "skip-wait-for-delete-timeout", 0, "the seconds after its deletion at which a pod is no longer waited for; 0 is never")
	f.StringVar(&o.drainPods, "drain-pod-selector", "", "drain only the pods that match this label selector")
	f.BoolVar(&o.forceReboot, "force-reboot", false, "go on after a failed drain")
	days := f.StringSlice("reboot-days", []string{"su", "mo", "tu", "we", "th", "fr", "sa"}, "the days of the time window")
	start := f.String("start-time", "0:00", "when the time window opens")
	end := f.String("end-time", "23:59:59", "when the time window closes")
	zone := f.String("time-zone", "UTC", "the time window's zone")
	f.StringVar(&o.updateCheckCommand, "update-check-command", "", "a command that prints which OS updates are pending: none, harmless or disruptive")
	f.StringVar(&o.updateCommand, "update-command", "", "a command that applies the pending OS updates")
	f.BoolVar(&o.annotateOnly, "annotate-only", false, "report OS updates on the Node, and neither apply them nor reboot")
	f.StringVar(&o.metricsHost, "metrics-host", "", "the address that serves /metrics")
	f.IntVar(&o.metricsPort, "metrics-port", 8080, "the port that serves /metrics")
	if err := f.Parse(args); err != nil {
		return o, err
	}
	if f.NArg() > 0 {
		return o, fmt.Errorf("unexpected argument %q", f.Arg(0))
	}
	var problems []error
	f.VisitAll(func(flag *pflag.Flag) {
		name := "KURED_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
		if value, set := lookupEnv(name); set && flag.Value.Type() != "stringArray" {
			if err := f.Set(flag.Name, value); err != nil {
				problems = append(problems, fmt.Errorf("%s: %w", name, err))
			}
		}
	})
	var err error
	o.window, err = parseWindow(*days, *start, *end, *zone)
	return o, errors.Join(append(problems, err, o.validate())...)
}

func (o Options) validate() error {
	switch {
	case o.node == "":
		return errors.New("--node-id or KURED_NODE_ID is required")
	case o.period <= 0:
		return errors.New("--period must be above 0")
	case o.concurrency < 1:
		return errors.New("--concurrency must be at least 1")
	case o.updateCheckCommand == "" && (o.updateCommand != "" || o.annotateOnly):
		return errors.New("--update-command and --annotate-only need --update-check-command")
	}
	for _, selector := range append([]string{o.drainPods}, o.blockingPods...) {
		if _, err := labels.Parse(selector); err != nil {
			return fmt.Errorf("the pod selector %q: %w", selector, err)
		}
	}
	return nil
}
