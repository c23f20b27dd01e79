package perform

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/nexus/nexus/runtime/internal/binding"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

// deepestAgent is how many sub-agents may work within one another.
const deepestAgent = 4

// errTooDeep marks a failure that no model is told of, since it would only go round again.
var errTooDeep = errors.New("sub-agents are nested too deep")

func tooDeep(why string) error {
	return tool.Mark(tool.Mark(errors.New(why), errTooDeep), tool.ErrPermanent)
}

// delegate answers the call of a tool that is a sub-agent or a question.
func (p *Performer) delegate(ctx context.Context, t *tool.Tool, call *planexec.Call) (returned planexec.Returned, err error) {
	delegation := new(planexec.Delegation)
	switch {
	case call.Origin == planexec.FromCompensation:
		err = errors.New("a sub-agent or a question cannot be a compensation")
	case t.Ask != nil && call.Origin == planexec.FromFunction:
		err = errors.New("it asks a person, and a function's call cannot wait for one; make it a step")
	case t.Ask != nil:
		delegation.Ask, err = bindAsk(t.Ask, call.Args)
	case len(call.Agents) >= deepestAgent:
		path := strings.Join(append(slices.Clip(call.Agents), t.Name), " > ")
		return returned, tooDeep(fmt.Sprintf("the sub-agent %q is nested past the limit of %d: %s", t.Name, deepestAgent, path))
	default:
		if delegation.Agent, err = p.agentTask(ctx, t); err != nil {
			return returned, err
		} else if call.Origin == planexec.FromFunction {
			return p.converse(ctx, call, delegation.Agent)
		}
	}
	if err != nil {
		return returned, tool.Mark(err, tool.ErrPermanent)
	}
	return planexec.Returned{Delegation: delegation}, nil
}

// bindAsk fills in a tool's question from the arguments of a call.
func bindAsk(ask *plan.Ask, args map[string]any) (*plan.Ask, error) {
	question, err := binding.Bind(ask.Question, func(key string) (any, error) {
		if v, given := args[key]; given {
			return v, nil
		}
		return nil, binding.Missing("the call has no such argument")
	})
	if err != nil {
		return nil, err
	}
	text := value.Text(question)
	if strings.TrimSpace(text) == "" {
		return nil, errors.New("the question is empty")
	}
	return &plan.Ask{Question: text, Returns: ask.Returns, Deciders: ask.Deciders}, nil
}

// agentTask writes out a sub-agent's tools, so that they stay the same for the whole conversation.
func (p *Performer) agentTask(ctx context.Context, t *tool.Tool) (*plan.ModelTask, error) {
	task := *t.Agent
	if task.Tools == nil {
		task.Tools = []string{"*"}
	}
	for _, glob := range task.Tools {
		if err := p.Registry.Discover(ctx, glob); err != nil {
			return nil, err
		}
	}
	var err error
	task.Tools, err = p.Registry.AgentTools(t)
	return &task, err
}
