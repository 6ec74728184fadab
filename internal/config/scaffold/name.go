package scaffold

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
	"sigs.k8s.io/yaml"

	"github.com/seatrial/seatrial/internal/config"
)

const kustomizeFolder = "config/default"

var (
	providerLabel  = regexp.MustCompile(`(?m)^[^#\n]*cluster\.x-k8s\.io/provider["']?:\s*["']?([-a-z0-9]+)`)
	providerModule = regexp.MustCompile(`/cluster-api-provider-([-a-z0-9]+)(/v\d+)?$`)
	providerName   = regexp.MustCompile(`^[a-z0-9]([-a-z0-9]*[a-z0-9])?$`)
	// otherType starts the label of a provider that makes no machines.
	otherType = regexp.MustCompile(`^(cluster-api$|(bootstrap|control-plane|addon|ipam|runtime-extension)-)`)
)

// kustomization returns the name of the default one, if there is one.
func (r *repository) kustomization() string {
	if file := config.Kustomization(r.path(kustomizeFolder)); file != "" {
		return kustomizeFolder + "/" + filepath.Base(file)
	}
	return ""
}

// ownName returns the name that the repository gives its provider, and the file that says so.
func (r *repository) ownName() (name, file string) {
	type claim struct{ name, file string }
	var claims []claim
	if match := providerLabel.FindSubmatch(r.read(r.kustomization())); match != nil {
		claims = append(claims, claim{string(match[1]), r.kustomization()})
	}
	for _, file := range []string{"clusterctl-settings.json", "tilt-provider.yaml", "tilt-provider.json"} {
		claims = append(claims, claim{settingsName(r.read(file)), file})
	}
	if match := providerModule.FindStringSubmatch(modfile.ModulePath(r.read("go.mod"))); match != nil {
		claims = append(claims, claim{match[1], "go.mod"})
	}
	for _, c := range claims {
		if providerName.MatchString(c.name) {
			return strings.TrimPrefix(c.name, "infrastructure-"), c.file
		}
	}
	return "", ""
}

// settingsName reads a file of clusterctl's or Tilt's, which has one provider or a list of them.
func settingsName(text []byte) string {
	type settings struct {
		Name string `json:"name"`
	}
	var one settings
	if yaml.Unmarshal(text, &one) == nil {
		return one.Name
	}
	var several []settings
	if yaml.Unmarshal(text, &several) != nil || len(several) == 0 {
		return ""
	}
	return several[max(0, slices.IndexFunc(several, func(s settings) bool { return !otherType.MatchString(s.Name) }))].Name
}
