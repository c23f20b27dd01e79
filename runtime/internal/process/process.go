// Package process runs a program under supervision. It stops the program together with its
// children, loses none of its output, and does not let it outlive nexus.
package process

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"runtime"
	"syscall"
)

// Options say how a program is supervised.
type Options struct {
	// Sweep kills what the program leaves running in the background when it exits by itself.
	Sweep bool
}

// StartError is the reason that a program could not be started.
type StartError struct{ Err error }

func (e *StartError) Error() string { return e.Err.Error() }

// Run starts cmd in a session of its own, waits for it, and returns its exit code, which is 128+N
// after signal N. When ctx ends, the program and its children are stopped, and the error is the
// context's cause.
func Run(ctx context.Context, cmd *exec.Cmd, options Options) (code int, err error) {
	var streams streams
	defer func() { err = errors.Join(err, streams.finish()) }()
	if err := streams.connect(cmd); err != nil {
		return 0, err
	}
	// In a session of its own, a program that wants a terminal fails instead of hanging.
	cmd.SysProcAttr = attributes()
	// Linux kills the program when the thread that started it ends, so that thread has to be kept.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	unwatch, err := startWatched(cmd)
	if err != nil {
		return 0, &StartError{err}
	}
	defer unwatch()
	streams.start()
	return wait(ctx, cmd, options)
}

func wait(ctx context.Context, cmd *exec.Cmd, options Options) (code int, err error) {
	group := group(cmd.Process.Pid)
	exited, stopped := make(chan struct{}), make(chan struct{})
	preventStop := context.AfterFunc(ctx, func() {
		defer close(stopped)
		group.stop(killDelay, exited)
	})
	err = cmd.Wait()
	close(exited)
	if !preventStop() {
		<-stopped
		return 0, context.Cause(ctx)
	}
	if options.Sweep {
		group.signal(syscall.SIGKILL)
	}
	if cmd.ProcessState == nil {
		return 0, err
	}
	return exitCode(cmd.ProcessState), nil
}

// exitCode follows the shells, which report an end by signal N as 128+N.
func exitCode(state *os.ProcessState) int {
	if status := state.Sys().(syscall.WaitStatus); status.Signaled() {
		return 128 + int(status.Signal())
	}
	return state.ExitCode()
}
