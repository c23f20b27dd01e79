package local

import (
	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/planexec"
)

// mostSummaries is how many plans and failures renew a run's summary before it next rests. Each takes
// time in proportion to the run's steps.
const mostSummaries = 32

// summary is the latest that a run has stored, with what it was made of.
type summary struct {
	driver.Summary
	steps, secrets int
	renewals       int
}

// summarize keeps what lists know of the run up to date, after an input that has led to end unless that is nil.
// A step that succeeds changes nothing there.
func (r *Run) summarize(fact planexec.Fact, end *planexec.End) {
	last, steps, secrets := &r.summary, r.machine.StepCount(), len(r.program.Secrets.Names())
	returned, _ := fact.(*planexec.Returned)
	changed := last.renewals == 0 || steps != last.steps || returned != nil && returned.Failure != ""
	var made driver.Summary
	switch {
	case end != nil:
		made = driver.Summarize(end.Result, driver.Masking(r.program.Secrets))
	case changed && last.renewals < mostSummaries, secrets != last.secrets: // The text may hold a secret that has just been read.
		made = driver.Summarize(r.machine.Result(), driver.Masking(r.program.Secrets))
	default:
		return
	}
	if made.Text != last.Text {
		r.log.SetText(made.Text)
	}
	*last = summary{made, steps, secrets, last.renewals + 1}
}
