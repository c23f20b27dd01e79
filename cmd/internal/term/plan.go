package term

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/nexus/nexus/runtime/plan"
)

// How much is shown of a plan that nobody is asked to approve.
const (
	briefLines      = 40
	briefFieldLines = 4
	briefFieldCells = 240
)

const (
	labelColumn = len("after ")
	wholeHint   = "; `nexus plan` shows the plan whole"
)

// stages groups the steps that can run side by side. A sequential plan has a stage for each step.
func stages(p *plan.Plan) (stages [][]*plan.Step, stageOf map[string]int) {
	stageOf = make(map[string]int, len(p.Steps))
	for _, s := range p.Steps {
		stage := len(stages)
		if p.Parallel {
			stage = 0
			for _, id := range slices.Concat(s.DependsOn, s.After) {
				if earlier, planned := stageOf[id]; planned {
					stage = max(stage, earlier+1)
				}
			}
		}
		if stage == len(stages) {
			stages = append(stages, nil)
		}
		stages[stage], stageOf[s.ID] = append(stages[stage], s), stage
	}
	return stages, stageOf
}

// drawing is a plan that is being drawn.
type drawing struct {
	*page
	brief     bool
	shortened bool
	stages    [][]*plan.Step // Nil if they are not drawn.
	stageOf   map[string]int
	firstFork int // The first stage with several steps.
	column    int
	changes   map[string]plan.Change // Nil for a first plan.
	marks     int                    // The width of their column.
	noUndo    map[string][]string
}

// plan draws a plan, and reports whether all of it is there, as it always is unless brief.
func (p *page) plan(pl *plan.Plan, replans int, brief bool) (whole bool) {
	d := drawing{page: p, brief: brief, column: columnFor(pl.Steps, func(s *plan.Step) string { return s.ID })}
	d.stages, d.stageOf = stages(pl)
	d.changes, d.marks, d.noUndo = pl.Changes, changeColumn(pl), pl.NoUndo
	if d.firstFork = slices.IndexFunc(d.stages, func(s []*plan.Step) bool { return len(s) > 1 }); d.firstFork < 0 {
		d.firstFork = len(d.stages)
	}
	d.title(pl, replans)
	if left := len(pl.Steps) - d.steps(); left > 0 {
		p.hang("  … ", "    ", dim, count(left, "more step")+wholeHint)
		return false
	}
	if d.shortened {
		p.hang("  … ", "    ", dim, "shortened"+wholeHint)
	}
	return !d.shortened
}

func (d *drawing) title(p *plan.Plan, replans int) {
	if isLater(p) { // The run's replans may all have been in earlier rounds.
		replans = p.Replan
	}
	title, size := planName(p.Round, replans), only(!p.Done, count(len(p.Steps), "step"))
	if len(d.stages) < len(p.Steps) {
		size += " in " + count(len(d.stages), "stage")
	}
	d.heading(d.paint(bold, title), size, sequel(p), only(p.Planner != "", "planner "+visible(p.Planner)), only(p.Risk != "", visible(p.Risk)+" risk"))
	if p.Summary != "" {
		d.hang("  ", "  ", normal, d.shorten(visibleLines(p.Summary)))
	}
	if len(p.Given) > 0 {
		d.field("  ", "given", d.shorten(arguments(p.Given, d.fieldRoom("  "))))
	}
	if p.Answer != "" {
		d.field("  ", "answer", d.shorten(visibleLines(p.Answer)))
	}
	if len(p.Dropped) > 0 {
		d.hang("  "+d.paint(bold, "dropped")+" ", spaces(len("  dropped ")), normal, d.shorten(join(p.Dropped, ", ", visible)))
	}
	if p.Refused {
		d.hang("  "+d.mark(markFailed)+" ", "    ", normal, "refused"+only(p.Reason != "", ": "+clean(p.Reason)))
	}
	if len(p.Steps) > 0 {
		d.add("")
	}
}

// steps draws them down a rail that brackets each stage, and returns how many it drew.
func (d *drawing) steps() (drawn int) {
	digits := len(strconv.Itoa(len(d.stages)))
	for n, stage := range d.stages {
		for i, s := range stage {
			if d.brief && len(d.lines) >= briefLines {
				return drawn
			}
			number, joint, rail := spaces(digits), "├", "│"
			if i == len(stage)-1 {
				joint, rail = "└", " "
			}
			if i == 0 {
				number, joint = fmt.Sprintf("%*d", digits, n+1), "┬"
			}
			if len(stage) == 1 {
				joint = "─"
			}
			head := "  " + d.paint(dim, number+" "+joint) + " " + pad(d.paint(bold, visible(s.ID)), d.column) + "  "
			change, margin := d.changes[s.ID], spaces(digits+3)+d.paint(dim, rail)+spaces(d.column+3+d.marks)
			with := dim
			if change == plan.ChangeNew {
				with = green
			}
			if d.step(s, head+pad(d.paint(with, changeMarks[change]), d.marks), margin); change == plan.ChangeKeptIfSame {
				d.hang(margin, margin, dim, keptIfSame)
			}
			drawn++
		}
	}
	return drawn
}

