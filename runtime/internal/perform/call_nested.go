package perform

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

// Call calls a tool from within a function: through the gates, but once, and never to be resumed.
func (p *Performer) Call(ctx context.Context, name string, args map[string]any) (any, error) {
	ctx, err := Nest(ctx)
	if err != nil {
		return nil, err
	}
	t, err := p.callable(ctx, name)
	if err != nil {
		return nil, err
	}
	returned := p.callNow(ctx, nestedCall(scopeOf(ctx), t, args))
	if returned.Fatal {
		return nil, tooDeep(returned.Error)
	}
	switch err := fmt.Errorf("tool %q: %s", name, returned.Error); returned.Failure {
	case "":
		return returned.Output, nil
	case planexec.Unstarted, planexec.Stopped:
		return nil, cmp.Or(context.Cause(ctx), errAborted)
	case planexec.Unsure:
		return nil, tool.Mark(err, tool.ErrUncertain)
	case planexec.Transient:
		return nil, err
	default:
		return nil, tool.Mark(err, tool.ErrPermanent)
	}
}

// callNow takes a call through the gates and its one attempt.
func (p *Performer) callNow(ctx context.Context, call *planexec.Call) *planexec.Returned {
	args, questions, err := p.admit(ctx, call)
	if call.Args = args; err == nil && questions != nil {
		err = p.askNow(ctx, call, questions)
	}
	if err != nil {
		return &planexec.Returned{Failure: planexec.Permanent, Error: p.message(err)}
	}
	returned := p.invoke(ctx, call)
	p.noteLookup(ctx, call, returned)
	return returned
}

func nestedCall(s scope, t *tool.Tool, args map[string]any) *planexec.Call {
	call := &planexec.Call{Origin: planexec.FromFunction, Args: args, Attempt: 1, Key: s.run.ID}
	call.Action = plan.Action{Tool: t.Name, Timeout: t.Timeout, ReadOnly: t.ReadOnly}
	if outer := s.call; outer != nil {
		call.Step, call.Item, call.Attempt, call.Key = outer.Step, outer.Item, max(outer.Attempt, 1), outer.Key
		call.Undoing, call.Action.KillAfter, call.Agents = outer.Undoing, outer.Action.KillAfter, outer.Agents
	} else if s.run.ID == "" {
		call.Key = NewID()
	}
	digest := sha256.Sum256([]byte(value.Text([]any{t.Name, args})))
	call.Key += fmt.Sprintf("-%x", digest[:6])
	return call
}

// askNow asks about a call that cannot be saved for later, so with nobody to ask it is vetoed.
func (p *Performer) askNow(ctx context.Context, call *planexec.Call, questions []bus.AskOf) error {
	question, restricted := sortQuestions(questions)
	if restricted != nil {
		return fmt.Errorf("vetoed, as %q is for %s, and a function's call cannot wait for a person; make it a step", restricted[0].Text, restricted[0].Deciders)
	}
	id := call.Key + "-" + NewID()
	decided, ok := p.ask(ctx, id, &planexec.Emit{Name: bus.ToolApprovalRequest, Fields: func() map[string]any {
		fields := call.Fields()
		fields["id"], fields["question"] = id, question
		return fields
	}}).(*planexec.Decided)
	decision := plan.Decision{Reason: "there is nobody to ask"}
	if ok {
		decision = decided.Decision
	}
	p.Emit(ctx, bus.ToolApprovalResponse, value.Fields(map[string]any{
		"id": id, "step": call.Step, "origin": call.Origin, "approved": decision.Approved, "reason": decision.Reason, "by": decision.By,
	}))
	if !decision.Approved {
		return errors.New(strings.TrimSuffix(fmt.Sprintf("vetoed, as %q was not approved: %s", question, decision.Reason), ": "))
	}
	return nil
}
