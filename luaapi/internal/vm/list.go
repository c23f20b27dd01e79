package vm

import (
	"reflect"
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// gopher-lua keeps every position below MaxArrayIndex in an array, padded with nils, so that
// t[6e7] = 1 would take a gigabyte. With this limit one store takes 32 MB at most. A longer list
// goes on among the hashed keys, which the functions here see, but LTable's Len and RawGetInt do not.
func init() { lua.MaxArrayIndex = 1 << 21 }

var (
	arrayField, _    = reflect.TypeFor[lua.LTable]().FieldByName("array")
	keyOrderField, _ = reflect.TypeFor[lua.LTable]().FieldByName("k2i")
)

// arrayOf returns the table's own array, which is valid until Lua next runs.
func arrayOf(table *lua.LTable) []lua.LValue {
	return *(*[]lua.LValue)(unsafe.Add(unsafe.Pointer(table), arrayField.Offset))
}

// hasHeld reports whether a traversal of table could have come to key, which may since have been cleared.
func hasHeld(table *lua.LTable, key lua.LValue) bool {
	if n, ok := key.(lua.LNumber); ok && n >= 1 && n <= lua.LNumber(len(arrayOf(table))) {
		if n == lua.LNumber(int(n)) {
			return true
		}
	}
	_, hashed := (*(*map[lua.LValue]int)(unsafe.Add(unsafe.Pointer(table), keyOrderField.Offset)))[key]
	return hashed
}

func itemAt(table *lua.LTable, position int) lua.LValue {
	if position > 0 && position < lua.MaxArrayIndex {
		return table.RawGetInt(position)
	}
	return table.RawGetH(lua.LNumber(position))
}

// lengthOf finds an item that nil follows, by halving as Lua does. LTable.Len
// steps over every nil at the array's end, which makes emptying a list quadratic.
func lengthOf(table *lua.LTable) int {
	filled, empty := 0, len(arrayOf(table))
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
	if array := arrayOf(table); count > 0 && min(from, to) > 0 && max(from, to)+count-1 <= len(array) {
		copy(array[to-1:], array[from-1:from-1+count])
		return
	}
	work := paceOf(L)
	for i := range count {
		if to > from {
			i = count - 1 - i
		}
		table.RawSetInt(to+i, itemAt(table, from+i))
		work.spend(1)
	}
}
