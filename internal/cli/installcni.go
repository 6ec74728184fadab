package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/addon"
	"github.com/seatrial/seatrial/internal/addon/installcni"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/kube/fetch"
	"github.com/seatrial/seatrial/internal/kube/locate"
	"github.com/seatrial/seatrial/internal/lab"
	"github.com/seatrial/seatrial/internal/lab/sealed"
	"github.com/seatrial/seatrial/internal/run/supervisor"
	"github.com/seatrial/seatrial/internal/text/suggest"
)

type cniChoice struct {
	config.Addon
	profiles []string
}

func installCNICommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "install-cni [CNI]", Short: "Install a CNI on a cluster, and wait until it is up", Args: cobra.MaximumNArgs(1),
		Long: "Install a CNI with its dependencies, and wait until every Node has a working agent. Running it again changes nothing.\n" +
			"CNI is a profile's name, by default cilium. A chart becomes a Helm release; a manifest is applied.\n" +
			"In `seatrial shell`, charts and images come from the lab.",
	}
	var choice cniChoice
	flags, format := cmd.Flags(), outputFlag(cmd)
	kubeconfig := flags.String("kubeconfig", "", "the cluster's kubeconfig; by default $WORKLOAD_KUBECONFIG, or else kubectl's")
	flags.StringVar(&choice.Manifest, "manifest", "", "a file or URL to apply as it is, in place of a profile")
	flags.StringVar(&choice.Version, "version", "", "the CNI's version; by default its profile's highest")
	flags.StringVar(&choice.ValuesFile, "values", "", "a file of values to lay over the profile's")
	flags.StringArrayVar(&choice.profiles, "profile", nil, "a profile of your own; may be repeated")
	wait := flags.Duration("wait", 10*time.Minute, "how long to wait; a cause ends the wait")
	parsedVars := varFlag(flags)

	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		request := installcni.Request{Wait: *wait, Log: logOf(cmd)}
		if *wait < 0 {
			return errors.New("--wait must not be negative")
		}
		if request.Vars, err = parsedVars(); err != nil {
			return err
		}
		if request.Addons, err = choice.resolve(cmp.Or(args...)); err != nil {
			return err
		}
		if request.Cluster, err = locate.Load(cmp.Or(*kubeconfig, os.Getenv("WORKLOAD_KUBECONFIG"))); err != nil {
			return fmt.Errorf("--kubeconfig: %w", err)
		}
		if os.Getenv(lab.Variable) == sealed.Name {
			store, err := openCache()
			if err != nil {
				return err
			}
			if request.Lab, err = supervisor.OpenKeptLab(cmd.Context(), store, request.Log); err != nil {
				return hostFault(err)
			}
		}
		judged, err := installcni.Install(cmd.Context(), request)
		switch {
		case err == nil:
			return format.conclude(cmd, request.Addons[len(request.Addons)-1].Title(), judged)
		case errors.Is(err, installcni.ErrUnreachable) || fetch.IsUnavailable(err) || cmd.Context().Err() != nil:
			return hostFault(err)
		case errors.Is(err, installcni.ErrRefused):
			return exit{1, errors.New(snapshot.ReduceText(err.Error()))}
		}
		return err
	}
	return cmd
}

func (c cniChoice) resolve(name string) (_ []addon.Instance, err error) {
	profiles, err := addon.Profiles(c.profiles...)
	if err != nil {
		return nil, err
	}
	c.Strategy = config.Manifest
	for _, file := range []string{c.Manifest, c.ValuesFile} {
		if file != "" && !config.IsURL(file) {
			if _, err := config.ReadText(file); err != nil {
				return nil, err
			}
		}
	}
	if c.ValuesFile != "" {
		if c.ValuesFile, err = filepath.Abs(c.ValuesFile); err != nil {
			return nil, err
		}
	}
	if c.Manifest != "" {
		if name != "" || c.Version != "" {
			return nil, errors.New("--manifest stands alone: give no CNI and no --version with it")
		}
		c.Name, c.Role = "custom", snapshot.RoleCNI
		return addon.Resolve(profiles, c.Addon)
	}
	// One profile of the user's own is the one that is meant.
	if c.Name = cmp.Or(name, "cilium"); name == "" && len(c.profiles) == 1 {
		c.Name = profiles[len(profiles)-1].Name
	}
	if profile, known := profiles.Find(c.Name); !known || profile.Role != snapshot.RoleCNI {
		return nil, errors.New(suggest.Unknown("CNI", c.Name, profiles.Names(snapshot.RoleCNI)))
	}
	return addon.Resolve(profiles, c.Addon)
}
