package probe

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"os"
	"path/filepath"
	"time"
)

// pageSize keeps the answer after a long absence within the reader's timeout.
const pageSize = 1 << 19

// Cursor says how many bytes of each file of a history have been read.
type Cursor map[string]int64

// Page is what a history has beyond a Cursor.
type Page struct {
	Now   time.Time `json:"now"`
	Spans []Span    `json:"spans"`
	Next  Cursor    `json:"next"`
}

// Recount answers each Cursor in requests with a Page. It keeps no state, so an answer that is lost can be asked for again.
func Recount(dir string, requests io.Reader, answers io.Writer) error {
	decoder, encoder := json.NewDecoder(requests), json.NewEncoder(answers)
	for {
		var cursor Cursor
		if err := decoder.Decode(&cursor); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		page, err := readPage(dir, cursor)
		if err != nil {
			return err
		}
		if err := encoder.Encode(page); err != nil {
			return err
		}
	}
}

func readPage(dir string, cursor Cursor) (Page, error) {
	page := Page{Now: time.Now().UTC(), Next: Cursor{}}
	maps.Copy(page.Next, cursor)
	paths, err := historyFiles(dir)
	if err != nil {
		return Page{}, err
	}
	for _, path := range paths {
		name := filepath.Base(path)
		text, err := readFrom(path, cursor[name])
		if err != nil {
			return Page{}, err
		}
		whole := text[:bytes.LastIndexByte(text, '\n')+1]
		page.Next[name] += int64(len(whole))
		for line := range bytes.Lines(whole) {
			// What a loss of power has garbled stays unobserved.
			if span := (Span{}); json.Unmarshal(line, &span) == nil {
				page.Spans = append(page.Spans, span)
			}
		}
		if len(text) == pageSize && len(whole) > 0 {
			break
		}
	}
	return page, nil
}

func readFrom(path string, offset int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(io.NewSectionReader(file, offset, pageSize))
}
