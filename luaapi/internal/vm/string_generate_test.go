package vm

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
)

// stringDice writes random calls of the string library, as Lua expressions.
type stringDice struct{ *rand.Rand }

func (d stringDice) pick(choices ...string) string { return choices[d.IntN(len(choices))] }

func (d stringDice) oneOf(bytes string) string { return bytes[d.IntN(len(bytes)):][:1] }

func (d stringDice) upTo(most int, part func() string) (s string) {
	for range d.IntN(most + 1) {
		s += part()
	}
	return s
}

func byteLiteral(s string) string {
	literal := `"`
	for _, b := range []byte(s) {
		if b < ' ' || b > '~' || b == '"' || b == '\\' {
			literal += fmt.Sprintf(`\%03d`, b)
		} else {
			literal += string(b)
		}
	}
	return literal + `"`
}

func (d stringDice) subject() string {
	alphabet := d.pick("ab", "aab1 ", "ab()", "abAZ19 \t\n\r()[]%-^$._\"\\\x00\x7f\xe9")
	return byteLiteral(d.upTo(14, func() string { return d.oneOf(alphabet) }))
}

func (d stringDice) position() string {
	return d.pick("nil", "nil", "'2'", "2.7", "-1.5", strconv.Itoa(d.IntN(9)-4), strconv.Itoa(d.IntN(41)-20))
}

func (d stringDice) class() string { return "%" + d.oneOf("aaacdlpsuwwxzACDLPSUWXZg.%]-^(") }

func (d stringDice) set() string {
	member := func() string {
		return d.pick(d.class(), d.oneOf("ab1-]^%\xe9"), d.oneOf("a0%-")+"-"+d.oneOf("bz9%]\xff"))
	}
	return d.pick("[", "[", "[^") + member() + d.upTo(2, member) + "]"
}

func (d stringDice) pattern(depth int) string {
	return d.upTo(2+depth, func() string {
		switch roll := d.IntN(20); {
		case roll < 4 && depth > 0:
			return "(" + d.pattern(depth-1) + ")" + d.pick("", "", "", "%1", "%2")
		case roll == 4:
			return d.pick("()", "%b()", "%bab", "%baa", "%f"+d.set())
		case roll == 5:
			return d.pick(d.oneOf("()[]%^$*+-?"), "%"+d.oneOf("bf013"))
		}
		return d.pick("a", "b", ".", d.class(), d.set()) + d.pick("", "", "*", "*", "+", "-", "?")
	})
}

func (d stringDice) patternCalls() []string {
	pattern := d.pick("", "", "", "^") + d.pattern(2) + d.pick("", "", "", "$")
	if d.IntN(10) == 0 {
		pattern = d.upTo(7, func() string { return d.oneOf("abf1()[]%%^$*+-?.") })
	}
	both := d.subject() + ", " + byteLiteral(pattern)
	template := d.upTo(3, func() string { return d.pick("x", "%0", "%1", "%1", "%2", "%%", "%") })
	return []string{
		fmt.Sprintf("string.find(%s, %s, %s)", both, d.position(), d.pick("nil", "nil", "false", "1")),
		fmt.Sprintf("string.match(%s, %s)", both, d.position()),
		fmt.Sprintf("steps(%s)", both),
		fmt.Sprintf("string.gsub(%s, %s)", both, byteLiteral(template)),
		fmt.Sprintf("string.gsub(%s, %s, %s)", both, d.pick("shown", "shown", "lookup", "lookup", "7", "true"), d.position()),
	}
}

func (d stringDice) number() string {
	sign := d.pick("", "", "-")
	switch d.IntN(5) {
	case 0:
		return sign + strconv.Itoa(1+d.IntN(300))
	case 1:
		return sign + fmt.Sprint(float64(1+d.IntN(99999))/math.Pow10(d.IntN(10)))
	case 2:
		return sign + fmt.Sprint(math.Ldexp(1+d.Float64(), d.IntN(90)-30))
	case 3:
		return "'" + sign + d.pick("0", "0.5", "2.5", "1e3", "0x1F", "9.9999", "1e-4", "1e-5", "123456") + "'"
	}
	return sign + d.pick("math.huge", "1e308", "5e-324", "2^31", "2^53")
}

func (d stringDice) formatCalls() []string {
	var format, arguments string
	for range 1 + d.IntN(2) {
		verb, argument := d.oneOf("diucoxXeEfgGqs"), d.number()
		switch {
		case d.IntN(30) == 0:
			verb, argument = d.pick("y", "ld", "%", "*d", "F", "a", "123d", "------d"), "1"
		case verb == "s" || verb == "q":
			argument = d.subject() + d.pick("", "", " .. ('z'):rep(95)")
		case d.IntN(30) == 0:
			argument = d.pick("nil", "true", "{}", "'ten'", "''")
		case strings.Contains("diucoxX", verb):
			// What C makes of a number that does not fit depends on the processor.
			argument = d.pick("0", "65", "'97.9'", fmt.Sprint(d.IntN(1<<d.IntN(31))))
			if strings.Contains("di", verb) {
				argument = d.pick("", "-") + argument + d.pick("", " * 2^31")
			}
		}
		size := func() string { return d.pick("", strconv.Itoa(d.IntN(10)), strconv.Itoa(d.IntN(100))) }
		format += d.pick("", "%%", "n=") + "%" + d.upTo(3, func() string { return d.oneOf("-+ #0") })
		format += size() + d.pick("", "."+size()) + verb
		arguments += ", " + argument
	}
	if d.IntN(30) == 0 {
		format, arguments = format+d.pick("%", "%5", "%d"), arguments+d.pick("", ", 1")
	}
	return []string{"string.format(" + byteLiteral(format) + arguments + ")"}
}

func (d stringDice) sliceCalls() []string {
	subject := d.pick(d.subject(), d.subject(), d.subject(), "-12.5", "nil")
	return []string{
		fmt.Sprintf("string.%s(%s, %s, %s)", d.pick("sub", "byte"), subject, d.position(), d.position()),
		fmt.Sprintf("string.%s(%s, %s)", d.pick("len", "lower", "upper", "reverse", "rep"), subject, d.position()),
		fmt.Sprintf("string.char(%d, %s)", d.IntN(260), d.position()),
	}
}
