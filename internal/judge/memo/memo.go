// Package memo lets a public type carry a lazily built internal value without exporting it.
package memo

import "sync"

// Cell holds one value. Embedded under an unexported alias, it adds nothing to a type's API.
type Cell struct {
	once  sync.Once
	value any
}

func (c *Cell) cell() *Cell { return c }

// Holder is a type that embeds a Cell.
type Holder interface{ cell() *Cell }

// Get returns the holder's value, building it on first use. All callers must agree on T.
func Get[T any](h Holder, build func() T) T {
	c := h.cell()
	c.once.Do(func() { c.value = build() })
	return c.value.(T)
}
