package term

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	barCells    = 20
	clockColumn = len("59.9s")
	spin        = 100 * time.Millisecond
)

var spinner = []string{"⠋", "⠙", "⠹", "⠸", "⠼", "⠴", "⠦", "⠧", "⠇", "⠏"}

// frame draws the live region: for each run, what is running and then how far it has come.
// It takes at most two thirds of the window's height, so that what has happened stays in sight.
func frame(s style, height int, runs map[string]*run, now time.Time) (rows []string) {
	room := height * 2 / 3
	shown := slices.SortedFunc(maps.Values(runs), func(a, b *run) int { return a.order - b.order })
	if len(shown) > room {
		shown = shown[:max(room-1, 0)]
	}
	for i, r := range shown {
		tag := only(r.tagged, r.tag(s))
		share := (room - len(rows) - min(len(runs)-len(shown), 1)) / (len(shown) - i)
		for _, row := range append(r.taskRows(s, share-1, now), r.progress(s, now)) {
			rows = append(rows, tag+row)
		}
	}
	if hidden := len(runs) - len(shown); hidden > 0 && room > 0 {
		rows = append(rows, s.paint(dim, "… "+count(hidden, "more run")))
	}
	for i, row := range rows {
		rows[i] = cut(strings.TrimRight(row, " "), s.columns-1)
	}
	return rows
}

// taskRows shows the oldest tasks that there is room for.
func (r *run) taskRows(s style, room int, now time.Time) (rows []string) {
	steps := r.itemWaits(now)
	tasks := slices.DeleteFunc(slices.Collect(maps.Values(r.tasks)), func(t *task) bool {
		return t.index > 0 && t.waitsAt(now) && steps[t.step].waiting > fewItems // Their step's row counts them.
	})
	slices.SortFunc(tasks, func(a, b *task) int { return cmp.Or(a.order-b.order, a.index-b.index) })
	shown := tasks
	if len(tasks) > room {
		shown = tasks[:max(room-1, 0)]
	}
	for _, t := range shown {
		rows = append(rows, r.taskRow(s, t, steps[t.step], now))
	}
	if hidden := len(tasks) - len(shown); hidden > 0 && room > 0 {
		rows = append(rows, s.paint(dim, "  … "+tally(hidden, "more "+cmp.Or(only(r.onlyWaits(now), "waiting"), "running"))))
	}
	return rows
}

// taskRow has no spinner and no clock for a task that waits, so that nothing has to be redrawn.
func (r *run) taskRow(s style, t *task, items itemWaits, now time.Time) string {
	name := pad(cut(t.name(), max(s.columns/2, r.column)), r.column)
	state := series(only(t.undo, "undoing"), t.label, t.tryCount(), t.state, t.doing)
	if t.waitsAt(now) {
		state = series(t.label, t.tryCount(), waitText(*t.wait, stampFrom(now)))
	}
	line := t.line
	if t.child != nil {
		var doing string
		doing, line = t.child.activity(now)
		state = series(t.label, t.state, doing)
	}
	if total := r.items[t.step]; t.index == 0 && (total > 0 || items.waiting > 0) {
		state = series(only(total > 0, fraction(t.done, total)+" items"), tally(t.failed, "failed"), tally(items.waiting, "waiting"))
		if first := items.first; items.waiting > fewItems {
			state = series(state, "#"+strconv.Itoa(first.index)+" "+waitText(*first.wait, stampFrom(now)))
		}
	}
	head := r.spinner(s, now) + " " + name + "  " + s.paint(dim, pad(clock(now.Sub(cmp.Or(t.began, r.began))), clockColumn))
	if t.rests(items, now) {
		head = s.mark(markWaiting) + " " + name
	}
	return "  " + head + "  " + only(state != "", state+"  ") + s.paint(dim, line)
}

// itemWaits counts a step's items that have begun.
type itemWaits struct {
	waiting, working int
	first            *task // Of those that wait.
}

func (r *run) itemWaits(now time.Time) map[string]itemWaits {
	steps := map[string]itemWaits{}
	for _, t := range r.tasks {
		if t.index == 0 {
			continue
		}
		items := steps[t.step]
		if !t.waitsAt(now) {
			items.working++
		} else if items.waiting++; items.first == nil || t.index < items.first.index {
			items.first = t
		}
		steps[t.step] = items
	}
	return steps
}

// rests reports whether the task waits or, if it is a step with items, all of those do.
func (t *task) rests(items itemWaits, now time.Time) bool {
	return t.waitsAt(now) || t.index == 0 && items.waiting > 0 && items.working == 0
}

// onlyWaits reports whether nothing of the run will change before its next event.
func (r *run) onlyWaits(now time.Time) bool {
	steps := r.itemWaits(now)
	for _, t := range r.tasks {
		if !t.rests(steps[t.step], now) {
			return false
		}
	}
	return len(r.tasks) > 0
}

func (t *task) tryCount() string {
	if t.poll == nil || t.poll.tries == 0 {
		return ""
	}
	return tries(max(t.poll.tries, t.poll.earlier))
}

func (r *run) spinner(s style, now time.Time) string {
	return s.paint(cyan, spinner[int(max(now.Sub(r.began), 0)/spin)%len(spinner)])
}

func (r *run) progress(s style, now time.Time) string {
	elapsed := s.paint(dim, clock(now.Sub(r.began)))
	var doing string
	switch {
	case r.onlyWaits(now):
		return "  " + only(r.total > 0, r.bar(s)+"  ") + series(only(r.total > 0, fraction(r.done, r.total)+" steps"), tally(r.failed, "failed"), s.paint(dim, "waiting"))
	case r.consulting:
		doing = "Asking a model for a " + only(r.plans > 0, "new ") + "plan"
	case r.planless() && r.total == 0 && r.undone == 0 && r.phase != "compensating" && r.phase != "planning":
		doing = "Resuming"
	case r.finally || r.phase == "executing" || r.planless() && r.phase == "" && r.total > 0:
		return "  " + r.bar(s) + "  " + series(fraction(r.done, r.total)+" steps", tally(r.failed, "failed"), elapsed)
	case r.phase == "compensating" || r.planless() && r.phase == "":
		doing = series("Rolling back", tally(r.undone, "undone"))
	case r.phase == "synthesizing":
		doing = "Answering"
	case r.phase == "awaiting_approval" || r.plans > 0 && r.done == 0:
		doing = "Waiting for approval"
	case r.nextRound > 0:
		doing = "Planning round " + strconv.Itoa(r.nextRound)
	case r.plans > 0:
		doing = "Replanning"
	default:
		doing = "Planning"
	}
	return "  " + r.spinner(s, now) + " " + series(doing, elapsed)
}

// bar counts a step that is partly through its items as partly done.
func (r *run) bar(s style) string {
	done := float64(r.done)
	for _, t := range r.tasks {
		done += float64(t.done) / float64(max(r.items[t.step], 1))
	}
	length := min(barCells, s.columns/4)
	full := min(int(float64(length)*done/float64(max(r.total, 1))), length)
	return s.paint(cyan, strings.Repeat("━", full)) + s.paint(dim, strings.Repeat("─", length-full))
}
