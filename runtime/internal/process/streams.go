package process

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"slices"
	"sync"
	"sync/atomic"
	"syscall"
	"time"
)

const (
	// Once a command has exited, a child such as tee may still be passing its output on. That is
	// read until it has paused for usualPause, or for longestPause if more seems to be on its way.
	usualPause, longestPause = 100 * time.Millisecond, 500 * time.Millisecond
	longestFlow              = 3 * time.Second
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

	lastRead atomic.Pointer[time.Time] // When an output last had something, or the command exited.
	writing  atomic.Int32              // How many outputs wait for their writers, and so are not read.
	cut      atomic.Bool               // An output was still open when it was given up.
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
	s.add(w, r, func() error { return errors.Join(s.drain(to, r), r.Close()) })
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

// close is for a command that did not start.
func (s *streams) close() { closeAll(append(s.theirs, s.ours...)) }

// flowLimit is how long late output is read at most. That time counts against the caller's timeout,
// so it takes only a tenth of what is left.
func flowLimit(ctx context.Context) time.Duration {
	if deadline, ok := ctx.Deadline(); ok {
		return min(max(time.Until(deadline)/10, usualPause), longestFlow)
	}
	return longestFlow
}

// flowing reports whether more output is to be expected of what a command has left behind.
func (s *streams) flowing(children session) bool {
	pause := time.Since(*s.lastRead.Load())
	return s.writing.Load() > 0 || pause < usualPause || pause < longestPause && slices.ContainsFunc(children.members(), member.mayPassOutputOn)
}

// finish waits for all that the command wrote before it exited, and for what is still flowing
// unless ctx has ended. It reports whether it has given up an output that was still open.
func (s *streams) finish(ctx context.Context, children session) (cut bool, err error) {
	s.lastRead.Store(new(time.Now()))
	flow, giveUp := context.WithTimeout(ctx, flowLimit(ctx))
	defer giveUp()
	over, pause := flow.Done(), time.After(usualPause)
	for left := len(s.copiers); left > 0; {
		select {
		case failure := <-s.results:
			left, err = left-1, errors.Join(err, failure)
		case <-pause:
			if s.flowing(children) {
				pause = time.After(usualPause / 4)
			} else {
				giveUp()
			}
		case <-over:
			over = nil
			for _, pipe := range s.ours {
				_ = pipe.SetDeadline(time.Now()) // Its copier may have closed it.
			}
		}
	}
	return s.cut.Load(), err
}

func closeAll(pipes []*os.File) {
	for _, pipe := range pipes {
		_ = pipe.Close()
	}
}

// drain copies from a pipe until it ends. If its deadline comes first, it still copies what the pipe
// holds by then, which a slow writer may not have been given yet.
func (s *streams) drain(to io.Writer, pipe *os.File) error {
	buffer := buffers.Get().(*[32 << 10]byte)
	defer buffers.Put(buffer)
	s.writing.Add(1)
	defer s.writing.Add(-1)
	_, err := io.CopyBuffer(to, readerFunc(func(p []byte) (int, error) {
		s.lastRead.Store(new(time.Now()))
		s.writing.Add(-1)
		defer s.writing.Add(1)
		return pipe.Read(p)
	}), buffer[:])
	if !errors.Is(err, os.ErrDeadlineExceeded) {
		return err
	}
	raw, err := pipe.SyscallConn()
	if err != nil {
		return err
	}
	ended := false
	failure := raw.Control(func(fd uintptr) {
		held := readerFunc(func(p []byte) (int, error) {
			n, _ := syscall.Read(int(fd), p) // The pipe does not block, and gives -1 if it is only empty.
			if ended = n == 0; n <= 0 {
				return 0, io.EOF
			}
			return n, nil
		})
		_, err = io.CopyBuffer(to, io.LimitReader(held, pipeCapacity+1), buffer[:])
	})
	if !ended {
		s.cut.Store(true)
	}
	return errors.Join(failure, err)
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }
