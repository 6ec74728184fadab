package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/lab/cache"
	"github.com/seatrial/seatrial/internal/lab/record"
	"github.com/seatrial/seatrial/internal/run/supervisor"
)

func doctorCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "doctor", Short: "Tell whether this host can run the lab, and what would fix it", Args: cobra.NoArgs}
	format, chosen := outputFlag(cmd), labFlag(cmd.Flags())
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		store, err := openCache()
		if err != nil {
			return err
		}
		lab, err := supervisor.ChooseLab(cmd.Context(), chosen.value, config.DockerProvider)
		if err != nil {
			return err
		}
		return format.conclude(cmd, "this host", supervisor.Examine(cmd.Context(), store, lab))
	}
	return cmd
}

func cleanCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "clean", Short: "Remove a kept lab with its clusters, and what a killed run left", Args: cobra.NoArgs}
	all := cmd.Flags().Bool("images", false, "also remove the built images from the cache")
	force := cmd.Flags().Bool("force", false, "forget what cannot be removed, even if a cloud may still run it")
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
		out := cmd.OutOrStdout()
		if err := cleanLabs(cmd, store, *force); err != nil {
			return hostFault(err)
		}
		if !*all {
			return nil
		}
		if err := store.RemoveSteps(); err != nil {
			return hostFault(err)
		}
		fmt.Fprintln(out, "removed the built images")
		return nil
	}
	return cmd
}

func cleanLabs(cmd *cobra.Command, store cache.Cache, force bool) (err error) {
	out, log, found := cmd.OutOrStdout(), logOf(cmd), false
	for _, lab := range supervisor.Labs(store) {
		running, failed := lab.Attach()
		// The records only name what goes with the lab, so a damaged one does not stop its removal.
		clusters, _ := record.ClusterStore(lab.Dir()).All()
		if failed == nil || force {
			failed = supervisor.Clean(cmd.Context(), lab, force, log)
		}
		if found = found || running; errors.Is(failed, supervisor.ErrForgotten) {
			log.Printf("%v", failed)
			continue
		} else if failed != nil {
			err = errors.Join(err, failed)
			continue
		}
		for _, cluster := range clusters {
			fmt.Fprintln(out, "removed the cluster", cluster.Name)
		}
		if running {
			fmt.Fprintln(out, "removed the lab")
		}
	}
	if !found && err == nil {
		fmt.Fprintln(out, "no lab was running")
	}
	return err
}
