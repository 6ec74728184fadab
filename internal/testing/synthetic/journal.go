package synthetic

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

var (
	moment = regexp.MustCompile(`\d{4}-\d\d-\d\dT[\d:.]+Z`)
	uid    = regexp.MustCompile(`"uid":"\w{8}`)
)

// Journal writes a bundle whose Journal lasts a given time. It plays a recording again and again, each time with other Nodes and pods.
// The recording must end during an operation, as that of a fault does.
func Journal(recording, dir string, length time.Duration) error {
	if err := os.CopyFS(dir, os.DirFS(recording)); err != nil {
		return err
	}
	path := filepath.Join(dir, "journal.jsonl")
	recorded, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	began, body, _ := strings.Cut(string(recorded), "\n")
	first, err := time.Parse(time.RFC3339, moment.FindString(began))
	last := first
	for _, text := range moment.FindAllString(body, -1) {
		if at, _ := time.Parse(time.RFC3339, text); at.After(last) && at.Sub(first) < time.Hour {
			last = at
		}
	}
	if err != nil || !last.After(first) {
		return fmt.Errorf("%s has no Journal that takes time", recording)
	}
	body += fmt.Sprintf(`{"time":%q,"type":"operation-ended"}`+"\n", last.Format(time.RFC3339Nano))
	cluster := regexp.MustCompile(`"name":"(\w+-\w+)-cp-`).FindStringSubmatch(body)[1]
	turn := last.Sub(first).Truncate(time.Second) + 2*time.Second

	file, err := os.Create(path)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(file)
	fmt.Fprintln(out, began)
	for i := range int(length / turn) {
		text := moment.ReplaceAllStringFunc(body, func(text string) string {
			at, _ := time.Parse(time.RFC3339, text)
			return at.Add(time.Duration(i) * turn).Format(time.RFC3339Nano)
		})
		text = uid.ReplaceAllStringFunc(text, func(text string) string { return fmt.Sprintf("%s%04x", text[:len(text)-4], i) })
		fmt.Fprint(out, strings.ReplaceAll(text, cluster, fmt.Sprint(cluster, i)))
	}
	return errors.Join(out.Flush(), file.Close())
}
