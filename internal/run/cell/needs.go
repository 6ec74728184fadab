package cell

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/internal/addon"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/kube/fetch"
	"github.com/seatrial/seatrial/internal/lab/images"
	"github.com/seatrial/seatrial/internal/lab/mirror"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/suites"
)

// Needs is what a cell needs besides Kubernetes and Cluster API.
type Needs struct {
	// Workload names the images that its addons and suites run in the cluster, and Managing those of its extensions.
	Workload, Managing []string
	// Mentioned are the images that its template may run, and Machines what its containers are made from.
	Mentioned, Machines []string
	// AllowsCgroupV1 says that its template has the kubelet's setting for that.
	AllowsCgroupV1 bool
	// IPv6Alone says that its pods have no other family, so that the controllers may need IPv6 to reach its API.
	IPv6Alone bool
	// Lacking says why the cell cannot run, if it cannot. With the Unfetched charts in its Plan, it may.
	Lacking []string
	// Unavailable is the part of that which could not be fetched.
	Unavailable []Unavailable
	Unfetched   []mirror.Chart
	// Extensions says which implementation of each runs.
	Extensions []report.Component
}

// Unavailable is a part of a cell that could not be fetched, and its entry in Lacking.
type Unavailable struct{ What, Why string }

// LackingOnceFetched leaves out what a run may yet fetch.
func (needs Needs) LackingOnceFetched() []string {
	return slices.DeleteFunc(slices.Clone(needs.Lacking), func(why string) bool {
		return slices.ContainsFunc(needs.Unavailable, func(u Unavailable) bool { return u.Why == why })
	})
}

var (
	labImage        = regexp.MustCompile(regexp.QuoteMeta(images.Registry) + `/[\w.-]+:[\w.-]+`)
	cgroupV1Setting = regexp.MustCompile(`(?i)fail-?cgroupv1`)
	imageField      = regexp.MustCompile(`(?m)^[\s-]*"?image"?: *["']?([a-z0-9][-.\w:/@]+)["']?,?\s*$`)
)

// Clash is the error of a cell whose choices do not go together, as only its files can show.
type Clash struct {
	Reason string
	error
}

func (c Clash) Unwrap() error { return c.error }

// Examine renders all that can be rendered before anything is built. Its errors are the user's to fix.
func Examine(ctx context.Context, plan Plan) (needs Needs, err error) {
	for _, stage := range plan.Config.Stages() {
		then := plan
		then.Config = plan.Config.At(stage)
		m, err := render(ctx, then)
		if absent := (fetch.Unavailable{}); errors.As(err, &absent) {
			m.lack("the template", absent)
		} else if err != nil {
			return needs, err
		}
		needs.add(m)
	}
	// The driver's pods have the agent's image, and any suite of a provider's may use them.
	drives := plan.Reboots() || plan.HasSuite(config.RemediationSuite) || slices.ContainsFunc(plan.Suites(), suites.Suite.Added)
	if drives && plan.Config.NodeDriver.Kind == config.PodDriver {
		needs.Workload = append(needs.Workload, plan.Own(plan.Environment.Agents.RebootAgent))
	}
	if plan.Config.Proxy == config.ThroughManagement {
		needs.Managing = append(needs.Managing, plan.Own(plan.Environment.Agents.Agents))
	}
	if spec := plan.SharedSpec(); spec != nil && spec.Image != "" && plan.published() {
		needs.Workload = append(needs.Workload, spec.Image)
	}
	if plan.HasSuite(config.ConformanceSuite) {
		needs.addConformance(plan)
	}
	return needs, nil
}

// add takes in one more stage. What cannot be had, and which agents run, is the same at each.
func (needs *Needs) add(m *manifests) {
	needs.Lacking, needs.Unavailable, needs.Unfetched, needs.Extensions = m.lacking, m.unavailable, m.unfetched, nil
	needs.Machines = append(needs.Machines, m.machines...)
	needs.IPv6Alone = m.cluster != nil && m.networkVariables()["ENABLE_IPV4"] == "false"
	for _, object := range m.objects {
		text := fmt.Sprint(object.Object)
		needs.Mentioned = slices.Concat(needs.Mentioned, labImage.FindAllString(text, -1), carriedImages(object))
		needs.AllowsCgroupV1 = needs.AllowsCgroupV1 || cgroupV1Setting.MatchString(text)
	}
	for _, a := range m.addons {
		if a.Choice.InstalledBy == config.ByTemplate {
			needs.Mentioned = append(needs.Mentioned, a.Images()...)
		} else {
			needs.Workload = append(needs.Workload, a.Images()...)
		}
	}
	for _, a := range m.extensions {
		needs.Managing = append(needs.Managing, a.Images()...)
	}
	for _, a := range slices.Concat(m.extensions, slices.DeleteFunc(slices.Clone(m.addons), func(a *addon.Rendered) bool { return !isRebootAgent(a) })) {
		needs.Extensions = append(needs.Extensions, report.Component{Name: a.Name(), Version: a.Version.Name, Note: extensionNotes[a.Name()]})
	}
}

// carriedImages finds the images of the manifests inside a ConfigMap or a Secret.
func carriedImages(object *unstructured.Unstructured) (found []string) {
	for _, field := range []string{"data", "stringData"} {
		texts, _, _ := unstructured.NestedStringMap(object.Object, field)
		for _, text := range texts {
			if object.GetKind() == "Secret" && field == "data" {
				decoded, _ := base64.StdEncoding.DecodeString(text) // the API server reports what is not base64
				text = string(decoded)
			}
			if !strings.Contains(text, "apiVersion") {
				continue
			}
			for _, match := range imageField.FindAllStringSubmatch(text, -1) {
				found = append(found, match[1])
			}
		}
	}
	return found
}

var extensionNotes = map[string]string{
	config.BundledRebootAgent: "Seatrial's own " + config.RoleRebootAgent + ", in kured's place",
	bundledHook:               "Seatrial's own " + config.RoleHook + ", in CAREN's place",
	bundledHelmController:     "Seatrial's own " + config.RoleHelmController + ", in CAAPH's place",
	bundledChartRepository:    "the lab's " + config.RoleChartRepository,
}
