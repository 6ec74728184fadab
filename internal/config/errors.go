package config

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// Error is one problem in a file.
type Error struct {
	File string
	// Line counts from 1. It is 0 for a problem with the file as a whole.
	Line    int
	Problem string
	// Fix is empty when Problem already offers one.
	Fix string
}

// Error returns "FILE:LINE: problem; fix".
func (e Error) Error() string {
	s := e.File
	if e.Line > 0 {
		s += ":" + strconv.Itoa(e.Line)
	}
	s += ": " + e.Problem
	if e.Fix != "" {
		s += "; " + e.Fix
	}
	return s
}

// Errors is every problem found in a file, in line order.
type Errors []Error

// Error returns one line per problem.
func (es Errors) Error() string {
	lines := make([]string, len(es))
	for i, e := range es {
		lines[i] = e.Error()
	}
	return strings.Join(lines, "\n")
}

// ordered sorts by file and line, and drops repeats: a mistake under an anchor is met once per alias.
func (es Errors) ordered() Errors {
	var out Errors
	seen := map[Error]bool{}
	for _, e := range es {
		if !seen[e] {
			seen[e] = true
			out = append(out, e)
		}
	}
	slices.SortStableFunc(out, func(a, b Error) int { return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line)) })
	return out
}
