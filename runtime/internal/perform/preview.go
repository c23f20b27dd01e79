package perform

import (
	"context"
	"errors"
	"fmt"

	"github.com/nexus/nexus/runtime/tool"
)

// Previewing reports whether ctx belongs to the making of a plan that is only looked at.
func Previewing(ctx context.Context) bool { return scopeOf(ctx).run.Preview }

// RefuseRunInPreview returns the error of starting a run from ctx, if it belongs to a preview.
func RefuseRunInPreview(ctx context.Context) error {
	if !Previewing(ctx) {
		return nil
	}
	return tool.Mark(errors.New("no run can start here, as this is a preview"), tool.ErrPermanent)
}

// callable returns the tool for a function's call. A preview is refused one that is known to change something.
func (p *Performer) callable(ctx context.Context, name string) (*tool.Tool, error) {
	t, err := p.tool(ctx, name)
	var why string
	switch {
	case err != nil || !Previewing(ctx):
		return t, err
	case t.Compensate != nil:
		why = "it has a compensate"
	case t.Writes:
		why = "it says read_only = false"
	case t.Private():
		why = "it is the function of a step or a compensation"
	default:
		return t, nil
	}
	return nil, tool.Mark(fmt.Errorf("tool %q is not called in a preview, as %s", t.Name, why), tool.ErrPermanent)
}
