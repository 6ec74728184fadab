package images

import (
	"time"

	v1 "github.com/google/go-containerregistry/pkg/v1"
)

// localPath is Rancher's provisioner. With its shell it serves as that program's helper too.
func (c *Catalog) localPath() Image {
	const name, module = "local-path-provisioner", "github.com/rancher/local-path-provisioner"
	program := c.compile(name, time.Minute, programs{Pin: localPathPin, Packages: []string{module}})
	return c.image(recipe{
		name: name, tag: localPathPin.version(module), note: "built from its Go module, on Debian's busybox", root: c.toolsRoot(),
		files: []file{copied("/usr/local/bin/"+name, program, name)}, config: v1.Config{Entrypoint: []string{name}},
	})
}
