package vm

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// next gives a table's positions in ascending order, and then its other keys in the order that they were first set.
func next(table *lua.LTable, after lua.LValue) (key, value lua.LValue) {
	s, start := storageOf(table), 0
	if position, ok := asPosition(after); !ok && after != lua.LNil {
		start = s.k2i[after] + 1
	} else if position = s.positionAfter(position); position > 0 {
		return lua.LNumber(position), itemAt(table, position)
	}
	for _, key := range s.keys[min(start, len(s.keys)):] {
		if _, given := asPosition(key); !given {
			if value := RawGet(table, key); value != lua.LNil {
				return key, value
			}
		}
	}
	return lua.LNil, lua.LNil
}

// positionAfter returns 0 if no later position has a value.
func (s *storage) positionAfter(position int) int {
	for i := position; i < len(s.array); i++ {
		if s.array[i] != lua.LNil {
			return i + 1
		}
	}
	if far := s.far(); far != nil {
		if i, _ := slices.BinarySearch(far.sorted, int32(position+1)); i < len(far.sorted) {
			return int(far.sorted[i])
		}
	}
	return 0
}

// hasHeld reports whether a traversal of table could have come to key, which may since have been cleared.
func hasHeld(table *lua.LTable, key lua.LValue) bool {
	s := storageOf(table)
	if position, ok := asPosition(key); ok && position <= len(s.array) {
		return true
	}
	_, hashed := s.k2i[key]
	return hashed
}
