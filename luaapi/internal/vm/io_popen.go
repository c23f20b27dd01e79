package vm

import (
	"context"
	"io"
	"os"
	"slices"
	"syscall"
	"time"

	lua "github.com/yuin/gopher-lua"
)

// pipeGrace is how long the command of an unclosed pipe has, after its call, to finish what it was sent.
const pipeGrace = 500 * time.Millisecond

// A command is the far end of io.popen.
type command struct {
	stop  context.CancelFunc
	ended chan struct{}
	err   error // why it could not be run; set before ended is closed
}

func (c *command) hasEnded() bool {
	select {
	case <-c.ended:
		return true
	default:
		return false
	}
}

// openPipe is C's popen.
func openPipe(L *lua.LState, script, mode string) (*file, error) {
	if mode != "r" && mode != "w" {
		return nil, syscall.EINVAL
	}
	ours, theirs, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	t := threadOf(L)
	vm := t.vm
	ctx, stop := context.WithCancel(t.call.ctx)
	stdin, stdout := io.Reader(nil), io.Writer(theirs)
	if mode == "w" {
		ours, theirs = theirs, ours
		stdin, stdout = theirs, vm.stdout.until(ctx)
	}
	c := &command{stop: stop, ended: make(chan struct{})}
	go func() {
		defer close(c.ended)
		defer stop()
		_, c.err = vm.options.Exec(ctx, script, stdin, stdout, vm.stderr.until(ctx))
		_ = theirs.Close()
	}()

	f := newFile(ours)
	f.command = c
	// Scripts seldom close a pipe that they have read, so let the garbage collector have those.
	t.call.pipes = append(slices.DeleteFunc(t.call.pipes, func(f *file) bool { return f.command.hasEnded() }), f)
	return f, nil
}

// endPipes closes the call's pipes, and returns once their commands are gone.
func (t *thread) endPipes() {
	pipes := t.call.pipes
	if len(pipes) == 0 {
		return
	}
	for _, f := range pipes {
		_ = f.release() // the script may have closed it
	}
	_ = Wait(t.L, func(ctx context.Context) error {
		grace, cancel := context.WithTimeout(ctx, pipeGrace)
		defer cancel()
		for _, f := range pipes {
			context.AfterFunc(grace, f.command.stop)
		}
		for _, f := range pipes {
			<-f.command.ended
		}
		return nil
	})
}
