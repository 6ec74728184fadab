package lint

import (
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/version"
)

// sarif is the result in SARIF 2.1.0.
func (r Result) sarif() any {
	type m = map[string]any
	rules, results := []m{}, []m{}
	for _, rule := range slices.Concat(Rules(), diagnose.Foresights()) {
		if !slices.ContainsFunc(rules, func(listed m) bool { return listed["id"] == rule.Code }) {
			// GitHub requires both descriptions and the help.
			about := m{"text": rule.Evidence + "."}
			rules = append(rules, m{"id": rule.Code, "shortDescription": m{"text": rule.Code}, "fullDescription": about, "help": about})
		}
	}
	for _, f := range r.Findings {
		address := url.URL{Path: relative(f.File)}
		if path.IsAbs(address.Path) {
			address.Scheme = "file"
		}
		result := m{
			"ruleId": f.Code, "level": f.levelOr("note"), "message": m{"text": strings.TrimSuffix(f.Message, ".") + ". " + strings.TrimSuffix(f.Fix, ".") + "."},
			"locations": []m{{"physicalLocation": m{"artifactLocation": m{"uri": address.String()}, "region": m{"startLine": max(f.Line, 1)}}}},
		}
		if f.Waived != "" {
			result["suppressions"] = []m{{"kind": "external", "justification": "waived: " + f.Waived}}
		}
		results = append(results, result)
	}
	return m{
		"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0",
		"runs": []m{{"tool": m{"driver": m{"name": "seatrial", "version": version.String(), "rules": rules}}, "results": results}},
	}
}
