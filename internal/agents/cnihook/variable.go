package cnihook

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
)

const (
	variableName = "clusterConfig"
	cniField     = variableName + ".addons.cni"
	valuesField  = cniField + ".values.sourceRef"
	secretField  = cniField + ".imagePullCredentials.secretRef"
)

// clusterConfig is the part of the variable that the hook reads. The rest belongs to other extensions.
type clusterConfig struct {
	Addons struct {
		CNI *json.RawMessage `json:"cni"`
	} `json:"addons"`
	KubeProxy struct {
		Mode string `json:"mode"`
	} `json:"kubeProxy"`
}

type cniConfig struct {
	Provider string `json:"provider"`
	Strategy string `json:"strategy"`
	Values   struct {
		SourceRef *struct {
			Kind string `json:"kind"`
			Name string `json:"name"`
		} `json:"sourceRef"`
	} `json:"values"`
	ImagePullCredentials *struct {
		SecretRef struct {
			Name string `json:"name"`
		} `json:"secretRef"`
	} `json:"imagePullCredentials"`
}

// readVariable returns no cniConfig if the Cluster asks for no CNI.
func readVariable(cluster *clusterv1.Cluster) (config clusterConfig, asked *cniConfig, err error) {
	for _, variable := range cluster.Spec.Topology.Variables {
		if variable.Name != variableName || variable.Value.Raw == nil {
			continue
		}
		if err := json.Unmarshal(variable.Value.Raw, &config); err != nil {
			return config, nil, malformed(variableName, err)
		}
	}
	if config.Addons.CNI == nil {
		return config, nil, nil
	}
	decoder := json.NewDecoder(bytes.NewReader(*config.Addons.CNI))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&asked); err != nil {
		return config, nil, malformed(cniField, err)
	}
	return config, asked, nil
}

func malformed(field string, err error) error {
	if wrong := (*json.UnmarshalTypeError)(nil); errors.As(err, &wrong) {
		wanted := strings.Replace("a "+wrong.Type.Kind().String(), "a struct", "an object", 1)
		return &badRequest{problem: fmt.Sprintf("%s has a value of type %s", strings.TrimSuffix(field+"."+wrong.Field, "."), wrong.Value), fix: "Make it " + wanted}
	}
	return &badRequest{
		problem: fmt.Sprintf("%s has the %s", field, strings.TrimPrefix(err.Error(), "json: ")),
		fix:     "Use only provider, strategy, values.sourceRef.kind, values.sourceRef.name and imagePullCredentials.secretRef.name",
	}
}
