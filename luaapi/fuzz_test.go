package luaapi_test

import (
	"reflect"
	"testing"

	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

// FuzzValueConversion sends any JSON value, and any bytes, into Lua and back, and through nexus.json.
func FuzzValueConversion(f *testing.F) {
	for _, seed := range []string{`{"a":[],"b":{},"c":[null,1.5,"x"]}`, `[[[{}]],-9007199254740993]`, `{"1":-0,"":1e300}`, "\xff\x00"} {
		f.Add(seed)
	}
	echo := luaTool(f, `nexus.tool("t", { run = function(args)
		args.again = args.value ~= nil and nexus.json.decode(nexus.json.encode(args.value))
		return args
	end })`)
	f.Fuzz(func(t *testing.T, text string) {
		args, want := map[string]any{"bytes": text}, map[string]any{"bytes": text, "again": false}
		if v, err := value.Decode([]byte(text)); err == nil {
			args["value"], want["value"], want["again"] = v, v, v
		}
		if _, err := value.Normalize(want); err != nil {
			t.Skip("it is past a limit")
		}
		if got, err := echo.Run(t.Context(), &tool.Call{Args: args}); err != nil || !reflect.DeepEqual(got, any(want)) {
			t.Errorf("got %#v, %v\nwant %#v", got, err, want)
		}
	})
}
