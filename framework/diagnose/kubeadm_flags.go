package diagnose

import (
	"fmt"
	"slices"
	"strings"

	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/judge/recognition"
)

// components gives kubeadm's name for each program.
var components = map[string]string{"kube-apiserver": "apiServer", "kube-controller-manager": "controllerManager", "kube-scheduler": "scheduler", "kubelet": "kubelet"}

// A flagList is where a configuration gives a program its flags, and the control plane or group whose version it runs at.
type flagList struct {
	owner, config    *facts.Object
	program, version string
	path             []string
}

func flagLists(v *facts.View) []flagList {
	var lists []flagList
	add := func(owner, config *facts.Object, version string, controlPlane bool, root ...string) {
		in := func(program string, path ...string) {
			lists = append(lists, flagList{owner, config, program, version, slices.Concat(root, path)})
		}
		if controlPlane {
			for _, program := range []string{"kube-apiserver", "kube-controller-manager", "kube-scheduler"} {
				in(program, "clusterConfiguration", components[program], "extraArgs")
			}
			in("kubelet", "initConfiguration", "nodeRegistration", "kubeletExtraArgs")
		}
		in("kubelet", "joinConfiguration", "nodeRegistration", "kubeletExtraArgs")
	}
	if cp := v.Future.FutureControlPlane(); cp != nil {
		add(cp, cp, facts.Str(cp, "spec", "version"), true, "spec", "kubeadmConfigSpec")
	} else if v.Cluster() == nil {
		for _, template := range v.Management().List("KubeadmControlPlaneTemplate") {
			add(template, template, "", true, "spec", "template", "spec", "kubeadmConfigSpec")
		}
	}
	for _, group := range v.Future.WorkerGroups() {
		config, root := v.Follow(group, "spec", "template", "spec", "bootstrap", "configRef"), []string{"spec"}
		if strings.HasSuffix(facts.Str(config, "kind"), "Template") {
			root = []string{"spec", "template", "spec"}
		}
		add(group, config, facts.Str(group, "spec", "template", "spec", "version"), false, root...)
	}
	return lists
}

type badFlag struct {
	Cause
	owner *facts.Object
	path  []string
	// planned says that only a version which the owner has not been given yet lacks the flag.
	planned bool
}

func badFlags(v *facts.View) []badFlag {
	topology, _ := facts.Minor(facts.Str(v.Cluster(), "spec", "topology", "version"))
	intended, _ := facts.Minor(v.Intent().KubernetesVersion)
	var found []badFlag
	for _, list := range flagLists(v) {
		minor, _ := facts.Minor(list.version)
		for _, arg := range facts.ExtraArgs(list.config, list.path...) {
			if facts.Unknown(arg.Value) {
				arg.Value = ""
			}
			problem, fix := flagProblem(list.program, minor, arg.Name, arg.Value)
			planned, version := problem == "", list.version
			if target := max(topology, intended); planned {
				problem, fix = flagProblem(list.program, target, arg.Name, arg.Value)
				version = fmt.Sprintf("the upgrade's target, 1.%d", target)
			}
			if problem == "" {
				continue
			}
			message := fmt.Sprintf("%s sets %s in %s: %s", facts.Title(list.config), arg.Name, strings.Join(list.path, "."), problem)
			if minor > 0 {
				message += ". It is to run at " + version
			}
			if !slices.ContainsFunc(found, func(other badFlag) bool { return other.Message == message }) {
				found = append(found, badFlag{Cause{Objects: []string{facts.RefOf(list.config)}, Message: message, Fix: fix}, list.owner, arg.Path, planned})
			}
		}
	}
	return found
}

// flagProblem is empty for a flag that the program takes. Minor 0 stands for a version that is not known.
func flagProblem(program string, minor int, flag, value string) (problem, fix string) {
	switch removal, removed := recognition.Removed(components[program], minor, flag, value); {
	case !removed:
		return "", ""
	case removal.ValueOnly:
		return fmt.Sprintf("%s refuses --%s=%s from 1.%d", program, flag, value, removal.Minor), fmt.Sprintf("Set --%s to external, and install the cloud's controller manager", flag)
	case removal.Minor == 0:
		return fmt.Sprintf("--%s is the kubelet's flag, and %s does not have it", flag, program), fmt.Sprintf("Move --%s to nodeRegistration.kubeletExtraArgs", flag)
	default:
		return fmt.Sprintf("%s has no --%s from 1.%d", program, flag, removal.Minor), fmt.Sprintf("Remove --%s from the arguments of %s", flag, program)
	}
}
