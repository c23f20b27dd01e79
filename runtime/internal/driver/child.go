package driver

import (
	"context"
	"fmt"

	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// PrepareChild returns the program of a child step's run, which stays open until release, and its
// checked intent. The parent works in dir.
func (h *Host) PrepareChild(ctx context.Context, parent *Program, dir string, op *planexec.Spawn) (p *Program, _ plan.Intent, release func(), err error) {
	p, release = parent, func() {}
	if op.Script != "" && op.Script != parent.Script {
		// A file that the parent has stored is taken from there, and any other from the disk.
		of := parent.Origin
		origin := Origin{Script: op.Script, Dir: dir, Files: of.Files, Absent: of.Absent, Settings: value.Fields(map[string]any{"model": of.Settings["model"]})}
		origin.TargetDir, origin.TargetDirs = of.TargetDirs[op.Script], of.TargetDirs
		if p, release, err = h.Restore(ctx, origin, false); err != nil {
			return nil, plan.Intent{}, nil, fmt.Errorf("script: %w", err)
		}
		for _, name := range parent.Secrets.Names() { // The goal and the inputs may hold them.
			_, _ = p.Secrets.Read(name)
		}
	}
	intent, err := p.Accept(plan.Intent{Goal: op.Goal, Context: op.Inputs})
	if err != nil {
		release()
		return nil, intent, nil, err
	}
	return p, intent, release, nil
}

// CalledBy returns the parent of a run that a function starts, given what the machine says of its call.
func CalledBy(parent planexec.Parent, a *planexec.Adopted) *planexec.Parent {
	if parent.Called = true; !a.Awaited {
		parent.Within = nil
	}
	return &parent
}
