package driver

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/seatrial/seatrial/internal/lab/engine"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// standIn writes a script that takes the place of the engine's client.
func standIn(t *testing.T, script string) (program string) {
	program = filepath.Join(t.TempDir(), "docker")
	must(0, os.WriteFile(program, []byte("#!/bin/sh\ncd \"${0%/*}\"\n"+script), 0o700))
	return program
}

func TestContainer(t *testing.T) {
	driver := Container{engine.Docker{Program: standIn(t, `[ "$1 $5" = "exec a" ] || exit 9; shift 5; exec "$@"`)}}
	if output, err := driver.Run(t.Context(), "a", `x='a  b'; echo "$x"`); output != "a  b" || err != nil {
		t.Errorf("got %q and %v", output, err)
	}
	if _, err := driver.Run(t.Context(), "a", `echo $((6*7)) >&2; exit 3`); err == nil || !strings.HasSuffix(err.Error(), "exit status 3\n42") {
		t.Errorf("got %v", err)
	}
}

func TestAScriptThatHangsNamesItsNode(t *testing.T) {
	driver := Bounded{Container{engine.Docker{Program: standIn(t, "exec sleep 600")}}, time.Millisecond}
	if _, err := driver.Run(t.Context(), "a", ""); err == nil || !strings.Contains(err.Error(), "did not finish a script on a") {
		t.Errorf("got %v", err)
	}
}

// The stand-in gives out the lowest free address. Each container is a file that holds its last number.
const addressScript = `
case $1 in
update) echo "$*" >updated ;;
run) n=2; while [ -e taken/$n ]; do n=$((n+1)); done; echo $n >c$n; : >taken/$n; echo c$n ;;
container) shift 4; for c; do read -r n <$c; echo "/$c image ${n:+172.18.0.$n}"; done ;;
rm) shift 3; for c; do read -r n <$c; /bin/rm $c taken/$n; done ;;
esac`

func TestPrepareReboot(t *testing.T) {
	dir := filepath.Dir(standIn(t, addressScript))
	t.Setenv("PATH", dir)
	must(0, os.Mkdir(filepath.Join(dir, "taken"), 0o700))
	for file, text := range map[string]string{"a": "10\n", "b": "4\n", "stopped": "\n", "taken/2": "", "taken/4": "", "taken/10": "", "taken/12": ""} {
		must(0, os.WriteFile(filepath.Join(dir, file), []byte(text), 0o600))
	}
	taken := func(want string) {
		t.Helper()
		var got []string
		for _, entry := range must(os.ReadDir(filepath.Join(dir, "taken"))) {
			got = append(got, entry.Name())
		}
		if strings.Join(got, " ") != want {
			t.Errorf("the addresses %v are taken, want %s", got, want)
		}
	}
	undo := must(PrepareReboot(t.Context(), "c", "a", "b"))
	taken("10 12 2 3 4 5 6 7 8 9")
	if got := string(must(os.ReadFile(filepath.Join(dir, "updated")))); got != "update --restart on-failure a b\n" {
		t.Errorf("ran %q", got)
	}
	must(0, undo(t.Context()))
	taken("10 12 2 4")
	if _, err := PrepareReboot(t.Context(), "c", "a", "stopped"); err == nil || !strings.Contains(err.Error(), "stopped is not running") {
		t.Errorf("got %v", err)
	}
}
