// Command seatrial tests Cluster API providers end to end, and names the cause when they fail.
package main

import "github.com/seatrial/seatrial/e2e"

func main() { e2e.Main() }
