package period

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

// setOf has the seconds whose bits are set.
func setOf(seconds uint32) Set {
	var periods []Period
	for i := range int64(32) {
		if seconds>>i&1 == 1 {
			periods = append(periods, Of(time.Unix(i, 0), time.Unix(i+1, 0)))
		}
	}
	return Union(periods...)
}

func TestSetsAgreeWithBits(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		a, b, c := random.Uint32(), random.Uint32(), random.Uint32()
		from, to := random.Int64N(33), random.Int64N(33)
		p, between := Of(time.Unix(from, 0), time.Unix(to, 0)), uint32((uint64(1)<<to-1)&^(1<<from-1))
		if got, want := setOf(a).Within(p), setOf(a&between); !slices.Equal(got, want) {
			t.Fatalf("of %b within %v: %v, want %v", a, p, got, want)
		}
		for want, got := range map[uint32]Set{
			a | b:           setOf(a).Plus(setOf(b)...),
			a &^ b:          setOf(a).Minus(setOf(b)...),
			a & b:           setOf(a).Within(setOf(b)...),
			a&b | a&c | b&c: AtLeast(2, setOf(a), setOf(b), setOf(c)),
		} {
			if !slices.Equal(got, setOf(want)) || got.Total() != time.Duration(bits.OnesCount32(want))*time.Second {
				t.Fatalf("of %b, %b and %b: %v, want %b", a, b, c, got, want)
			}
		}
	}
}
