// Package runner runs Kubernetes' end-to-end tests in a live cluster, through Hydrophone or Sonobuoy, and saves what they leave.
package runner

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/version"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/conformance"
)

// modeAnnotation is on a run's namespace, so that whoever attaches judges it by the mode that was asked for.
const modeAnnotation = "seatrial.dev/conformance-mode"

const (
	requestLimit = 30 * time.Second
	removalLimit = 3 * time.Minute
)

// ErrUsage marks an error that the user can fix by other flags.
var ErrUsage = errors.New("the tests cannot be run as asked")

// Request is one run. All that is empty has the runner's default.
type Request struct {
	conformance.Settings
	// Selection wins over the settings' own.
	Selection *conformance.Selection
	// RESTConfig leads to the cluster. Kubeconfig and Context name the same for a program.
	RESTConfig          *rest.Config
	Kubeconfig, Context string
	Namespace           string
	// Registries is the text of a KUBE_TEST_REPO_LIST file.
	Registries []byte
	// PluginImage has Seatrial itself, for the plugin of that name.
	PluginImage string
	// Dir gets the results.
	Dir string
	// Attach follows a run that is under way or over. Keep leaves it in the cluster afterwards.
	Attach, Keep bool
	Printf       func(format string, args ...any)
}

// runner is the seam between a run and the program that makes it. Each call may be made by a process of its own.
type runner interface {
	// account names the ServiceAccount by which the runner's namespace is told from someone else's.
	account() string
	start(ctx context.Context) error
	// look says how far the run is. An error that is not an ended is a connection that may come back.
	look(ctx context.Context) (sight, error)
	// fetch gives what the run has left, by its names in a folder of results. Its errors are those of look.
	fetch(ctx context.Context) (map[string]string, error)
	// partial is what is known of a run that cannot be fetched.
	partial() map[string]string
	remove(ctx context.Context) error
}

// session is what both runners work with.
type session struct {
	Request
	client *kubernetes.Clientset
	record conformance.Record
}

func open(request Request) (s *session, r runner, err error) {
	s = &session{Request: request}
	s.Runner = cmp.Or(s.Runner, conformance.Hydrophone)
	if s.client, err = kubernetes.NewForConfig(s.RESTConfig); err != nil {
		return nil, nil, fmt.Errorf("%w: %w", ErrUsage, err)
	}
	if s.Runner == conformance.Sonobuoy {
		s.Namespace = cmp.Or(s.Namespace, "sonobuoy")
		return s, &sonobuoy{session: s}, nil
	}
	s.Namespace = cmp.Or(s.Namespace, "conformance")
	return s, newHydrophone(s), nil
}

// Run returns the results as they are saved in request.Dir. A run that was cut off has results too, and stays in the cluster.
func Run(ctx context.Context, request Request) (*conformance.Results, error) {
	s, r, err := open(request)
	if err != nil {
		return nil, err
	}
	if err := s.checkFolder(); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	if err := s.prepare(ctx, r); err != nil {
		return nil, err
	}
	if len(s.record.Blockers) > 0 {
		return s.save(nil)
	}
	if !s.Attach {
		if err := s.start(ctx, r); err != nil {
			return nil, err
		}
	}

	var files map[string]string
	err = s.follow(ctx, r.look)
	if err == nil {
		err = s.follow(ctx, func(ctx context.Context) (_ sight, err error) {
			files, err = r.fetch(ctx)
			return sight{over: err == nil}, err
		})
	}
	if err != nil {
		s.record.CutOff = snapshot.ReduceText(err.Error())
		s.Printf("the run is still in the namespace %s: --attach follows it again, and --cleanup removes it", s.Namespace)
		return s.save(r.partial())
	}
	if s.record.Mode == conformance.Certified && files[conformance.JUnitFile] != "" {
		if files[conformance.ListFile], err = s.list(ctx); err != nil {
			delete(files, conformance.ListFile)
			s.Printf("the version's own list could not be read, so its length stands in for it: %v", err)
		}
	}
	results, err := s.save(files)
	if err == nil && !s.Keep {
		s.remove(ctx, r)
	}
	return results, err
}

// Remove deletes a run from the cluster.
func Remove(ctx context.Context, request Request) error {
	s, r, err := open(request)
	if err != nil {
		return err
	}
	if _, err := s.existing(ctx, r); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, removalLimit)
	defer cancel()
	return r.remove(ctx)
}

