package cli

import (
	"cmp"
	"errors"
	"os"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"github.com/seatrial/seatrial/internal/lab/cache"
	"github.com/seatrial/seatrial/internal/lab/engine"
	"github.com/seatrial/seatrial/internal/lab/host"
	"github.com/seatrial/seatrial/internal/lab/mirror"
	"github.com/seatrial/seatrial/internal/run/cell"
	"github.com/seatrial/seatrial/internal/run/supervisor"
	"github.com/seatrial/seatrial/internal/text/progress"
)

func logOf(cmd *cobra.Command) *progress.Log { return progress.New(cmd.ErrOrStderr(), time.Now()) }

// hostPlan plans for the host lab, whether or not this machine has an engine.
func hostPlan(cmd *cobra.Command, parsed func() (supervisor.Request, error)) (store cache.Cache, plans []cell.Plan, err error) {
	request, err := parsed()
	if err != nil {
		return store, nil, err
	}
	if request.Lab != supervisor.AnyLab && request.Lab != host.Name {
		return store, nil, errors.New("the sealed lab builds its images and takes none from outside; leave out --lab")
	}
	request.Lab = host.Name
	if plans, err = supervisor.Plan(cmd.Context(), request); err == nil {
		store, err = openCache()
	}
	return store, plans, err
}

func saveCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "save FILE", Short: "Write the published images, charts and files that the selected cells need to one archive", Args: cobra.ExactArgs(1)}
	parsed, arch := cellFlags(cmd.Flags()), cmd.Flags().String("arch", runtime.GOARCH, "the architecture of the engine that will run them")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := mirror.CheckSave(args[0]); err != nil {
			return err
		}
		store, plans, err := hostPlan(cmd, parsed)
		if err != nil {
			return err
		}
		needs, err := supervisor.AllPublished(cmd.Context(), store, plans, *arch, logOf(cmd))
		if err != nil {
			return blame(err)
		}
		return hostFault(supervisor.Mirror(store, plans[0].Environment.Mirror).Save(cmd.Context(), needs.Inventory(), *arch, args[0], logOf(cmd).Printf))
	}
	return cmd
}

func loadCommand() *cobra.Command {
	return &cobra.Command{
		Use: "load FILE", Short: "Put an archive's images into the engine, and its charts and files into the cache", Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if _, err := os.Stat(args[0]); err != nil {
				return err
			}
			store, err := openCache()
			if err != nil {
				return err
			}
			return hostFault(supervisor.Mirror(store, mirror.Mirror{}).Load(cmd.Context(), engine.Docker{}, args[0], logOf(cmd).Printf))
		},
	}
}

func pushCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "push [FILE]", Short: "Fill the mirror from the origins or from an archive, and push the agents to the agentRepository", Args: cobra.MaximumNArgs(1),
	}
	parsed := cellFlags(cmd.Flags())
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		ctx, log := cmd.Context(), logOf(cmd)
		if len(args) > 0 {
			if _, err := os.Stat(args[0]); err != nil {
				return err
			}
			// An archive needs no config, unless that is what names the mirror.
			target := mirror.Mirror{URL: cmp.Or(cmd.Flag("mirror").Value.String(), os.Getenv(mirror.Variable))}
			if target.URL == "" || cmd.Flag("config").Changed {
				_, plans, err := hostPlan(cmd, parsed)
				if err != nil {
					return err
				}
				target = plans[0].Environment.Mirror
			}
			if target.URL == "" {
				return errNowhere
			}
			return hostFault(target.PushArchive(ctx, args[0], log.Printf))
		}
		store, plans, err := hostPlan(cmd, parsed)
		if err != nil {
			return err
		}
		target := supervisor.Mirror(store, plans[0].Environment.Mirror)
		if target.URL == "" && plans[0].Config.Setup.AgentRepository == "" {
			return errNowhere
		}
		for i := range plans {
			plans[i].Environment.Mirror = mirror.Mirror{}
		}
		needs, err := supervisor.AllPublished(cmd.Context(), store, plans, "", logOf(cmd))
		if err != nil {
			return blame(err)
		}
		if target.URL != "" {
			err = target.Push(ctx, needs.Inventory(), log.Printf)
		}
		if err == nil && plans[0].Config.Setup.AgentRepository != "" {
			if err = needs.Build(ctx, log); err == nil {
				err = needs.PushAgents(ctx, log)
			}
		}
		return hostFault(err)
	}
	return cmd
}

var errNowhere = errors.New("there is nowhere to push to: give --mirror, or a config with mirror or agentRepository")
