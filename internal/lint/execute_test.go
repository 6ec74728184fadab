package lint

import "testing"

func TestACostlyTemplateIsUnknown(t *testing.T) {
	to := target{variables: grow(map[string]any{"zones": []any{"a", "b"}}, Place{}, nil)}
	for text, want := range map[string]string{
		`{{ range .zones }}{{ if eq . "a" }}{{ printf "%s-%d" . 1 | upper | indent 2 }}{{ end }}{{ end }}`: "  A-1",
		`{{ until 2000000000 }}`:                                       unknown,
		`{{ repeat 2000000000 "x" }}`:                                  unknown,
		`{{ nindent 2000000000 "x" }}`:                                 unknown,
		`{{ range 2000000000 }}x{{ end }}`:                             unknown,
		`{{ range 2000000000 }}{{ end }}`:                              unknown,
		`{{ $x := "x" }}{{ range 30 }}{{ $x = print $x $x }}{{ end }}`: unknown,
	} {
		if got := to.render(text); got != want {
			t.Errorf("%s gave %.40q", text, got)
		}
	}
}