// existing finds the run's namespace, if it is there. It refuses one that the runner did not make, which would be deleted with the run.
func (s *session) existing(ctx context.Context, r runner) (*corev1.Namespace, error) {
	ctx, cancel := context.WithTimeout(ctx, requestLimit)
	defer cancel()
	namespace, err := s.client.CoreV1().Namespaces().Get(ctx, s.Namespace, metav1.GetOptions{})
	switch {
	case apierrors.IsNotFound(err):
		return nil, nil
	case err != nil || namespace.DeletionTimestamp != nil:
		return namespace, err
	}
	if _, err = s.client.CoreV1().ServiceAccounts(s.Namespace).Get(ctx, r.account(), metav1.GetOptions{}); apierrors.IsNotFound(err) {
		err = fmt.Errorf("%w: the namespace %s exists, and holds no run of %s; choose another with --namespace", ErrUsage, s.Namespace, s.Runner)
	}
	return namespace, err
}

// prepare reads the cluster, and writes nothing to it.
func (s *session) prepare(ctx context.Context, r runner) error {
	ctx, cancel := context.WithTimeout(ctx, requestLimit)
	defer cancel()
	server, err := serverVersion(ctx, s.client)
	if err != nil {
		return fmt.Errorf("the cluster does not answer: %w", err)
	}
	s.record = conformance.Record{Format: conformance.RecordFormat, Runner: s.Runner, KubernetesVersion: server}
	release, err := version.ParseGeneric(server)
	if err != nil {
		return err
	}
	s.Image = cmp.Or(s.Image, conformance.PublishedImage("v"+release.String()))

	namespace, err := s.existing(ctx, r)
	switch {
	case err != nil:
		return err
	case s.Attach && namespace == nil:
		return fmt.Errorf("%w: there is no run of %s in the namespace %s; give its --runner and --namespace, or start one without --attach", ErrUsage, s.Runner, s.Namespace)
	case s.Attach:
		s.record.Mode = cmp.Or(namespace.Annotations[modeAnnotation], s.Mode)
		return nil
	case namespace != nil:
		return fmt.Errorf("%w: the namespace %s has a run already; follow it with --attach, or remove it with --cleanup", ErrUsage, s.Namespace)
	}
	if s.Selection == nil {
		s.record.Mode = cmp.Or(s.Mode, conformance.NonDisruptive)
		s.Selection = new(conformance.Select(s.record.Mode, s.Focus, s.Skip))
	}
	nodes, err := s.client.CoreV1().Nodes().List(ctx, metav1.ListOptions{})
	if err != nil {
		return err
	}
	var usable int
	if s.record.Blockers, usable = conformance.Blockers(nodes.Items, s.NonBlockingTaints); usable == 1 && s.record.Mode != conformance.Quick {
		s.Printf("warning: only one Node takes pods, and some specs fail without a second")
	}
	if s.record.Mode == conformance.Certified && s.Focus+s.Skip != "" {
		s.Printf("warning: certification requires every spec, so any that the focus or the skip leaves out makes the run incomplete")
	}
	return nil
}

func (s *session) start(ctx context.Context, r runner) error {
	s.Printf("starting %s through %s, in the namespace %s", s.Image, s.Runner, s.Namespace)
	if err := cmp.Or(r.start(ctx), context.Cause(ctx)); err != nil {
		// Another run may have taken the namespace since it was looked at.
		if !s.Keep && !errors.Is(err, errTaken) {
			s.remove(context.WithoutCancel(ctx), r)
		}
		return fmt.Errorf("the tests did not start: %w", err)
	}
	patch := fmt.Appendf(nil, `{"metadata":{"annotations":{%q:%q}}}`, modeAnnotation, s.record.Mode)
	if _, err := s.client.CoreV1().Namespaces().Patch(ctx, s.Namespace, types.MergePatchType, patch, metav1.PatchOptions{}); err != nil {
		s.Printf("the mode could not be noted in the cluster, so give --mode with --attach: %v", err)
	}
	return nil
}

// remove never changes a verdict.
func (s *session) remove(ctx context.Context, r runner) {
	ctx, cancel := context.WithTimeout(ctx, removalLimit)
	defer cancel()
	if err := r.remove(ctx); err != nil {
		s.Printf("the namespace %s could not be removed, so run --cleanup: %s", s.Namespace, snapshot.ReduceText(err.Error()))
	}
}
