package runner

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	library "sigs.k8s.io/hydrophone/pkg/conformance"
	libraryclient "sigs.k8s.io/hydrophone/pkg/conformance/client"
	librarytypes "sigs.k8s.io/hydrophone/pkg/types"

	"github.com/seatrial/seatrial/internal/judge/conformance"
)

const (
	podResults = "/tmp/results/"
	startLimit = 10 * time.Minute
)

var errTaken = errors.New("another run has begun in the namespace")

// hydrophone uses that library to deploy, fetch and clean up. Its log follower ends the process when a stream breaks, so the log is followed here.
type hydrophone struct {
	*session
	log       ginkgoLog
	following sync.Once
}

func newHydrophone(s *session) *hydrophone {
	// The library has no logger but the default one.
	slog.SetDefault(slog.New(slog.DiscardHandler))
	return &hydrophone{session: s}
}

func (h *hydrophone) account() string { return library.ServiceAccountName }

func (h *hydrophone) start(ctx context.Context) error {
	settings := librarytypes.NewDefaultConfiguration()
	settings.Namespace, settings.ConformanceImage, settings.BusyboxImage = h.Namespace, h.Image, cmp.Or(h.BusyboxImage, conformance.PublishedBusybox)
	settings.Skip, settings.Parallel, settings.ExtraArgs = literal(h.Selection.Skip), h.Parallel, h.testFlags()
	return inScratch(func(dir string) error {
		if h.Registries != nil {
			settings.TestRepoList = filepath.Join(dir, registriesFile)
			if err := os.WriteFile(settings.TestRepoList, h.Registries, 0o600); err != nil {
				return err
			}
		}
		err := library.NewTestRunner(settings, h.client).Deploy(ctx, literal(h.Selection.Focus), "", true, startLimit)
		switch {
		case err == nil:
		case strings.HasPrefix(err.Error(), "namespace "+h.Namespace+" already exists"):
			return errTaken
		default:
			// The library takes tests that have already failed for a pod that cannot start, and so a watch that breaks.
			if pod, unseen := h.pod(ctx, library.PodName); unseen == nil && state(pod, library.ConformanceContainer).Terminated != nil && state(pod, library.OutputContainer).Running != nil {
				return nil
			}
		}
		return err
	})
}

func (h *hydrophone) look(ctx context.Context) (sight, error) {
	h.following.Do(func() { go h.tail(ctx) })
	pod, err := h.pod(ctx, library.PodName)
	if err != nil {
		return sight{}, err
	}
	now := h.log.sight()
	now.over = state(pod, library.ConformanceContainer).Terminated != nil
	return now, nil
}

// tail reads the log's file and not the container's output, which is rotated and cannot be resumed at a byte.
func (h *hydrophone) tail(ctx context.Context) {
	for {
		// look tells of a connection that is lost.
		_ = h.exec(ctx, &h.log, "tail", "-f", "-c", fmt.Sprint("+", h.log.sight().pulse+1), podResults+conformance.LogFile)
		select {
		case <-ctx.Done():
			return
		case <-time.After(lookInterval):
		}
	}
}

func (h *hydrophone) exec(ctx context.Context, out io.Writer, command ...string) error {
	return h.execIn(ctx, library.PodName, library.OutputContainer, out, command)
}

// fetch holds each file to its size in the pod, since a stream that is cut may end without an error.
func (h *hydrophone) fetch(ctx context.Context) (map[string]string, error) {
	pod, err := h.pod(ctx, library.PodName)
	if err != nil {
		return nil, err
	}
	if state(pod, library.OutputContainer).Terminated != nil {
		return nil, ended{errors.New("the container that holds the results has ended")}
	}
	ctx, cancel := context.WithTimeout(ctx, startLimit)
	defer cancel()
	var said bytes.Buffer
	// Tests that crashed have left no JUnit.
	script := `for file; do cat "$file" 2>/dev/null | wc -c; done; echo end`
	if err := h.exec(ctx, &said, "sh", "-c", script, "sh", podResults+conformance.LogFile, podResults+conformance.JUnitFile); err != nil {
		return nil, err
	}
	sizes := strings.Fields(said.String())
	if len(sizes) != 3 {
		return nil, errors.New("the results' sizes were not told")
	}
	files := map[string]string{}
	return files, inScratch(func(dir string) error {
		failure := libraryclient.NewClient(h.RESTConfig, h.client, h.Namespace).FetchFiles(ctx, dir)
		for i, name := range []string{conformance.LogFile, conformance.JUnitFile} {
			text, _ := os.ReadFile(filepath.Join(dir, name)) // its size shows what is lacking
			if fmt.Sprint(len(text)) != sizes[i] {
				return errors.Join(fmt.Errorf("%d of the %s bytes of %s arrived", len(text), sizes[i], name), failure)
			}
			if len(text) > 0 {
				files[name] = string(text)
			}
		}
		return nil
	})
}

func (h *hydrophone) partial() map[string]string {
	return map[string]string{conformance.LogFile: h.log.String()}
}

func (h *hydrophone) remove(ctx context.Context) error {
	// The container with the results ignores SIGTERM, and would hold the namespace up for 30 seconds.
	err := h.client.CoreV1().Pods(h.Namespace).Delete(ctx, library.PodName, metav1.DeleteOptions{GracePeriodSeconds: new(int64(1))})
	if client.IgnoreNotFound(err) != nil {
		return err
	}
	return library.NewTestRunner(librarytypes.Configuration{Namespace: h.Namespace}, h.client).Cleanup(ctx)
}
