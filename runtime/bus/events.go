package bus

import "slices"

// The events of the runtime. docs/events.md lists their fields.
const (
	Input                = "io.input"
	Status               = "io.status"
	TurnStart            = "agent.turn.start"
	TurnEnd              = "agent.turn.end"
	StepStatus           = "agent.plan"
	PlanRequest          = "plan.request"
	BeforePlanResult     = "before:plan.result"
	PlanResult           = "plan.result"
	PlanApprovalRequest  = "plan.approval.request"
	PlanApprovalResponse = "plan.approval.response"
	ToolApprovalRequest  = "tool.approval.request"
	ToolApprovalResponse = "tool.approval.response"
	ToolRegister         = "tool.register"
	BeforeToolInvoke     = "before:tool.invoke"
	ToolInvoke           = "tool.invoke"
	BeforeToolResult     = "before:tool.result"
	ToolResult           = "tool.result"
	BeforeLLMRequest     = "before:llm.request"
	LLMRequest           = "llm.request"
	LLMResponse          = "llm.response"
	LLMStreamChunk       = "llm.stream.chunk"
	LLMStreamEnd         = "llm.stream.end"
	Thinking             = "thinking.step"
	SkillLoaded          = "skill.loaded"
	MemoryCompacted      = "memory.compacted"
	ChatTurn             = "chat.turn"
	ScriptReloaded       = "script.reloaded"
	StepItem             = "step.item"
	StepRetry            = "step.retry"
	StepUndo             = "step.undo"
	StepOutput           = "step.output"
	StepWait             = "step.wait"
	StepAskRequest       = "step.ask.request"
	StepAskResponse      = "step.ask.response"
	StepChild            = "step.child"
	LockReleased         = "lock.released"
	RunAttention         = "run.attention"
	TriggerSkipped       = "trigger.skipped"
	Log                  = "io.log"
)

// The runtime's events, by what a handler may do besides observing them.
var (
	gated      = []string{BeforePlanResult, BeforeToolInvoke, BeforeToolResult, BeforeLLMRequest}
	answerable = []string{PlanApprovalRequest, ToolApprovalRequest, LLMRequest, StepAskRequest}
	notices    = []string{
		Input, Status, TurnStart, TurnEnd, StepStatus, PlanRequest, PlanResult,
		PlanApprovalResponse, ToolApprovalResponse, ToolRegister, ToolInvoke, ToolResult,
		LLMResponse, LLMStreamChunk, LLMStreamEnd, Thinking, SkillLoaded, MemoryCompacted,
		ChatTurn, ScriptReloaded, StepItem, StepRetry, StepUndo, StepOutput, Log, StepWait, StepAskResponse,
		StepChild, LockReleased, RunAttention, TriggerSkipped,
	}
)

// Events returns the names of the runtime's events that a handler of the given mode can take.
func Events(mode Mode) []string {
	switch mode {
	case Gate:
		return slices.Clone(gated)
	case Answer:
		return slices.Clone(answerable)
	}
	return slices.Concat(gated, answerable, notices)
}
