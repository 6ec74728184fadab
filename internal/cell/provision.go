package cell

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/apply"
	"github.com/seatrial/seatrial/internal/progress"
)

// Provision implements suites.Provisioner. The addons follow by themselves.
func (r *Run) Provision(ctx context.Context) error {
	err := r.step(ctx, func(ctx context.Context) (err error) {
		if r.manifests, err = r.become(ctx, r.spec.Config.At(r.spec.Config.Stages()[0])); err != nil {
			return err
		}
		m := r.manifests
		if r.way, r.api, err = apply.Connect(r.spec.Book.ManagementKubeconfig()); err != nil {
			return err
		}
		r.target = r.newTarget()
		// The observer learns the management cluster's kinds once, so the extensions come first.
		if err := r.extend(ctx); err != nil {
			return err
		}
		if err := r.observe(ctx, m.intent()); err != nil {
			return err
		}
		if err := r.prepareExtensions(ctx); err != nil {
			return err
		}
		r.applied = time.Now()
		err = apply.Objects(ctx, r.api, r.spec.Cluster.Name, m.objects)
		if r.refusal = refusalIn(err, r.spec.Cluster.Name); r.refusal != nil {
			r.judged = time.Now()
			return nil
		}
		if err != nil {
			return err
		}
		r.printf("applied the template as Cluster %s; bring-up usually takes 1 to 2 minutes", r.spec.Cluster.Name)
		r.reporting = progress.Every(15*time.Second, r.sayWhatIsAwaited)
		go func() {
			if err := r.install(r.life); err != nil {
				r.end(err)
				return
			}
			close(r.installed)
		}()
		return nil
	})
	if r.refusal != nil {
		return fmt.Errorf("%s: %s", r.refusal.Code, r.refusal.Message)
	}
	return err
}

// observe records the cluster's name, makes its namespace and starts to watch, all before the cluster exists.
func (r *Run) observe(ctx context.Context, intent snapshot.Intent) (err error) {
	if err := r.spec.Book.Add(r.spec.Cluster); err != nil {
		return err
	}
	name := r.spec.Cluster.Name
	if err := r.api.Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}}); err != nil {
		return err
	}
	if r.journal, err = os.Create(filepath.Join(r.spec.Bundle, "journal.jsonl")); err != nil {
		return err
	}
	intent.Since = time.Now()
	// The observer outlasts the cell's deadline, since the deletion is watched too.
	r.observer, err = cluster.Observe(context.WithoutCancel(ctx), cluster.Options{
		Management: r.way, Namespace: name, Name: name, Intent: intent, Journal: io.MultiWriter(r.journal, r.history),
		BootLog: func(ctx context.Context, machine *unstructured.Unstructured) (string, error) {
			return nodeLog(ctx, machine.GetName())
		},
	})
	r.host = r.newHost()
	return err
}

// refusalIn gives the cause if the API server answered that it will not take an object.
func refusalIn(err error, namespace string) *diagnose.Cause {
	var failed *apply.Error
	var answer apierrors.APIStatus
	if !errors.As(err, &failed) || !errors.As(err, &answer) && !meta.IsNoMatchError(err) {
		return nil
	}
	cause := &diagnose.Cause{
		Objects: []string{failed.Kind + "/" + namespace + "/" + failed.Name},
		Message: snapshot.ReduceText(fmt.Sprintf("The management cluster refused %s %s: %s", failed.Kind, failed.Name, failed.Reason())),
	}
	switch {
	case strings.Contains(failed.Err.Error(), "webhook") || meta.IsNoMatchError(err):
		cause.Code, cause.Fix = "provider-not-running", "Mend what the provider objects to, or check that it is installed and running"
	case apierrors.IsInvalid(err) || apierrors.IsBadRequest(err) || strings.Contains(failed.Err.Error(), "typed patch object"):
		cause.Code, cause.Fix = "schema-invalid", "Make the object fit the API version that it names"
	default:
		return nil
	}
	return cause
}
