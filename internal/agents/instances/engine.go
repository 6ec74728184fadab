package instances

import (
	"archive/tar"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net"
	"net/http"
	"net/url"
	"path"
)

// engine speaks the few calls of Docker's API that are needed. The image has no docker command.
type engine struct{ client *http.Client }

func engineAt(socket string) engine {
	return engine{&http.Client{Transport: &http.Transport{DialContext: func(ctx context.Context, _, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, "unix", socket)
	}}}}
}

func (e engine) call(ctx context.Context, method, address string, body []byte, into any) error {
	request, err := http.NewRequestWithContext(ctx, method, "http://engine/containers/"+address, bytes.NewReader(body))
	if err != nil {
		return err
	}
	if method == http.MethodPost {
		request.Header.Set("Content-Type", "application/json")
	}
	return fetch(e.client, request, into)
}

// inspect finds a container only if label has the cluster's name.
func (e engine) inspect(ctx context.Context, name, label, cluster string) (Instance, error) {
	var container struct {
		Name            string
		State           struct{ Running bool }
		Config          struct{ Labels map[string]string }
		NetworkSettings struct {
			Networks map[string]struct{ IPAddress, GlobalIPv6Address string }
		}
	}
	if err := e.call(ctx, http.MethodGet, url.PathEscape(name)+"/json", nil, &container); err != nil {
		return Instance{}, err
	}
	// The engine also finds a container by a prefix of its ID.
	if container.Name != "/"+name || container.Config.Labels[label] != cluster {
		return Instance{}, ErrNotFound
	}
	instance := Instance{Name: name, Running: container.State.Running, Tags: container.Config.Labels}
	for _, network := range container.NetworkSettings.Networks {
		for _, address := range []string{network.IPAddress, network.GlobalIPv6Address} {
			if address != "" {
				instance.Addresses = append(instance.Addresses, address)
			}
		}
	}
	return instance, nil
}

func (e engine) hasMachines(ctx context.Context, cluster string) (bool, error) {
	filters, err := json.Marshal(map[string][]string{"label": {ClusterLabel + "=" + cluster}})
	if err != nil {
		return false, err
	}
	var found []struct{}
	err = e.call(ctx, http.MethodGet, "json?all=true&filters="+url.QueryEscape(string(filters)), nil, &found)
	return len(found) > 0, err
}

func (e engine) write(ctx context.Context, container, file string, content []byte) error {
	var archive bytes.Buffer
	writer := tar.NewWriter(&archive)
	if err := writer.WriteHeader(&tar.Header{Name: path.Base(file), Mode: 0o644, Size: int64(len(content))}); err != nil {
		return err
	}
	_, err := writer.Write(content)
	if err := errors.Join(err, writer.Close()); err != nil {
		return err
	}
	return e.call(ctx, http.MethodPut, container+"/archive?path="+url.QueryEscape(path.Dir(file)), archive.Bytes(), nil)
}
