package vm

import lua "github.com/yuin/gopher-lua"

// lengthOf finds an item that nil follows, by halving as Lua does. LTable.Len
// steps over every nil at the array's end, which makes emptying a list quadratic.
// Nor does it see the part of a list from MaxArrayIndex on, which is hashed.
func lengthOf(table *lua.LTable) int {
	filled, empty := 0, len(storageOf(table).array)
	if empty == 0 || table.RawGetInt(empty) != lua.LNil {
		if empty < lua.MaxArrayIndex-1 {
			return empty
		}
		for filled, empty = empty, empty+1; empty < maxInt && itemAt(table, empty) != lua.LNil; {
			filled, empty = empty, 2*empty
		}
	}
	for empty-filled > 1 {
		if middle := (filled + empty) / 2; itemAt(table, middle) == lua.LNil {
			empty = middle
		} else {
			filled = middle
		}
	}
	return filled
}

// moveItems copies count items from one position to another, in ranges that may overlap.
func moveItems(L *lua.LState, table *lua.LTable, from, to, count int) {
	if array := storageOf(table).array; count > 0 && min(from, to) > 0 && max(from, to)+count-1 <= len(array) {
		copy(array[to-1:], array[from-1:from-1+count])
		return
	}
	work := paceOf(L)
	for i := range count {
		if to > from {
			i = count - 1 - i
		}
		setItem(table, to+i, itemAt(table, from+i))
		work.spend(1)
	}
}
