package scaffold

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/seatrial/seatrial/internal/command"
)

var (
	makeTarget       = regexp.MustCompile(`(?m)^([a-z][-a-z0-9]*):(?:[^=]|$)`)
	kubebuilderImage = regexp.MustCompile(`(?m)^IMG *\?=[\s\S]*build [^#]{0,200}-t \$[({]IMG[)}]`)
	e2eTemplates     = regexp.MustCompile(`(?m)^cluster-templates:`)
	// These are the names that providers give such targets, the likeliest first.
	imageTargets    = []string{`^e2e-images?$`, `^docker-build-e2e$`, `^release-snapshot$`}
	templateTargets = []string{`^(generate-)?e2e-templates`, `e2e.*-templates`, `(e2e|test)-flavors$`, `-templates$`, `-flavors$`}
)

// makeCommand finds the shortest target that fits the earliest pattern.
func (r *repository) makeCommand(patterns ...string) string {
	var targets []string
	for _, file := range slices.Concat([]string{"Makefile"}, r.glob("make/*.mk")) {
		for _, match := range makeTarget.FindAllSubmatch(r.read(file), -1) {
			targets = append(targets, string(match[1]))
		}
	}
	slices.SortFunc(targets, func(a, b string) int { return cmp.Or(cmp.Compare(len(a), len(b)), strings.Compare(a, b)) })
	for _, pattern := range patterns {
		if at := slices.IndexFunc(targets, regexp.MustCompile(pattern).MatchString); at >= 0 {
			return "make " + targets[at]
		}
	}
	return ""
}

// buildCommand builds the repository's controller under a name, if the repository shows how.
func (r *repository) buildCommand(image string) string {
	// Kubebuilder's Makefile takes the name, and may compile before it calls Docker.
	if kubebuilderImage.Match(r.read("Makefile")) && r.makeCommand(`^docker-build$`) != "" {
		return "make docker-build IMG=" + command.Quote(image)
	}
	if r.read("Dockerfile") != nil {
		return command.Quote("docker", "build", "-t", image, ".")
	}
	colon := strings.LastIndex(image, ":")
	if r.read(".ko.yaml") == nil || colon < 0 {
		return ""
	}
	main := slices.Concat(r.glob("main.go"), r.glob("cmd/main.go"), r.glob("cmd/*/main.go"), []string{"main.go"})[0]
	return "KO_DOCKER_REPO=" + command.Quote(image[:colon], "ko", "build", "--local", "--bare", "--tags", image[colon+1:], strings.TrimSuffix("./"+path.Dir(main), "/."))
}

// build adds what builds the images, or else asks for it. Only the repository's own targets know how to build several.
func (r *repository) build(images []string, byMake bool) {
	var line string
	if byMake {
		line = r.makeCommand(imageTargets...)
	}
	if line == "" && len(images) == 1 && !strings.Contains(images[0], "${") {
		line = r.buildCommand(images[0])
	}
	what := strings.Join(images, ", ")
	switch {
	case len(images) == 0:
	case line == "":
		r.Todo = append(r.Todo, "build "+what+", and put the command under before: a run never pulls a published image in its place")
	default:
		r.before = append(r.before, line)
		r.found("how to build %s: %s", what, line)
	}
}

// generate adds what makes the absent templates, if the repository shows how.
func (r *repository) generate() {
	line := r.makeCommand(templateTargets...)
	if e2eTemplates.Match(r.read("test/e2e/Makefile")) {
		line = "make -C test/e2e cluster-templates"
	}
	if line != "" {
		r.before = append(r.before, line)
		r.found("how to generate the templates: %s", line)
	}
}
