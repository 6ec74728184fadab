package cluster

import (
	"errors"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
)

// errNoKubeconfig replaces the parser's error, which may quote the Secret.
var errNoKubeconfig = errors.New("the workload cluster's kubeconfig Secret does not hold a kubeconfig")

// selfContained reads a kubeconfig that came from a cluster. It may not make this machine run a program
// or send one of its files.
func selfContained(kubeconfig []byte) (*rest.Config, error) {
	config, err := clientcmd.Load(kubeconfig)
	if err != nil {
		return nil, errNoKubeconfig
	}
	local := false
	for _, user := range config.AuthInfos {
		local = local || user.Exec != nil || user.AuthProvider != nil || user.TokenFile+user.ClientKey+user.ClientCertificate != ""
	}
	for _, server := range config.Clusters {
		local = local || server.CertificateAuthority != ""
	}
	if local {
		return nil, errors.New("the workload cluster's kubeconfig Secret names a program or a file of this machine: " +
			"read it, and give it as the workload kubeconfig if you trust it")
	}
	return clientcmd.NewDefaultClientConfig(*config, nil).ClientConfig()
}
