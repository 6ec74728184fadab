package diagnose

import (
	"regexp"
	"time"

	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/judge/statement"
)

var pullError = regexp.MustCompile(`(?i)(error|failure|failed) (pulling|to pull)( container)? image|no such image|image not known`)

// machineImageFailures reads the log of a provider whose machines are containers. CAPD sets no condition for a failed pull.
func machineImageFailures(v *facts.View) []finding {
	var found []finding
	for _, i := range infrastructure(v) {
		if i.leaving || instanceRuns(i.Object) {
			continue
		}
		for _, st := range said(v).About(facts.RefOf(i.Object)) {
			words := st.Text
			if st.Source != statement.Log || !pullError.MatchString(words) {
				continue
			}
			if len(found) > 0 {
				found[0].Objects = append(found[0].Objects, facts.RefOf(i.Object))
				break
			}
			f := finding{
				Cause: Cause{
					Objects: []string{facts.RefOf(i.Object)}, Consequences: unpaired(v),
					Message: facts.Title(i.Object) + " cannot get its image",
					Fix:     "Correct the image in the template, such as its customImage, or load that image into the container engine",
				},
				since: facts.Changed(i.Object), grace: 150 * time.Second, upstream: itsOwn,
			}
			if absentImage.MatchString(words) {
				f.grace = 20 * time.Second
			} else if refusedPull.MatchString(words) {
				f.grace = time.Minute
			}
			f.breaks, f.blocks = i.holds()
			found = append(found, f)
			break
		}
	}
	return found
}
