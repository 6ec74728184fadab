package main

import (
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/cache"
	"github.com/seatrial/seatrial/internal/doctor"
	"github.com/seatrial/seatrial/internal/lab/sealed"
	"github.com/seatrial/seatrial/internal/leaks"
	"github.com/seatrial/seatrial/internal/record"
	"github.com/seatrial/seatrial/internal/supervisor"
)

func doctorCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "doctor", Short: "Tell whether this host can run the lab, and what would mend it", Args: cobra.NoArgs}
	format := outputFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		store, err := openCache()
		if err != nil {
			return err
		}
		j := doctor.Examine(cmd.Context(), store.Root)
		j.Warnings = append(j.Warnings, leftovers(store)...)
		return format.conclude(cmd, "this host", j)
	}
	return cmd
}

// leftovers finds what an earlier run recorded and did not delete. The clusters of a run under way are no leak.
func leftovers(store cache.Cache) []diagnose.Cause {
	clusters, _ := record.Book(sealed.At(store).Dir()).All() // clean removes a damaged record too
	clusters = slices.DeleteFunc(clusters, func(c record.Cluster) bool { return c.Kept })
	if len(clusters) == 0 {
		return nil
	}
	unlock, err := supervisor.Lock(store.Root, "")
	if err != nil {
		return nil
	}
	defer unlock()
	var names []string
	for _, cluster := range clusters {
		names = append(names, cluster.Name)
	}
	return []diagnose.Cause{leaks.Earlier(names)}
}

func cleanCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "clean", Short: "Remove a kept lab with its clusters, and what a killed run left", Args: cobra.NoArgs}
	all := cmd.Flags().Bool("images", false, "also remove the built images from the cache")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		store, err := openCache()
		if err != nil {
			return err
		}
		unlock, err := supervisor.Lock(store.Root, ", or interrupt it")
		if err != nil {
			return hostFault(err)
		}
		defer unlock()
		lab := sealed.At(store)
		running, err := lab.Attach()
		if err != nil {
			return hostFault(err)
		}
		// The records only name what goes with the lab, so a damaged one does not stop its removal.
		clusters, _ := record.Book(lab.Dir()).All()
		if err := lab.Stop(cmd.Context()); err != nil {
			return hostFault(err)
		}
		out := cmd.OutOrStdout()
		for _, cluster := range clusters {
			fmt.Fprintln(out, "removed the cluster", cluster.Name)
		}
		if running {
			fmt.Fprintln(out, "removed the lab")
		} else {
			fmt.Fprintln(out, "no lab was running")
		}
		if !*all {
			return nil
		}
		if err := os.RemoveAll(store.Steps()); err != nil {
			return hostFault(err)
		}
		fmt.Fprintln(out, "removed the built images")
		return nil
	}
	return cmd
}
