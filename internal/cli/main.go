// Package cli has the commands: their flags and what they print.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/text/secret"
	"github.com/seatrial/seatrial/internal/version"
)

const (
	badUsage     = 2
	inconclusive = 3
)

// exit ends a command with a status. Any other error is bad usage.
type exit struct {
	status int
	err    error
}

func (e exit) Error() string { return fmt.Sprint("exit status ", e.status) }

// hostFault marks an error as the host's or the lab's.
func hostFault(err error) error {
	if err == nil {
		return nil
	}
	return exit{inconclusive, err}
}

// Main runs the command that the arguments name, and ends the process.
func Main() {
	ctx, _ := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	// A further Ctrl-C ends the program at once, and the lab and the workers with it. The other two often come twice.
	context.AfterFunc(ctx, func() { signal.Reset(os.Interrupt) })
	os.Exit(execute(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "seatrial",
		Short: "Test a Cluster API provider end to end, and name the cause when it fails",
		Long: "Seatrial builds real clusters and judges what it sees.\n\n" +
			"Exit status: 0 pass; 1 fail; 2 bad usage or input; 3 inconclusive, or the host or lab is at fault.",
		SilenceErrors: true, SilenceUsage: true,
	}
	root.AddCommand(
		runCommand(), reportCommand(), verifyCommand(), diagnoseCommand(), conformanceCommand(), pluginCommand(), lintCommand(), initCommand(),
		statusCommand(), planCommand(), graphCommand(), explainCommand(), selftestCommand(), installCNICommand(),
		doctorCommand(), imagesCommand(), shellCommand(), cleanCommand(), &cobra.Command{
			Use: "version", Short: "Print the version", Args: cobra.NoArgs,
			Run: func(cmd *cobra.Command, _ []string) { fmt.Fprintln(cmd.OutOrStdout(), "seatrial", version.String()) },
		},
	)
	if filepath.Base(os.Args[0]) == "kubectl-seatrial" {
		root.Annotations = map[string]string{cobra.CommandDisplayNameAnnotation: "kubectl seatrial"}
	}
	root.SetFlagErrorFunc(explainFlag)
	return root
}

func execute(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	stdout, stderr = secret.NewWriter(stdout), secret.NewWriter(stderr)
	root := rootCommand()
	root.SetArgs(args)
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)

	err := root.ExecuteContext(ctx)
	if err == nil {
		return 0
	}
	ending := exit{badUsage, err}
	errors.As(err, &ending)
	if ending.err != nil {
		for line := range strings.Lines(strings.TrimSpace(secret.Redact(ending.err.Error()))) {
			fmt.Fprintln(stderr, report.Text(strings.ReplaceAll(strings.TrimSuffix(line, "\n"), "\t", "  ")))
		}
	}
	return ending.status
}
