package lint

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"sync"
	"text/template"
	"text/template/parse"

	"github.com/Masterminds/sprig/v3"
)

const (
	// maxRendered bounds a template's output, in which each write and each turn of a loop counts as a byte more.
	maxRendered = 1 << 18
	maxIndent   = 256
)

var errUnbounded = errors.New("the template does too much")

// execute runs a Go template as Cluster API would, but gives up on one that is costly.
func execute(text string, data any) (string, error) {
	parsed, err := template.New("").Funcs(boundedFuncs()).Parse(text)
	if err != nil {
		return "", err
	}
	for _, t := range parsed.Templates() {
		meter(t.Root)
	}
	var out budget
	err = parsed.Execute(&out, data)
	return out.text.String(), err
}

type budget struct {
	text  strings.Builder
	spent int
}

func (b *budget) Write(p []byte) (int, error) {
	if b.spent += len(p) + 1; b.spent > maxRendered {
		return 0, errUnbounded
	}
	return b.text.Write(p)
}

// meter starts each block with an empty write, since only its writer can stop a template that loops in silence.
func meter(block *parse.ListNode) {
	if block == nil {
		return
	}
	for _, node := range block.Nodes {
		var branch parse.BranchNode
		switch n := node.(type) {
		case *parse.IfNode:
			branch = n.BranchNode
		case *parse.RangeNode:
			branch = n.BranchNode
		case *parse.WithNode:
			branch = n.BranchNode
		}
		meter(branch.List)
		meter(branch.ElseList)
	}
	block.Nodes = append([]parse.Node{&parse.TextNode{NodeType: parse.NodeText}}, block.Nodes...)
}

var boundedFuncs = sync.OnceValue(func() template.FuncMap {
	funcs := sprig.HermeticTxtFuncMap()
	funcs["print"], funcs["printf"], funcs["println"] = fmt.Sprint, fmt.Sprintf, fmt.Sprintln
	for name, f := range funcs {
		switch name {
		case "until", "untilStep", "seq", "repeat", "randBytes", "bcrypt", "htpasswd", "derivePassword":
			delete(funcs, name)
		default:
			funcs[name] = bounded(name, reflect.ValueOf(f))
		}
		if strings.HasPrefix(name, "gen") { // keys and certificates
			delete(funcs, name)
		}
	}
	return funcs
})

// bounded stops a value from growing in a variable. The template package turns a function's panic into an error.
func bounded(name string, f reflect.Value) any {
	call := f.Call
	if f.Type().IsVariadic() {
		call = f.CallSlice
	}
	return reflect.MakeFunc(f.Type(), func(args []reflect.Value) []reflect.Value {
		if strings.HasSuffix(name, "indent") && args[0].Int() > maxIndent {
			panic(errUnbounded)
		}
		results := call(args)
		if v := reflect.ValueOf(results[0].Interface()); (v.Kind() == reflect.String || v.Kind() == reflect.Slice) && v.Len() > maxRendered {
			panic(errUnbounded)
		}
		return results
	}).Interface()
}
