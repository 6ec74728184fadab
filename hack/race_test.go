package hack_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"
)

type shared struct {
	Name  string
	Count int
}

// test.sh compiles the parsers without the race detector. A race on a value of ours must show all the same.
func TestARaceThroughAParserIsSeen(t *testing.T) {
	if build, _ := debug.ReadBuildInfo(); !slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		t.Skip("needs the race detector")
	}
	parsers := map[string]func(*shared){
		"encode": func(s *shared) { _, _ = json.Marshal(s) },
		"decode": func(s *shared) { _ = json.Unmarshal([]byte(`{"Count": 2}`), s) },
	}
	if parse := parsers[os.Getenv("RACE_WITH")]; parse != nil {
		var value shared
		var both sync.WaitGroup
		both.Go(func() { value.Count++ })
		both.Go(func() { parse(&value) })
		both.Wait()
		return
	}
	for name := range parsers {
		child := exec.CommandContext(t.Context(), os.Args[0], "-test.run="+t.Name())
		child.Env = append(os.Environ(), "RACE_WITH="+name)
		if output, err := child.CombinedOutput(); err == nil || !strings.Contains(string(output), "DATA RACE") {
			t.Errorf("%s: the race went unseen: %v\n%s", name, err, output)
		}
	}
}
