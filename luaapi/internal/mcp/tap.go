package mcp

import (
	"context"
	"encoding/json"
	"sync"
	"sync/atomic"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

const firstStatelessVersion = "2026-07-28"

// tap is a transport that hands over results as the server wrote them. The SDK's own reading rounds
// large integers, and fails on a kind of content that it does not know.
type tap struct {
	sdk.Connection
	transport sdk.Transport
	version   *atomic.Value // The SDK tells the agreed version only to connections of its own.
	waiting   sync.Map      // A receiver for each request's id.
}

type (
	receiver    func(result json.RawMessage)
	receiverKey struct{}
)

// tapping returns a context whose request has its result passed to receive before it returns.
// The context must end.
func tapping(ctx context.Context, receive receiver) context.Context {
	return context.WithValue(ctx, receiverKey{}, receive)
}

func (t *tap) Connect(ctx context.Context) (_ sdk.Connection, err error) {
	t.Connection, err = t.transport.Connect(ctx)
	return t, err
}

func (t *tap) Write(ctx context.Context, message jsonrpc.Message) error {
	request, ok := message.(*jsonrpc.Request)
	if ok && request.Method == "notifications/cancelled" && (t.stateless() || inHandshake(ctx)) {
		// Without a session, closing the request has said so, and the SDK's notice would be refused.
		// A handshake may not be cancelled at all.
		return nil
	}
	if receive := ctx.Value(receiverKey{}); ok && request.IsCall() && receive != nil {
		t.waiting.Store(request.ID, receive)
		context.AfterFunc(ctx, func() { t.waiting.Delete(request.ID) })
	}
	return t.Connection.Write(ctx, message)
}

func (t *tap) Read(ctx context.Context) (jsonrpc.Message, error) {
	message, err := t.Connection.Read(ctx)
	if response, ok := message.(*jsonrpc.Response); ok && response.Error == nil {
		if receive, ok := t.waiting.LoadAndDelete(response.ID); ok {
			receive.(receiver)(response.Result)
		}
	}
	return message, err
}

func (t *tap) stateless() bool {
	_, overHTTP := t.transport.(*remote)
	version, _ := t.version.Load().(string)
	return overHTTP && version >= firstStatelessVersion
}
