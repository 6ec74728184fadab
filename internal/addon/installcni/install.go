// Package installcni installs a CNI on any cluster, and waits until it is up.
package installcni

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/addon"
	"github.com/seatrial/seatrial/internal/addon/deliver"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/kube/apply"
	"github.com/seatrial/seatrial/internal/kube/fetch"
	"github.com/seatrial/seatrial/internal/kube/helm"
	"github.com/seatrial/seatrial/internal/text/progress"
)

// These mark the errors that are not mistakes in the user's input. So does fetch.Unavailable.
var (
	ErrUnreachable = errors.New("the cluster cannot be reached")
	ErrRefused     = errors.New("the cluster did not take the addon")
)

// Request is one installation.
type Request struct {
	Cluster *rest.Config
	// Addons is the CNI, after its dependencies.
	Addons []addon.Instance
	// Vars win over what the cluster tells of itself.
	Vars map[string]string
	// Lab is nil outside the sealed lab.
	Lab  Lab
	Wait time.Duration
	Log  *progress.Log
}

// Lab is the sealed lab that the cluster is in.
type Lab interface {
	fetch.Remote
	// Variables names its images.
	Variables() map[string]string
	// LoadImages lets its nodes pull the images.
	LoadImages(ctx context.Context, kubernetesVersion string, images []string) error
}

// Install renders everything before it writes anything. Then it installs each addon and awaits it.
func Install(ctx context.Context, r Request) (judged diagnose.Judgement, err error) {
	api, err := client.New(r.Cluster, client.Options{})
	if err != nil {
		return judged, err
	}
	version, facts, err := describe(ctx, r.Cluster)
	if err != nil {
		return judged, fmt.Errorf("%w: %w", ErrUnreachable, err)
	}
	setting := addon.Setting{Vars: config.EnvOptions(r.Vars).Lookup(facts), KubernetesVersion: version, Remote: fetch.Download{}}
	if setting.InContainers, err = inContainers(ctx, api); err != nil {
		return judged, fmt.Errorf("%w: %w", blame(err), err)
	}
	addons, err := r.render(ctx, setting)
	if err != nil {
		return judged, err
	}
	deadline := time.Now().Add(r.Wait)
	for i, a := range addons {
		if err := r.install(ctx, api, a); err != nil {
			return judged, fmt.Errorf("%w: %s: %w", blame(err), a.Name(), err)
		}
		if judged, err = await(ctx, r.Cluster, a, i == len(addons)-1, deadline); err != nil {
			return judged, fmt.Errorf("%w: %w", ErrUnreachable, err)
		}
		if judged.Verdict != diagnose.Pass {
			break
		}
	}
	return judged, nil
}

// blame tells a cluster that went away from one that said no.
func blame(err error) error {
	if errors.As(err, new(net.Error)) || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) || apierrors.IsServiceUnavailable(err) || apierrors.IsTimeout(err) {
		return ErrUnreachable
	}
	return ErrRefused
}

func (r Request) render(ctx context.Context, setting addon.Setting) ([]*addon.Rendered, error) {
	if r.Lab != nil {
		setting.Lab, setting.Remote, setting.Vars = true, r.Lab, setting.Vars.With(r.Lab.Variables())
	}
	var addons []*addon.Rendered
	for _, instance := range r.Addons {
		// A manifest with no profile is taken as kubectl would take it: its scripts may hold ${NAME}.
		setting.Literal = instance.Choice.Manifest != ""
		rendered, err := instance.Render(ctx, setting)
		if err == nil && r.Lab != nil {
			err = r.Lab.LoadImages(ctx, setting.KubernetesVersion, rendered.Images())
		}
		if err != nil {
			return nil, err
		}
		addons = append(addons, rendered)
	}
	return addons, nil
}

// install makes a chart a Helm release, so that Helm can go on with it.
func (r Request) install(ctx context.Context, api client.Client, a *addon.Rendered) error {
	ctx, cancel := context.WithTimeout(ctx, max(r.Wait, readLimit))
	defer cancel()
	if a.Chart == nil {
		r.Log.Printf("applying %d objects of %s", len(a.Objects), a.Title())
		return deliver.Apply(ctx, api, a, nil)
	}
	if err := apply.Objects(ctx, api, "", deliver.Prerequisites(a)); err != nil {
		return err
	}
	outcome, err := helm.Ensure(ctx, r.Cluster, helm.Release{Name: a.Profile.Release, Namespace: a.Profile.Namespace, Chart: a.Chart, Values: a.Values})
	if err == nil {
		state := map[bool]string{true: "is now", false: "was already"}[outcome.Changed]
		r.Log.Printf("%s %s revision %d of the release %s/%s", a.Title(), state, outcome.Revision, a.Profile.Namespace, a.Profile.Release)
	}
	return err
}
