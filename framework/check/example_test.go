package check_test

import (
	"fmt"
	"log"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/snapshot"
)

// A check of your own names the kinds that it reads, and is skipped where they were not collected.
func ExampleCheck() {
	twoNodes := check.Check{
		ID: "two-nodes", Doc: "There are at least two Nodes.", Workload: []string{"Node"},
		Judge: func(s *snapshot.Snapshot) check.Result {
			nodes := len(s.Workload().List("Node"))
			if nodes < 2 {
				return check.Result{Status: check.Pending, Message: fmt.Sprintf("only %d so far", nodes)}
			}
			return check.Result{Status: check.Pass, Message: fmt.Sprintf("there are %d", nodes)}
		},
	}

	saved, err := snapshot.Load(snapshot.Files{Dir: "../../data/recordings/healthy"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(twoNodes.Run(saved))
	fmt.Println(twoNodes.Run(snapshot.New(snapshot.Input{})))
	// Output:
	// {two-nodes pass there are 2}
	// {two-nodes skipped not collected: Node from the workload cluster}
}
