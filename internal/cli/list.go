package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/lint"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/run/supervisor"
)

// listCells is `run --list`. There is an outlook for each plan.
func listCells(out io.Writer, share supervisor.Share, outlooks []lint.Outlook, format output) error {
	type listed struct {
		Name              string   `json:"name"`
		Template          string   `json:"template"`
		CNI               string   `json:"cni"`
		Strategy          string   `json:"strategy"`
		KubernetesVersion string   `json:"kubernetesVersion"`
		Suites            []string `json:"suites"`
		Labels            []string `json:"labels"`
		Optional          bool     `json:"optional"`
		lint.Forecast
	}
	cells := []listed{}
	for i, plan := range share.Plans {
		c := plan.Entry()
		cells = append(cells, listed{c.Name, c.Template, c.CNI, c.Strategy, c.KubernetesVersion, c.Suites, plan.Config.Labels(), c.Optional, outlooks[i].Forecast()})
	}
	if format.json() {
		return printJSON(out, map[string]any{"schema": report.Schema, "cells": cells, "impossible": append([]report.Impossible{}, share.Report.Impossible...)})
	}

	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "CELL\tTEMPLATE\tCNI\tSTRATEGY\tKUBERNETES\tSUITES\tWILL RUN")
	for _, c := range cells {
		if c.CNI == config.Unnamed {
			c.CNI = "(template's)"
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\t%s\t%s\n", c.Name, report.Text(c.Template), c.CNI, c.Strategy, c.KubernetesVersion, strings.Join(c.Suites, ","),
			map[bool]string{true: "yes", false: "no"}[c.WillRun])
	}
	err := table.Flush()
	printReasons(out, "Will not run", outlooks, func(o lint.Outlook) []string { return o.Forecast().Why })
	printReasons(out, "Not yet checked", outlooks, func(o lint.Outlook) []string { return o.Unchecked })
	report.PrintImpossible(out, share.Report.Impossible)
	return err
}

// printReasons says once what holds for every cell that has any.
func printReasons(out io.Writer, heading string, outlooks []lint.Outlook, reasons func(lint.Outlook) []string) {
	groups := lint.Grouped(outlooks, reasons)
	if len(groups) == 0 {
		return
	}
	shared := slices.Clone(reasons(groups[0].Outlook))
	for _, g := range groups {
		shared = slices.DeleteFunc(shared, func(reason string) bool { return len(groups) == 1 || !slices.Contains(reasons(g.Outlook), reason) })
	}
	section := func(cells string, lines []string) {
		if len(lines) > 0 {
			fmt.Fprintf(out, "  %s\n", cells)
		}
		for _, line := range lines {
			fmt.Fprintf(out, "    - %s\n", report.Text(line))
		}
	}
	fmt.Fprintf(out, "\n%s\n", heading)
	for _, g := range groups {
		own := slices.DeleteFunc(slices.Clone(reasons(g.Outlook)), func(reason string) bool { return slices.Contains(shared, reason) })
		if len(own) == 0 {
			own = []string{"only what follows for each of these"}
		}
		section(strings.Join(g.Cells, ", "), own)
	}
	section("each of these", shared)
}
