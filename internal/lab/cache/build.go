package cache

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/gofrs/flock"
	"golang.org/x/sync/errgroup"

	"github.com/seatrial/seatrial/internal/text/progress"
)

// Missing lists the steps that must run to make the goals, each after those that it needs.
func Missing(goals ...*Step) []*Step {
	var missing []*Step
	seen := map[string]bool{}
	var visit func(*Step)
	visit = func(step *Step) {
		if seen[step.dir] || step.Done() {
			return
		}
		seen[step.dir] = true
		for _, need := range step.Needs {
			visit(need)
		}
		missing = append(missing, step)
	}
	for _, goal := range goals {
		visit(goal)
	}
	return missing
}

// Build makes whichever of the goals are not in the cache. What it finished stays if it is interrupted.
func Build(ctx context.Context, log *progress.Log, goals ...*Step) error {
	missing := Missing(goals...)
	if len(missing) == 0 {
		log.Printf("nothing to build: every image is in the cache")
		return nil
	}
	var usual [lanes]time.Duration
	finished := map[string]chan struct{}{}
	for _, step := range missing {
		if step.exists() {
			log.Printf("%s is damaged in the cache, and is built again: %v", step.Name, step.verify())
		}
		usual[step.Lane] += step.Usual
		finished[step.dir] = make(chan struct{})
	}
	log.Printf("steps to build: %d, usually %s in all; an interrupted build resumes",
		len(missing), progress.Duration(max(usual[Compile], usual[Fetch], usual[Assemble])))

	group, ctx := errgroup.WithContext(ctx)
	var downloads sync.WaitGroup
	defer downloads.Wait() // group.Wait ends their context
	downloads.Go(func() {
		for _, step := range missing {
			if step.Download != nil && ctx.Err() == nil {
				_ = step.Download(ctx)
			}
		}
	})
	// Each lane keeps the order of missing. So no two wait for each other, and it is always the same step
	// that compiles the libraries which several share.
	for lane := range lanes {
		group.Go(func() error {
			for i, step := range missing {
				if step.Lane != lane {
					continue
				}
				if err := step.awaitNeeds(ctx, finished); err != nil {
					return err
				}
				title := fmt.Sprintf("[%d/%d] %s", i+1, len(missing), step.Name)
				if err := log.Step(title, step.Usual, func() error { return step.build(ctx) }); err != nil {
					return fmt.Errorf("building %s: %w", step.Name, err)
				}
				close(finished[step.dir])
			}
			return nil
		})
	}
	return group.Wait()
}

func (s *Step) awaitNeeds(ctx context.Context, finished map[string]chan struct{}) error {
	for _, need := range s.Needs {
		if wait, building := finished[need.dir]; building {
			select {
			case <-wait:
			case <-ctx.Done():
			}
		}
	}
	return ctx.Err()
}

func (s *Step) build(ctx context.Context) error {
	if err := os.MkdirAll(filepath.Dir(s.dir), 0o755); err != nil {
		return err
	}
	lock := flock.New(s.dir + ".lock")
	if _, err := lock.TryLockContext(ctx, time.Second); err != nil {
		return err
	}
	defer func() { _ = lock.Unlock() }()
	if s.Done() { // another process made it meanwhile
		return nil
	}
	partial := s.dir + ".partial"
	if err := os.RemoveAll(partial); err != nil {
		return err
	}
	if err := os.Mkdir(partial, 0o755); err != nil {
		return err
	}
	if err := s.Make(ctx, partial); err != nil {
		return err
	}
	if err := errors.Join(os.RemoveAll(s.dir), s.writeChecksums(partial)); err != nil {
		return err
	}
	return os.Rename(partial, s.dir)
}
