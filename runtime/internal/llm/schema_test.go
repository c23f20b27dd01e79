package llm

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/nexus/nexus/runtime/internal/schemas"
	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

func schemaOf(t testing.TB, text string) object {
	t.Helper()
	v, err := value.Decode([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return v.(object)
}

func shapedFor(provider string, params object) (object, string) {
	return schemaRulesFor(model.Config{Provider: provider}).shape(params, "")
}

// awkwardSchemas has what real servers send, each with arguments that fit it.
var awkwardSchemas = []struct{ schema, args string }{
	{`{"properties":{"a":{"type":"string"},"b":{"type":"string"}},"anyOf":[{"required":["a"]},{"required":["b"]}],"not":{"required":["a","b"]}}`, `{"b":"x"}`},
	{`{"oneOf":[{"$ref":"#/$defs/Cat"},{"$ref":"#/$defs/Dog"}],"$defs":{
		"Cat":{"type":"object","properties":{"kind":{"const":"cat"},"lives":{"type":"integer"}},"required":["kind"],"additionalProperties":false},
		"Dog":{"type":"object","properties":{"kind":{"const":"dog"},"tricks":{"type":"array"}},"required":["kind","tricks"]}}}`, `{"kind":"dog","tricks":[1,"sit"]}`},
	{`{"allOf":[{"properties":{"n":{"type":"number","minimum":0}},"required":["n"]},{"properties":{"n":{"type":"integer"}},"required":["n","m"]}]}`, `{"n":1,"m":true}`},
	{`{"$ref":"#/definitions/Node","definitions":{"Node":{"type":"object","properties":{"children":{"type":"array","items":{"$ref":"#/definitions/Node"}}}}}}`,
		`{"children":[{"children":[{"children":[{"children":[{"children":[]}]}]}]}]}`},
	{`{"$schema":"http://json-schema.org/draft-04/schema#","type":"object","dependencies":{"n":["at"]},"properties":{
		"n":{"type":"number","minimum":0,"exclusiveMinimum":true,"required":true},"at":{"type":"array","items":[{"type":"number"},{"type":"string"}],"additionalItems":false},
		"again":{"$ref":"#/properties/at"}}}`, `{"n":1,"at":[1,"a"],"again":[2,"b"]}`},
	{`{"type":"object","required":[],"properties":{"list":{"type":["null","array"],"description":"A list."},"free":{"type":"object"},"any":true,"none":false,"said":{"description":"Anything."},
		"level":{"enum":[1,2]},"mode":{"enum":["","a"]},"odd":{"type":"int"},"id":{"type":["string","integer"],"minLength":1,"minimum":1},
		"map":{"patternProperties":{"^x":{"type":"string"}},"additionalProperties":false,"type":"object"}}}`, `{"list":["a"],"free":{"a":1},"any":[1],"level":2,"mode":"","odd":1,"id":7,"map":{"x":"y"}}`},
	{`{"type":"object","properties":{"to":{"type":"array","maxItems":5000,"items":{"type":"string","format":"email","pattern":"^(?!\\.)\\S+$","maxLength":65536}},
		"word":{"type":"string","pattern":"\\w"},"letters":{"type":"string","pattern":"^\\p{L}+$"}}}`, `{"to":["a@b"],"word":"a b"}`},
	{`{"type":"object","properties":{"when":{"anyOf":[{"type":"string","format":"date-time"},{"type":"null"}],"default":null,"title":"When","description":"A time."},
		"zod":{"anyOf":[{"not":{}},{"type":"string"}]},"size":{"type":"string","oneOf":[{"const":"s","description":"Small."},{"const":"l"}]},
		"who":{"type":"object","properties":{"a":{"type":"string"}},"anyOf":[{"required":["a"]},{"properties":{"b":{"type":"integer"}}}]}}}`, `{"when":"now","zod":"z","size":"l","who":{"b":1}}`},
}

// faultIn names the first thing in a schema that the provider is known to refuse, or to drop unseen.
func faultIn(provider string, schema object, top bool) (fault string) {
	types := schemas.Types(schema)
	lacking := map[string]string{
		model.OpenAI:     "oneOf allOf not prefixItems patternProperties",
		model.Compatible: "oneOf allOf not prefixItems patternProperties $ref $defs pattern const",
		model.Ollama:     "oneOf allOf not prefixItems $ref $defs const minimum pattern default additionalProperties",
		model.Gemini:     "oneOf allOf not prefixItems $ref $defs const exclusiveMinimum additionalProperties",
	}[provider] + " $schema definitions dependencies additionalItems"
	if top {
		lacking += " anyOf oneOf allOf not enum $ref"
	}
	for _, keyword := range strings.Fields(lacking) {
		if has(schema, keyword) {
			return keyword
		}
	}
	switch gemini := provider == model.Gemini; {
	case top && (schema["type"] != "object" || schema["properties"] == nil):
		return "no object at the top"
	case as[[]any](schema, "items") != nil, as[bool](schema, "exclusiveMinimum"), as[bool](schema, "required"), schema["type"] == "int":
		return "not draft 2020-12"
	case provider == model.Anthropic:
	case slices.Contains(types, "array") && as[object](schema, "items") == nil:
		return "no items"
	case slices.Contains(types, "object") && schema["properties"] == nil && !gemini:
		return "no properties"
	case strings.Contains(as[string](schema, "pattern"), "(?!"), strings.Contains(as[string](schema, "pattern"), `\p`):
		return "pattern"
	case gemini && schema["anyOf"] != nil && len(schema) > 1, gemini && schema["anyOf"] == nil && len(types) != 1:
		return "not one type"
	case gemini && slices.ContainsFunc(as[[]any](schema, "enum"), func(v any) bool { return as[string](v) == "" }):
		return "enum"
	}
	schemas.MapChildren(schema, func(child any) any {
		if child, ok := child.(object); ok && fault == "" {
			fault = faultIn(provider, child, false)
		}
		return nil
	})
	return fault
}

func TestShapedSchemasAreTakenAndTakeTheSameArguments(t *testing.T) {
	for provider := range providers {
		for _, c := range awkwardSchemas {
			given := schemaOf(t, c.schema)
			shaped, told := shapedFor(provider, given)
			if fault := faultIn(provider, shaped, true); fault != "" {
				t.Errorf("%s: %s in %s", provider, fault, value.Text(shaped))
			}
			params, err := tool.FromSchema(shaped)
			if provider == model.Anthropic { // It takes patterns that nexus cannot check.
				params, err = tool.FromForeignSchema(shaped), nil
			}
			if err == nil {
				_, err = params.Check("argument", schemaOf(t, c.args))
			}
			if err != nil {
				t.Errorf("%s: %v in %s", provider, err, value.Text(shaped))
			}
			again, toldAgain := shapedFor(provider, given)
			if value.Text(again) != value.Text(shaped) || told != toldAgain || value.Text(given) != value.Text(schemaOf(t, c.schema)) {
				t.Errorf("%s: shaping is not repeatable for %s", provider, c.schema)
			}
		}
	}
}

func TestShapingKeepsTheMeaning(t *testing.T) {
	const further = "Further JSON Schema: "
	const times = `{"type":"object","properties":{"at":{"type":"string","format":"date-time"},"day":{"type":"string","format":"date"}}}`
	for _, c := range []struct{ provider, given, want, told string }{
		{
			model.Anthropic, awkwardSchemas[1].schema,
			`{"type":"object","required":["kind"],"properties":{"kind":{"anyOf":[{"const":"cat"},{"const":"dog"}]},"lives":{"type":"integer"},"tricks":{"type":"array"}}}`,
			further + `{"oneOf":[{"additionalProperties":false,"properties":{"kind":{"const":"cat"},"lives":{}},"required":["kind"]},` +
				`{"properties":{"kind":{"const":"dog"},"tricks":{}},"required":["kind","tricks"]}]}`,
		},
		{model.OpenAI, awkwardSchemas[2].schema, `{"type":"object","required":["n","m"],"properties":{"n":{"type":"integer","minimum":0},"m":{}}}`, ""},
		{
			model.OpenAI, `{"properties":{"next":{"$ref":"#"}}}`,
			`{"type":"object","properties":{"next":{"$ref":"#/$defs/root"}},"$defs":{"root":{"type":"object","properties":{"next":{"$ref":"#/$defs/root"}}}}}`, "",
		},
		{
			model.Ollama, `{"properties":{"n":{"$ref":"#/$defs/n","description":"A count."}},"$defs":{"n":{"type":"integer","minimum":1,"title":"N"}}}`,
			`{"type":"object","properties":{"n":{"type":"integer","description":"A count.\n` + further + `{\"minimum\":1}"}}}`, "",
		},
		{
			model.Compatible, `{"properties":{"free":{"type":"object"},"list":{"type":"array","maxItems":5}}}`,
			`{"type":"object","properties":{"free":{"type":"object","properties":{},"additionalProperties":true},
				"list":{"type":"array","maxItems":5,"items":{"description":"Any value."}}}}`, "",
		},
		{model.OpenAI, times, times, ""},
		{model.Anthropic, times, times, ""},
		{
			model.Gemini, times, `{"type":"object","properties":{"at":{"type":"string","format":"date-time"},
				"day":{"type":"string","description":"` + further + `{\"format\":\"date\"}"}}}`, "",
		},
		{
			model.Ollama, times, `{"type":"object","properties":{"at":{"type":"string","description":"` + further + `{\"format\":\"date-time\"}"},
				"day":{"type":"string","description":"` + further + `{\"format\":\"date\"}"}}}`, "",
		},
		{
			model.Gemini, `{"properties":{"a":{"anyOf":[{"const":"x"},{"type":"null"}],"description":"A."},"b":{"type":["string","integer"],"minimum":1}}}`,
			`{"type":"object","properties":{"a":{"type":"string","enum":["x"],"nullable":true,"description":"A."},"b":{"anyOf":[{"type":"string"},{"type":"integer","minimum":1}]}}}`, "",
		},
	} {
		shaped, told := shapedFor(c.provider, schemaOf(t, c.given))
		if wantJSON(t, shaped, c.want); told != c.told {
			t.Errorf("the description is %s", told)
		}
	}
}

// hugeSchemas are of a size that would have no end if each reference were written out.
func hugeSchemas() map[string]object {
	ref := func(i int) any { return object{"$ref": fmt.Sprint("#/$defs/d", i)} }
	chain := func(link func(next any) object) object {
		defs := object{"d60": object{"type": "string"}}
		for i := range 60 {
			defs[fmt.Sprint("d", i)] = link(ref(i + 1))
		}
		return object{"properties": object{"a": ref(0), "z": object{"type": "string"}}, "$defs": defs}
	}
	large := object{"properties": object{"p": object{"description": strings.Repeat("x", 50_000)}}}
	return map[string]object{
		"properties": chain(func(next any) object { return object{"properties": object{"a": next, "b": next, "c": next}} }),
		"allOf":      chain(func(next any) object { return object{"allOf": []any{next, next}} }),
		"anyOf":      chain(func(next any) object { return object{"anyOf": []any{object{"items": next}, object{"items": next}}} }),
		"circle":     chain(func(any) object { return object{"anyOf": []any{ref(0)}} }),
		"union":      {"properties": object{"z": object{"type": "string"}}, "anyOf": slices.Repeat([]any{ref(0)}, 1000), "$defs": object{"d0": large}},
	}
}

func TestShapedSchemasStaySmall(t *testing.T) {
	for name, given := range hugeSchemas() {
		for provider := range providers {
			shaped, told := shapedFor(provider, given)
			size := len(value.Text(shaped)) + len(told)
			if fault := faultIn(provider, shaped, true); fault != "" || size > 200_000 || as[string](shaped, "properties", "z", "type") != "string" {
				t.Errorf("%s for %s: %d bytes, fault %q, z is %v", name, provider, size, fault, as[any](shaped, "properties", "z"))
			}
		}
	}
}

func BenchmarkShaping(b *testing.B) {
	all := hugeSchemas()
	all["ordinary"] = schemaOf(b, awkwardSchemas[7].schema)
	for name, given := range all {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				shapedFor(model.Gemini, given)
			}
		})
	}
}

