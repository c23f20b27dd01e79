package term

import (
	"strings"

	"github.com/nexus/nexus/runtime/plan"
)

func (e event) deciders() *plan.Deciders { return plan.DecidersFrom(e.Fields["deciders"]) }

// prompts reports whether a request is put to the person at the terminal, who proves no name there.
func (c *Console) prompts(e event) bool { return c.keyboard != nil && e.deciders() == nil }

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
