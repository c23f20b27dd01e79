// Package std is the standard modules of the nexus table: commands, time, logs and the like.
// They raise on failure, let other Lua run while they wait, and stop when their caller must.
package std

import (
	"context"
	"errors"
	"fmt"
	"regexp"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/convert"
	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/luaapi/internal/format"
	"github.com/nexus/nexus/luaapi/internal/source"
	"github.com/nexus/nexus/luaapi/internal/vm"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/value"
)

// Library binds Go functions into one Lua state.
type Library struct {
	*convert.Converter
	VM         *vm.VM
	Generation *runtime.Generation

	patterns map[string]*regexp.Regexp
	tempDir  string
}

// Func is a function for Lua. Its result is converted, and its error is raised.
type Func func(*Call) (any, error)

// Call is the arguments of a call from Lua. A method that finds a wrong one raises.
type Call struct {
	*Library
	L    *lua.LState
	name string
}

// Open adds the standard modules to the nexus table.
func (lib *Library) Open(L *lua.LState, nexus *lua.LTable) {
	lib.Set(L, nexus, "nexus", map[string]Func{
		"sh": sh, "http": httpRequest, "secret": readSecret, "array": array, "sleep": sleep, "now": now, "wait_until": waitUntil,
		"inspect": inspect,
	})
	nexus.RawSetString("null", lib.Null)
	for name, funcs := range map[string]map[string]Func{
		"log":    {"debug": log("debug"), "info": log("info"), "warn": log("warn"), "error": log("error")},
		"json":   {"encode": jsonEncode, "decode": decoder(format.JSON, 20)},
		"toml":   {"encode": encoder("TOML", format.EncodeTOML), "decode": decoder(format.TOML, 60)},
		"yaml":   {"encode": encoder("YAML", format.EncodeYAML), "decode": decoder(format.YAML, 100), "decode_all": decoder(format.YAMLDocuments, 100)},
		"re":     {"match": reMatch, "find_all": reFindAll, "replace": reReplace, "split": reSplit},
		"time":   {"parse": timeParse, "format": timeFormat, "add": timeAdd},
		"base64": {"encode": base64Encode, "decode": base64Decode},
		"hash":   {"sha256": hashSHA256, "hmac_sha256": hashHMAC},
		"fs": {
			"read": fsRead, "write": fsWrite, "append": fsAppend, "exists": fsExists, "stat": fsStat, "glob": fsGlob,
			"mkdir": fsMkdir, "remove": fsRemove, "rename": fsRename, "tempdir": fsTempDir, "within": fsWithin,
		},
	} {
		nexus.RawSetString(name, lib.Set(L, L.CreateTable(0, len(funcs)), "nexus."+name, funcs))
	}
}

// Set puts functions into a table, which messages know by the given name.
func (lib *Library) Set(L *lua.LState, table *lua.LTable, name string, funcs map[string]Func) *lua.LTable {
	for key, fn := range funcs {
		table.RawSetString(key, lib.Function(L, name+"."+key, fn))
	}
	return table
}

// Function wraps fn for Lua.
func (lib *Library) Function(L *lua.LState, name string, fn Func) *lua.LFunction {
	return L.NewFunction(func(L *lua.LState) int {
		result, err := fn(&Call{lib, L, name})
		if err != nil {
			lib.raise(L, err)
		}
		results, several := result.(Results)
		if !several {
			results = Results{result}
		}
		for _, result := range results {
			L.Push(lib.ToLua(L, result))
		}
		return len(results)
	})
}

// raise bounds the message, which may quote an argument of any size.
func (lib *Library) raise(L *lua.LState, err error) {
	vm.Raise(L, shortened{lib.Generation.Secrets.Shorten(err.Error()), err})
}

type shortened struct {
	message string
	err     error
}

func (s shortened) Error() string { return s.message }
func (s shortened) Unwrap() error { return s.err }

// Invoke calls a script's function, which fails by raising or by returning nil and a reason.
func (lib *Library) Invoke(L *lua.LState, fn convert.Function, args ...lua.LValue) (lua.LValue, error) {
	results, err := vm.Call(L, fn.LFunction, args...)
	switch {
	case err != nil || len(results) == 0:
		return lua.LNil, source.WithoutBuiltInLine(err)
	case len(results) == 1 || lua.LVAsBool(results[0]) || results[1] == lua.LNil:
		return results[0], nil
	}
	return lua.LNil, errors.New(lib.Text(L, results[1]))
}

// Results is several results of a Func.
type Results []any

// Fail returns err under the function's name.
func (c *Call) Fail(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", c.name, err)
}

// Check raises err, unless it is nil, as a fault of the nth argument.
func (c *Call) Check(n int, err error) {
	if err != nil {
		c.raise(c.L, c.Fail(fmt.Errorf("argument %d: %w", n, err)))
	}
}

// Want raises the error of an argument that is not what is wanted.
func (c *Call) Want(n int, what string) {
	got := "a " + c.L.Get(n).Type().String()
	if c.L.Get(n) == lua.LNil {
		got = "nothing"
	} else if v, err := c.Spec(c.L, c.L.Get(n)); err == nil {
		got = value.Describe(v)
	}
	c.Check(n, fmt.Errorf("want %s, got %s", what, got))
}

// String returns the nth argument, which must be a string.
func (c *Call) String(n int) string {
	text, ok := c.L.Get(n).(lua.LString)
	if !ok {
		c.Want(n, "a string")
	}
	return string(text)
}

// Func returns the nth argument, which must be a function.
func (c *Call) Func(n int) convert.Function {
	fn, ok := c.L.Get(n).(*lua.LFunction)
	if !ok {
		c.Want(n, "a function")
	}
	return convert.Function{LFunction: fn}
}

// Value returns the nth argument, which must be data.
func (c *Call) Value(n int) any {
	v, err := c.ToGo(c.L, c.L.Get(n))
	c.Check(n, err)
	return v
}

// Object returns the nth argument, which must be a table of data with named fields, or be left out.
func (c *Call) Object(n int) map[string]any {
	v := c.Value(n)
	object, ok := v.(map[string]any)
	if list, isList := v.([]any); !ok && v != nil && (!isList || len(list) > 0) {
		c.Want(n, "a table of fields")
	}
	return object
}

// Options decodes the nth argument, if there is one, into the struct that target points to.
func (c *Call) Options(n int, target any) {
	v, err := c.Spec(c.L, c.L.Get(n))
	if err == nil {
		err = decode.Table(v, target)
	}
	if err != nil {
		c.raise(c.L, c.Fail(err))
	}
}

// Wait runs fn without the Lua lock. It must not touch c.
func (c *Call) Wait(fn func(context.Context) error) error { return vm.Wait(c.L, fn) }

// Reserve raises unless so many more bytes fit within the memory limit.
func (c *Call) Reserve(bytes int) { vm.Reserve(c.L, bytes) }

func array(c *Call) (any, error) {
	if c.L.Get(1) == lua.LNil {
		return []any{}, nil
	}
	table, ok := c.L.Get(1).(*lua.LTable)
	if !ok || !c.MayBeList(table) {
		c.Want(1, "a table with no named fields and no metatable")
	}
	return c.List(table), nil
}
