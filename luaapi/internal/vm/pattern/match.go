package pattern

import "strings"

// A Span is the bytes of a subject from Start up to End.
type Span struct{ Start, End int }

// A Matcher looks for one pattern in one subject, and holds its latest match.
type Matcher struct {
	Span // of the whole match

	meter
	pattern  *Pattern
	subject  string
	captures []Span   // need no undoing: a match passes every item again after the choice it revisits
	choices  []choice // at most one for each item
}

// A choice is a run that could end elsewhere.
type choice struct {
	item     int
	end      int
	shortest int // the earliest end of a greedy run
}

const noMatch = -1

// In prepares to match p in subject.
func (p *Pattern) In(subject string, spend Spend) *Matcher {
	return &Matcher{meter: meter{spend: spend}, pattern: p, subject: subject, captures: make([]Span, len(p.captures))}
}

// Find looks for the first match that starts at or after from, which may be past the subject's end.
func (m *Matcher) Find(from int) (found bool, err error) {
	p := m.pattern
	for start := from; start <= len(m.subject); start++ {
		if p.skippable != nil && !p.anchored {
			start = m.runEnd(p.skippable, start, len(m.subject))
		}
		end, err := m.matchAt(start)
		if end != noMatch {
			m.Span = Span{start, end}
			return true, nil
		}
		if err != nil || p.anchored {
			return false, err
		}
	}
	return false, nil
}

// Next is where to look for the match after this one, so that an empty one is not found twice.
func (m *Matcher) Next() int { return max(m.End, m.Start+1) }

// Captures is how many captures the pattern has.
func (m *Matcher) Captures() int { return len(m.captures) }

// Capture returns capture n, counted from 0. The whole match stands in for the first, if there is none.
// Of a position capture, only Start has a meaning.
func (m *Matcher) Capture(n int) (span Span, isPosition bool, err error) {
	switch {
	case n == 0 && len(m.captures) == 0:
		return m.Span, false, nil
	case n >= len(m.captures):
		return Span{}, false, errCaptureIndex
	case m.pattern.captures[n] == unfinished:
		return Span{}, false, errOpenCapture
	}
	return m.captures[n], m.pattern.captures[n] == position, nil
}

func (m *Matcher) matchAt(at int) (end int, err error) {
	items := m.pattern.items
	m.choices = m.choices[:0]
	for i := 0; i < len(items) && at != noMatch; i++ {
		if items[i].kind == malformed {
			return noMatch, m.pattern.fault
		}
		m.charge(step)
		if at = m.advance(i, at); at == noMatch {
			i, at = m.backtrack()
		}
	}
	return at, nil
}

// advance returns where item i ends, at its first try, if it starts at the given place.
func (m *Matcher) advance(i, at int) int {
	it, rest := &m.pattern.items[i], m.subject[at:]
	switch it.kind {
	case literal:
		m.charge(len(it.text))
		return endIf(len(rest) >= len(it.text) && rest[:len(it.text)] == string(it.text), at+len(it.text))
	case greedy:
		shortest, end := at+it.least, m.runEnd(it.set, at, at+min(it.most, len(rest)))
		if end > shortest {
			m.choices = append(m.choices, choice{item: i, end: end, shortest: shortest})
		}
		return endIf(end >= shortest, end)
	case lazy:
		m.choices = append(m.choices, choice{item: i, end: at})
	case balanced:
		return m.balancedEnd(it.text[0], it.text[1], at)
	case frontier:
		return endIf(!it.set.has(m.byteOrZero(at-1)) && it.set.has(m.byteOrZero(at)), at)
	case captureStart:
		m.captures[it.capture] = Span{at, at}
	case captureEnd:
		m.captures[it.capture].End = at
	case backReference:
		span := m.captures[it.capture]
		text := m.subject[span.Start:span.End]
		m.charge(len(text))
		return endIf(m.pattern.captures[it.capture] == substring && strings.HasPrefix(rest, text), at+len(text))
	case subjectEnd:
		return endIf(rest == "", at)
	}
	return at
}

func endIf(matches bool, end int) int {
	if matches {
		return end
	}
	return noMatch
}

// backtrack moves the end of the latest run that has another to try.
func (m *Matcher) backtrack() (item, end int) {
	for ; len(m.choices) > 0; m.choices = m.choices[:len(m.choices)-1] {
		c := &m.choices[len(m.choices)-1]
		switch it := &m.pattern.items[c.item]; {
		case it.kind == greedy && c.end > c.shortest:
			c.end--
			return c.item, c.end
		case it.kind == lazy && c.end < len(m.subject) && it.set.has(m.subject[c.end]):
			c.end++
			return c.item, c.end
		}
	}
	return 0, noMatch
}

// runEnd passes over bytes of set, no further than limit.
func (m *Matcher) runEnd(set *byteSet, at, limit int) int {
	if set == anyByte {
		return limit
	}
	for ; at < limit && set.has(m.subject[at]); at++ {
		m.charge(1)
	}
	return at
}

func (m *Matcher) balancedEnd(opener, closer byte, at int) int {
	if at == len(m.subject) || m.subject[at] != opener {
		return noMatch
	}
	depth := 1
	for at++; at < len(m.subject) && depth > 0; at++ {
		m.charge(1)
		switch m.subject[at] {
		case closer:
			depth--
		case opener:
			depth++
		}
	}
	return endIf(depth == 0, at)
}

func (m *Matcher) byteOrZero(at int) byte {
	if at < 0 || at == len(m.subject) {
		return 0
	}
	return m.subject[at]
}
