package command

import (
	"context"
	"syscall"
)

const cancelling = "Cancelling; press Ctrl-C again to stop at once."

// perform runs the action, minding signals, and returns the exit code.
func (s *session) perform(action func(*session) error) int {
	defer s.console.Close()
	var interrupt context.CancelCauseFunc
	s.ctx, interrupt = context.WithCancelCause(context.Background())
	defer interrupt(nil)
	done := make(chan int, 1)
	go func() { done <- s.conclude(action(s)) }()
	for {
		select {
		case code := <-done:
			return code
		case signal := <-s.Signals:
			if s.ctx.Err() != nil && signal == syscall.SIGHUP {
				continue // A closing terminal may send several, and none is a person's hurry.
			}
			taken, again := false, s.ctx.Err() != nil
			if signal == syscall.SIGINT && !again {
				taken, again = s.interruptTurn()
			}
			if taken {
				continue
			}
			if again && s.role != attending {
				s.console.Notice("Stopped at once. Running commands are killed; their calls count as interrupted.")
				return exitCancelled
			} else if again {
				notice := "Stopped at once. Running commands are killed, and the rollback may be incomplete."
				if s.Cluster != nil {
					notice = "Stopped at once. The workers go on with the rollback."
				}
				s.console.Notice(notice)
				for _, run := range s.engine.Running() {
					s.console.Notice("To carry on: " + s.again.Line("resume "+run.ID))
				}
				return exitCancelled
			}
			if s.role == attending {
				s.console.Notice(cancelling)
				s.engine.CancelAll("")
			} else {
				s.console.Notice("Stopping once the running calls have finished; signal again to stop at once.")
			}
			interrupt(errInterrupted)
		}
	}
}
