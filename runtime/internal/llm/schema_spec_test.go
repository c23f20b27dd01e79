//go:build unix

package llm

import (
	"fmt"
	"testing"

	"github.com/nexus/nexus/runtime/model"
)

func TestShapedSchemasFitAnthropicsSpec(t *testing.T) {
	steady := startSteady(t)
	s := serve(t, model.Anthropic, messages.says("hi"))
	s.config.Model = "claude-sonnet-4-6"
	tools := []model.Tool{{Name: "nullable", Params: object{"type": []any{"object", "null"}, "required": object{}}}}
	for i, c := range awkwardSchemas {
		tools = append(tools, model.Tool{Name: fmt.Sprint("t", i), Params: schemaOf(t, c.schema)})
	}
	s.reply(Request{Tools: tools})
	if found := violation(t, steady, s.last()); found != "" {
		t.Errorf("%s in %s", found, encode(s.last().body))
	}
	as[object](first(as[[]any](s.last().body, "tools")))["input_schema"] = tools[0].Params
	if violation(t, steady, s.last()) == "" {
		t.Error("Steady passes the schema as it was given, so it proves nothing")
	}
}
