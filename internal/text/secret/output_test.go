package secret

import (
	"encoding/json"
	"encoding/xml"
	"math/rand/v2"
	"strings"
	"testing"
)

func TestADocumentStaysValidAndLosesOnlyTheCredential(t *testing.T) {
	type document struct {
		Before string `xml:"before,attr"`
		Note   string `xml:"note,attr"`
		Text   string
		After  string
	}
	random := rand.New(rand.NewPCG(5, 5))
	for _, form := range leaks {
		other := ordinary[random.IntN(len(ordinary))]
		text := strings.ReplaceAll(form, "§", generated(random))
		in, want := document{other, text, text, other}, document{other, Redact(text), Redact(text), other}
		asJSON, _ := json.MarshalIndent(in, "", " ") // it has only strings
		asXML, _ := xml.MarshalIndent(in, "", " ")
		var fromJSON, fromXML document
		if err := json.Unmarshal(Document(asJSON), &fromJSON); err != nil || fromJSON != want {
			t.Errorf("%v: %s", err, Document(asJSON))
		}
		if asXML = Document(append([]byte(xml.Header), asXML...)); xml.Unmarshal(asXML, &fromXML) != nil || fromXML != want {
			t.Errorf("got %s", asXML)
		}
	}
}

func TestAWriterCanBeGoneRoundOnPurpose(t *testing.T) {
	var out strings.Builder
	w := NewWriter(NewWriter(&out))
	const line = "a token=s3cr3t-v4lue\n"
	if n, err := w.Write([]byte(line)); n != len(line) || err != nil {
		t.Errorf("wrote %d: %v", n, err)
	}
	if _, err := Unredacted(w).Write([]byte(line)); err != nil || out.String() != "a token=REDACTED\n"+line {
		t.Errorf("got %q: %v", &out, err)
	}
}

func TestKeyedDigestsCompareAsPlainOnesDo(t *testing.T) {
	const a, b, foreignA, foreignB = "sha256:aaaa", "sha256:bbbb", Mark + "-other-1", Mark + "-other-2"
	for pair, differ := range map[[2]string]bool{
		{a, a}: false, {a, b}: true, {KeyDigest(a), a}: false, {KeyDigest(a), b}: true, {KeyDigest(KeyDigest(a)), KeyDigest(a)}: false,
		{foreignA, foreignB}: true, {foreignA, a}: false, {"", a}: false, {a, ""}: false,
	} {
		if DigestsDiffer(pair[0], pair[1]) != differ {
			t.Errorf("%q differ: want %v", pair, differ)
		}
	}
}
