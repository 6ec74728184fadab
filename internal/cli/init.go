package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/google/renameio/v2"
	"github.com/spf13/cobra"

	"github.com/seatrial/seatrial/internal/command"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/config/scaffold"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/run/cell"
)

func initCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "init [DIR]", Short: "Write a run config from what a provider's repository holds", Args: cobra.MaximumNArgs(1),
		Long: "Write " + config.DefaultFile + " in DIR, the root of a provider's repository.\n" +
			"It imports an e2e config under test/e2e or e2e, or else takes config/default, metadata.yaml and templates.\n" +
			"It also finds the commands that build the image and generate the templates, and runs none of them.",
	}
	force := cmd.Flags().Bool("force", false, "replace "+config.DefaultFile+" if it exists")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		dir := "."
		if len(args) > 0 {
			dir = args[0]
		}
		draft, err := scaffold.New(cmd.Context(), dir, cell.ConfigOptions(nil))
		if err != nil {
			return err
		}
		path := filepath.Join(dir, config.DefaultFile)
		if err := create(path, draft.Text, *force); errors.Is(err, fs.ErrExist) {
			return errors.New(path + ": exists already; pass --force to replace it")
		} else if err != nil {
			return hostFault(err)
		}

		out := cmd.OutOrStdout()
		for _, line := range draft.Found {
			fmt.Fprintln(out, "Found", report.Text(line))
		}
		fmt.Fprintln(out, "Wrote", report.Text(path))
		if len(draft.Todo) > 0 {
			fmt.Fprintln(out, "\nBefore a run:")
		}
		for _, line := range draft.Todo {
			fmt.Fprintln(out, "  -", report.Text(line))
		}
		next := []string{"seatrial", "run", "--list"}
		if path != config.DefaultFile {
			next = append(next, "--config", path)
		}
		fmt.Fprintln(out, "\nNext:", report.Text(command.Quote(next...)))
		return nil
	}
	return cmd
}

func create(path string, text []byte, replace bool) error {
	if replace {
		return renameio.WriteFile(path, text, 0o644, renameio.WithTempDir(filepath.Dir(path)))
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	_, err = file.Write(text)
	return errors.Join(err, file.Close())
}
