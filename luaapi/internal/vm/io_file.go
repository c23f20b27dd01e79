package vm

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"strings"
	"syscall"

	lua "github.com/yuin/gopher-lua"
)

// A file is what a Lua file handle holds. The lock guards it. Writes are never buffered.
type file struct {
	handle  *os.File // nil for the standard files
	in      *source  // nil for what cannot be read at all
	out     *sink    // nil for a regular file, which is written under the lock
	command *command // for io.popen
	closed  bool
}

func newFile(handle *os.File) *file {
	f := &file{handle: handle, in: &source{from: handle}}
	if info, err := handle.Stat(); err == nil && !mayBlock(info) {
		f.in.regular = true
	} else {
		f.out = newSink(handle)
	}
	return f
}

func mayBlock(info fs.FileInfo) bool { return !info.Mode().IsRegular() && !info.IsDir() }

// openFile is C's fopen.
func openFile(L *lua.LState, name, mode string) (*file, error) {
	flags, err := openFlags(mode)
	if err != nil {
		return nil, err
	}
	path := resolve(L, name)
	if flags != os.O_RDONLY && Feigns(L, name) {
		path, flags = os.DevNull, flags&^os.O_EXCL
	}
	var handle *os.File
	open := func() { handle, err = os.OpenFile(path, flags|syscall.O_NOCTTY, 0o666) }
	if info, missing := os.Stat(path); missing != nil || !mayBlock(info) {
		open()
	} else {
		opened := make(chan struct{})
		go func() { open(); close(opened) }()
		if stop := waitFor(L, opened); stop != nil {
			discard := func() { <-opened; _ = handle.Close() }
			if peer := standIn(path, info); peer != nil {
				discard() // at once, or the next open would meet the stand-in
				_ = peer.Close()
			} else {
				go discard()
			}
			throw(stop.Value)
		}
	}
	if err != nil {
		return nil, err
	}
	if flags&os.O_APPEND != 0 && flags&os.O_RDWR == 0 {
		_, _ = handle.Seek(0, io.SeekEnd) // only so that seek tells the size
	}
	return newFile(handle), nil
}

// standIn opens both ends of a FIFO, or returns nil. That ends an abandoned open,
// which would otherwise be paired with the next real peer and hang up on it.
func standIn(path string, info fs.FileInfo) *os.File {
	if info.Mode()&fs.ModeNamedPipe == 0 {
		return nil
	}
	both, _ := os.OpenFile(path, os.O_RDWR|syscall.O_NONBLOCK, 0)
	return both
}

func openFlags(mode string) (int, error) {
	var flags int
	switch {
	case strings.HasPrefix(mode, "r"):
		flags = os.O_RDONLY
	case strings.HasPrefix(mode, "w"):
		flags = os.O_WRONLY | os.O_CREATE | os.O_TRUNC
	case strings.HasPrefix(mode, "a"):
		flags = os.O_WRONLY | os.O_CREATE | os.O_APPEND
	default:
		return 0, syscall.EINVAL
	}
	if strings.Contains(mode, "+") {
		flags = flags&^os.O_WRONLY | os.O_RDWR
	}
	if strings.Contains(mode, "x") && flags&os.O_CREATE != 0 {
		flags |= os.O_EXCL
	}
	return flags, nil
}

// read reads the value that argument n asks for, or a line if n is 0.
func (f *file) read(L *lua.LState, n int) (lua.LValue, error) {
	if f.in == nil {
		return lua.LNil, syscall.EBADF
	}
	if n == 0 {
		return f.in.line(L)
	}
	if L.Get(n).Type() == lua.LTNumber {
		return f.in.count(L, checkInt(L, n))
	}
	switch format, _ := asString(L.Get(n)); {
	case strings.HasPrefix(format, "*l"):
		return f.in.line(L)
	case strings.HasPrefix(format, "*n"):
		return f.in.number(L)
	case strings.HasPrefix(format, "*a"):
		return f.in.all(L)
	case strings.HasPrefix(format, "*"):
		argError(L, n, "invalid format")
	}
	argError(L, n, "invalid option")
	return lua.LNil, nil
}

func (f *file) write(L *lua.LState, data []byte) error {
	switch {
	case len(data) == 0:
		return nil
	case f.out != nil:
		return f.out.write(L, data)
	case f.handle == nil:
		return syscall.EBADF
	}
	if len(f.in.buffer) > 0 { // go back over what was read ahead
		if _, err := f.seek(0, io.SeekCurrent); err != nil {
			return err
		}
	}
	_, err := f.handle.Write(data)
	threadOf(L).vm.turn.instructions -= len(data) / bytesPerUnit
	return err
}

func (f *file) seek(offset int64, whence int) (int64, error) {
	if f.handle == nil || f.in.pending != nil {
		return 0, syscall.ESPIPE
	}
	if whence == io.SeekCurrent {
		offset -= int64(len(f.in.buffer))
	}
	position, err := f.handle.Seek(offset, whence)
	if err == nil {
		f.in.skip(len(f.in.buffer))
	}
	return position, err
}

func (f *file) close(L *lua.LState) error {
	if f.handle == nil {
		return errors.New("cannot close standard file")
	}
	err := f.release()
	if f.command != nil {
		await(L, f.command.ended)
		return f.command.err
	}
	return err
}

func (f *file) release() error {
	f.closed = true
	f.in.skip(len(f.in.buffer))
	return f.handle.Close()
}

// resolve leaves an empty name alone, which would otherwise come to mean the run's folder.
func resolve(L *lua.LState, name string) string {
	if name == "" || strings.HasPrefix(name, "/") {
		return name
	}
	return threadOf(L).vm.options.Path(Context(L), name)
}

// explainErrno words err as C does, after the name if there is one. The number is 0 if err has none.
func explainErrno(name string, err error) (string, syscall.Errno) {
	if errors.Is(err, os.ErrClosed) {
		err = syscall.EBADF
	}
	text := err.Error()
	errno, ok := errors.AsType[syscall.Errno](err)
	if ok {
		text = errno.Error()
		text = strings.ToUpper(text[:1]) + text[1:]
	}
	if name != "" {
		text = name + ": " + text
	}
	return text, errno
}

// pushStatus returns to Lua true, or nil, a message and a number.
func pushStatus(L *lua.LState, name string, err error) int {
	if err == nil {
		L.Push(lua.LTrue)
		return 1
	}
	text, errno := explainErrno(name, err)
	results := []lua.LValue{lua.LNil, lua.LString(text)}
	if errno != 0 {
		results = append(results, lua.LNumber(errno))
	}
	return pushAll(L, results)
}
