// Package process runs a program under supervision. It stops the program together with all of its
// session, loses none of its output silently, and does not let it outlive nexus.
package process

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"syscall"
	"time"
)

// Options say how a program is supervised.
type Options struct {
	TermAfter time.Duration // The time that a stopped program has to exit by itself, before TERM.
	KillAfter time.Duration // The time from TERM to KILL; two seconds if zero.
	Sweep     bool          // What the program leaves running when it exits by itself is killed.
	Bare      bool          // No variable is added to the program's environment.
}

// Caller is whoever a program is run for. Any of its fields may be left out.
type Caller struct {
	Run string // The id of the run, for [EndLeftovers].
	// TempDir is where to make files for the program. It is removed with the run, even if nexus has been killed.
	TempDir string
	// Hurry is closed once a stopped program may take no more than the usual time to end.
	Hurry <-chan struct{}
	// Count is given 1 before the program starts, and -1 once it has ended or cannot be ended.
	Count func(change int32)
	Warn  func(message string)
}

type callerKey struct{}

// WithCaller returns a context whose programs are run for the caller.
func WithCaller(ctx context.Context, caller Caller) context.Context {
	return context.WithValue(ctx, callerKey{}, caller)
}

// CallerOf returns the caller of ctx, with no function left out.
func CallerOf(ctx context.Context) Caller {
	caller, _ := ctx.Value(callerKey{}).(Caller)
	if caller.Count == nil {
		caller.Count = func(int32) {}
	}
	if caller.Warn == nil {
		caller.Warn = func(string) {}
	}
	return caller
}

// StartError is the reason that a program could not be started.
type StartError struct{ Err error }

func (e *StartError) Error() string { return e.Err.Error() }

// Run starts cmd in a session of its own, waits for it, and returns its exit code, which is 128+N
// after signal N. When ctx ends, the whole session is stopped, and the error is the context's cause.
func Run(ctx context.Context, cmd *exec.Cmd, options Options) (code int, err error) {
	var streams streams
	caller := CallerOf(ctx)
	if err := streams.connect(cmd); err != nil {
		streams.close()
		return 0, &StartError{err}
	}
	caller.Count(+1)
	await, unlist, err := startListed(cmd, caller.Run, options.Bare)
	if err != nil {
		caller.Count(-1)
		streams.close()
		return 0, &StartError{err}
	}
	// If nexus dies while the output drains, the call is repeated, so its session must still be listed.
	defer unlist()
	streams.start()
	code, err = supervise(ctx, cmd, await, options, caller)
	cut, failure := streams.finish(ctx, session(cmd.Process.Pid))
	if cut && err == nil {
		caller.Warn("the command has exited, but something that it started still has its output open, " +
			"and what that writes from now on is dropped; wait for it, or redirect its output")
	}
	return code, errors.Join(err, failure)
}

func supervise(ctx context.Context, cmd *exec.Cmd, await func() error, options Options, caller Caller) (code int, err error) {
	session := session(cmd.Process.Pid)
	exited, stopped := make(chan struct{}), make(chan struct{})
	preventStop := context.AfterFunc(ctx, func() {
		defer close(stopped)
		select {
		case <-exited:
		case <-time.After(options.TermAfter):
		}
		left := session.stop(cmp.Or(options.KillAfter, usualKillAfter), caller.Hurry)
		if caller.Count(-1); left != nil {
			caller.Warn(fmt.Sprintf("process %d of the stopped command cannot be killed, and may still have an effect", left[0].pid))
		}
	})
	err = await()
	close(exited)
	if !preventStop() {
		<-stopped
		return 0, context.Cause(ctx)
	}
	if options.Sweep {
		session.kill(killPatience)
	}
	if caller.Count(-1); cmd.ProcessState == nil {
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
