// Command provider is seatrial with one more suite, as a provider's repository would have it.
package main

import "github.com/seatrial/seatrial/e2e"

func main() { e2e.Main(machineImage) }
