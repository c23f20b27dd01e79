package vm

import "math"

// Go's powers and logarithms may miss by a bit or several, so that log10(1000) falls
// short of 3. C's give the nearest float, and so do these, by working in twice the precision.

// A wide is the number hi + lo, where hi is the nearest float.
type wide struct{ hi, lo float64 }

var (
	ln2    = wide{math.Ln2, math.Ln2 - 0x1.62e42fefa39efp-1}
	log10e = wide{math.Log10E, math.Log10E - 0x1.bcb7b1526e50ep-2}
)

func exactSum(a, b float64) wide {
	sum := a + b
	fromB := sum - a
	return wide{sum, (a - (sum - fromB)) + (b - fromB)}
}

func (a wide) plus(b wide) wide {
	sum := exactSum(a.hi, b.hi)
	return exactSum(sum.hi, sum.lo+a.lo+b.lo)
}

func (a wide) times(b wide) wide {
	product := float64(a.hi * b.hi) // the conversion forbids fusing it with a later step
	return exactSum(product, math.FMA(a.hi, b.hi, -product)+a.hi*b.lo+a.lo*b.hi)
}

func (a wide) over(divisor float64) wide {
	quotient := a.hi / divisor
	return exactSum(quotient, (math.FMA(-quotient, divisor, a.hi)+a.lo)/divisor)
}

// expm1 returns e^a - 1 for a small a, from the series for a far smaller one.
func (a wide) expm1() wide {
	const halvings, terms = 6, 10
	a = a.over(1 << halvings)
	var sum wide
	for n := float64(terms); n > 0; n-- {
		sum = sum.plus(wide{hi: 1}).times(a).over(n)
	}
	for range halvings {
		sum = sum.times(sum.plus(wide{hi: 2}))
	}
	return sum
}

func (a wide) exp() float64 {
	twos := math.Round(a.hi / math.Ln2)
	rest := a.plus(ln2.times(wide{hi: -twos}))
	return math.Ldexp(rest.expm1().plus(wide{hi: 1}).hi, int(twos))
}

// wideLog refines Go's logarithm of a finite, positive x by a step of Newton's method.
func wideLog(x float64) wide {
	mantissa, twos := math.Frexp(x)
	if mantissa < math.Sqrt2/2 {
		mantissa, twos = 2*mantissa, twos-1
	}
	guess := math.Log(mantissa)
	step := wide{hi: -guess}.expm1().times(wide{hi: mantissa}).plus(wide{hi: mantissa - 1})
	return ln2.times(wide{hi: float64(twos)}).plus(step.plus(wide{hi: guess}))
}

// maxExponent is beyond where e^x overflows or vanishes.
const maxExponent = 800

func isOrdinary(x float64) bool { return x > 0 && x <= math.MaxFloat64 }

func exp(x float64) float64 {
	if math.Abs(x) < maxExponent {
		return wide{hi: x}.exp()
	}
	return math.Exp(x)
}

func naturalLog(x float64) float64 {
	if isOrdinary(x) {
		return wideLog(x).hi
	}
	return math.Log(x)
}

func log10(x float64) float64 {
	if isOrdinary(x) {
		return wideLog(x).times(log10e).hi
	}
	return math.Log10(x)
}

func power(x, y float64) float64 {
	size, whole := math.Abs(x), y == math.Trunc(y)
	switch {
	case y == 2:
		return x * x
	case !isOrdinary(size), !isOrdinary(math.Abs(y)), size == 1, y == 0.5, x < 0 && !whole:
		return math.Pow(x, y)
	case whole && y > 0 && y <= 64 && size > 1e-4 && size < 1e4: // the common case, safe from overflow
		return wholePower(x, int(y))
	case x < 0 && math.Mod(y, 2) != 0:
		return -power(size, y)
	}
	logarithm := wideLog(size)
	if rough := logarithm.hi * y; math.Abs(rough) > maxExponent {
		return math.Exp(rough)
	}
	return logarithm.times(wide{hi: y}).exp()
}

func wholePower(x float64, n int) float64 {
	result := wide{hi: 1}
	for square := (wide{hi: x}); n > 0; n, square = n/2, square.times(square) {
		if n%2 == 1 {
			result = result.times(square)
		}
	}
	return result.hi
}
