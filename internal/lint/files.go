package lint

import (
	"errors"
	"slices"
	"strings"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/config"
)

// Files judges templates, classes and manifests together, and counts their objects.
// A file that does not parse is a finding beside the others'. It is an error if there is nothing else to judge.
func Files(files []File, vars config.Variables) (findings []Finding, objects int, err error) {
	return judgeFiles(files, vars, diagnose.Foresee)
}

func judgeFiles(files []File, vars config.Variables, foresee func(*snapshot.Snapshot) []diagnose.Mistake) (findings []Finding, count int, err error) {
	// Templates reuse names, so one that has a Cluster keeps its objects to itself. The other files are shared.
	var templates []scene
	var shared scene
	files, parts := splitFragments(files)
	findings = parts.warnings()
	for _, f := range files {
		objects, unset, unreadable := f.read(vars)
		if unreadable != nil {
			told := Unreadable(unreadable)
			if len(told) == 0 {
				return nil, 0, unreadable
			}
			findings, err = append(findings, told...), errors.Join(err, unreadable)
			continue
		}
		findings, count = append(findings, unset...), count+len(objects)
		for _, o := range objects {
			findings = append(findings, append(checkKind(o), checkSchema(o)...)...)
		}
		if own := sides(objects); slices.ContainsFunc(objects, (*tree).isCluster) {
			templates = append(templates, own)
		} else {
			shared.management, shared.workload = append(shared.management, own.management...), append(shared.workload, own.workload...)
		}
	}
	if err != nil && count == 0 {
		return nil, 0, err
	}

	// Beside several templates, nothing says which of them a manifest is for. Kustomizations may make any number.
	known := len(templates)
	if parts.haveCluster() {
		known += 2
	}
	var opened []Place
	var usedClasses items
	all := shared.management
	for _, t := range templates {
		all = slices.Concat(all, t.management)
	}
	for _, t := range templates {
		for _, cluster := range filter(t.management, (*tree).isCluster) {
			s := scene{cluster: cluster, management: slices.Concat(t.management, shared.management), workload: t.workload, foresee: foresee}
			if known == 1 {
				s.workload = slices.Concat(t.workload, shared.workload)
			}
			if class := classOf(cluster, all); class != nil && classOf(cluster, s.management) == nil {
				s.management = slices.Concat(s.management, filter(all, func(o *tree) bool { return o == class || refersTo(class.get("spec"), o) }))
			}
			usedClasses = append(usedClasses, classOf(cluster, s.management))
			findings = append(findings, s.judge()...)
			opened = append(opened, s.opened...)
		}
	}
	for _, class := range filter(all, func(o *tree) bool { return o.isClass() && !slices.Contains(usedClasses, o) }) {
		findings = append(findings, judgeClass(class, all, foresee)...)
	}
	for _, s := range leftOver(shared, known, all, opened) {
		if s.foresee = foresee; len(s.management)+len(s.workload) > 0 {
			findings = append(findings, s.judge()...)
		}
	}
	return Distinct(findings), count, nil
}

// judgeClass keeps to errors: all that a warning would ask for is the business of a Cluster's own file.
func judgeClass(class *tree, all items, foresee func(*snapshot.Snapshot) []diagnose.Mistake) []Finding {
	s := scene{cluster: anyClusterOf(class), foresee: foresee}
	used := filter(all, func(o *tree) bool { return refersTo(class.get("spec"), o) })
	s.management = slices.Concat(items{s.cluster, class}, filter(used, func(o *tree) bool { return o.File == class.File }), used)
	return slices.DeleteFunc(s.judge(), func(f Finding) bool { return f.Warning })
}

// leftOver gives scenes with no Cluster for the addons that no Cluster was judged with.
func leftOver(shared scene, templates int, all items, opened []Place) []scene {
	var rest scene
	if templates != 1 {
		rest.workload = shared.workload
	}
	if templates == 0 {
		classes := filter(all, (*tree).isClass)
		rest.management = filter(all, func(o *tree) bool {
			return !slices.ContainsFunc(classes, func(class *tree) bool { return o == class || refersTo(class.get("spec"), o) })
		})
	}
	scenes := []scene{rest}
	// The sources of one file go together, since a workload and its roles are often in two.
	byFile := map[string]int{}
	for _, source := range filter(all, func(o *tree) bool { return o.isSource() && !slices.Contains(opened, o.Place) }) {
		if _, seen := byFile[source.File]; !seen {
			byFile[source.File], scenes = len(scenes), append(scenes, scene{})
		}
		objects, _ := carried(source) // it need not be a set's, and may hold anything
		s := &scenes[byFile[source.File]]
		s.workload = append(s.workload, objects...)
	}
	return scenes
}

// sides sorts one file's objects by the cluster that they are for. Where that cannot be told, they go to both.
func sides(objects items) scene {
	runs := func(o *tree) bool { return o.group() == "apps" || o.group() == "batch" || o.kind() == "Pod" }
	hasCluster := slices.ContainsFunc(objects, (*tree).isCluster)
	hosted := func(o *tree) bool { return hasCluster && runs(o) && givenKubeconfig(o.get("spec")) }
	template := slices.ContainsFunc(objects, (*tree).ofClusterAPI)
	addon := slices.ContainsFunc(objects, func(o *tree) bool { return runs(o) && !hosted(o) })
	return scene{
		management: filter(objects, func(o *tree) bool { return template && !runs(o) || o.isSource() || hosted(o) }),
		workload:   filter(objects, func(o *tree) bool { return !o.ofClusterAPI() && !hosted(o) && (addon || !template) }),
	}
}

// givenKubeconfig reports whether a container is pointed at another cluster than the one that it runs in.
func givenKubeconfig(t *tree) bool {
	isFlag := func(word string) bool {
		name, value, joined := strings.Cut(word, "=")
		return name == "--kubeconfig" && (!joined || value != "")
	}
	return slices.ContainsFunc(slices.Concat(t.list("command"), t.list("args")), func(arg *tree) bool { return slices.ContainsFunc(strings.Fields(arg.text()), isFlag) }) ||
		slices.ContainsFunc(t.list("env"), func(variable *tree) bool { return variable.text("name") == "KUBECONFIG" }) ||
		slices.ContainsFunc(t.list("containers"), givenKubeconfig) ||
		slices.ContainsFunc([]string{"jobTemplate", "template", "spec"}, func(key string) bool { return t.get(key) != nil && givenKubeconfig(t.get(key)) })
}
