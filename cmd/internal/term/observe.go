package term

import (
	"maps"
	"strings"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
)

// mostBacklog is how much may wait behind a prompt before the steps' output is dropped.
const mostBacklog = 4 << 20

// update is one event on its way to the screen: it changes its run, and may add lines to its page.
type update struct {
	event
	page
	console *Console
	run     *run
}

func (c *Console) handler(name string) func(*update) {
	switch name {
	case bus.Log:
		return (*update).log
	case bus.TurnEnd:
		return (*update).turnEnded
	case bus.TurnStart:
		return (*update).turnStarted
	case bus.LockReleased:
		return (*update).lockReleased
	}
	if c.quiet {
		return nil
	}
	switch name {
	case bus.StepChild:
		return (*update).childChanged
	case bus.Status:
		return (*update).phaseChanged
	case bus.PlanResult, bus.PlanApprovalRequest:
		return (*update).planned
	case bus.ToolApprovalRequest:
		return (*update).asked
	case bus.PlanApprovalResponse, bus.ToolApprovalResponse:
		return (*update).answered
	case bus.StepAskRequest:
		return (*update).askedForValues
	case bus.StepAskResponse:
		return (*update).replied
	case bus.StepWait:
		return (*update).waitBegan
	case bus.StepStatus:
		return (*update).stepChanged
	case bus.StepItem:
		return (*update).itemChanged
	case bus.StepRetry:
		return (*update).retrying
	case bus.StepUndo:
		return (*update).undoChanged
	case bus.StepOutput:
		return (*update).output
	case bus.Thinking:
		return (*update).thinking
	case bus.LLMRequest:
		return (*update).modelAsked
	case bus.ToolInvoke:
		return (*update).toolInvoked
	case bus.ToolResult:
		return (*update).toolReturned
	}
	return nil
}

// Hears reports whether Observe has any use for the named event.
func (c *Console) Hears(name string) bool { return c.handler(name) != nil || c.answer.hears(name) }

