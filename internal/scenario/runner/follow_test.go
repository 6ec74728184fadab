package runner

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestFollow(t *testing.T) {
	type answer struct {
		sight
		err error
	}
	times := func(d time.Duration, a answer) []answer { return slices.Repeat([]answer{a}, int(d/lookInterval)) }
	at := func(passed, failed int) answer {
		return answer{sight: sight{total: 10, passed: passed, failed: failed, pulse: int64(1 + passed + failed)}}
	}
	over, dropped := answer{sight: sight{over: true}}, answer{sight{over: true}, fmt.Errorf("Bearer plantedplantedplanted: %w", io.EOF)}
	for name, tt := range map[string]struct {
		// The last answer is repeated.
		answers    []answer
		ends, says string
	}{
		"a dropped connection": {
			slices.Concat(times(20*time.Minute, dropped), []answer{over}), "<nil>",
			"the run cannot be seen, and goes on in the cluster: Bearer REDACTED: EOF\nthe run can be seen again\n",
		},
		"outages do not add up": {slices.Concat(times(20*time.Minute, dropped), []answer{at(1, 0)}, times(20*time.Minute, dropped), []answer{over}), "<nil>", ""},
		"lost for good":         {[]answer{at(0, 0), dropped}, "nothing was heard of it", ""},
		"silent":                {[]answer{at(0, 0)}, "nothing was heard of it", ""},
		"ended":                 {[]answer{dropped, {err: errors.Join(ended{errors.New("the pod was deleted")})}}, "the pod was deleted", ""},
		"past the caller's limit": {
			slices.Concat(times(25*time.Minute, at(1, 0)), times(25*time.Minute, at(2, 0)), []answer{at(3, 0)}), "too late", "",
		},
		"the pace since attaching": {
			slices.Concat(times(time.Minute, at(4, 0)), []answer{at(6, 0), over}), "<nil>", "6 of 10 specs: 6 passed, 0 failed; at this pace 2m",
		},
		"the pace of the last minutes": {
			slices.Concat(times(time.Minute, at(0, 0)), times(10*time.Minute, at(7, 0)), []answer{at(8, 0), over}), "<nil>", "8 of 10 specs: 8 passed, 0 failed; at this pace 10m",
		},
		"a failure is told at once": {[]answer{at(0, 0), at(0, 1), over}, "<nil>", "1 of 10 specs: 0 passed, 1 failed"},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				ctx, cancel := context.WithTimeoutCause(t.Context(), time.Hour, errors.New("too late"))
				defer cancel()
				var said strings.Builder
				s := session{Request: Request{Printf: func(format string, args ...any) { fmt.Fprintf(&said, format+"\n", args...) }}}
				looks := 0
				err := s.follow(ctx, func(context.Context) (sight, error) {
					a := tt.answers[min(looks, len(tt.answers)-1)]
					looks++
					return a.sight, a.err
				})
				if !strings.HasPrefix(fmt.Sprint(err), tt.ends) || looks < len(tt.answers) || !strings.Contains(said.String(), tt.says) {
					t.Errorf("ended with %v after %d of %d answers, saying\n%s", err, looks, len(tt.answers), &said)
				}
			})
		})
	}
}
