package perform

import (
	"context"

	"github.com/nexus/nexus/runtime/internal/planexec"
)

// replayer is a test's world, which may have the outcomes of a real run's calls.
type replayer interface {
	Replaying() bool
	// ReplayCall takes the fields of a call's events. It returns nil if the call is to be made after all.
	ReplayCall(ctx context.Context, run string, call map[string]any, planning, observing bool) (outcome map[string]any)
}

// replayed returns the outcome that a test has for a call, or nil.
func (p *Performer) replayed(ctx context.Context, call *planexec.Call) *planexec.Returned {
	w, ok := p.World.(replayer)
	if !ok || !w.Replaying() {
		return nil
	}
	if call.Action.Sh == nil && !p.hasFunction(ctx, call.Action.Tool) {
		return nil // What the model or the person says is replayed instead.
	}
	request := p.masked(ctx, &planexec.Emit{Fields: func() map[string]any { return callFields(call) }})
	s := scopeOf(ctx)
	outcome := w.ReplayCall(ctx, request.Run, request.Fields, s.looksUp(), s.publishing)
	if outcome == nil {
		return nil
	}
	returned := &planexec.Returned{Output: outcome["output"]}
	returned.Error, _ = outcome["error"].(string)
	switch failure, _ := outcome["failure"].(string); {
	case failure == "uncertain":
		returned.Failure = planexec.Unsure
	case failure != "":
		returned.Failure = planexec.Failure(failure)
	case returned.Error != "":
		returned.Failure = planexec.Transient
	}
	return returned
}

// hasFunction reports whether a tool is known, and neither a sub-agent nor a question.
func (p *Performer) hasFunction(ctx context.Context, name string) bool {
	t, err := p.tool(ctx, name)
	return err == nil && t.Agent == nil && t.Ask == nil
}
