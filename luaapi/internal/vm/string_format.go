package vm

import (
	"strings"

	lua "github.com/yuin/gopher-lua"
)

const (
	decimalDigits = "0123456789"
	formatFlags   = "-+ #0"
	noPrecision   = -1
)

// A directive is one conversion of a format, such as %-8.3f.
type directive struct {
	flags            string
	width, precision int
	verb             string // one byte, or none at the end of the format
}

func stringFormat(L *lua.LState) int {
	format, out := checkString(L, 1), newStringBuffer(L)
	for n := 1; ; {
		text, rest, found := strings.Cut(format, "%")
		out.add(text)
		if !found {
			return returnString(L, out.String())
		}
		if format, found = strings.CutPrefix(rest, "%"); found {
			out.add("%")
			continue
		}
		if n++; n > L.GetTop() {
			argError(L, n, "no value")
		}
		var d directive
		d, format = cutDirective(L, rest)
		d.write(out, n)
	}
}

// cutDirective reads the directive whose % comes just before format.
func cutDirective(L *lua.LState, format string) (d directive, rest string) {
	rest = strings.TrimLeft(format, formatFlags)
	if d.flags = format[:len(format)-len(rest)]; len(d.flags) > len(formatFlags) {
		fail(L, "invalid format (repeated flags)")
	}
	d.width, rest = cutSize(L, rest)
	d.precision = noPrecision
	if after, found := strings.CutPrefix(rest, "."); found {
		d.precision, rest = cutSize(L, after)
	}
	d.verb = rest[:min(len(rest), 1)]
	return d, rest[len(d.verb):]
}

func cutSize(L *lua.LState, format string) (size int, rest string) {
	rest = strings.TrimLeft(format, decimalDigits)
	digits := format[:len(format)-len(rest)]
	if len(digits) > 2 {
		fail(L, "invalid format (width or precision too long)")
	}
	for _, digit := range digits {
		size = size*10 + int(digit-'0')
	}
	return size, rest
}

func (d directive) has(flag string) bool { return strings.Contains(d.flags, flag) }

// write converts the running function's nth argument.
func (d directive) write(out *stringBuffer, n int) {
	switch L := out.L; d.verb {
	case "d", "i":
		digits, negative := strings.CutPrefix(checkDecimal(L, n), "-")
		out.add(d.integer(d.sign(negative), digits))
	case "o", "u", "x", "X":
		out.add(d.unsigned(checkNumber(L, n)))
	case "e", "E", "f", "g", "G":
		out.add(d.float(checkNumber(L, n)))
	case "c":
		out.add(untilZero(d.pad(string([]byte{toChar(checkNumber(L, n))}))))
	case "s":
		out.add(d.text(checkPrintable(L, n)))
	case "q":
		writeQuoted(out, checkString(L, n))
	default:
		fail(L, "invalid option '%%%s' to 'format'", untilZero(d.verb))
	}
}

func (d directive) pad(s string) string {
	padding := strings.Repeat(" ", max(d.width-len(s), 0))
	if d.has("-") {
		return s + padding
	}
	return padding + s
}

func (d directive) text(s string) string {
	const long = 100 // Lua 5.1 copies such a string itself, and so keeps its zero bytes
	switch {
	case d.precision != noPrecision:
		s = s[:min(len(s), d.precision)]
	case len(s) >= long:
		return s
	}
	return d.pad(untilZero(s))
}

// untilZero returns as much of s as C would see.
func untilZero(s string) string {
	s, _, _ = strings.Cut(s, "\x00")
	return s
}

// checkPrintable converts any argument as tostring does.
func checkPrintable(L *lua.LState, n int) string {
	s, ok := asString(toString(L, L.Get(n)))
	if !ok {
		fail(L, "'__tostring' must return a string")
	}
	return s
}

var quotedBytes = [256]string{'"': `\"`, '\\': `\\`, '\n': "\\\n", '\r': `\r`, 0: `\000`}

func writeQuoted(out *stringBuffer, s string) {
	out.add(`"`)
	for i := range len(s) {
		if escape := quotedBytes[s[i]]; escape != "" {
			out.add(escape)
		} else {
			out.add(s[i : i+1])
		}
	}
	out.add(`"`)
}
