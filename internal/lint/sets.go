package lint

import (
	"encoding/base64"
	"errors"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/config"
)

func (t *tree) isSet() bool { return t.kind() == "ClusterResourceSet" && t.ofClusterAPI() }

// selects tells whether a resource set is sure to choose a Cluster. An empty selector chooses none.
func selects(set, cluster *tree) bool {
	// Label values are not validated, as one may be an unset variable that both sides share.
	var selector metav1.LabelSelector
	plain, _ := set.get("spec", "clusterSelector").plain().(map[string]any)
	if set.namespace() != cluster.namespace() || runtime.DefaultUnstructuredConverter.FromUnstructured(plain, &selector) != nil {
		return false
	}
	has := labels.Set{}
	for key, value := range as[fields](cluster.get("metadata", "labels")) {
		has[key] = value.text()
	}
	expressions, err := metav1.LabelSelectorAsSelector(&metav1.LabelSelector{MatchExpressions: selector.MatchExpressions})
	return err == nil && len(selector.MatchLabels)+len(selector.MatchExpressions) > 0 &&
		expressions.Matches(has) && labels.SelectorFromValidatedSet(selector.MatchLabels).Matches(has)
}

// sourcesOf returns those of a set's ConfigMaps and Secrets that are among objects.
func sourcesOf(set *tree, objects items) items {
	return filter(objects, func(o *tree) bool {
		return o.isSource() && o.namespace() == set.namespace() && slices.ContainsFunc(set.list("spec", "resources"), func(r *tree) bool {
			return r.text("kind") == o.kind() && r.text("name") == o.name()
		})
	})
}

// carried returns the objects in a ConfigMap or Secret, and a finding for each key that a resource set could not apply.
func carried(source *tree) (objects items, findings []Finding) {
	for _, section := range []string{"data", "stringData"} {
		for _, key := range source.get(section).keys() {
			holder := *source.get(section, key)
			text := holder.text()
			if section == "data" && source.kind() == "Secret" {
				if source.get("stringData", key) != nil || isUnknown(text) {
					continue
				}
				plain, err := base64.StdEncoding.DecodeString(text)
				if err != nil {
					findings = append(findings, unusable(source, key, holder.Place, "it is not base64", "Encode it, or move it to stringData"))
					continue
				}
				text, holder.block = string(plain), 0
			}
			found, err := parseValue(&holder, tidy.Replace(text))
			if err == nil {
				found, err = objectsIn(found)
			}
			// A variable that is not set may be all that spoils the text.
			if problems, failed := errors.AsType[config.Errors](err); failed && !isUnknown(text) {
				at := Place{problems[0].File, problems[0].Line}
				findings = append(findings, unusable(source, key, at, problems[0].Problem, "Make it a stream of Kubernetes objects in YAML or JSON"))
			}
			objects = append(objects, found...)
		}
	}
	return objects, findings
}

func unusable(source *tree, key string, at Place, problem, fix string) Finding {
	return Finding{Place: at, Cause: diagnose.Cause{
		Code: schemaInvalid, Objects: []string{source.id()}, Fix: fix,
		Message: fmt.Sprintf("A resource set cannot apply the key %s of %s %s: %s", key, source.kind(), source.name(), problem),
	}}
}
