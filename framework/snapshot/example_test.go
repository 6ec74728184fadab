package snapshot_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/seatrial/seatrial/framework/snapshot"
)

func ExampleLoad() {
	s, err := snapshot.Load(snapshot.Files{Dir: "../../data/recordings/provider-id-mismatch"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("Cluster", s.Cluster().GetName())
	fmt.Println("Machines:", len(s.Management().List("Machine")))
	fmt.Println("Nodes:", len(s.Workload().List("Node")))
	// Output:
	// Cluster smoke-cbdvb
	// Machines: 2
	// Nodes: 1
}

func ExampleSide_Collected() {
	const listing = `{"apiVersion": "v1", "kind": "Node", "metadata": {"name": "a", "uid": "1", "resourceVersion": "1"}}`
	s, err := snapshot.Load(snapshot.Files{Workload: "-", Stdin: strings.NewReader(listing)})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("Nodes:", s.Workload().Collected("Node"))
	fmt.Println("Pods:", s.Workload().Collected("Pod"))
	// Output:
	// Nodes: true
	// Pods: false
}
