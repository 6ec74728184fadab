package config

import (
	"bytes"
	"errors"
	"path/filepath"

	"go.yaml.in/yaml/v3"
	"sigs.k8s.io/kind/pkg/apis/config/v1alpha4"
)

const kindAPIVersion = "kind.x-k8s.io/v1alpha4"

var managementKeys = names{what: "management key", valid: []string{"kubernetesVersion", "kindConfig"}}

// Management is what a config says of the management cluster.
type Management struct {
	// KubernetesVersion is empty if the lab is to choose.
	KubernetesVersion string
	// Kind, if not nil, is what Seatrial adds its own settings to. It has one node.
	Kind *v1alpha4.Cluster
	// written is what the run config itself says.
	written map[string]string
}

func (r setupReader) management(n *yaml.Node) Management {
	f := r.fields(n, "management", "{kubernetesVersion: "+first(r.options.Catalog.KubernetesVersions)+", kindConfig: kind.yaml}", managementKeys)
	m := Management{KubernetesVersion: r.kubernetesVersion(f.values["kubernetesVersion"])}
	path := r.optionalFile(f.values["kindConfig"], "management.kindConfig")
	if n != nil {
		m.written = map[string]string{"kubernetesVersion": m.KubernetesVersion, "kindConfig": path}
	}
	if isFile(path) {
		var err error
		m.Kind, err = loadKindConfig(path, r.vars)
		problems, _ := errors.AsType[Errors](err)
		r.errs = append(r.errs, problems...)
	}
	return m
}

func loadKindConfig(path string, vars Variables) (*v1alpha4.Cluster, error) {
	text, err := ReadText(path)
	if err == nil {
		text, err = Expand(path, text, vars)
	}
	if err != nil {
		return nil, err
	}
	root, err := document(path, text, "Cluster")
	if err != nil {
		return nil, err
	}
	c, decoder := &v1alpha4.Cluster{}, yaml.NewDecoder(bytes.NewReader(text))
	decoder.KnownFields(true)
	if err := decoder.Decode(c); err != nil {
		if fields, ok := errors.AsType[*yaml.TypeError](err); ok {
			err = errors.New("yaml: " + fields.Errors[0])
		}
		problems := SyntaxError(path, err)
		problems[0].Fix = "write it as kind's own config has it"
		return nil, problems
	}

	refuse := func(key, problem, fix string) (*v1alpha4.Cluster, error) {
		r := &reader{flattened: map[*yaml.Node]*[]entry{}}
		line := root.Line
		if n := r.valueOf(root, key); n != nil {
			line = n.Line
		}
		return nil, Errors{{path, line, problem, fix}}
	}
	switch {
	case c.APIVersion != kindAPIVersion || c.Kind != "Cluster":
		return refuse("apiVersion", "this is no config of kind's", "start it with kind: Cluster and apiVersion: "+kindAPIVersion)
	case len(c.Nodes) > 1 || len(c.Nodes) == 1 && c.Nodes[0].Role == v1alpha4.WorkerRole:
		return refuse("nodes", "the management cluster has one node", "keep only the control-plane node, or make the cluster yourself and pass --kubeconfig")
	case c.Networking.PodSubnet != "" || c.Networking.IPFamily != "" && c.Networking.IPFamily != v1alpha4.IPv4Family:
		return refuse("networking", "Seatrial sets up the management cluster's pod network", "remove podSubnet and ipFamily, or make the cluster yourself and pass --kubeconfig")
	case len(c.Nodes) == 1 && c.Nodes[0].Image != "":
		return refuse("nodes", "the node's image is not taken from here", "remove it, and set management.kubernetesVersion or MANAGEMENT_NODE_IMAGE")
	case len(c.Nodes) == 0:
		c.Nodes = []v1alpha4.Node{{}}
	}
	for i, mount := range c.Nodes[0].ExtraMounts {
		if !filepath.IsAbs(mount.HostPath) {
			c.Nodes[0].ExtraMounts[i].HostPath = filepath.Join(filepath.Dir(path), mount.HostPath)
		}
	}
	return c, nil
}
