package process

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"sync"
	"syscall"
	"time"
)

const (
	// linger is how long to go on reading from a child that the command left in the background.
	linger = 100 * time.Millisecond
	// pipeCapacity is the most that a pipe can hold.
	pipeCapacity = 1 << 20
)

var buffers = sync.Pool{New: func() any { return new([32 << 10]byte) }}

// streams copies a command's input and output. If os/exec did so, it would either wait for ever for
// background children or, with WaitDelay, drop output that a slow writer has not taken yet.
type streams struct {
	theirs  []*os.File // The command's ends of the pipes.
	ours    []*os.File
	copiers []func() error
	results chan error
}

// connect replaces the readers and writers of cmd by pipes.
func (s *streams) connect(cmd *exec.Cmd) (err error) {
	if from := cmd.Stdin; from != nil {
		r, w, err := os.Pipe()
		if err != nil {
			return err
		}
		cmd.Stdin = r
		s.add(r, w, func() error {
			_, _ = io.Copy(w, from) // A command need not read its input.
			return w.Close()
		})
	}
	if cmd.Stdout, err = s.output(cmd.Stdout); err != nil {
		return err
	}
	cmd.Stderr, err = s.output(cmd.Stderr)
	return err
}

func (s *streams) output(to io.Writer) (io.Writer, error) {
	if _, direct := to.(*os.File); direct || to == nil {
		return to, nil
	}
	r, w, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	s.add(w, r, func() error { return errors.Join(drain(to, r), r.Close()) })
	return w, nil
}

func (s *streams) add(theirs, ours *os.File, copier func() error) {
	s.theirs, s.ours, s.copiers = append(s.theirs, theirs), append(s.ours, ours), append(s.copiers, copier)
}

func (s *streams) start() {
	closeAll(s.theirs)
	s.results = make(chan error, len(s.copiers))
	for _, copier := range s.copiers {
		go func() { s.results <- copier() }()
	}
}

// finish waits for all that the command wrote before it exited.
func (s *streams) finish() (err error) {
	if s.results == nil {
		closeAll(append(s.theirs, s.ours...))
		return nil
	}
	for _, pipe := range s.ours {
		_ = pipe.SetDeadline(time.Now().Add(linger)) // Its copier may have closed it.
	}
	for range s.copiers {
		err = errors.Join(err, <-s.results)
	}
	return err
}

func closeAll(pipes []*os.File) {
	for _, pipe := range pipes {
		_ = pipe.Close()
	}
}

// drain copies from a pipe until it ends. If its deadline comes first, it still copies what the pipe
// holds by then, which a slow writer may not have been given yet.
func drain(to io.Writer, pipe *os.File) error {
	buffer := buffers.Get().(*[32 << 10]byte)
	defer buffers.Put(buffer)
	_, err := io.CopyBuffer(to, struct{ io.Reader }{pipe}, buffer[:])
	if !errors.Is(err, os.ErrDeadlineExceeded) {
		return err
	}
	raw, err := pipe.SyscallConn()
	if err != nil {
		return err
	}
	return errors.Join(raw.Control(func(fd uintptr) {
		_, err = io.CopyBuffer(to, io.LimitReader(heldBytes(fd), pipeCapacity), buffer[:])
	}), err)
}

// heldBytes reads what a non-blocking pipe already holds.
type heldBytes uintptr

func (fd heldBytes) Read(p []byte) (int, error) {
	if n, _ := syscall.Read(int(fd), p); n > 0 {
		return n, nil
	}
	return 0, io.EOF
}
