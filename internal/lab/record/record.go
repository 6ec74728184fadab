// Package record notes each workload cluster in the lab's folder before it is made, so that it can be found
// after the run that made it is gone.
package record

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/google/renameio/v2"
)

const format = "seatrial/v1"

// Cluster is one workload cluster. Its name is unique.
type Cluster struct {
	Format  string    `json:"format"`
	Cell    string    `json:"cell"`
	Name    string    `json:"name"`
	Kept    bool      `json:"kept"`
	Created time.Time `json:"created"`
	// Namespaces are those that were made for it in the management cluster, its own first.
	Namespaces []string `json:"namespaces,omitempty"`
	// ProbeImage is an image with the network probe that its nodes can pull.
	ProbeImage string `json:"probeImage"`
	// ConformanceImage is set if the sealed lab has built Kubernetes' own tests for it.
	ConformanceImage string `json:"conformanceImage,omitempty"`
	// Managers are the management clusters that may hold it, the latest last. Without any, it is the lab's.
	Managers []Manager `json:"managers,omitempty"`
	// Cloud is set if its machines are not containers of the lab, and so outlive the lab.
	Cloud         *Cloud        `json:"cloud,omitempty"`
	DeletionLimit time.Duration `json:"deletionLimit,omitempty"`
}

// Manager is a management cluster.
type Manager struct {
	Kubeconfig string `json:"kubeconfig"`
	// Own names the kind cluster, if that was made for this one cluster.
	Own string `json:"own,omitempty"`
	// Existing says that it is the user's.
	Existing bool `json:"existing,omitempty"`
}

// Cloud has the commands of the provider's profile, which find a cluster's resources by its name.
type Cloud struct {
	List  []string `json:"list,omitempty"`
	Sweep []string `json:"sweep,omitempty"`
}

// Namespace is the Cluster's. Unless a shared spec has chosen another, it has the Cluster's name.
func (c Cluster) Namespace() string {
	if len(c.Namespaces) == 0 {
		return c.Name
	}
	return c.Namespaces[0]
}

// Is tells whether a record is that of a planned cluster, to which a shared spec may have given another name.
func (c Cluster) Is(planned Cluster) bool {
	return c.Cell == planned.Cell && c.Created.Equal(planned.Created)
}

// OwnManagers names the kind clusters that were made for the cluster.
func (c Cluster) OwnManagers() (names []string) {
	for _, manager := range c.Managers {
		if manager.Own != "" {
			names = append(names, manager.Own)
		}
	}
	return names
}

// OutlivesLab tells whether the cluster, or its objects, would remain if the lab were stopped.
func (c Cluster) OutlivesLab() bool {
	return c.Cloud != nil || slices.ContainsFunc(c.Managers, func(m Manager) bool { return m.Existing })
}

// ClusterStore holds the records of a lab's clusters. It is named by the lab's folder.
type ClusterStore string

// ManagementKubeconfig is the path of the management cluster's kubeconfig.
func (b ClusterStore) ManagementKubeconfig() string {
	return filepath.Join(string(b), "management.kubeconfig")
}

// Managers returns a cluster's management clusters.
func (b ClusterStore) Managers(cluster Cluster) []Manager {
	if len(cluster.Managers) == 0 {
		return []Manager{{Kubeconfig: b.ManagementKubeconfig()}}
	}
	return cluster.Managers
}

// Kubeconfig is the path of the kubeconfig of a workload cluster, or of a management cluster that was made for one.
func (b ClusterStore) Kubeconfig(name string) string { return b.path(name + ".kubeconfig") }

func (b ClusterStore) path(file string) string { return filepath.Join(string(b), "clusters", file) }

// Add writes a record.
func (b ClusterStore) Add(cluster Cluster) error {
	cluster.Format = format
	text, err := json.Marshal(cluster)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(b.path(""), 0o700); err != nil {
		return err
	}
	return renameio.WriteFile(b.path(cluster.Name+".json"), text, 0o600)
}

// Remove forgets a cluster that is gone.
func (b ClusterStore) Remove(cluster Cluster) (err error) {
	for _, name := range append(cluster.OwnManagers(), cluster.Name) {
		err = errors.Join(err, os.RemoveAll(b.Kubeconfig(name)))
	}
	return errors.Join(err, os.RemoveAll(b.path(cluster.Name+".json")))
}

// All returns the records, oldest first. A damaged one gives an error, and hides none of the others.
func (b ClusterStore) All() (clusters []Cluster, damaged error) {
	folder := os.DirFS(b.path(""))
	files, _ := fs.Glob(folder, "*.json") // fails only on a bad pattern
	for _, file := range files {
		var cluster Cluster
		text, err := fs.ReadFile(folder, file)
		if err == nil {
			err = json.Unmarshal(text, &cluster)
		}
		// The name goes into commands that delete.
		if err == nil && (cluster.Format != format || cluster.Name+".json" != file) {
			err = errors.New("it is not the record of that cluster")
		}
		if err != nil {
			damaged = errors.Join(damaged, fmt.Errorf("reading %s: %w", b.path(file), err))
			continue
		}
		clusters = append(clusters, cluster)
	}
	slices.SortFunc(clusters, func(a, b Cluster) int { return a.Created.Compare(b.Created) })
	return clusters, damaged
}
