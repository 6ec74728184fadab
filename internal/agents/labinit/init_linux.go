package labinit

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// Run returns when the lab has ended.
func Run(args []string) error {
	var options Options
	if os.Getpid() != 1 || len(args) != 1 {
		return errors.New("seatrial starts this program in namespaces of its own; use `seatrial run`")
	}
	if err := json.Unmarshal([]byte(args[0]), &options); err != nil {
		return err
	}
	syscall.CloseOnExec(LifelineFD)
	syscall.CloseOnExec(LockFD)
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGTERM)

	if err := enterRoot(options); err != nil {
		return fmt.Errorf("making the lab's file system: %w", err)
	}
	if err := raiseLoopback(); err != nil {
		return fmt.Errorf("raising the loopback interface: %w", err)
	}
	listener, err := new(net.ListenConfig).Listen(context.Background(), "tcp4", ":"+RegistryPort)
	if err != nil {
		return err
	}
	engine, err := startEngine(options)
	if err != nil {
		return fmt.Errorf("starting the engine: %w", err)
	}

	ended, empty := make(chan error, 3), make(chan struct{})
	go func() {
		server := http.Server{Handler: Registry(os.DirFS(registryMount)), ReadHeaderTimeout: time.Minute}
		ended <- server.Serve(listener)
	}()
	go reap(engine, ended, empty)
	go func() {
		var frozen map[string]bool
		for range time.Tick(2 * time.Second) { // the engine gives a container 10 seconds to die
			frozen = thawStuck(filepath.Join(cgroupRoot, "freezer", options.Cgroup), frozen)
		}
	}()
	if !options.Keep {
		go func() {
			_, err := io.Copy(io.Discard, os.NewFile(LifelineFD, "lifeline"))
			ended <- err
		}()
	}
	select {
	case <-signals:
	case err = <-ended:
	}
	// From process 1, -1 is every other process of this PID namespace and no more.
	_ = syscall.Kill(-1, syscall.SIGKILL) // it fails only if none is left
	<-empty
	return errors.Join(err, RemoveCgroups(options.Cgroup))
}

// reap collects every orphan of the lab until none is left.
func reap(engine int, ended chan<- error, empty chan<- struct{}) {
	for {
		var status syscall.WaitStatus
		switch pid, err := syscall.Wait4(-1, &status, 0, nil); {
		case errors.Is(err, syscall.ECHILD):
			close(empty)
			return
		case pid == engine:
			ended <- fmt.Errorf("the engine ended with wait status %#x", uint32(status))
		}
	}
}

func startEngine(options Options) (pid int, err error) {
	args := []string{
		"dockerd", "--host=unix://" + Socket, "--group=0", "--bridge=none",
		"--exec-opt=native.cgroupdriver=cgroupfs", "--cgroup-parent=/" + options.Cgroup,
	}
	return syscall.ForkExec("/usr/sbin/dockerd", append(args, options.EngineFlags...), &syscall.ProcAttr{Env: []string{"PATH=/usr/sbin:/usr/bin:/sbin:/bin"}, Files: []uintptr{0, 1, 2}})
}

func raiseLoopback() error {
	socket, err := unix.Socket(unix.AF_INET, unix.SOCK_DGRAM|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return err
	}
	defer func() { _ = unix.Close(socket) }()
	request, err := unix.NewIfreq("lo")
	if err != nil {
		return err
	}
	request.SetUint16(unix.IFF_UP | unix.IFF_LOOPBACK | unix.IFF_RUNNING)
	return unix.IoctlIfreq(socket, unix.SIOCSIFFLAGS, request)
}
