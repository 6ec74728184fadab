package config_test

import (
	"os"
	"testing"

	"github.com/seatrial/seatrial/internal/config"
)

func TestPrecedence(t *testing.T) {
	o := config.Options{
		Vars: map[string]string{"A": "flag", "B": "flag"},
		Env:  env(map[string]string{"A": "env", "B": "env", "C": "env", "E": ""}),
	}
	base := o.Lookup(map[string]string{"A": "file", "B": "file", "C": "file", "D": "file", "E": "file"})
	text := []byte("${A} ${B} ${C} ${D} [${E}]")

	got, err := config.Expand("t", text, base.With(map[string]string{"A": "with"}))
	equal(t, err, nil)
	equal(t, string(got), "with flag env file []")

	got, err = config.Expand("t", text, base)
	equal(t, err, nil)
	equal(t, string(got), "flag flag env file []")
}

func TestExpand(t *testing.T) {
	const (
		pass      = "=VALUE, export it, or add it to a run config's top-level variables"
		malformed = "; write ${NAME} or ${NAME:=default}, or $${ for a literal ${"
	)
	t.Setenv("SEATRIAL_TEST_REGION", "north")
	vars := config.Options{Env: os.LookupEnv}.Lookup(map[string]string{"CLUSTER_NAME": "alpha", "EMPTY": ""})
	for text, want := range map[string]string{
		"${CLUSTER_NAME} ${ CLUSTER_NAME } ${CLUSTER_NAME^^}":   "alpha alpha ALPHA",
		"${NO_SUCH:=a} ${EMPTY:=b} ${NONE_AT_ALL:=${EMPTY:=c}}": "a b c",
		"$CLUSTER_NAME $${CLUSTER_NAME}":                        "$CLUSTER_NAME ${CLUSTER_NAME}",
		"$${ZEBRAS}\n${ZEBRAS_2:=x}\n${ZEBRAS}\n${ZEBRAS} ${YAKS}": "t:3: variable ZEBRAS is not set; pass --var ZEBRAS" + pass +
			"\nt:4: variable YAKS is not set; pass --var YAKS" + pass,
		"${CLUSTER_NMAE}": `t:1: variable CLUSTER_NMAE is not set; did you mean "CLUSTER_NAME"? Otherwise pass --var CLUSTER_NMAE` + pass,
		"${SEATRIAL_TEST_REGON}": `t:1: variable SEATRIAL_TEST_REGON is not set; did you mean "SEATRIAL_TEST_REGION"? ` +
			"Otherwise pass --var SEATRIAL_TEST_REGON" + pass,
		"a\n${EMPTY\nb":           "t:2: malformed ${...}: missing closing brace" + malformed,
		"a\n${CLUSTER_NAME:2:-1}": "t:2: malformed ${...}: substring out of range" + malformed,
		"a\nb\x00c":               "t:2: the text has a NUL character; save the file as UTF-8",
	} {
		got, err := config.Expand("t", []byte(text), vars)
		if err != nil {
			got = []byte(err.Error())
		}
		equal(t, string(got), want)
	}
}
