package term

import (
	"cmp"
	"strconv"
	"time"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
)

// fewItems is how many items a step may have for each to get a line in a terminal.
const fewItems = 12

// run is what a console knows of a run that is going on.
type run struct {
	id    string
	order int
	began time.Time
	phase string

	opening bool // Its turn has started, and nothing has happened since.
	resumed bool
	tagged  bool // It has run beside another, so its lines say whose they are.

	plans     int // How many have been drawn.
	nextRound int // What follows the plan, unless that is zero: it wants no more, or a step has failed.
	column    int // The width of the steps' names.
	finally   bool

	consulting bool                  // A planner has asked a model.
	byModel    map[string]bool       // The model steps of its plans.
	waitSteps  map[string]*plan.Step // Those that wait or poll.

	done, total, failed, undone int
	lastUndone                  string // The step that the rollback has come to.

	tasks map[place]*task // What is running.
	items map[string]int  // How many items a step has.

	parent    *run // Nil unless it is shown as a part of that one's step.
	at        place
	path      string          // What comes before the names of its steps.
	oneOfMany bool            // Only what it prints, and its questions, get lines.
	shown     map[string]bool // The events about its descendants and their questions that have had their lines.

	droppedBelow []string // The paths of the steps that its completed descendants have dropped.
}

// place is a step, or one of its items.
type place struct {
	step  string
	index int
}

func (p place) name() string { return itemName(p.step, p.index) }

// task is a step, an item or a compensation that is running.
type task struct {
	place
	order int       // Items share their step's.
	began time.Time // Zero if that was in an earlier turn.
	label string    // The item.
	state string    // Such as "attempt 2 of 3".
	doing string    // What its model is at, or which of a model's calls is being undone.
	line  string    // The last of its output.
	undo  bool

	attempt int
	wait    *plan.Wait // The latest.
	child   *run       // Nil unless its child run is shown as a part of it.
	poll    *polling   // Nil unless it is known to be one.

	done, failed, waits int // Of its items.
}

// planKey tells plans apart.
type planKey struct {
	run    string
	number int // From 1.
}

// event reads the fields of a bus event. One that is missing, or of another type, is zero.
type event struct{ *bus.Event }

func (e event) text(key string) string {
	text, _ := e.Fields[key].(string)
	return text
}

func (e event) float(key string) float64 {
	n, _ := e.Fields[key].(float64)
	return n
}

func (e event) number(key string) int { return int(e.float(key)) }
func (e event) flag(key string) bool  { return e.Fields[key] == true }
func (e event) place() place          { return place{e.text("step"), e.number("index")} }
func (e event) planKey() planKey {
	return planKey{e.Run, e.number("replans") + max(e.number("round"), 1)}
}

// runOf returns the event's run. What happens outside any run gets one that is not kept.
func (c *Console) runOf(e event) *run {
	if r := cmp.Or(c.runs[e.Run], c.children[e.Run]); r != nil {
		return r
	}
	c.started++
	r := &run{
		id: e.Run, order: c.started, began: e.Time,
		tasks: map[place]*task{}, items: map[string]int{}, byModel: map[string]bool{}, waitSteps: map[string]*plan.Step{},
		shown: map[string]bool{},
	}
	if c.resuming != nil && c.resuming.Run == r.id {
		r.recall(c.resuming)
	}
	return r
}

// begin notes that the work which the event is about has started.
func (c *Console) begin(r *run, e event) *task {
	c.started++
	t := &task{place: e.place(), order: c.started, began: e.Time}
	if t.index > 0 {
		t.label = itemLabel(e.Fields["item"])
	}
	if s := r.waitSteps[t.step]; s != nil && s.Poll != nil && e.Name != bus.StepUndo {
		t.poll = new(polling)
	}
	if step := r.tasks[place{step: t.step}]; step != nil {
		t.order = step.order
	}
	r.tasks[t.place] = t
	return t
}

// finish forgets the work that the event is about, and returns how long it took if it ran.
func (r *run) finish(e event) (duration string) {
	t := r.tasks[e.place()]
	if t == nil {
		return ""
	}
	delete(r.tasks, t.place)
	return only(!t.began.IsZero(), took(e.Time.Sub(t.began)))
}

// adopt starts the count of a new plan, and makes room for its names so that lines stay aligned.
func (r *run) adopt(p *plan.Plan, number int) {
	if r.planless() {
		r.column = 0 // It was a guess.
	}
	r.plans, r.done, r.total, r.failed = number, 0, len(p.Steps), 0
	if r.nextRound = 0; p.More {
		r.nextRound = max(p.Round, 1) + 1
	}
	for _, s := range p.Steps {
		if s.Model != nil {
			r.byModel[s.ID] = true
		}
		if delete(r.waitSteps, s.ID); isWait(s) {
			r.waitSteps[s.ID] = s
		}
		items, known := s.Each.([]any)
		r.widen(itemName(s.ID, len(items)) + only(s.Each != nil && !known, "#99"))
	}
}

// noteItems makes room for the names of a step's items.
func (r *run) noteItems(step string, total int) {
	if r.items[step] != total {
		r.items[step] = total
		r.widen(place{step, total}.name())
	}
}

func (r *run) widen(name string) {
	if root, w := r.root(), width(r.path+name); w <= widestColumn && !r.oneOfMany {
		root.column = max(root.column, w)
	}
}

// tagWidth is the width of a run's tag, and of the space after it.
const tagWidth = 5

// tag tells the run's lines from those of the others that are going on.
func (r *run) tag(s style) string {
	return pad(s.paint(dim, cells.TruncateString(visible(r.id), tagWidth-1, "")), tagWidth)
}

func fraction(done, total int) string { return strconv.Itoa(done) + "/" + strconv.Itoa(total) }
