package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/lab/cache"
	"github.com/seatrial/seatrial/internal/lab/host"
	"github.com/seatrial/seatrial/internal/lab/sealed"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/run/supervisor"
	"github.com/seatrial/seatrial/internal/text/suggest"
)

func explainFlag(cmd *cobra.Command, err error) error {
	var unknown *pflag.NotExistError
	if !errors.As(err, &unknown) {
		return err
	}
	var names []string
	cmd.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, "--"+flag.Name) })
	name := "--" + unknown.GetSpecifiedName()
	if _, slip := suggest.Close(name, names); slip {
		return errors.New(suggest.Unknown("flag", name, names))
	}
	return fmt.Errorf("unknown flag %q: the usage is `%s` (flags: %s)", name, cmd.UseLine(), strings.Join(names, ", "))
}

// choice is a flag with a fixed set of values. The first is the default.
type choice struct {
	value string
	valid []string
}

func oneOf(valid ...string) *choice { return &choice{valid[0], valid} }

func (c *choice) String() string { return c.value }

func (c *choice) Type() string { return strings.Join(c.valid, "|") }

func (c *choice) Set(value string) error {
	if !slices.Contains(c.valid, value) {
		return errors.New(suggest.Unknown("value", value, c.valid))
	}
	c.value = value
	return nil
}

// output is the -o flag.
type output struct{ *choice }

func outputFlag(cmd *cobra.Command) output { return formatFlag(cmd, "text", "json") }

func formatFlag(cmd *cobra.Command, formats ...string) output {
	format := output{oneOf(formats...)}
	cmd.Flags().VarP(format, "output", "o", "the format of standard output")
	return format
}

func (o output) json() bool { return o.value == "json" }

// conclude prints a judgement, and ends the command with its status.
func (o output) conclude(cmd *cobra.Command, title string, j diagnose.Judgement) error {
	if !o.json() {
		report.PrintJudgement(cmd.OutOrStdout(), title, j)
	} else if err := report.WriteJSON(cmd.OutOrStdout(), j); err != nil {
		return hostFault(err)
	}
	return exit{status: report.ExitCode(j.Verdict)}
}

// concludeDiagnosis is conclude for what was judged in files.
func (o output) concludeDiagnosis(cmd *cobra.Command, judged []report.Saved) error {
	diagnosis := report.Diagnose(judged)
	if !o.json() {
		report.PrintDiagnosis(cmd.OutOrStdout(), diagnosis)
	} else if err := report.EncodeJSON(cmd.OutOrStdout(), diagnosis); err != nil {
		return hostFault(err)
	}
	return exit{status: report.ExitCode(diagnosis.Verdict)}
}

// cellFlags are the flags that choose cells. It returns a function that gives the request once they are parsed.
func cellFlags(flags *pflag.FlagSet) func() (supervisor.Request, error) {
	path := flags.String("config", "", "the run config; by default "+config.DefaultFile+", or in Seatrial's checkout config/default.yaml")
	selection := flags.String("select", "", "a Ginkgo label filter that chooses cells, such as cni:cilium")
	parsedVars, lab, mirror := varFlag(flags), labFlag(flags), mirrorFlag(flags)
	return func() (supervisor.Request, error) {
		vars, err := parsedVars()
		return supervisor.Request{Config: cmp.Or(*path, config.Default()), Select: *selection, Vars: vars, Lab: lab.value, Mirror: *mirror}, err
	}
}

func labFlag(flags *pflag.FlagSet) *choice {
	lab := oneOf(supervisor.AnyLab, sealed.Name, host.Name)
	flags.Var(lab, "lab", "where the clusters run; auto is the host lab if an engine answers")
	return lab
}

func mirrorFlag(flags *pflag.FlagSet) *string {
	return flags.String("mirror", "", "the OCI registry that serves the host lab all that is published")
}

// varFlag is --var. It returns a function that gives the variables once the flags are parsed.
func varFlag(flags *pflag.FlagSet) func() (map[string]string, error) {
	assignments := flags.StringArray("var", nil, "a variable as NAME=VALUE, which wins over the environment and any file; may be repeated")
	return func() (map[string]string, error) {
		vars := map[string]string{}
		for i, assignment := range *assignments {
			name, value, ok := strings.Cut(assignment, "=")
			if !ok || name == "" { // the text is not shown, as it may be a secret without its name
				return nil, fmt.Errorf("--var number %d has no name: write --var NAME=VALUE", i+1)
			}
			vars[name] = value
		}
		return vars, nil
	}
}

func openCache() (cache.Cache, error) {
	root, err := cache.Dir()
	return cache.Cache{Root: root}, hostFault(err)
}
