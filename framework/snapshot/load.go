package snapshot

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Files says where Load finds a cluster. Management, Workload and Logs take precedence over what Dir holds.
type Files struct {
	// Dir is a bundle, or a folder with management.yaml, workload.yaml and logs/.
	Dir string
	// Management and Workload are each a file, a folder, or "-" for Stdin.
	Management, Workload string
	// Logs is a folder of NAMESPACE/POD.log.
	Logs string
	// Cluster is NAMESPACE/NAME. It is needed only when the files hold several.
	Cluster   string
	ExpectCCM bool
	Stdin     io.Reader
}

// Load makes a Snapshot from a bundle or from the YAML or JSON that kubectl prints, reducing all that it reads.
func Load(f Files) (*Snapshot, error) {
	given := f
	saved, err := f.resolve()
	if err != nil {
		return nil, err
	}
	var in Input
	for _, side := range []struct {
		path string
		into *Collection
	}{{f.Management, &in.Management}, {f.Workload, &in.Workload}} {
		objects, err := readObjects(side.path, f.Stdin)
		if err != nil {
			return nil, err
		}
		for _, o := range objects {
			in.Now = newest(o.Object, in.Now)
			side.into.Objects = append(side.into.Objects, Reduce(o))
		}
	}
	if in.Logs, err = readLogs(f.Logs); err != nil {
		return nil, err
	}
	in.Management.Kinds, in.Workload.Kinds = managementKinds(in.Management.Objects), workloadKinds(in.Workload.Objects)
	in.Intent = &Intent{}
	if saved != nil {
		saved.restore(&in, given)
	}
	if f.ExpectCCM {
		in.Intent.ExpectCCM, in.Intent.NoCCM = true, false
	}
	if err := f.choose(&in, saved != nil); err != nil {
		return nil, err
	}
	return New(in), nil
}

// resolve fills in the paths that Dir provides, and returns its index if it is a bundle.
func (f *Files) resolve() (*index, error) {
	if f.Management == "-" && f.Workload == "-" {
		return nil, errors.New("only one of --management and --workload can be standard input: save the other to a file")
	}
	if f.Dir == "" {
		if f.Management == "" && f.Workload == "" {
			return nil, errors.New("nothing to read: name a folder, or give --management or --workload")
		}
		return nil, nil
	}
	if info, err := os.Stat(f.Dir); err != nil {
		return nil, fmt.Errorf("%w: name a bundle, or a folder with management.yaml and workload.yaml", err)
	} else if !info.IsDir() {
		return nil, fmt.Errorf("%s is a file, not a folder: give it as --management or --workload", f.Dir)
	}
	f.Management = cmp.Or(f.Management, existing(f.Dir, "management.yaml", "management.yml", "management.json", "management"))
	f.Workload = cmp.Or(f.Workload, existing(f.Dir, "workload.yaml", "workload.yml", "workload.json", "workload"))
	f.Logs = cmp.Or(f.Logs, existing(f.Dir, "logs"))
	saved, err := readIndex(existing(f.Dir, indexFile))
	switch {
	case err != nil:
		return nil, err
	case f.Management == "" && f.Workload == "":
		return nil, fmt.Errorf("%s has neither management.yaml nor workload.yaml: name one cell's bundle, or give --management or --workload", f.Dir)
	case saved != nil && (f.Management == "" && len(saved.ManagementKinds) > 0 || f.Workload == "" && len(saved.WorkloadKinds) > 0):
		return nil, fmt.Errorf("%s lacks management.yaml or workload.yaml, which its %s lists: fetch the whole bundle", f.Dir, indexFile)
	}
	return saved, nil
}

func existing(dir string, names ...string) string {
	for _, name := range names {
		if _, err := os.Stat(filepath.Join(dir, name)); !errors.Is(err, os.ErrNotExist) {
			return filepath.Join(dir, name)
		}
	}
	return ""
}

// restore applies the index to the parts that came from its bundle.
func (x *index) restore(in *Input, given Files) {
	in.Namespace, in.Name, in.Intent = x.Namespace, x.Name, &x.Intent
	if given.Management == "" && given.Workload == "" || x.Now.After(in.Now) {
		in.Now = x.Now
	}
	if given.Management == "" {
		in.Management.Kinds = x.ManagementKinds
	}
	if given.Workload == "" {
		in.Workload.Kinds, in.WorkloadError = x.WorkloadKinds, x.WorkloadError
	}
	if given.Logs == "" {
		maps.DeleteFunc(in.Logs, func(pod, _ string) bool { return !slices.Contains(x.Logs, pod) })
	}
}

// choose settles which Cluster is meant, and refuses files that hold nothing to judge.
func (f *Files) choose(in *Input, bundle bool) error {
	if f.Cluster != "" {
		var qualified bool
		if in.Namespace, in.Name, qualified = strings.Cut(f.Cluster, "/"); !qualified {
			in.Namespace, in.Name = "", f.Cluster
		}
	} else if bundle {
		return nil
	}
	if f.Management == "" {
		if !slices.Contains(in.Workload.Kinds, "Node") {
			return fmt.Errorf("%s holds no Node: save the workload cluster with `%s`, or give management objects as --management", display(f.Workload), workloadCommand)
		}
		return nil
	}
	var names []string
	for _, c := range clusters(in.Management.Objects, "", "") {
		names = append(names, c.GetNamespace()+"/"+c.GetName())
	}
	slices.Sort(names)
	switch found := clusters(in.Management.Objects, in.Namespace, in.Name); {
	case len(names) == 0:
		return fmt.Errorf("%s holds no Cluster: save the management cluster with `%s`, or give workload objects as --workload", display(f.Management), managementCommand)
	case len(found) == 0:
		return fmt.Errorf("%s has no Cluster %s: give --cluster one of %s", display(f.Management), f.Cluster, strings.Join(names, ", "))
	case len(found) > 1:
		return fmt.Errorf("%s holds %d Clusters: give --cluster one of %s", display(f.Management), len(names), strings.Join(names, ", "))
	}
	return nil
}

const (
	managementCommand = "kubectl get -n NAMESPACE cluster-api,configmaps -o yaml"
	workloadCommand   = "kubectl get -A nodes,pods,daemonsets,deployments,configmaps,leases,events -o yaml --show-managed-fields"
)
