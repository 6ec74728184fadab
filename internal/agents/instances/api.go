// Package instances is the lab's cloud API. It describes one cluster's machines and runs load balancers in front of them,
// so that the cloud controller manager needs no access to the container engine.
package instances

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"
)

// Port is where the API listens.
const Port = "8080"

// TokenVariable names the environment variable that holds the API's bearer token, for server and client.
const TokenVariable = "SEATRIAL_CLOUD_TOKEN"

// A busy engine takes several seconds to start a container.
const requestTimeout = 30 * time.Second

// ErrNotFound means that the cluster has no machine or balancer of that name.
var ErrNotFound = errors.New("not found")

// Instance is one machine, or one balancer.
type Instance struct {
	Name      string   `json:"name"`
	Running   bool     `json:"running"`
	Addresses []string `json:"addresses"`
	// Tags are its container's labels.
	Tags map[string]string `json:"tags,omitempty"`
}

// In gives the addresses of some families, each "IPv4" or "IPv6", in that order. With none it gives those of IPv4.
func (i Instance) In(families ...string) (addresses []string) {
	if len(families) == 0 {
		families = []string{"IPv4"}
	}
	for _, family := range families {
		for _, address := range i.Addresses {
			if strings.Contains(address, ":") == (family == "IPv6") {
				addresses = append(addresses, address)
			}
		}
	}
	return addresses
}

// Balancer is what a load balancer should do.
type Balancer struct {
	Listeners []Listener `json:"listeners"`
	// Backends name machines of the same cluster. A balancer can lead nowhere else.
	Backends []string `json:"backends"`
	// IPFamilies are those that it listens on, and by which it reaches them.
	IPFamilies []string `json:"ipFamilies,omitempty"`
}

// Listener forwards a TCP port to a port of the backends.
type Listener struct {
	Port        int32 `json:"port"`
	BackendPort int32 `json:"backendPort"`
}

// Client asks the API about one cluster.
type Client struct {
	Endpoint, Token, Cluster string
}

// Get returns the named machine, or ErrNotFound.
func (c Client) Get(ctx context.Context, name string) (Instance, error) {
	return c.call(ctx, http.MethodGet, "instances", name, nil)
}

// Balancer returns the named balancer, or ErrNotFound.
func (c Client) Balancer(ctx context.Context, name string) (Instance, error) {
	return c.call(ctx, http.MethodGet, "balancers", name, nil)
}

// PutBalancer makes a balancer or changes it. One that runs keeps its address.
func (c Client) PutBalancer(ctx context.Context, name string, balancer Balancer) (Instance, error) {
	body, err := json.Marshal(balancer)
	if err != nil {
		return Instance{}, err
	}
	return c.call(ctx, http.MethodPut, "balancers", name, body)
}

// DeleteBalancer removes a balancer, if there is one.
func (c Client) DeleteBalancer(ctx context.Context, name string) error {
	if _, err := c.call(ctx, http.MethodDelete, "balancers", name, nil); !errors.Is(err, ErrNotFound) {
		return err
	}
	return nil
}

func (c Client) call(ctx context.Context, method, collection, name string, body []byte) (Instance, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	address := c.Endpoint + "/v1/clusters/" + url.PathEscape(c.Cluster) + "/" + collection + "/" + url.PathEscape(name)
	request, err := http.NewRequestWithContext(ctx, method, address, bytes.NewReader(body))
	if err != nil {
		return Instance{}, err
	}
	request.Header.Set("Authorization", "Bearer "+c.Token)
	var instance Instance
	err = fetch(http.DefaultClient, request, &instance)
	return instance, err
}

// fetch decodes the answer, unless into is nil.
func fetch(client *http.Client, request *http.Request, into any) error {
	response, err := client.Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	switch {
	case response.StatusCode == http.StatusNotFound:
		return ErrNotFound
	case response.StatusCode >= http.StatusBadRequest:
		reason, _ := io.ReadAll(io.LimitReader(response.Body, 1024)) // the status is enough without it
		return fmt.Errorf("%s answered %s: %s", request.URL, response.Status, bytes.TrimSpace(reason))
	case into == nil:
		return nil
	}
	return json.NewDecoder(response.Body).Decode(into)
}
