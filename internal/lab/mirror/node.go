package mirror

import "fmt"

const (
	hostsDir = "/etc/containerd/certs.d"
	// The underscore keeps it apart from the registries' folders.
	caPath = hostsDir + "/_mirror-ca.crt"
)

// NodeFiles gives, by absolute path, the files with which a node's containerd pulls from the mirror what it would pull from
// the usual registries and from those of refs. There are none without a URL.
func (m Mirror) NodeFiles(refs ...string) (map[string]string, error) {
	if m.URL == "" {
		return nil, nil
	}
	r, err := m.registry()
	if err != nil {
		return nil, err
	}
	hosts := []string{"docker.io", "registry.k8s.io", "quay.io", "ghcr.io", "gcr.io"}
	for _, ref := range refs {
		i, err := parseImage(ref)
		if err != nil {
			return nil, err
		}
		hosts = append(hosts, i.host)
	}
	files := map[string]string{}
	settings := "capabilities = [\"pull\", \"resolve\"]\noverride_path = true\n"
	if r.ca != "" {
		files[caPath] = r.ca
		settings += fmt.Sprintf("ca = %q\n", caPath)
	}
	for _, host := range hosts {
		// Without server, containerd falls back to the origin. Without a host table, 1.6 ignores the whole file.
		server := r.scheme + "://" + r.host + "/v2" + r.path + "/" + folder(host)
		files[hostsDir+"/"+host+"/hosts.toml"] = fmt.Sprintf("server = %q\n%s\n[host.%[1]q]\n%[2]s", server, settings)
	}
	return files, nil
}
