package sealed

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"time"

	"github.com/seatrial/seatrial/internal/agents/labinit"
	"github.com/seatrial/seatrial/internal/command"
	"github.com/seatrial/seatrial/internal/lab"
	"github.com/seatrial/seatrial/internal/lab/engine"
)

// The subnets exist only inside the lab's namespace, so they cannot clash with a network of the host.
const subnet, subnetV6 = "172.18.0.0/16", "fd00:172:18::/64"

// Files are what a lab is started from.
type Files struct {
	// Program becomes the lab's first process, and Root its file system, with the engine.
	Program, Root string
	// Kubectl is put on the path of what runs in the lab.
	Kubectl string
}

// Start starts a new lab. Unless it is kept, it ends with this process, however that ends.
func (l *Lab) Start(ctx context.Context, files Files, keep bool, engineFlags ...string) error {
	if err := l.Stop(ctx); err != nil {
		return err
	}
	if err := lab.MakeDir(l.dir); err != nil {
		return err
	}
	for _, folder := range []string{"bin", labinit.RegistryFolder} {
		if err := os.MkdirAll(l.path(folder), 0o700); err != nil {
			return err
		}
	}
	for _, client := range []string{filepath.Join(files.Root, "usr/bin/docker"), files.Kubectl} {
		if err := os.Symlink(client, l.path("bin", filepath.Base(client))); err != nil {
			return err
		}
	}
	ended, err := l.spawn(files.Program, labinit.Options{Root: files.Root, State: l.dir, Cgroup: l.cgroup(), Keep: keep, EngineFlags: engineFlags})
	if err == nil {
		err = l.awaitSocket(ctx, ended)
	}
	if err == nil {
		create := []string{"network", "create", engine.Network, "--subnet", subnet, "--gateway", labinit.Gateway}
		// kind's network too has IPv6 wherever the kernel does.
		if _, absent := os.Stat("/proc/net/if_inet6"); absent == nil {
			create = append(create, "--ipv6", "--subnet", subnetV6)
		}
		err = l.Docker().Run(ctx, create...)
	}
	if err != nil {
		log, _ := os.ReadFile(l.Log()) // there may be none yet
		return errors.Join(fmt.Errorf("starting the sealed lab: %w\n%s", err, command.Tail(string(log), 10)), l.Stop(context.WithoutCancel(ctx)))
	}
	return nil
}

func (l *Lab) spawn(program string, options labinit.Options) (ended <-chan error, err error) {
	argument, err := json.Marshal(options)
	if err != nil {
		return nil, err
	}
	log, err := os.Create(l.Log())
	if err != nil {
		return nil, err
	}
	defer func() { _ = log.Close() }()
	alive, err := os.Create(l.path(aliveFile))
	if err != nil {
		return nil, err
	}
	defer func() { _ = alive.Close() }()
	if err := syscall.Flock(int(alive.Fd()), syscall.LOCK_EX); err != nil {
		return nil, err
	}
	theirs, ours, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer func() { _ = theirs.Close() }()
	l.lifeline = ours

	cmd := exec.Command(program, string(argument)) //nolint:noctx // a kept lab outlives every context
	cmd.Env = []string{}
	cmd.Stdout, cmd.Stderr = log, log
	cmd.ExtraFiles = []*os.File{labinit.LifelineFD - 3: theirs, labinit.LockFD - 3: alive}
	if err := startInNamespaces(cmd); err != nil {
		return nil, err
	}
	waited := make(chan error, 1)
	go func() { waited <- cmd.Wait() }()

	l.state = state{Format: stateFormat, PID: cmd.Process.Pid, Kept: options.Keep}
	text, err := json.Marshal(l.state)
	if err == nil {
		err = os.WriteFile(l.path(stateFile), text, 0o600)
	}
	if err != nil {
		return nil, errors.Join(err, cmd.Process.Kill())
	}
	return waited, nil
}

// awaitSocket returns once the engine listens. It holds a request until it can serve it.
func (l *Lab) awaitSocket(ctx context.Context, ended <-chan error) error {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	for {
		select {
		case err := <-ended:
			return fmt.Errorf("its first process ended: %w", err)
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(50 * time.Millisecond):
		}
		if !l.hasOwnRoot() {
			continue
		}
		if connection, err := new(net.Dialer).DialContext(ctx, "unix", l.socket()); err == nil {
			return connection.Close()
		}
	}
}

// hasOwnRoot tells whether the first process has left the host's root. Until then, the path of the lab's socket
// would be that of the host's own engine.
func (l *Lab) hasOwnRoot() bool {
	_, err := os.Stat(l.inside(labinit.Marker))
	return err == nil
}
