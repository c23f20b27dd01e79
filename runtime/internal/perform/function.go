package perform

import (
	"context"
	"errors"
	"fmt"

	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/tool"
)

// LLM calls a model from within a function: through the gates, and counted, but not recorded.
// It asks again for as long as the answer fails the schema or the check, and [planexec.Repairs] allows.
func (p *Performer) LLM(ctx context.Context, request model.Request) (response model.Response, err error) {
	if ctx, err = Nest(ctx); err != nil {
		return response, err
	}
	if request.Schema != nil {
		if _, err := tool.FromSchema(request.Schema); err != nil {
			return response, tool.Mark(err, tool.ErrPermanent)
		}
		request.Messages = withSystem(request.Messages, wantJSON(request.Schema))
	}
	request.Messages = p.recalled(request.Messages) // It is a copy, which repairs may add to.
	var repairs planexec.Repairs
	for iteration := 1; ; iteration++ {
		if err := p.askModel(ctx, request, iteration, &response); err != nil {
			return response, err
		}
		complaint, err := judge(request, &response)
		if complaint == "" || !repairs.SendBack(&request.Messages, model.Message{Role: model.Assistant, Content: response.Content}, complaint) {
			return response, err
		}
	}
}

// askModel makes one call, and adds its usage to that of the response.
func (p *Performer) askModel(ctx context.Context, request model.Request, iteration int, response *model.Response) error {
	s := scopeOf(ctx)
	x := &exchange{Request: request, purpose: forFunction, iteration: iteration}
	if x.Schema == nil {
		x.Schema = request.Format
	}
	if s.planning {
		x.purpose = forPlan
	}
	reply, err := p.exchange(ctx, x)
	if response.Usage = response.Usage.Plus(reply.Usage); reply.Usage.Calls > 0 {
		s.run.tell(&planexec.Spent{Usage: reply.Usage})
	}
	if err != nil {
		return err
	}
	response.Content, response.Tools = reply.Message.Content, nil
	for _, t := range x.Tools {
		response.Tools = append(response.Tools, t.Name)
	}
	return nil
}

// judge fills in a response's data. It returns what to tell the model, if anything, and the error
// that the caller gets if this answer is the last.
func judge(request model.Request, response *model.Response) (complaint string, err error) {
	if request.Schema != nil {
		if response.Data, err = answerIn(response.Content, request.Schema); err != nil {
			return planexec.SchemaComplaint(err.Error()), fmt.Errorf("the model's answer does not fit the schema: %w", err)
		}
	}
	if request.Check == nil {
		return "", nil
	}
	if complaint, err = request.Check(*response); complaint == "" || err != nil {
		return "", err
	}
	return complaint, tool.Mark(errors.New(complaint), model.ErrUnusable)
}

// Learn adds a skill to the later prompts of the run that ctx belongs to, and reports whether there is one.
func Learn(ctx context.Context, skill model.Skill) bool {
	s := scopeOf(ctx)
	if s.run.tell(&planexec.Learned{Skill: skill}); s.skills != nil {
		s.skills.add(skill)
	}
	return s.run.Recorder != nil
}
