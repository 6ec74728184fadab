package facts

import (
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"
)

// Count is "1 Node" or "3 Nodes".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Some joins the first few items and counts the rest, so that a message stays short in a large cluster.
func Some(items []string, separator string) string {
	const shown = 3
	if len(items) <= shown {
		return strings.Join(items, separator)
	}
	return fmt.Sprintf("%s%sand %d more", strings.Join(items[:shown], separator), separator, len(items)-shown)
}

// Brief puts quoted text on one line. Of a long text it keeps both ends, since an error usually comes last.
func Brief(text string) string {
	const head, tail = 200, 300
	runes := []rune(strings.Join(strings.Fields(text), " "))
	if len(runes) <= head+tail {
		return string(runes)
	}
	return string(runes[:head]) + " ... " + string(runes[len(runes)-tail:])
}

// Ref is how a Cause lists an object.
func Ref(kind, namespace, name string) string {
	if namespace == "" {
		return kind + "/" + name
	}
	return kind + "/" + namespace + "/" + name
}

// SplitRef undoes Ref.
func SplitRef(ref string) (kind, namespace, name string) {
	kind, name, _ = strings.Cut(ref, "/")
	if before, after, found := strings.Cut(name, "/"); found {
		return kind, before, after
	}
	return kind, "", name
}

// RefOf is Ref for an object.
func RefOf(o *Object) string { return Ref(o.GetKind(), o.GetNamespace(), o.GetName()) }

// Title is how a sentence names an object.
func Title(o *Object) string { return strings.Replace(RefOf(o), "/", " ", 1) }

// Names returns the names of Nodes.
func Names(nodes []*corev1.Node) []string {
	var names []string
	for _, n := range nodes {
		names = append(names, n.Name)
	}
	return names
}
