package term

import (
	"testing"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
)

func TestAQuestionForNamedPeopleGetsAPromptOrALine(t *testing.T) {
	for name, prompted := range map[string]bool{"ann": true, "bob": false} {
		r, lines := promptRig(t, Options{})
		r.AskOnly(func(d *plan.Deciders) error { return d.Admit(&plan.Person{Name: name}) })
		r.start(widePlan(1))
		request := r.event(bus.ToolApprovalRequest, fields{"step": "s1", "question": "Migrate?", "deciders": map[string]any{"by": []any{"ann"}}}, nil)
		r.Observe(request)
		close(lines)
		_, _ = r.Ask(t.Context(), request)
		text := r.text()
		contains(t, text, "Migrate?", 1)
		contains(t, text, "Migrate?"+only(prompted, " [y/N]")+only(!prompted, " · for ann"), 1)
	}
}
