package planexec

import (
	"cmp"
	"slices"
	"time"

	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// modelState is what outlasts a single conversation.
type modelState struct {
	usage  model.Usage
	skills []model.Skill
}

func (s *modelState) spend(usage model.Usage) { s.usage = s.usage.Plus(usage) }

// learn makes a new list, since effects in flight share the old one.
func (s *modelState) learn(skill model.Skill) {
	s.skills = append(slices.DeleteFunc(slices.Clone(s.skills), func(old model.Skill) bool { return old.Name == skill.Name }), skill)
}

// conversation is the attempts of a model step: model calls and tool calls in turn, until the model
// answers without one. A further attempt goes on from where the last one broke off, so that no tool
// call is made again for it.
type conversation struct {
	*call         // The step's own, which has no Invoke.
	files     any // The task's attachments, bound.
	turns     []model.Message
	calls     []model.ToolCall // Those of the latest reply that have not been made.
	uses      []Use            // For each of them.
	iteration int
	repairs   Repairs
	changed   bool          // It has made a call of its own that may change things.
	left      time.Duration // Of this attempt's timeout. Waits for a person do not count.
	since     time.Time     // When this attempt began; zero between attempts.
	lostSlot  bool          // Its step gave up its slot to ask about a call that was then not made.
}

func (t *conversation) begin() {
	t.left, t.since = t.Action.Timeout, t.m.clock.now
	t.next()
}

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
		t.returned(&Returned{Failure: Unsure, Error: value.Timeout(t.Action.Timeout).Error()})
	default:
		t.request()
	}
}

func (t *conversation) request() {
	s, m := t.job.step, t.m
	t.iteration++
	t.job.attempt(t.Attempt)
	op := &Complete{
		Call: t.Call, Task: s.Model, Description: s.Description, Iteration: t.iteration, Results: m.resultsBefore(s),
		Skills: slices.Clip(m.models.skills), Turns: slices.Clip(t.turns), Timeout: t.bound(0), ItemValue: t.job.item,
		History: m.Intent.History, Attachments: t.files,
	}
	t.effect = await(m, op, t.replied, func(hard bool) {
		if hard && t.stoppable() {
			m.effects.withdraw(t.effect)
			t.returned(&Returned{Failure: Stopped})
		}
	})
}

func (t *conversation) replied(r *Replied) {
	t.m.models.spend(r.Usage)
	t.left -= t.m.effects.took
	switch {
	case r.Failure == Unsure:
		t.left = 0
		t.returned(&Returned{Failure: Unsure, Error: value.Timeout(t.Action.Timeout).Error()})
	case r.Failure != "":
		t.returned(&Returned{Failure: r.Failure, Error: r.Error})
	case len(r.Uses) > 0:
		t.turns, t.calls, t.uses = append(t.turns, r.Message), r.Message.ToolCalls, r.Uses
		t.next()
	case r.Error == "":
		t.returned(&Returned{Output: r.Output})
	case t.repairs.SendBack(&t.turns, r.Message, SchemaComplaint(r.Error)):
		t.next()
	default:
		t.returned(&Returned{Failure: Permanent, Error: "the model's answer does not fit the step's returns: " + r.Error})
	}
}

