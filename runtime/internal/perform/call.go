package perform

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"sync"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

func withCall(ctx context.Context, call *planexec.Call) context.Context {
	s := scopeOf(ctx)
	s.call, s.nested = call, new(sync.RWMutex)
	return s.into(ctx)
}

func callFields(call *planexec.Call) map[string]any {
	fields := call.Fields()
	fields["id"] = call.Key
	return fields
}

func attemptFields(call *planexec.Call) map[string]any {
	fields := callFields(call)
	fields["attempt"] = float64(call.Attempt)
	return fields
}

func (p *Performer) screen(ctx context.Context, call *planexec.Call) *planexec.Screened {
	args, questions, err := p.admit(ctx, call)
	if err != nil {
		why := strings.ReplaceAll(message(err), "\n", "; ")
		if call.Origin == planexec.FromModel {
			p.logUnmade(withCall(ctx, call), call.Action.Tool, why)
		}
		return &planexec.Screened{Error: why}
	}
	if len(args)+len(call.Args) == 0 || reflect.DeepEqual(args, call.Args) {
		args = nil
	}
	forAnybody, restricted := sortQuestions(questions)
	return &planexec.Screened{Args: args, Question: forAnybody, Restricted: restricted}
}

// admit converts the arguments, runs all the gates, and checks what they leave.
func (p *Performer) admit(ctx context.Context, call *planexec.Call) (args map[string]any, questions []bus.AskOf, err error) {
	var params *tool.Params
	if call.Action.Sh == nil {
		t, err := p.tool(ctx, call.Action.Tool)
		if err != nil {
			return nil, nil, err
		}
		params = t.Params
	}
	if args = call.Args; call.Origin == planexec.FromCompensation {
		args = params.Only(args)
	}
	if args, err = checkArgs(params, args); err != nil || !p.gated(bus.BeforeToolInvoke) {
		return args, nil, err
	}
	fields := callFields(call)
	fields["args"] = args
	if questions, err = p.gate(withCall(ctx, call), bus.BeforeToolInvoke, fields, nil); err != nil {
		return nil, nil, err
	}
	args, isObject := fields["args"].(map[string]any)
	if !isObject {
		return nil, nil, fmt.Errorf("a gate left the arguments as %s", value.Describe(fields["args"]))
	}
	if args, err = checkArgs(params, args); err != nil {
		return nil, nil, fmt.Errorf("after the gates: %w", err)
	}
	return args, questions, nil
}

func checkArgs(params *tool.Params, args map[string]any) (map[string]any, error) {
	args, err := params.Check("argument", args)
	if err != nil {
		return nil, err
	}
	// Bindings can make more of values that were each within the limits.
	checked, err := value.Normalize(args)
	if err != nil {
		return nil, fmt.Errorf("the arguments: %w", err)
	}
	return checked.(map[string]any), nil
}

func (p *Performer) invoke(ctx context.Context, call *planexec.Call) *planexec.Returned {
	if ctx.Err() != nil {
		return &planexec.Returned{Failure: planexec.Unstarted}
	}
	ctx = withCall(ctx, call)
	p.Publish(ctx, &planexec.Emit{Name: bus.ToolInvoke, Fields: func() map[string]any { return attemptFields(call) }})
	if mayStart(ctx) != nil {
		return &planexec.Returned{Failure: planexec.Unstarted} // An observer took its time.
	}
	var log *taskLog
	if call.Origin != planexec.FromFunction { // That goes into its caller's.
		ctx, log = p.openLog(ctx, call, true)
	}
	ctx, endSpan := p.traceCall(ctx, call)
	returned, err := p.attempt(ctx, call)
	if err != nil {
		returned = planexec.Returned{Failure: classify(ctx, err), Error: message(err)}
	}
	if traced, ok := errors.AsType[interface {
		error
		Traceback() []string
	}](err); ok {
		returned.Trace = traced.Traceback()
	}
	p.screenResult(ctx, call, &returned)
	keep(ctx, call, &returned)
	log.closeAttempt(ctx, call, &returned)
	endSpan(returned.Failure, returned.Error)
	p.Publish(ctx, &planexec.Emit{Name: bus.ToolResult, Fields: func() map[string]any { return resultFields(call, &returned) }})
	return &returned
}

func (p *Performer) attempt(ctx context.Context, call *planexec.Call) (planexec.Returned, error) {
	if call.Action.Sh != nil {
		// Its timeout is for the command alone, and not for the observers of its output.
		return guard(ctx, 0, func(ctx context.Context) (planexec.Returned, error) { return p.shell(ctx, call) })
	}
	nested := scopeOf(ctx).nested
	defer nested.Unlock()
	defer nested.Lock()
	return guard(countStarts(ctx, call), call.Action.Timeout, func(ctx context.Context) (planexec.Returned, error) { return p.callTool(ctx, call) })
}

