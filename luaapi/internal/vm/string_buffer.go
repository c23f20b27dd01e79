package vm

import (
	"strings"

	lua "github.com/yuin/gopher-lua"
)

const (
	bytesPerUnit = 64       // that can be copied in the time of an instruction
	bytesPerCopy = 64 << 10 // between chances to stop
)

// A stringBuffer builds a result within the call's limits of memory and time.
type stringBuffer struct {
	strings.Builder
	pace
	L *lua.LState
}

func newStringBuffer(L *lua.LState) *stringBuffer { return &stringBuffer{L: L, pace: paceOf(L)} }

func (b *stringBuffer) makeRoom(size int) {
	if size > b.Cap()-b.Len() {
		Reserve(b.L, 2*b.Cap()+size) // what Grow allocates
		b.Grow(size)
	}
}

func (b *stringBuffer) add(s string) {
	b.makeRoom(len(s))
	b.WriteString(s)
	b.spend(1 + len(s)/bytesPerUnit)
}

// addByte is for use after makeRoom.
func (b *stringBuffer) addByte(c byte) {
	const batch = 8
	if b.WriteByte(c); b.Len()%batch == 0 {
		b.spend(1)
	}
}
