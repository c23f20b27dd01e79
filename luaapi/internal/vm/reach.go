package vm

import lua "github.com/yuin/gopher-lua"

// Roughly what gopher-lua's values take, in bytes.
const (
	slotSize   = 16
	objectSize = 128
	hashSize   = 512
	keySize    = 128
	threadSize = 4 << 10
)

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
		stored := storageOf(v)
		s.meet(v.Metatable)
		s.meet(stored.array...)
		if stored.keys != nil {
			s.left -= hashSize
		}
		for _, key := range stored.keys {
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
		r := registersOf(v)
		s.meet(r.array[:r.top]...)
		if c := threadOf(v).coroutine; c != nil {
			s.meet(c.body)
		}
	}
}
