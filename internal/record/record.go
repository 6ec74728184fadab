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

// Cluster is one workload cluster. Its name is unique, and is its namespace's too.
type Cluster struct {
	Format  string    `json:"format"`
	Cell    string    `json:"cell"`
	Name    string    `json:"name"`
	Kept    bool      `json:"kept"`
	Created time.Time `json:"created"`
	// ProbeImage is an image with the network probe that its nodes can pull.
	ProbeImage string `json:"probeImage"`
}

// Book is the records of a lab, named by the lab's folder.
type Book string

// ManagementKubeconfig is the path of the management cluster's kubeconfig.
func (b Book) ManagementKubeconfig() string { return filepath.Join(string(b), "management.kubeconfig") }

// Kubeconfig is the path of a workload cluster's kubeconfig.
func (b Book) Kubeconfig(name string) string { return b.path(name + ".kubeconfig") }

func (b Book) path(file string) string { return filepath.Join(string(b), "clusters", file) }

// Add writes a record.
func (b Book) Add(cluster Cluster) error {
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
func (b Book) Remove(name string) error {
	return errors.Join(os.RemoveAll(b.Kubeconfig(name)), os.RemoveAll(b.path(name+".json")))
}

// All returns the records, oldest first.
func (b Book) All() ([]Cluster, error) {
	folder := os.DirFS(b.path(""))
	files, err := fs.Glob(folder, "*.json")
	if err != nil {
		return nil, err
	}
	clusters := make([]Cluster, len(files))
	for i, file := range files {
		text, err := fs.ReadFile(folder, file)
		if err == nil {
			err = json.Unmarshal(text, &clusters[i])
		}
		if err != nil {
			return nil, fmt.Errorf("reading %s: %w", b.path(file), err)
		}
	}
	slices.SortFunc(clusters, func(a, b Cluster) int { return a.Created.Compare(b.Created) })
	return clusters, nil
}
