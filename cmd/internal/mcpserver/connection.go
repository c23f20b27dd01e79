package mcpserver

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// connection is the transport to the client. The SDK's own would end the session, and with it the runs, at a line
// that it does not take. It would also reply to a cancelled call, which the protocol rules out and clients report as an error.
type connection struct {
	in       io.Reader
	notice   func(text string)
	messages chan jsonrpc.Message
	life     context.Context
	end      context.CancelCauseFunc

	writing sync.Mutex
	out     io.Writer

	mu   sync.Mutex
	owed map[jsonrpc.ID]bool // The tools' calls that have no reply yet, and whether each still wants one.
}

func newConnection(in io.Reader, out io.Writer, notice func(string)) *connection {
	c := &connection{in: in, out: out, notice: notice, messages: make(chan jsonrpc.Message), owed: map[jsonrpc.ID]bool{}}
	c.life, c.end = context.WithCancelCause(context.Background())
	return c
}

func (c *connection) Connect(context.Context) (mcp.Connection, error) {
	go func() { c.end(c.listen()) }()
	return c, nil
}

// listen passes on the lines that are JSON-RPC, and answers any other with an error.
func (c *connection) listen() error {
	for lines := bufio.NewReader(c.in); ; {
		line, err := readLine(lines)
		messages, refusal := messagesOf(line)
		if refusal != nil {
			c.notice("A line on stdin has been refused: " + refusal.Message)
			refused, _ := json.Marshal(map[string]any{"jsonrpc": "2.0", "id": nil, "error": refusal})
			_ = c.writeLine(refused) // If the client has gone, stdin says so.
		}
		for _, message := range messages {
			select {
			case c.messages <- message:
			case <-c.life.Done():
				return nil
			}
		}
		if err != nil {
			return err
		}
	}
}

func (c *connection) Read(ctx context.Context) (jsonrpc.Message, error) {
	select {
	case message := <-c.messages:
		if request, ok := message.(*jsonrpc.Request); ok {
			c.track(request)
		}
		return message, nil
	case <-c.life.Done():
		return nil, context.Cause(c.life)
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (c *connection) track(request *jsonrpc.Request) {
	c.mu.Lock()
	defer c.mu.Unlock()
	var cancelled mcp.CancelledParams
	if request.Method == "tools/call" && request.IsCall() {
		c.owed[request.ID] = true
	} else if request.Method == "notifications/cancelled" && json.Unmarshal(request.Params, &cancelled) == nil {
		if id, err := jsonrpc.MakeID(cancelled.RequestID); err == nil && c.owed[id] {
			c.owed[id] = false
		}
	}
}

func (c *connection) Write(_ context.Context, message jsonrpc.Message) error {
	if reply, ok := message.(*jsonrpc.Response); ok {
		defer c.settle(reply.ID)
		if c.isCancelled(reply.ID) {
			return nil
		}
	}
	line, err := jsonrpc.EncodeMessage(message)
	if err != nil {
		return err
	}
	return c.writeLine(line)
}

func (c *connection) writeLine(line []byte) error {
	c.writing.Lock()
	defer c.writing.Unlock()
	_, err := c.out.Write(append(line, '\n'))
	return err
}

func (c *connection) isCancelled(id jsonrpc.ID) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	wanted, owed := c.owed[id]
	return owed && !wanted
}

func (c *connection) settle(id jsonrpc.ID) {
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.owed, id)
}

func (c *connection) owesReplies() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return len(c.owed) > 0
}

// Close leaves stdin and stdout open.
func (c *connection) Close() error {
	c.end(io.EOF)
	return nil
}

func (*connection) SessionID() string { return "" }
