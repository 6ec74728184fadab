package lint

import (
	"encoding/json"
	"testing"
)

func TestSARIFRulesHaveWhatGitHubRequires(t *testing.T) {
	encoded, err := json.Marshal(Result{}.sarif())
	if err != nil {
		t.Fatal(err)
	}
	type message struct{ Text string }
	type rule struct {
		ID                                      string
		ShortDescription, FullDescription, Help message
	}
	var log struct {
		Runs []struct {
			Tool struct{ Driver struct{ Rules []rule } }
		}
	}
	if err := json.Unmarshal(encoded, &log); err != nil || len(log.Runs) != 1 || len(log.Runs[0].Tool.Driver.Rules) == 0 {
		t.Fatalf("want one run with rules, got %v: %s", err, encoded)
	}
	for _, r := range log.Runs[0].Tool.Driver.Rules {
		for _, m := range []message{r.ShortDescription, r.FullDescription, r.Help} {
			if len(m.Text) < 2 || len(m.Text) > 1024 {
				t.Errorf("%s has a text of %d bytes, want 2 to 1024", r.ID, len(m.Text))
			}
		}
	}
}
