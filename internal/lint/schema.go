package lint

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	addonsv1beta1 "sigs.k8s.io/cluster-api/api/addons/v1beta1" //nolint:staticcheck // Templates still use this version.
	addonsv1beta2 "sigs.k8s.io/cluster-api/api/addons/v1beta2"
	bootstrapv1beta1 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta1" //nolint:staticcheck // Templates still use this version.
	bootstrapv1beta2 "sigs.k8s.io/cluster-api/api/bootstrap/kubeadm/v1beta2"
	controlplanev1beta1 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta1" //nolint:staticcheck // Templates still use this version.
	controlplanev1beta2 "sigs.k8s.io/cluster-api/api/controlplane/kubeadm/v1beta2"
	corev1beta1 "sigs.k8s.io/cluster-api/api/core/v1beta1" //nolint:staticcheck // Templates still use this version.
	corev1beta2 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/text/suggest"
)

var goTypes = sync.OnceValue(func() map[schema.GroupVersionKind]reflect.Type {
	scheme := runtime.NewScheme()
	builder := runtime.NewSchemeBuilder(
		addonsv1beta1.AddToScheme, bootstrapv1beta1.AddToScheme, controlplanev1beta1.AddToScheme, corev1beta1.AddToScheme,
		addonsv1beta2.AddToScheme, bootstrapv1beta2.AddToScheme, controlplanev1beta2.AddToScheme, corev1beta2.AddToScheme,
	)
	utilruntime.Must(builder.AddToScheme(scheme))
	return scheme.AllKnownTypes()
})

var otherVersion = map[string]string{"v1beta1": "v1beta2", "v1beta2": "v1beta1"}

// A misfit is a field that its type has no room for.
type misfit struct {
	at           Place
	path         string
	problem, fix string
}

// checkSchema judges the kinds that Cluster API itself defines.
func checkSchema(object *tree) []Finding {
	kind := schema.FromAPIVersionAndKind(object.text("apiVersion"), object.kind())
	if !object.ofClusterAPI() || goTypes()[kind] == nil {
		return nil
	}
	other := kind.GroupKind().WithVersion(otherVersion[kind.Version])
	var findings []Finding
	for _, m := range misfits(object, goTypes()[kind], "") {
		if goTypes()[other] != nil && !slices.ContainsFunc(misfits(object, goTypes()[other], ""), func(o misfit) bool {
			return o.path == m.path || strings.HasPrefix(m.path, o.path+".") || strings.HasPrefix(m.path, o.path+"[")
		}) {
			m.problem += "; that is how " + other.Version + " has it"
		}
		findings = append(findings, Finding{Place: m.at, Cause: diagnose.Cause{
			Code: schemaInvalid, Objects: []string{object.id()}, Fix: m.fix,
			Message: fmt.Sprintf("%s %s is %s, where %s %s", object.kind(), object.name(), kind.Version, m.path[1:], m.problem),
		}})
	}
	slices.SortStableFunc(findings, func(a, b Finding) int { return a.Line - b.Line })
	return findings
}

func misfits(t *tree, want reflect.Type, path string) []misfit {
	for want.Kind() == reflect.Pointer {
		want = want.Elem()
	}
	// The API server keeps whatever a variable's schema holds, and a type with its own decoder has its own shape.
	if t.value == nil || isUnknown(t.text()) && want.Kind() != reflect.String || path == ".status" || want.Name() == "JSONSchemaProps" ||
		reflect.PointerTo(want).Implements(reflect.TypeFor[json.Unmarshaler]()) {
		return nil
	}
	if got, wanted := shape(reflect.TypeOf(t.value)), shape(want); got != wanted {
		fix := "Write it as " + wanted
		if wanted == "a string" && as[fields](t) == nil && as[items](t) == nil {
			fix = "Put the value in quotes"
		} else if want.Kind() == reflect.Slice && want.Elem().Kind() == reflect.Struct {
			fix += " whose items have " + strings.Join(slices.Sorted(maps.Keys(jsonFields(want.Elem()))), ", ")
		}
		return []misfit{{t.Place, path, "is " + wanted + " and not " + got, fix}}
	}
	var all []misfit
	for i, item := range t.list() {
		all = append(all, misfits(item, want.Elem(), path+"["+strconv.Itoa(i)+"]")...)
	}
	var known map[string]reflect.Type
	if want.Kind() == reflect.Struct {
		known = jsonFields(want)
	}
	for _, key := range t.keys() {
		switch field := t.get(key); {
		case want.Kind() == reflect.Map:
			all = append(all, misfits(field, want.Elem(), path+"."+key)...)
		case known[key] != nil:
			all = append(all, misfits(field, known[key], path+"."+key)...)
		case field.value != nil && !isUnknown(key):
			names := slices.Sorted(maps.Keys(known))
			fix := "Remove it, or use one of the fields here: " + strings.Join(names, ", ")
			if key == "apiVersion" && known["apiGroup"] != nil {
				fix = "Write apiGroup, with no version, in its place"
			} else if near, ok := suggest.Close(key, names); ok {
				fix = "Write " + near + " if that was meant, or remove it"
			}
			all = append(all, misfit{field.Place, path + "." + key, "does not exist", fix})
		}
	}
	return all
}

func shape(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Struct, reflect.Map:
		return "a mapping"
	case reflect.Slice:
		if t.Elem().Kind() == reflect.Uint8 {
			return "a string"
		}
		return "a list"
	case reflect.String:
		return "a string"
	case reflect.Bool:
		return "a boolean"
	default:
		return "a number"
	}
}

func jsonFields(t reflect.Type) map[string]reflect.Type {
	known := map[string]reflect.Type{}
	for field := range t.Fields() {
		switch name, _, _ := strings.Cut(field.Tag.Get("json"), ","); {
		case name == "" && field.Type.Kind() == reflect.Struct:
			maps.Copy(known, jsonFields(field.Type))
		case name != "" && name != "-":
			known[name] = field.Type
		}
	}
	return known
}
