package luaapi_test

import (
	"fmt"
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

// BenchmarkToolCall calls a Lua tool that reads its arguments and its ctx, and returns a table.
func BenchmarkToolCall(b *testing.B) {
	t := luaTool(b, `nexus.tool("t", { run = function(args, ctx) return { total = args.price * ctx.attempt } end })`)
	call := &tool.Call{Args: map[string]any{"id": "A-17", "price": 2.0}, Attempt: 3, Context: tool.MapValues(nil)}
	for b.Loop() {
		if output, err := t.Run(b.Context(), call); err != nil || output.(map[string]any)["total"] != 6.0 {
			b.Fatal(output, err)
		}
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
