package supervisor

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/command"
	"github.com/seatrial/seatrial/internal/lab"
	"github.com/seatrial/seatrial/internal/lab/cache"
	"github.com/seatrial/seatrial/internal/lab/management"
	"github.com/seatrial/seatrial/internal/lab/record"
	"github.com/seatrial/seatrial/internal/report/artifacts"
	"github.com/seatrial/seatrial/internal/run/cell"
)

func (r *run) closeLab(ctx context.Context) error {
	if r.lab.Kept() {
		r.log.Printf("the lab is kept: `seatrial shell` enters it, and `seatrial clean` removes it")
		return nil
	}
	if left, err := outliving(r.lab); !r.lab.Isolated() && (len(left) > 0 || err != nil) {
		return errors.Join(err, fmt.Errorf("these clusters may still be running, so the lab is too: %s. Run `seatrial clean`", strings.Join(left, ", ")))
	}
	return r.log.Step("stopping the lab", 3*time.Second, func() error { return r.lab.Stop(ctx) })
}

// setUp gives the lab its images and its management cluster.
func (r *run) setUp(ctx context.Context, plans []cell.Plan) error {
	token, err := cloudToken(r.lab)
	if err != nil {
		return err
	}
	spec := plans[0].Management
	spec.LabDir, spec.Name, spec.Cloud = r.lab.Dir(), r.lab.Management(), &management.Cloud{Name: r.lab.Cloud(), Token: token}
	spec.Unused = !slices.ContainsFunc(plans, func(s cell.Plan) bool { return !s.OwnsManagement() })
	for _, s := range plans {
		spec.Stall, spec.IPv6 = max(spec.Stall, s.Config.Timeouts.Stall), spec.IPv6 || s.Management.IPv6
	}
	if !spec.Existing {
		spec.Kubeconfig = record.ClusterStore(spec.LabDir).ManagementKubeconfig()
	} else if spec.Kubeconfig, err = pinContext(spec.Kubeconfig, spec.LabDir); err != nil {
		return err
	}
	if r.management, r.previous, err = r.images.loadImages(ctx, spec, r.log); err != nil {
		return err
	}
	// Deleting what an earlier run left has limits of its own.
	said := &relay{board: r.board}
	if err := r.work(ctx, "set-up", Job{Management: &r.management}, 24*time.Hour, windDown, nil, said); err != nil {
		for line := range strings.Lines(said.crashed()) {
			r.log.Printf("%s", strings.TrimSpace(line))
		}
		return err
	}
	if !spec.Existing {
		if r.management.Subnets, err = r.lab.Docker().Subnets(ctx); err != nil {
			return err
		}
	}
	if cloud := r.management.Cloud; cloud != nil && cloud.Published {
		r.proxy, err = cloud.Proxy(ctx, r.lab.Docker())
	}
	return err
}

// pinContext copies a kubeconfig's current context into dir. The user may switch to another before the clusters are deleted.
func pinContext(kubeconfig, dir string) (string, error) {
	settings, err := (&clientcmd.ClientConfigLoadingRules{ExplicitPath: kubeconfig}).Load()
	if err == nil {
		err = errors.Join(clientcmdapi.MinifyConfig(settings), clientcmdapi.FlattenConfig(settings))
	}
	if err != nil {
		return "", fmt.Errorf("%w: --kubeconfig: %w", ErrInput, err)
	}
	// A later run with new credentials for the same server replaces the file.
	path := filepath.Join(dir, "existing-"+cache.Hash(settings.Clusters[settings.Contexts[settings.CurrentContext].Cluster].Server)+".kubeconfig")
	return path, clientcmd.WriteToFile(*settings, path)
}

// cloudToken is made once per lab, so that kept clusters stay able to use theirs.
func cloudToken(of lab.Lab) (string, error) {
	path := filepath.Join(of.Dir(), "cloud.token")
	token, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		token = []byte(rand.Text())
		err = os.WriteFile(path, token, 0o600)
	}
	return string(token), err
}

// saveLabEvidence keeps the logs of the engine, the management node and its controllers, as far as they can be had.
func (r *run) saveLabEvidence(ctx context.Context) {
	if ctx.Err() != nil || r.plans[0].Management.Existing {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, 20*time.Second)
	defer cancel()
	logs := map[string]string{}
	save := func(name string, log []byte, err error) {
		if err == nil {
			logs[name] = snapshot.ReduceText(string(log))
		}
	}
	log, err := os.ReadFile(r.lab.Log())
	save("engine.log", log, err)
	node := management.Node(r.lab.Management())
	for name, args := range map[string][]string{
		"management-console.log": {"logs", node},
		"management-node.log":    {"exec", node, "journalctl", "--no-pager"},
		"management-pods.log":    {"exec", node, "sh", "-c", "tail -v -n 200 /var/log/containers/*.log"},
	} {
		log, err := command.Output(r.lab.Docker().Command(ctx, args...))
		save(name, log, err)
	}
	err = r.folder.Put(func(stage string) error {
		dir := filepath.Join(stage, artifacts.LabFolder)
		err := os.Mkdir(dir, 0o755)
		for name, log := range logs {
			err = errors.Join(err, os.WriteFile(filepath.Join(dir, name), []byte(log), 0o644))
		}
		return err
	}, nil)
	if err != nil {
		r.log.Printf("the lab's logs could not be saved: %v", err)
		return
	}
	r.log.Printf("the lab's logs are in %s", r.folder.Path(artifacts.LabFolder))
}
