package client

import (
	"context"
	"crypto/rand"
	"net/http"
	"net/url"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// Start is a run to be started.
type Start struct {
	Script      string // As for [ScriptName].
	Intent      plan.Intent
	By          string // A named token's name goes before it.
	TraceParent string
}

// Start returns the id of a new run. However often the request has to be sent, it starts only one.
func (c *Client) Start(ctx context.Context, s Start) (run string, err error) {
	// No run is started at a server where it could not be followed.
	if _, _, err := c.Runs(ctx).List(runtime.Filter{Limit: 1}); err != nil {
		return "", err
	}
	var reply struct {
		Run string `json:"run"`
	}
	err = c.callInto(ctx, Request{
		Method: http.MethodPost, Path: Path("runs"), Key: rand.Text(), header: map[string]string{"Traceparent": s.TraceParent},
		Body: value.Fields(map[string]any{"script": ScriptName(s.Script), "goal": s.Intent.Goal, "context": s.Intent.Context, "by": s.By}),
	}, &reply)
	if err == nil && reply.Run == "" {
		err = c.unfit()
	}
	return reply.Run, err
}

// Inputs returns the JSON Schema of a script's inputs, or nil if it declares none.
func (c *Client) Inputs(ctx context.Context, script string) (map[string]any, error) {
	reply, err := c.Call(ctx, Request{Method: http.MethodGet, Path: Path("script"), Query: url.Values{"script": {ScriptName(script)}}})
	schema, _ := reply["inputs"].(map[string]any)
	return schema, err
}

// Direct gives the run with a whole id its directions, and returns the server's warnings about them.
func (c *Client) Direct(ctx context.Context, run string, d runtime.Directions) (warnings []string, err error) {
	body := value.Fields(map[string]any{
		"id": d.Request, "reason": d.Reason, "by": d.By, "retry": value.Strings(d.Retry), "skip": value.Strings(d.Skip), "values": d.Reply,
	})
	for name, set := range map[string]bool{"reload": d.Reload, "accept_env": d.AcceptEnv} {
		if set {
			body[name] = true
		}
	}
	var reply struct {
		Warnings []string `json:"warnings"`
	}
	err = c.callInto(ctx, Request{Method: http.MethodPost, Path: Path("runs", run, verbOf(d)), Body: body}, &reply)
	return reply.Warnings, err
}

func verbOf(d runtime.Directions) string {
	switch {
	case d.Cancel:
		return "cancel"
	case d.Rollback:
		return "rollback"
	case d.Reject:
		return "reject"
	case d.Approve:
		return "approve"
	case d.Reply != nil:
		return "reply"
	}
	return "resume"
}

// Signal is [runtime.Engine.Signal]. The server knows by itself what is secret.
func (r Runs) Signal(ctx context.Context, _ *runtime.Generation, s runtime.Signal) (runtime.Sent, error) {
	var reply struct {
		Signal  string   `json:"signal"`
		Runs    []string `json:"runs"`
		Kept    bool     `json:"kept"`
		Repeat  bool     `json:"repeat"`
		Pending bool     `json:"pending"`
	}
	err := r.client.callInto(ctx, Request{
		Method: http.MethodPost, Path: Path("signals", s.Name), Query: query(map[string]any{"all": s.All}), Body: s.Value, Key: s.Key,
	}, &reply)
	if err == nil && reply.Signal == "" {
		err = r.client.unfit()
	}
	return runtime.Sent{Runs: reply.Runs, Kept: reply.Kept, Repeat: reply.Repeat, Pending: reply.Pending}, err
}

// DropSignals is [runtime.Engine.DropSignals].
func (r Runs) DropSignals(ctx context.Context, name string) (int, error) {
	var reply struct {
		Signal  string `json:"signal"`
		Dropped int    `json:"dropped"`
	}
	err := r.client.callInto(ctx, Request{Method: http.MethodDelete, Path: Path("signals", name)}, &reply)
	if err == nil && reply.Signal == "" {
		err = r.client.unfit()
	}
	return reply.Dropped, err
}
