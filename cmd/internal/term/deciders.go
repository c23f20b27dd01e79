package term

import (
	"strings"

	"github.com/nexus/nexus/runtime/plan"
)

func (e event) deciders() *plan.Deciders { return plan.DecidersFrom(e.Fields["deciders"]) }

// CanAsk reports whether there is a person at the terminal.
func (c *Console) CanAsk() bool { return c.keyboard != nil }

// AskOnly has the person at the terminal asked only what admit has no error for. It is called before any event is shown.
// Without it they prove no name, and so are asked only what is for anybody.
func (c *Console) AskOnly(admit func(*plan.Deciders) error) { c.admit = admit }

// prompts reports whether a request is put to the person at the terminal.
func (c *Console) prompts(e event) bool { return c.CanAsk() && c.admit(e.deciders()) == nil }

// question writes that of a request, with whom it is for and where it comes from.
func (e event) question() string {
	return visibleLines(e.text("question")) + forDeciders(e.deciders()) + e.asker()
}

// whoDecides is empty for anybody.
func whoDecides(d *plan.Deciders) string {
	if d == nil {
		return ""
	}
	return visible(d.String())
}

func forDeciders(d *plan.Deciders) string { return only(d != nil, " · for "+whoDecides(d)) }

// stepDeciders is for a plan, which does not know who starts the run.
func stepDeciders(s *plan.Step) string {
	return join(s.Deciders(), "; then ", func(d *plan.Deciders) string {
		return whoDecides(d) + only(d.NotStarter, " (other than the run's starter)")
	})
}

// atServer returns the command as it reaches a server, which alone can check a token.
func (c Command) atServer() Command {
	if !strings.HasPrefix(c.Flags, " --server ") {
		c.Flags = " --server URL"
	}
	return c
}
