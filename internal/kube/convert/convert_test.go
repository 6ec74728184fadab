package convert

import (
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/intstr"
	"sigs.k8s.io/randfill"
)

var oddities = []any{nil, "text", "", true, int64(7), int64(1) << 40, 1.5, 2.0, []any{}, []any{nil}, []any{"text"}, map[string]any{}, map[string]any{"a": nil}}

// spoil replaces about one value in so many.
func spoil(value any, random *rand.Rand, oneIn int) any {
	if random.IntN(oneIn) == 0 {
		return runtime.DeepCopyJSONValue(oddities[random.IntN(len(oddities))])
	}
	switch v := value.(type) {
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(v)) {
			v[name] = spoil(v[name], random, oneIn)
		}
	case []any:
		for i := range v {
			v[i] = spoil(v[i], random, oneIn)
		}
	}
	return value
}

func TestItAgreesWithKubernetesConverter(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	filler := randfill.NewWithSeed(1).NilChance(0.4).NumElements(1, 2).Funcs(
		func(f *metav1.FieldsV1, _ randfill.Continue) { _ = f.UnmarshalJSON([]byte(`{"f:a":{}}`)) },
		func(n *intstr.IntOrString, c randfill.Continue) { *n = intstr.FromInt32(c.Int31()) },
	)
	refused := 0
	for _, model := range []any{corev1.Pod{}, corev1.Node{}, corev1.Service{}, appsv1.DaemonSet{}, policyv1.PodDisruptionBudget{}, rbacv1.ClusterRole{}} {
		blank := func() any { return reflect.New(reflect.TypeOf(model)).Interface() }
		for round := range 60 {
			original := blank()
			filler.Fill(original)
			fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(original)
			if err != nil {
				t.Fatal(err)
			}
			if round%2 == 1 {
				spoil(fields, random, 100)
			} else if quick := reflect.ValueOf(blank()).Elem(); !fillerOf(quick.Type())(nil, fields, quick) {
				t.Fatalf("a sound %T took the slow way", model)
			}
			// The second time, it has every part from memory.
			converter, got, want := Converter{}, blank(), blank()
			if round%4 >= 2 {
				_ = converter.Into(fields, blank())
			}
			gotErr, wantErr := converter.Into(fields, got), runtime.DefaultUnstructuredConverter.FromUnstructured(fields, want)
			if (gotErr == nil) != (wantErr == nil) || wantErr == nil && !reflect.DeepEqual(got, want) {
				t.Fatalf("of %v\ngot %+v, %v\nwant %+v, %v", fields, got, gotErr, want, wantErr)
			}
			if gotErr != nil {
				refused++
			}
		}
	}
	if refused == 0 {
		t.Error("no spoilt object was refused")
	}
}
