// Package instances is the lab's cloud API. It answers one question, about one machine of one cluster,
// so that the cloud controller manager needs no access to the container engine.
package instances

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"time"
)

// Port is where the API listens.
const Port = "8080"

// TokenVariable names the environment variable that holds the API's bearer token, for server and client.
const TokenVariable = "SEATRIAL_CLOUD_TOKEN"

// ErrNotFound means that the cluster has no machine of that name.
var ErrNotFound = errors.New("no such instance")

// Instance is one machine.
type Instance struct {
	Name      string   `json:"name"`
	Running   bool     `json:"running"`
	Addresses []string `json:"addresses"`
}

// Client asks the API about one cluster's machines.
type Client struct {
	Endpoint, Token, Cluster string
}

// Get returns the named machine, or ErrNotFound.
func (c Client) Get(ctx context.Context, name string) (Instance, error) {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	address := c.Endpoint + "/v1/clusters/" + url.PathEscape(c.Cluster) + "/instances/" + url.PathEscape(name)
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return Instance{}, err
	}
	request.Header.Set("Authorization", "Bearer "+c.Token)
	var instance Instance
	err = fetch(http.DefaultClient, request, &instance)
	return instance, err
}

func fetch(client *http.Client, request *http.Request, into any) error {
	response, err := client.Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	switch response.StatusCode {
	case http.StatusOK:
		return json.NewDecoder(response.Body).Decode(into)
	case http.StatusNotFound:
		return ErrNotFound
	default:
		return fmt.Errorf("%s answered %s", request.URL, response.Status)
	}
}
