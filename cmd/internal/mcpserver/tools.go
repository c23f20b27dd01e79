package mcpserver

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// intentArgs is the goal and the context.
type intentArgs struct{ intent plan.Intent }

// readIntent takes them from the arguments as they were sent, since the SDK's own reading rounds large integers.
func (a *intentArgs) readIntent(arguments []byte) error {
	a.intent.Context = map[string]any{}
	if len(arguments) == 0 {
		return nil
	}
	decoded, err := value.Decode(arguments)
	fields, _ := decoded.(map[string]any)
	a.intent.Goal, _ = fields["goal"].(string)
	if given, ok := fields["context"].(map[string]any); ok {
		a.intent.Context = given
	}
	return err
}

type planArgs struct {
	intentArgs
	Explain bool `json:"explain"`
}

type runArgs struct {
	intentArgs
	waitArgs
}

type showArgs struct {
	waitArgs
	Run string `json:"run"`
}

type cancelArgs struct {
	showArgs
	Reason string `json:"reason"`
}

type logsArgs struct {
	Run     string `json:"run"`
	Step    string `json:"step"`
	Item    int    `json:"item"`
	Attempt int    `json:"attempt"`
	LLM     bool   `json:"llm"`
	After   string `json:"after"`
	Tail    int    `json:"tail"`
}

type runsArgs struct {
	Status    string `json:"status"`
	Since     string `json:"since"`
	Search    string `json:"search"`
	Parent    string `json:"parent"`
	Attention bool   `json:"attention"`
	Limit     int    `json:"limit"`
}

type testArgs struct {
	Path   string `json:"path"`
	Filter string `json:"filter"`
}

func (s *server) addTools(to *mcp.Server) {
	to.AddReceivingMiddleware(dropNulls)
	addTool(s, to, checkTool(), s.check)
	addTool(s, to, testTool(), s.test)
	addTool(s, to, planTool(), s.plan)
	addTool(s, to, runTool(), s.run)
	addTool(s, to, showTool(), s.show)
	addTool(s, to, logsTool(), s.logs)
	addTool(s, to, runsTool(), s.runs)
	addTool(s, to, cancelTool(), s.cancel)
}

// dropNulls takes an argument that is null for one that is left out, as models often mean it.
func dropNulls(next mcp.MethodHandler) mcp.MethodHandler {
	return func(ctx context.Context, method string, request mcp.Request) (mcp.Result, error) {
		var arguments map[string]json.RawMessage
		if call, ok := request.(*mcp.CallToolRequest); ok && call.Params != nil && json.Unmarshal(call.Params.Arguments, &arguments) == nil && arguments != nil {
			maps.DeleteFunc(arguments, func(_ string, text json.RawMessage) bool { return string(text) == "null" })
			call.Params.Arguments, _ = json.Marshal(arguments) // It has just been read as JSON.
		}
		return next(ctx, method, request)
	}
}

func addTool[Args any](s *server, to *mcp.Server, tool *mcp.Tool, handle func(context.Context, Args) (*reply, error)) {
	mcp.AddTool(to, tool, func(ctx context.Context, request *mcp.CallToolRequest, args Args) (*mcp.CallToolResult, any, error) {
		var r *reply
		var err error
		if withIntent, ok := any(&args).(interface{ readIntent([]byte) error }); ok {
			err = withIntent.readIntent(request.Params.Arguments)
		}
		if err == nil {
			r, err = handle(ctx, args)
		}
		if ctx.Err() != nil { // Nobody reads this reply, so it must carry no news.
			return nil, nil, context.Cause(ctx)
		} else if err != nil {
			r = &reply{data: map[string]any{"error": value.Printable(value.Shorten(err.Error()))}, failed: true}
		}
		return s.result(r), nil, nil
	})
}

func (s *server) check(ctx context.Context, _ struct{}) (*reply, error) {
	return s.do(ctx, Command{Verb: "check", Args: []string{s.Script}})
}

func (s *server) plan(ctx context.Context, args planArgs) (*reply, error) {
	return s.do(ctx, Command{Verb: "plan", Args: []string{s.Script}, Intent: &args.intent, Flags: map[string]string{"explain": fmt.Sprint(args.Explain)}})
}

func (s *server) test(ctx context.Context, args testArgs) (*reply, error) {
	folder, err := filepath.Abs(filepath.Dir(s.Script))
	if err != nil {
		return nil, err
	}
	path := args.Path
	if filepath.IsAbs(path) {
		path, _ = filepath.Rel(folder, path) // Both are absolute.
	}
	if path != "" && !filepath.IsLocal(path) {
		return nil, fmt.Errorf("path: %s is outside the script's folder, %s", args.Path, folder)
	}
	return s.do(ctx, Command{Verb: "test", Args: []string{filepath.Join(filepath.Dir(s.Script), path)}, Flags: map[string]string{"filter": args.Filter}})
}