func (p *Performer) callTool(ctx context.Context, call *planexec.Call) (planexec.Returned, error) {
	t, err := p.tool(ctx, call.Action.Tool)
	if err != nil {
		return planexec.Returned{}, err
	}
	run, attached := scopeOf(ctx).run, new(attachedByTool)
	output, err := p.World.Call(ctx, t, &tool.Call{
		Args: call.Args, Run: run.ID, Step: call.Step, Goal: run.Goal, Key: call.Key, Attempt: call.Attempt, Attach: attached.collector(call),
		Context: run.Context, Undoing: call.Origin == planexec.FromCompensation, Output: call.Output, Uncertain: call.Uncertain, StepKey: call.StepKey, Result: call.Result,
	})
	if err != nil || call.Origin == planexec.FromCompensation {
		return planexec.Returned{}, err // Nobody reads a compensation's output.
	}
	if output, err = value.Normalize(output); err != nil {
		return planexec.Returned{}, tool.BadOutput(err)
	}
	return planexec.Returned{Output: output, Attachments: attached.all()}, nil
}

func classify(ctx context.Context, err error) planexec.Failure {
	_, cutShort := errors.AsType[stopped](err)
	_, timedOut := errors.AsType[value.Timeout](err)
	switch {
	case cutShort && ctx.Err() != nil || errors.Is(err, errAborted):
		return planexec.Stopped
	case cutShort || timedOut || errors.Is(err, tool.ErrUncertain):
		return planexec.Unsure
	case errors.Is(err, tool.ErrPermanent):
		return planexec.Permanent
	}
	return planexec.Transient
}

func resultFields(call *planexec.Call, returned *planexec.Returned) map[string]any {
	fields := callFields(call)
	fields["error"] = returned.Error
	// A vetoed output is kept for its compensation alone.
	if value.Fields(fields); returned.Output != nil && returned.Failure != planexec.Withheld {
		fields["output"] = returned.Output
	}
	return fields
}

// screenResult lets the gates edit or veto what a call returned.
func (p *Performer) screenResult(ctx context.Context, call *planexec.Call, returned *planexec.Returned) {
	if !p.gated(bus.BeforeToolResult) {
		return
	}
	fields := resultFields(call, returned)
	// The call has been made, so a cancel must not turn a known outcome into an unknown one.
	questions, veto := p.gate(context.WithoutCancel(ctx), bus.BeforeToolResult, fields, nil)
	if veto == nil && questions != nil {
		veto = errors.New("vetoed, as a gate cannot ask about a call that has been made")
	}
	if veto == nil && returned.Failure == "" {
		if returned.Output, veto = value.Normalize(fields["output"]); veto != nil {
			veto = fmt.Errorf("vetoed, as a gate left an invalid output: %w", veto)
		}
	}
	switch edited, _ := fields["error"].(string); {
	case veto != nil:
		returned.Error, returned.Attachments = "its result was "+veto.Error(), nil
		switch returned.Failure {
		case "":
			returned.Failure = planexec.Withheld
		case planexec.Transient:
			returned.Failure = planexec.Permanent
		}
	case returned.Failure != "" && edited != "":
		returned.Error = edited
	}
}

// Call calls a tool from within a function: through the gates, but once, and unrecorded.
func (p *Performer) Call(ctx context.Context, name string, args map[string]any) (any, error) {
	ctx, err := Nest(ctx)
	if err != nil {
		return nil, err
	}
	t, err := p.tool(ctx, name)
	if err == nil {
		err = refuseCallInPreview(ctx, t)
	}
	if err != nil {
		return nil, err
	}
	call := nestedCall(scopeOf(ctx), t, args)
	var questions []bus.AskOf
	if call.Args, questions, err = p.admit(ctx, call); err == nil && questions != nil {
		err = p.askNow(ctx, call, questions)
	}
	if err != nil {
		return nil, tool.Mark(fmt.Errorf("tool %q: %w", name, err), tool.ErrPermanent)
	}
	returned := p.invoke(ctx, call)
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

func nestedCall(s scope, t *tool.Tool, args map[string]any) *planexec.Call {
	call := &planexec.Call{Origin: planexec.FromFunction, Args: args, Attempt: 1, Key: s.run.ID}
	call.Action = plan.Action{Tool: t.Name, Timeout: t.Timeout, ReadOnly: t.ReadOnly}
	if outer := s.call; outer != nil {
		call.Step, call.Item, call.Attempt, call.Key = outer.Step, outer.Item, max(outer.Attempt, 1), outer.Key
		call.Undoing, call.Action.KillAfter = outer.Undoing, outer.Action.KillAfter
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
