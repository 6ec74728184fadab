package cli

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/lab/images"
	"github.com/seatrial/seatrial/internal/lab/mirror"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/run/supervisor"
)

func imagesCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "images", Short: "Build the images that the selected cells need, and list them", Args: cobra.NoArgs}
	list := &cobra.Command{Use: "list", Short: "List those images, and build nothing", Args: cobra.NoArgs}
	cmd.AddCommand(list, saveCommand(), loadCommand(), pushCommand())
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
	plans, err := supervisor.Plan(cmd.Context(), request)
	if err != nil {
		return err
	}
	store, err := openCache()
	if err != nil {
		return err
	}
	own, published, err := supervisor.Images(cmd.Context(), store, plans, build, logOf(cmd))
	if err == nil {
		err = printImages(cmd.OutOrStdout(), own, published, format)
	}
	return blame(err)
}

func printImages(out io.Writer, all []images.Image, published mirror.Inventory, format output) error {
	var components []report.Component
	for _, image := range all {
		component, err := supervisor.Component(image)
		if err != nil {
			return err
		}
		components = append(components, component)
	}
	for _, ref := range published.Images {
		components = append(components, report.Component{Name: ref, Image: ref, Note: "published"})
	}
	var files []string
	for _, address := range published.Files {
		files = append(files, config.PublicAddress(address))
	}
	charts := slices.Clone(published.Charts)
	for i := range charts {
		charts[i].Repository = config.PublicAddress(charts[i].Repository)
	}
	if format.json() {
		return printJSON(out, struct {
			Schema string             `json:"schema"`
			Images []report.Component `json:"images"`
			Files  []string           `json:"files,omitempty"`
			Charts []mirror.Chart     `json:"charts,omitempty"`
		}{report.Schema, components, files, charts})
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "IMAGE\tDIGEST\tNOTE")
	for _, component := range components {
		if component.Version != "" {
			component.Digest = cmp.Or(component.Digest, "not built")
		}
		fmt.Fprintf(table, "%s\t%.19s\t%s\n", report.Text(component.Image), component.Digest, component.Note)
	}
	err := table.Flush()
	for _, address := range files {
		fmt.Fprintln(out, "file ", report.Text(address))
	}
	for _, c := range charts {
		fmt.Fprintln(out, "chart", report.Text(c.Repository+" "+c.Name+" "+c.Version))
	}
	return err
}
