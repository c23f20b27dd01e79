package perform

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/model"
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

func resultFields(call *planexec.Call, returned *planexec.Returned) map[string]any {
	fields := call.ResultFields(returned)
	if shown := slices.DeleteFunc(slices.Clone(returned.Attachments), isLeftOut); len(shown) > 0 {
		fields["attachments"] = model.Message{Attachments: shown}.Data().(map[string]any)["attachments"]
	}
	return fields
}

func (p *Performer) screen(ctx context.Context, call *planexec.Call) *planexec.Screened {
	args, questions, err := p.admit(ctx, call)
	if err != nil {
		why := strings.ReplaceAll(p.message(err), "\n", "; ")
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
	returned, err := p.attemptAmidFaults(ctx, call)
	if err != nil {
		returned = planexec.Returned{Failure: classify(ctx, err), Error: p.message(err), Fatal: errors.Is(err, errTooDeep)}
	} else if returned.Delegation != nil {
		log.close(ctx)
		endSpan("", "")
		return &returned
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
	if returned := p.replayed(ctx, call); returned != nil {
		return *returned, nil
	}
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
	run, attached, delegated := scopeOf(ctx).run, new(attachedByTool), false
	if t.Agent != nil || t.Ask != nil { // It goes through the world all the same, where a test may stand in for it.
		t = new(*t)
		t.Run = func(context.Context, *tool.Call) (any, error) { delegated = true; return nil, nil }
	}
	output, err := p.World.Call(ctx, t, &tool.Call{
		Args: call.Args, Run: run.ID, Step: call.Step, Goal: run.Goal, Key: call.Key, Attempt: call.Attempt, Attach: attached.collector(call),
		Context: run.Context, Undoing: call.Origin == planexec.FromCompensation, Output: call.Output, Uncertain: call.Uncertain, StepKey: call.StepKey, Result: call.Result,
	})
	if delegated {
		return p.delegate(ctx, t, call)
	}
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

// screenResult lets the gates edit or veto what a call returned.
func (p *Performer) screenResult(ctx context.Context, call *planexec.Call, returned *planexec.Returned) {
	if !p.gated(bus.BeforeToolResult) {
		return
	}
	fields := resultFields(call, returned)
	if returned.Attachments != nil {
		ctx = context.WithValue(ctx, attachedKey{}, []model.Message{{Attachments: returned.Attachments}})
	}
	// The call has been made, so a cancel must not turn a known outcome into an unknown one.
	questions, veto := p.gate(context.WithoutCancel(ctx), bus.BeforeToolResult, fields, nil)
	if veto == nil && questions != nil {
		veto = errors.New("vetoed, as a gate cannot ask about a call that has been made")
	}
	if veto == nil && returned.Failure == "" {
		if returned.Output, veto = value.Normalize(fields["output"]); veto != nil {
			veto = fmt.Errorf("vetoed, as a gate left an invalid output: %w", veto)
		} else if veto = p.editAttachments(ctx, returned, fields["attachments"]); veto != nil {
			veto = fmt.Errorf("vetoed, as a gate left invalid attachments: %w", veto)
		}
	}
	switch edited, _ := fields["error"].(string); {
	case veto != nil:
		returned.Error, returned.Attachments = "its result was "+p.message(veto), nil
		switch returned.Failure {
		case "":
			returned.Failure = planexec.Withheld
		case planexec.Transient:
			returned.Failure = planexec.Permanent
		}
	case returned.Failure != "" && edited != "":
		returned.Error = p.Secrets.Shorten(edited)
	}
}
