package cell

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/mod/semver"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/kube/manifest"
	"github.com/seatrial/seatrial/internal/lab/record"
	"github.com/seatrial/seatrial/internal/scenario/operation"
	"github.com/seatrial/seatrial/internal/scenario/upstream"
	"github.com/seatrial/seatrial/internal/text/secret"
)

// SharedSpec gives the spec of Cluster API's that makes the cell's cluster, or nil.
func (p Plan) SharedSpec() *upstream.Spec { return p.Suites()[0].SharedSpec() }

// fitSharedSpec notes what the cell lacks for its shared spec.
func (m *manifests) fitSharedSpec() {
	spec, c := m.plan.SharedSpec(), m.plan.Config
	if spec == nil {
		return
	}
	if lacks := spec.Lacks(m.objects); lacks != "" {
		m.lacking = append(m.lacking, fmt.Sprintf("the suite %s needs a template with %s, which %s is not", c.Suites[0], lacks, c.TemplateName()))
	}
	// The image is kubeadm's own from then on, and so the nodes hold it.
	if spec.Image != "" && !m.plan.published() && semver.Compare(c.KubernetesVersion, "v1.34") < 0 {
		m.lacking = append(m.lacking, "the sealed lab has "+spec.Image+" only from Kubernetes v1.34")
	}
}

// ProvisionAs implements scenario.Actions.
func (r *Run) ProvisionAs(ctx context.Context, request upstream.Request) (err error) {
	planned := record.Cluster{Name: r.job.Cluster.Name}
	r.job.Cluster.Name = request.Name
	if err := errors.Join(r.record(), r.job.Store.Remove(planned)); err != nil {
		return err
	}
	for name, value := range request.Variables {
		secret.Learn(name, value)
	}
	vars := map[string]string{}
	maps.Copy(vars, r.job.Vars)
	maps.Copy(vars, request.Variables)
	r.job.Vars, r.job.Config.ControlPlaneMachineCount, r.job.Config.WorkerMachineCount = vars, request.Size.ControlPlane, request.Size.Workers
	r.rendered, r.rotation = nil, operation.Rotation{}
	if r.manifests, err = r.renderWith(ctx, r.job.Config); err != nil {
		return err
	}
	return r.create(ctx)
}

// PrivateFolder implements scenario.Actions.
func (r *Run) PrivateFolder() (string, error) { return os.MkdirTemp(string(r.job.Store), "private-") }

// SaveRedacted copies a folder's files into one of the bundle, as logs: `diagnose` would take a YAML file for the cluster's objects.
func (e *evidence) SaveRedacted(from, to string) error {
	return filepath.WalkDir(from, func(path string, entry fs.DirEntry, err error) error {
		if errors.Is(err, fs.ErrNotExist) || err == nil && !entry.Type().IsRegular() {
			return nil
		}
		text, readErr := os.ReadFile(path)
		if err = cmp.Or(err, readErr); err != nil {
			return err
		}
		if filepath.Ext(path) == ".yaml" {
			objects, err := config.ParseObjects(path, text)
			if err != nil { // its secrets could not be told by their fields
				return nil
			}
			for i, object := range objects {
				objects[i] = snapshot.Reduce(object)
			}
			if text, err = manifest.Encode(objects); err != nil {
				return err
			}
		}
		return e.writeLog(filepath.Join(to, strings.TrimSuffix(strings.TrimPrefix(path, from), ".log")+".log"), string(text))
	})
}
