package diagnose

import (
	"fmt"
	"slices"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/kube/redact"
)

var resourceSetSecretType = rule{"resource-set-secret-type", about{
	evidence: "A set names a Secret whose type is not `addons.cluster.x-k8s.io/resource-set`, or says `WrongSecretType`",
	grace:    "Final",
	fix:      "Create the Secret again with that type",
}, func(v *facts.View) []finding {
	var found []finding
	for _, set := range v.Delivering.ResourceSets() {
		all := slices.DeleteFunc(slices.Clone(v.Deliveries), func(d *facts.Delivery) bool { return d.By != set })
		refused := slices.DeleteFunc(slices.Clone(all), func(d *facts.Delivery) bool { return !d.Refused() })
		if len(refused) > 0 {
			f := finding{Cause: wrongType(refused...), breaks: []check.Check{check.AddonsDelivered}}
			f.blockBehind(v, all...)
			found = append(found, f)
		}
	}
	return found
}}

var secretTypeForeseen = foresight{resourceSetSecretType.code, "A set names a Secret whose type is not `addons.cluster.x-k8s.io/resource-set`", func(v *facts.View) []Mistake {
	var found []Mistake
	for _, set := range v.Delivering.ResourceSets() {
		for _, d := range v.Delivering.SourcesOf(set) {
			if d.WrongType() != "" {
				found = append(found, Mistake{Cause: wrongType(d), Field: []string{"type"}})
			}
		}
	}
	return found
}}

// wrongType describes the refused Secrets of one set.
func wrongType(refused ...*facts.Delivery) Cause {
	set, joint := refused[0].By, " and "
	var objects, secrets []string
	for _, d := range refused {
		objects = append(objects, facts.Ref("Secret", set.GetNamespace(), d.Name))
		if d.Source == nil {
			joint, secrets = " or ", append(secrets, fmt.Sprintf("Secret %s of another type", d.Name))
		} else {
			secrets = append(secrets, fmt.Sprintf("Secret %s of type %s", d.Name, d.WrongType()))
		}
	}
	return Cause{
		Objects: append(objects, facts.RefOf(set)),
		Message: fmt.Sprintf("%s names %s. A set reads only the type %s, and applies none of its resources while one has another",
			facts.Title(set), facts.Some(secrets, joint), redact.SourceType),
		Fix: fmt.Sprintf("Give the Secret the type %s. A type cannot be changed, so delete an existing Secret and create it again", redact.SourceType),
	}
}
