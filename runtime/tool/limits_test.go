package tool

import (
	"math"
	"strings"
	"testing"

	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

func limited(t *testing.T) *Params {
	params, err := NewParams(map[string]Param{
		"id":   {Type: "integer?", Min: 0, Max: value.BigInt("9007199254740995")},
		"name": {Type: "string?", Min: 1, Max: 3},
		"rate": {Type: "number?", Max: 0.5},
		"tags": {Type: "string[]?", Min: 1, Max: 2, Pattern: `v\d$`},
	})
	if err != nil {
		t.Fatal(err)
	}
	return params
}

func TestLimits(t *testing.T) {
	checkAll(t, limited(t), map[string]string{
		`{"id": "0", "name": "é😀c", "rate": 0.5}`:    `{"id":0,"name":"é😀c","rate":0.5}`,
		`{"id": 9007199254740995, "tags": ["a-v1"]}`: `{"id":9007199254740995,"tags":["a-v1"]}`,
		`{"id": "-1"}`:                 `argument "id": want at least 0, got -1`,
		`{"id": 9007199254740996}`:     `argument "id": want at most 9007199254740995, got 9007199254740996`,
		`{"rate": 0.51}`:               `argument "rate": want at most 0.5, got 0.51`,
		`{"name": ""}`:                 `argument "name": want at least 1 character, got 0`,
		`{"name": "abcd"}`:             `argument "name": want at most 3 characters, got 4`,
		`{"tags": {}}`:                 `argument "tags": want at least 1 item, got 0`,
		`{"tags": ["v1", "v2", "v3"]}`: `argument "tags": want at most 2 items, got 3`,
		`{"tags": ["v1", "v2\n"]}`:     "argument \"tags\": item 2: want a string that matches `v\\d$`, got the string \"v2\\n\"",
	})
}

func TestLimitsLetBindingsPass(t *testing.T) {
	if _, err := limited(t).Check("argument", map[string]any{"id": new(plan.From), "tags": []any{new(plan.From)}}); err != nil {
		t.Error(err)
	}
}

func TestLimitsInASchema(t *testing.T) {
	schema := limited(t).Schema()
	const want = `{"id":{"maximum":9007199254740995,"minimum":0,"type":"integer"},"name":{"maxLength":3,"minLength":1,"type":"string"},` +
		`"rate":{"maximum":0.5,"type":"number"},"tags":{"items":{"pattern":"v\\d$","type":"string"},"maxItems":2,"minItems":1,"type":"array"}}`
	if got := value.Text(schema["properties"]); got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
	params, err := FromSchema(schema)
	if err != nil {
		t.Fatal(err)
	}
	checkAll(t, params, map[string]string{
		`{"id": 9007199254740995, "name": "é😀c"}`: `{"id":9007199254740995,"name":"é😀c"}`,
		`{"id": 9007199254740996}`:                `argument "id": want at most 9007199254740995, got 9007199254740996`,
	})
}

func TestLimitsThatMakeNoSense(t *testing.T) {
	for want, param := range map[string]Param{
		"`min` (2) is more than `max` (1)":              {Type: "number", Min: 2, Max: 1},
		"`max` is for numbers, strings and lists":       {Type: "boolean", Max: 1},
		"`min` must be a finite number, not the string": {Type: "integer", Min: "1"},
		"`max` must be a finite number, not +Inf":       {Type: "number", Max: math.Inf(1)},
		"`min` of an integer must be a whole number":    {Type: "integer", Min: 0.5},
		"`min` counts items":                            {Type: "any[]", Min: -1},
		"`pattern` is for strings":                      {Type: "integer", Pattern: "1"},
		"missing closing )":                             {Type: "string", Pattern: "(a"},
		`%d belongs to Lua's patterns; write \d`:        {Type: "string", Pattern: "^v%d+$"},
		"%w belongs to Lua's patterns":                  {Type: "string", Pattern: "^[%w_]+$"},
		"%. belongs to Lua's patterns":                  {Type: "string", Pattern: "[a-z]%.csv"},
		`the default of "it": want at most 1, got 2`:    {Type: "integer", Max: 1, Default: 2},
		"an option of `enum`: want at least 1, got 0":   {Type: "integer", Min: 1, Enum: []any{0, 1}},
		"an option of `enum`: want a string that":       {Type: "string[]", Min: 2, Pattern: "a", Enum: []any{"a", "b"}},
	} {
		_, err := NewParams(map[string]Param{"it": param})
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), `"it"`) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestPatternsWithAPercentSign(t *testing.T) {
	for _, pattern := range []string{`^\d+%$`, `^[\w.%-]+@`, `%[0-9A-F]{2}`, `\%d`, `\x25d`} {
		if _, err := compilePattern(pattern); err != nil {
			t.Errorf("%s: %v", pattern, err)
		}
	}
}
