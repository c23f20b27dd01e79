package vm

import (
	"fmt"
	"os"

	lua "github.com/yuin/gopher-lua"
)

// ioLibrary is the state of Lua's io table.
type ioLibrary struct {
	methods       *lua.LTable
	input, output defaultFile
}

// A defaultFile is what io.input or io.output sets.
type defaultFile struct {
	role, mode string
	handle     lua.LValue
}

func (vm *VM) openIO(L *lua.LState) {
	lib := &ioLibrary{methods: L.SetFuncs(L.NewTable(), fileMethods)}
	lib.methods.RawSetString("__index", lib.methods)
	lib.input = defaultFile{"input", "r", lib.wrap(L, &file{in: &source{from: vm.options.Stdin}})}
	lib.output = defaultFile{"output", "w", lib.wrap(L, &file{out: vm.stdout})}

	table := L.SetFuncs(L.RegisterModule(lua.IoLibName, nil).(*lua.LTable), map[string]lua.LGFunction{
		"close":   lib.close,
		"flush":   func(L *lua.LState) int { lib.output.file(L); return pushStatus(L, "", nil) },
		"input":   func(L *lua.LState) int { return lib.redirect(L, &lib.input) },
		"lines":   lib.lines,
		"open":    lib.open,
		"output":  func(L *lua.LState) int { return lib.redirect(L, &lib.output) },
		"popen":   lib.popen,
		"read":    func(L *lua.LState) int { return readValues(L, lib.input.file(L), 1) },
		"tmpfile": lib.tmpfile,
		"type":    ioType,
		"write":   func(L *lua.LState) int { return writeValues(L, lib.output.file(L), 1) },
	})
	table.RawSetString("stdin", lib.input.handle)
	table.RawSetString("stdout", lib.output.handle)
	table.RawSetString("stderr", lib.wrap(L, &file{out: vm.stderr}))
	L.Register("print", vm.print)
	openOS(L)
}

// print makes one write of its line, so that lines never interleave.
func (vm *VM) print(L *lua.LState) int {
	var pieces []string
	for i, value := range valuesFrom(L, 1) {
		pushAll(L, []lua.LValue{L.GetGlobal("tostring"), value})
		L.Call(1, 1)
		text, ok := asString(L.Get(-1))
		if !ok {
			fail(L, "'tostring' must return a string to 'print'")
		}
		L.Pop(1)
		if i > 0 {
			pieces = append(pieces, "\t")
		}
		pieces = append(pieces, text)
	}
	if err := vm.stdout.write(L, joinBytes(L, append(pieces, "\n"))); err != nil {
		Raise(L, fmt.Errorf("print: %w", err))
	}
	return 0
}

func (lib *ioLibrary) wrap(L *lua.LState, f *file) lua.LValue {
	handle := L.NewUserData()
	handle.Value, handle.Metatable = f, lib.methods
	return handle
}

func (lib *ioLibrary) pushFile(L *lua.LState, name string, f *file, err error) int {
	if err != nil {
		return pushStatus(L, name, err)
	}
	L.Push(lib.wrap(L, f))
	return 1
}

func (d *defaultFile) file(L *lua.LState) *file {
	f := asFile(d.handle)
	if f.closed {
		fail(L, "standard %s file is closed", d.role)
	}
	return f
}

func (lib *ioLibrary) redirect(L *lua.LState, d *defaultFile) int {
	if name, ok := asString(L.Get(1)); ok {
		d.handle = lib.wrap(L, mustOpen(L, name, d.mode))
	} else if L.Get(1) != lua.LNil {
		checkOpenFile(L)
		d.handle = L.Get(1)
	}
	L.Push(d.handle)
	return 1
}

func mustOpen(L *lua.LState, name, mode string) *file {
	f, err := openFile(L, name, mode)
	if err != nil {
		text, _ := explainErrno(name, err)
		argError(L, 1, text)
	}
	return f
}

func (lib *ioLibrary) open(L *lua.LState) int {
	name := checkString(L, 1)
	f, err := openFile(L, name, optString(L, 2, "r"))
	return lib.pushFile(L, name, f, err)
}

func (lib *ioLibrary) popen(L *lua.LState) int {
	script := checkString(L, 1)
	f, err := openPipe(L, script, optString(L, 2, "r"))
	return lib.pushFile(L, script, f, err)
}

func (lib *ioLibrary) tmpfile(L *lua.LState) int {
	handle, err := os.CreateTemp("", tempPrefix)
	if err != nil {
		return pushStatus(L, "", err)
	}
	return lib.pushFile(L, "", newFile(handle), os.Remove(handle.Name()))
}

func (lib *ioLibrary) close(L *lua.LState) int {
	if L.GetTop() == 0 {
		L.Push(lib.output.handle)
	}
	return pushStatus(L, "", checkOpenFile(L).close(L))
}

func (lib *ioLibrary) lines(L *lua.LState) int {
	if L.Get(1) == lua.LNil {
		return pushLines(L, lib.input.file(L), false)
	}
	return pushLines(L, mustOpen(L, checkString(L, 1), "r"), true)
}

func ioType(L *lua.LState) int {
	switch f := asFile(checkAny(L, 1)); {
	case f == nil:
		L.Push(lua.LNil)
	case f.closed:
		L.Push(lua.LString("closed file"))
	default:
		L.Push(lua.LString("file"))
	}
	return 1
}
