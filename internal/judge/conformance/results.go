package conformance

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"strconv"
	"strings"

	"github.com/seatrial/seatrial/internal/kube/limit"

	"github.com/seatrial/seatrial/framework/snapshot"
)

// The files of a folder of results. The first two are those of a submission to the CNCF.
const (
	LogFile   = "e2e.log"
	JUnitFile = "junit_01.xml"
	// ListFile is the version's own list of conformance specs.
	ListFile = "conformance.yaml"
	// RecordFile holds a Record.
	RecordFile = "conformance.json"
	// PluginFolder has the results of Sonobuoy's other plugins, as its archive lays them out.
	PluginFolder = "plugins"
)

// RecordFormat is the version of a Record.
const RecordFormat = "seatrial-conformance/v1"

// Record is what Seatrial knows of its own run, and the tests' files do not say.
type Record struct {
	Format            string `json:"format"`
	Mode              string `json:"mode,omitempty"`
	Runner            string `json:"runner"`
	KubernetesVersion string `json:"kubernetesVersion"`
	// CutOff says why the run was not followed to its end.
	CutOff string `json:"cutOff,omitempty"`
	// Blockers kept it from being started.
	Blockers []Blocker `json:"blockers,omitempty"`
}

// Results is what one run left.
type Results struct {
	// Source is the folder or the archive.
	Source string
	// Sonobuoy says that it is laid out as Sonobuoy's archive.
	Sonobuoy bool

	record Record
	// tested says that the end-to-end tests were a part of the run.
	tested bool
	specs  map[string]Spec
	// setUp holds the failures outside any spec.
	setUp []Spec
	// selection is nil if it is not known.
	selection            *Selection
	dryRun, unsuccessful bool
	cutOff               string
	// planned is how many specs Ginkgo said that it would run, and begun how many it did. Two may share a name.
	planned, begun             int
	serverVersion, testVersion string
	// awaited are the Nodes for which the log last waited. Some specs wait in the same words as the set-up.
	awaited []Blocker
	list    []string
	plugins []plugin
}

var junitName = regexp.MustCompile(`^junit_\d+\.xml$`)

// readTests takes in the files of the end-to-end tests. An entry without a path was named by itself.
func (r *Results) readTests(files []snapshot.Entry) error {
	for _, file := range files {
		var read func(name, text string) error
		switch base := path.Base(file.Path); {
		case junitName.MatchString(base), file.Path == "":
			read = r.readJUnit
		case base == LogFile:
			read = r.readLog
		case base == ListFile:
			read = r.readList
		case base == RecordFile:
			read = r.readRecord
		default:
			continue
		}
		text, err := file.Text()
		if err == nil {
			err = read(file.Name, text)
		}
		if r.tested = true; err != nil {
			return err
		}
	}
	return nil
}

var (
	plannedLine = regexp.MustCompile(`Will run (?:\x1b\[\d+m)?(\d+)(?:\x1b\[0m)? of`)
	testLine    = regexp.MustCompile(`e2e test version: (v\S+)`)
	serverLine  = regexp.MustCompile(`kube-apiserver version: (v\S+)`)
	awaitedLine = regexp.MustCompile(`-> Node (\S+) \[\[\[ (.*?), NonblockingTaints=`)
)

func submatch(pattern *regexp.Regexp, text string) string {
	if match := pattern.FindStringSubmatch(text); match != nil {
		return match[1]
	}
	return ""
}

func (r *Results) readLog(_, text string) error {
	r.planned, _ = strconv.Atoi(submatch(plannedLine, text)) // a log that was cut off earlier has no plan
	r.testVersion, r.serverVersion = submatch(testLine, text), cmp.Or(submatch(serverLine, text), r.serverVersion)
	// The versions are logged once the wait for the Nodes is over.
	if last := strings.LastIndex(text, "Unschedulable nodes="); last >= 0 && r.testVersion == "" {
		for _, match := range awaitedLine.FindAllStringSubmatch(text[last:], -1) {
			r.awaited = append(r.awaited, Blocker{match[1], "is as follows: " + brief(match[2])})
		}
	}
	return nil
}

func (r *Results) readList(name, text string) error {
	var list []struct {
		Codename string `json:"codename"`
	}
	if err := limit.Unmarshal(text, &list); err != nil {
		return fmt.Errorf("%s: %w; replace it with the output of e2e.test --list-conformance-tests, or remove it", name, err)
	}
	for _, entry := range list {
		r.list = append(r.list, strings.TrimSpace(entry.Codename))
	}
	return nil
}

func (r *Results) readRecord(name, text string) error {
	if err := limit.Unmarshal(text, &r.record); err != nil {
		return fmt.Errorf("%s: %w; fetch the results again", name, err)
	}
	if r.record.Format != RecordFormat {
		return fmt.Errorf("%s has the format %q, and this Seatrial reads %s; use the release that wrote it, or a later one", name, r.record.Format, RecordFormat)
	}
	return nil
}
