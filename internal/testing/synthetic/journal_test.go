package synthetic_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/internal/testing/synthetic"
)

func judged(t testing.TB, dir string) (faults int) {
	file, err := os.Open(filepath.Join(dir, "journal.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	j, err := journal.Read(file.Name(), file)
	if err != nil {
		t.Fatal(err)
	}
	for _, cause := range j.Judge().Causes {
		if cause.Code == "reboot-without-drain" {
			faults++
		}
	}
	return faults
}

func TestALongJournalHasItsFaultInEachTurn(t *testing.T) {
	dir := t.TempDir()
	if err := synthetic.Journal("../../../data/recordings/reboot-without-drain", dir, 5*time.Minute); err != nil {
		t.Fatal(err)
	}
	if got := judged(t, dir); got != 3 {
		t.Errorf("it has the fault %d times", got)
	}
}

// BenchmarkJournal is for profiles. `make bench` has the figures.
func BenchmarkJournal(b *testing.B) {
	for _, hours := range []time.Duration{1, 10} {
		b.Run(fmt.Sprint(int(hours)), func(b *testing.B) {
			dir := b.TempDir()
			if err := synthetic.Journal("../../../data/recordings/reboot-without-drain", dir, hours*time.Hour); err != nil {
				b.Fatal(err)
			}
			for b.Loop() {
				if judged(b, dir) == 0 {
					b.Fatal("it has no fault")
				}
			}
		})
	}
}
