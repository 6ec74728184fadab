package statement

import (
	"fmt"
	"regexp"
	"strings"
	"time"
	"unicode/utf8"
)

// longestText bounds a statement's Text.
const longestText = 1000

// Sentence says who said what of which object, how often and since when. The words themselves end within so many characters.
func (st *Statement) Sentence(within int) string {
	start := strings.Replace(st.Object, "/", " ", 1)
	switch st.Source {
	case Observed, Annotation:
		start += " "
	case Condition, Status:
		start += " says "
	default:
		start += ": "
	}
	start += st.label
	sentence := start + strings.TrimSuffix(shorten(st.words, max(within/3, within-utf8.RuneCountInString(start))), ".")

	var notes []string
	switch by := st.By; {
	case st.Source == Log:
		notes = append(notes, "logged by "+by)
	case st.Source == BootLog && by != "":
		notes = append(notes, "in its boot log, from "+by)
	case st.Source == BootLog:
		notes = append(notes, "in its boot log")
	case st.Source == Event && by != "":
		notes = append(notes, "an Event from "+by)
	case st.Source == Event:
		notes = append(notes, "an Event")
	}
	if st.Count > 1 {
		notes = append(notes, fmt.Sprintf("%d times", st.Count))
	}
	if !st.First.IsZero() {
		notes = append(notes, "since "+st.First.UTC().Format(time.RFC3339))
	}
	if len(notes) > 0 {
		sentence += " (" + strings.Join(notes, ", ") + ")"
	}
	return sentence
}

var (
	// padding is what a cloud's answer has around its words: rules, the middle of long paths, and the IDs of requests.
	rule      = regexp.MustCompile(` ?[-=]{8,}`)
	longPath  = regexp.MustCompile(`([^\s"']{40})[^\s"']{30,}([^\s"']{40})`)
	requestID = regexp.MustCompile(`(?i),? ?\(?(opc[ -]|x-ms-)?(request|correlation|trace)[ _-]?id"?[:=] ?"?[\w/-]{12,}"?\)?`)
	longID    = regexp.MustCompile(`\b([0-9a-f]{8})[0-9a-f]{24,}\b`)
	clause    = regexp.MustCompile(`[:;,.] `)
)

// shorten keeps the part of a text that says why. Errors are wrapped from the front, so with no such words that is the end.
func shorten(text string, most int) string {
	if utf8.RuneCountInString(text) <= most {
		return text
	}
	text = longPath.ReplaceAllString(requestID.ReplaceAllString(rule.ReplaceAllString(text, ""), ""), "$1…$2")
	text = longID.ReplaceAllString(text, "$1…")
	if utf8.RuneCountInString(text) <= most {
		return text
	}
	best, bestWorth := "", -1
	for _, start := range append([][]int{{0, 0}}, clause.FindAllStringIndex(text, 60)...) {
		window := text[start[1]:]
		if start[1] > 0 {
			window = "… " + window
		}
		fits := utf8.RuneCountInString(window) <= most
		window = Cut(window, most)
		lower := symptom.ReplaceAllString(strings.ToLower(camel.ReplaceAllString(window, "$1 $2")), ";")
		kinds := map[string]bool{}
		for _, word := range append(reason.FindAllString(lower, -1), detail.FindAllString(lower, -1)...) {
			kinds[word] = true
		}
		if len(kinds) >= bestWorth {
			best, bestWorth = window, len(kinds)
		}
		if fits {
			break
		}
	}
	return best
}

// Cut ends a text within so many characters, at a word if it can.
func Cut(text string, most int) string {
	if utf8.RuneCountInString(text) <= most {
		return text
	}
	text = string([]rune(text)[:most-1])
	if space := strings.LastIndexByte(text, ' '); space > len(text)-30 && space > 0 {
		text = text[:space]
	}
	return text + "…"
}
