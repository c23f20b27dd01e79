package plan

import "strings"

// ToolKind says whom a tool is for. Any kind but [SharedTool] is private: it is not listed, or offered to models.
type ToolKind string

// The kinds of tool.
const (
	SharedTool   ToolKind = ""          // Any step or model may call it.
	StepFunction ToolKind = "step"      // The function of one step.
	StepUndo     ToolKind = "step_undo" // The function that compensates one step.
	ToolUndo     ToolKind = "tool_undo" // The function that compensates one tool.
	PrivateTool  ToolKind = "private"   // Another that is only for the steps which name it.
)

var toolPrefixes = map[ToolKind]string{StepFunction: "step:", StepUndo: "undo:", ToolUndo: "undo:tool:"}

// Name returns what the function of this kind is called, given the id of its step or the name of its tool.
func (k ToolKind) Name(owner string) string { return toolPrefixes[k] + owner }

// Owner is the inverse of [ToolKind.Name].
func (k ToolKind) Owner(name string) string { return strings.TrimPrefix(name, toolPrefixes[k]) }

// KindOfName returns the kind that a tool's name suggests. It is for where no kind is given: in events,
// in plans that the first release stored, and in Go tools that are private by a colon in their names.
func KindOfName(name string) ToolKind {
	for _, kind := range []ToolKind{ToolUndo, StepUndo, StepFunction} { // The longer prefix comes first.
		if strings.HasPrefix(name, toolPrefixes[kind]) {
			return kind
		}
	}
	if strings.Contains(name, ":") {
		return PrivateTool
	}
	return SharedTool
}

// KindOfTool returns the kind of the action's tool, also if the plan does not give it.
func (a *Action) KindOfTool() ToolKind {
	if a.ToolKind != SharedTool {
		return a.ToolKind
	}
	return KindOfName(a.Tool)
}
