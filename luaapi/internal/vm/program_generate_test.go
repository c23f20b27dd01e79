package vm

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// A programWriter makes random Lua that always ends, and whose every result the language defines.
// So no function that an expression calls assigns to a variable, and no list with gaps is measured.
type programWriter struct {
	*rand.Rand
	visible  []string // the variables in scope
	declared int
	inLoop   bool
	canYield bool
}

// programPrelude declares what every program starts with.
const programPrelude = `local a, b, c, d = 1, 2, "3", false
local t, later = { 10, 20, 30, x = 1, y = "why" }, {}
local function all(...) return ... end
local function none() end
local function number(v) return tonumber(v) or 7 end
local function text(v) return type(v) == "string" and v:sub(1, 9) or type(v) end
G, H = 5, nil
`

func randomProgram(seed uint64) string {
	w := programWriter{Rand: rand.New(rand.NewPCG(seed, 0)), visible: []string{"a", "b", "c", "d"}}
	return programPrelude + w.block(3, 4+w.IntN(6)) + "for _, f in ipairs(later) do emit(f()) end emit(a, b, c, d, G, H, t)"
}

func (w *programWriter) pick(choices ...string) string { return choices[w.IntN(len(choices))] }

func (w *programWriter) list(least, most int, item func() string) string {
	items := make([]string, least+w.IntN(most-least+1))
	for i := range items {
		items[i] = item()
	}
	return strings.Join(items, ", ")
}

func (w *programWriter) name() string {
	w.declared++
	return fmt.Sprint("v", w.declared)
}

func (w *programWriter) variable() string { return w.pick(w.visible...) }

func (w *programWriter) place() string {
	return w.pick(w.variable(), w.variable(), w.variable(), w.pick("G", "H"), w.pick("t.x", "t.y", "t[1]", "t[2]"))
}

func (w *programWriter) values(least, depth int) string {
	return w.list(least, 4, func() string { return w.expr(depth) })
}

func (w *programWriter) expr(depth int) string {
	if depth == 0 {
		return w.pick(w.place(), w.place(), w.pick("nil", "true", "false", "1", "2.5", "0x10", "010", `"s"`, `"010"`, "...", "(...)"))
	}
	operand := func() string { return w.expr(w.IntN(depth)) }
	switch w.IntN(10) {
	case 0, 1, 2:
		return fmt.Sprintf(w.pick("%s %s %s", "(%s %s %s)"), operand(), w.pick("and", "or"), operand())
	case 3:
		return w.pick("not "+operand(), "("+operand()+w.pick(" == ", " ~= ")+operand()+")")
	case 4:
		return "(" + w.numeric(depth) + w.pick(" < ", " <= ", " > ", " >= ") + w.numeric(depth) + ")"
	case 5:
		return w.numeric(depth + 1)
	case 6:
		pieces := w.list(2, 4, func() string { return w.pick(`"-"`, "12", "0.1", "text("+w.place()+")") })
		return "(" + strings.ReplaceAll(pieces, ", ", " .. ") + w.pick("", " .. text("+operand()+")", ` .. (d and "p" or "q" .. 1)`) + ")"
	case 7:
		return "{" + w.list(0, 4, func() string { return w.pick("", "", "x = ", "y = ", "[9] = ") + operand() }) + "}"
	case 8:
		return fmt.Sprintf(w.pick("all(%s)", "(all(%s))", "none(%s)", "select('#', %s)", "select(2, 0, %s)"), w.values(1, depth-1))
	}
	return fmt.Sprintf("(function(p, ...) return %s, p end)(%s)", operand(), w.values(0, depth-1))
}

func (w *programWriter) numeric(depth int) string {
	if depth <= 1 {
		return w.pick("3", "0.5", "-2", "number("+w.place()+")", "#text("+w.place()+")", `("7" + 1)`)
	}
	operand := w.numeric(depth - 1)
	// Divisors are never zero, whose sign the two Luas may not agree on.
	return "(" + operand + w.pick(" + "+w.numeric(depth-1), " - "+w.numeric(depth-1), " * 3", " / 7", " % 4", " % -0.3", " ^ 2") + ")"
}

