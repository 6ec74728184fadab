// Package redact removes credentials from objects, and the digests that would let anyone test guesses at them.
package redact

import (
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/internal/kube/manifest"
	"github.com/seatrial/seatrial/internal/text/secret"
)

// Mark stands for what was removed.
const Mark = secret.Mark

// Object returns a copy of o without credentials. It is idempotent.
func Object(o *unstructured.Unstructured) *unstructured.Unstructured {
	reduced := Reducer{}.Object(o)
	reduced.Object = secret.MapStrings(reduced.Object, func(s string) string { return s }).(map[string]any)
	keySourceDigests(reduced)
	return reduced
}

// ForFile is Object without the values that other objects have shown to be credentials, in whichever field they are.
func ForFile(o *unstructured.Unstructured) *unstructured.Unstructured {
	return &unstructured.Unstructured{Object: secret.MapStrings(Object(o).Object, secret.RemoveKnown).(map[string]any)}
}

// Reducer is for objects that never change. It copies only what it alters, and remembers each map by its address,
// so what the objects share is reduced once.
type Reducer map[any]map[string]any

// Object returns o without credentials.
func (r Reducer) Object(o *unstructured.Unstructured) *unstructured.Unstructured {
	out := &unstructured.Unstructured{Object: o.Object}
	if altered := r.fields(o.Object); altered != nil {
		out.Object = altered
	}
	noteConfigMap(o, out)
	return out
}

// fields is nil if there is nothing to alter.
func (r Reducer) fields(in map[string]any) (out map[string]any) {
	address := reflect.ValueOf(in).UnsafePointer()
	if known, ok := r[address]; ok {
		return known
	}
	if in["kind"] == "Secret" {
		in = summarise(in)
		out = maps.Clone(in)
	}
	altered := func() map[string]any {
		if out == nil {
			out = maps.Clone(in)
		}
		return out
	}
	for key, value := range in {
		switch {
		// These repeat the whole object, as it was before reduction.
		case strings.HasSuffix(key, "/last-applied-configuration"), strings.HasSuffix(key, "/last-applied"),
			key == "kapp.k14s.io/original", key == "objectset.rio.cattle.io/applied", key == "managedFields":
			if earlier, ok := value.(string); ok {
				secret.Learn("", earlier)
			}
			delete(altered(), key)
		case key == "labels", key == "matchLabels", key == "nodeSelector":
		case opaque(key, in):
			path, _ := in["path"].(string)
			altered()[key] = secret.MapStrings(value, func(s string) string { return blank(path, s) })
		default:
			if reduced := r.field(key, value, in); reduced != nil {
				altered()[key] = reduced
			}
		}
	}
	// Field managers tell who initialised a Node. They hold names of fields and no values.
	if metadata, ok := in["metadata"].(map[string]any); ok && in["kind"] == "Node" && metadata["managedFields"] != nil {
		reduced := maps.Clone(r.fields(metadata))
		reduced["managedFields"], altered()["metadata"] = metadata["managedFields"], reduced
	}
	r[address] = out
	return out
}

// opaque fields hold whole files, in which a credential can take any form.
func opaque(key string, parent map[string]any) bool {
	path, _ := parent["path"].(string)
	switch key {
	case "content":
		return path != ""
	case "value", "valueFrom":
		return parent["op"] != nil && (strings.Contains(path, "/files") || strings.Contains(path, "/users") || secret.Named(path))
	case "binaryData", "userData", "customData", "additionalConfig":
		return true
	}
	return strings.HasPrefix(key, "jws-kubeconfig-")
}

// field is nil if there is nothing to alter, and so is walk.
func (r Reducer) field(key string, value any, parent map[string]any) any {
	// Environments, extra arguments and topology variables are lists of names and values.
	name, listed := parent["name"].(string)
	if listed = listed && key == "value"; listed {
		key = name
	}
	s, isString := value.(string)
	switch {
	case !isString && secret.Named(key):
		return r.credentials(value)
	case !isString:
		return r.walk(value)
	case secret.Named(key) && !secret.Harmless(s), listed && looksRandom(s):
		secret.Learn(key, s)
		return Mark
	case isDigest(key, s, parent):
		return unless(s, secret.KeyDigest(s))
	// A name is an object's identity, and other objects refer to it. A variable with a credential's name may hold that of a Secret.
	case !listed && namesAnObject(key) && parent["value"] == nil && !strings.ContainsAny(s, " =:\n"):
		secret.Public(s)
		return nil
	}
	return unless(s, text(s))
}

// credentials reduces a map or a list that has a credential's name. It may as well hold a user's name, or refer to a Secret.
func (r Reducer) credentials(value any) any {
	reduced := r.walk(value)
	if reduced != nil {
		value = reduced
	}
	if altered := alter("", value, func(key, s string) string {
		if !secret.Generated(key, s) {
			return s
		}
		secret.Learn("", s)
		return Mark
	}); altered != nil {
		return altered
	}
	return reduced
}

func namesAnObject(key string) bool {
	// Some clouds take a token as the user's name.
	return key == "name" || key == "namespace" || strings.HasSuffix(key, "Name") && !strings.HasSuffix(key, "serName")
}

func unless(same, reduced string) any {
	if reduced == same {
		return nil
	}
	return reduced
}

var randomKey = regexp.MustCompile(`^[\w+=-][\w+/=-]{19,}$`)

// looksRandom is true of a generated key, and not of a name, a path or a number.
func looksRandom(s string) bool {
	has := func(first, last rune) bool {
		return strings.ContainsFunc(s, func(r rune) bool { return first <= r && r <= last })
	}
	return randomKey.MatchString(s) && has('0', '9') && has('a', 'z') && has('A', 'Z')
}

func (r Reducer) walk(value any) any {
	switch v := value.(type) {
	case map[string]any:
		if out := r.fields(v); out != nil {
			return out
		}
	case []any:
		if out := r.items(v); out != nil {
			return out
		}
	case string:
		return unless(v, text(v))
	}
	return nil
}

func (r Reducer) items(in []any) (out []any) {
	flag := ""
	for i, item := range in {
		var reduced any
		switch s, _ := item.(string); {
		case flag == "" || secret.Harmless(s) || strings.HasPrefix(s, "-"):
			reduced = r.walk(item)
		case secret.Named(flag):
			secret.Learn(flag, s)
			reduced = Mark
		case flag == "-u" || flag == "--user":
			reduced = unless(s, userOption(in[0], s))
		default:
			reduced = r.walk(item)
		}
		if reduced != nil {
			if out == nil {
				out = slices.Clone(in)
			}
			out[i] = reduced
		}
		if flag, _ = item.(string); !strings.HasPrefix(flag, "-") || strings.ContainsAny(flag, "= ") {
			flag = ""
		}
	}
	return out
}

// userOption reduces what follows -u, which is USER:PASSWORD for some programs and UID:GID for others.
func userOption(program any, value string) string {
	command := " -u "
	if name, _ := program.(string); strings.HasSuffix(name, "curl") {
		command = "curl -u "
	}
	return strings.TrimPrefix(secret.RedactField(command+value), command)
}

// text reduces a string field. One that consists of manifests stays a readable stream of manifests.
func text(s string) string {
	objects := manifest.Embedded(s)
	if objects == nil {
		return secret.RedactField(s)
	}
	for i, o := range objects {
		objects[i] = Object(o)
	}
	out, err := manifest.Encode(objects)
	if err != nil {
		return Mark
	}
	return string(out)
}

func blank(name, s string) string {
	secret.Learn(name, s)
	if s == "" {
		return s
	}
	return Mark
}
