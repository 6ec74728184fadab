package providers

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"sigs.k8s.io/kustomize/kyaml/kio"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"github.com/seatrial/seatrial/internal/config"
)

// Manifest returns the components with the chosen image. It edits the YAML's nodes, so that a quoted variable stays quoted.
func (p Provider) Manifest() ([]byte, error) {
	if p.Image == "" && !slices.ContainsFunc(config.ImagesIn(p.Components), func(ref string) bool { return slices.Contains(p.Local, ref) }) {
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
		return fmt.Errorf("the image %s has no one place: %s has %d Deployments with a container called manager; "+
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
			if image, _ := container.GetString("image"); slices.Contains(p.Local, image) {
				err = errors.Join(err, container.PipeE(yaml.SetField("imagePullPolicy", yaml.NewStringRNode("Never"))))
			}
		}
	}
	return err
}

// Controller names the image that the provider's controller runs.
func (p Provider) Controller() string {
	_, managers, _ := p.controllers() // clusterctl reports components that cannot be read
	if p.Image != "" || len(managers) == 0 {
		return p.Image
	}
	image, _ := managers[0].GetString("image")
	return image
}

func (p Provider) controllers() (objects, managers []*yaml.RNode, err error) {
	if objects, err = kio.FromBytes(p.Components); err != nil {
		return nil, nil, fmt.Errorf("reading the components of %s: %w", p.Label(), err)
	}
	for _, object := range objects {
		if object.GetKind() != "Deployment" {
			continue
		}
		manager, _ := object.Pipe(yaml.Lookup("spec", "template", "spec", "containers", "[name=manager]"))
		// A release may bring another project's operator. The provider's own is named after the namespace, as capz-controller-manager is.
		if manager != nil && object.GetName() == strings.TrimSuffix(object.GetNamespace(), "-system")+"-controller-manager" {
			return objects, []*yaml.RNode{manager}, nil
		} else if manager != nil {
			managers = append(managers, manager)
		}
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
