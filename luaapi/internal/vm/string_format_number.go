package vm

import (
	"math"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// C and Go both leave it to the processor to convert a number that does not fit.
// The next three functions give, everywhere, what Lua gets on x86-64.

func toLong(n float64) int64 {
	if math.Abs(n) < 1<<63 {
		return int64(n)
	}
	return math.MinInt64
}

func toUnsignedLong(n float64) uint64 {
	if n >= 1<<63 {
		return uint64(toLong(n-(1<<63))) ^ 1<<63
	}
	return uint64(toLong(n))
}

func toChar(n float64) byte {
	if math.Abs(n) < 1<<31 {
		return byte(int32(n))
	}
	return 0
}

// checkDecimal returns an argument's integer part. A big integer, which is a userdata, gives its own digits.
func checkDecimal(L *lua.LState, n int) string {
	if L.Get(n).Type() == lua.LTUserData {
		text := checkPrintable(L, n)
		if digits := strings.TrimPrefix(text, "-"); digits != "" && strings.Trim(digits, decimalDigits) == "" {
			return text
		}
	}
	return strconv.FormatInt(toLong(checkNumber(L, n)), 10)
}

func (d directive) sign(negative bool) string {
	switch {
	case negative:
		return "-"
	case d.has("+"):
		return "+"
	case d.has(" "):
		return " "
	}
	return ""
}

func zeroExtend(digits string, length int) string {
	return strings.Repeat("0", max(length-len(digits), 0)) + digits
}

// fill brings a number up to the width, with zeros after its prefix if the flags ask for them.
func (d directive) fill(prefix, digits string) string {
	if d.has("0") && !d.has("-") {
		digits = zeroExtend(digits, d.width-len(prefix))
	}
	return d.pad(prefix + digits)
}

func (d directive) inCase(s string) string {
	if strings.Contains("XEG", d.verb) {
		return strings.ToUpper(s)
	}
	return s
}

func (d directive) integer(prefix, digits string) string {
	if d.precision == noPrecision {
		return d.fill(prefix, digits)
	}
	return d.pad(prefix + zeroExtend(strings.TrimLeft(digits, "0"), d.precision))
}

func (d directive) unsigned(n float64) string {
	value, base, prefix := toUnsignedLong(n), 16, ""
	switch d.verb {
	case "u":
		base = 10
	case "o":
		base = 8
	}
	digits := strconv.FormatUint(value, base)
	switch {
	case !d.has("#"):
	case base == 16 && value != 0:
		prefix = "0x"
	case base == 8 && value != 0 && d.precision <= len(digits):
		prefix = "0"
	case base == 8 && d.precision == 0:
		prefix = "0" // there are no digits to begin with one
	}
	return d.inCase(d.integer(prefix, digits))
}

func (d directive) float(n float64) string {
	if math.IsNaN(n) { // its sign depends on the processor, so tostring shows none either
		return d.inCase(d.pad(d.sign(false) + "nan"))
	}
	sign := d.sign(math.Signbit(n))
	if math.IsInf(n, 0) {
		return d.inCase(d.pad(sign + "inf"))
	}
	if d.precision == noPrecision {
		d.precision = 6
	}
	var mantissa, exponent string
	switch n = math.Abs(n); d.verb {
	case "f":
		mantissa = strconv.FormatFloat(n, 'f', d.precision, 64)
	case "e", "E":
		mantissa, exponent = scientific(n, d.precision)
	default:
		mantissa, exponent = d.general(n)
	}
	if d.has("#") && !strings.Contains(mantissa, ".") {
		mantissa += "."
	}
	return d.inCase(d.fill(sign, mantissa+exponent))
}

func scientific(n float64, decimals int) (mantissa, exponent string) {
	text := strconv.FormatFloat(n, 'e', decimals, 64)
	e := strings.IndexByte(text, 'e')
	return text[:e], text[e:]
}

// general is %g, whose precision counts significant digits.
func (d directive) general(n float64) (mantissa, exponent string) {
	decimals := max(d.precision-1, 0)
	mantissa, exponent = scientific(n, decimals)
	if power, _ := strconv.Atoi(exponent[1:]); -4 <= power && power <= decimals {
		mantissa, exponent = strconv.FormatFloat(n, 'f', decimals-power, 64), ""
	}
	if !d.has("#") && strings.Contains(mantissa, ".") {
		mantissa = strings.TrimSuffix(strings.TrimRight(mantissa, "0"), ".")
	}
	return mantissa, exponent
}
