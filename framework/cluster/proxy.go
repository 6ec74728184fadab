package cluster

import (
	"bufio"
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"

	"k8s.io/client-go/tools/clientcmd"
)

// errProxy marks a failure that says nothing of the target.
var errProxy = errors.New("the proxy to the workload cluster does not work")

// dialThrough connects to address, directly if proxy is nil, and tells which peer it has reached.
func dialThrough(ctx context.Context, proxy *url.URL, address string) (net.Conn, string, error) {
	if proxy == nil {
		connection, err := (&net.Dialer{Timeout: dialTimeout}).DialContext(ctx, "tcp", address)
		if err != nil {
			return nil, "", err
		}
		return connection, connection.RemoteAddr().String(), nil
	}
	// Only the proxy can say that a target is silent, so it gets longer than its own dial takes.
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	connection, err := new(net.Dialer).DialContext(ctx, "tcp", net.JoinHostPort(proxy.Hostname(), cmp.Or(proxy.Port(), "80")))
	if err != nil {
		return nil, "", fmt.Errorf("%w: %w", errProxy, err)
	}
	defer context.AfterFunc(ctx, func() { _ = connection.Close() })()
	if err := openTunnel(ctx, connection, proxy, address); err != nil {
		_ = connection.Close()
		return nil, "", err
	}
	return connection, address, nil
}

// openTunnel is for a target that waits to be spoken to: what follows the proxy's answer at once is lost.
func openTunnel(ctx context.Context, connection net.Conn, proxy *url.URL, address string) error {
	request := (&http.Request{Method: http.MethodConnect, URL: &url.URL{Opaque: address}, Host: address, Header: http.Header{}}).WithContext(ctx)
	if proxy.User != nil {
		password, _ := proxy.User.Password()
		request.Header.Set("Proxy-Authorization", "Basic "+base64.StdEncoding.EncodeToString([]byte(proxy.User.Username()+":"+password)))
	}
	if err := request.Write(connection); err != nil {
		return fmt.Errorf("%w: %w", errProxy, err)
	}
	response, err := http.ReadResponse(bufio.NewReader(connection), request) //nolint:bodyclose // the body is the tunnel
	if err != nil {
		return fmt.Errorf("%w: %w", errProxy, cmp.Or(ctx.Err(), err))
	}
	if response.StatusCode == http.StatusOK {
		return nil
	}
	reason, _ := io.ReadAll(io.LimitReader(response.Body, 256)) // the status is enough without it
	err = fmt.Errorf("connecting to %s: %s: %s", address, response.Status, strings.TrimSpace(string(reason)))
	if response.StatusCode == http.StatusBadGateway || response.StatusCode == http.StatusGatewayTimeout {
		return err
	}
	return fmt.Errorf("%w: %w", errProxy, err)
}

func withProxy(kubeconfig []byte, proxy *url.URL) ([]byte, error) {
	if proxy == nil {
		return kubeconfig, nil
	}
	config, err := clientcmd.Load(kubeconfig)
	if err != nil {
		return nil, errNoKubeconfig
	}
	for _, server := range config.Clusters {
		server.ProxyURL = proxy.String()
	}
	return clientcmd.Write(*config)
}
