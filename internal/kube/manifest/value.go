package manifest

import (
	"encoding/binary"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"
)

// Decoder keeps its buffers from one Piece to the next.
type Decoder struct {
	json jsontext.Decoder
	// known has scalars by their text, and objects and arrays by the numbers of their parts. It is nil unless values are shared.
	known map[string]value
	// open has the parts of the objects and arrays that are being read. An object's are its names and values in turn.
	open []value
	key  []byte
}

type value struct {
	any    any
	number uint64
}

// Sharing returns a Decoder that makes equal values only once, since the pods of one workload are mostly alike.
// Nothing that it returns may be changed.
func Sharing() *Decoder { return &Decoder{known: map[string]value{}} }

// next reads a value into the types of an unstructured object, in which a whole number is an int64.
func (d *Decoder) next() (v value, err error) {
	var key []byte
	kind, outer := d.json.PeekKind(), len(d.open)
	if kind == '{' || kind == '[' {
		err = elements(&d.json, func() error {
			part, err := d.next()
			d.open = append(d.open, part)
			return err
		})
		key = append(d.key[:0], byte(kind))
		for _, part := range d.open[outer:] {
			key = binary.AppendUvarint(key, part.number)
		}
		d.key = key
	} else {
		key, err = d.json.ReadValue()
	}
	parts := d.open[outer:]
	d.open = d.open[:outer]
	if known, ok := d.known[string(key)]; ok || err != nil {
		return known, err
	}
	if v.any, err = build(kind, key, parts); err == nil && d.known != nil {
		v.number = uint64(len(d.known))
		d.known[string(key)] = v
	}
	return v, err
}

func build(kind jsontext.Kind, text []byte, parts []value) (any, error) {
	switch kind {
	case '{':
		fields := make(map[string]any, len(parts)/2)
		for ; len(parts) > 0; parts = parts[2:] {
			fields[parts[0].any.(string)] = parts[1].any
		}
		return fields, nil
	case '[':
		items := make([]any, len(parts))
		for i, part := range parts {
			items[i] = part.any
		}
		return items, nil
	case '"':
		plain, _ := jsontext.AppendUnquote(make([]byte, 0, 128), text) // it only objects to invalid UTF-8, which it replaces
		return string(plain), nil
	case 't', 'f':
		return kind == 't', nil
	case '0':
		if whole, err := strconv.ParseInt(string(text), 10, 64); err == nil {
			return whole, nil
		}
		return strconv.ParseFloat(string(text), 64)
	}
	return nil, nil
}
