package vm

import (
	"fmt"
	"io"
	"slices"

	lua "github.com/yuin/gopher-lua"
)

var fileMethods = map[string]lua.LGFunction{
	"close":      func(L *lua.LState) int { return pushStatus(L, "", checkOpenFile(L).close(L)) },
	"flush":      func(L *lua.LState) int { checkOpenFile(L); return pushStatus(L, "", nil) },
	"lines":      func(L *lua.LState) int { return pushLines(L, checkOpenFile(L), false) },
	"read":       func(L *lua.LState) int { return readValues(L, checkOpenFile(L), 2) },
	"write":      func(L *lua.LState) int { return writeValues(L, checkOpenFile(L), 2) },
	"seek":       fileSeek,
	"setvbuf":    fileSetVBuf,
	"__tostring": fileToString,
}

func asFile(value lua.LValue) *file {
	if handle, ok := value.(*lua.LUserData); ok {
		f, _ := handle.Value.(*file)
		return f
	}
	return nil
}

func checkFile(L *lua.LState) *file {
	f := asFile(L.Get(1))
	if f == nil {
		typeError(L, 1, "FILE*")
	}
	return f
}

func checkOpenFile(L *lua.LState) *file {
	f := checkFile(L)
	if f.closed {
		fail(L, "attempt to use a closed file")
	}
	return f
}

// checkChoice returns the position of argument n among the choices.
func checkChoice(L *lua.LState, n int, choice string, choices ...string) int {
	i := slices.Index(choices, choice)
	if i < 0 {
		argError(L, n, "invalid option '"+choice+"'")
	}
	return i
}

// readValues reads a value for each argument from first on, as far as the first that is missing.
func readValues(L *lua.LState, f *file, first int) int {
	last := L.GetTop()
	if last < first {
		first, last = 0, 0
	}
	var values []lua.LValue
	for n := first; n <= last; n++ {
		value, err := f.read(L, n)
		if err != nil {
			return pushStatus(L, "", err)
		}
		if values = append(values, value); value == lua.LNil {
			break
		}
	}
	return pushAll(L, values)
}

// writeValues makes one write of all the arguments from first on, so that no other comes between them.
func writeValues(L *lua.LState, f *file, first int) int {
	var pieces []string
	for n := first; n <= L.GetTop(); n++ {
		pieces = append(pieces, checkString(L, n))
	}
	return pushStatus(L, "", f.write(L, joinBytes(L, pieces)))
}

func joinBytes(L *lua.LState, pieces []string) []byte {
	size := 0
	for _, piece := range pieces {
		size += len(piece)
	}
	Reserve(L, size)
	data := make([]byte, 0, size)
	for _, piece := range pieces {
		data = append(data, piece...)
	}
	return data
}

func pushLines(L *lua.LState, f *file, closeAtEnd bool) int {
	L.Push(L.NewFunction(func(L *lua.LState) int {
		if f.closed {
			fail(L, "file is already closed")
		}
		line, err := f.read(L, 0)
		if err != nil {
			text, _ := explainErrno("", err)
			fail(L, "%s", text)
		}
		if line != lua.LNil {
			L.Push(line)
			return 1
		}
		if closeAtEnd {
			_ = f.release() // nothing was written
		}
		return 0
	}))
	return 1
}

func fileSeek(L *lua.LState) int {
	f := checkOpenFile(L)
	whence := []int{io.SeekStart, io.SeekCurrent, io.SeekEnd}[checkChoice(L, 2, optString(L, 2, "cur"), "set", "cur", "end")]
	position, err := f.seek(int64(optInt(L, 3, 0)), whence)
	if err != nil {
		return pushStatus(L, "", err)
	}
	L.Push(lua.LNumber(position))
	return 1
}

// fileSetVBuf only checks its arguments, as there is no buffer to set.
func fileSetVBuf(L *lua.LState) int {
	checkOpenFile(L)
	checkChoice(L, 2, checkString(L, 2), "no", "full", "line")
	optInt(L, 3, 0)
	return pushStatus(L, "", nil)
}

func fileToString(L *lua.LState) int {
	if f := checkFile(L); f.closed {
		L.Push(lua.LString("file (closed)"))
	} else {
		L.Push(lua.LString(fmt.Sprintf("file (%p)", f)))
	}
	return 1
}
