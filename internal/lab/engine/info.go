package engine

import (
	"context"
	"encoding/json"
	"errors"
	"net/netip"
	"slices"
	"strings"
	"time"
)

// Info is what an engine says of itself.
type Info struct {
	ID, ServerVersion, OSType, OperatingSystem, Architecture, CgroupVersion string
	NCPU                                                                    int
	MemTotal                                                                uint64
	SecurityOptions, ServerErrors                                           []string
}

// Info fails if no engine answers.
func (d Docker) Info(ctx context.Context) (info Info, err error) {
	ctx, cancel := context.WithTimeout(ctx, 30*time.Second)
	defer cancel()
	out, err := d.Output(ctx, "info", "--format", "{{json .}}")
	// Some clients print the server's error, and exit with 0.
	if json.Unmarshal([]byte(out), &info) == nil && len(info.ServerErrors) > 0 {
		return info, errors.New(strings.Join(info.ServerErrors, "; "))
	}
	if err == nil && info.ServerVersion == "" {
		err = errors.New("`docker info` names no server")
	}
	return info, err
}

// Subnets lists the address ranges of the machines' network.
func (d Docker) Subnets(ctx context.Context) ([]string, error) {
	out, err := d.Output(ctx, "network", "inspect", "--format", "{{range .IPAM.Config}}{{.Subnet}} {{end}}", Network)
	return strings.Fields(out), err
}

// Overlaps tells whether any of a network's subnets shares addresses with a range.
func Overlaps(subnets []string, other netip.Prefix) bool {
	return slices.ContainsFunc(subnets, func(subnet string) bool {
		prefix, err := netip.ParsePrefix(subnet)
		return err == nil && prefix.Overlaps(other)
	})
}
