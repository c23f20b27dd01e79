package command

import (
	"context"
	"syscall"
)

// reaction is what a command does about a signal.
type reaction int

const (
	carryOn    reaction = iota // The signal has been dealt with, and the command goes on.
	stopGently                 // The command's context ends, and its work is waited for.
	stopAtOnce                 // The command exits without waiting for its work.
)

// execute does the command's work while it passes signals to its role, and returns the exit code.
func (s *session) execute() int {
	defer s.out.console.Close()
	var interrupt context.CancelCauseFunc
	s.ctx, interrupt = context.WithCancelCause(context.Background())
	defer interrupt(nil)
	done := make(chan int, 1)
	go func() { done <- s.close(s.role.run()) }()
	for {
		select {
		case code := <-done:
			return code
		case signal := <-s.Signals:
			stopping := s.ctx.Err() != nil
			if stopping && signal == syscall.SIGHUP {
				continue // A closing terminal may send several, which does not mean that a person is in a hurry.
			}
			switch s.role.signalled(signal, stopping) {
			case stopGently:
				interrupt(errInterrupted)
			case stopAtOnce:
				return exitCancelled
			}
		}
	}
}
