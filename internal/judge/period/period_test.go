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

func TestNoWindowHoldsMoreThanTheDensest(t *testing.T) {
	at := func(second int) time.Time { return time.Unix(int64(second), 0) }
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 2))
		var set Set
		for range random.IntN(12) {
			from := random.IntN(100)
			set = set.Plus(Of(at(from), at(from+1+random.IntN(15))))
		}
		length := 1 + random.IntN(30)
		var most time.Duration
		for from := range 120 {
			most = max(most, set.Within(Of(at(from), at(from+length))).Total())
		}
		if got := set.Within(set.Densest(time.Duration(length) * time.Second)).Total(); got != most {
			t.Errorf("seed %d: got %s of %v, want %s", seed, got, set, most)
		}
	}
}
