package owned_test

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/internal/report/owned"
)

type files = map[string]string

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func writing(content files) func(dir string) error {
	return func(dir string) (err error) {
		for name, text := range content {
			path := filepath.Join(dir, name)
			err = errors.Join(err, os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600))
		}
		return err
	}
}

func read(dir string) files {
	found := files{}
	for _, name := range owned.Files(os.DirFS(dir), ".") {
		if text, _ := os.ReadFile(filepath.Join(dir, name)); !strings.HasPrefix(name, owned.Dir) {
			found[name] = string(text)
		}
	}
	return found
}

func open(t *testing.T, dir, name string) *owned.Folder {
	t.Helper()
	folder, err := owned.Open(dir, owned.Output{
		Name: name, Recognize: func(string) []string { return nil }, Claimable: func(name string) bool { return strings.HasSuffix(name, ".log") },
	})
	must(t, err)
	t.Cleanup(folder.Close)
	return folder
}

func TestOnlyTheOutputsOwnFilesEverChange(t *testing.T) {
	random, names := rand.New(rand.NewPCG(19, 2)), []string{"a", "b", "d/a", "d/b", "d/e/a", "f/a"}
	errFull := errors.New("the disk is full")
	for range 10 {
		dir, want, owner := t.TempDir(), files{}, map[string]string{}
		for step := range 20 {
			who, fails, content, blocked := []string{"run", "run", "run", "other", "user"}[random.IntN(5)], random.IntN(5) == 0, files{}, false
			for range 1 + random.IntN(2) {
				name := names[random.IntN(len(names))]
				content[name], blocked = fmt.Sprint(who, step), blocked || owner[name] != "" && owner[name] != who
			}
			var err error
			switch {
			case who == "user":
				err, blocked, fails = writing(content)(dir), false, false
			case fails:
				err = open(t, dir, who).Put(func(stage string) error { return errors.Join(writing(content)(stage), errFull) }, owned.All)
			default:
				err = open(t, dir, who).Put(writing(content), owned.All)
			}
			if errors.Is(err, errFull) != fails || errors.Is(err, owned.ErrForeign) != (blocked && !fails) {
				t.Fatalf("%s wrote %v among %v: %v", who, content, want, err)
			}
			for _, name := range names {
				if err == nil && content[name] != "" {
					want[name], owner[name] = content[name], who
				} else if err == nil && who != "user" && owner[name] == who {
					delete(want, name)
					delete(owner, name)
				}
			}
			if got := read(dir); !maps.Equal(got, want) {
				t.Fatalf("after %s wrote %v with %v: got %v, want %v", who, content, err, got, want)
			}
		}
	}
}

func TestAClaimOutlastsAKillAndItsFilesStayUntilTheyArePurged(t *testing.T) {
	dir := t.TempDir()
	must(t, writing(files{"cell/notes.txt": "mine", "taken/my.log": "mine", "file": "mine"})(dir))
	killed := open(t, dir, "run")
	for _, name := range []string{"taken", "file", "file/cell"} {
		if err := killed.Claim(name); !errors.Is(err, owned.ErrForeign) {
			t.Errorf("%s: %v", name, err)
		}
	}
	want := read(dir)
	must(t, killed.Claim("cell"))
	must(t, writing(files{"cell/deep/a.log": "evidence"})(dir))

	next := open(t, dir, "run")
	must(t, next.Retire(owned.All))
	retired := func() []string {
		found, _ := filepath.Glob(filepath.Join(dir, owned.Dir, "run.old/*/cell/deep/a.log"))
		return found
	}
	if got := read(dir); !maps.Equal(got, want) || len(retired()) != 1 {
		t.Errorf("got %v, with %v retired", got, retired())
	}
	must(t, next.Purge())
	if got := read(dir); !maps.Equal(got, want) || len(retired()) != 0 {
		t.Errorf("got %v, with %v retired", got, retired())
	}
}

func TestARenamedFolderKeepsItsOwners(t *testing.T) {
	dir := t.TempDir()
	folder := open(t, dir, "run")
	must(t, folder.Put(writing(files{"from/a": "ours"}), nil))
	must(t, writing(files{"from/b": "mine", "taken/a": "mine"})(dir))
	if err := folder.Rename("from", "taken"); !errors.Is(err, owned.ErrForeign) {
		t.Error(err)
	}
	must(t, folder.Rename("from", "deep/to"))
	must(t, open(t, dir, "run").Put(writing(nil), owned.All))
	if got := read(dir); !maps.Equal(got, files{"deep/to/b": "mine", "taken/a": "mine"}) {
		t.Errorf("got %v", got)
	}
}

func TestALinkIsTheUsersAndIsNotFollowed(t *testing.T) {
	dir, outside := t.TempDir(), t.TempDir()
	must(t, writing(files{"a": "same"})(outside))
	must(t, open(t, dir, "run").Put(writing(files{"a": "same", "d/a": "same"}), nil))
	must(t, errors.Join(os.Remove(dir+"/a"), os.Symlink(outside+"/a", dir+"/a"), os.RemoveAll(dir+"/d"), os.Symlink(outside, dir+"/d")))
	for _, name := range []string{"a", "d/a"} {
		if err := open(t, dir, "run").Put(writing(files{name: "new"}), nil); !errors.Is(err, owned.ErrForeign) {
			t.Errorf("%s: %v", name, err)
		}
	}
	must(t, open(t, dir, "run").Put(writing(nil), owned.All))
	if got := read(dir); got["a"] != "same" || len(got) != 2 {
		t.Errorf("got %v", got)
	}
}
