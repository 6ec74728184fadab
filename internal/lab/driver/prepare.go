package driver

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"strings"

	"github.com/seatrial/seatrial/internal/lab/engine"
)

// shortenShutdown spares a reboot the 90 seconds for which systemd waits for the pods' processes, which nothing tells to end.
const shortenShutdown = `mkdir -p /etc/systemd/system.conf.d && printf '[Manager]\nDefaultTimeoutStopSec=3s\n' >/etc/systemd/system.conf.d/seatrial.conf && ` +
	`systemctl daemon-reload`

// PrepareReboot lets running machines of the environment's engine reboot quickly and any number of times, and keep their addresses.
//
// The engine gives a restarted container the lowest free address, and can fix an address only by disconnecting the container.
// So every free address below the machines', of either family, is given to a placeholder, which undo removes. That holds while one machine
// is down at a time, and no other container on the network starts or ends.
func PrepareReboot(ctx context.Context, cluster string, containers ...string) (undo func(context.Context) error, err error) {
	docker := engine.Docker{}
	var placeholders []string
	undo = func(ctx context.Context) error { return docker.Remove(ctx, placeholders...) }
	if len(containers) == 0 {
		return undo, nil
	}
	fail := func(err error) error {
		return errors.Join(fmt.Errorf("preparing machines to reboot: %w", err), undo(context.WithoutCancel(ctx)))
	}
	// A reboot ends a container with a failure, and CAPD allows one restart.
	if err := docker.Run(ctx, append([]string{"update", "--restart", "on-failure"}, containers...)...); err != nil {
		return nil, fail(err)
	}
	for _, container := range containers {
		if err := docker.Run(ctx, "exec", container, "sh", "-c", shortenShutdown); err != nil {
			return nil, fail(err)
		}
	}
	highest, image, err := highestAddresses(ctx, docker, containers...)
	if err != nil {
		return nil, fail(err)
	}
	for {
		// A machine's image is in the engine already, and has sleep. If the call were cut off, the container's ID would be lost.
		id, err := docker.Output(context.WithoutCancel(ctx), "run", "--detach", "--network", engine.Network, "--label", engine.PlaceholderLabel+"="+cluster,
			"--read-only", "--cap-drop", "ALL", "--entrypoint", "sleep", image, "infinity")
		if id != "" {
			placeholders = append(placeholders, id)
		}
		if err != nil {
			return nil, fail(err)
		}
		given, _, err := highestAddresses(ctx, docker, id)
		if err != nil {
			return nil, fail(err)
		}
		if given.above(highest) {
			if err := docker.Remove(ctx, id); err != nil {
				return nil, fail(err)
			}
			placeholders = placeholders[:len(placeholders)-1]
			return undo, nil
		}
	}
}

// addresses are a container's on the machines' network. v6 is zero if the network has no IPv6.
type addresses struct{ v4, v6 netip.Addr }

func (a addresses) above(b addresses) bool {
	return b.v4.Less(a.v4) && (b.v6.Less(a.v6) || !a.v6.IsValid())
}

// highestAddresses also returns the image of one of the containers.
func highestAddresses(ctx context.Context, docker engine.Docker, containers ...string) (highest addresses, image string, err error) {
	const format = `{{.Name}} {{.Image}} {{with index .NetworkSettings.Networks "` + engine.Network + `"}}{{.IPAddress}} {{.GlobalIPv6Address}}{{end}}`
	listing, err := docker.Output(ctx, append([]string{"container", "inspect", "--format", format}, containers...)...)
	if err != nil {
		return highest, "", err
	}
	for line := range strings.SplitSeq(listing, "\n") {
		fields := append(strings.Fields(line), "", "")
		v4, err := netip.ParseAddr(fields[2])
		if err != nil {
			return highest, "", fmt.Errorf("%s is not running on the network %s", strings.TrimPrefix(fields[0], "/"), engine.Network)
		}
		v6, _ := netip.ParseAddr(fields[3]) // there may be none
		image = fields[1]
		if highest.v4.Less(v4) {
			highest.v4 = v4
		}
		if highest.v6.Less(v6) {
			highest.v6 = v6
		}
	}
	return highest, image, nil
}
