package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"github.com/seatrial/seatrial/internal/doctor"
	"github.com/seatrial/seatrial/internal/images"
	"github.com/seatrial/seatrial/internal/progress"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/supervisor"
)

func imagesCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "images", Short: "Build the images that the selected cells need, and list them", Args: cobra.NoArgs}
	list := &cobra.Command{Use: "list", Short: "List those images, and build nothing", Args: cobra.NoArgs}
	cmd.AddCommand(list)
	for command, build := range map[*cobra.Command]bool{cmd: true, list: false} {
		parsed, format := cellFlags(command.Flags()), outputFlag(command)
		command.RunE = func(cmd *cobra.Command, _ []string) error {
			request, err := parsed()
			if err != nil {
				return err
			}
			return showImages(cmd, request, build, format)
		}
	}
	return cmd
}

func showImages(cmd *cobra.Command, request supervisor.Request, build bool, format output) error {
	specs, err := supervisor.Plan(cmd.Context(), request)
	if err != nil {
		return err
	}
	store, err := openCache()
	if err != nil {
		return err
	}
	if build {
		if err := doctor.Err(doctor.ExamineBuilder(cmd.Context(), store.Root)); err != nil {
			return hostFault(err)
		}
	}
	log := progress.New(cmd.ErrOrStderr(), time.Now())
	needs, err := supervisor.NeedsOf(cmd.Context(), store, specs, log)
	if errors.Is(err, supervisor.ErrInput) {
		return err
	}
	if err != nil {
		return hostFault(err)
	}
	for _, spec := range specs {
		if lacking := needs.Lacking(spec.Config.Name); lacking != "" {
			log.Printf("%s cannot run: %s", spec.Config.Name, lacking)
		}
	}
	if build {
		err = needs.Build(cmd.Context(), log)
	}
	if err == nil {
		err = printImages(cmd.OutOrStdout(), needs.Images(), format)
	}
	return hostFault(err)
}

func printImages(out io.Writer, all []images.Image, format output) error {
	var components []report.Component
	for _, image := range all {
		component, err := supervisor.Component(image)
		if err != nil {
			return err
		}
		components = append(components, component)
	}
	if format.json() {
		return printJSON(out, map[string]any{"schema": report.Schema, "images": components})
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "IMAGE\tDIGEST\tNOTE")
	for _, component := range components {
		fmt.Fprintf(table, "%s\t%.19s\t%s\n", component.Image, cmp.Or(component.Digest, "not built"), component.Note)
	}
	return table.Flush()
}
