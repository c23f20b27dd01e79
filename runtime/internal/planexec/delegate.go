package planexec

import (
	"cmp"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

const errStopped = "it was stopped"

// delegate carries on a call whose tool is a sub-agent or a question.
func (c *call) delegate(h *Delegation) {
	g := c.job.step.graph
	c.delegation, c.unreported = h, true
	switch {
	case h.Agent != nil:
		c.agent = cmp.Or(c.agent, &conversation{call: c, task: h.Agent})
		c.agent.begin()
	case (g.halted || c.lost()) && c.yields(g.aborted):
		c.abandon()
	default:
		c.askInPlace(h.Ask)
	}
}

func (c *call) askInPlace(ask *plan.Ask) {
	q := c.newAsk(ask, c.replyTimeout)
	q.Origin, q.Tool, q.Agent = c.Origin, c.Action.Tool, c.madeBy()
	c.put(q, func(d plan.Decision) {
		switch {
		case q.expired:
			c.returned(&Returned{Failure: Permanent, Error: "no answer within " + value.FormatDuration(q.timeout)})
		case d.Approved:
			c.carryOnInSlot(func() { c.screenResult(&Returned{Output: q.reply.Values}) })
		default:
			c.refused(d)
		}
	})
}

// screenResult ends an attempt that has been delegated. The work has been done, so no halt cuts this short.
func (c *call) screenResult(r *Returned) {
	c.effect = await(c.m, &ScreenResult{c.Call, *r}, c.returned, nil)
}

// reportDelegation publishes the tool.result that the performer has left to the machine, if any.
func (c *call) reportDelegation(r *Returned) {
	if c.unreported {
		c.unreported = false
		attempt := c.Call
		c.m.emit(bus.ToolResult, func() map[string]any { return attempt.ResultFields(r) })
	}
}
