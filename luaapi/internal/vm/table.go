package vm

import (
	"iter"

	lua "github.com/yuin/gopher-lua"
)

func openTable(L *lua.LState) {
	L.SetFuncs(L.GetGlobal(lua.TabLibName).(*lua.LTable), map[string]lua.LGFunction{
		"concat":   tableConcat,
		"foreach":  visitor(fields),
		"foreachi": visitor(items),
		"getn":     tableGetN,
		"insert":   tableInsert,
		"maxn":     tableMaxN,
		"remove":   tableRemove,
		"sort":     tableSort,
	})
}

func tableConcat(L *lua.LState) int {
	separator, table := optString(L, 2, ""), checkTable(L, 1)
	first, last := optInt(L, 3, 1), optInt(L, 4, lengthOf(table))
	pieces := make([]string, 0, max(0, min(last-first+1, lengthOf(table))))
	work := paceOf(L)
	for i := first; i <= last; i++ {
		item := itemAt(table, i)
		piece, ok := asString(item)
		if !ok {
			fail(L, "invalid value (%s) at index %d in table for 'concat'", item.Type(), i)
		}
		pieces = append(pieces, piece)
		work.spend(1)
	}
	return returnValue(L, join(L, pieces, separator))
}

func tableGetN(L *lua.LState) int { return returnValue(L, lua.LNumber(lengthOf(checkTable(L, 1)))) }

func tableMaxN(L *lua.LState) int {
	var largest lua.LNumber
	work := paceOf(L)
	for key := range fields(checkTable(L, 1)) {
		if n, ok := key.(lua.LNumber); ok {
			largest = max(largest, n)
		}
		work.spend(1)
	}
	return returnValue(L, largest)
}

func tableInsert(L *lua.LState) int {
	table := checkTable(L, 1)
	end := lengthOf(table) + 1
	switch L.GetTop() {
	case 2:
		setItem(table, end, L.Get(2))
	case 3:
		position := checkInt(L, 2)
		if position < end {
			setItem(table, end, lua.LNil) // grows the array, for a move in one piece
			moveItems(L, table, position, position+1, end-position)
		}
		setItem(table, position, L.Get(3))
	default:
		fail(L, "wrong number of arguments to 'insert'")
	}
	return 0
}

func tableRemove(L *lua.LState) int {
	table := checkTable(L, 1)
	last := lengthOf(table)
	position := optInt(L, 2, last)
	if position < 1 || position > last {
		return 0
	}
	L.Push(itemAt(table, position))
	moveItems(L, table, position+1, position, last-position)
	setItem(table, last, lua.LNil)
	return 1
}

type entries = iter.Seq2[lua.LValue, lua.LValue]

func fields(table *lua.LTable) entries {
	return func(yield func(key, value lua.LValue) bool) {
		key, value := next(table, lua.LNil)
		for key != lua.LNil && yield(key, value) {
			key, value = next(table, key)
		}
	}
}

func items(table *lua.LTable) entries {
	return func(yield func(key, value lua.LValue) bool) {
		for i := range lengthOf(table) {
			if !yield(lua.LNumber(i+1), itemAt(table, i+1)) {
				return
			}
		}
	}
}

// visitor makes foreach and foreachi, which stop at the first result that is not nil.
func visitor(entriesOf func(*lua.LTable) entries) lua.LGFunction {
	return func(L *lua.LState) int {
		table, visit := checkTable(L, 1), checkFunction(L, 2)
		work := paceOf(L)
		for key, value := range entriesOf(table) {
			if result := callForValue(L, visit, key, value); result != lua.LNil {
				return returnValue(L, result)
			}
			work.spend(1)
		}
		return 0
	}
}
