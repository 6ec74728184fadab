// Package entry names the lines of a Journal, for the code that writes them and the code that judges them.
package entry

// Format is given in a Journal's first line.
const Format = "seatrial/v1"

// The types of line.
const (
	Began          = "began"
	Listed         = "listed"
	Changed        = "changed"
	Deleted        = "deleted"
	GapBegan       = "gap-began"
	GapEnded       = "gap-ended"
	Probed         = "probed"
	ProbesEnded    = "probes-ended"
	Sampled        = "sampled"
	OperationBegan = "operation-began"
	OperationEnded = "operation-ended"
	Checked        = "checked"
)
