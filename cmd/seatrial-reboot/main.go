// Command seatrial-reboot is the reboot agent. As "seatrial-reboot run SCRIPT" it runs one script on its host, for the pod driver.
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/pflag"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/rest"

	"github.com/seatrial/seatrial/internal/agents/reboot"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM, os.Interrupt)
	var err error
	if args := os.Args[1:]; len(args) == 2 && args[0] == "run" {
		err = runScript(ctx, args[1])
	} else {
		err = runAgent(ctx, args)
	}
	stop()
	if err != nil && !errors.Is(err, pflag.ErrHelp) {
		log.Fatal(err)
	}
}

func runAgent(ctx context.Context, args []string) error {
	options, err := reboot.Parse(args, os.LookupEnv)
	if err != nil {
		return err
	}
	config, err := rest.InClusterConfig()
	if err != nil {
		return err
	}
	client, err := reboot.Connect(config)
	if err != nil {
		return err
	}
	return reboot.New(options, client).Run(ctx)
}

// runScript also leaves its result in the pod's status, which reaches the driver even if a drain removes the pod and its log.
func runScript(ctx context.Context, script string) error {
	result, err := reboot.ThisHost().Run(ctx, script)
	if err != nil {
		result = err.Error()
	} else {
		fmt.Print(result)
	}
	return errors.Join(err, os.WriteFile(corev1.TerminationMessagePathDefault, []byte(result), 0o600))
}
