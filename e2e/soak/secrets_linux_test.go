package soak_test

import (
	"encoding/base64"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/internal/lab/record"
)

// Every planted value has this in it. testdata/secrets.yaml says where each goes.
const planted = "pl4nted"

// forms gives a value as it is, and as it reads at each offset in base64.
func forms(value string) []string {
	all := []string{value}
	for before := range 3 {
		encoded := base64.RawStdEncoding.EncodeToString(append(make([]byte, before), value...))
		all = append(all, encoded[(before*8+5)/6:(before+len(value))*8/6])
	}
	return all
}

func TestNoSecretInAnyOutput(t *testing.T) {
	r := prepare(t)
	template, err := os.ReadFile("../../data/templates/classic.yaml")
	must(t, err)
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("testdata")))
	must(t, os.WriteFile(filepath.Join(dir, "template.yaml"), []byte(strings.Replace(string(template), "    files:\n", `    preKubeadmCommands: ["echo ordinary words and ${SOAK_TOKEN}", "cat /etc/soak.conf"]
    files:
    - {path: /etc/soak.conf, content: "password = pl4nted-in-a-bootstrap-file"}
`, 1)), 0o600))
	t.Setenv("SOAK_API_KEY", planted+"-in-the-environment")
	// The addon's pod prints what it was given and exits, so the cell fails, and the report quotes the log.
	r.start(filepath.Join(dir, "secrets.yaml"), "--var", "SOAK_TOKEN="+planted+"-in-a-flag")
	if !r.until("objects of flannel") {
		t.Fatalf("it exited %d", r.end())
	}
	secrets := forms(planted)
	kubeconfigs, err := filepath.Glob(record.ClusterStore(r.lab().Dir()).Kubeconfig("*"))
	must(t, err)
	for _, path := range append(kubeconfigs, record.ClusterStore(r.lab().Dir()).ManagementKubeconfig()) {
		text, err := os.ReadFile(path)
		must(t, err)
		if info, _ := os.Stat(path); info.Mode().Perm() != 0o600 {
			t.Errorf("%s has the mode %s", path, info.Mode())
		}
		// The start of a key is the same in all of them.
		_, key, _ := strings.Cut(string(text), "client-key-data: ")
		secrets = append(secrets, forms(key[200:240])...)
	}
	if status := r.end(); status != 1 || len(kubeconfigs) == 0 {
		t.Errorf("it exited %d, and had %d workload kubeconfigs", status, len(kubeconfigs))
	}

	outputs := map[string]string{"the terminal": r.said.String()}
	must(t, filepath.WalkDir(r.artifacts, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			var text []byte
			text, err = os.ReadFile(path)
			outputs[path] = string(text)
		}
		return err
	}))
	logged := false
	for name, text := range outputs {
		for _, secret := range secrets {
			if at := strings.Index(text, secret); at >= 0 {
				t.Errorf("%s has %q", name, text[max(0, at-80):min(len(text), at+60)])
			}
		}
		logged = logged || strings.HasSuffix(name, ".log") && strings.Contains(text, "the token service refused the password of this account REDACTED")
	}
	if !logged {
		t.Error("no log has the pod's ordinary words, so its secrets were not put to the test")
	}
}
