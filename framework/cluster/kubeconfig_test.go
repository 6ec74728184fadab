package cluster

import (
	"strings"
	"testing"
)

func TestAKubeconfigFromAClusterNamesNothingLocal(t *testing.T) {
	for user, refused := range map[string]bool{
		"{token: abc}":                 false,
		"{exec: {command: absent}}":    true,
		"{tokenFile: absent}":          true,
		"{client-key: absent}":         true,
		"{auth-provider: {name: any}}": true,
	} {
		_, err := selfContained([]byte(`{current-context: c, contexts: [{name: c, context: {cluster: c, user: u}}],
 clusters: [{name: c, cluster: {server: "https://127.0.0.1"}}], users: [{name: u, user: ` + user + `}]}`))
		if (err != nil) != refused || refused && !strings.Contains(err.Error(), "names a program or a file") {
			t.Errorf("%s: got %v", user, err)
		}
	}
}
