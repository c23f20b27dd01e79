package planexec

import (
	"cmp"
	"slices"

	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/value"
)

// use makes one of the model's calls, and reports whether it has to be waited for.
func (t *conversation) use(asked model.ToolCall, use Use) (pending bool) {
	if use.Action == nil {
		t.tell(ending{err: use.Error})
		return false
	}
	j, log := t.job, &t.m.work
	w := log.claim(j, *use.Action, asked.Args)
	if w.done && w.withheld == "" && (use.Action.ReadOnly && !w.answered() || j.changed) {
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
	c := &call{m: t.m, job: j, compensate: use.Compensate, replyTimeout: use.Action.Timeout}
	c.Call = Call{Step: t.Step, Item: t.Item, Origin: FromModel, Action: *use.Action, Args: asked.Args, Key: t.m.key(w, ""), Owner: t.Owner}
	if t.m.follows(callsNameStepAttempt) {
		c.During = t.stepAttempt()
	}
	if t.agent != nil {
		c.Agents = append(slices.Clip(t.Agents), t.Action.Tool)
	}
	c.Action.Timeout = t.bound(use.Action.Timeout)
	c.then = func(c *call, e ending) { t.called(w, c, e) }
	c.screen()
	return true
}

// called takes the end of one of the model's calls.
func (t *conversation) called(w *work, c *call, e ending) {
	log := &t.m.work
	if t.spend(c.took); c.Attempt > 0 {
		log.record(w, c, e)
	}
	if c.agent != nil {
		t.made = append(t.made, c.agent.made...)
	} else if !c.Action.ReadOnly {
		t.made, t.job.changed = append(t.made, w), true
	}
	if w.uncertain && w.needsUndo() && !e.abandoned {
		// The model may go on to do the same in another way, so what is uncertain is undone first.
		t.m.undo([]*work{w}, func(undone bool) {
			if !undone {
				if s := t.job.step; t.m.follows(undoIsNotOptional) {
					s.notUndone = cmp.Or(s.notUndone, t.job)
				}
				t.returned(&Returned{Failure: Permanent, Error: "a call may have taken effect, and could not be undone: " + e.err, Fatal: true})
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
		t.returned(&Returned{Failure: Stopped, Error: cmp.Or(e.err, errStopped)})
		return
	}
	if c.agent != nil && e.err != "" && !e.fatal {
		e.err += c.agent.leftInEffect()
	} else if w.uncertain {
		e.err += ". It may have taken effect all the same."
	}
	t.goOn(e)
}

// leftInEffect tells the caller of a sub-agent that has failed what it must not do again.
func (t *conversation) leftInEffect() string {
	var calls []any
	for _, w := range t.made {
		if (w.done || w.uncertain) && !w.undone() {
			calls = append(calls, w.callResult().Data())
		}
	}
	if calls == nil {
		return ""
	}
	return ". These calls of it have not been undone: " + value.Text(calls)
}

func (t *conversation) goOn(e ending) {
	if e.fatal {
		t.returned(&Returned{Failure: Permanent, Error: e.err, Fatal: true})
		return
	}
	t.tell(e)
	t.carryOnInSlot(t.next)
}

// tell gives the model the result of its first call that has none.
func (t *conversation) tell(e ending) {
	r := Returned{Output: e.output, Error: e.err, Attachments: e.attachments}
	if e.skipped {
		r.Error = "the call was interrupted, and nobody knows whether it took effect."
	}
	t.turns, t.calls, t.uses = append(t.turns, r.ForModel(t.calls[0].ID)), t.calls[1:], t.uses[1:]
}

// ForModel returns the message that answers a model's call.
func (r *Returned) ForModel(callID string) model.Message {
	result := model.Message{Role: model.ToolRole, ToolCallID: callID, Content: "Done."}
	if r.Error != "" {
		result.Content = "Error: " + r.Error
	} else if result.Attachments = r.Attachments; r.Output != nil {
		result.Content = value.Text(r.Output)
	}
	return result
}
