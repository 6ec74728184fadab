package cluster

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/seatrial/seatrial/internal/judge/sample"
	"github.com/seatrial/seatrial/internal/observe"
)

func beat(from, to int, boot string) string {
	const at = `"2030-01-01T00:00:%02dZ"`
	return fmt.Sprintf(`{"probe":"heartbeat","from":`+at+`,"to":`+at+`,"boot":%q}`+"\n", from, to, boot)
}

func TestAHistoryIsReadOnceThroughLostAnswersAndTornLines(t *testing.T) {
	dir := t.TempDir()
	binary := filepath.Join(dir, probeProgram)
	if output, err := exec.CommandContext(t.Context(), "go", "build", "-o", binary, "../../cmd/seatrial-probe").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	recount := func(ctx context.Context, in io.Reader, out io.Writer) error {
		cmd := exec.CommandContext(ctx, binary, "recount", dir)
		cmd.Stdin, cmd.Stdout = in, out
		return cmd.Run()
	}
	write := func(file, text string) {
		if err := os.WriteFile(filepath.Join(dir, file+".jsonl"), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	into := newSamples(observe.NewJournal(nil))
	history := newNodeHistory("a", into)
	defer history.hangUp()
	read := func() {
		if err := history.read(t.Context(), recount); err != nil {
			t.Fatal(err)
		}
	}

	write("0", beat(0, 1, "x")+beat(1, 2, "x")[:30])
	read()
	write("0", beat(0, 1, "x")+beat(1, 2, "x")+beat(2, 3, "x")[:30])
	read()
	write("1", beat(7, 8, "y"))
	history.hangUp()
	if history.read(t.Context(), func(_ context.Context, in io.Reader, out io.Writer) error {
		_ = json.NewDecoder(in).Decode(new(any))
		_, err := io.WriteString(out, `{"next":{"1.jsonl":999},"spans":[`)
		return err
	}) == nil {
		t.Error("half an answer was taken")
	}
	read()
	read()

	var got []string
	for _, span := range into.pending[0].Spans {
		got = append(got, fmt.Sprint(span.Boot, span.From.Second(), "-", span.To.Second()))
	}
	if got, want := strings.Join(got, " "), "x0-2 y7-8"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSpansStayContiguousWhenTheEstimateOfAClockChanges(t *testing.T) {
	into := newSamples(observe.NewJournal(nil))
	history := newNodeHistory("a", into)
	defer history.hangUp()
	recount := func(_ context.Context, in io.Reader, out io.Writer) error {
		requests := json.NewDecoder(in)
		for i, ahead := range []time.Duration{time.Hour, 2 * time.Hour, -time.Hour} {
			if err := requests.Decode(new(any)); err != nil {
				return err
			}
			fmt.Fprintf(out, `{"now":%q,"spans":[%s]}`, time.Now().Add(ahead).Format(time.RFC3339Nano), beat(i, i+1, "x"))
		}
		return requests.Decode(new(any))
	}
	for range 3 {
		if err := history.read(t.Context(), recount); err != nil {
			t.Fatal(err)
		}
	}
	spans, midnight := into.pending[0].Spans, time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
	if len(spans) != 1 || spans[0].From.Sub(midnight).Round(time.Minute) != -time.Hour || spans[0].To.Sub(midnight).Round(time.Minute) != time.Hour {
		t.Errorf("got %+v", spans)
	}
}

func TestAnOffsetWithinItsMarginIsIgnored(t *testing.T) {
	var clock nodeClock
	now := time.Now()
	clock.compare(now, now.Add(90*time.Millisecond), now.Add(100*time.Millisecond))
	if got := clock.convert(now); !got.Equal(now) {
		t.Errorf("it moved a time by %s", got.Sub(now))
	}
}

func TestAHungAttemptAtTheAPIDelaysNoOther(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	into, first, overtaken := newSamples(observe.NewJournal(nil)), make(chan bool, 1), make(chan bool)
	first <- true
	probeAPI(ctx, func(ctx context.Context) error {
		select {
		case <-first:
			select {
			case <-overtaken:
				return io.EOF
			case <-ctx.Done():
				return ctx.Err()
			}
		default:
		}
		select {
		case overtaken <- true:
		default:
		}
		if span, sampled := into.last(source{probe: sample.API}); sampled && span.Error == "" {
			cancel()
		}
		return nil
	}, into)
	if spans := into.pending[0].Spans; len(spans) != 2 || spans[0].Error != io.EOF.Error() || !spans[0].To.Equal(spans[1].From) {
		t.Errorf("got %+v", spans)
	}
}
