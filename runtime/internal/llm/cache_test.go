package llm

import (
	"strings"
	"testing"

	"github.com/nexus/nexus/runtime/model"
)

// conversation has had a tool's result, and then a skill.
func conversation(system string) Request {
	return Request{Tools: reader, Messages: []model.Message{
		{Role: model.System, Content: system}, user("go"),
		{Role: model.Assistant, ToolCalls: []model.ToolCall{{ID: "a", Name: "fs.read"}}}, result("a", "1"), user("A skill."),
	}}
}

func TestCachingIsAskedForWhereItMayPay(t *testing.T) {
	long := strings.Repeat("x", shortestCached)
	once := func(system string) Request {
		return Request{Tools: reader, Messages: conversation(system).Messages[:2]}
	}
	for _, c := range []struct {
		provider, model string
		change          func(*model.Config)
		want            string // Whether the whole and the system prompt are marked, in each request.
	}{
		{model.Anthropic, "m", nil, `[[false,false], [false,true], [true,false], [true,true]]`},
		{model.Compatible, "anthropic/m", nil, `[[false,false], [false,true], [true,false], [true,true]]`},
		{model.OpenAI, "m", nil, `[[false,false], [false,false], [false,false], [false,false]]`},
		{model.Anthropic, "m", func(c *model.Config) { c.NoPromptCache = true }, `[[false,false], [false,false], [false,false], [false,false]]`},
		{model.Anthropic, "m", func(c *model.Config) { c.ExtraBody = object{"cache_control": object{"ttl": "1h"}} }, `[[true,false], [true,false], [true,false], [true,false]]`},
	} {
		s := serve(t, c.provider, formatOf(c.provider).says("hi"))
		if s.config.Model = c.model; c.change != nil {
			c.change(&s.config)
		}
		var marks []any
		for _, r := range []Request{once("s"), once(long), conversation("s"), conversation(long)} {
			s.reply(r)
			start := string(encode([]any{s.sent("system"), first(as[[]any](s.sent("messages")))}))
			marks = append(marks, []bool{s.sent("cache_control") != nil, strings.Contains(start, "ephemeral")})
		}
		wantJSON(t, marks, c.want)
	}
}

func TestPartsOfUsageAreCountedAndPriced(t *testing.T) {
	const anthropicUsage = `"usage":{"input_tokens":100,"cache_read_input_tokens":700,"cache_creation_input_tokens":200,
		"output_tokens":50,"output_tokens_details":{"thinking_tokens":30}}`
	const details = `{"cached_tokens":700,"cache_write_tokens":200}`
	streamed := serve(t, model.Anthropic, streamOf(messages.start, messages.delta("hi"),
		events(strings.ReplaceAll(`{"type":"message_delta",`+anthropicUsage+`}`, "\n", "")), messages.end("end_turn")))
	for _, s := range []*server{
		streamed,
		serve(t, model.Anthropic, status(200, `{"content":[{"type":"text","text":"hi"}],`+anthropicUsage+`}`)),
		serve(t, model.OpenAI, status(200, `{"choices":[{"message":{"content":"hi"}}],"usage":{"prompt_tokens":1000,"completion_tokens":50,
			"prompt_tokens_details":`+details+`,"completion_tokens_details":{"reasoning_tokens":30}}}`)),
		serveResponses(t, status(200, `{"output":[`+textItem("hi", "")+`],"usage":{"input_tokens":1000,"output_tokens":50,
			"input_tokens_details":`+details+`,"output_tokens_details":{"reasoning_tokens":30}}}`)),
	} {
		s.config.Prices = &model.Prices{Input: 3, Output: 15, Cached: 0.3, CacheWrite: 3.75}
		var r Request
		if s == streamed {
			r = s.streaming()
		}
		wantJSON(t, s.reply(r).Usage, `{"calls":1,"input_tokens":1000,"output_tokens":50,
			"cached_tokens":700,"cache_write_tokens":200,"reasoning_tokens":30,"cost":0.00201}`)
	}
}
