package scaffold

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"

	"github.com/seatrial/seatrial/internal/config"
)

const (
	templatePattern = "templates/cluster-template*.yaml"
	defaultTemplate = "templates/cluster-template.yaml"
)

// fromSource takes the provider from the folders that clusterctl's contract and Kubebuilder give a repository.
func (r *repository) fromSource() error {
	name, namedIn := r.ownName()
	switch {
	case r.kustomization() == "":
		return fmt.Errorf("%s: found neither an e2e config nor %s/kustomization.yaml; give the root of a provider's repository",
			r.dir, kustomizeFolder)
	case name == "":
		return fmt.Errorf("%s: the provider has no name; add the label cluster.x-k8s.io/provider: infrastructure-NAME", r.path(r.kustomization()))
	case otherType.MatchString(name):
		return fmt.Errorf("%s: %s is not an infrastructure provider; import an e2e config that lists it beside one", r.path(namedIn), name)
	case r.read("metadata.yaml") == nil:
		return fmt.Errorf("%s: absent; add it, since clusterctl installs no provider without its release series", r.path("metadata.yaml"))
	}
	r.provider = name
	r.found("the provider %s, named in %s", name, namedIn)
	r.found("its components in %s, and metadata.yaml", kustomizeFolder)
	r.top = "provider:\n  name: " + quote(name) + "\n  kustomize: " + kustomizeFolder + "\n  image: " + localImage(name) + "\n"
	r.build([]string{localImage(name)}, false)
	return r.fromTemplates()
}

// fromTemplates gives the cell the default template, or else the first, with its ClusterClass.
func (r *repository) fromTemplates() error {
	templates := r.glob(templatePattern)
	if len(templates) == 0 {
		templates = r.kustomizedTemplates()
	}
	if len(templates) == 0 {
		return fmt.Errorf("%s: absent; add the template that the provider's releases publish", r.path(defaultTemplate))
	}
	template := preferred(templates, func(name string) bool { return name == defaultTemplate }, func(name string) bool { return path.Base(name) == "default" })
	if len(templates) > 1 {
		r.found("%d templates, of which the cell has %s", len(templates), template)
	} else {
		r.found("the template %s", template)
	}
	r.cell = "  template: " + quote(template) + "\n"
	facts := r.inspect(template)
	if len(facts.Uses) > 0 && !slices.Contains(facts.Defines, facts.Uses[0]) {
		files := r.glob("templates/*.yaml")
		if at := slices.IndexFunc(files, func(name string) bool { return slices.Contains(r.inspect(name).Defines, facts.Uses[0]) }); at >= 0 {
			r.found("its ClusterClass in %s", files[at])
			r.cell += "  resources: [" + quote(files[at]) + "]\n"
			facts.NamesCloud = facts.NamesCloud || r.inspect(files[at]).NamesCloud
		} else {
			r.Todo = append(r.Todo, "add the file of the ClusterClass "+facts.Uses[0]+" to the cell's resources")
		}
	}
	if !facts.NamesCloud {
		r.found("no sign of a cloud provider in it, so none is expected")
		r.cell += "  cloudProvider: " + config.NoCloudProvider + "\n"
	}
	if facts.BringsCNI {
		r.cell += "  cni: {installedBy: Template}\n"
	} else {
		r.defaults = defaultCNI
	}
	return nil
}

func (r *repository) inspect(name string) config.TemplateFacts {
	text, _ := config.ReadSource(r.path(name)) // lint reports it
	return config.InspectTemplate(text, config.Variables{})
}

// kustomizedTemplates finds the folders from which a release's templates are built, kubeadm's first.
func (r *repository) kustomizedTemplates() (folders []string) {
	for _, pattern := range []string{"templates/flavors/kubeadm/*", "templates/flavors/*", "templates/flavors/*/*", "templates/*"} {
		for _, folder := range r.glob(pattern) {
			if config.Kustomization(r.path(folder)) != "" && !slices.Contains(folders, folder) {
				folders = append(folders, folder)
			}
		}
	}
	return folders
}

func (r *repository) glob(pattern string) []string {
	names, _ := fs.Glob(os.DirFS(r.dir), pattern) // only a malformed pattern fails
	return names
}