// use makes one of the model's calls, and reports whether it has to be waited for.
func (t *conversation) use(asked model.ToolCall, use Use) (pending bool) {
	if use.Action == nil {
		t.tell(ending{err: use.Error})
		return false
	}
	j, log := t.job, &t.m.work
	w := log.claim(j, *use.Action, asked.Args)
	if w.done && w.withheld == "" && (use.Action.ReadOnly || t.changed) {
		w = log.add(j, *use.Action, asked.Args) // What an earlier plan found may not hold any more.
	}
	if !slices.Contains(j.calls, w) {
		j.calls = append(j.calls, w)
	}
	if w.done {
		t.tell(ending{outcome: w.outcome, err: w.withheld, skipped: w.skipped})
		t.turns[len(t.turns)-1].Content += "\n(An earlier plan made this call, so it has not been made again.)"
		return false
	}
	t.changed = t.changed || !use.Action.ReadOnly
	c := &call{m: t.m, job: j, compensate: use.Compensate}
	c.Call = Call{Step: t.Step, Item: t.Item, Origin: FromModel, Action: *use.Action, Args: asked.Args, Key: t.m.key(w, ""), Owner: t.Owner}
	if t.m.follows(callsNameStepAttempt) {
		c.During = t.Attempt
	}
	c.Action.Timeout = t.bound(use.Action.Timeout)
	c.then = func(c *call, e ending) { t.called(w, c, e) }
	c.screen()
	return true
}

// called takes the end of one of the model's calls.
func (t *conversation) called(w *work, c *call, e ending) {
	log := &t.m.work
	if t.left -= c.took; c.Attempt > 0 {
		log.record(w, c, e)
	}
	if w.uncertain && w.needsUndo() && !e.abandoned {
		// The model may go on to do the same in another way, so what is uncertain is undone first.
		t.m.undo([]*work{w}, func(undone bool) {
			if !undone {
				if s := t.job.step; t.m.follows(undoIsNotOptional) {
					s.notUndone = cmp.Or(s.notUndone, t.job)
				}
				t.returned(&Returned{Failure: Permanent, Error: "a call may have taken effect, and could not be undone: " + e.err})
				return
			}
			e.err += ". Whatever it did has been undone."
			t.goOn(e)
		})
		return
	}
	if !w.done {
		log.offer(w) // If the model tries the same again, it is the same work.
	}
	if e.abandoned {
		t.returned(&Returned{Failure: Stopped, Error: cmp.Or(e.err, "it was stopped")})
		return
	}
	if w.uncertain {
		e.err += ". It may have taken effect all the same."
	}
	t.goOn(e)
}

func (t *conversation) goOn(e ending) {
	t.tell(e)
	if t.lostSlot = !t.job.step.hasSlot; t.lostSlot {
		t.job.step.queue(t.call)
	} else {
		t.next()
	}
}

// tell gives the model the result of its first call that has none.
func (t *conversation) tell(e ending) {
	result := model.Message{Role: model.ToolRole, ToolCallID: t.calls[0].ID}
	if e.err == "" {
		result.Attachments = e.attachments
	}
	switch {
	case e.skipped:
		result.Content = "Error: the call was interrupted, and nobody knows whether it took effect."
	case e.err != "":
		result.Content = "Error: " + e.err
	case e.output == nil:
		result.Content = "Done."
	default:
		result.Content = value.Text(e.output)
	}
	t.turns, t.calls, t.uses = append(t.turns, result), t.calls[1:], t.uses[1:]
}

// resultsBefore returns the outputs of the steps that s follows, directly or not, and of earlier plans.
func (m *Machine) resultsBefore(s *step) (results []plan.StepResult) {
	before := map[string]bool{}
	for unvisited := []*step{s}; len(unvisited) > 0 && s.graph.parallel; unvisited = unvisited[1:] {
		for _, id := range slices.Concat(unvisited[0].DependsOn, unvisited[0].After) {
			if earlier := m.steps.planned(id); earlier != nil && !before[id] {
				before[id], unvisited = true, append(unvisited, earlier)
			}
		}
	}
	for _, e := range m.steps.entries {
		if other := e.shown; other.ID != s.ID && other.status == plan.Completed && (before[other.ID] || !s.graph.parallel || e.planned.graph != s.graph) {
			results = append(results, plan.StepResult{ID: other.ID, Step: other.Step, Status: other.status, Output: other.outcome.output})
		} else if other.Model != nil && other.status == plan.Failed && other.graph != s.graph {
			results = append(results, other.result()) // What its calls did has not been undone.
		}
	}
	return results
}
