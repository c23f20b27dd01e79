package vm

import (
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

const (
	maxRenderedFields = 8
	maxRenderedDepth  = 3
)

// describe puts into words an error value that is not a string.
func (t *thread) describe(value lua.LValue) string {
	if method := t.L.GetMetaField(value, "__tostring"); method != lua.LNil {
		if child, thrown := t.protect(method, value); thrown == nil {
			text, ok := asString(child.L.Get(1))
			t.vm.workers.put(child)
			if ok {
				return text
			}
		}
	}
	if table, ok := value.(*lua.LTable); ok {
		if message, ok := asString(table.RawGetString("message")); ok {
			return message
		}
	}
	return render(value, maxRenderedDepth)
}

// render writes a value much as a script would, cut short and without addresses.
func render(value lua.LValue, depth int) string {
	switch value := value.(type) {
	case lua.LString:
		return strconv.Quote(string(value))
	case lua.LNumber:
		return numberText(float64(value))
	case lua.LBool, *lua.LNilType:
		return value.String()
	case *lua.LTable:
		return "{" + strings.Join(renderFields(value, depth), ", ") + "}"
	}
	return "<" + value.Type().String() + ">"
}

func renderFields(table *lua.LTable, depth int) []string {
	var shown []string
	for key, value := range fields(table) {
		if depth == 0 || len(shown) == maxRenderedFields {
			return append(shown, "...")
		}
		field := render(value, depth-1)
		if name, ok := key.(lua.LString); ok {
			field = string(name) + " = " + field
		} else if key != lua.LNumber(len(shown)+1) {
			field = "[" + render(key, 0) + "] = " + field
		}
		shown = append(shown, field)
	}
	return shown
}
