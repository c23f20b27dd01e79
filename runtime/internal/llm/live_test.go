package llm

import (
	"os"
	"strings"
	"testing"

	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/value"
)

// TestLive is the one test that may reach a real provider, at the cost of four small requests.
func TestLive(t *testing.T) {
	provider, name, _ := strings.Cut(os.Getenv("NEXUS_LIVE_MODEL"), "/")
	c := model.Config{Provider: provider, Model: name}
	if _, key := Key(c); name == "" || key == "" {
		t.Skip("set NEXUS_LIVE_MODEL=PROVIDER/NAME and that provider's key to ask a real model")
	}
	swap(t, &httpClient.Transport, nil)
	swap(t, &sleep, realSleep)
	ask := func(r Request) model.Message {
		t.Helper()
		reply, err := Complete(t.Context(), c, r)
		if err != nil || reply.Usage.InputTokens == 0 || reply.Usage.OutputTokens == 0 {
			t.Fatalf("%+v, %v", reply, err)
		}
		return reply.Message
	}

	streamed := ""
	if m := ask(Request{Messages: []model.Message{user("Say hello.")}, Stream: func(text string) { streamed += text }}); m.Content != streamed {
		t.Errorf("streamed %q of %q", streamed, m.Content)
	}

	r := Request{
		Messages: []model.Message{user("Get the word of the day with your tool, and tell me it.")},
		Tools:    []model.Tool{{Name: "words.today", Description: "Gives the word of the day."}},
	}
	m := ask(r)
	if len(m.ToolCalls) != 1 || m.ToolCalls[0].Name != "words.today" {
		t.Fatalf("%+v", m)
	}
	r.Messages = append(r.Messages, journaled(t, m), result(m.ToolCalls[0].ID, "quince"))
	if m = ask(r); !strings.Contains(strings.ToLower(m.Content), "quince") {
		t.Errorf("%+v", m)
	}

	m = ask(Request{Messages: []model.Message{user(`Give 2+2 as JSON alone, under the key "sum".`)}, Schema: sumSchema})
	if v, err := value.Decode([]byte(m.Content)); err != nil || as[float64](v, "sum") != 4 {
		t.Errorf("%q, %v", m.Content, err)
	}
}

var sumSchema = object{
	"type": "object", "properties": object{"sum": object{"type": "integer"}},
	"required": []any{"sum"}, "additionalProperties": false,
}
