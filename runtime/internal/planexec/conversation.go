package planexec

import (
	"cmp"
	"slices"
	"time"

	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// conversation is the attempts of a model step or a sub-agent: model calls and tool calls in turn, until
// the model answers without one. A further attempt goes on from where the last one broke off, so that no tool
// call is made again for it.
type conversation struct {
	*call     // The step's own, which has no Invoke, or that of the sub-agent's tool.
	task      *plan.ModelTask
	opening   *Complete     // What all of its requests have in common.
	skills    []model.Skill // Those that it has been told.
	made      []*work       // Its calls and its sub-agents' that may have changed things.
	files     any           // The task's attachments, bound.
	turns     []model.Message
	calls     []model.ToolCall // Those of the latest reply that have not been made.
	uses      []Use            // For each of them.
	iteration int
	repairs   Repairs
	left      time.Duration // Of this attempt's timeout. Waits for a person do not count.
	since     time.Time     // When this attempt began; zero between attempts.
}

func (t *conversation) begin() {
	t.left, t.since = t.Action.Timeout, t.m.clock.now
	t.next()
}

// end ends the attempt.
func (t *conversation) end(r *Returned) {
	if t.agent == nil || r.Failure == Stopped {
		t.returned(r)
	} else {
		t.screenResult(r)
	}
}

func (t *conversation) spend(took time.Duration) { t.left, t.took = t.left-took, t.took+took }

func (t *conversation) overdue() bool { return t.Action.Timeout > 0 && t.left <= 0 }

// bound returns the timeout of a part of the attempt.
func (t *conversation) bound(own time.Duration) time.Duration {
	if t.Action.Timeout > 0 && (own <= 0 || t.left < own) {
		return t.left
	}
	return cmp.Or(own, plan.Unlimited)
}

func (t *conversation) next() {
	aborted := t.stoppable() && t.job.step.graph.aborted
	for len(t.calls) > 0 && !aborted && !t.overdue() {
		if t.use(t.calls[0], t.uses[0]) {
			return
		}
	}
	switch {
	case aborted:
		t.returned(&Returned{Failure: Stopped})
	case t.overdue():
		t.end(&Returned{Failure: Unsure, Error: value.Timeout(t.Action.Timeout).Error()})
	default:
		t.request()
	}
}

func (t *conversation) request() {
	if t.iteration++; t.turns == nil || !t.m.follows(openingIsFixed) {
		t.open()
	}
	t.tellSkills()
	t.job.attempt(t.stepAttempt())
	op := *t.opening
	op.Call, op.Iteration, op.Turns, op.Timeout = t.Call, t.iteration, slices.Clip(t.turns), t.bound(0)
	t.effect = await(t.m, &op, t.replied, func(hard bool) {
		if hard && t.stoppable() {
			t.m.effects.withdraw(t.effect)
			t.returned(&Returned{Failure: Stopped})
		}
	})
}

// open fixes what comes before the turns. To change that later would break signed thinking, and every prompt cache.
func (t *conversation) open() {
	s, m := t.job.step, t.m
	t.skills = slices.Clip(m.models.skills)
	if t.opening = (&Complete{Task: t.task, Skills: t.skills}); t.agent == nil {
		t.opening.Description, t.opening.ItemValue, t.opening.Attachments = s.Description, t.job.item, t.files
		t.opening.Results, t.opening.History = m.resultsBefore(s), m.Intent.History
	}
}

// tellSkills adds a turn for those that the run has learned since the last request.
func (t *conversation) tellSkills() {
	for _, skill := range t.m.models.skills {
		if !slices.Contains(t.skills, skill) {
			t.turns = append(t.turns, SkillTurn(skill))
		}
	}
	t.skills = t.m.models.skills
}

// SkillTurn returns the message that tells a model of a skill in the middle of its conversation.
func SkillTurn(skill model.Skill) model.Message {
	return model.Message{Role: model.User, Content: "Add this to your instructions, and go on.\n\nSkill " + skill.Name + ":\n" + skill.Body}
}

func (t *conversation) stepAttempt() int { return cmp.Or(t.During, t.Attempt) }

func (t *conversation) replied(r *Replied) {
	t.m.models.spend(r.Usage)
	t.spend(t.m.effects.took)
	switch {
	case r.Failure == Unsure:
		t.left = 0
		t.end(&Returned{Failure: Unsure, Error: value.Timeout(t.Action.Timeout).Error()})
	case r.Failure != "":
		t.end(&Returned{Failure: r.Failure, Error: r.Error})
	case len(r.Uses) > 0:
		t.turns, t.calls, t.uses = append(t.turns, r.Message), r.Message.ToolCalls, r.Uses
		t.next()
	case r.Error == "":
		t.end(&Returned{Output: r.Output})
	case t.repairs.SendBack(&t.turns, r.Message, SchemaComplaint(r.Error)):
		t.next()
	default:
		t.end(&Returned{Failure: Permanent, Error: "the model's answer does not fit the " + t.owner() + "'s returns: " + r.Error})
	}
}

func (t *conversation) owner() string {
	if t.agent != nil {
		return "tool"
	}
	return "step"
}
