package vm

import lua "github.com/yuin/gopher-lua"

// getTable is a = b[c].
func getTable(L *lua.LState, word uint32, _ *frame) int {
	f, r, in := topFrame(L), registersOf(L), decode(word)
	r.set(f.localBase+in.a, index(L, r.array[f.localBase+in.b], f.value(r, in.c)))
	return 0
}

// setTable is a[b] = c.
func setTable(L *lua.LState, word uint32, _ *frame) int {
	f, r, in := topFrame(L), registersOf(L), decode(word)
	assign(L, r.array[f.localBase+in.a], f.value(r, in.b), f.value(r, in.c))
	return 0
}

// setList stores a batch of a constructor's items, which may come near its keyed fields.
func setList(L *lua.LState, word uint32, base *frame) int {
	stock[lua.OP_SETLIST](L, word, base)
	gather(registersOf(L).array[topFrame(L).localBase+decode(word).a].(*lua.LTable))
	return 0
}

// index returns object[key], by way of any __index.
func index(L *lua.LState, object, key lua.LValue) lua.LValue {
	for range lua.MaxTableGetLoop {
		table, isTable := object.(*lua.LTable)
		if isTable {
			if value := RawGet(table, key); !isNil(value) || isNil(table.Metatable) {
				return value
			}
		}
		switch method := L.GetMetaField(object, "__index"); method.(type) {
		case *lua.LNilType:
			if isTable {
				return lua.LNil
			}
			return L.GetTable(object, key) // which raises
		case *lua.LFunction:
			return callForValue(L, method, object, key)
		default:
			object = method
		}
	}
	fail(L, "loop in gettable")
	return nil
}

// assign sets object[key], by way of any __newindex.
func assign(L *lua.LState, object, key, value lua.LValue) {
	for range lua.MaxTableGetLoop {
		table, isTable := object.(*lua.LTable)
		if isTable && (isNil(table.Metatable) || !isNil(RawGet(table, key))) {
			RawSet(L, table, key, value)
			return
		}
		switch method := L.GetMetaField(object, "__newindex"); method.(type) {
		case *lua.LNilType:
			if isTable {
				RawSet(L, table, key, value)
			} else {
				L.SetTable(object, key, value) // which raises
			}
			return
		case *lua.LFunction:
			L.Push(method)
			L.Call(pushAll(L, []lua.LValue{object, key, value}), 0)
			return
		default:
			object = method
		}
	}
	fail(L, "loop in settable")
}

// isNil is quicker than a comparison of two interfaces.
func isNil(value lua.LValue) bool {
	_, is := value.(*lua.LNilType)
	return is
}
