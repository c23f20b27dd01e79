package mcpserver

import (
	"errors"
	"io"
	"os"

	"golang.org/x/sys/unix"
)

// TakeStdio moves the process's own stdin and stdout out of a script's reach, and returns them. From then on,
// /dev/stdin is empty and /dev/stdout leads to stderr. Any other streams are returned as they are.
func TakeStdio(in io.Reader, out io.Writer) (io.Reader, io.Writer, error) {
	if in != io.Reader(os.Stdin) || out != io.Writer(os.Stdout) {
		return in, out, nil
	}
	null, err := os.Open(os.DevNull)
	if err != nil {
		return nil, nil, err
	}
	defer func() { _ = null.Close() }()
	requests, inErr := divert(unix.Stdin, int(null.Fd()), "stdin")
	replies, outErr := divert(unix.Stdout, unix.Stderr, "stdout")
	return requests, replies, errors.Join(inErr, outErr)
}

// divert has a descriptor lead where another does, and returns what it has led to, which no command inherits.
func divert(fd, to int, name string) (*os.File, error) {
	kept, err := unix.FcntlInt(uintptr(fd), unix.F_DUPFD_CLOEXEC, unix.Stderr+1)
	if err != nil {
		return nil, os.NewSyscallError("fcntl", err)
	}
	return os.NewFile(uintptr(kept), name), os.NewSyscallError("dup2", unix.Dup2(to, fd))
}
