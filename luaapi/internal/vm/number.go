package vm

import (
	"errors"
	"math"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

const (
	maxExactInteger = 1 << 53
	blanks          = " \t\n\v\f\r"
)

// parseNumber converts a string as Lua does, which is as C's strtod does.
func parseNumber(s string) (float64, bool) {
	s = strings.Trim(s, blanks)
	if s == "" || strings.Contains(s, "_") { // Go would take it for a separator
		return 0, false
	}
	unsigned := s
	if s[0] == '-' || s[0] == '+' {
		unsigned = s[1:]
	}
	if strings.EqualFold(unsigned, "nan") {
		return math.NaN(), true
	}
	if hasHexPrefix(unsigned) && !strings.ContainsAny(s, "pP") {
		s += "p0" // Go insists on an exponent
	}
	n, err := strconv.ParseFloat(s, 64)
	return n, err == nil || errors.Is(err, strconv.ErrRange)
}

// parseInBase reads a whole number as C's strtoul does, which wraps a negative one around 2^64.
func parseInBase(s string, base int) (float64, bool) {
	s, negative := strings.CutPrefix(strings.Trim(s, blanks), "-")
	if !negative {
		s = strings.TrimPrefix(s, "+")
	}
	if base == 16 && hasHexPrefix(s) {
		s = s[2:]
	}
	if strings.ContainsFunc(s, func(r rune) bool { return !isDigitIn(base, r) }) {
		return 0, false
	}
	n, err := strconv.ParseUint(s, base, 64)
	if negative && err == nil {
		n = -n
	}
	return float64(n), s != ""
}

func isDigitIn(base int, r rune) bool {
	_, err := strconv.ParseUint(string(r), base, 8)
	return err == nil
}

func hasHexPrefix(s string) bool { return strings.HasPrefix(s, "0x") || strings.HasPrefix(s, "0X") }

// numberText writes n as Lua's %.14g does, except that it keeps every digit
// of an exact integer, which may well be an id or a timestamp.
func numberText(n float64) string {
	switch {
	case n == 0 && math.Signbit(n):
		return "-0"
	case n == math.Trunc(n) && math.Abs(n) <= maxExactInteger:
		return strconv.FormatInt(int64(n), 10)
	case math.IsNaN(n):
		return "nan"
	case math.IsInf(n, 1):
		return "inf"
	case math.IsInf(n, -1):
		return "-inf"
	}
	return strconv.FormatFloat(n, 'g', 14, 64)
}

// asNumber accepts a number, or a string that spells one.
func asNumber(value lua.LValue) (float64, bool) {
	switch value := value.(type) {
	case lua.LNumber:
		return float64(value), true
	case lua.LString:
		return parseNumber(string(value))
	}
	return 0, false
}

// asString accepts a string or a number.
func asString(value lua.LValue) (string, bool) {
	switch value := value.(type) {
	case lua.LString:
		return string(value), true
	case lua.LNumber:
		return numberText(float64(value)), true
	}
	return "", false
}