func (d *drawing) step(s *plan.Step, head, margin string) {
	fieldAt := func(margin string) func(label, text string) {
		return func(label, text string) {
			if text != "" {
				d.field(margin, label, d.shorten(text))
			}
		}
	}
	field := fieldAt(margin)
	if s.Description != "" {
		comment := d.paint(dim, "# ") // So that it cannot pass for the action, or a field.
		d.hang(head+comment, margin+comment, dim, d.shorten(visibleLines(s.Description)))
		head = margin
	}
	d.code(head, margin, d.shorten(stepAction(s)))
	if task := s.Model; task != nil {
		field("task", visibleLines(task.Instructions))
		field("sees", attachments(task.Attachments))
		field("tools", cmp.Or(join(task.Tools, ", ", visible), only(task.Tools == nil, "any"), "none"))
	}
	if s.Sh != nil && s.Sh.Cwd != nil {
		field("in", word(s.Sh.Cwd))
	}
	commandFields(&s.Action, field)
	field("wants", wantedFields(s))
	field("poll", pollRhythm(s.Poll))
	field("lock", lockTerms(s.Lock))
	field("with", arguments(s.Inputs, d.fieldRoom(margin)))
	if s.Each != nil {
		field("each", literal(s.Each))
	}
	if s.When != nil {
		field("when", literal(s.When))
	}
	field("after", d.predecessors(s))
	field("unless", join(s.Unless, " or ", d.rival))
	if s.Approve != nil && !onlyApproves(s) {
		field("asks", literal(s.Approve.Text))
	}
	field("for", stepDeciders(s))
	if s.Compensate != nil {
		field("undo", action(s.Compensate))
		if sh := s.Compensate.Sh; sh != nil && sh.Cwd != nil {
			field("  in", word(sh.Cwd))
		}
		under := margin + spaces(labelColumn)
		commandFields(s.Compensate, fieldAt(under))
		if text := series(killAfter(s.Compensate), only(s.Compensate.Halt, "halts the rollback if it fails")); text != "" {
			d.hang(under, under, dim, text)
		}
	}
	d.markNoUndo(s.ID, margin)
	if text := traits(s); text != "" {
		d.hang(margin, margin, dim, text)
	}
}

// field adds a labelled detail of a step or a call.
func (p *page) field(margin, label, text string) {
	column := max(labelColumn, len(label)+1)
	p.code(margin+pad(p.paint(dim, label), column), margin+spaces(column), text)
}

// fieldRoom is the width of a field's text that is sure not to be wrapped.
func (p *page) fieldRoom(margin string) int { return p.room(width(margin) + labelColumn + wrapIndent) }

// commandFields gives what else decides what a command does: its shell and its input.
func commandFields(a *plan.Action, field func(label, text string)) {
	if a.Sh == nil {
		return
	}
	field("shell", visible(a.Sh.Shell))
	if a.Sh.Stdin != nil {
		field("stdin", literal(a.Sh.Stdin))
	}
}

// predecessors names the steps that s waits for, unless the stages say as much.
func (d *drawing) predecessors(s *plan.Step) string {
	ids := slices.Concat(s.DependsOn, s.After)
	ids = slices.DeleteFunc(ids, func(id string) bool {
		_, planned := d.stageOf[id]
		return !planned && !slices.Contains(s.DependsOn, id)
	})
	slices.Sort(ids)
	ids = slices.Compact(ids)
	if d.stages == nil {
		return join(ids, ", ", visible)
	}
	stage, adjacent, foreign := d.stageOf[s.ID], 0, false
	for _, id := range ids {
		if earlier, planned := d.stageOf[id]; !planned {
			foreign = true
		} else if earlier == stage-1 {
			adjacent++
		}
	}
	if !foreign && (stage <= d.firstFork || adjacent == len(ids) && adjacent == len(d.stages[stage-1])) {
		return ""
	}
	return join(ids, ", ", visible)
}

// rival names a step that another races with, and says if the race is not this plan's to win.
func (d *drawing) rival(id string) string {
	_, planned := d.stageOf[id]
	return visible(id) + only(!planned && d.stages != nil, " (not in this plan)")
}

func (d *drawing) shorten(text string) string {
	if !d.brief {
		return text
	}
	short := cut(text, briefFieldCells)
	if lines := strings.SplitN(short, "\n", briefFieldLines+1); len(lines) > briefFieldLines {
		short = strings.Join(lines[:briefFieldLines], "\n") + " …"
	}
	d.shortened = d.shortened || short != text
	return short
}
