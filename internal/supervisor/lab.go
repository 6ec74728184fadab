package supervisor

import (
	"context"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/command"
	"github.com/seatrial/seatrial/internal/lab"
	"github.com/seatrial/seatrial/internal/lab/sealed"
	"github.com/seatrial/seatrial/internal/management"
)

// labEvidence is the folder of the artifacts that is written when the lab may be at fault.
const labEvidence = "seatrial-lab"

// openSealed reuses a kept lab, or starts one.
func (r *run) openSealed(ctx context.Context) (lab.Lab, error) {
	keep := r.specs[0].Cluster.Kept
	opened := sealed.At(r.Cache)
	running, err := opened.Attach()
	if err != nil {
		return nil, err
	}
	if running && opened.Kept() {
		r.log.Printf("reusing the kept lab")
		return opened, nil
	}
	_, program := r.needs.catalog.LabProgram()
	_, kubectl := r.needs.catalog.Kubectl(r.needs.version)
	return opened, r.log.Step("sealed lab", 2*time.Second, func() error {
		return opened.Start(ctx, sealed.Files{Program: program, Root: r.needs.catalog.Engine().Root(), Kubectl: kubectl}, keep)
	})
}

func (r *run) closeLab(ctx context.Context) error {
	if r.lab.Kept() {
		r.log.Printf("the lab is kept: `seatrial shell` enters it, and `seatrial clean` removes it")
		return nil
	}
	return r.log.Step("stopping the lab", 3*time.Second, func() error { return r.lab.Stop(ctx) })
}

// setUp gives the lab its images and its management cluster, and returns the token of its cloud API.
func (r *run) setUp(ctx context.Context) (token string, err error) {
	if err := r.lab.Offer(r.needs.Images()...); err != nil {
		return "", err
	}
	if err := r.log.Step("loading the machines' images", 8*time.Second, func() error { return r.lab.Load(ctx, distinct(r.needs.machines)...) }); err != nil {
		return "", err
	}
	if token, err = cloudToken(r.lab); err != nil {
		return "", err
	}
	return token, r.work(ctx, Job{Management: r.needs.management(r.lab.Dir(), token)}, 10*time.Minute, nil)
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

// saveLabEvidence keeps the logs of the engine and the management node, as far as they can be had.
func (r *run) saveLabEvidence(ctx context.Context) {
	if ctx.Err() != nil {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, 20*time.Second)
	defer cancel()
	dir := filepath.Join(r.Artifacts, labEvidence)
	errs := []error{os.MkdirAll(dir, 0o755)}
	save := func(name string, log []byte, err error) {
		if err == nil {
			errs = append(errs, os.WriteFile(filepath.Join(dir, name), []byte(snapshot.ReduceText(string(log))), 0o644))
		}
	}
	log, err := os.ReadFile(r.lab.Log())
	save("engine.log", log, err)
	log, err = command.Output(r.lab.Docker().Command(ctx, "logs", management.Node))
	save("management-console.log", log, err)
	log, err = command.Output(r.lab.Docker().Command(ctx, "exec", management.Node, "journalctl", "--no-pager"))
	save("management-node.log", log, err)
	if err := errors.Join(errs...); err != nil {
		r.log.Printf("the lab's logs could not be saved: %v", err)
		return
	}
	r.log.Printf("the lab's logs are in %s", dir)
}
