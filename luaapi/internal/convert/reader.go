package convert

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/vm"
	"github.com/nexus/nexus/runtime/value"
)

// reader copies one value out of Lua.
type reader struct {
	*Converter
	L       *lua.LState
	spec    bool
	room    int // In bytes.
	parents []*lua.LTable
	large   map[*lua.LTable]copied // So that a table made of the same parts over and over is refused quickly.
}

type copied struct {
	value any
	size  int
}

const largeTable = 4 << 10

func (r *reader) read(v lua.LValue) (any, error) {
	if text, ok := v.(lua.LString); ok {
		r.room -= max(len(text), 1)
	} else {
		r.room--
	}
	if r.room < 0 {
		return nil, value.ErrTooLarge
	}
	switch v := v.(type) {
	case *lua.LNilType:
		return nil, nil
	case lua.LBool:
		return bool(v), nil
	case lua.LString:
		return string(v), nil
	case lua.LNumber:
		if f := float64(v); math.IsNaN(f) || math.IsInf(f, 0) {
			return nil, fmt.Errorf("%s is not a number that JSON can hold", value.Describe(f))
		}
		return float64(v), nil
	case *lua.LTable:
		return r.shared(v)
	case *lua.LUserData:
		return r.userData(v)
	case *lua.LFunction:
		if r.spec {
			return Function{v}, nil
		}
	}
	return nil, fmt.Errorf("a %s is not data", v.Type())
}

func (r *reader) userData(data *lua.LUserData) (any, error) {
	switch {
	case data == r.Null:
		return nil, nil
	case data.Metatable == r.bigInt || data.Metatable == r.opaque && r.spec:
		return data.Value, nil
	case data.Metatable == r.opaque:
		return nil, fmt.Errorf("%s is not data; it belongs in a step's declaration", value.Describe(data.Value))
	}
	return nil, errors.New("userdata is not data")
}

func (r *reader) shared(table *lua.LTable) (any, error) {
	if earlier, met := r.large[table]; met {
		if r.room -= earlier.size; r.room < 0 {
			return nil, value.ErrTooLarge
		}
		return earlier.value, nil
	}
	room := r.room
	v, err := r.table(table)
	if size := room - r.room; size > largeTable {
		if r.large == nil {
			r.large = map[*lua.LTable]copied{}
		}
		r.large[table] = copied{v, size}
	}
	return v, err
}

func (r *reader) table(table *lua.LTable) (any, error) {
	if slices.Contains(r.parents, table) {
		return nil, errors.New("a table that contains itself (a cycle) is not data")
	}
	if len(r.parents) == value.MaxDepth {
		return nil, value.ErrTooDeep
	}
	r.parents = append(r.parents, table)
	defer func() { r.parents = r.parents[:len(r.parents)-1] }()
	r.room--
	r.Fill(r.L, table)

	// Next gives the positions first, and then the other keys in the order that they were set.
	key, item := table.Next(lua.LNil)
	if _, named := key.(lua.LString); named || key == lua.LNil && table.Metatable != r.list {
		return r.object(table, key, item)
	}
	list := make([]any, 0, min(table.Len(), r.room+1))
	for ; key != lua.LNil; key, item = table.Next(key) {
		if key != lua.LNumber(len(list)+1) {
			// The end of a very long list is among the other keys, in the order in which it was filled.
			if item = vm.RawGet(table, lua.LNumber(len(list)+1)); item == lua.LNil {
				return nil, oddKey(key, len(list))
			}
		}
		converted, err := r.read(item)
		if err != nil {
			return nil, value.At(lua.LNumber(len(list)+1), err)
		}
		list = append(list, converted)
	}
	return list, nil
}

func (r *reader) object(table *lua.LTable, key, item lua.LValue) (any, error) {
	object := map[string]any{}
	for ; key != lua.LNil; key, item = table.Next(key) {
		name, named := key.(lua.LString)
		if !named {
			return nil, oddKey(key, 0)
		}
		if !utf8.ValidString(string(name)) {
			return nil, value.At(name, errors.New("a key must be UTF-8 text"))
		}
		r.room -= len(name)
		converted, err := r.read(item)
		if err != nil {
			return nil, value.At(name, err)
		}
		object[string(name)] = converted
	}
	return object, nil
}

func oddKey(key lua.LValue, positions int) error {
	switch key := key.(type) {
	case lua.LString:
		return fmt.Errorf("the table mixes a list with the field %q", string(key))
	case lua.LNumber:
		return fmt.Errorf("the table has the key %s but no item %d; use nexus.null for a gap in a list, or strings as an object's keys", key, positions+1)
	}
	return fmt.Errorf("the table has a %s as a key", key.Type())
}
