package probe

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"
)

// Monitor is the continuous probes of one Node.
type Monitor struct {
	// History is a folder that outlasts a reboot, and Volatile one that outlasts all but a reboot.
	History, Volatile string
	// Workload is the Service's HOST:PORT, and Etcd the URL of the member's health.
	Workload, Etcd string
	// WarmUp is how long the Service may take to work for the first time. This program starts before kube-proxy and the CNI.
	WarmUp time.Duration
}

// Run probes until ctx ends or the history cannot be written.
func (m Monitor) Run(ctx context.Context) error {
	boot, err := bootToken(m.Volatile)
	if err != nil {
		return err
	}
	history, err := newHistory(m.History)
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	started, held := time.Now(), caller{address: m.Workload}
	defer held.hangUp()
	warm := func() bool { return time.Since(started) >= m.WarmUp }
	member := filepath.Join(m.History, "etcd-member")
	_, unmarked := os.Stat(member)
	mark := sync.OnceValue(func() error { return os.WriteFile(member, nil, 0o600) })

	var probing sync.WaitGroup
	for _, probe := range []continuous{
		{name: "heartbeat", interval: 100 * time.Millisecond, serial: true, try: func(context.Context) error { return nil }},
		{name: "workload-held", interval: 200 * time.Millisecond, serial: true, try: held.call, expected: warm},
		{name: "workload-new", interval: 100 * time.Millisecond, expected: warm, try: func(ctx context.Context) error {
			fresh := caller{address: m.Workload}
			defer fresh.hangUp()
			return fresh.call(ctx)
		}},
		{name: "etcd", interval: 500 * time.Millisecond, expected: func() bool { return unmarked == nil }, try: func(ctx context.Context) error {
			if err := healthy(ctx, m.Etcd); err != nil {
				return err
			}
			return mark()
		}},
	} {
		probing.Go(func() {
			probe.run(ctx, func(span Span) {
				if span.Probe == "heartbeat" {
					span.Boot = boot
				}
				history.add(span)
			})
		})
	}
	err = history.keep(ctx)
	stop()
	probing.Wait()
	return err
}

// bootToken stands in for the kernel's boot ID, which is the host's in every Node that is a container.
func bootToken(dir string) (string, error) {
	path := filepath.Join(dir, "boot")
	if token, err := os.ReadFile(path); len(token) > 0 || err != nil && !errors.Is(err, fs.ErrNotExist) {
		return string(token), err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", err
	}
	token := rand.Text()
	return token, os.WriteFile(path, []byte(token), 0o600)
}

// healthy asks etcd, which answers 503 when it has no leader or cannot read through a quorum.
func healthy(ctx context.Context, url string) error {
	ctx, cancel := context.WithTimeout(ctx, 2*timeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(io.LimitReader(response.Body, 256))
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %s", response.Status, strings.TrimSpace(string(body)))
	}
	return err
}
