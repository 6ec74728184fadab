package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/seatrial/seatrial/internal/cell"
	"github.com/seatrial/seatrial/internal/fault"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/supervisor"
)

func runCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "run", Short: "Build each cell's cluster, judge it and delete it", Args: cobra.NoArgs}
	flags, format := cmd.Flags(), outputFlag(cmd)
	parsed := cellFlags(flags)
	artifacts := flags.String("artifacts", "artifacts", "the folder for the report and the bundles")
	keep := flags.Bool("keep", false, "leave the lab and the clusters running")
	injected := flags.String("fault", "", "put a mistake into each cell: "+strings.Join(fault.Codes(), ", "))
	list := flags.Bool("list", false, "print the selected cells and build nothing")
	kubeconfig := flags.String("kubeconfig", "", "an existing management cluster, in which each cell gets a namespace")

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		request, err := parsed()
		if err != nil {
			return err
		}
		request.Keep, request.Fault, request.Kubeconfig = *keep, *injected, *kubeconfig
		request.Hint = func(hints error) {
			for line := range strings.SplitSeq(hints.Error(), "\n") {
				fmt.Fprintln(cmd.ErrOrStderr(), "warning:", report.Text(line))
			}
		}
		specs, err := supervisor.Plan(cmd.Context(), request)
		if err != nil {
			return err
		}
		if *list {
			return hostFault(listCells(cmd.OutOrStdout(), specs, format))
		}
		return runCells(cmd, specs, *artifacts, format)
	}
	return cmd
}

// supervise runs cells, and prints each one's outcome to text.
func supervise(cmd *cobra.Command, specs []cell.Spec, artifacts string, text io.Writer) (*report.Run, error) {
	store, err := openCache()
	if err != nil {
		return nil, err
	}
	self, err := os.Executable()
	if err != nil {
		return nil, hostFault(err)
	}
	run, err := supervisor.Run(cmd.Context(), specs, supervisor.Options{
		Cache: store, Artifacts: artifacts, Worker: []string{self}, Progress: cmd.ErrOrStderr(),
		Finished: func(result report.Cell) { report.PrintCell(text, result) },
	})
	return run, blame(err)
}

// blame takes an error of a run for the host's, unless it is about the user's files.
func blame(err error) error {
	if errors.Is(err, supervisor.ErrInput) {
		return err
	}
	return hostFault(err)
}

func runCells(cmd *cobra.Command, specs []cell.Spec, artifacts string, format output) error {
	text := cmd.OutOrStdout()
	if format.json() {
		text = cmd.ErrOrStderr()
	}
	run, err := supervise(cmd, specs, artifacts, text)
	if err != nil {
		return err
	}
	report.PrintRun(text, run)
	if format.json() {
		if err := printJSON(cmd.OutOrStdout(), run); err != nil {
			return hostFault(err)
		}
	}
	return exit{status: report.ExitCode(run.Verdict)}
}

func listCells(out io.Writer, specs []cell.Spec, format output) error {
	type listed struct {
		Name              string   `json:"name"`
		Template          string   `json:"template"`
		CNI               string   `json:"cni"`
		Strategy          string   `json:"strategy"`
		KubernetesVersion string   `json:"kubernetesVersion"`
		Suites            []string `json:"suites"`
		Labels            []string `json:"labels"`
	}
	var cells []listed
	for _, spec := range specs {
		c := spec.Report
		cells = append(cells, listed{c.Name, c.Template, c.CNI, c.Strategy, c.KubernetesVersion, c.Suites, spec.Config.Labels()})
	}
	if format.json() {
		return printJSON(out, map[string]any{"schema": report.Schema, "cells": cells})
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "CELL\tTEMPLATE\tCNI\tSTRATEGY\tKUBERNETES\tSUITES")
	for _, c := range cells {
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\t%s\n", c.Name, report.Text(c.Template), c.CNI, c.Strategy, c.KubernetesVersion, strings.Join(c.Suites, ","))
	}
	return table.Flush()
}

func printJSON(out io.Writer, value any) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}
