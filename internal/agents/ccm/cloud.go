// Package ccm is a cloud provider for machines that are containers. It is compiled once per Kubernetes minor,
// against that minor's k8s.io/cloud-provider, so it uses nothing that differs between them.
package ccm

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	corev1 "k8s.io/api/core/v1"
	cloudprovider "k8s.io/cloud-provider"
	"sigs.k8s.io/yaml"

	"github.com/seatrial/seatrial/internal/agents/instances"
)

// Name is the value of --cloud-provider.
const Name = "seatrial"

// Config is the file of --cloud-config.
type Config struct {
	Endpoint string `json:"endpoint"`
	Cluster  string `json:"cluster"`
	// ProviderIDPrefix comes before the instance's name, and must be what the infrastructure provider writes.
	ProviderIDPrefix string `json:"providerIDPrefix"`
	// IPFamilies are those of a Node's addresses, the primary one first. The default is IPv4.
	IPFamilies []string `json:"ipFamilies"`
	// ZoneTag names the instances' tag that has their zone. One without it is in lab-a.
	ZoneTag string `json:"zoneTag"`
}

type cloud struct {
	api    instances.Client
	config Config
}

// New reads a Config. The API's token comes from the environment.
func New(file io.Reader) (cloudprovider.Interface, error) {
	if file == nil {
		return nil, errors.New("--cloud-config is required")
	}
	text, err := io.ReadAll(file)
	if err != nil {
		return nil, err
	}
	var config Config
	if err := yaml.UnmarshalStrict(text, &config); err != nil {
		return nil, fmt.Errorf("reading --cloud-config: %w", err)
	}
	if config.Endpoint == "" || config.Cluster == "" || config.ProviderIDPrefix == "" {
		return nil, errors.New("--cloud-config needs endpoint, cluster and providerIDPrefix")
	}
	return cloud{
		api:    instances.Client{Endpoint: config.Endpoint, Cluster: config.Cluster, Token: os.Getenv(instances.TokenVariable)},
		config: config,
	}, nil
}

func (c cloud) InstanceExists(ctx context.Context, node *corev1.Node) (bool, error) {
	_, err := c.api.Get(ctx, node.Name)
	if errors.Is(err, instances.ErrNotFound) {
		return false, nil
	}
	return err == nil, err
}

func (c cloud) InstanceShutdown(ctx context.Context, node *corev1.Node) (bool, error) {
	instance, err := c.api.Get(ctx, node.Name)
	return err == nil && !instance.Running, err
}

func (c cloud) InstanceMetadata(ctx context.Context, node *corev1.Node) (*cloudprovider.InstanceMetadata, error) {
	instance, err := c.api.Get(ctx, node.Name)
	if errors.Is(err, instances.ErrNotFound) {
		return nil, cloudprovider.InstanceNotFound
	}
	if err != nil {
		return nil, err
	}
	// A container has no address while it is stopped or restarts. The controller would write the host name alone over the Node's addresses.
	addresses := instance.In(c.config.IPFamilies...)
	if len(addresses) == 0 {
		return nil, fmt.Errorf("the machine %s has no address", instance.Name)
	}
	metadata := &cloudprovider.InstanceMetadata{
		ProviderID: c.config.ProviderIDPrefix + instance.Name, InstanceType: "container", Region: "lab", Zone: cmp.Or(instance.Tags[c.config.ZoneTag], "lab-a"),
	}
	for _, address := range addresses {
		metadata.NodeAddresses = append(metadata.NodeAddresses, corev1.NodeAddress{Type: corev1.NodeInternalIP, Address: address})
	}
	metadata.NodeAddresses = append(metadata.NodeAddresses, corev1.NodeAddress{Type: corev1.NodeHostName, Address: instance.Name})
	return metadata, nil
}

func (c cloud) InstancesV2() (cloudprovider.InstancesV2, bool) { return c, true }

func (cloud) ProviderName() string { return Name }

func (cloud) HasClusterID() bool { return true }

// The rest of the interface is for services that this cloud does not offer.

func (cloud) Initialize(cloudprovider.ControllerClientBuilder, <-chan struct{}) {}
func (cloud) Clusters() (cloudprovider.Clusters, bool)                          { return nil, false }
func (cloud) Instances() (cloudprovider.Instances, bool)                        { return nil, false }
func (cloud) Routes() (cloudprovider.Routes, bool)                              { return nil, false }
func (cloud) Zones() (cloudprovider.Zones, bool)                                { return nil, false }
