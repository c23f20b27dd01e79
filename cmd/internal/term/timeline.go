package term

import (
	"cmp"
	"slices"
	"strings"
)

const (
	timeColumn = len("59m59s")
	slowestTag = " ◂ slowest"
)

// timeline draws a bar for each step that started, and one for all of those that are left out.
func (d *report) timeline() {
	if !slices.ContainsFunc(d.spans, func(s span) bool { return !s.waits() }) {
		return
	}
	shown := slices.DeleteFunc(slices.Clone(d.spans), func(s span) bool { return d.hidden[s.step.ID] })
	others := slices.DeleteFunc(slices.Clone(d.spans), func(s span) bool { return !d.hidden[s.step.ID] })
	rest := only(len(others) > 0, count(len(others), "other"))
	column := width(rest)
	for _, s := range shown {
		column = max(column, min(width(visible(s.step.ID)), widestColumn))
	}
	a := newAxis(d.spans, max(cmp.Or(d.columns, usualColumns)-column-8-timeColumn-width(slowestTag), leastRoom))
	row := func(sign mark, name, bar, remark string) {
		d.add("  " + d.mark(sign) + " " + pad(cut(name, column), column) + "  " + bar + "  " + remark)
	}

	d.section("Timeline")
	slowest := slow(d.spans)[0]
	for _, s := range shown {
		sign, remark := markOf(s.step.Status), d.paint(dim, took(s.length()))
		if _, skipped := d.skippedUndos[s.step.ID]; skipped {
			sign = markSkipped
		}
		switch _, waiting := d.waits[s.step.ID]; {
		case waiting && s.waits():
			sign, remark = markWaiting, d.paint(dim, "waiting")
		case s.waits() && !s.open():
			remark = d.paint(dim, "waited "+took(s.step.Ended.Sub(s.step.Started)))
		case s.lost():
			remark = d.paint(dim, "no end")
		case s.length() == 0 && repeated(s.step):
			remark = d.paint(dim, "resumed")
		case s.step == slowest.step && len(d.spans) > 1:
			remark = d.paint(bold, pad(took(s.length()), timeColumn)+slowestTag)
		case s.open():
			remark = d.paint(dim, took(s.length())+" so far")
		}
		row(sign, visible(s.step.ID), d.paint(sign.ink, a.bar(s)), remark)
	}
	if len(others) > 0 {
		row(mark{"…", dim}, rest, d.paint(dim, a.bar(others...)), "")
	}
	margin, end := spaces(column+6), " "+took(a.length)
	d.add(margin + d.paint(dim, "0 "+strings.Repeat("─", max(a.cells-a.tail-2-width(end), 0))+end))
	if len(a.folds) > 0 {
		gaps := count(len(a.folds), "long gap")
		if a.seam > 0 {
			gaps = join(a.folds, ", ", func(gap span) string { return took(gap.length()) })
		}
		d.hang(margin, margin, dim, only(a.seam > 0, "┊ ")+"leaves out "+gaps+" in which no step is known to have run")
	}
}

// bar draws work as a solid line, and as a broken one a wait or the time of which nothing is known.
func (a axis) bar(spans ...span) string {
	line := []rune(spaces(a.cells))
	fill := func(from, until int, with rune) {
		for i := from; i < until; i++ {
			line[i] = with
		}
	}
	for _, s := range spans {
		first := a.cell(s.from)
		until := max(a.cell(s.to), first+1)
		fill(a.cell(s.step.Started), first, '┄')
		if s.waits() {
			fill(first, until, '┄')
		} else {
			fill(first, until, '━')
		}
		if s.lost() {
			fill(until, a.cells, '┄')
			if !s.waits() {
				line[a.cells-1] = '?'
			}
		} else if s.open() {
			line[until-1] = '▸'
		}
	}
	if a.seam > 0 {
		for _, gap := range a.folds {
			line[a.cell(gap.from)+1] = '┊'
		}
	}
	return string(line)
}
