package vm

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

// callString calls a function of the string library from Go, so that no instruction runs between checks of ctx.
func callString(ctx context.Context, vm *VM, name string, args ...lua.LValue) (results []lua.LValue, err error) {
	err = vm.Do(ctx, func(L *lua.LState) (err error) {
		results, err = Call(L, L.GetField(L.GetGlobal("string"), name), args...)
		return err
	})
	return results, err
}

func TestStringWorkStopsWithItsCall(t *testing.T) {
	for _, call := range []string{
		`string.find, long, ("a*"):rep(20) .. "b"`,
		`string.find, long, "b", 1, true`,
		`string.find, long, ("a"):rep(1000) .. "b"`,
		`string.match, long, ".-.-.-b"`,
		`string.match, "", long`,
		`string.gmatch(long, "%d")`,
		`string.gsub, long, "a", "b"`,
		`string.gsub, "a", "a", ("%0"):rep(1e5)`,
		`string.format, "%q", long`,
		`string.rep, "a", 1e7`,
		`string.upper, long`,
		`string.reverse, long`,
	} {
		t.Run(call, func(t *testing.T) {
			ctx, cancel := context.WithCancelCause(t.Context())
			defer cancel(nil)
			vm := New(Options{})
			bind(t, vm, "stopped", func(L *lua.LState) {
				cancel(errStop)
				L.Call(L.GetTop()-1, 0)
				t.Error("the work ran to its end")
			})
			if err := run(ctx, vm, `local long = ("a"):rep(1e6); stopped(`+call+`)`); !errors.Is(err, errStop) {
				t.Errorf("got %v, want the cause", err)
			}
		})
	}
}

func TestSlowPatternSharesTheLock(t *testing.T) {
	ctx, cancel := context.WithCancelCause(t.Context())
	vm, matching, result := New(Options{}), make(chan struct{}), make(chan error)
	bind(t, vm, "announce", func(*lua.LState) { close(matching) })
	go func() { result <- run(ctx, vm, `announce(); ("a"):rep(1e4):find(("a*"):rep(20) .. "b")`) }()
	<-matching
	mustRun(t, vm, `assert(("other"):match("t."))`)
	cancel(errStop)
	if err := <-result; !errors.Is(err, errStop) {
		t.Errorf("got %v, want the cause", err)
	}
}

func TestFormatOfBigIntegers(t *testing.T) {
	vm := New(Options{})
	bind(t, vm, "define", func(L *lua.LState) {
		value := L.NewUserData()
		value.Metatable = L.Get(2)
		L.SetGlobal(L.ToString(1), value)
	})
	mustRun(t, vm, `
		for name, text in pairs({ big = "18446744073709551617", debt = "-9007199254740993", null = "null" }) do
			define(name, { __tostring = function() return text end })
		end
		assert(("%d %+i"):format(big, big) == "18446744073709551617 +18446744073709551617")
		assert(("%020d|%-18d|%s"):format(debt, debt, null) == "-0009007199254740993|-9007199254740993 |null")
		assert(select(2, pcall(string.format, "%d", null)):find("number expected, got userdata"))`)
}

func FuzzStringFormat(f *testing.F) {
	f.Add("%-+8.3f|%q", "a\x00\r\n\"", 1.5)
	f.Add("%#.0o %5.2s %c", "12", -1e300)
	f.Add("%#g%%%", "0x10", math.Inf(-1))
	vm := New(Options{})
	f.Fuzz(func(t *testing.T, format, text string, number float64) {
		s, n := lua.LString(text), lua.LNumber(number)
		_, err := callString(t.Context(), vm, "format", lua.LString(format), n, s, n, n)
		if err != nil && !strings.HasPrefix(err.Error(), "invalid ") && !strings.HasPrefix(err.Error(), "bad argument ") {
			t.Errorf("unexpected error: %v", err)
		}

		results, err := callString(t.Context(), vm, "format", lua.LString("%.17g %q"), n, s)
		if err != nil {
			t.Fatal(err)
		}
		digits, quoted, _ := strings.Cut(results[0].String(), " ")
		if back, err := strconv.ParseFloat(digits, 64); err != nil || back != number && !math.IsNaN(number) {
			t.Errorf("%%.17g of %v is %s", number, digits)
		}
		bind(t, vm, "read", func(L *lua.LState) {
			if L.Get(1) != s {
				t.Errorf("%%q of %q reads back as %q", text, L.Get(1))
			}
		})
		mustRun(t, vm, "read("+quoted+")")
	})
}

func BenchmarkGsub(b *testing.B) {
	for _, megabytes := range []int{1, 10} {
		subject := lua.LString(strings.Repeat("some word ", megabytes*100_000))
		for _, c := range []struct{ name, pattern, template lua.LString }{{"spaces", " ", "_"}, {"words", "(%a+)", "<%1>"}} {
			b.Run(fmt.Sprintf("%s/%dMB", c.name, megabytes), func(b *testing.B) {
				vm := New(Options{})
				b.SetBytes(int64(len(subject)))
				for b.Loop() {
					if _, err := callString(b.Context(), vm, "gsub", subject, c.pattern, c.template); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