// block writes count statements, in a scope that starts with the given variables.
func (w *programWriter) block(depth, count int, variables ...string) string {
	outer := w.visible
	w.visible = append(slices.Clip(outer), variables...)
	var out strings.Builder
	for range count {
		out.WriteString(w.stmt(depth) + ";\n")
	}
	w.visible = outer
	return out.String()
}

// body is a block inside a loop or a function.
func (w *programWriter) body(depth int, inLoop, canYield bool, variables ...string) string {
	wasInLoop, couldYield := w.inLoop, w.canYield
	w.inLoop, w.canYield = inLoop, canYield
	defer func() { w.inLoop, w.canYield = wasInLoop, couldYield }()
	return w.block(depth-1, 1+w.IntN(4), variables...)
}

func (w *programWriter) stmt(depth int) string {
	switch kind := w.IntN(14); {
	case kind >= 9 && depth > 0:
		return w.compound(depth)
	case kind < 3:
		return w.list(1, 3, w.place) + " = " + w.values(1, 2)
	case kind == 3:
		values, first, second := w.values(1, 2), w.name(), w.name()
		w.visible = append(w.visible, first, second)
		return fmt.Sprintf("local %s, %s = %s", first, second, values)
	case kind == 4:
		return fmt.Sprintf("later[#later + 1] = function() local old = %[1]s; %[1]s = text(old); return old end", w.variable())
	case kind == 5 && w.inLoop:
		return "if " + w.expr(2) + " then break end"
	case kind == 6 && w.canYield:
		return fmt.Sprintf("%s, %s = coroutine.yield(%s)", w.variable(), w.variable(), w.values(0, 1))
	case kind == 7:
		return w.place() + " = " + w.expr(3)
	}
	return "emit(" + w.values(1, 3) + ")"
}

func (w *programWriter) compound(depth int) string {
	v, inner := w.name(), func() string { return w.block(depth-1, w.IntN(4)) }
	loop := func(variables ...string) string { return w.body(depth, true, w.canYield, variables...) }
	switch w.IntN(9) {
	case 0:
		return "if " + w.expr(2) + " then " + inner() + w.pick("", "elseif "+w.expr(2)+" then "+inner()) + w.pick("", "else "+inner()) + "end"
	case 1:
		return fmt.Sprintf("local %[1]s = 0 while (%[2]s) and %[1]s < 3 do %[3]s %[1]s = %[1]s + 1 end", v, w.expr(2), loop())
	case 2:
		return fmt.Sprintf("local %[1]s = 0 repeat %[2]s local n = %[1]s; %[1]s = n + 1 until %[3]s or n > 1", v, loop(), w.expr(2))
	case 3:
		return fmt.Sprintf("for %s = %s do %s end", v, w.pick("1, 2", "3, 1, -1", `"1", #"ab"`, "1, 0", "0, 1, 0.5"), loop(v))
	case 4:
		iterator := w.pick("ipairs({ 4, 5, "+w.expr(1)+" })", "pairs({ 6, 7 })", "next, { k = 8 }")
		return fmt.Sprintf("for _, %s in %s do %s end", v, iterator, loop(v))
	case 5:
		return fmt.Sprintf("local function f(%s, ...) %s return %s end emit(f(%s))", v, w.body(depth, false, w.canYield, v), w.values(0, 2), w.values(0, 1))
	case 6, 7:
		return fmt.Sprintf("emit(pcall(function(%s, ...) %s %s end, %s))", v, w.body(depth, false, false, v), w.mistake(), w.values(1, 1))
	}
	return fmt.Sprintf("local co = coroutine.create(function(%s, ...) %s %s end) for _ = 1, 3 do emit(coroutine.resume(co, %s)) end",
		v, w.body(depth, false, true, v), w.mistake(), w.values(1, 1))
}

// mistake ends a function with what may well be an error.
func (w *programWriter) mistake() string {
	x, y := w.place(), w.place()
	return w.pick(
		"error("+w.expr(1)+" or 'none', 0)", "error('plain')", "return "+w.values(0, 2),
		"return "+x+w.pick(" + ", " * ", " % ", " < ", " >= ")+y, "return #text("+x+" .. "+y+" .. 'z')",
		"return -"+x, "return #"+w.pick(x+".z", "H.z.z"), x+"()", x+":method()", x+".z.z = 1", "for _ = "+x+", -1e9, "+y+" and 1 do break end",
		"return math.floor("+x+")", "return ipairs("+x+")",
	)
}
