package redact

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestTheQuickLookMissesNoBootstrapToken(t *testing.T) {
	random, tokens := rand.New(rand.NewPCG(1, 1)), 0
	parts := []string{".", ".", " ", "-", "é", "a", "abcdef", "abcdef.", "0123456789abcde", "0123456789abcdef"}
	for range 3000 {
		var text strings.Builder
		for range 1 + random.IntN(6) {
			text.WriteString(parts[random.IntN(len(parts))])
		}
		if bootstrapToken.MatchString(text.String()) {
			if tokens++; !mayHoldToken(text.String()) {
				t.Errorf("missed the token in %q", &text)
			}
		}
	}
	if tokens < 10 {
		t.Errorf("only %d texts had a token", tokens)
	}
}
