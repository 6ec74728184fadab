// Command seatrial-probe sends and answers the network suite's traffic, and runs the continuous probes.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"log"
	"net"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/seatrial/seatrial/internal/agents/probe"
)

const usage = `usage: seatrial-probe serve [HOST]:PORT[,...] IDENTITY
       seatrial-probe send {http|udp}://HOST:PORT[/PATH][?size=BYTES]...
       seatrial-probe workload [HOST]:PORT LINGER
       seatrial-probe monitor HISTORY VOLATILE WORKLOAD-HOST:PORT ETCD-URL
       seatrial-probe recount HISTORY
       seatrial-probe forget HISTORY VOLATILE
       seatrial-probe {write|read} FILE CONTENT`

func main() {
	if err := run(os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(args []string) error {
	switch {
	case len(args) == 3 && args[0] == "serve":
		return probe.Serve(context.Background(), args[2], strings.Split(args[1], ","))
	case len(args) > 1 && args[0] == "send":
		return json.NewEncoder(os.Stdout).Encode(probe.Dial(context.Background(), args[1:]))
	case len(args) == 3 && args[0] == "workload":
		return workload(args[1], args[2])
	case len(args) == 5 && args[0] == "monitor":
		ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM)
		defer stop()
		return probe.Monitor{History: args[1], Volatile: args[2], Workload: args[3], Etcd: args[4], WarmUp: 90 * time.Second}.Run(ctx)
	case len(args) == 2 && args[0] == "recount":
		return probe.Recount(args[1], os.Stdin, os.Stdout)
	case len(args) == 3 && args[0] == "forget":
		return errors.Join(os.RemoveAll(args[1]), os.RemoveAll(args[2]))
	case len(args) == 3 && args[0] == "write":
		return probe.Write(args[1], args[2])
	case len(args) == 3 && args[0] == "read":
		return probe.Read(args[1], args[2])
	}
	return errors.New(usage)
}

func workload(address, lingerText string) error {
	linger, err := time.ParseDuration(lingerText)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM)
	defer stop()
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		return err
	}
	return probe.Workload(ctx, listener, linger)
}
