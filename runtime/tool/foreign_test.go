package tool

import (
	"fmt"
	"strings"
	"testing"

	"github.com/nexus/nexus/runtime/value"
)

func TestForeignSchemasLoseOnlyWhatCannotBeChecked(t *testing.T) {
	const ahead = `"pattern":"(?!x)"`
	for _, c := range []struct{ property, fit, unfit string }{ // Values are set apart by spaces.
		{`{"type":"array","maxItems":1,"items":{"type":"string","minLength":2,` + ahead + `}}`, `["ab"]`, `[1] ["a"] ["ab","cd"]`},
		{`{"properties":{"a":{` + ahead + `},"b":{"pattern":"^b"}},"required":["a"]}`, `{"a":"x","b":"b"}`, `{} {"a":"y","b":"a"}`},
		{`{"type":"string","not":{` + ahead + `}}`, `"x"`, `1`},
		{`{"oneOf":[{"type":"string",` + ahead + `},{"type":"string","pattern":"(?=x)"}]}`, `"x"`, `1`},
		{`{"oneOf":[{"$ref":"#/$defs/ahead"},{"type":"string"}]}`, `"x"`, `1`},
		{`{"oneOf":[{"type":"integer"},{"type":"number"}]}`, `1.5`, `1`},
		{`{"type":"string","if":{` + ahead + `},"then":{"maxLength":0}}`, `"x"`, `1`},
		{`{"patternProperties":{"(?!x)":{},"^n":{"type":"number"}},"additionalProperties":false}`, `{"y":1}`, `{"n":"1"}`},
		{`{"type":"number","minimum":0,"exclusiveMinimum":true,"maximum":2,"exclusiveMaximum":false,"required":true}`, `2`, `0 3`},
		{`{"items":[{"type":"string"}],"additionalItems":false}`, `["a"]`, `[1] ["a",1]`},
		{`{"dependencies":{"a":["b"],"c":{"required":["d"]}}}`, `{"a":1,"b":1}`, `{"a":1} {"c":1}`},
		{`{"type":"integer","nullable":true}`, `null 1 "1"`, `"one"`},
		{`{"type":["null","array"],"items":{"type":"string"}}`, `null {} ["a"]`, `[1]`},
		{`{"type":"int","minimum":1}`, `1`, `0`},
		{`{"type":"string","minLength":2,"maxLength":9007199254740991,"description":7}`, `"ab"`, `"a"`},
		{`{"type":"array","items":{"$ref":"#/properties/it"}}`, `[[[]]]`, `[[1]]`},
		{`{"type":"string","$ref":"#/properties/it"}`, `"a"`, `1`},
		{`{"type":"string","$ref":"https://example.invalid/elsewhere"}`, `"a"`, `1`},
		{`{"$id":"https://example.invalid/it","items":{"$ref":"#/$defs/ahead"},"$defs":{"ahead":{"type":"number"}}}`, `[1]`, `["a"]`},
		{`{"items":{"$ref":"#here"},"$defs":{"a":{"$anchor":"here","type":"number"}}}`, `[1]`, `["a"]`},
		{`{"properties":{"required":{},"pattern":{"type":"number"}}}`, `{"required":1}`, `{"pattern":"a"}`},
	} {
		params := FromForeignSchema(object(t, `{"required":["it"],"properties":{"it":`+c.property+`},"$defs":{"ahead":{"type":"string",`+ahead+`}}}`))
		for i, values := range []string{c.fit, c.unfit} {
			for v := range strings.FieldsSeq(values) {
				if _, err := params.Check("argument", object(t, `{"it":`+v+`}`)); (err == nil) != (i == 0) {
					t.Errorf("%s with %s: %v", c.property, v, err)
				}
			}
		}
	}
}

func TestModelsAreToldOfAPatternThatIsNotChecked(t *testing.T) {
	params := FromForeignSchema(object(t, `{"properties":{"a":{"description":"A host.","pattern":"(?!x)"}}}`))
	got := value.Text((&Tool{Params: params}).Offer().Params["properties"])
	if want := `{"a":{"description":"A host.\nFurther JSON Schema: {\"pattern\":\"(?!x)\"}"}}`; got != want {
		t.Errorf("got %s", got)
	}
}

func TestForeignSchemasAreBounded(t *testing.T) {
	deep, wide := map[string]any{}, map[string]any{}
	for range 5000 {
		deep = map[string]any{"items": deep}
	}
	for i := range 40_000 {
		wide[fmt.Sprint(i)] = map[string]any{}
	}
	params := FromForeignSchema(map[string]any{"properties": map[string]any{
		"deep": deep, "wide": map[string]any{"properties": wide, "additionalProperties": false}, "z": map[string]any{"type": "number"},
	}})
	if size := len(value.Text(params.Schema())); size > 1000 {
		t.Error("bytes:", size)
	}
	checkAll(t, params, map[string]string{`{"wide":{"1":1},"z":"2"}`: `{"wide":{"1":1},"z":2}`})
}

func TestEndlessReferencesAndOtherDialectsStillCheck(t *testing.T) {
	doubling := ""
	for i := range 60 {
		doubling += fmt.Sprintf(`"d%d":{"allOf":[{"$ref":"#/$defs/d%d"},{"$ref":"#/$defs/d%[2]d"}]},`, i, i+1)
	}
	for _, rest := range []string{
		`"$ref":"#"`, `"$ref":"#/$defs/d0","$defs":{` + doubling + `"d60":{}}`,
		`"$schema":"http://json-schema.org/draft-07/schema"`, `"$schema":"https://json-schema.org/draft/2019-09/schema"`,
	} {
		params, err := FromSchema(object(t, `{"properties":{"n":{"minimum":1}},`+rest+`}`))
		if err != nil {
			t.Fatal(err)
		}
		checkAll(t, params, map[string]string{
			`{"n":1}`: `{"n":1}`, `{"n":0}`: `the arguments do not fit the schema: at /properties/n: minimum: 0/1 is less than 1.000000`,
		})
	}
}
