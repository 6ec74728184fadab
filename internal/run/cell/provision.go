package cell

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/kube/apply"
	"github.com/seatrial/seatrial/internal/lab/management"
	"github.com/seatrial/seatrial/internal/run/replay"
	"github.com/seatrial/seatrial/internal/scenario/operation"
	"github.com/seatrial/seatrial/internal/text/progress"
)

// Provision implements scenario.Actions.
func (r *Run) Provision(ctx context.Context) error {
	if err := r.Connect(ctx); err != nil {
		return err
	}
	if err := r.CreateNamespace(ctx, r.job.Cluster.Name); err != nil {
		return err
	}
	return r.create(ctx)
}

// Connect renders the cell, and gets its management cluster ready for it.
func (r *Run) Connect(ctx context.Context) (err error) {
	if r.manifests, err = r.renderWith(ctx, r.job.Config.At(r.job.Config.Stages()[0])); err != nil {
		return err
	}
	if err := r.manage(ctx); errors.Is(err, management.ErrRefused) {
		return r.refuse(NotRunning(err))
	} else if err != nil {
		return err
	}
	if r.job.SharedSpec() != nil {
		if _, err := r.live.Management.RESTMapper().RESTMapping(schema.GroupKind{Group: facts.Group, Kind: "Cluster"}, "v1beta2"); err != nil {
			return fmt.Errorf("nothing was made, because Cluster API's shared specs need its v1beta2, from v1.11 on: %w", err)
		}
	}
	r.workload = sync.OnceValues(func() (client.Client, error) { return r.connectWorkload(r.lifetime) })
	// The observer learns the management cluster's kinds once, so the extensions come first.
	return r.extend(ctx, r.live.Management)
}

// CreateNamespace records a namespace, and then makes it. The first is the Cluster's.
func (r *Run) CreateNamespace(ctx context.Context, name string) error {
	before := r.job.Cluster.Namespaces
	if !slices.Contains(before, name) {
		r.job.Cluster.Namespaces = append(before, name)
	}
	if err := r.record(); err != nil {
		return err
	}
	err := r.live.Management.Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}})
	if !apierrors.IsAlreadyExists(err) {
		return err
	}
	// It is not ours to delete.
	if r.job.Cluster.Namespaces = before; len(before) > 0 {
		return errors.Join(err, r.record())
	}
	r.recorded = false
	return errors.Join(err, r.job.Store.Remove(r.job.Cluster))
}

// create starts to watch, applies the template and starts to send the addons.
func (r *Run) create(ctx context.Context) (err error) {
	if r.journalFile, err = os.Create(filepath.Join(r.job.Bundle, replay.JournalFile)); err != nil {
		return err
	}
	if err := r.observe(ctx, r.manifests.intentBefore(r.manifests.addons), io.MultiWriter(r.journalFile, r.live.Journal)); err != nil {
		return err
	}
	if err := r.prepareExtensions(ctx); err != nil {
		return err
	}
	r.applied = time.Now()
	err = r.apply(ctx, r.manifests.objects)
	if refusal := refusalIn(err, r.job.Cluster.Namespace()); refusal != nil {
		return r.refuse(*refusal)
	} else if err != nil {
		return err
	}
	r.Printf("applied the template as Cluster %s%s", r.job.Cluster.Name, r.usually("; bring-up usually takes 1 to 2 minutes"))
	r.stopProgress = sync.OnceFunc(progress.Every(r.log.Pace(), r.sayWhatIsAwaited))
	go func() {
		if err := r.install(r.lifetime); err != nil {
			r.end(err)
			return
		}
		close(r.sent)
	}()
	return nil
}

// refuse fails a cell whose management cluster did not take its provider or its template.
func (r *Run) refuse(cause diagnose.Cause) error {
	r.live.Last.Checks = []check.Result{{ID: check.ClusterAvailable.ID, Status: check.Fail, Message: "the management cluster did not take the template"}}
	r.live.Last.Causes = []diagnose.Cause{cause}
	return operation.ErrFailed
}

func (r *Run) observe(ctx context.Context, intent snapshot.Intent, journal io.Writer) (err error) {
	namespace := r.job.Cluster.Namespace()
	intent.Since = time.Now()
	options := cluster.Options{Management: r.restConfig, Namespace: namespace, Name: r.job.Cluster.Name, Intent: intent, Journal: journal}
	if r.job.InContainers() || r.job.Config.Setup.Provider.Profile.BootLog != nil {
		options.BootLog = r.bootLog
	}
	switch proxy := cmp.Or(r.job.Config.Proxy, r.job.Environment.Proxy); proxy {
	case "":
	case config.ThroughManagement:
		options.Proxy, err = management.Proxy(ctx, r.restConfig, namespace, r.job.Cluster.ProbeImage)
	default:
		options.Proxy, err = url.Parse(proxy)
	}
	if err != nil {
		return err
	}
	// The observer outlasts the cell's deadline, since the deletion is watched too.
	observer, err := cluster.Observe(context.WithoutCancel(ctx), options)
	if err == nil {
		r.observer, r.live.Observer = observer, observer
	}
	return err
}

// NotRunning is the cause when a provider could not be installed.
func NotRunning(err error) diagnose.Cause {
	return diagnose.Cause{
		Code: "provider-not-running", Objects: []string{}, Message: snapshot.ReduceText(err.Error()),
		Fix: "Fix the release's components, or what its controller's log objects to",
	}
}

// refusalIn gives the cause if the API server answered that it will not take an object.
func refusalIn(err error, namespace string) *diagnose.Cause {
	var failed *apply.Error
	var answer apierrors.APIStatus
	if !errors.As(err, &failed) || apply.TimedOut(err) || !errors.As(err, &answer) && !meta.IsNoMatchError(err) {
		return nil
	}
	cause := &diagnose.Cause{
		Objects: []string{failed.Kind + "/" + namespace + "/" + failed.Name},
		Message: snapshot.ReduceText(fmt.Sprintf("The management cluster refused %s %s: %s", failed.Kind, failed.Name, failed.Reason())),
	}
	switch {
	case strings.Contains(failed.Err.Error(), "webhook") || meta.IsNoMatchError(err):
		cause.Code, cause.Fix = "provider-not-running", "Fix what the provider objects to, or check that it is installed and running"
	case apierrors.IsInvalid(err) || apierrors.IsBadRequest(err) || strings.Contains(failed.Err.Error(), "typed patch object"):
		cause.Code, cause.Fix = "schema-invalid", "Make the object fit the API version that it names"
	default:
		return nil
	}
	return cause
}
