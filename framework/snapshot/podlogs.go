package snapshot

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/seatrial/seatrial/internal/judge/logs"
	"github.com/seatrial/seatrial/internal/kube/limit"
	"github.com/seatrial/seatrial/internal/kube/manifest"
)

var (
	// The e2e framework streams a controller's log to logs/NAMESPACE/DEPLOYMENT/POD/CONTAINER.log.
	streamedLog = regexp.MustCompile(`(?:^|/)logs/([^/]+)/[^/]+/([^/]+)/[^/]+\.log$`)
	podLogs     = []*regexp.Regexp{
		streamedLog,
		regexp.MustCompile(`([^/]+)/([^/]+)\.log$`),                    // NAMESPACE/POD.log
		regexp.MustCompile(`([^/]+)/([^/]+)/[^/]+\.log$`),              // NAMESPACE/POD/CONTAINER.log
		regexp.MustCompile(`([^/_]+)_([^/_]+)_[^/_]+/[^/]+/\d+\.log$`), // a copy of a Node's /var/log/pods
		regexp.MustCompile(`()([^/]+)/[^/]+\.log$`),                    // POD/CONTAINER.log, as Troubleshoot's collector of logs writes
		regexp.MustCompile(`()([^/]+)\.log$`),                          // POD.log or DEPLOYMENT.log
	}
)

// origin is where one line of a log is.
type origin struct {
	file string
	line int
}

// A logFile holds one container's log. If it was cut out of a dump, lines has each line's number there.
type logFile struct {
	file
	lines []int
}

// logIndex holds the logs that may be a pod's, by "NAMESPACE/POD".
type logIndex map[string][]logFile

// cutLogs is text for what may be a dump, whose logs are condensed as they pass.
func (f file) cutLogs() (string, logIndex, error) {
	var rest strings.Builder
	dumped := logIndex{}
	err := f.read(limit.Saved, func(r io.Reader, _ int64) error {
		return manifest.CutLogs(&rest, r, func(pod string, start int, log io.Reader) {
			read, _ := logs.Condense(log, logs.Scope{}) // CutLogs returns the error
			for i := range read.Lines {
				read.Lines[i] += start - 1
			}
			dumped[pod] = append(dumped[pod], logFile{inMemory(f.name, f.path, []byte(read.Text)), read.Lines})
		})
	})
	if err != nil {
		return "", nil, fmt.Errorf("reading %s: %w", f.name, err)
	}
	return withNewlines(rest.String()), dumped, nil
}

func indexLogs(files []file, parts []*part) logIndex {
	index := logIndex{}
	for _, p := range parts {
		for pod, dumped := range p.logs {
			index[pod] = append(index[pod], dumped...)
		}
	}
	for _, f := range files {
		for i := 0; i < len(podLogs) && path.Ext(f.path) == ".log"; i++ {
			if m := podLogs[i].FindStringSubmatch(f.path); m != nil {
				index[m[1]+"/"+m[2]] = append(index[m[1]+"/"+m[2]], logFile{file: f})
			}
		}
	}
	return index
}

// A podLog is the files of one pod or Machine.
type podLog struct {
	files []logFile
	// own says that it is of the cluster's own pod or Machine, and stray that nothing tells whose it is. Any other is a controller's.
	own, stray bool
}

// find adds the logs of the Pods and Machines in some files. Where clusters have pods of one name, each gets the log nearest to its file.
func (x logIndex) find(into map[string]podLog, parts []*part) {
	for _, p := range parts {
		for i := 0; i < len(p.objects) && len(x) > 0; i++ {
			o := p.objects[i]
			key := keyOf(o)
			if o.GetKind() == "Machine" { // the e2e framework saves machines/MACHINE/UNIT.log
				key = BootLogs + "/" + o.GetName()
			} else if o.GetKind() != "Pod" {
				continue
			}
			files := x[key]
			if files == nil && o.GetKind() == "Pod" {
				files = x["/"+o.GetName()]
			}
			if deployment, _, made := strings.Cut(o.GetName(), "-"+o.GetLabels()["pod-template-hash"]+"-"); files == nil && made {
				files = x["/"+deployment]
			}
			if files != nil {
				// Only the folders tell whose a log is.
				into[key] = podLog{files: nearest(p.path, files, func(f logFile) string { return folderOf(f.path, o.GetName()) })}
			}
		}
	}
}

