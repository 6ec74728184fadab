package facts

import "time"

const (
	cellStall = 3 * time.Minute
	// A cloud can take ten minutes over a load balancer or a managed control plane, with nothing to show meanwhile.
	cloudStall = 15 * time.Minute
)

// StallLimit is how long nothing may progress before an unsatisfied check fails.
func (v *View) StallLimit() time.Duration {
	switch intent := v.Intent(); {
	case intent.StallSeconds > 0:
		return time.Duration(intent.StallSeconds) * time.Second
	case intent.Required:
		return cellStall
	}
	return cloudStall
}
