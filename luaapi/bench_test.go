package luaapi_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/nexus/nexus/runtime/tool"
)

// luaTool loads a script and returns its tool named "t".
func luaTool(t testing.TB, source string) *tool.Tool {
	found, err := load(t, write(t, map[string]string{"main.lua": source})).Tool("t")
	if err != nil {
		t.Fatal(err)
	}
	return found
}

// BenchmarkToolCall calls Lua tools from Go, with two arguments.
func BenchmarkToolCall(b *testing.B) {
	for _, c := range []struct {
		name, run string
		want      any
	}{
		{"number", `function(args, ctx) return args.price * ctx.attempt end`, 6.0},
		{"table", `function(args, ctx) return { total = args.price * ctx.attempt } end`, map[string]any{"total": 6.0}},
	} {
		b.Run(c.name, func(b *testing.B) {
			t := luaTool(b, `nexus.tool("t", { run = `+c.run+` })`)
			call := &tool.Call{Args: map[string]any{"id": "A-17", "price": 2.0}, Attempt: 3, Context: tool.MapValues(nil)}
			var output any
			for b.Loop() {
				output, _ = t.Run(b.Context(), call)
			}
			if !reflect.DeepEqual(output, c.want) {
				b.Fatal(output)
			}
		})
	}
}

// BenchmarkJSON decodes a list of records into Lua, and encodes it again.
func BenchmarkJSON(b *testing.B) {
	const record = `{"id":12345,"name":"a host's name","tags":["a","b"],"up":true},`
	t := luaTool(b, `nexus.tool("t", { run = function(args) return #nexus.json.encode(nexus.json.decode(args.text)) end })`)
	for _, megabytes := range []int{1, 10} {
		text := "[" + strings.Repeat(record, megabytes*1e6/len(record)) + "null]"
		b.Run(fmt.Sprint(megabytes, "MB"), func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				if size, err := t.Run(b.Context(), &tool.Call{Args: map[string]any{"text": text}}); err != nil || size != float64(len(text)) {
					b.Fatal(size, err)
				}
			}
		})
	}
}
