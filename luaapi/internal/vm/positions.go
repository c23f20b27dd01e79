package vm

import (
	"slices"
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// A key is a position if it is a whole number from 1 to below MaxArrayIndex. gopher-lua keeps all of these in
// an array, which it pads with nils, so one large id as a key would take megabytes. Here a position that is
// far past the array's end goes among the hashed keys instead, until the array comes near.
//
// A list with no gaps thus always lies in the array, in whatever order it was filled. LTable's own RawGet and
// RawSet do not know of far positions, and its Next gives them out of order: use RawGet and RawSet below.
func init() { lua.MaxArrayIndex = 1 << 21 }

// maxGap is how many slots of the array one item may cost, which is about what a hashed key takes.
// It also keeps a table's far positions under MaxArrayIndex / maxGap, so that a sorted slice is quick enough.
const maxGap = 32

// A storage is a view of gopher-lua's private LTable; a test compares the two layouts.
type storage struct {
	_       lua.LValue
	array   []lua.LValue
	dict    map[lua.LValue]lua.LValue
	strdict map[string]lua.LValue
	keys    []lua.LValue       // every hashed key that the table has had, in order
	k2i     map[lua.LValue]int // where each is among them
}

func storageOf(table *lua.LTable) *storage { return (*storage)(unsafe.Pointer(table)) }

// farPositions lists those that are hashed, in ascending order. It is stored among
// the table's keys, where it has no value and so passes for a key that was deleted.
type farPositions struct{ sorted []int32 }

func (*farPositions) String() string       { return "far positions" }
func (*farPositions) Type() lua.LValueType { return lua.LTUserData }

// farKey leads from k2i to a table's farPositions.
var farKey lua.LValue = (*farPositions)(nil)

// far returns nil if the table has never had a far position.
func (s *storage) far() *farPositions {
	if s.dict != nil {
		if i, ok := s.k2i[farKey]; ok {
			return s.keys[i].(*farPositions)
		}
	}
	return nil
}

func asPosition(key lua.LValue) (position int, ok bool) {
	n, _ := key.(lua.LNumber)
	position = int(n)
	return position, position > 0 && position < lua.MaxArrayIndex && lua.LNumber(position) == n
}

// RawGet is Lua's rawget.
func RawGet(table *lua.LTable, key lua.LValue) lua.LValue {
	s := storageOf(table)
	var value lua.LValue
	if name, ok := key.(lua.LString); ok {
		value = s.strdict[string(name)]
	} else if position, ok := asPosition(key); ok && position <= len(s.array) {
		value = s.array[position-1]
	} else if s.dict != nil {
		value = s.dict[key]
	}
	if value == nil {
		return lua.LNil
	}
	return value
}

// RawSet is Lua's rawset.
func RawSet(L *lua.LState, table *lua.LTable, key, value lua.LValue) {
	if position, ok := asPosition(key); ok {
		setItem(table, position, value)
	} else {
		L.RawSet(table, key, value)
	}
}

func itemAt(table *lua.LTable, position int) lua.LValue {
	if array := storageOf(table).array; position > 0 && position <= len(array) {
		return array[position-1]
	}
	return table.RawGetH(lua.LNumber(position))
}

func setItem(table *lua.LTable, position int, value lua.LValue) {
	switch s := storageOf(table); {
	case position < 1 || position >= lua.MaxArrayIndex:
		table.RawSetH(lua.LNumber(position), value)
	case position <= len(s.array):
		s.array[position-1] = value
	case position <= len(s.array)+maxGap:
		table.RawSetInt(position, value)
		gather(table)
	case value == lua.LNil:
		s.clearFar(position)
	default:
		setFar(table, position, value)
	}
}

func setFar(table *lua.LTable, position int, value lua.LValue) {
	s := storageOf(table)
	table.RawSetH(lua.LNumber(position), value)
	far := s.far()
	if far == nil {
		far = &farPositions{}
		s.k2i[farKey], s.keys = len(s.keys), append(s.keys, far)
		if s.array == nil {
			s.array = []lua.LValue{} // or LTable.Next would start over at each far position
		}
	}
	if i, found := slices.BinarySearch(far.sorted, int32(position)); !found {
		far.sorted = slices.Insert(far.sorted, i, int32(position))
	}
	if last := int(far.sorted[len(far.sorted)-1]); last <= len(s.array)+maxGap*len(far.sorted) {
		s.array = slices.Grow(s.array, last-len(s.array))
		for len(far.sorted) > 0 {
			takeFirst(table, far)
		}
	}
}

func (s *storage) clearFar(position int) {
	if far := s.far(); far != nil {
		if i, found := slices.BinarySearch(far.sorted, int32(position)); found {
			far.sorted = slices.Delete(far.sorted, i, i+1)
			delete(s.dict, lua.LNumber(position))
		}
	}
}

// gather moves into an array that has grown the positions that are no longer far from it.
func gather(table *lua.LTable) {
	s := storageOf(table)
	for far := s.far(); far != nil && len(far.sorted) > 0 && int(far.sorted[0]) <= len(s.array)+maxGap; {
		takeFirst(table, far)
	}
}

// takeFirst moves the lowest far position into the array, unless a constructor has since filled that slot.
func takeFirst(table *lua.LTable, far *farPositions) {
	s, position := storageOf(table), int(far.sorted[0])
	if position > len(s.array) {
		table.RawSetInt(position, s.dict[lua.LNumber(position)])
	}
	delete(s.dict, lua.LNumber(position))
	far.sorted = far.sorted[1:]
}
