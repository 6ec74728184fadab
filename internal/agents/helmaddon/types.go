package helmaddon

import (
	"encoding/json"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
)

var groupVersion = schema.GroupVersion{Group: "addons.cluster.x-k8s.io", Version: "v1alpha1"}

const (
	chartFinalizer   = "helmchartproxy.addons.cluster.x-k8s.io"
	releaseFinalizer = "helmreleaseproxy.addons.cluster.x-k8s.io"

	chartLabel          = "helmreleaseproxy.addons.cluster.x-k8s.io/helmchartproxy-name"
	generatedAnnotation = "helmreleaseproxy.addons.cluster.x-k8s.io/is-release-name-generated"
	installedAnnotation = "helmreleaseproxy.addons.cluster.x-k8s.io/release-successfully-installed"

	installOnce = "InstallOnce"
)

// HelmChartProxy asks for a chart on every Cluster that it selects.
type HelmChartProxy struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`

	Spec struct {
		chartSpec       `json:",inline"`
		ClusterSelector metav1.LabelSelector `json:"clusterSelector"`
		ValuesTemplate  string               `json:"valuesTemplate,omitempty"`
	} `json:"spec"`
	Status struct {
		Conditions         []metav1.Condition       `json:"conditions,omitempty"`
		MatchingClusters   []corev1.ObjectReference `json:"matchingClusters,omitempty"`
		ObservedGeneration int64                    `json:"observedGeneration,omitempty"`
	} `json:"status,omitzero"`
}

// HelmReleaseProxy is one release on one Cluster.
type HelmReleaseProxy struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`

	Spec struct {
		chartSpec  `json:",inline"`
		ClusterRef corev1.ObjectReference `json:"clusterRef"`
		Values     string                 `json:"values,omitempty"`
	} `json:"spec"`
	Status struct {
		Conditions         []metav1.Condition `json:"conditions,omitempty"`
		Status             string             `json:"status,omitempty"`
		Revision           int                `json:"revision,omitempty"`
		ObservedGeneration int64              `json:"observedGeneration,omitempty"`
	} `json:"status,omitzero"`
}

// chartSpec is what a release proxy takes over from its chart proxy.
type chartSpec struct {
	ChartName         string  `json:"chartName"`
	RepoURL           string  `json:"repoURL"`
	Version           string  `json:"version,omitempty"`
	ReleaseName       string  `json:"releaseName,omitempty"`
	ReleaseNamespace  string  `json:"namespace,omitempty"`
	ReconcileStrategy string  `json:"reconcileStrategy,omitempty"`
	Options           options `json:"options,omitzero"`
	Credentials       struct {
		Secret corev1.SecretReference `json:"secret"`
		Key    string                 `json:"key,omitempty"`
	} `json:"credentials,omitzero"`
	TLSConfig struct {
		CASecret              corev1.SecretReference `json:"caSecret,omitzero"`
		InsecureSkipTLSVerify bool                   `json:"insecureSkipTLSVerify,omitempty"`
	} `json:"tlsConfig,omitzero"`
}

// options has every field that CAAPH acts on, and the CRDs also accept those that it does not.
type options struct {
	Wait                     bool            `json:"wait,omitempty"`
	WaitForJobs              bool            `json:"waitForJobs,omitempty"`
	Atomic                   bool            `json:"atomic,omitempty"`
	TakeOwnership            bool            `json:"takeOwnership,omitempty"`
	SkipCRDs                 bool            `json:"skipCRDs,omitempty"`
	DisableHooks             bool            `json:"disableHooks,omitempty"`
	DisableOpenAPIValidation bool            `json:"disableOpenAPIValidation,omitempty"`
	Timeout                  metav1.Duration `json:"timeout,omitzero"`
	Install                  struct {
		// As in CAAPH, a chart proxy's false is left out of its release proxy, where the CRD's default is true.
		CreateNamespace bool `json:"createNamespace,omitempty"`
		IncludeCRDs     bool `json:"includeCRDs,omitempty"`
	} `json:"install"`
	Upgrade struct {
		Force                bool `json:"force,omitempty"`
		CleanupOnFail        bool `json:"cleanupOnFail,omitempty"`
		ResetValues          bool `json:"resetValues,omitempty"`
		ReuseValues          bool `json:"reuseValues,omitempty"`
		ResetThenReuseValues bool `json:"resetThenReuseValues,omitempty"`
		MaxHistory           int  `json:"maxHistory,omitempty"`
	} `json:"upgrade,omitzero"`
	Uninstall struct {
		KeepHistory bool `json:"keepHistory,omitempty"`
	} `json:"uninstall,omitzero"`
}

type list[T any] struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata"`

	Items []T `json:"items"`
}

func addToScheme(scheme *runtime.Scheme) {
	scheme.AddKnownTypes(groupVersion, &HelmChartProxy{}, &HelmReleaseProxy{})
	scheme.AddKnownTypeWithName(groupVersion.WithKind("HelmChartProxyList"), &list[HelmChartProxy]{})
	scheme.AddKnownTypeWithName(groupVersion.WithKind("HelmReleaseProxyList"), &list[HelmReleaseProxy]{})
	metav1.AddToGroupVersion(scheme, groupVersion)
}

// DeepCopyObject implements runtime.Object.
func (p *HelmChartProxy) DeepCopyObject() runtime.Object { return clone(p) }

// DeepCopyObject implements runtime.Object.
func (p *HelmReleaseProxy) DeepCopyObject() runtime.Object { return clone(p) }

func (l *list[T]) DeepCopyObject() runtime.Object { return clone(l) }

// clone spares the project a code generator. The objects are few, and came from JSON.
func clone[T any](from *T) *T {
	text, err := json.Marshal(from)
	utilruntime.Must(err)
	to := new(T)
	utilruntime.Must(json.Unmarshal(text, to))
	return to
}
