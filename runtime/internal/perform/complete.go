package perform

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/spell"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

// complete gets the next turn of a model step or a sub-agent, or the run's answer.
func (p *Performer) complete(ctx context.Context, op *planexec.Complete) *planexec.Replied {
	call := &op.Call
	if op.Task == nil {
		call = &planexec.Call{Origin: forSynthesis}
	}
	ctx, log := p.openLog(ctx, call, false)
	replied := p.reply(ctx, op)
	if replied.Failure != "" {
		log.fail(replied.Error)
	}
	log.close(ctx)
	return replied
}

func (p *Performer) reply(ctx context.Context, op *planexec.Complete) *planexec.Replied {
	// A failed turn is a result, so that what it cost is counted; guard drops only one that comes late.
	replied, err := guard(ctx, op.Timeout, func(ctx context.Context) (*planexec.Replied, error) {
		turn := p.synthesize
		if op.Task != nil {
			ctx, turn = withCall(ctx, &op.Call), p.turn
		}
		r, err := turn(ctx, op)
		if err != nil {
			r = &planexec.Replied{Usage: r.Usage, Failure: planexec.Transient, Error: p.message(err)}
		}
		if errors.Is(err, tool.ErrPermanent) {
			r.Failure = planexec.Permanent
		}
		return r, nil
	})
	if err != nil {
		return &planexec.Replied{Failure: classify(ctx, err), Error: p.message(err)}
	}
	return replied
}

func (p *Performer) synthesize(ctx context.Context, op *planexec.Complete) (*planexec.Replied, error) {
	x := &exchange{purpose: forSynthesis, iteration: 1, Request: model.Request{Messages: p.synthesisMessages(scopeOf(ctx).run.Goal, op)}}
	reply, err := p.exchange(ctx, x)
	if err == nil && strings.TrimSpace(reply.Message.Content) == "" {
		err = errors.New("the reply has no text")
	}
	return &planexec.Replied{Message: model.Message{Content: reply.Message.Content}, Usage: reply.Usage}, err
}

func (p *Performer) turn(ctx context.Context, op *planexec.Complete) (*planexec.Replied, error) {
	x := &exchange{purpose: forStep, iteration: op.Iteration, callable: true, turns: op.Turns, agent: op.Agent()}
	if x.Role = op.Task.Role; x.agent != "" {
		x.Messages = p.agentMessages(op)
	} else {
		x.Messages = p.stepMessages(scopeOf(ctx).run.Goal, op)
	}
	if err := p.attachToStep(ctx, op, &x.Messages[len(x.Messages)-1]); err != nil {
		return &planexec.Replied{}, err
	}
	own, err := p.toolNames(ctx, op.Task.Tools)
	if err != nil {
		return &planexec.Replied{}, err
	}
	for _, name := range own {
		t, err := p.tool(ctx, name)
		if err != nil {
			return &planexec.Replied{}, err
		}
		x.Tools = append(x.Tools, t.Offer())
	}
	x.Tools = append(x.Tools, failStep)
	reply, err := p.exchange(ctx, x)
	replied := &planexec.Replied{Message: reply.Message, Usage: reply.Usage}
	if err != nil {
		return replied, err
	}
	calls := reply.Message.ToolCalls
	if i := slices.IndexFunc(calls, func(c model.ToolCall) bool { return c.Name == failStep.Name }); i >= 0 {
		reason, _ := calls[i].Args["reason"].(string)
		return replied, tool.Mark(errors.New(cmp.Or(reason, "the model gave up")), tool.ErrPermanent)
	}
	if calls == nil {
		replied.Output, err = answerIn(reply.Message.Content, op.Task.Returns)
		replied.Error = p.message(err)
		return replied, nil
	}
	if thought := strings.TrimSpace(reply.Message.Content); thought != "" {
		p.Emit(ctx, bus.Thinking, value.Fields(map[string]any{"step": op.Step, "agent": x.agent, "content": thought}))
	}
	for _, call := range calls {
		use := p.use(call, own, x.Tools)
		for _, action := range []*plan.Action{use.Action, use.Compensate} {
			if action != nil && op.Action.NoLog {
				action.NoLog = true
			}
		}
		if replied.Uses = append(replied.Uses, use); use.Error != "" {
			p.logUnmade(ctx, call.Name, use.Error)
		}
	}
	return replied, nil
}

// toolNames writes out the globs that a finally step keeps until their sources have been asked.
func (p *Performer) toolNames(ctx context.Context, tools []string) (names []string, err error) {
	for _, entry := range tools {
		if err := p.Registry.Discover(ctx, entry); err != nil {
			return nil, err
		}
		matches := []string{entry}
		if _, unknown := p.Registry.Tool(entry); unknown != nil && spell.HasWildcard(entry) {
			matches = p.Registry.Offered(matches)
		}
		for _, name := range matches {
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names, nil
}

// logUnmade tells people of a model's call that is not made, as no other event does.
func (p *Performer) logUnmade(ctx context.Context, name, why string) {
	p.Log(ctx, "info", fmt.Sprintf("the model's call of %s is not made: %s", name, why))
}

// use says how to make a model's call. It must be of a tool that the step has and the gates have left.
func (p *Performer) use(call model.ToolCall, own []string, shown []model.Tool) planexec.Use {
	var names []string
	for _, t := range shown {
		if slices.Contains(own, t.Name) || t.Name == failStep.Name {
			names = append(names, t.Name)
		}
	}
	switch others := "; the tools are: " + strings.Join(names, ", "); {
	case !slices.Contains(own, call.Name):
		return planexec.Use{Error: p.message(fmt.Errorf("unknown tool %q%s%s", call.Name, spell.Hint(call.Name, slices.Values(names)), others))}
	case !slices.Contains(names, call.Name):
		return planexec.Use{Error: fmt.Sprintf("the tool %q is vetoed by a gate%s", call.Name, others)}
	case call.Malformed != "":
		return planexec.Use{Error: "the arguments are not a JSON object: " + call.Malformed}
	}
	action, compensate, err := p.Registry.Actions(call.Name)
	return planexec.Use{Action: action, Compensate: compensate, Error: p.message(err)}
}

// answerIn returns a reply's text or, given a schema, the JSON in it.
func answerIn(content string, schema map[string]any) (any, error) {
	if schema == nil {
		return content, nil
	}
	params, err := tool.FromSchema(schema)
	if err != nil {
		return nil, err
	}
	v, err := model.ExtractJSON(content)
	if err == nil {
		v, err = params.CheckValue(v)
	}
	if err != nil {
		return nil, errors.New(strings.ReplaceAll(err.Error(), "\n", "; "))
	}
	return value.OrNull(v), nil
}
