package charts

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strings"

	"helm.sh/helm/v4/pkg/chart/v2/loader"
	"helm.sh/helm/v4/pkg/registry"
)

const manifestType = "application/vnd.oci.image.manifest.v1+json"

// A blob encodes as its OCI descriptor.
type blob struct {
	MediaType string `json:"mediaType"`
	Digest    string `json:"digest"`
	Size      int    `json:"size"`
	data      []byte
}

func newBlob(mediaType string, data []byte) blob {
	return blob{mediaType, fmt.Sprintf("sha256:%x", sha256.Sum256(data)), len(data), data}
}

// An artifact is one version of a chart, as `helm push` would store it.
type artifact struct {
	name, tag                 string
	manifest, config, archive blob
}

func newArtifact(archive []byte) (artifact, error) {
	chart, err := loader.LoadArchive(bytes.NewReader(archive))
	if err != nil {
		return artifact{}, err
	}
	metadata, err := json.Marshal(chart.Metadata)
	if err != nil {
		return artifact{}, err
	}
	a := artifact{
		name: chart.Name(),
		// A tag cannot hold a plus sign, so Helm asks for an underscore. A leading v stays.
		tag:     strings.ReplaceAll(chart.Metadata.Version, "+", "_"),
		config:  newBlob(registry.ConfigMediaType, metadata),
		archive: newBlob(registry.ChartLayerMediaType, archive),
	}
	manifest, err := json.Marshal(map[string]any{"schemaVersion": 2, "mediaType": manifestType, "config": a.config, "layers": []blob{a.archive}})
	a.manifest = newBlob(manifestType, manifest)
	return a, err
}