// folderOf leaves a container's name out of the path of a pod's log.
func folderOf(at, pod string) string {
	if strings.Contains(path.Dir(at), pod) {
		return path.Dir(at) + "/"
	}
	return at
}

// findLogs returns the logs that may bear on a cluster, whose workload files are given.
func (c *candidate) findLogs(from content, workload []*part) map[string]podLog {
	found := map[string]podLog{}
	from.logs.find(found, from.management)
	from.logs.find(found, workload)
	taken := map[string]bool{}
	for _, log := range found {
		for _, f := range log.files {
			taken[f.name] = true
		}
	}
	for _, f := range c.layout.logs.files {
		if strings.EqualFold(path.Ext(f.path), ".log") {
			found[logKey(f)] = podLog{files: []logFile{{file: f}}}
		}
	}
	// The e2e framework saves no Pod of a controller, and neither may a user. A bundle lists its logs.
	for _, f := range slices.Concat(c.layout.management.files, c.layout.workload.files, c.layout.loose) {
		// A dump's logs.txt are those of its own pods.
		isLog := path.Ext(f.path) == ".log" || path.Ext(f.path) == ".txt" && strings.Contains(path.Base(f.path), "log") && path.Base(f.path) != "logs.txt"
		if key := logKey(f); isLog && !taken[f.name] && from.index == nil && c.Name != "" && (found[key].files == nil || found[key].stray) {
			found[key] = podLog{files: append(found[key].files, logFile{file: f}), stray: true}
		}
	}
	for key, log := range found {
		log.own = strings.HasPrefix(key, BootLogs+"/")
		found[key] = log
	}
	for i := 0; i < len(c.Workload.Objects) && len(found) > 0; i++ {
		if o := c.Workload.Objects[i]; o.GetKind() == "Pod" && !runsProvider(o) && found[keyOf(o)].files != nil {
			found[keyOf(o)] = podLog{files: found[keyOf(o)].files, own: true}
		}
	}
	return found
}

func logKey(f file) string {
	if m := streamedLog.FindStringSubmatch(f.path); m != nil {
		return m[1] + "/" + m[2]
	}
	return filepath.Base(filepath.Dir(f.name)) + "/" + strings.TrimSuffix(path.Base(f.path), path.Ext(f.path))
}

// readLogs gives a cluster its logs, and returns the last time in those of the controllers. One that cannot be read is named, and changes no verdict.
func (c *candidate) readLogs(from content, workload []*part) (end time.Time) {
	found := c.findLogs(from, workload)
	c.Logs, c.origins = map[string]string{}, map[string][]origin{}
	if len(found) == 0 {
		return end
	}
	ours := logs.ScopeOf(c.Name, belonging(c.Management.Objects, c.Namespace, c.Name))
	for _, key := range slices.Sorted(maps.Keys(found)) {
		log, scope := found[key], ours
		if scope.Named = log.stray; log.own || from.index != nil {
			scope = logs.Scope{}
		}
		// A container's earlier run comes before its present one.
		slices.SortStableFunc(log.files, func(a, b logFile) int {
			return cmp.Compare(strings.Count(b.path, "-previous.log"), strings.Count(a.path, "-previous.log"))
		})
		for _, f := range log.files {
			var read logs.Condensed
			if err := f.read(limit.Saved, func(r io.Reader, _ int64) (err error) {
				read, err = logs.Condense(r, scope)
				return err
			}); err != nil {
				c.passedOver = append(c.passedOver, passOver(fmt.Errorf("reading %s: %w", f.name, err)))
			}
			if read.Text == "" {
				continue
			}
			if !log.own {
				end = later(end, logs.Dated(read.End, c.Now))
			}
			text, lines := read.Redacted(ReduceText)
			c.Logs[key] += text
			for _, line := range lines {
				if line <= len(f.lines) {
					line = f.lines[line-1]
				}
				c.origins[key] = append(c.origins[key], origin{cmp.Or(f.path, f.name), line})
			}
		}
	}
	return end
}
