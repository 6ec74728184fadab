package config

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/google/go-containerregistry/pkg/name"
	"go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/seatrial/seatrial/internal/judge/conformance"
)

// ConformanceSuite runs Kubernetes' own tests.
const ConformanceSuite = "conformance"

// ConformanceLimit is how long those may take, in any mode but quick. It is Sonobuoy's own limit.
const ConformanceLimit = 6 * time.Hour

var conformanceKeys = names{what: "conformance key", valid: []string{
	"mode", "focus", "skip", "parallel", "runner", "plugins", "image", "busyboxImage", "sonobuoyImage", "repoList", "nonBlockingTaints",
}}

// conformance lays the key of that name over s.
func (r *trialReader) conformance(n *yaml.Node, s *conformance.Settings) {
	f := r.fields(n, "conformance", "{mode: quick}", conformanceKeys)
	r.choice(f.values["mode"], names{what: "conformance mode", valid: conformance.Modes()}, &s.Mode)
	r.choice(f.values["runner"], names{what: "conformance runner", valid: []string{conformance.Hydrophone, conformance.Sonobuoy}}, &s.Runner)
	if parallel := f.values["parallel"]; r.count(parallel, "conformance.parallel", &s.Parallel) && s.Parallel == 0 {
		r.fail(parallel, "conformance.parallel cannot be 0", "write how many specs run at once, from 1")
	}
	for key, to := range map[string]*string{"focus": &s.Focus, "skip": &s.Skip} {
		if value, ok := r.scalar(f.values[key], "conformance."+key); ok {
			if _, err := regexp.Compile(value.text); err != nil {
				r.fail(value.node, fmt.Sprintf("conformance.%s cannot be %s", key, value), `write a regular expression in single quotes, such as '\[sig-network\]'`)
			}
			*to = value.text
		}
	}
	for key, to := range map[string]*string{"image": &s.Image, "busyboxImage": &s.BusyboxImage, "sonobuoyImage": &s.SonobuoyImage} {
		if value, ok := r.scalar(f.values[key], "conformance."+key); ok {
			if _, err := name.ParseReference(value.text); err != nil {
				r.fail(value.node, fmt.Sprintf("conformance.%s cannot be %s", key, value), "write an image's name, such as registry.example.com/tests:v1")
			}
			*to = value.text
		}
	}
	if value, ok := r.scalar(f.values["repoList"], "conformance.repoList"); ok {
		s.RepoList = r.existingFile(value, "conformance.repoList")
	}
	if items, ok := r.list(f.values["nonBlockingTaints"], "conformance.nonBlockingTaints", "[example.com/gpu]"); ok {
		s.NonBlockingTaints = nil
		for _, item := range items {
			key, ok := r.scalar(item, "a taint")
			if ok && len(validation.IsQualifiedName(key.text)) > 0 {
				r.fail(item, fmt.Sprintf("a taint cannot be %s", key), "write its key alone, such as example.com/gpu")
			}
			s.NonBlockingTaints = append(s.NonBlockingTaints, key.text)
		}
	}
	if items, ok := r.list(f.values["plugins"], "conformance.plugins", "[seatrial, plugin.yaml]"); ok {
		s.Plugins = nil
		for _, item := range items {
			if value, ok := r.scalar(item, "a plugin"); ok {
				s.Plugins = append(s.Plugins, r.plugin(value))
			}
		}
	}
}

// plugin leaves a bare name or an address for Sonobuoy to find.
func (r *trialReader) plugin(s scalar) string {
	if strings.Contains(s.text, "://") || dnsLabel.MatchString(s.text) {
		return s.text
	}
	if info, err := os.Stat(r.absolute(s.text)); err == nil && info.IsDir() {
		return r.absolute(s.text)
	}
	return r.existingFile(s, "a plugin")
}

func (r *trialReader) settleConformance(at *yaml.Node, c Cell) {
	if !slices.Contains(c.Suites, ConformanceSuite) {
		return
	}
	if len(c.Conformance.Plugins) > 0 && c.Conformance.Runner != conformance.Sonobuoy {
		r.fail(at, "conformance.plugins are for Sonobuoy", "add runner: sonobuoy to conformance")
	}
	if c.WorkerMachineCount == 0 {
		r.fail(at, "the suite conformance needs a worker for its pods", "set workerMachineCount to 2, or to 1 for the mode quick")
	}
}

// conformanceTime is what the suite adds to the time that a cell may take.
func (c Cell) conformanceTime() time.Duration {
	if quick := c.Conformance.Mode == conformance.Quick && c.Conformance.Focus == ""; quick || !slices.Contains(c.Suites, ConformanceSuite) {
		return 0
	}
	return ConformanceLimit
}

func (c Cell) redactedConformance() conformance.Settings {
	s := c.Conformance
	s.Plugins = nil
	for _, plugin := range c.Conformance.Plugins {
		s.Plugins = append(s.Plugins, PublicAddress(plugin))
	}
	return s
}
