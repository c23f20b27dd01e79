package command

import (
	"context"
	"errors"

	"github.com/nexus/nexus/cmd/internal/listing"
	"github.com/nexus/nexus/runtime"
)

var rollbackCommand = command{
	name: "rollback", args: "RUN", usage: "undo a run that has completed",
	examples: "nexus rollback last\nnexus rollback k3f9 --yes --reason 'error rate is up'",
	flags:    drivingFlags(reasonFlag(), acceptEnvFlag(), toggle("yes", "do not ask, and approve every request", "y"), detachFlag(), serverFlag()),
	role:     inForeground(rollBack),
}

func rollBack(s *session) error {
	name, err := s.runName()
	if err != nil {
		return err
	}
	before, err := s.runs().Result(name)
	if err != nil {
		return err
	}
	preview, err := listing.PreviewRollback(s.runs(), before.Run, s.flags.Bool("verbose"))
	if err != nil {
		return err
	}
	warnings, err := s.runs().RollbackWarnings(before)
	if err != nil {
		return err
	}
	if s.flags.Bool("yes") && s.out.quiet {
		s.out.console.Warn(warnings...)
	} else {
		s.out.console.PreviewRollback(before, preview, warnings)
	}
	if !s.flags.Bool("yes") {
		if err := confirmRollback(s, preview.Run, preview.Data(warnings...)); err != nil {
			return err
		}
	}
	return direct(s, before.Run, runtime.Directions{Rollback: true})
}

// confirmRollback returns nil only if the person at the terminal says yes.
func confirmRollback(s *session, run string, preview map[string]any) error {
	s.confirming.Store(true)
	yes, answered := s.out.console.Confirm(s.ctx, "Roll it back?")
	s.confirming.Store(false)
	code, why := exitRejected, "nothing has been changed"
	switch {
	case s.ctx.Err() != nil:
		return context.Cause(s.ctx)
	case yes:
		return nil
	case answered:
		s.out.console.Notice("Nothing has been changed.")
	default:
		code, why = exitMistake, why+", as nobody has said yes; to go on: "+s.out.nextCommand.Line("rollback "+run+" --yes")
		s.out.console.Error(errors.New(why))
	}
	if preview["error"] = why; s.out.json {
		_ = s.out.printJSON(preview) // The exit code says as much.
	}
	return exit(code)
}
