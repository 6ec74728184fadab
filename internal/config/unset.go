package config

import "strings"

// Unset returns the variable that the problem is about, if the problem is that it has no value.
func (e Error) Unset() (name string, ok bool) {
	name, isVariable := strings.CutPrefix(e.Problem, "variable ")
	name, isUnset := strings.CutSuffix(name, " is not set")
	return name, isVariable && isUnset
}
