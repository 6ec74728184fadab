package lint

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A target is the use of a template in a topology, as a patch's selector names it.
type target struct {
	// role is a key of matchResources, and class is the workers' class.
	role, class string
	variables   *tree
}

// patch applies a class's inline patches to a copy of a template. What a patch may or may not change becomes unknown.
func (to target) patch(class, original *tree) *tree {
	patched := original.clone()
	for _, patch := range class.list("spec", "patches") {
		for _, definition := range patch.list("definitions") {
			if !to.selectedBy(definition.get("selector"), patched) {
				continue
			}
			enabled := "true"
			if condition := patch.text("enabledIf"); condition != "" {
				enabled = strings.TrimSpace(to.render(condition))
			}
			for _, operation := range definition.list("jsonPatches") {
				op, path := operation.text("op"), operation.text("path")
				switch {
				case enabled == "true":
					patched.apply(op, path, to.value(operation))
				case isUnknown(enabled):
					patched.apply(strings.Replace(op, "remove", "replace", 1), path, &tree{Place: operation.Place, value: unknown})
				}
			}
		}
	}
	return patched
}

func (to target) selectedBy(selector, object *tree) bool {
	if selector.text("kind") != object.kind() || selector.text("apiVersion") != object.text("apiVersion") {
		return false
	}
	match := selector.get("matchResources", to.role)
	return as[bool](match) || slices.ContainsFunc(match.list("names"), func(name *tree) bool {
		prefix, suffix, wild := strings.Cut(name.text(), "*")
		return name.text() == to.class || wild && strings.HasPrefix(to.class, prefix) && strings.HasSuffix(to.class, suffix)
	})
}

func (to target) value(operation *tree) *tree {
	if literal := operation.get("value"); literal != nil {
		return literal.clone()
	}
	if from := operation.get("valueFrom", "variable"); from != nil {
		if value := to.variable(from.text()); value != nil {
			return grow(value.plain(), from.Place, nil)
		}
	}
	if from := operation.get("valueFrom", "template"); from != nil {
		text, holder := to.render(from.text()), *from
		// Actions that add or drop lines leave no way back to the template's own.
		if strings.Count(text, "\n") != strings.Count(from.text(), "\n") {
			holder.block = 0
		}
		if documents, err := parseValue(&holder, text); err == nil && len(documents) == 1 {
			return documents[0]
		}
	}
	return &tree{Place: operation.Place, value: unknown}
}

func (to target) variable(path string) *tree {
	return to.variables.get(strings.FieldsFunc(path, func(r rune) bool { return strings.ContainsRune(".[]", r) })...)
}

var (
	action     = regexp.MustCompile(`(?s)\{\{.*?\}\}`)
	bareAction = regexp.MustCompile(`^\{\{-?\s*[.\w]+\s*-?\}\}$`)
	fieldChain = regexp.MustCompile(`(\.[A-Za-z_]\w*)+`)
)

// render runs a patch's Go template. An unknown value may be printed, but no decision may rest on one.
func (to target) render(text string) string {
	for _, a := range action.FindAllString(text, -1) {
		if !bareAction.MatchString(a) && slices.ContainsFunc(fieldChain.FindAllString(a, -1), to.uncertain) {
			return unknown
		}
	}
	out, err := execute(text, to.variables.plain())
	if err != nil {
		return unknown
	}
	if strings.Contains(text, ".builtin") {
		return strings.ReplaceAll(out, "<no value>", unknown)
	}
	return out
}

func (to target) uncertain(path string) bool {
	value := to.variable(path)
	if value == nil {
		first, _, _ := strings.Cut(path[1:], ".")
		return first == "builtin" || isUnknown(to.variables.text(first))
	}
	text, err := json.Marshal(value.plain())
	return err != nil || isUnknown(string(text))
}

var unescapePointer = strings.NewReplacer("~1", "/", "~0", "~")

// apply carries out one operation of a JSON patch, and keeps the places that a library would lose.
// It makes the parents that are absent, as the API server's defaults may have.
func (t *tree) apply(op, pointer string, value *tree) {
	step, rest, deeper := strings.Cut(strings.TrimPrefix(pointer, "/"), "/")
	step = unescapePointer.Replace(step)
	index, err := strconv.Atoi(step)
	if t.value == nil && op != "remove" {
		if t.value = (fields{}); step == "-" || err == nil {
			t.value = items{}
		}
	}
	switch v := t.value.(type) {
	case fields:
		switch {
		case deeper && op != "remove":
			v[step] = cmp.Or(v[step], &tree{Place: value.Place})
			v[step].apply(op, rest, value)
		case deeper && v[step] != nil:
			v[step].apply(op, rest, value)
		case op == "remove":
			delete(v, step)
		default:
			v[step] = value
		}
	case items:
		if step == "-" {
			index, err = len(v), nil
		}
		switch {
		case err != nil || index < 0 || index > len(v):
		case !deeper && op == "add":
			t.value = slices.Insert(v, index, value)
		case index == len(v):
		case deeper:
			v[index].apply(op, rest, value)
		case op == "remove":
			t.value = slices.Delete(v, index, index+1)
		default:
			v[index] = value
		}
	}
}
