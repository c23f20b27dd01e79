package export

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// lineWidth is how long a table may be on one line.
const lineWidth = 88

var (
	identifier = regexp.MustCompile(`^[A-Za-z_]\w*$`)
	keywords   = strings.Fields("and break do else elseif end false for function goto if in local nil not or repeat return then true until while")
)

// literal writes a value as a Lua expression, whose further lines start with indent.
func (e *Exporter) literal(v any, indent string) string {
	switch v := v.(type) {
	case nil, value.NullOutput:
		return "nexus.null"
	case string:
		return e.text(v)
	case value.BigInt:
		return `nexus.json.decode("` + string(v) + `")`
	case *plan.From:
		if v.HasDefault {
			return fmt.Sprintf("nexus.from(%s, %s)", e.text(v.Path), e.literal(v.Default, indent))
		}
		return "nexus.from(" + e.text(v.Path) + ")"
	case *plan.Text:
		return "nexus.text(" + e.text(v.Template) + ")"
	case []any:
		if len(v) == 0 {
			return "nexus.array()"
		}
		items := make([]string, len(v))
		for i, item := range v {
			items[i] = e.literal(item, indent+"  ")
		}
		return table(items, indent, lineWidth)
	case spec:
		return table(e.fields(v, stepFields, indent), indent, 0)
	case map[string]any:
		return table(e.fields(v, slices.Sorted(maps.Keys(v)), indent), indent, lineWidth)
	}
	return value.Text(v)
}

// fields writes those of the keys that the object has.
func (e *Exporter) fields(object map[string]any, keys []string, indent string) (fields []string) {
	for _, key := range keys {
		v, has := object[key]
		if !isName(key) {
			key = "[" + e.text(key) + "]"
		}
		if has {
			fields = append(fields, key+" = "+e.literal(v, indent+"  "))
		}
	}
	return fields
}

// isName reports whether a key needs no brackets.
func isName(key string) bool { return identifier.MatchString(key) && !slices.Contains(keywords, key) }

func table(items []string, indent string, width int) string {
	switch line := strings.Join(items, ", "); {
	case len(items) == 0:
		return "{}"
	case len(indent)+len(line) <= width && !strings.Contains(line, "\n"):
		return "{ " + line + " }"
	}
	return "{\n" + indent + "  " + strings.Join(items, ",\n"+indent+"  ") + ",\n" + indent + "}"
}

// text writes a string, with a call of nexus.secret in each secret's place.
func (e *Exporter) text(text string) string {
	var parts []string
	for i, piece := range strings.Split(text, e.mark) {
		if i%2 == 1 {
			parts = append(parts, "nexus.secret("+quote(piece)+")")
		} else if piece != "" || text == "" {
			parts = append(parts, quote(piece))
		}
	}
	return strings.Join(parts, " .. ")
}

// quote writes any bytes as a Lua string on one line.
func quote(text string) string {
	delimiter := '"'
	if strings.Count(text, `"`) > strings.Count(text, "'") {
		delimiter = '\''
	}
	var out strings.Builder
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case r == delimiter || r == '\\':
			out.WriteString(`\` + string(r))
		case r == '\n':
			out.WriteString(`\n`)
		case r != utf8.RuneError && unicode.IsPrint(r):
			out.WriteRune(r)
		default:
			for _, b := range []byte(text[:size]) {
				out.Write([]byte{'\\', '0' + b/100, '0' + b/10%10, '0' + b%10})
			}
		}
		text = text[size:]
	}
	return string(delimiter) + out.String() + string(delimiter)
}
