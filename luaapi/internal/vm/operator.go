package vm

import (
	"math"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/vm/rewrite"
)

// operators do the work of the instructions that gopher-lua gets wrong. They hold no state, so all VMs share them.
var operators = map[rewrite.Operator]*lua.LFunction{
	rewrite.Concat:     newOperator(concatOperator),
	rewrite.ConcatList: newOperator(concatListOperator),
	rewrite.Length:     newOperator(lengthOperator),
	rewrite.Modulo:     arithmeticOperator("__mod", modulo),
	rewrite.Power:      arithmeticOperator("__pow", power),
	rewrite.LoopBound:  newOperator(loopBoundOperator),
}

// newOperator leaves out the environment, by which a frame is known for an operator's.
func newOperator(fn lua.LGFunction) *lua.LFunction { return &lua.LFunction{IsG: true, GFunction: fn} }

// openStringArithmetic takes over the conversion of strings, in which gopher-lua reads "010" as octal.
func openStringArithmetic(L *lua.LState) {
	metatable := L.GetMetatable(lua.LString("")).(*lua.LTable)
	for event, apply := range map[string]func(a, b float64) float64{
		"__add": func(a, b float64) float64 { return a + b },
		"__sub": func(a, b float64) float64 { return a - b },
		"__mul": func(a, b float64) float64 { return a * b },
		"__div": func(a, b float64) float64 { return a / b },
	} {
		metatable.RawSetString(event, arithmeticOperator(event, apply))
	}
	metatable.RawSetString("__unm", newOperator(negateString))
}

// modulo is Lua 5.1's formula, which parts from fmod at fractions and infinities.
func modulo(a, b float64) float64 {
	return a - float64(math.Floor(a/b)*b) // the conversion forbids fusing the two steps
}

func arithmeticOperator(event string, apply func(a, b float64) float64) *lua.LFunction {
	return newOperator(func(L *lua.LState) int {
		left, right := L.Get(1), L.Get(2)
		a, leftOK := asNumber(left)
		b, rightOK := asNumber(right)
		if leftOK && rightOK {
			return returnValue(L, lua.LNumber(apply(a, b)))
		}
		return returnValue(L, byMetamethod(L, event, left, right, func() {
			if leftOK {
				operandError(L, arithmetic, 1, right)
			}
			operandError(L, arithmetic, 0, left)
		}))
	})
}

func negateString(L *lua.LState) int {
	n, ok := asNumber(L.Get(1))
	if !ok {
		operandError(L, arithmetic, 0, L.Get(1))
	}
	return returnValue(L, lua.LNumber(-n))
}

// byMetamethod asks either operand's metamethod for the result, and calls refuse if there is none.
func byMetamethod(L *lua.LState, event string, left, right lua.LValue, refuse func()) lua.LValue {
	for _, operand := range []lua.LValue{left, right} {
		method := L.GetMetaField(operand, event)
		if fn, ok := method.(*lua.LFunction); method != lua.LNil && (!ok || fn.Env != nil) {
			return callForValue(L, method, left, right)
		}
	}
	refuse()
	return lua.LNil
}

// callForValue calls fn, unprotected, and returns its first result.
func callForValue(L *lua.LState, fn lua.LValue, args ...lua.LValue) lua.LValue {
	L.Push(fn)
	L.Call(pushAll(L, args), 1)
	result := L.Get(-1)
	L.Pop(1)
	return result
}

// operandError raises an error about one of the running operator's operands, counting from 0.
func operandError(L *lua.LState, action string, index int, value lua.LValue) {
	var variable rewrite.Variable
	if caller := topFrame(L).parent; caller != nil && caller.isScript() {
		variable = caller.operand(index)
	}
	fail(L, "%s", misuse(action, variable, value.Type().String()))
}

func lengthOperator(L *lua.LState) int {
	value := L.Get(1)
	switch value := value.(type) {
	case *lua.LTable:
		return returnValue(L, lua.LNumber(lengthOf(value)))
	case lua.LString:
		return returnValue(L, lua.LNumber(len(value)))
	}
	return returnValue(L, byMetamethod(L, "__len", value, lua.LNil, func() {
		operandError(L, "get length of", 0, value)
	}))
}

func loopBoundOperator(L *lua.LState) int {
	if text, ok := L.Get(1).(lua.LString); ok {
		if n, ok := parseNumber(string(text)); ok {
			L.Push(lua.LNumber(n))
		}
	}
	return 1
}

func concatListOperator(L *lua.LState) int {
	operands, count := checkTable(L, 1), checkInt(L, 2)
	L.SetTop(0)
	for i := range count {
		L.Push(operands.RawGetInt(i + 1))
	}
	return concatOperator(L)
}

// concatOperator works from the right, joining each run of strings and numbers in one go.
func concatOperator(L *lua.LState) int {
	for last := L.GetTop(); last > 1; last = L.GetTop() {
		reversed := make([]string, 0, 8)
		for i := last; i > 0; i-- {
			piece, ok := asString(L.Get(i))
			if !ok {
				break
			}
			reversed = append(reversed, piece)
		}
		var result lua.LValue
		if len(reversed) > 1 {
			slices.Reverse(reversed)
			result = join(L, reversed, "")
		} else {
			result = concatPair(L, last-1)
		}
		L.SetTop(last - max(len(reversed), 2))
		L.Push(result)
	}
	return 1
}

// concatPair joins the nth operand and the next, of which one at least is neither string nor number.
func concatPair(L *lua.LState, n int) lua.LValue {
	return byMetamethod(L, "__concat", L.Get(n), L.Get(n+1), func() {
		if lua.LVCanConvToString(L.Get(n)) {
			n++
		}
		operandError(L, "concatenate", n-1, L.Get(n))
	})
}

// largeString is the size from which a new string is worth asking memory for.
const largeString = 64 << 10

func join(L *lua.LState, pieces []string, separator string) lua.LString {
	size := len(separator) * max(len(pieces)-1, 0)
	for _, piece := range pieces {
		size += len(piece)
	}
	if size >= largeString {
		Reserve(L, size)
	}
	return lua.LString(strings.Join(pieces, separator))
}
