package vm

import lua "github.com/yuin/gopher-lua"

// A sorter is a quicksort around the median of three. It makes the same comparisons
// as Lua 5.1's, so that equal items end up in the same order as there.
type sorter struct {
	L     *lua.LState
	table *lua.LTable
	order *lua.LFunction // nil for <
	work  pace
}

func tableSort(L *lua.LState) int {
	s := sorter{L: L, table: checkTable(L, 1), work: paceOf(L)}
	if L.Get(2) != lua.LNil {
		s.order = checkFunction(L, 2)
	}
	s.sort(1, lengthOf(s.table))
	return 0
}

func (s *sorter) at(position int) lua.LValue { return itemAt(s.table, position) }

func (s *sorter) swap(i, j int) {
	a, b := s.at(i), s.at(j)
	setItem(s.table, i, b)
	setItem(s.table, j, a)
}

func (s *sorter) before(a, b lua.LValue) bool {
	s.work.spend(1)
	if s.order == nil {
		return s.L.LessThan(a, b)
	}
	return lua.LVAsBool(callForValue(s.L, s.order, a, b))
}

// arrange puts two items in order, and reports whether they had to move.
func (s *sorter) arrange(i, j int) bool {
	reversed := s.before(s.at(j), s.at(i))
	if reversed {
		s.swap(i, j)
	}
	return reversed
}

func (s *sorter) sort(first, last int) {
	for first < last {
		s.arrange(first, last)
		middle := (first + last) / 2
		if middle > first && !s.arrange(first, middle) {
			s.arrange(middle, last)
		}
		if last-first <= 2 {
			return
		}
		// Only the smaller side recurses, which keeps the stack shallow.
		if split := s.partition(first, middle, last); split-first < last-split {
			s.sort(first, split-1)
			first = split + 1
		} else {
			s.sort(split+1, last)
			last = split - 1
		}
	}
}

// partition gathers the items around the middle one, and returns where that ends up.
func (s *sorter) partition(first, middle, last int) int {
	pivot := s.at(middle)
	s.swap(middle, last-1)
	for up, down := first, last-1; ; s.swap(up, down) {
		for up++; s.before(s.at(up), pivot); up++ {
			s.require(up <= last)
		}
		for down--; s.before(pivot, s.at(down)); down-- {
			s.require(down >= first)
		}
		if down < up {
			s.swap(last-1, up)
			return up
		}
	}
}

func (s *sorter) require(inRange bool) {
	if !inRange {
		fail(s.L, "invalid order function for sorting")
	}
}
