package runner

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/text/progress"
)

const (
	lookInterval = 2 * time.Second
	tellInterval = 30 * time.Second
	// The pace is that of so many lines, because the specs that come last run one by one, and far more slowly.
	paceMarks = 10
	// silenceLimit is above the longest time for which a spec or the suite's set-up writes nothing, which is 15 minutes.
	silenceLimit = 30 * time.Minute
)

// ended is a run that will get no further.
type ended struct{ error }

// sight is how far a run is.
type sight struct {
	over                  bool
	total, passed, failed int
	// pulse changes whenever the run shows life.
	pulse int64
}

// mark is a sight that has been told.
type mark struct {
	sight
	at time.Time
}

// follow looks until the run is over. Only the cluster's own word ends it, and never a connection that drops.
func (s *session) follow(ctx context.Context, look func(context.Context) (sight, error)) error {
	var last sight
	var marks []mark
	var lost error
	alive := time.Now()
	var told time.Time
	began := time.Now()
	for {
		now, err := look(ctx)
		switch {
		case ctx.Err() != nil:
			return context.Cause(ctx)
		case errors.As(err, new(ended)):
			return err
		case err != nil && lost == nil:
			s.Printf("the run cannot be seen, and goes on in the cluster: %s", snapshot.ReduceText(err.Error()))
		case err == nil && lost != nil:
			s.Printf("the run can be seen again")
		}
		if lost = err; err == nil {
			if now.over {
				return nil
			}
			if now.pulse != last.pulse {
				alive = time.Now()
			}
			// One who attaches first gets the log so far, which says nothing of the pace.
			if now.total > 0 && (marks == nil || time.Since(began) < tellInterval && now.passed > marks[0].passed) {
				marks = []mark{{now, time.Now()}}
			}
			if now.total > 0 && (time.Since(told) >= tellInterval || now.failed > last.failed) {
				told = time.Now()
				marks = append(marks[max(0, len(marks)-paceMarks):], mark{now, told})
				s.Printf("%s", now.describe(marks[0].sight, time.Since(marks[0].at)))
			}
			last = now
		}
		if time.Since(alive) > silenceLimit {
			return errors.Join(fmt.Errorf("nothing was heard of it for %s", silenceLimit), lost)
		}
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-time.After(lookInterval):
		}
	}
}

// describe estimates from the pace since an earlier sight.
func (s sight) describe(first sight, since time.Duration) string {
	done := s.passed + s.failed
	text := fmt.Sprintf("%d of %d specs: %d passed, %d failed", done, s.total, s.passed, s.failed)
	if gained := done - first.passed - first.failed; gained > 0 && done < s.total {
		text += "; at this pace " + progress.Duration((since / time.Duration(gained) * time.Duration(s.total-done)).Round(10*time.Second)) + " more"
	}
	return text
}
