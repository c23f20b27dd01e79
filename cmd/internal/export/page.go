package export

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/nexus/nexus/runtime/value"
)

// pageWidth is a little under the 120 columns of StyLua and luacheck, which count a line's end differently.
const pageWidth = 116

// page is Lua that is laid out as StyLua would. Besides values, it takes these types.
type page struct{ strings.Builder }

type (
	code   string // An expression.
	lines  []any  // A list with a line for each item.
	record struct {
		order  []string // Other fields are left out.
		fields map[string]any
	}
)

func (p *page) printf(format string, args ...any) { fmt.Fprintf(&p.Builder, format, args...) }

// comment wraps its text, in which no character can end it.
func (p *page) comment(indent, text string) {
	line := indent + "--"
	for _, word := range strings.Fields(value.Printable(text)) {
		if word = startOf(word, pageWidth-10); len(line)+1+len(word) > pageWidth {
			p.WriteString(line + "\n")
			line = indent + "--"
		}
		line += " " + word
	}
	p.WriteString(line + "\n")
}

// call writes a statement in a test's function. Only its last argument may take more lines.
func (p *page) call(head string, args ...any) {
	last := len(args) - 1
	for _, arg := range args[:last] {
		head += flat(arg) + ", "
	}
	p.expression("  ", head, args[last], ")")
}

func (p *page) local(name string, v any) { p.expression("  ", "local "+name+" = ", v, "") }

// expression writes a value between two texts, on one line if it fits.
func (p *page) expression(indent, before string, v any, after string) {
	room := pageWidth - len(indent+before+after)
	keys, items, isTable := partsOf(v)
	_, spread := v.(lines)
	text, isText := v.(string)
	if line, fits := within(v, room); fits && !spread || isTable && len(items) == 0 || !isTable && !isText {
		p.WriteString(indent + before + line + after + "\n")
		return
	}
	opening, closing := "{", "}"
	if isText {
		opening, closing, items = "table.concat({", "})", pieces(text, max(pageWidth-len(indent)-5, 20))
		keys = make([]string, len(items))
	}
	p.WriteString(indent + before + opening + "\n")
	for i, item := range items {
		p.expression(indent+"  ", keys[i], item, ",")
	}
	p.WriteString(indent + closing + after + "\n")
}

// partsOf returns a table's items, each with what comes before it.
func partsOf(v any) (keys []string, items []any, isTable bool) {
	switch v := v.(type) {
	case []any:
		return make([]string, len(v)), v, true
	case lines:
		return make([]string, len(v)), v, true
	case map[string]any:
		return partsOf(record{slices.Sorted(maps.Keys(v)), v})
	case record:
		for _, key := range v.order {
			item, has := v.fields[key]
			if !isName(key) {
				key = "[" + quote(key) + "]"
			}
			if has {
				keys, items = append(keys, key+" = "), append(items, item)
			}
		}
		return keys, items, true
	}
	return nil, nil, false
}

// flat writes a value on one line.
func flat(v any) string {
	line, _ := within(v, 1<<40)
	return line
}

// within is flat, but gives up on a table or a string once it is past a width.
func within(v any, width int) (line string, fits bool) {
	keys, items, isTable := partsOf(v)
	if text, ok := v.(string); ok {
		line = quote(startOf(text, max(width, 0)))
	} else if expression, ok := v.(code); ok {
		line = string(expression)
	} else if _, spread := v.(lines); spread && len(items) == 0 {
		line = "{}"
	} else if list, ok := v.([]any); !isTable || ok && len(list) == 0 {
		line = new(Exporter).literal(v, "")
	} else {
		parts, left := make([]string, len(items)), width
		for i, item := range items {
			if parts[i], fits = within(item, left); !fits {
				return "", false
			}
			parts[i] = keys[i] + parts[i]
			left -= len(parts[i]) + len(", ")
		}
		if line = "{ " + strings.Join(parts, ", ") + " }"; len(parts) == 0 {
			line = "{}"
		}
	}
	return line, len(line) <= width
}

// pieces splits a text after its line breaks, and wherever else it is too wide once it is quoted.
func pieces(text string, width int) (quoted []any) {
	for line := range strings.Lines(text) {
		for line != "" {
			piece := startOf(line, width)
			for size := len(quote(piece)); size > width; size = len(quote(piece)) {
				piece = startOf(piece, len(piece)*width/size)
			}
			if space := strings.LastIndexByte(piece, ' '); piece != line && space > len(piece)/2 {
				piece = piece[:space+1]
			}
			quoted, line = append(quoted, code(quote(piece))), line[len(piece):]
		}
	}
	return quoted
}

// startOf returns at most n bytes of a text, and cuts no character in two.
func startOf(text string, n int) string {
	if len(text) <= n {
		return text
	}
	for end := n; end > 0 && end > n-utf8.UTFMax; end-- {
		if utf8.RuneStart(text[end]) {
			return text[:end]
		}
	}
	return text[:n]
}

// brief quotes the start of a name, for a comment.
func brief(name string) string { return quote(startOf(name, 80)) }
