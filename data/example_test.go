package data_test

import (
	"fmt"
	"io/fs"
	"log"

	"github.com/seatrial/seatrial/data"
)

func Example() {
	files, err := fs.Glob(data.Files, "addons/flannel/profile.*")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(files)
	// Output: [addons/flannel/profile.yaml]
}
