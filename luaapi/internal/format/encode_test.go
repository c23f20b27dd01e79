package format

import (
	"flag"
	"math"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/nexus/nexus/runtime/value"
)

// The same cases run every time. For others: go test -rapid.seed=0 -rapid.checks=200000
func init() {
	for name, v := range map[string]string{"rapid.seed": "1", "rapid.checks": "500", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, v); err != nil {
			panic(err)
		}
	}
}

// notStrings are words that YAML 1.1 or 1.2 reads as something else.
var notStrings = strings.Fields(`y N no Yes ON off true NULL ~ << = 0644 0o17 0x1F 0b1 1_000 1.30 1e3 .5 +1 . .inf -.Inf .NaN
	1:30 190:20:30.15 2030-01-02 2001-12-14t21:59:43.10-05:00`)

var texts = rapid.Custom(func(t *rapid.T) string {
	marks := append(strings.Split(" \n\n\t\r:#-?,[]{}&*!|>'\"%@`\\a\x00\x7f\u0085\u00a0\u2028\uFEFF😀", ""), "---", "...", strings.Repeat("long ", 40))
	piece := rapid.OneOf(rapid.SampledFrom(marks), rapid.SampledFrom(marks), rapid.SampledFrom(notStrings), rapid.StringN(0, 3, -1))
	return strings.Join(rapid.SliceOfN(piece, 0, 5).Draw(t, "pieces"), "")
})

func objects(depth int, keys *rapid.Generator[string], others ...any) *rapid.Generator[any] {
	return rapid.MapOfN(keys, values(depth-1, keys, others...), 0, 4).AsAny()
}

func values(depth int, keys *rapid.Generator[string], others ...any) *rapid.Generator[any] {
	kinds := []*rapid.Generator[any]{
		texts.AsAny(), rapid.Float64().AsAny(),
		rapid.SampledFrom(append([]any{true, false, 1e21, 1e-7, math.Exp2(53), math.Exp2(60), value.BigInt("-9007199254740993")}, others...)),
	}
	if depth > 0 {
		kinds = append(kinds, objects(depth, keys, others...), rapid.SliceOfN(values(depth-1, keys, others...), 0, 3).AsAny())
	}
	return rapid.OneOf(kinds...)
}

func readsBack(t *testing.T, values *rapid.Generator[any], encode func(any) (string, error), decode func(string) (any, error)) {
	rapid.Check(t, func(t *rapid.T) {
		v := values.Draw(t, "value")
		text, err := encode(v)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := decode(text); err != nil || !reflect.DeepEqual(got, v) {
			t.Fatalf("%q reads back as %#v, %v", text, got, err)
		}
	})
}

func TestYAMLReadsBack(t *testing.T) {
	readsBack(t, values(4, texts, nil, value.BigInt(strings.Repeat("9", 400))), EncodeYAML, YAML)
}

func TestTOMLReadsBack(t *testing.T) {
	// The library misreads "" = [1, {a = 2}]: under an empty key, it keeps only a list's tables.
	keys := texts.Filter(func(key string) bool { return key != "" })
	readsBack(t, objects(4, keys), EncodeTOML, TOML)
}

func TestYAMLMeansTheSameInEveryVersion(t *testing.T) {
	for _, word := range append(notStrings, "", "2001-12-14 21:59:43.10 -5") {
		quoted := `"` + word + `"`
		if got, err := EncodeYAML(map[string]any{word: word}); got != quoted+": "+quoted+"\n" {
			t.Errorf("%q is written as %q, %v", word, got, err)
		}
	}
	if got, err := EncodeYAML([]any{1e21, 1e-7, 3e6, "a\u2028b"}); got != "- 1.0e+21\n- 1.0e-07\n- 3000000\n- \"a\\Lb\"\n" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestTextThatOutgrowsItsValueIsRefused(t *testing.T) {
	tables := map[string]any{}
	for i := range 100 {
		tables[strings.Repeat("k", i)] = map[string]any{}
	}
	var lines any = strings.Repeat("a\n", 100_000)
	for range 100 {
		lines = []any{lines}
	}
	_, fromTOML := EncodeTOML(map[string]any{strings.Repeat("k", 1<<20): tables})
	_, fromYAML := EncodeYAML(lines)
	for _, err := range []error{fromTOML, fromYAML} {
		if err == nil || !strings.Contains(err.Error(), "limit of 16 MiB") {
			t.Errorf("got %v", err)
		}
	}
}
