package cli

import (
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"runtime"
	"strings"
	"testing"
)

func TestPastALimitTheStatusIsTwo(t *testing.T) {
	inScratch(t)
	const object = "apiVersion: v1\nkind: Node\nmetadata: {name: a}\n"
	laughs := "a0: &a0 [x, x]\n"
	for i := 1; i < 40; i++ {
		laughs += fmt.Sprintf("a%d: &a%d [*a%d, *a%d]\n", i, i, i-1, i-1)
	}
	for name, text := range map[string]string{
		"laughs.yaml": object + laughs,
		"long.yaml":   object + "a: &a " + strings.Repeat("x", 1<<16) + "\nb: [" + strings.Repeat("*a, ", 1000) + "]\n",
		"deep.yaml":   object + "a: " + strings.Repeat("[", 10_001) + strings.Repeat("]", 10_001) + "\n",
		"deep.json":   `{"a": ` + strings.Repeat("[", 10_001) + strings.Repeat("]", 10_001) + "}",
		"large.yaml":  object,
	} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.Truncate("large.yaml", 5<<30); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{
		"laughs.yaml": "laughs.yaml:21: the aliases repeat more than 16 MiB", "long.yaml": "long.yaml:5: the aliases repeat more than 16 MiB",
		"deep.yaml": "max depth", "deep.json": "max depth", "large.yaml": "it holds more than",
	} {
		for _, command := range []string{"diagnose", "lint", "run --list --config"} {
			if status, _, said := seatrial(t, append(strings.Fields(command), name)...); status != 2 || !strings.Contains(said, name) || !strings.Contains(said, want) {
				t.Errorf("%s %s: status %d, %.300s", command, name, status, said)
			}
		}
	}
}

// With no temporary folder, a command gives up where it would go on to the disk. By then it must hold only one copy of the pipe.
func TestALongPipeIsNotKeptInMemory(t *testing.T) {
	inScratch(t)
	t.Setenv("TMPDIR", "absent")
	allocated := func(read func(pipe io.Reader)) (mebibytes uint64) {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		read(rand.NewChaCha8([32]byte{}))
		runtime.ReadMemStats(&after)
		return (after.TotalAlloc - before.TotalAlloc) >> 20
	}
	// What one copy costs depends on the race detector.
	once := allocated(func(pipe io.Reader) { _, _ = io.ReadAll(io.LimitReader(pipe, 128<<20)) })
	for _, command := range []string{"diagnose -", "diagnose --workload -", "report -"} {
		var said strings.Builder
		var status int
		used := allocated(func(pipe io.Reader) { status = execute(t.Context(), strings.Fields(command), pipe, io.Discard, &said) })
		if status != badUsage || !strings.Contains(said.String(), "set TMPDIR") || used > once+64 {
			t.Errorf("%s: status %d after %d MiB, where one copy takes %d: %s", command, status, used, once, &said)
		}
	}
}
