package lint

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

const notBuilt = "kustomization-not-built"

var notBuiltRule = diagnose.Rule{
	Code:     notBuilt,
	Evidence: "A warning: files are patches or resources of kustomizations that are among the files. They are not judged, since alone they are incomplete",
	Fix:      "Judge what each kustomization makes: `kustomize build FOLDER | seatrial lint -`",
}

var (
	kustomizationName = regexp.MustCompile(`^(kustomization\.ya?ml|Kustomization)$`)
	clusterKind       = regexp.MustCompile(`(?m)^kind: *Cluster\s*$`)
	// clusterctl's names for what is released.
	releasedName = regexp.MustCompile(`^(cluster-template|clusterclass)`)
)

// fragments are the files that kustomize would alter before anything is applied.
type fragments []File

// splitFragments leaves all files whole if the kustomizations among them do nothing but list resources.
func splitFragments(files []File) (whole []File, parts fragments) {
	named, altered := map[string]bool{}, false
	for _, f := range files {
		if !kustomizationName.MatchString(filepath.Base(f.Name)) {
			continue
		}
		// Files reports one that does not parse.
		documents, _ := parser{file: f.Name, line: func(line int) int { return line }}.parse(tidy.Replace(string(f.Text)))
		for _, d := range documents {
			for _, key := range d.keys() {
				lists := key == "resources" || key == "bases"
				altered = altered || !lists && !slices.Contains([]string{"apiVersion", "kind", "metadata"}, key)
				for _, item := range d.list(key) {
					// An overlay may start from a template that is whole in its own folder.
					if name := item.text() + item.text("path"); !lists || filepath.IsLocal(name) || !releasedName.MatchString(filepath.Base(name)) {
						named[filepath.Join(filepath.Dir(f.Name), name)] = true
					}
				}
			}
		}
	}
	for _, f := range files {
		if altered && named[filepath.Clean(f.Name)] {
			parts = append(parts, f)
		} else {
			whole = append(whole, f)
		}
	}
	return whole, parts
}

func (parts fragments) haveCluster() bool {
	return slices.ContainsFunc(parts, func(f File) bool { return clusterKind.Match(f.Text) })
}

// warnings has one for them all, if there are any.
func (parts fragments) warnings() []Finding {
	if len(parts) == 0 {
		return nil
	}
	return []Finding{{Place: Place{parts[0].Name, 1}, Warning: true, Cause: diagnose.Cause{
		Code: notBuilt, Objects: []string{}, Fix: "Judge what each kustomization makes: kustomize build FOLDER | seatrial lint -",
		Message: fmt.Sprintf("The parts of kustomizations are not judged: %s, of which this is the first", facts.Count(len(parts), "file")),
	}}}
}
