package page

import (
	"cmp"
	"fmt"
	"html/template"
	"reflect"
	"strings"
	"time"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/report"
)

// maxListed bounds a list of objects, specs or requests. The JSON and the bundle have them all.
const maxListed = 20

var words = template.FuncMap{
	"line":        report.Text,
	"prose":       func(s string) string { return strings.TrimRight(s, "\n") },
	"provenance":  report.Provenance,
	"join":        func(list []string) string { return report.Text(strings.Join(list, ", ")) },
	"numbers":     func(list []int) string { return strings.ReplaceAll(strings.Trim(fmt.Sprint(list), "[]"), " ", ", ") },
	"plural":      facts.Count,
	"duration":    report.Duration,
	"date":        func(t time.Time) string { return t.UTC().Format("2006-01-02 15:04:05 UTC") },
	"clock":       func(t time.Time) string { return t.UTC().Format("15:04:05.000") },
	"ms":          func(ms int64) string { return length(time.Duration(ms) * time.Millisecond) },
	"standing":    standingOf,
	"status":      statusOf,
	"tallyChecks": report.TallyChecks,
	"probe":       func(name string) string { return report.Text(cmp.Or(probeNames[name], name)) },
	"inc":         func(i int) int { return i + 1 },
	"link":        linkTo,
	"some":        func(list any) any { v := reflect.ValueOf(list); return v.Slice(0, min(v.Len(), maxListed)).Interface() },
	"more":        func(list any) int { return max(0, reflect.ValueOf(list).Len()-maxListed) },
}

func statusOf(s check.Status) standing {
	switch s {
	case check.Pass:
		return standing{"pass", "✓", "passed"}
	case check.Fail:
		return standing{"fail", "✗", "failed"}
	case check.Skipped:
		return standing{"none", "-", "skipped"}
	case check.Waived:
		return standing{"open", "~", "waived"}
	case check.Pending:
		return standing{"open", "?", "pending"}
	default:
		return standing{"open", "?", "unproven"}
	}
}

func length(d time.Duration) string {
	switch {
	case d < time.Second:
		return fmt.Sprintf("%d ms", d.Milliseconds())
	case d < 2*time.Minute:
		return fmt.Sprintf("%.1f s", d.Seconds())
	default:
		return d.Round(time.Second).String()
	}
}

func shorten(s string, limit int) string {
	for at := range s {
		if limit--; limit < 0 {
			return s[:at] + "…"
		}
	}
	return s
}

// keep returns at most limit items, in their order. It drops the wanted ones last.
func keep[T any](items []T, limit int, wanted func(T) bool) []T {
	spare := limit
	for _, item := range items {
		if wanted(item) {
			spare--
		}
	}
	var kept []T
	for _, item := range items {
		if want := wanted(item); len(kept) < limit && (want || spare > 0) {
			kept = append(kept, item)
			if !want {
				spare--
			}
		}
	}
	return kept
}
