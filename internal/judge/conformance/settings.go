package conformance

// The runners.
const (
	Hydrophone = "hydrophone"
	Sonobuoy   = "sonobuoy"
)

// OwnPlugin names Seatrial itself among Sonobuoy's plugins.
const OwnPlugin = "seatrial"

// PublishedBusybox is the image that Hydrophone runs beside the tests, to hold their results.
const PublishedBusybox = "registry.k8s.io/e2e-test-images/busybox:1.36.1-1"

// StandIns is the repository in which the sealed lab answers for the published test images.
const StandIns = "seatrial.test/in-place-of"

// StandInRegistries is the KUBE_TEST_REPO_LIST that sends the tests there.
const StandInRegistries = "promoterE2eRegistry: " + StandIns + "\ngcRegistry: " + StandIns + "\ngcEtcdRegistry: " + StandIns +
	"\nbuildImageRegistry: " + StandIns + "\nsigStorageRegistry: " + StandIns + "\n"

// PublishedImage names Kubernetes' own image of a version's tests.
func PublishedImage(version string) string { return "registry.k8s.io/conformance:" + version }

// Settings are what a config's key conformance and the command's flags both say. All that is empty has its default.
type Settings struct {
	Mode     string `json:"mode,omitempty"`
	Focus    string `json:"focus,omitempty"`
	Skip     string `json:"skip,omitempty"`
	Parallel int    `json:"parallel,omitempty"`
	Runner   string `json:"runner,omitempty"`
	// Plugins are Sonobuoy's, besides the tests: names, files or addresses.
	Plugins           []string `json:"plugins,omitempty"`
	Image             string   `json:"image,omitempty"`
	BusyboxImage      string   `json:"busyboxImage,omitempty"`
	SonobuoyImage     string   `json:"sonobuoyImage,omitempty"`
	NonBlockingTaints []string `json:"nonBlockingTaints,omitempty"`
	// RepoList is the path of a file that gives the tests other registries for their images.
	RepoList string `json:"repoList,omitempty"`
}
