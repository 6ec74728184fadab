package providers

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"sigs.k8s.io/kustomize/kyaml/kio"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"github.com/seatrial/seatrial/internal/config"
)

// Given returns the provider for a management cluster that has been given some images.
func (p Provider) Given(images []string, vars config.Variables) Provider {
	p.given = nil
	for _, ref := range slices.Concat(config.ImagesIn(p.Components), p.controllerImages()) {
		if name, _ := config.Expand("", []byte(ref), vars); slices.Contains(images, string(name)) { // clusterctl reports an unset variable
			p.given = append(p.given, ref)
		}
	}
	return p
}

// Manifest returns the components with the chosen image. It edits the YAML's nodes, so that a quoted variable stays quoted.
func (p Provider) Manifest() ([]byte, error) {
	if p.Image == "" && len(p.given) == 0 {
		return p.Components, nil
	}
	objects, managers, err := p.controllers()
	if err == nil && p.Image != "" {
		err = p.setImage(managers)
	}
	for _, object := range objects {
		err = errors.Join(err, p.neverPull(object))
	}
	if err != nil {
		return nil, err
	}
	text, err := kio.StringAll(objects)
	return []byte(text), err
}

func (p Provider) setImage(managers []*yaml.RNode) error {
	if len(managers) != 1 {
		return fmt.Errorf("the image %s has no one place: %s has %d Deployments that could be its controller; "+
			"set the image in the components, and list it under images", p.Image, p.Label(), len(managers))
	}
	err := errors.Join(
		managers[0].PipeE(yaml.SetField("image", yaml.NewStringRNode(p.Image))),
		managers[0].PipeE(yaml.SetField("imagePullPolicy", yaml.NewStringRNode("IfNotPresent"))))
	if err == nil && p.Built {
		err = tune(managers[0])
	}
	return err
}

// neverPull keeps the policy Always, or the tag latest, from putting a published image in a local one's place.
func (p Provider) neverPull(object *yaml.RNode) (err error) {
	for _, list := range []string{"initContainers", "containers"} {
		found, _ := object.Pipe(yaml.Lookup("spec", "template", "spec", list)) // most kinds have no pods
		if found == nil {
			continue
		}
		containers, _ := found.Elements()
		for _, container := range containers {
			if image, _ := container.GetString("image"); slices.Contains(p.given, image) {
				err = errors.Join(err, container.PipeE(yaml.SetField("imagePullPolicy", yaml.NewStringRNode("Never"))))
			}
		}
	}
	return err
}

// Controller names the image that the provider's controller runs.
func (p Provider) Controller() string { return cmp.Or(p.controllerImages()...) }

func (p Provider) controllerImages() (images []string) {
	if p.Image != "" {
		return []string{p.Image}
	}
	_, managers, _ := p.controllers() // clusterctl reports components that cannot be read
	for _, manager := range managers {
		image, _ := manager.GetString("image")
		images = append(images, image)
	}
	return images
}

// controllers finds the containers called manager, as clusterctl's contract has it, or else each Deployment's first.
func (p Provider) controllers() (objects, managers []*yaml.RNode, err error) {
	if objects, err = kio.FromBytes(p.Components); err != nil {
		return nil, nil, fmt.Errorf("reading the components of %s: %w", p.Label(), err)
	}
	var firsts []*yaml.RNode
	for _, object := range objects {
		if object.GetKind() != "Deployment" {
			continue
		}
		manager, _ := object.Pipe(yaml.Lookup("spec", "template", "spec", "containers", "[name=manager]"))
		first, _ := object.Pipe(yaml.Lookup("spec", "template", "spec", "containers", "0"))
		switch {
		// A release may bring another project's operator. The provider's own is named after the namespace, as capz-controller-manager is.
		case manager != nil && object.GetName() == strings.TrimSuffix(object.GetNamespace(), "-system")+"-controller-manager":
			return objects, []*yaml.RNode{manager}, nil
		case manager != nil:
			managers = append(managers, manager)
		case first != nil:
			firsts = append(firsts, first)
		}
	}
	if len(managers) == 0 {
		return objects, firsts, nil
	}
	return objects, managers, nil
}

// tune takes out what delays a controller: the election of one replica, its probes' settings, and collecting a small heap's garbage.
func tune(manager *yaml.RNode) error {
	if args := manager.Field("args"); args != nil {
		list := args.Value.YNode()
		list.Content = slices.DeleteFunc(list.Content, func(arg *yaml.Node) bool { return arg.Value == "--leader-elect" })
	}
	// On a busy host this probe times out, and the restart that follows loses more time than the wait would.
	err := manager.PipeE(yaml.Clear("livenessProbe"))
	err = errors.Join(err, manager.PipeE(yaml.LookupCreate(yaml.SequenceNode, "env"), yaml.Append(yaml.MustParse(`{name: GOGC, value: "400"}`).YNode())))
	for _, setting := range [][2]string{{"periodSeconds", "1"}, {"timeoutSeconds", "5"}, {"failureThreshold", "30"}} {
		err = errors.Join(err, manager.PipeE(yaml.Lookup("readinessProbe"), yaml.SetField(setting[0], yaml.MustParse(setting[1]))))
	}
	return err
}
