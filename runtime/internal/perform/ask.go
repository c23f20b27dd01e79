package perform

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

// sortQuestions joins the gates' questions that anybody may answer, and lists the others.
func sortQuestions(asks []bus.AskOf) (forAnybody string, restricted []planexec.Restricted) {
	var texts []string
	for _, a := range asks {
		if len(a.By) == 0 && !a.NotStarter {
			texts = append(texts, a.Question)
		} else {
			restricted = append(restricted, planexec.Restricted{Text: a.Question, Deciders: &plan.Deciders{By: a.By, NotStarter: a.NotStarter}})
		}
	}
	return strings.Join(texts, " "), restricted
}

// ask publishes a request and puts it to the answerers.
func (p *Performer) ask(ctx context.Context, request string, e *planexec.Emit) planexec.Fact {
	if ctx.Err() == nil {
		p.Publish(ctx, e)
	}
	answer := p.Answer(ctx, request, e)
	if _, open := answer.(*planexec.Unanswered); open && ctx.Err() == nil && e.Name != bus.StepAskRequest {
		if by := scopeOf(ctx).run.YesBy; by != "" && e.Fields()["deciders"] == nil {
			return &planexec.Decided{Request: request, Decision: plan.Decision{Approved: true, By: "--yes", Reason: "said by " + by}}
		}
	}
	return answer
}

// Answer puts a request to the answerers, and returns Decided or Unanswered. It passes over the
// answer of one who may not decide.
func (p *Performer) Answer(ctx context.Context, request string, e *planexec.Emit) planexec.Fact {
	decided, err := guard(ctx, 0, func(ctx context.Context) (*planexec.Decided, error) {
		event := p.masked(ctx, e)
		deciders := plan.DecidersFrom(event.Fields["deciders"])
		for by, reply := range p.Bus.Replies(ctx, event) {
			d := p.decisionOf(request, by, reply)
			if err := deciders.Admit(d.Person); err != nil {
				p.Log(ctx, "warn", fmt.Sprintf("the answer of %s to %q does not count: %v", d.By, event.Fields["question"], err))
			} else if e.Name == bus.StepAskRequest && d.Approved {
				return p.checked(ctx, d, e.Fields()), nil
			} else {
				return d, nil
			}
		}
		return nil, nil
	})
	if err != nil || decided == nil {
		return &planexec.Unanswered{Request: request}
	}
	return decided
}

// decisionOf takes a handler's failure, or a reply that is no answer, for a no.
func (p *Performer) decisionOf(request, handler string, reply any) *planexec.Decided {
	d := &planexec.Decided{Request: request}
	switch reply := reply.(type) {
	case plan.Decision:
		d.Decision = reply
	case plan.Reply:
		d.Approved, d.By, d.Person, d.Values = true, reply.By, reply.Person, reply.Values
	case error:
		d.Reason = "the handler failed: " + p.message(reply)
	default:
		d.Reason = "the handler failed: it replied with " + value.Describe(reply)
	}
	d.By = cmp.Or(d.By, handler)
	return d
}

// checked returns the answer to an ask with its values checked. If they are wrong, it warns and
// returns nil, so that the question stays open.
func (p *Performer) checked(ctx context.Context, d *planexec.Decided, request map[string]any) *planexec.Decided {
	returns, _ := request["returns"].(map[string]any)
	values, err := CheckReply(returns, d.Values)
	if err != nil {
		p.Log(ctx, "warn", fmt.Sprintf("step %q: the reply of %s is refused: %s", request["step"], d.By, strings.ReplaceAll(p.message(err), "\n", "; ")))
		return nil
	}
	d.Values = values
	return d
}

// CheckReply returns a reply's values as the fields of its ask want them. Nil is no reply, but only a yes.
func CheckReply(returns, values map[string]any) (map[string]any, error) {
	fields, err := tool.ParamsFromData(returns)
	if err != nil {
		return nil, err
	}
	if values == nil {
		return nil, fmt.Errorf("it wants values for %s, not a yes", value.Text(value.Strings(fields.Names())))
	}
	plain, err := value.Normalize(values)
	if err != nil {
		return nil, err
	}
	return fields.Check("field", plain.(map[string]any))
}