func TestOddParameterNamesGoBothWays(t *testing.T) {
	s := serve(t, model.Anthropic, messagesReply(`{"type":"tool_use","id":"b","name":"find","input":{"_top":2,"_2__filter":"y","_filter":"z"}}`, "tool_use"))
	asked := model.Message{Role: model.Assistant, ToolCalls: []model.ToolCall{{ID: "a", Name: "find", Args: object{"$top": 1.0}}}}
	params := schemaOf(t, `{"properties":{"$filter":{},"$top":{},"_filter":{},"a.b":{}},"required":["$top"]}`)
	reply := s.reply(Request{Messages: []model.Message{user("go"), asked, result("a", "")}, Tools: []model.Tool{{Name: "find", Params: params}}})
	wantJSON(t, as[any](first(as[[]any](s.sent("tools"))), "input_schema"),
		`{"type":"object","properties":{"_2__filter":{},"_top":{},"_filter":{},"a.b":{}},"required":["_top"]}`)
	wantJSON(t, as[any](first(as[[]any](as[[]any](s.sent("messages"))[1], "content")), "input"), `{"_top":1}`)
	wantJSON(t, reply.Message.ToolCalls[0].Args, `{"$top":2,"$filter":"y","_filter":"z"}`)
	wantJSON(t, asked.ToolCalls[0].Args, `{"$top":1}`)
}
