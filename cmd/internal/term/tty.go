package term

import (
	"bytes"
	"errors"
	"time"

	"golang.org/x/sys/unix"
	xterm "golang.org/x/term"
)

// pollInterval is how long a read waits before it checks whether it is still wanted.
const pollInterval = 25 * time.Millisecond

// tty is the keyboard behind a terminal's file descriptor. It reads only when there is input, as a
// read that blocks could not be called off, and would take a line that is meant for someone else.
type tty int

func (t tty) discard() {
	// Only in raw mode does a terminal give up a line that has not been ended.
	if state, err := xterm.MakeRaw(int(t)); err == nil {
		defer func() { _ = xterm.Restore(int(t), state) }()
	}
	for {
		if typed, ok := t.read(0); !ok || len(typed) == 0 {
			return
		}
	}
}

func (t tty) readLine(stopped func() bool) (string, bool) {
	var line []byte
	for !stopped() {
		typed, ok := t.read(pollInterval)
		if !ok {
			break
		}
		line = append(line, typed...)
		if end := bytes.IndexAny(line, "\r\n"); end >= 0 {
			return string(line[:end]), true
		}
	}
	return "", false
}

// read returns what is typed within the wait, if anything. It is not ok at the end of input.
func (t tty) read(wait time.Duration) (typed []byte, ok bool) {
	var readable unix.FdSet
	readable.Set(int(t))
	// On macOS, poll does not work on terminals.
	n, err := unix.Select(int(t)+1, &readable, nil, nil, new(unix.NsecToTimeval(wait.Nanoseconds())))
	switch {
	case errors.Is(err, unix.EINTR):
		return t.read(wait)
	case err != nil || n == 0:
		return nil, err == nil
	}
	typed = make([]byte, 4<<10)
	if n, err = unix.Read(int(t), typed); err != nil {
		return nil, errors.Is(err, unix.EINTR) || errors.Is(err, unix.EAGAIN)
	}
	return typed[:n], n > 0
}
