package vm

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

func (vm *VM) compileFile(L *lua.LState, path string) (*lua.LFunction, error) {
	source, err := vm.options.ReadSource(path)
	if err != nil {
		if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
			err = pathErr.Err // the path is said once, and as the host shows it
		}
		return nil, fmt.Errorf("cannot open %s: %w", vm.options.ChunkName(path), err)
	}
	return Compile(L, vm.options.ChunkName(path), source)
}

func (vm *VM) baseDoFile(L *lua.LState) int {
	chunk, err := vm.compileFile(L, checkString(L, 1))
	if err != nil {
		raiseLoadError(L, err)
	}
	L.SetTop(0)
	L.Push(chunk)
	L.Call(0, lua.MultRet)
	return L.GetTop()
}

// raiseLoadError lets a syntax error point at the faulty file, not at the line that loads it.
func raiseLoadError(L *lua.LState, err error) {
	if syntax, ok := errors.AsType[*Error](err); ok {
		throw(syntax.Value)
	}
	Raise(L, err)
}

func (vm *VM) baseLoadFile(L *lua.LState) int {
	chunk, err := vm.compileFile(L, checkString(L, 1))
	return pushChunk(L, chunk, err)
}

func baseLoadString(L *lua.LState) int {
	source := checkString(L, 1)
	chunk, err := compileString(L, optString(L, 2, source), source)
	return pushChunk(L, chunk, err)
}

func baseLoad(L *lua.LState) int {
	name := optString(L, 2, "=(load)")
	source, err := readPieces(L, checkFunction(L, 1))
	if err != nil {
		threadOf(L).throwIfStopped()
		return pushChunk(L, nil, err)
	}
	chunk, err := compileString(L, name, source)
	return pushChunk(L, chunk, err)
}

func readPieces(L *lua.LState, reader *lua.LFunction) (string, error) {
	var source strings.Builder
	for {
		piece, err := Call(L, reader)
		if err != nil || len(piece) == 0 || piece[0] == lua.LNil || piece[0] == lua.LString("") {
			return source.String(), err
		}
		text, ok := asString(piece[0])
		if !ok {
			return "", errors.New("reader function must return a string")
		}
		if len(text) > source.Cap()-source.Len() {
			Reserve(L, 2*source.Cap()+len(text))
		}
		source.WriteString(text)
	}
}

func pushChunk(L *lua.LState, chunk *lua.LFunction, err error) int {
	if err != nil {
		return pushAll(L, []lua.LValue{lua.LNil, lua.LString(err.Error())})
	}
	L.Push(chunk)
	return 1
}

// displayName follows Lua's convention: a chunk name that starts with = or @
// is shown as it is, and any other is taken for source text.
func displayName(name string) string {
	if strings.HasPrefix(name, "=") || strings.HasPrefix(name, "@") {
		return name[1:]
	}
	const maxLength = 43
	start, _, _ := strings.Cut(name[:min(len(name), maxLength)], "\n")
	if len(start) == maxLength && start != name { // Only whole words: a part of a secret would not be masked.
		start = start[:strings.LastIndexAny(start, " \t\"'")+1]
	}
	if start != name {
		start = strings.ToValidUTF8(strings.TrimSuffix(start, "\r"), "") + "..."
	}
	return `[string "` + start + `"]`
}
