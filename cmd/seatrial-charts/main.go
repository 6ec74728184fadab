// Command seatrial-charts serves the Helm charts that the management cluster holds as Secrets.
package main

import (
	"crypto/tls"
	"log"
	"net/http"
	"time"

	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/rest"

	"github.com/seatrial/seatrial/internal/agents/charts"
)

func main() {
	config, err := rest.InClusterConfig()
	if err != nil {
		log.Fatal(err)
	}
	config.QPS = -1
	server := &http.Server{
		Addr:              ":8443",
		Handler:           charts.Handler(corev1client.NewForConfigOrDie(config)),
		ReadHeaderTimeout: 10 * time.Second,
		TLSConfig:         &tls.Config{GetCertificate: certificate},
	}
	log.Fatal(server.ListenAndServeTLS("", ""))
}

// certificate reads the files for each connection, because cert-manager renews them.
func certificate(*tls.ClientHelloInfo) (*tls.Certificate, error) {
	pair, err := tls.LoadX509KeyPair("/tls/tls.crt", "/tls/tls.key")
	return &pair, err
}
