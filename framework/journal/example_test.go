package journal_test

import (
	"bytes"
	"fmt"
	"log"
	"os"

	"github.com/seatrial/seatrial/framework/journal"
)

// In this recording, two Nodes rebooted together.
func ExampleRead() {
	const file = "../../data/recordings/reboot-concurrent/journal.jsonl"
	text, err := os.ReadFile(file)
	if err != nil {
		log.Fatal(err)
	}
	recorded, err := journal.Read(file, bytes.NewReader(text))
	if err != nil {
		log.Fatal(err)
	}
	judgement := recorded.Judge()
	fmt.Println(judgement.Verdict, judgement.Causes[0].Code)
	// Output: fail reboot-concurrent
}
