package planexec

// A function may start runs too. Their ids follow from its call's series, so a call that is repeated
// after a crash finds them again. They report nothing unless they are told to.

func (m *Machine) adopt(a *Adopted) {
	if m.family.children[a.Run] != nil {
		return
	}
	ch := m.newChild(a.Run, nil)
	if m.steps.addRun(a.Step, a.Run); a.Awaited {
		m.family.called[a.Series] = append(m.family.called[a.Series], ch)
	}
	if a.Awaited && !a.Undoing {
		m.family.awaited = append(m.family.awaited, ch)
	}
}

// cancelAwaited also reaches the runs that have come back to their functions as waiting.
func (m *Machine) cancelAwaited() {
	for _, ch := range m.family.awaited {
		ch.cancel("")
	}
}

// abandonInterrupted gives up on a call whose outcome is lost. The runs that it waited for roll back
// first, as they would have had it lived.
func (c *call) abandonInterrupted() {
	runs := c.m.family.called[c.Series]
	if len(runs) == 0 || c.m.plans.restarting {
		c.abandon()
		return
	}
	ch := runs[len(runs)-1]
	c.m.family.called[c.Series], ch.cancelled = runs[:len(runs)-1], true
	ch.order(Order{Cancel: &Cancelled{}, Confirm: true})
	ch.attend(c, nil, c.abandonInterrupted)
}

// Orphans returns the runs that functions have started, and whose ends the run now waits for in their place.
func (m *Machine) Orphans() (ids []string) {
	for id, ch := range m.family.attended {
		if ch.work == nil {
			ids = append(ids, id)
		}
	}
	return ids
}
