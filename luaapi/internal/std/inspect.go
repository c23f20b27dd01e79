package std

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/vm"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// The limits of nexus.inspect.
const (
	inspectWidth = 80 // Of a table that is written on one line.
	inspectDepth = 64
	inspectSize  = 1 << 20 // After so many bytes of text, "…" stands for the rest of each table.
)

var (
	identifier = regexp.MustCompile(`^[A-Za-z_]\w*$`)
	keywords   = strings.Fields("and break do else elseif end false for function goto if in local nil not or repeat return then true until while")
)

func inspect(c *Call) (any, error) {
	in := inspector{Call: c, room: inspectSize}
	return in.text(c.L.Get(1)), nil
}

// inspector writes a value as Lua source, as far as that goes. It calls no metamethod, so it cannot fail.
type inspector struct {
	*Call
	parents []*lua.LTable
	room    int
}

func (in *inspector) text(v lua.LValue) string {
	if table, ok := v.(*lua.LTable); ok {
		return in.table(table)
	}
	text := in.leaf(v)
	in.room -= len(text)
	return text
}

func (in *inspector) leaf(v lua.LValue) string {
	switch v := v.(type) {
	case lua.LString:
		return in.quote(string(v))
	case *lua.LUserData:
		return in.userData(v)
	case *lua.LFunction:
		if v.IsG {
			return "<function>"
		}
		return fmt.Sprintf("<function %s:%d>", v.Proto.SourceName, v.Proto.LineDefined)
	case *lua.LState:
		return "<thread>"
	}
	return vm.ToString(in.L, v)
}

func (in *inspector) userData(data *lua.LUserData) string {
	switch v := data.Value.(type) {
	case *plan.From:
		if !v.HasDefault {
			return "nexus.from(" + in.quote(v.Path) + ")"
		}
		return "nexus.from(" + in.quote(v.Path) + ", " + in.text(in.ToLua(in.L, v.Default)) + ")"
	case *plan.Text:
		return "nexus.text(" + in.quote(v.Template) + ")"
	case value.BigInt:
		return string(v)
	case interface{ Describe() string }:
		return "<" + v.Describe() + ">"
	}
	if data == in.Null {
		return "nexus.null"
	}
	return "<userdata>"
}

func (in *inspector) table(table *lua.LTable) string {
	in.room -= len("{}, ") + 2*len(in.parents)
	if slices.Contains(in.parents, table) {
		return "<cycle>"
	} else if len(in.parents) == inspectDepth {
		return "{…}"
	}
	in.parents = append(in.parents, table)
	entries := in.entries(table)
	if in.parents = in.parents[:len(in.parents)-1]; entries == nil {
		return "{}"
	}
	if line := "{ " + strings.Join(entries, ", ") + " }"; len(line) <= inspectWidth-2*len(in.parents) && !strings.Contains(line, "\n") {
		return line
	}
	return "{\n  " + strings.ReplaceAll(strings.Join(entries, ",\n"), "\n", "\n  ") + ",\n}"
}

// entries returns the table's list, and then its other fields in the order of their keys.
func (in *inspector) entries(table *lua.LTable) (entries []string) {
	in.Fill(in.L, table)
	length := 0
	for ; table.RawGetInt(length+1) != lua.LNil; length++ {
		if in.room < 0 {
			return append(entries, "…")
		}
		entries = append(entries, in.text(table.RawGetInt(length+1)))
	}
	var keys []lua.LValue
	for key, _ := table.Next(lua.LNil); key != lua.LNil; key, _ = table.Next(key) {
		if n, ok := key.(lua.LNumber); !ok || n < 1 || n > lua.LNumber(length) || n != lua.LNumber(int(n)) {
			keys = append(keys, key)
		}
	}
	slices.SortStableFunc(keys, compareKeys)
	for _, key := range keys {
		if in.room < 0 {
			return append(entries, "…")
		}
		entries = append(entries, in.key(key)+" = "+in.text(vm.RawGet(table, key)))
	}
	return entries
}

func compareKeys(a, b lua.LValue) int {
	if a.Type() == lua.LTNumber && b.Type() == lua.LTNumber {
		return cmp.Compare(a.(lua.LNumber), b.(lua.LNumber))
	} else if a.Type() == lua.LTString && b.Type() == lua.LTString {
		return cmp.Compare(a.(lua.LString), b.(lua.LString))
	}
	return cmp.Compare(a.Type(), b.Type())
}

func (in *inspector) key(key lua.LValue) string {
	text := in.text(key)
	if name := strings.Trim(text, `"`); key.Type() == lua.LTString && identifier.MatchString(name) && !slices.Contains(keywords, name) {
		return name
	}
	return "[" + text + "]"
}

// quote masks secrets first, since one that has been escaped might not be known again.
func (in *inspector) quote(text string) string {
	text = in.Generation.Secrets.Text(text)
	var out strings.Builder
	for len(text) > 0 && out.Len() < inspectSize {
		r, size := utf8.DecodeRuneInString(text)
		switch escape := strings.IndexRune("\"\\\n\r\t", r); {
		case escape >= 0:
			out.WriteString(`\` + `"\nrt`[escape:escape+1])
		case unicode.IsGraphic(r) && (r != utf8.RuneError || size > 1):
			out.WriteRune(r)
		default:
			for _, b := range []byte(text[:size]) {
				fmt.Fprintf(&out, `\%03d`, b)
			}
		}
		text = text[size:]
	}
	if text != "" {
		return `"` + out.String() + `"…`
	}
	return `"` + out.String() + `"`
}
