package secret

import (
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"hash/maphash"
	"strings"
	"sync"
)

// most bounds the memory that values and names take.
const most = 200_000

// known has the values that this process has met, so that they can be removed where they turn up with no name.
var known = values{declared: map[string]bool{}, forms: map[uint64][]form{}}

type values struct {
	mu sync.RWMutex
	// declared has every value, and is false of those that were learnt.
	declared map[string]bool
	// forms are by their first bytes. filter spares most positions of a text the map.
	forms  map[uint64][]form
	filter [1 << 18]bool
}

// A form is one way to spell a value. Escapes need none, since a text is searched again without them.
type form struct {
	text, value string
	// whole says that it is too short to be taken from the middle of a word.
	whole bool
}

func shift(prefix uint64, next byte) uint64 {
	return (prefix<<8 | uint64(next)) & (1<<(8*shortest) - 1)
}

func filterSlot(prefix uint64) uint64 { return prefix * 0x9e3779b97f4a7c15 >> (64 - 18) }

func (v *values) add(value string, declared bool) {
	v.mu.Lock()
	defer v.mu.Unlock()
	was, met := v.declared[value]
	if !met && len(v.declared) >= most {
		return
	}
	value = strings.Clone(value) // it may be a part of a large file
	v.declared[value] = was || declared
	if met {
		return
	}
	for text := range spellings(value) {
		if len(text) < shortest {
			continue
		}
		var prefix uint64
		for i := range shortest {
			prefix = shift(prefix, text[i])
		}
		v.forms[prefix] = append(v.forms[prefix], form{text, value, text == value && len(value) < 10})
		v.filter[filterSlot(prefix)] = true
	}
}

func spellings(value string) map[string]bool {
	all := map[string]bool{value: true, strings.ReplaceAll(value, " ", "+"): true, unescape(value, nil): true}
	if len(value) <= 100 {
		all[hex.EncodeToString([]byte(value))], all[strings.Trim(fmt.Sprintf("%d", []byte(value)), "[]")] = true, true
	}
	for _, encoding := range []*base64.Encoding{base64.StdEncoding, base64.URLEncoding} {
		all[encoding.EncodeToString([]byte(value))] = true
		// Inside other base64 it has one of three forms, without the characters that it shares with its neighbours.
		for before := range 3 {
			encoded := encoding.EncodeToString(append(make([]byte, before), value...))
			all[encoded[(before*8+5)/6:(before+len(value))*8/6]] = true
		}
	}
	return all
}

func (s *scan) knownValues() {
	known.mu.RLock()
	defer known.mu.RUnlock()
	var prefix uint64
	for i := range len(s.text) {
		if prefix = shift(prefix, s.text[i]); !known.filter[filterSlot(prefix)] || i < shortest-1 {
			continue
		}
		from := i + 1 - shortest
		for _, f := range known.forms[prefix] {
			to := from + len(f.text)
			switch {
			case !strings.HasPrefix(s.text[from:], f.text):
			case f.whole && (from > 0 && alphanumeric(s.text[from-1]) || to < len(s.text) && alphanumeric(s.text[to])):
			case s.learnt && !isPublic(f.value), !s.learnt && known.declared[f.value]:
				s.found = append(s.found, finding{from: from, to: to})
			}
		}
	}
}

var public = struct {
	sync.RWMutex
	seed  maphash.Seed
	names map[uint64]bool
}{seed: maphash.MakeSeed(), names: map[uint64]bool{}}

// Public says that an object or a namespace has this name. Every output shows names, so a Secret that holds one is hiding nothing.
func Public(name string) {
	if len(name) < shortest || isPublic(name) {
		return
	}
	public.Lock()
	defer public.Unlock()
	if len(public.names) < most {
		public.names[maphash.String(public.seed, name)] = true
	}
}

func isPublic(name string) bool {
	public.RLock()
	defer public.RUnlock()
	return public.names[maphash.String(public.seed, name)]
}
