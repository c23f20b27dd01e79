package tool

import (
	"testing"

	"github.com/nexus/nexus/runtime/value"
)

func object(t *testing.T, text string) map[string]any {
	v, err := value.Decode([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return v.(map[string]any)
}

func checkAll(t *testing.T, params *Params, cases map[string]string) {
	t.Helper()
	for args, want := range cases {
		checked, err := params.Check("argument", object(t, args))
		got := value.Text(checked)
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%s:\n got %s\nwant %s", args, got, want)
		}
	}
}

func TestParams(t *testing.T) {
	params, err := NewParams(map[string]Param{
		"count": {Type: "integer"}, "dry": {Type: "boolean?"}, "ports": {Type: "number[]?"},
		"env": {Type: "string", Enum: []any{"dev", "prod"}, Default: "dev"},
	})
	if err != nil {
		t.Fatal(err)
	}
	checkAll(t, params, map[string]string{
		`{"count": " 3", "dry": "TRUE", "ports": ["80"]}`: `{"count":3,"dry":true,"env":"dev","ports":[80]}`,
		`{"count": "9007199254740993", "ports": {}}`:      `{"count":9007199254740993,"env":"dev","ports":[]}`,
		`{"count": 1, "dry": null}`:                       `{"count":1,"env":"dev"}`,
		`{}`:                                              `missing argument "count" (integer)`,
		`{"cuont": 1}`:                                    `unknown argument "cuont" (did you mean "count"?)`,
		`{"count": 1.5}`:                                  `argument "count": want an integer, got the number 1.5`,
		`{"count": "0x10"}`:                               `argument "count": want an integer, got the string "0x10"`,
		`{"count": 1, "env": "qa"}`:                       `argument "env": want one of ["dev","prod"], got the string "qa"`,
		`{"count": 1, "ports": [1, "x"]}`:                 `argument "ports": item 2: want a number, got the string "x"`,
	})
}

func TestSchema(t *testing.T) {
	params, err := FromSchema(object(t, `{"type": "object", "required": ["n"], "properties": {"n": {"type": "integer", "minimum": 1}}}`))
	if err != nil {
		t.Fatal(err)
	}
	checkAll(t, params, map[string]string{
		`{"n": "2", "more": true}`: `{"more":true,"n":2}`,
		`{"n": 9007199254740993}`:  `{"n":9007199254740993}`,
		`{}`:                       `missing argument "n" (integer)`,
		`{"n": 0}`:                 `the arguments do not fit the schema: at /properties/n: minimum: 0/1 is less than 1.000000`,
	})
}
