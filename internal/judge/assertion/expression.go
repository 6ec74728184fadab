package assertion

import (
	"errors"
	"fmt"
	"strings"
	"sync"

	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/traits"
	"github.com/google/cel-go/ext"

	"github.com/seatrial/seatrial/internal/judge/facts"
)

// The names that an expression may use. Management and Workload have a list for each kind.
const (
	Object     = "object"
	Cluster    = "cluster"
	Management = "management"
	Workload   = "workload"
)

// costLimit is what Kubernetes allows one admission policy. An expression is evaluated at each change of the cluster.
const costLimit = 10_000_000

var environment = sync.OnceValue(func() *cel.Env {
	lists := cel.MapType(cel.StringType, cel.ListType(cel.DynType))
	env, err := cel.NewEnv(
		cel.Variable(Object, cel.DynType), cel.Variable(Cluster, cel.DynType), cel.Variable(Management, lists), cel.Variable(Workload, lists),
		cel.OptionalTypes(), cel.CrossTypeNumericComparisons(true), cel.ASTValidators(cel.ValidateRegexLiterals(), cel.ValidateDurationLiterals()),
		ext.Strings(), ext.Sets(), ext.Lists())
	if err != nil {
		panic(err) // the declarations are fixed
	}
	return env
})

// Mistake is what is wrong with an expression, and on which of its lines, from 1.
type Mistake struct {
	Line    int
	Problem string
}

// Examine finds the mistakes that need no object. hasObject says whether the check names a kind.
func Examine(text string, hasObject bool) []Mistake {
	e := compile(text)
	if len(e.mistakes) == 0 && e.usesObject && !hasObject {
		return []Mistake{{1, "it uses " + Object + ", and the check names no kind under management or workload"}}
	}
	return e.mistakes
}

type expression struct {
	program    cel.Program
	checked    *cel.Ast
	mistakes   []Mistake
	lists      []list
	usesObject bool
}

// list is a kind that an expression reads. If all() ranges over it, or over what filter() and map() make of it, quantified is the ID of that range.
type list struct {
	side, kind string
	quantified int64
}

var compiled sync.Map

func compile(text string) *expression {
	known, ok := compiled.Load(text)
	if !ok {
		known, _ = compiled.LoadOrStore(text, newExpression(text))
	}
	return known.(*expression)
}

func newExpression(text string) *expression {
	e := &expression{}
	checked, issues := environment().Compile(text)
	for _, issue := range issues.Errors() {
		e.mistakes = append(e.mistakes, Mistake{max(issue.Location.Line(), 1), strings.TrimSuffix(issue.Message, " (in container '')")})
	}
	if len(e.mistakes) > 0 {
		return e
	}
	if result := checked.OutputType(); result != cel.BoolType && result != cel.DynType {
		e.mistakes = append(e.mistakes, Mistake{1, "it gives a " + result.String() + ", and not true or false"})
	}
	for _, name := range ast.MatchDescendants(ast.NavigateAST(checked.NativeRep()), ast.KindMatcher(ast.IdentKind)) {
		e.usesObject = e.usesObject || name.AsIdent() == Object
		if side := name.AsIdent(); side == Management || side == Workload {
			e.addList(side, name, checked.NativeRep().SourceInfo().GetStartLocation(name.ID()).Line())
		}
	}
	var err error
	if e.program, err = environment().Program(checked, cel.CostLimit(costLimit), cel.EvalOptions(cel.OptTrackState)); err != nil {
		e.mistakes = append(e.mistakes, Mistake{1, err.Error()})
	}
	e.checked = checked
	return e
}

// addList needs the kind in the text, because a kind is watched only once it has been named.
func (e *expression) addList(side string, name ast.NavigableExpr, line int) {
	field, ok := name.Parent()
	if !ok || field.Kind() != ast.SelectKind {
		e.mistakes = append(e.mistakes, Mistake{line, side + " needs a kind after it, as in " + side + ".ConfigMap"})
		return
	}
	found := list{side: side, kind: field.AsSelect().FieldName()}
	for part, ranged := field, true; ; {
		outer, ok := part.Parent()
		if !ok {
			break
		}
		isLoop := outer.Kind() == ast.ComprehensionKind
		isRange := isLoop && outer.AsComprehension().IterRange().ID() == part.ID()
		if ranged = ranged && isRange; ranged && outer.AsComprehension().AccuInit().AsLiteral() == types.True {
			found.quantified = part.ID()
		} else if isLoop && !isRange { // inside another loop, it may well be empty for some
			found.quantified = 0
			break
		}
		part = outer
	}
	e.lists = append(e.lists, found)
}

// vacuous says so if an expression is true only as all() is of an empty list.
func (e *expression) vacuous(scope map[string]any) string {
	for _, list := range e.lists {
		if list.quantified == 0 {
			continue
		}
		_, details, _ := e.program.Eval(scope) // it has just been evaluated
		value, _ := details.State().Value(list.quantified)
		if objects, ok := value.(traits.Sizer); ok && objects.Size() == types.IntZero {
			return fmt.Sprintf("all() has nothing to look at: the %s cluster has no %s that it ranges over", list.side, list.kind)
		}
	}
	return ""
}

func (e *expression) eval(scope map[string]any) (bool, error) {
	if len(e.mistakes) > 0 {
		return false, errors.New(e.mistakes[0].Problem)
	}
	value, _, err := e.program.Eval(scope)
	if err != nil {
		return false, err
	}
	holds, isBool := value.(types.Bool)
	if !isBool {
		return false, errors.New("it gives a " + value.Type().TypeName() + ", and not true or false")
	}
	return bool(holds), nil
}

// operands shows the two sides of a comparison that is false, where they are single values.
func (e *expression) operands(scope map[string]any) string {
	call := e.checked.NativeRep().Expr().AsCall()
	sign, isOperator := operators.FindReverseBinaryOperator(call.FunctionName())
	_, details, err := e.program.Eval(scope)
	if !isOperator || err != nil {
		return ""
	}
	var sides []string
	for _, arg := range call.Args() {
		switch value, _ := details.State().Value(arg.ID()); value.(type) {
		case types.String, types.Int, types.Double:
			sides = append(sides, facts.Brief(types.Format(value)))
		default:
			return ""
		}
	}
	return fmt.Sprintf(" (%s %s %s)", sides[0], sign, sides[1])
}
