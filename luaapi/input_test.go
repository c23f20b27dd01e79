package luaapi_test

import (
	"strings"
	"testing"

	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime/value"
)

func TestADeclaredStringIsAsItWasWritten(t *testing.T) {
	text := map[string]any{"type": "string"}
	list := map[string]any{"type": "array", "items": text}
	schema := map[string]any{"properties": map[string]any{
		"s": text, "list": list, "lists": map[string]any{"items": list}, "n": map[string]any{"type": "number"},
		"object": map[string]any{"properties": map[string]any{"s": text}},
	}}
	for _, c := range []struct{ name, text, want string }{
		{"a.json", `{"s": 1, "s": 1.30, "n": 1.30, "other": 1.30}`, `{"n":1.3,"other":1.3,"s":"1.30"}`},
		{"a.json", `{"s": null, "list": [1E3, -0, true, "\ud83d", {}]}`, `{"list":["1E3","-0","true","�",{}],"s":null}`},
		{"a.yaml", "n: &v 1.30\ns: *v\nobject: {<<: {s: 1.10, t: 1.10}}", `{"n":1.3,"object":{"s":"1.10","t":1.1},"s":"1.30"}`},
		{"a.yaml", "s:\nlist: [0x1F, 1_0, True, .inf, 12e3, 2030-1-2, 'a''b']", `{"list":["0x1F","1_0","True",".inf","12e3","2030-1-2","a'b"],"s":null}`},
		{"a.toml", "s = 1.30 # = 2\nn = 1.30\n1.5 = 2\n[object]\ns=+1_0\n[[3]]\n4 = 5", `{"1":{"5":2},"3":[{"4":5}],"n":1.3,"object":{"s":"+1_0"},"s":"1.30"}`},
		{"a.toml", "lists = [ # [\n [0x1F, inf], ['=', \"\"\"]\n1\"\"\", true,],\n]\n'k' = 1", `{"k":1,"lists":[["0x1F","inf"],["=","]\n1","true"]]}`},
		{"a.toml", "object = {1 = [2], s = 1.10, 3 = 4}", `{"object":{"1":[2],"3":4,"s":"1.10"}}`},
		{
			"a.toml", "list = [2030-01-02 , 2030-01-02 10:00:00.50+00:00, 10:00:00.0]",
			`{"list":["2030-01-02","2030-01-02 10:00:00.50+00:00","10:00:00.0"]}`,
		},
	} {
		file, err := luaapi.ReadInputFile(c.name, strings.NewReader(c.text))
		if err != nil {
			t.Fatal(c.text, err)
		}
		if got, err := file.Values(schema); err != nil || value.Text(got) != c.want {
			t.Errorf("%q gives %s, %v; want %s", c.text, value.Text(got), err, c.want)
		}
	}
}
