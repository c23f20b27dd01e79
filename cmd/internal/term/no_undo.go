package term

import (
	"cmp"
	"slices"

	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
)

// noUndo is the mark of a step that a rollback would leave, with the tools of its model that make it so.
func noUndo(tools []string) string {
	return "no undo" + only(len(tools) > 0, " for "+someNames(tools))
}

func (d *drawing) markNoUndo(step, margin string) {
	if tools, left := d.noUndo[step]; left {
		d.hang(margin+d.mark(markWarning)+" ", margin+"  ", bold, noUndo(tools))
	}
}

// UseTools gives the console the declarations of the command's script. A stored plan does not say
// what the tools of a model step or a sub-agent do.
func (c *Console) UseTools(r *registry.Registry) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.tools = r
}

// forApproval returns the plan with its steps that have no undo marked, unless a server has done that.
func (u *update) forApproval(p *plan.Plan) *plan.Plan {
	if p.NoUndo != nil {
		return p
	}
	tools := u.console.tools
	if u.run.parent != nil || u.text("child") != "" { // Its script may be another.
		tools = nil
	}
	marked := *p
	marked.NoUndo = cmp.Or(tools, new(registry.Registry)).NoUndo(p)
	return &marked
}

// showForApproval draws a plan whole and with its marks. If it has just been drawn, only the marks are added.
func (u *update) showForApproval(p *plan.Plan) {
	if c := u.console; c.lastPlan != u.planKey() {
		u.drawPlan(u.forApproval(p), false)
	} else if !c.lastPlanMarked {
		u.listNoUndo(u.forApproval(p))
	}
	u.console.lastPlanMarked = true
}

func (p *page) listNoUndo(pl *plan.Plan) {
	marked := slices.DeleteFunc(slices.Clone(pl.Steps), func(s *plan.Step) bool {
		_, left := pl.NoUndo[s.ID]
		return !left
	})
	column := columnFor(marked, func(s *plan.Step) string { return s.ID })
	for _, s := range marked {
		p.entry(p.mark(markWarning)+" "+p.paint(bold, visible(s.ID)), column+2, normal, noUndo(pl.NoUndo[s.ID]))
	}
	if len(marked) > 0 {
		p.add("")
	}
}
