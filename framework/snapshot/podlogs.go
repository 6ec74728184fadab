package snapshot

import (
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// tailLines is as much of a container's log as a live run reads. What a pod said while the cluster came up is no evidence now.
const tailLines = 80

var (
	// The e2e framework streams a controller's log to logs/NAMESPACE/DEPLOYMENT/POD/CONTAINER.log.
	streamedLog = regexp.MustCompile(`(?:^|/)logs/([^/]+)/[^/]+/([^/]+)/[^/]+\.log$`)
	podLogs     = []*regexp.Regexp{
		streamedLog,
		regexp.MustCompile(`([^/]+)/([^/]+)\.log$`),                    // NAMESPACE/POD.log
		regexp.MustCompile(`([^/]+)/([^/]+)/[^/]+\.log$`),              // NAMESPACE/POD/CONTAINER.log
		regexp.MustCompile(`([^/_]+)_([^/_]+)_[^/_]+/[^/]+/\d+\.log$`), // a copy of a Node's /var/log/pods
	}
	runtimePrefix = regexp.MustCompile(`(?m)^\d{4}-\S+ std(out|err) [FP] `)
)

// containerLog is a log that may be a pod's. It is read only if that pod is found.
type containerLog struct {
	path string
	read func() (string, error)
}

// logIndex holds logs by "NAMESPACE/POD".
type logIndex map[string][]containerLog

func indexLogs(files []file, parts []*part) logIndex {
	logs := logIndex{}
	for _, p := range parts {
		for _, log := range p.logs {
			logs[log.Pod] = append(logs[log.Pod], containerLog{p.path, func() (string, error) { return log.Text, nil }})
		}
	}
	for _, f := range files {
		for _, pattern := range podLogs {
			if m := pattern.FindStringSubmatch(f.path); m != nil {
				logs[m[1]+"/"+m[2]] = append(logs[m[1]+"/"+m[2]], containerLog{f.path, f.text})
			}
		}
	}
	return logs
}

// addTails adds the logs of the Pods and Machines in some files. Where clusters have pods of one name, each gets the log nearest to its file.
func (x logIndex) addTails(into map[string]string, parts []*part) error {
	for _, p := range parts {
		for _, o := range p.objects {
			key := keyOf(o)
			if o.GetKind() == "Machine" { // the e2e framework saves machines/MACHINE/UNIT.log
				key = BootLogs + "/" + o.GetName()
			} else if o.GetKind() != "Pod" {
				continue
			}
			if x[key] == nil {
				continue
			}
			var joined strings.Builder
			for _, log := range nearest(p.path, x[key], func(l containerLog) string { return l.path }) {
				text, err := log.read()
				if err != nil {
					return err
				}
				joined.WriteString(runtimePrefix.ReplaceAllString(tail(text, ""), ""))
			}
			into[key] = ReduceText(joined.String())
		}
	}
	return nil
}

// addControllerTails adds what the controllers of an e2e run said about each cluster. The framework saves no Pod of theirs.
func addControllerTails(files []file, inputs []*candidate) error {
	for _, f := range files {
		m := streamedLog.FindStringSubmatch(f.path)
		if m == nil {
			continue
		}
		text, err := f.text()
		if err != nil {
			return err
		}
		for _, in := range inputs {
			if about := tail(text, in.Name); about != "" && in.Name != "" && in.Logs[m[1]+"/"+m[2]] == "" {
				in.Logs[m[1]+"/"+m[2]] = ReduceText(about)
			}
		}
	}
	return nil
}

// tail returns the last lines of those that mention something.
func tail(text, mention string) string {
	var lines []string
	for text != "" && len(lines) < tailLines {
		text = strings.TrimSuffix(text, "\n")
		start := strings.LastIndexByte(text, '\n') + 1
		if strings.Contains(text[start:], mention) {
			lines = append(lines, text[start:]+"\n")
		}
		text = text[:start]
	}
	slices.Reverse(lines)
	return strings.Join(lines, "")
}

// readLogs reads a folder of NAMESPACE/POD.log in full.
func readLogs(files []file) (map[string]string, error) {
	logs := map[string]string{}
	for _, f := range files {
		if !strings.EqualFold(path.Ext(f.path), ".log") {
			continue
		}
		text, err := f.text()
		if err != nil {
			return nil, err
		}
		logs[filepath.Base(filepath.Dir(f.name))+"/"+strings.TrimSuffix(path.Base(f.path), path.Ext(f.path))] = ReduceText(text)
	}
	return logs, nil
}
