package script

import (
	"context"
	"fmt"

	"github.com/nexus/nexus/luaapi/internal/std"
	"github.com/nexus/nexus/luaapi/internal/vm"
	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/tool"
)

type attachKey struct{}

// withAttach returns the context for a tool's function. A call that it makes cannot attach in its name.
func withAttach(ctx context.Context, call *tool.Call) context.Context {
	if call.Attach == nil && ctx.Value(attachKey{}) == nil {
		return ctx
	}
	return context.WithValue(ctx, attachKey{}, call.Attach)
}

// attach is nexus.attach.
func (s *Script) attach(c *std.Call) (any, error) {
	attachments, err := model.AttachmentsFrom(c.Value(1))
	c.Check(1, err)
	show, _ := vm.Context(c.L).Value(attachKey{}).(func(model.Attachment))
	if show == nil {
		return false, nil
	}
	return true, c.Fail(c.Wait(func(ctx context.Context) error {
		for i, given := range attachments {
			if attachments[i], err = given.Load(func(path string) string { return s.Path(ctx, path) }); err != nil {
				return fmt.Errorf("attachment %s: %w", given.Label(i), err)
			}
		}
		for _, a := range attachments {
			show(a)
		}
		return nil
	}))
}
