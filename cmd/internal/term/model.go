package term

import (
	"strings"

	"github.com/nexus/nexus/runtime/plan"
)

// longestCall is how much of a tool call is shown, in cells. The events have all of it.
const longestCall = 200

func (u *update) modelAsked() {
	u.run.endWait(u.place())
	switch r := u.run; u.text("purpose") {
	case "plan":
		if r.consulting = true; r.parent == nil && (!u.console.live() || u.console.verbose || u.Run == "") {
			u.hang(u.mark(markStarted)+" ", "  ", dim, "asking a model for a plan"+only(u.number("iteration") > 1, " again"))
		}
	case "step":
		for at, t := range r.tasks { // The request does not say which item it is for.
			if at.step == u.text("step") && (t.doing == "" || strings.HasSuffix(t.doing, "calling "+visible(u.text("agent")))) {
				t.doing = thinking(u.text("agent"))
			}
		}
	}
}

// asAgent puts the name of the sub-agent, if any, before what it does.
func asAgent(agent, doing string) string { return only(agent != "", visible(agent)+": ") + doing }

func thinking(agent string) string { return asAgent(agent, "thinking") }

func (u *update) toolInvoked() {
	t, tool := u.run.tasks[u.place()], u.text("tool")
	switch u.text("origin") {
	case "step":
		if t != nil {
			t.attempt = u.number("attempt")
			u.run.endWait(t.place)
		}
	case "model":
		u.run.byModel[u.text("step")] = true // Its tool may be a sub-agent.
		if t != nil {
			t.doing, t.line = asAgent(u.text("agent"), "calling "+visible(tool)), ""
		}
		if u.listsCalls() {
			u.line(markNote, u.place().name(), dim, asAgent(u.text("agent"), "calls "+u.signature(tool)))
		}
	case "compensation":
		// A model's step is undone call by call, so its name alone would only repeat.
		// Without the plan, any step that is not undone by a function or command of its own may be one.
		_, isCommand := u.Fields["command"]
		if t == nil || isCommand || tool == plan.StepUndo.Name(t.step) || !u.run.byModel[t.step] && !u.run.planless() {
			return
		}
		t.doing = only(plan.KindOfName(tool) != plan.ToolUndo, "with ") + u.signature(plan.ToolUndo.Owner(tool))
	}
}

func (u *update) toolReturned() {
	if u.text("origin") != "model" {
		return
	}
	if t := u.run.tasks[u.place()]; t != nil {
		t.doing, t.line, t.wait = thinking(u.text("agent")), "", nil // The tool may have asked a person.
	}
	if u.text("error") != "" && u.listsCalls() {
		u.line(markWarning, u.place().name(), normal, asAgent(u.text("agent"), visible(u.text("tool"))+" failed"+because(u.text("error"))))
	}
}

func (u *update) listsCalls() bool { return !u.console.live() || u.console.verbose }

// signature writes a call of the tool with the event's arguments.
func (u *update) signature(tool string) string {
	args, _ := u.Fields["args"].(map[string]any)
	return visible(tool) + "(" + cut(arguments(args, 0), longestCall) + ")"
}
