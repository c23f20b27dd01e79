package term

import (
	"cmp"
	"maps"
	"slices"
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
	tasks := slices.SortedFunc(maps.Values(r.tasks), func(a, b *task) int { return cmp.Or(a.order-b.order, a.index-b.index) })
	if len(tasks) > room {
		tasks = tasks[:max(room-1, 0)]
	}
	for _, t := range tasks {
		name := pad(cut(t.name(), max(s.columns/2, r.column)), r.column)
		state := series(only(t.undo, "undoing"), t.label, t.state, t.doing)
		if total := r.items[t.step]; total > 0 && t.index == 0 {
			state = series(fraction(t.done, total)+" items", tally(t.failed, "failed"))
		}
		rows = append(rows, "  "+r.spinner(s, now)+" "+name+"  "+s.paint(dim, pad(clock(now.Sub(t.began)), clockColumn))+"  "+
			only(state != "", state+"  ")+s.paint(dim, t.line))
	}
	if hidden := len(r.tasks) - len(tasks); hidden > 0 && room > 0 {
		rows = append(rows, s.paint(dim, "  … "+tally(hidden, "more running")))
	}
	return rows
}

func (r *run) spinner(s style, now time.Time) string {
	return s.paint(cyan, spinner[int(max(now.Sub(r.began), 0)/spin)%len(spinner)])
}

func (r *run) progress(s style, now time.Time) string {
	elapsed := s.paint(dim, clock(now.Sub(r.began)))
	var doing string
	switch {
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
