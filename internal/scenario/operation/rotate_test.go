package operation

import (
	"fmt"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/internal/config"
)

func template(t *testing.T, image string) []*unstructured.Unstructured {
	objects, err := config.ParseObjects("test", fmt.Appendf(nil, `
{apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: TinMachineTemplate, metadata: {name: c}, spec: {image: %s}}
---
{apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: KubeadmConfigTemplate, metadata: {name: c}, spec: {}}
---
{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, metadata: {name: c},
 spec: {refs: [{kind: TinMachineTemplate, name: c}, {kind: KubeadmConfigTemplate, name: c}, {kind: TinMachineTemplate, name: other}]}}
---
{apiVersion: addons.cluster.x-k8s.io/v1beta2, kind: ClusterResourceSet, metadata: {name: c}, spec: {resources: [{kind: Secret, name: ccm}]}}
---
{apiVersion: v1, kind: Secret, metadata: {name: ccm}}
---
{apiVersion: v1, kind: Secret, metadata: {name: credentials}}`, image))
	if err != nil {
		t.Fatal(err)
	}
	return objects
}

func TestOnlyATemplateThatChangedIsRotated(t *testing.T) {
	rotation := Rotation{}
	for _, hop := range []struct{ version, image, name string }{
		{"v1.31.0", "a", "c"}, {"v1.32.0", "b", "c-v1-32-0"}, {"v1.33.0", "b", "c-v1-32-0"}, {"v1.34.0", "a", "c-v1-34-0"},
	} {
		objects := template(t, hop.image)
		rotation.Rotate(objects, hop.version)
		got := fmt.Sprintln(objects[0].GetName(), objects[1].GetName(), objects[2].GetName(), objects[2].Object["spec"])
		want := fmt.Sprintf("%s c c map[refs:[map[kind:TinMachineTemplate name:%[1]s] map[kind:KubeadmConfigTemplate name:c] map[kind:TinMachineTemplate name:other]]]\n", hop.name)
		if got != want {
			t.Errorf("at %s:\n got %swant %s", hop.version, got, want)
		}
	}
}

func TestTheCCMGoesAfterTheControlPlaneAndBeforeTheWorkers(t *testing.T) {
	controlPlane, addons, workers := Stages(template(t, "a"))
	var got []string
	for _, stage := range [][]*unstructured.Unstructured{controlPlane, addons, workers} {
		for _, object := range stage {
			got = append(got, object.GetKind()+"/"+object.GetName())
		}
		got = append(got, "|")
	}
	if want := "TinMachineTemplate/c KubeadmConfigTemplate/c Secret/credentials | ClusterResourceSet/c Secret/ccm | MachineDeployment/c |"; strings.Join(got, " ") != want {
		t.Errorf("got %s", got)
	}
}
