package perform

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/tool"
)

const agentRules = `You have been handed one task. Do that task alone, with the tools if you need them.
When it is done, reply with its result and call no tool. If it cannot be done, call fail_step.`

// agentMessages returns those that come before a sub-agent's turns. It knows nothing of its caller but the arguments.
func (p *Performer) agentMessages(op *planexec.Complete) []model.Message {
	var text prompt
	text.add("Your task, %q: %s", op.Agent(), op.Task.Instructions)
	if len(op.Args) > 0 {
		text.add("Its inputs: %s", p.Quote(op.Args, 0))
	}
	if op.Task.Returns != nil {
		text = append(text, wantJSON(op.Task.Returns))
	}
	return []model.Message{p.system(agentRules, op.Skills), text.as(model.User)}
}

// converse is a sub-agent that a function has called. Like all that a function does, it is gated and counted, but not recorded.
func (p *Performer) converse(ctx context.Context, call *planexec.Call, task *plan.ModelTask) (none planexec.Returned, _ error) {
	op := &planexec.Complete{Call: *call, Task: task}
	var repairs planexec.Repairs
	s := scopeOf(ctx)
	s.skills = new(newSkills)
	ctx = s.into(ctx)
	for op.Iteration = 1; ; op.Iteration++ {
		op.Turns = append(op.Turns, s.skills.untold()...)
		r, err := p.turn(ctx, op)
		if r.Usage.Calls > 0 {
			s.run.tell(&planexec.Spent{Usage: r.Usage})
		}
		switch {
		case err != nil:
			return none, err
		case len(r.Uses) > 0:
			if err := p.makeCalls(ctx, op, r); err != nil {
				return none, err
			}
		case r.Error == "":
			return planexec.Returned{Output: r.Output}, nil
		case !repairs.SendBack(&op.Turns, r.Message, planexec.SchemaComplaint(r.Error)):
			return none, tool.Mark(errors.New("the model's answer does not fit the tool's returns: "+r.Error), tool.ErrPermanent)
		}
	}
}

// newSkills are those that the tools of such a sub-agent have loaded. The machine tells only its own conversations.
type newSkills struct {
	mu     sync.Mutex
	loaded []model.Skill
	told   int
}

func (s *newSkills) add(skill model.Skill) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !slices.Contains(s.loaded, skill) {
		s.loaded = append(s.loaded, skill)
	}
}

// untold returns a turn for each that has been loaded since it was last asked.
func (s *newSkills) untold() (turns []model.Message) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, skill := range s.loaded[s.told:] {
		turns = append(turns, planexec.SkillTurn(skill))
	}
	s.told = len(s.loaded)
	return turns
}

// makeCalls adds a reply to the turns, with the results of its calls.
func (p *Performer) makeCalls(ctx context.Context, op *planexec.Complete, r *planexec.Replied) error {
	op.Turns = append(op.Turns, r.Message)
	for i, asked := range r.Message.ToolCalls {
		returned := &planexec.Returned{Error: r.Uses[i].Error}
		if returned.Error == "" {
			returned = p.callForAgent(ctx, op, asked)
		}
		if returned.Fatal {
			return tooDeep(returned.Error)
		} else if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		op.Turns = append(op.Turns, returned.ForModel(asked.ID))
	}
	return nil
}

func (p *Performer) callForAgent(ctx context.Context, op *planexec.Complete, asked model.ToolCall) *planexec.Returned {
	t, err := p.callable(ctx, asked.Name)
	if err != nil {
		return &planexec.Returned{Error: p.message(err)}
	}
	call := nestedCall(scopeOf(ctx), t, asked.Args)
	call.Key += fmt.Sprintf("-%d", len(op.Turns)) // A model may mean to do the same twice.
	call.ByModel, call.Agents = true, append(slices.Clip(op.Agents), op.Agent())
	return p.callNow(ctx, call)
}
