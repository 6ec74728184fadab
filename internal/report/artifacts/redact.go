package artifacts

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"

	"github.com/google/renameio/v2"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	kjson "k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/yaml"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/kube/limit"
	"github.com/seatrial/seatrial/internal/text/secret"
)

// redactBundle brings a copied bundle up to this release's rules. What they leave alone keeps its bytes, and what is damaged stays damaged.
func redactBundle(dir string) error {
	// A bundle with checksums was written under these rules, and any change to it would read as damage.
	if _, err := os.Stat(filepath.Join(dir, "checksums.json")); err == nil {
		return nil
	}
	// A message may come before the object that shows its words to be a credential, so the objects are read twice.
	for range 2 {
		for _, name := range []string{"management.yaml", "workload.yaml"} {
			if err := rewrite(filepath.Join(dir, name), redactObjects); err != nil {
				return err
			}
		}
	}
	return filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		switch extension := filepath.Ext(path); {
		case err != nil:
			return err
		case !entry.Type().IsRegular():
			return nil
		case extension == ".jsonl":
			return rewriteJournal(path)
		case extension == ".log", extension == ".json", extension == ".xml", extension == ".txt":
			return rewrite(path, secret.Document)
		}
		return nil
	})
}

func rewrite(path string, redact func([]byte) []byte) error {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	content, err := limit.ReadAll(file, limit.Saved)
	if err = errors.Join(err, file.Close()); err != nil {
		return err
	}
	if redacted := redact(content); !bytes.Equal(redacted, content) {
		return os.WriteFile(path, redacted, 0o644)
	}
	return nil
}

func redactObjects(content []byte) []byte {
	const separator = "\n---\n"
	documents := strings.Split(string(content), separator)
	for i, document := range documents {
		var object map[string]any
		if limit.YAML(document) != nil || decodeYAML(document, &object) != nil {
			documents[i] = redactDamaged(document)
		} else if reduced := reduce(object); object != nil && !reflect.DeepEqual(reduced, object) {
			text, _ := yaml.Marshal(reduced) // it was decoded from JSON
			if documents[i] = string(text); i < len(documents)-1 {
				documents[i] = strings.TrimSuffix(documents[i], "\n")
			}
		}
	}
	return []byte(strings.Join(documents, separator))
}

// decodeYAML keeps integers, and the line break that ends a document's last string.
func decodeYAML(document string, into any) error {
	text, err := yaml.YAMLToJSON([]byte(strings.TrimSuffix(document, "\n") + "\n"))
	if err != nil {
		return err
	}
	return kjson.Unmarshal(text, into)
}

func reduce(object map[string]any) any {
	return secret.MapStrings(snapshot.Reduce(&unstructured.Unstructured{Object: object}).Object, secret.RemoveKnown)
}

var anyDigest = regexp.MustCompile(`sha256:[0-9a-f]+`)

// redactDamaged cannot tell a Secret's digest from an image's.
func redactDamaged(text string) string {
	return anyDigest.ReplaceAllString(secret.RedactLog(text), secret.Mark)
}

// rewriteJournal holds one line at a time, since a Journal grows with the length of its run.
func rewriteJournal(path string) (err error) {
	in, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, in.Close()) }()
	out, err := renameio.NewPendingFile(path, renameio.WithTempDir(filepath.Dir(path)), renameio.WithExistingPermissions())
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, out.Cleanup()) }()
	for lines := bufio.NewReader(in); ; {
		line, readErr := lines.ReadBytes('\n')
		if _, err := out.Write(redactEntry(line)); err != nil {
			return err
		}
		if errors.Is(readErr, io.EOF) {
			return out.CloseAtomicallyReplace()
		} else if readErr != nil {
			return readErr
		}
	}
}

func redactEntry(line []byte) []byte {
	var entry map[string]any
	if kjson.Unmarshal(line, &entry) != nil {
		return []byte(redactDamaged(string(line)))
	}
	changed := false
	reduceValue := func(value any) any {
		object, ok := value.(map[string]any)
		if !ok {
			return value
		}
		reduced := reduce(object)
		changed = changed || !reflect.DeepEqual(reduced, value)
		return reduced
	}
	objects, _ := entry["objects"].([]any)
	for i := range objects {
		objects[i] = reduceValue(objects[i])
	}
	if entry["object"] != nil {
		entry["object"] = reduceValue(entry["object"])
	}
	if changed {
		text, _ := kjson.Marshal(entry) // it was decoded from JSON
		line = append(text, line[len(bytes.TrimRight(line, "\r\n")):]...)
	}
	return secret.Document(line)
}
