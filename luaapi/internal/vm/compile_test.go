package vm

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	lua "github.com/yuin/gopher-lua"
)

func TestDeepSourceIsRefused(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles large sources")
	}
	vm := New(Options{})
	for _, shape := range []struct {
		start, open, middle, close string
		tooMany                    int
	}{
		{"x = ", "{", "", "}", 201},
		{"x = ", "(", "1", ")", 201},
		{"x = ", "t[", "1", "]", 201},
		{"", "do ", "", " end", 201},
		{"", "if x then ", "", " end", 201},
		{"", "repeat ", "", " until x", 201},
		{"", "return function() ", "", " end", 201},
		{"x = ", "not ", "x", "", 201},
		{"x = ", "- ", "x", "", 201},
		{"x = ", "x .. ", "x", "", 201},
		{"x = ", "x ^ ", "x", "", 201},
		{"x = ", "x + ", "x", "", 50_001},
		{"x = ", "x or ", "x", "", 50_001},
		{"x = x", ".x", "", "", 50_001},
		{"x = x", "()", "", "", 50_001},
		{"if x then ", "elseif x then ", "end", "", 50_001},
	} {
		for _, n := range []int{shape.tooMany, 100_000} {
			err := run(t.Context(), vm, shape.start+strings.Repeat(shape.open, n)+shape.middle+strings.Repeat(shape.close, n))
			if err == nil || !strings.HasPrefix(err.Error(), "test.lua:1: chunk has too many syntax levels (the limit is 200") {
				t.Errorf("%d of %q: got %v", n, shape.open, err)
			}
		}
	}
}

func TestLongFlatSourceRuns(t *testing.T) {
	for _, source := range []string{
		"assert(x" + strings.Repeat(" + x", 19_999) + " == 20000)",
		"assert(1" + strings.Repeat(" - 1", 999) + " == -998)",
		"assert(#(x" + strings.Repeat(" .. x", 198) + ") == 199)",
		"assert(" + strings.Repeat("y or ", 10_000) + "x)",
		"if y then " + strings.Repeat("elseif y then ", 6000) + "else return end error('fell through')",
		"assert(" + strings.Repeat("(", 190) + "x" + strings.Repeat(")", 190) + ")",
		"assert(" + strings.Repeat("{", 190) + strings.Repeat("}", 190) + ")",
	} {
		mustRun(t, New(Options{}), "local x, y = 1 "+source)
	}
}

// FuzzRewrite checks that any source is refused with a line, or compiles to
// code that has true lines and runs without a fault in Go.
func FuzzRewrite(f *testing.F) {
	for _, source := range []string{
		"local a, b = 1, 2; a, b = b, a .. b % 2 ^ #'x'",
		"for i = '1', 2 do local f = function() return i end if f() then break end end",
		"local t = { 1, k = (...), ... } function t:m(...) return self.k.x, arg end t:m()",
		"::top:: do goto out end repeat local x = -0x1 until x or y ::out::",
		"while a and not b do for k, v in f, s do a = k < v or nil end end",
		`("x").y = 1e3`,
	} {
		f.Add(source)
	}
	vm := New(Options{})
	f.Fuzz(func(t *testing.T, source string) {
		ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
		defer cancel()
		err := vm.Do(ctx, func(L *lua.LState) error {
			chunk, err := Compile(L, "fuzz", source)
			if err != nil {
				return err
			}
			checkLines(t, chunk.Proto, strings.Count(source, "\n")+strings.Count(source, "\r")+2)
			chunk.Env = L.NewTable() // no library, so no files or commands
			_, err = Call(L, chunk)
			return err
		})
		if err != nil && (strings.Contains(err.Error(), ": internal error: ") || !strings.HasPrefix(err.Error(), "fuzz:") && ctx.Err() == nil) {
			t.Error(err)
		}
	})
}

func checkLines(t *testing.T, proto *lua.FunctionProto, last int) {
	for _, line := range proto.DbgSourcePositions {
		if line < 0 || line > last {
			t.Errorf("an instruction is on line %d of %d", line, last)
		}
	}
	for _, inner := range proto.FunctionPrototypes {
		checkLines(t, inner, last)
	}
}

func BenchmarkTableConcat(b *testing.B) {
	for _, megabytes := range []int{1, 10} {
		b.Run(fmt.Sprint(megabytes, "MB"), func(b *testing.B) {
			vm := New(Options{})
			mustRun(b, vm, fmt.Sprintf("list = {} for i = 1, %d * 1e5 do list[i] = '123456789' end", megabytes))
			b.SetBytes(int64(megabytes) * 1e6)
			for b.Loop() {
				mustRun(b, vm, "table.concat(list, ',')")
			}
		})
	}
}
