package command

import (
	"context"
	"os"
	"syscall"
	"time"

	"github.com/nexus/nexus/cmd/internal/term"
)

// repeatWindow is how soon after a signal another is taken for the same request. A wrapper such as
// timeout or npm passes on a signal that nexus also gets as a member of its process group.
const repeatWindow = 250 * time.Millisecond

// arrival is a signal with the time that it came, which may be long before it is dealt with.
type arrival struct {
	signal os.Signal
	at     time.Time
}

// repeats reports whether a is the same request as the last one that counted. Once the command is
// stopping, any signal may be, since a wrapper may pass on an INT as a TERM.
func (a arrival) repeats(last arrival, stopping bool) bool {
	return a.at.Sub(last.at) < repeatWindow && (a.signal == last.signal || stopping)
}

// arrivals notes the time of each signal until ctx ends.
func arrivals(ctx context.Context, signals <-chan os.Signal) <-chan arrival {
	noted := make(chan arrival, 16)
	go func() {
		for {
			select {
			case <-ctx.Done():
				return
			case signal := <-signals:
				select {
				case noted <- arrival{signal, time.Now()}:
				default: // Those that wait already say as much.
				}
			}
		}
	}()
	return noted
}

// sender names who has asked to stop. Only Ctrl-C is known to come from a person.
func sender(signal os.Signal) string {
	switch signal {
	case syscall.SIGTERM:
		return "SIGTERM"
	case syscall.SIGHUP:
		return "SIGHUP"
	}
	return term.User()
}

// reaction is what a command does about a signal.
type reaction int

const (
	carryOn    reaction = iota // The signal has been dealt with, and the command goes on.
	stopGently                 // The command's context ends, and its work is waited for.
	stopAtOnce                 // The command exits without waiting for its work.
)

// execute does the command's work while it passes signals to its role, and returns the exit code.
func (s *session) execute() int {
	defer s.out.close()
	var interrupt context.CancelCauseFunc
	s.ctx, interrupt = context.WithCancelCause(context.Background())
	defer interrupt(nil)
	done := make(chan int, 1)
	go func() { done <- s.close(s.role.run()) }()
	listening, stopListening := context.WithCancel(context.Background())
	defer stopListening()
	signals, last := arrivals(listening, s.Signals), arrival{}
	for {
		select {
		case code := <-done:
			return code
		case next := <-signals:
			stopping := s.ctx.Err() != nil
			if stopping && next.signal == syscall.SIGHUP {
				continue // A closing terminal may send several, which does not mean that a person is in a hurry.
			}
			if next.repeats(last, stopping) {
				continue
			}
			last = next
			switch s.role.signalled(next.signal, stopping) {
			case stopGently:
				interrupt(errInterrupted)
			case stopAtOnce:
				return exitCancelled
			}
		}
	}
}
