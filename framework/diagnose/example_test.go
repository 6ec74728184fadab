package diagnose_test

import (
	"fmt"
	"log"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
)

func ExampleJudge() {
	saved, err := snapshot.Load(snapshot.Files{Dir: "../../data/recordings/provider-id-mismatch"})
	if err != nil {
		log.Fatal(err)
	}
	judgement := diagnose.Judge(saved)
	fmt.Println(judgement.Verdict)
	for _, cause := range judgement.Causes {
		fmt.Printf("%s: %s\n", cause.Code, cause.Fix)
	}
	// Output:
	// fail
	// provider-id-mismatch: Make the provider and the CCM write the same string; Cluster API compares exactly
}
