package page

import (
	"slices"

	"github.com/seatrial/seatrial/internal/report"
)

// matrix arranges the cells by the axes in which they differ.
type matrix struct {
	RowAxes, ColumnAxes []string
	Columns             [][]string
	Rows                []matrixRow
	// Common has each value that all cells share and no heading shows, after the name of its axis.
	Common []string
}

type matrixRow struct {
	Heading []string
	Squares [][]*card
}

type axis struct {
	name  string
	value func(report.Cell) string
}

var (
	rowAxes = []axis{
		{"CNI", func(c report.Cell) string { return c.CNI }},
		{"strategy", func(c report.Cell) string { return c.Strategy }},
		{"cloud provider", func(c report.Cell) string { return c.CloudProvider }},
	}
	columnAxes = []axis{
		{"template", func(c report.Cell) string { return c.Template }},
		{"Kubernetes", func(c report.Cell) string { return c.KubernetesVersion }},
	}
)

func matrixOf(cards []*card) (m matrix) {
	if len(cards) == 0 {
		return m
	}
	varying := func(axes []axis) []axis {
		return slices.DeleteFunc(slices.Clone(axes), func(a axis) bool { return len(headings(cards, []axis{a})) == 1 })
	}
	rows, columns := varying(rowAxes), varying(columnAxes)
	switch {
	case len(rows) == 0 && len(columns) > 1:
		rows, columns = columns[:1], columns[1:]
	case len(columns) == 0 && len(rows) > 1:
		rows, columns = rows[:1], rows[1:]
	}
	if len(rows) == 0 {
		rows = rowAxes[:1]
	}
	if len(columns) == 0 {
		columns = columnAxes[:1]
	}
	m.RowAxes, m.ColumnAxes, m.Columns = namesOf(rows), namesOf(columns), headings(cards, columns)
	for _, a := range slices.Concat(columnAxes, rowAxes) {
		if value := a.value(cards[0].Cell); value != "" && !slices.Contains(m.RowAxes, a.name) && !slices.Contains(m.ColumnAxes, a.name) {
			m.Common = append(m.Common, a.name+" "+value)
		}
	}
	down := headings(cards, rows)
	for _, h := range down {
		m.Rows = append(m.Rows, matrixRow{h, make([][]*card, len(m.Columns))})
	}
	for _, c := range cards {
		row, _ := slices.BinarySearchFunc(down, heading(c, rows), slices.Compare)
		column, _ := slices.BinarySearchFunc(m.Columns, heading(c, columns), slices.Compare)
		m.Rows[row].Squares[column] = append(m.Rows[row].Squares[column], c)
	}
	return m
}

func heading(c *card, axes []axis) (values []string) {
	for _, a := range axes {
		values = append(values, a.value(c.Cell))
	}
	return values
}

func headings(cards []*card, axes []axis) (all [][]string) {
	for _, c := range cards {
		all = append(all, heading(c, axes))
	}
	slices.SortFunc(all, slices.Compare)
	return slices.CompactFunc(all, slices.Equal)
}

func namesOf(axes []axis) (names []string) {
	for _, a := range axes {
		names = append(names, a.name)
	}
	return names
}
