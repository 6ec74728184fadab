package runner

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestAnyChunkingOfTheLogGivesTheSameCounts(t *testing.T) {
	lines := []struct {
		text           string
		passed, failed int
	}{
		{"• [4.2 seconds]", 1, 0}, {"SS•SP••", 3, 0}, {"•", 1, 0},
		{"• [FAILED] [1.0 seconds]", 0, 1}, {"• [TIMEDOUT] [9.0 seconds]", 0, 1}, {"• [PANICKED] [0.1 seconds]", 0, 1},
		{"SSSS", 0, 0}, {"S [SKIPPED] [0.1 seconds]", 0, 0}, {"[SynchronizedBeforeSuite] PASSED [0.1 seconds]", 0, 0},
		{"  [FAILED] in [It]", 0, 0}, {"  • [a pod's own output]", 0, 0}, {"• an item", 0, 0}, {"", 0, 0},
	}
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 1))
		text, want := "Will run 424 of 7144 specs\n", sight{total: 424}
		for range random.IntN(30) {
			line := lines[random.IntN(len(lines))]
			text, want.passed, want.failed = text+line.text+"\n", want.passed+line.passed, want.failed+line.failed
		}
		text += "• " // the line may yet say that it failed
		want.pulse = int64(len(text))
		var log ginkgoLog
		for rest := strings.NewReader(text); rest.Len() > 0; {
			chunk := make([]byte, 1+random.IntN(1+int(seed)))
			n, _ := rest.Read(chunk)
			if written, err := log.Write(chunk[:n]); written != n || err != nil {
				t.Fatal(written, err)
			}
		}
		if log.sight() != want || log.String() != text {
			t.Fatalf("seed %d: got %+v, want %+v of\n%s", seed, log.sight(), want, text)
		}
	}
}
