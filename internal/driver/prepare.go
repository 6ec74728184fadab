package driver

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"strings"

	"github.com/seatrial/seatrial/internal/engine"
)

// PrepareReboot lets running machines of the environment's engine reboot any number of times, and keep their addresses.
//
// The engine gives a restarted container the lowest free address, and can fix an address only by disconnecting the container.
// So every free address below the machines' is given to a placeholder, which undo removes. That holds while one machine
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
	highest, image, err := highestAddress(ctx, docker, containers...)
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
		address, _, err := highestAddress(ctx, docker, id)
		if err != nil {
			return nil, fail(err)
		}
		if highest.Less(address) {
			if err := docker.Remove(ctx, id); err != nil {
				return nil, fail(err)
			}
			placeholders = placeholders[:len(placeholders)-1]
			return undo, nil
		}
	}
}

// highestAddress also returns the image of the container that has that address.
func highestAddress(ctx context.Context, docker engine.Docker, containers ...string) (highest netip.Addr, image string, err error) {
	const format = `{{.Name}} {{.Image}} {{with index .NetworkSettings.Networks "` + engine.Network + `"}}{{.IPAddress}}{{end}}`
	listing, err := docker.Output(ctx, append([]string{"container", "inspect", "--format", format}, containers...)...)
	if err != nil {
		return highest, "", err
	}
	for line := range strings.SplitSeq(listing, "\n") {
		name, rest, _ := strings.Cut(line, " ")
		itsImage, text, _ := strings.Cut(rest, " ")
		address, err := netip.ParseAddr(text)
		if err != nil {
			return highest, "", fmt.Errorf("%s is not running on the network %s", strings.TrimPrefix(name, "/"), engine.Network)
		}
		if highest.Less(address) {
			highest, image = address, itsImage
		}
	}
	return highest, image, nil
}
