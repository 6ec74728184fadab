package images

import (
	"time"

	v1 "github.com/google/go-containerregistry/pkg/v1"
)

// loadBalancerTag is the version of HAProxy in the Debian suite.
const loadBalancerTag = "2.6"

// LoadBalancer is a replica of kindest/haproxy, which CAPD puts in front of a control plane. Like it, it has no shell.
func (c *Catalog) LoadBalancer() Image {
	const configFile = "/usr/local/etc/haproxy/haproxy.cfg"
	base := c.debian("haproxy", 10*time.Second, root{
		Variant: "extract", Output: rootArchive, Packages: []string{"haproxy", "coreutils", "procps"},
		Finish: `find bin/ sbin/ usr/bin usr/sbin ! -type d ! -name haproxy ! -name cp ! -name mkdir ! -name kill -delete`,
	})
	return c.image(recipe{
		name: "haproxy", tag: loadBalancerTag, note: "a replica of kindest/haproxy, with Debian's build", root: base,
		files: []file{
			// CAPD starts HAProxy first and writes its config afterwards.
			text(configFile, "global\n  maxconn 100000\nfrontend unconfigured\n  bind :6443\n  timeout client 1s\n"),
			// The original's HAProxy 2.2 starts though the limit on open files is too low for maxconn. Later ones must be told to.
			// The kernel passes this file's own path after -f, and to HAProxy its first line is a comment.
			script("/usr/local/bin/haproxy", "#!/usr/sbin/haproxy -f\nglobal\n  no strict-limits\n"),
		},
		config: v1.Config{Entrypoint: []string{"haproxy", "-W", "-db", "-f", configFile}, StopSignal: "SIGUSR1"},
	})
}