// Observe takes an event. What it shows is written within a tick.
func (c *Console) Observe(e *bus.Event) {
	if e.ByScript() {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.answer.hears(e.Name) {
		c.stream(event{e})
	}
	handle := c.handler(e.Name)
	if handle == nil {
		return
	}
	if c.timer == nil {
		c.measure() // No tick has followed the window meanwhile.
	}
	ofChild := c.children[e.Run] != nil
	c.screen.write(c.render(event{e}, handle))
	if e.Name == bus.TurnEnd && !ofChild {
		c.refresh() // The command prints the answer next.
	} else {
		c.refreshSoon()
	}
}

// render returns the lines that handle draws for an event, with the tag of its run.
func (c *Console) render(e event, handle func(*update)) string {
	u := update{event: e, page: page{style: c.style}, console: c, run: c.runOf(e)}
	root := u.run.root()
	if root.tagged {
		u.columns = u.room(tagWidth)
	}
	u.opening()
	handle(&u)
	for i, line := range u.lines {
		if root.tagged && line != "" {
			u.lines[i] = root.tag(u.style) + line
		}
	}
	return u.String()
}

// line says something of a step.
func (u *update) line(m mark, name string, with ink, text string) {
	if !u.run.oneOfMany || m == markWarning {
		u.entry(u.mark(m)+" "+u.run.path+name, u.run.root().column+2, with, text)
	}
}

// section sets off the lines that follow.
func (u *update) section(title string) {
	if u.run.parent == nil {
		u.add("")
		u.add(u.paint(bold, title))
	}
}

func (u *update) turnStarted() {
	runs := u.console.runs
	if u.joinParent() {
		return
	} else if u.console.quiet { // It is kept only for its children to find.
		runs[u.Run] = u.run
		return
	}
	if len(runs) == 1 { // Of several, each has its tag already.
		for _, other := range runs {
			other.tagged = true
		}
	}
	u.run.opening, u.run.tagged, runs[u.Run] = true, len(runs) > 0, u.run
}

func (u *update) turnEnded() {
	if u.run.parent != nil {
		u.leaveParent()
		return
	}
	delete(u.console.runs, u.Run)
	if result, ok := u.Payload.(*plan.Result); ok && (!u.console.quiet || result.Status != plan.Completed) {
		u.add("")
		u.result(result, u.console.command, u.run.droppedBelow...)
	}
}

func (u *update) phaseChanged() {
	u.run.consulting = false
	if u.run.phase = u.text("phase"); u.run.phase == "compensating" {
		maps.DeleteFunc(u.run.tasks, func(_ place, t *task) bool { return t.began.IsZero() && t.wait != nil && t.wait.Kind == plan.WaitLock }) // Its holds have come again.
		u.section("Rolling back")
	}
}

// planned draws a plan once, or again if it was shortened and now wants approval.
func (u *update) planned() {
	p, ok := u.Payload.(*plan.Plan)
	if !ok {
		return
	}
	if u.run.parent != nil || u.text("child") != "" {
		u.childPlanned(p)
		return
	}
	r, key, asking := u.run, u.planKey(), u.Name == bus.PlanApprovalRequest
	isNew := r.plans < key.number
	if r.consulting = false; isNew {
		r.adopt(p, key.number)
	}
	if asking {
		u.showForApproval(p)
	} else if isNew {
		u.drawPlan(p, true)
	}
}

func (u *update) drawPlan(p *plan.Plan, brief bool) {
	u.add("")
	u.console.lastPlan, u.console.lastPlanMarked = planKey{}, false
	if u.plan(p, u.number("replans"), brief) {
		u.console.lastPlan = u.planKey()
	}
	u.add("")
}

// asked shows a call that no prompt will, for whoever answers by other means.
func (u *update) asked() {
	if !u.console.prompts(u.event) && !u.repeated() {
		u.line(markAsking, u.place().name(), normal, u.question())
		u.call(spaces(u.run.root().column + 6))
	}
}

// call draws all that a request for a tool's approval covers.
func (u *update) call(margin string) {
	if line, ok := u.Fields["command"]; ok {
		u.code(margin, margin, command(line))
	} else if !u.approvesOnly() {
		u.code(margin, margin, toolName(u.text("tool")))
	}
	if shell, ok := u.Fields["shell"]; ok {
		u.field(margin, "shell", word(shell))
	}
	if cwd, ok := u.Fields["cwd"]; ok {
		u.field(margin, "in", word(cwd))
	}
	if stdin, ok := u.Fields["stdin"]; ok {
		u.field(margin, "stdin", literal(stdin))
	}
	if args, _ := u.Fields["args"].(map[string]any); len(args) > 0 {
		u.field(margin, "with", arguments(args, u.fieldRoom(margin)))
	}
}

// approvesOnly reports whether a request is that of a bare approve, and not of a tool by that name.
func (u *update) approvesOnly() bool {
	s, args := u.run.waitSteps[u.text("step")], u.Fields["args"]
	if u.text("child") != "" { // Its plan is not at hand.
		return u.text("tool") == "approve" && (args == nil || literal(args) == "{}")
	}
	return s != nil && onlyApproves(s) && u.text("tool") == "approve" && u.text("origin") == "step"
}

func (u *update) answered() {
	if u.repeated() {
		return
	}
	sign, text := markStopped, "refused"
	if u.flag("approved") {
		sign, text = markNote, "approved"
	}
	text += decider(u.text("by")) + u.asker() + because(u.text("reason"))
	if step := u.text("step"); step == "" {
		u.hang("  "+u.mark(sign)+" ", "    ", dim, text)
	} else if u.flag("approved") { // A refusal is on the line that ends the step.
		u.line(sign, visible(step), dim, text)
	}
}

func decider(by string) string { return only(by != "" && by != "timeout", " by "+visible(by)) }

func because(reason string) string { return only(reason != "", ": "+clean(reason)) }

func (u *update) output() {
	c, at := u.console, u.place()
	t := u.run.tasks[at]
	if t != nil && c.live() {
		if line := lastLine(u.text("text")); line != "" {
			t.line = line
		}
	}
	switch {
	case c.live() && !c.verbose:
	case t != nil && t.poll != nil && !c.verbose && t.poll.repeats(u.text("text")):
	case c.screen.backlog > mostBacklog:
		c.dropped += max(strings.Count(u.text("text"), "\n"), 1)
	default:
		u.prefixed(at, "", clean(u.text("text")))
	}
}

// prefixed adds a step's own text. Every line has the prefix, so none can pass for the console's.
func (u *update) prefixed(at place, label, text string) {
	prefix := only(at.step != "", only(u.columns > 0, "    ")+u.paint(dim, "["+u.run.path+at.name()+"]")+" ") + label
	u.hang(prefix, prefix, normal, text)
}

func (u *update) log() {
	if label, shown := u.logLabel(); shown {
		u.prefixed(u.place(), label, clean(u.text("message")))
	}
}

func (u *update) logLabel() (label string, shown bool) {
	switch level := u.text("level"); {
	case level == "error":
		label = u.paint(boldRed, "error:") + " "
	case level == "warn":
		label = u.mark(markWarning) + " " + u.paint(bold, "warning:") + " "
	case level == "debug" && u.console.verbose:
		label = u.paint(dim, "debug:") + " "
	case level == "debug" || u.console.quiet:
		return "", false
	}
	return label, true
}

func (u *update) thinking() {
	if text := clean(u.text("content")); text != "" {
		margin := "  " + u.paint(dim, "┆") + " "
		u.hang(margin, margin, dim, text)
	}
}
