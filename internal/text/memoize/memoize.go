// Package memoize spares a costly function the texts that a cluster's objects repeat, such as field names, versions and images.
package memoize

import (
	"strings"
	"sync"
	"sync/atomic"
)

// These bound what one function keeps, whatever the input.
const most, longest = 10_000, 200

// Func returns f with a memory of its first answers. f must depend on nothing but its argument.
func Func[T any](f func(string) T) func(string) T {
	var answers sync.Map
	var count atomic.Int64
	return func(text string) T {
		if len(text) > longest {
			return f(text)
		}
		if answer, ok := answers.Load(text); ok {
			return answer.(T)
		}
		if count.Add(1) > most {
			return f(text)
		}
		// The text may be a part of a large file, which neither it nor its answer should keep in memory.
		kept := strings.Clone(text)
		answer := f(kept)
		answers.Store(kept, answer)
		return answer
	}
}
