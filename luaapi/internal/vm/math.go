package vm

import (
	"math"
	"math/rand/v2"

	lua "github.com/yuin/gopher-lua"
)

const radiansPerDegree = math.Pi / 180

func openMath(L *lua.LState) {
	library := L.GetGlobal(lua.MathLibName).(*lua.LTable)
	library.RawSetString("huge", lua.LNumber(math.Inf(1)))
	source := rand.NewPCG(rand.Uint64(), rand.Uint64())
	d := dice{source, rand.New(source)}
	L.SetFuncs(library, map[string]lua.LGFunction{
		"abs": unary(math.Abs), "ceil": unary(math.Ceil), "floor": unary(math.Floor), "sqrt": unary(math.Sqrt),
		"sin": unary(math.Sin), "cos": unary(math.Cos), "tan": unary(math.Tan),
		"asin": unary(math.Asin), "acos": unary(math.Acos), "atan": unary(math.Atan), "atan2": binary(math.Atan2),
		"sinh": unary(math.Sinh), "cosh": unary(math.Cosh), "tanh": unary(math.Tanh),
		"exp": unary(exp), "log": unary(naturalLog), "log10": unary(log10), "pow": binary(power),
		"fmod": binary(math.Mod), "mod": binary(math.Mod),
		"modf": mathModf, "frexp": mathFrexp, "ldexp": mathLdexp,
		"random": d.random, "randomseed": d.seed,

		"deg": unary(func(x float64) float64 { return x / radiansPerDegree }),
		"rad": unary(func(x float64) float64 { return x * radiansPerDegree }),
		"max": extreme(func(x, best float64) bool { return x > best }),
		"min": extreme(func(x, best float64) bool { return x < best }),
	})
}

func unary(fn func(float64) float64) lua.LGFunction {
	return func(L *lua.LState) int { return returnValue(L, lua.LNumber(fn(checkNumber(L, 1)))) }
}

func binary(fn func(a, b float64) float64) lua.LGFunction {
	return func(L *lua.LState) int { return returnValue(L, lua.LNumber(fn(checkNumber(L, 1), checkNumber(L, 2)))) }
}

func extreme(beats func(x, best float64) bool) lua.LGFunction {
	return func(L *lua.LState) int {
		best := checkNumber(L, 1)
		for n := 2; n <= L.GetTop(); n++ {
			if x := checkNumber(L, n); beats(x, best) {
				best = x
			}
		}
		return returnValue(L, lua.LNumber(best))
	}
}

func mathModf(L *lua.LState) int {
	whole, fraction := math.Modf(checkNumber(L, 1))
	if math.IsInf(whole, 0) {
		fraction = math.Copysign(0, whole)
	}
	return pushAll(L, []lua.LValue{lua.LNumber(whole), lua.LNumber(fraction)})
}

func mathFrexp(L *lua.LState) int {
	mantissa, exponent := math.Frexp(checkNumber(L, 1))
	return pushAll(L, []lua.LValue{lua.LNumber(mantissa), lua.LNumber(exponent)})
}

func mathLdexp(L *lua.LState) int {
	return returnValue(L, lua.LNumber(math.Ldexp(checkNumber(L, 1), checkInt(L, 2))))
}

// Each VM has its own dice, so that one script's seed is no other's.
type dice struct {
	source *rand.PCG
	*rand.Rand
}

func (d dice) seed(L *lua.LState) int {
	d.source.Seed(uint64(checkInt(L, 1)), 0)
	return 0
}

func (d dice) random(L *lua.LState) int {
	low, count := 1, L.GetTop()
	switch {
	case count == 0:
		return returnValue(L, lua.LNumber(d.Float64()))
	case count == 2:
		low = checkInt(L, 1)
	case count > 2:
		fail(L, "wrong number of arguments")
	}
	high := checkInt(L, count)
	if high < low {
		argError(L, count, "interval is empty")
	}
	return returnValue(L, lua.LNumber(low+d.IntN(high-low+1)))
}
