package journal

import "time"

// What a legal history may show.
const (
	// jitter is how far apart two watches may tell of one moment.
	jitter = time.Second
	// edge is how far samples may fall short of an operation's ends, and a watch's gap stray from the outage behind it.
	edge = 2 * time.Second
	// lostSamples is how long before it went down a Node may have been read for the last time.
	lostSamples = 5 * time.Second
	// probeRestart is how long after its Node the probe's pod may start.
	probeRestart = 15 * time.Second
	// election is how long etcd may take to choose a leader. A round takes one to two seconds, and votes can split.
	election = 5 * time.Second
	// statusLag is how long after a component has changed its object may say so.
	statusLag = 30 * time.Second
	// recovery is how long a fault, or a lone control-plane Node's absence, may go on having effects.
	recovery = time.Minute
	// warmUp is how long a Node that has joined or restarted may be without a network.
	warmUp = 90 * time.Second
	// shutdown is how long a Node may take to go down. systemd waits 90 s for a process that does not end.
	shutdown = 2 * time.Minute
)
