package secret

import (
	"strings"
	"testing"
)

func FuzzTextIsIdempotentAndHidesANamedValue(f *testing.F) {
	f.Add("kind: Secret\ndata:\n  a: b\n")
	f.Add(`--token abc123def "password":"x\"y" Authorization: Basic abc https://a:b@c`)
	f.Fuzz(func(t *testing.T, text string) {
		const value = "s3cr3t-v4lue"
		once := RedactLog(text + "\npassword=" + value + "\n")
		if strings.Contains(once, value) && !strings.Contains(text, value) {
			t.Errorf("the value is in %q", once)
		}
		if twice := RedactLog(once); twice != once {
			t.Errorf("first %q, then %q", once, twice)
		}
	})
}
