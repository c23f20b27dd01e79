package term

import "cmp"

// grid is the rows of a table, of which the first has the titles.
type grid [][]string

func (p *page) grid(rows grid) { p.gridWithin(rows, cmp.Or(p.columns, usualColumns)) }

func (p *page) gridWithin(rows grid, columns int) {
	for _, line := range rows.lines(p.style, columns) {
		p.add(line)
	}
}

// start returns how far from the left a column begins.
func (g grid) start(column int) (start int) {
	for i := range column {
		widest := 0
		for _, row := range g {
			widest = max(widest, width(row[i]))
		}
		start += widest + 2
	}
	return start
}

// lines aligns the rows, and cuts the last column to fit.
func (g grid) lines(s style, columns int) []string {
	lines, last := make([]string, len(g)), len(g[0])-1
	for column := range last + 1 {
		start := g.start(column)
		for i, row := range g {
			cell := row[column]
			if i == 0 {
				cell = s.paint(dim, cell)
			}
			if column == last {
				cell = cut(cell, max(columns-start, leastRoom))
			}
			lines[i] = pad(lines[i], start) + cell
		}
	}
	return lines
}
