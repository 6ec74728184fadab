package images

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"time"

	v1 "github.com/google/go-containerregistry/pkg/v1"

	"github.com/seatrial/seatrial/internal/lab/cache"
)

const flannelModule = "github.com/flannel-io/flannel"

// Flannel's UDP backend needs cgo, and its Tencent backend an SDK that not every module proxy serves.
var omittedBackends = regexp.MustCompile(`(?m)^.*/pkg/backend/(tencentvpc|udp)"\n`)

func (c *Catalog) flannel() Image {
	version := flannelPin.version(flannelModule)
	daemon := c.fromModule(cache.Step{
		Name: "flannel", Usual: 90 * time.Second, Lane: cache.Compile,
		Inputs: []any{omittedBackends.String(), flannelPin.file(".mod"), c.goVersion},
	}, flannelPin, flannelModule, func(ctx context.Context, scratch, source, dir string) error {
		main, err := os.ReadFile(filepath.Join(source, "main.go"))
		if err != nil {
			return err
		}
		return programs{
			Packages: []string{"./flanneld"}, Main: omittedBackends.ReplaceAllString(string(main), ""),
			Set: []string{flannelModule + "/pkg/version.Version=" + version},
		}.build(ctx, scratch, dir)
	})
	const plugins = "github.com/containernetworking/plugins"
	plugin := c.compile("flannel-plugin", 5*time.Second, programs{Pin: pluginPin, Packages: []string{plugins + "/plugins/meta/flannel"}})
	return c.image(recipe{
		name: "flannel", tag: version, root: c.toolsRoot(),
		note:   "on the client-go of Cluster API, without the Tencent and UDP backends; the CNI plugin is from containernetworking/plugins " + pluginPin.version(plugins),
		files:  []file{copied("/opt/bin/flanneld", daemon, "flanneld"), copied("/flannel", plugin, "flannel")},
		config: v1.Config{Entrypoint: []string{"/opt/bin/flanneld"}},
	})
}
