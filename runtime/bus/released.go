package bus

// Released returns the names of the events that the first release had. The list is frozen.
//
// Every other name that does not start with "before:" was free for scripts then, and stays so when the
// runtime starts to use it. So whatever refuses a script because of an event's name goes by this list,
// and not by [Events].
func Released() []string {
	return []string{
		"agent.plan", "agent.turn.end", "agent.turn.start", "before:llm.request", "before:plan.result",
		"before:tool.invoke", "before:tool.result", "chat.turn", "io.input", "io.log", "io.status", "llm.request",
		"llm.response", "llm.stream.chunk", "llm.stream.end", "memory.compacted", "plan.approval.request",
		"plan.approval.response", "plan.request", "plan.result", "script.reloaded", "skill.loaded", "step.item",
		"step.output", "step.retry", "step.undo", "thinking.step", "tool.approval.request", "tool.approval.response",
		"tool.invoke", "tool.register", "tool.result",
	}
}

// ByScriptField is true in an event that a script has emitted under a name which the runtime has come
// to use since the first release. It is a field, so that it reaches every reader of the event.
// The runtime's own events never have it.
const ByScriptField = "by_script"

// ByScript reports whether the event has [ByScriptField]. Code that relies on the fields of one of the
// runtime's events must pass over such a one.
func (e *Event) ByScript() bool { return e.Fields[ByScriptField] == true }
