package memoize

import (
	"strconv"
	"strings"
	"testing"
)

func TestAnswersAreTheFunctionsAndFewAreKept(t *testing.T) {
	calls := map[string]int{}
	length := Func(func(text string) int {
		calls[text]++
		return len(text)
	})
	long := strings.Repeat("x", longest+1)
	texts := []string{long}
	for i := range most + 1 {
		texts = append(texts, strconv.Itoa(i))
	}
	for range 2 {
		for _, text := range texts {
			if got := length(text); got != len(text) {
				t.Fatalf("%q gives %d", text, got)
			}
		}
	}
	for text, want := range map[string]int{"0": 1, strconv.Itoa(most - 1): 1, strconv.Itoa(most): 2, long: 2} {
		if calls[text] != want {
			t.Errorf("%.9q was computed %d times, want %d", text, calls[text], want)
		}
	}
}
