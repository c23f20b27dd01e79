package mcpserver

import (
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
)

func TestCancelledCallGetsNoReply(t *testing.T) {
	var out strings.Builder
	client := newConnection(strings.NewReader(`
{"jsonrpc": "2.0", "id": 1, "method": "tools/call"}
{"jsonrpc": "2.0", "id": 2, "method": "tools/call"}
{"jsonrpc": "2.0", "method": "notifications/cancelled", "params": {"requestId": 1}}
{"jsonrpc": "2.0", "method": "notifications/cancelled", "params": {"requestId": 3}}`), &out, nil)
	if _, err := client.Connect(t.Context()); err != nil {
		t.Fatal(err)
	}
	var calls []jsonrpc.ID
	for message, err := client.Read(t.Context()); err == nil; message, err = client.Read(t.Context()) {
		if request := message.(*jsonrpc.Request); request.IsCall() {
			calls = append(calls, request.ID)
		}
	}
	for _, id := range calls {
		if err := client.Write(t.Context(), &jsonrpc.Response{ID: id, Result: []byte("{}")}); err != nil {
			t.Fatal(err)
		}
	}
	if want := `{"jsonrpc":"2.0","id":2,"result":{}}` + "\n"; out.String() != want || client.owesReplies() {
		t.Errorf("got %q, want %q; more is owed: %t", out.String(), want, client.owesReplies())
	}
}
