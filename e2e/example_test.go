package e2e_test

import (
	"fmt"

	"github.com/seatrial/seatrial/e2e"
)

func ExampleWorker() {
	e2e.Worker()
	fmt.Println("this process is no worker, and goes on to its own work")
	// Output: this process is no worker, and goes on to its own work
}
