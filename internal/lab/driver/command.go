package driver

import (
	"context"
	"errors"
	"fmt"
	"net"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"

	"github.com/seatrial/seatrial/internal/command"
)

// Command reaches a node through a user's program, such as SSH, which gets the script on its standard input.
type Command struct {
	Client corev1client.NodesGetter
	// Args is the program and its arguments, in which {node} and {address} are replaced.
	// The same values are in SEATRIAL_NODE_NAME and SEATRIAL_NODE_ADDRESS.
	Args []string
	// Words are further values: a key such as version replaces {version}, and is in SEATRIAL_VERSION.
	Words map[string]string
}

// Run implements Driver.
func (c Command) Run(ctx context.Context, node, script string) (string, error) {
	if len(c.Args) == 0 {
		return "", errors.New("the command driver has no command")
	}
	found, err := c.Client.Nodes().Get(ctx, node, metav1.GetOptions{})
	if err != nil {
		return "", fmt.Errorf("finding the address of %s: %w", node, err)
	}
	address := addressOf(found)
	// The user's program may be a shell, or may take a leading dash for an option.
	for _, word := range []string{node, address} {
		if net.ParseIP(word) == nil && len(validation.IsDNS1123Subdomain(strings.ToLower(word))) > 0 {
			return "", fmt.Errorf("reaching the Node %q: %q is neither an IP address nor a host name", node, word)
		}
	}
	pairs, env := []string{"{node}", node, "{address}", address}, []string{"SEATRIAL_NODE_NAME=" + node, "SEATRIAL_NODE_ADDRESS=" + address}
	for key, value := range c.Words {
		pairs, env = append(pairs, "{"+key+"}", value), append(env, "SEATRIAL_"+strings.ToUpper(key)+"="+value)
	}
	fill := strings.NewReplacer(pairs...)
	var args []string
	for _, arg := range c.Args[1:] {
		args = append(args, fill.Replace(arg))
	}
	cmd := command.New(ctx, c.Args[0], args...)
	cmd.Env = append(cmd.Env, env...)
	cmd.Stdin = strings.NewReader(script + "\n")
	output, err := command.Output(cmd)
	if err != nil {
		return "", fmt.Errorf("running a script on %s: %w", node, err)
	}
	return strings.TrimSpace(string(output)), nil
}

// addressOf prefers an external address, since the harness is usually outside the cluster's network.
func addressOf(node *corev1.Node) string {
	for _, kind := range []corev1.NodeAddressType{corev1.NodeExternalIP, corev1.NodeInternalIP, corev1.NodeExternalDNS, corev1.NodeInternalDNS} {
		for _, address := range node.Status.Addresses {
			if address.Type == kind {
				return address.Address
			}
		}
	}
	return node.Name
}
