package statement

import (
	"regexp"
	"strings"

	"k8s.io/utils/lru"
)

// Class is what a statement's words are worth as a cause.
type Class int

const (
	// Noise is what healthy controllers say too.
	Noise Class = iota
	// Stage says only which step of Cluster API or of a kubelet has not been reached.
	Stage
	// Wait names what is waited for.
	Wait
	// Symptom is an error that most faults bring with them, and that a healthy start has: something does not answer, or has ended.
	Symptom
	// Error is any other.
	Error
	// Hold is a pause or a hook, which keeps a controller from acting.
	Hold
	// Reason is an error that says why: something is refused, absent, used up or invalid.
	Reason
)

var weights = map[Class]int{Stage: 10, Wait: 30, Symptom: 45, Error: 80, Hold: 95, Reason: 100}

func anyOf(patterns ...string) *regexp.Regexp { return regexp.MustCompile(strings.Join(patterns, "|")) }

// These match lower case.
var (
	noise = anyOf(`the object has been modified`, `leader ?election`, `tls handshake error`, `context canceled`,
		`client-side throttling`, `is deprecated`, `^warning: ignoring`, `watch (of \S+ )?ended`, `too old resource version`, `non-zero result`, `domain-qualified`,
		`(rejected|write) event`, `^to see the stack trace`, `oom.?score`, `, ignoring\b`, `maintenance mode`, `invalid capacity 0`, `nameserver limits`, `uid in precondition`,
		// It names no object, and upstream-quick-start makes every controller say it of another cell's owner references.
		`could not retrieve rest mapping`,
		// The frames of a stack.
		`^[^:=]*(\.go:\d+ \+0x\w+|\((.*0x.*|\.\.\.)\))$`,
		// The lab keeps an infrastructure provider from doing a cloud controller manager's work, so this refusal is meant.
		`seatrial-fence`)

	stage = anyOf(
		`wait(ing)? (for|on) (the |a |an )?(cluster|control ?plane|bootstrap|infra|data secret|machine controller|owner|node ?ref|node with|\S+ to report)[^;:]*`,
		`not (yet )?initialized`, `not established yet`, `status\.\S+ is (false|not set)`, `\d+ available replicas[^*]*`, `data ?secret ?name is nil`,
		`bootstrap (data|secret)[\w ]* not (yet )?(available|ready)`, `scaling (up|down) [\w ]*\d+ replicas?( \(actual \d+\))?$`, `last successful probe`,
		`remote connection probe failed`, `^\d+ of \d+ completed`, `check controller logs`, `not yet reported`, `connection to the workload cluster is down`,
		`-kubeconfig\\?" not found`, `back-off (restarting|\S+ restarting)[^;]*`, `containers with (unready|incomplete) status`, `minimum availability`, `timed out progressing`,
		`is (provisioning|upgrading)[^;]*`, `kubelet/config\.yaml[^;]*`, `infrastructure is not ready`, `(not found|does not exist), \w+ing\b`, `^node condition \w+ is \w+`, `failed with result`, `scheduled restart job`, `^failed to start [^:]*$`, `untolerated taint`)

	symptom = anyOf(
		`connection (refused|reset)`, `i/o timeout`, `(deadline|timeout) exceeded`, `timed? ?out`, `no route to host`, `unreachable`, `not reachable`, `\beof\b`,
		`probe failed`, `stopped posting`, `exit(ed)?,? (status|code|with)`, `main process exited`, `(running|to run) module`, `could not establish a connection`,
		`nodes? \S* ?not found`, `(no|find) (matching|corresponding) node`, `network ?plugin ?not ?ready[^;]*`, `network (is )?not ready[^;]*`,
		`rate[_ ]?limit\w*( exceeded)?`, `request ?limit ?exceeded`, `quota exceeded[^;]*(per (minute|100 seconds)|rate_limit)[^;]*`, `throttl`, `too many requests`, `try again`,
		`(update|retrieving resource|release) lock`, `failed to get etcd members`, `exceeds retry count`, `[^;]*cni plugin not initialized[^;]*`, `service unavailable`, `\bnot (yet )?ready`, `still (being|in progress)`, `operation [^;]* is not done`)

	// reason says why, and is an error by itself.
	reason = anyOf(
		`denied`, `forbidden`, `unauthori[sz]ed`, `unauthenticated`, `not authori[sz]ed`, `auth\w* ?fail`, `exceed`, `over quota`, `insufficient`, `not enough`, `no space`,
		`out of (host |\w+ )?(memory|capacity|range|stock)`, `exhausted`, `limit (is |was |has been )?reached`, `not ?found`, `(does not|doesn't|do not) exist`, `no such`,
		`(could ?n[o']t|can ?not|can't|unable to|failed to) (be )?(find|found|locate|resolve|parse|decode|unmarshal|execute)`,
		`\bno (\w+ ){1,4}(found|available|left)`, `\bno (available|free|valid|matching|matches|suitable)\b`, `missing`, `invalid`, `not (a )?valid`, `malformed`, `incorrect`,
		`unsupported`, `not (supported|allowed|permitted|enabled|registered|compatible)`, `does not (support|match|contain|have an? )`, `not available (for|in)`, `incompatible`,
		`unknown (flag|field|authority|\w+ type)`, `unrecognized`, `required value`, `immutable`, `already (exists|in use)`, `duplicate`, `mismatch`, `expired`, `x509`,
		`format error`, `panic`, `nil pointer`, `oom ?killed`, `violat`, `rejected`, `provide credentials`, `read-only file`, `too (long|large|small|many)`)

	// detail says why only in what is an error anyway.
	detail = anyOf(`credential`, `permission`, `quota`, `capacity`, `certificate`, `webhook`, `required`, `\bmust\b`, `\bin use\b`, `conflict`, `disabled`, `pars(e|ing)`,
		`depend(ent|enc)`, `blocked`, `\b4[02]\d\b`)

	failure = anyOf(`\berr(or|ors)?\b`, `\bfail`, `\bunable\b`, `\bcan ?not\b`, `\bcan't\b`, `\bcould ?n[o']t\b`, `\bfatal\b`, `\bunhealthy\b`, `\bexception\b`)

	wait = anyOf(`\bwait`, `\bpending\b`, `\bblock`, `\bskip`, `\brequeu`, `\bnot\b`, `\bno\b`, `\bretry`, `\bstill\b`)

	// longName matches an object's name or a flag, whose words say nothing.
	longName = regexp.MustCompile(`[a-z0-9]+(-[a-z0-9]+){2,}`)

	camel = regexp.MustCompile(`([a-z])([A-Z])`)
)

