package vm

import (
	"reflect"
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// Roughly what gopher-lua's values take, in bytes.
const (
	slotSize   = 16
	objectSize = 128
	hashSize   = 512
	keySize    = 128
	threadSize = 4 << 10
)

// registers is a read-only view of the start of gopher-lua's private registry.
type registers struct {
	array []lua.LValue
	top   int
}

var (
	registersField, _ = reflect.TypeFor[lua.LState]().FieldByName("reg")
	keysField, _      = reflect.TypeFor[lua.LTable]().FieldByName("keys")
)

func registersOf(L *lua.LState) []lua.LValue {
	r := *(**registers)(unsafe.Add(unsafe.Pointer(L), registersField.Offset))
	return r.array[:r.top]
}

// keysOf returns every hashed key that the table has had, since it never lets go of one.
func keysOf(table *lua.LTable) []lua.LValue {
	return *(*[]lua.LValue)(unsafe.Add(unsafe.Pointer(table), keysField.Offset))
}

// reaches reports whether the call's locals, upvalues and globals lead to so many bytes of data.
// It stops as soon as they do.
func (t *thread) reaches(bytes int64) bool {
	s := survey{left: bytes, seen: map[lua.LValue]struct{}{}}
	for ; t != nil; t = t.parent {
		s.meet(t.L)
	}
	for s.left > 0 && len(s.pending) > 0 {
		last := len(s.pending) - 1
		v := s.pending[last]
		s.pending = s.pending[:last]
		s.open(v)
	}
	return s.left <= 0
}

// A survey adds up the sizes of values. It keeps its own stack, as data may be nested to any depth.
type survey struct {
	left    int64
	seen    map[lua.LValue]struct{}
	pending []lua.LValue
}

func (s *survey) meet(values ...lua.LValue) {
	for _, v := range values {
		if s.left <= 0 {
			return
		}
		s.left -= slotSize
		switch text := v.(type) {
		case lua.LString:
			s.left -= int64(len(text))
		case *lua.LTable, *lua.LFunction, *lua.LState, *lua.LUserData:
			if _, met := s.seen[v]; !met {
				s.left -= objectSize
				s.seen[v], s.pending = struct{}{}, append(s.pending, v)
			}
		}
	}
}

func (s *survey) open(v lua.LValue) {
	switch v := v.(type) {
	case *lua.LTable:
		s.meet(v.Metatable)
		s.meet(arrayOf(v)...)
		if keysOf(v) != nil {
			s.left -= hashSize
		}
		for _, key := range keysOf(v) {
			if s.left -= keySize; s.left > 0 {
				s.meet(key, v.RawGetH(key))
			}
		}
	case *lua.LFunction:
		if v.Env != nil {
			s.meet(v.Env)
		}
		for _, upvalue := range v.Upvalues {
			if upvalue != nil {
				s.meet(upvalue.Value())
			}
		}
	case *lua.LState:
		s.left -= threadSize
		s.meet(v.Env)
		s.meet(registersOf(v)...)
		if c := threadOf(v).coroutine; c != nil {
			s.meet(c.body)
		}
	}
}
