package llm

import (
	"net/http"
	"strings"
	"testing"

	"github.com/nexus/nexus/runtime/model"
)

var withAttachments = Request{Messages: []model.Message{
	{Role: model.System, Content: "s"}, user("Look."),
	{Role: model.User, Content: "Here.", Attachments: []model.Attachment{{Name: "in/bill", Type: model.PDF, Data: "UERG"}}},
	{Role: model.Assistant, ToolCalls: []model.ToolCall{{ID: "a", Name: "t"}, {ID: "b", Name: "t"}}},
	{Role: model.ToolRole, ToolCallID: "a", Attachments: []model.Attachment{{Name: "shot", Type: "image/png", Data: "UE5H"}}},
	result("b", "2"), user("A skill."),
}}

func TestAttachmentsForAnthropic(t *testing.T) {
	s := serve(t, model.Anthropic, messages.says("hi"))
	s.reply(withAttachments)
	sent := as[[]any](s.sent("messages"))
	wantJSON(t, []any{sent[0], sent[2:]}, `[
		{"role":"user","content":[{"type":"text","text":"Look.\n\nHere."},
			{"type":"document","source":{"type":"base64","media_type":"application/pdf","data":"UERG"}}]},
		[{"role":"user","content":[
			{"type":"tool_result","tool_use_id":"a","content":[{"type":"image","source":{"type":"base64","media_type":"image/png","data":"UE5H"}}]},
			{"type":"tool_result","tool_use_id":"b","content":"2"}]},
		{"role":"user","content":[{"type":"text","text":"A skill."}]}]]`)
}

func TestAttachmentsForChat(t *testing.T) {
	for provider, pdf := range map[string]string{
		model.OpenAI: `{"type":"file","file":{"filename":"bill.pdf","file_data":"data:application/pdf;base64,UERG"}}`,
		model.Gemini: `{"type":"image_url","image_url":{"url":"data:application/pdf;base64,UERG"}}`,
	} {
		s := serve(t, provider, chat.says("hi"))
		s.reply(withAttachments)
		sent := as[[]any](s.sent("messages"))
		wantJSON(t, []any{sent[1], sent[3:]}, `[{"role":"user","content":[{"type":"text","text":"Look.\n\nHere."},`+pdf+`]},
			[{"role":"tool","tool_call_id":"a","content":""}, {"role":"tool","tool_call_id":"b","content":"2"},
			{"role":"user","content":[
				{"type":"text","text":"Attached is \"shot\", which is part of the result of the tool call a.\n\n\nA skill."},
				{"type":"image_url","image_url":{"url":"data:image/png;base64,UE5H"}}]}]]`)
	}
}

func TestAttachmentsForResponses(t *testing.T) {
	s := serveResponses(t, responds(textItem("hi", "")))
	s.reply(withAttachments)
	sent := as[[]any](s.sent("input"))
	wantJSON(t, []any{sent[1], sent[4]}, `[
		{"type":"message","role":"user","content":[{"type":"input_text","text":"Look.\n\nHere."},
			{"type":"input_file","filename":"bill.pdf","file_data":"data:application/pdf;base64,UERG"}]},
		{"type":"function_call_output","call_id":"a","output":[{"type":"input_image","detail":"auto","image_url":"data:image/png;base64,UE5H"}]}]`)
}

func TestRefusedAttachmentIsNamed(t *testing.T) {
	for _, refuse := range []http.HandlerFunc{
		refusal(500, "image input is not supported"), refusal(400, "unsupported content[].type"),
		refusal(404, "No endpoints found that support image input"), status(413, ""),
		refusal(400, "'input_file' is not supported"),
	} {
		s := serve(t, model.Compatible, refuse)
		_, err := s.ask(withAttachments)
		wantPermanent(t, err, `refuses the attachment "in/bill" (application/pdf): HTTP`)
		s.wantRequests(2) // With the tool's attachment, and without.
	}
	s := serve(t, model.Compatible, refusal(500, "provisioning; try again immediately"), chat.says("hi"))
	s.reply(withAttachments)

	_, err := s.ask(Request{Messages: []model.Message{{Role: model.User, Attachments: []model.Attachment{{Name: "a.bmp", Type: "image/bmp"}}}}})
	wantPermanent(t, err, `the attachment "a.bmp" is image/bmp`)
	s.wantRequests(2)
}

// afterTool is a conversation whose latest result has attachments of the kinds, each named by its kind.
func afterTool(kinds ...string) Request {
	shown := result("a", "Drawn.")
	for _, kind := range kinds {
		shown.Attachments = append(shown.Attachments, model.Attachment{Name: kind, Type: kind, Data: "AAAA"})
	}
	return Request{Messages: []model.Message{user("Look."), {Role: model.Assistant, ToolCalls: []model.ToolCall{{ID: "a", Name: "t"}}}, shown}}
}

func TestToolsAttachmentThatIsRefusedIsLeftOut(t *testing.T) {
	broken := refusal(500, "internal error")
	for _, refusals := range [][]http.HandlerFunc{
		{refusal(500, "image input is not supported")}, {refusal(400, "messages[3].content must be a string")},
		{refusal(404, "No endpoints found that support image input")}, {status(413, "")},
		{refusal(400, "the request exceeds the available context size")}, {broken, broken, broken, broken},
	} {
		s := serve(t, model.Compatible, append(refusals, chat.says("hi"))...)
		request, told := afterTool("image/png"), []string(nil)
		request.LeftOut = func(_ error, names []string) { told = append(told, names...) }
		s.reply(request)
		wantJSON(t, []any{told, as[[]any](s.sent("messages"))[2:]}, `[["image/png"],
			[{"role":"tool","tool_call_id":"a","content":"Drawn.\n[\"image/png\" is not shown: the provider has refused it]"}]]`)
		if given := request.Messages[2]; given.Content != "Drawn." || len(given.Attachments) != 1 {
			t.Errorf("the caller's message has become %+v", given)
		}
	}

	s := serve(t, model.Compatible, refusal(401, "wrong key"))
	_, err := s.ask(afterTool("image/png"))
	wantError(t, err, "wrong key")
	s.wantRequests(1)
}

func TestOllamaIsSentOnlyWhatItTakesOfAToolsAttachments(t *testing.T) {
	for abilities, images := range map[string]int{`["vision"]`: 1, `["completion"]`: 0} {
		s := serveOllama(t, 100, map[string]http.HandlerFunc{"/api/chat": ollamaSaysHi, "/api/show": status(200, `{"capabilities":`+abilities+`}`)})
		s.reply(afterTool(model.PDF, "image/png", "image/gif"))
		var sent string
		for _, request := range s.seen() {
			if messages := as[any](request.body, "messages"); messages != nil {
				sent = string(encode(messages))
			}
		}
		if strings.Count(sent, "AAAA") != images || strings.Count(sent, "is not shown") != 3-images {
			t.Errorf("a model with %s was sent %s", abilities, sent)
		}
	}
}