// A reading is what a text's words show. The same texts are judged at every change of a live cluster.
type reading struct{ noise, stage, symptom, reason, detail, failure, wait bool }

var readings = lru.New(8192)

func read(text string) reading {
	text = text[:min(len(text), 4*longestText)]
	if known, found := readings.Get(text); found {
		return known.(reading)
	}
	lower := strings.ToLower(camel.ReplaceAllString(strings.Join(strings.Fields(text), " "), "$1 $2"))
	// Unlike a host that is unreachable, this says that the speaker itself lacks a route.
	lower = strings.ReplaceAll(lower, "connect: network is unreachable", "no such network")
	// A phrase such as "deadline exceeded" has the words of a reason, and is none.
	unstaged := stage.ReplaceAllString(lower, ";")
	said := symptom.ReplaceAllString(unstaged, ";")
	rest := longName.ReplaceAllString(said, "name")
	r := reading{
		noise: noise.MatchString(lower), stage: unstaged != lower, symptom: said != unstaged,
		reason: reason.MatchString(rest), detail: detail.MatchString(rest), failure: failure.MatchString(rest), wait: wait.MatchString(lower),
	}
	readings.Add(strings.Clone(text), r)
	return r
}

// classify goes by a text's words, and by whether its source calls it an error.
func classify(text string, isError bool) Class {
	switch r := read(text); {
	case r.noise:
		return Noise
	case r.reason, r.detail && (isError || r.failure) && (!r.stage && !r.symptom || strings.Contains(text, "webhook")):
		return Reason
	case r.symptom:
		return Symptom
	case r.stage:
		return Stage
	case isError || r.failure:
		return Error
	}
	return Wait
}

// Passing reports whether a text tells of what usually goes by itself, such as a timeout or a rate limit.
func Passing(text string) bool { return read(text).symptom || read(text).noise }
