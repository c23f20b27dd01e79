package command

import (
	"fmt"
	"time"

	"github.com/nexus/nexus/cmd/internal/listing"
	"github.com/nexus/nexus/cmd/internal/term"
	"github.com/nexus/nexus/runtime/bus"
)

var locksCommand = command{
	name: "locks", args: "[release NAME]", usage: "list the holders of locks and their waiters, or free a lock by force",
	examples: `nexus locks
nexus locks release host/web1 --reason 'its machine is gone'
nexus locks release db --run k3f9`,
	flags: commonFlags(option("run", "take the lock from `RUN` alone, and not from all of its holders"), reasonFlag()),
	role:  inForeground(useLocks),
}

func useLocks(s *session) error {
	if s.cluster.events != nil { // It warns if there is no worker.
		s.out.show(s.cluster.events, []string{bus.Log}, s.out.console.Observe)
	}
	switch {
	case len(s.args) == 0 && (s.flags.IsSet("run") || s.flags.IsSet("reason")):
		return s.usage("--run and --reason go only with release")
	case len(s.args) == 0:
		return listLocks(s)
	case s.args[0] != "release":
		return s.usage(fmt.Sprintf("it cannot %q", s.args[0]))
	case len(s.args) != 2:
		return s.usage("release takes the name of one lock")
	}
	return releaseLock(s, s.args[1])
}

func listLocks(s *session) error {
	locks, err := s.engine.Locks(s.ctx)
	if err != nil {
		return err
	}
	if s.out.json {
		return s.out.printJSON(listing.Locks(locks))
	}
	s.out.printer().Locks(locks, s.flags.Bool("verbose"), time.Now())
	return nil
}

func releaseLock(s *session, name string) error {
	run := s.flags.String("run")
	if run != "" {
		trail, err := s.engine.Trail(run)
		if err != nil {
			return fmt.Errorf("--run: %w", err)
		}
		run = trail.Run
	}
	holders, err := listing.ReleaseLock(s.ctx, s.engine, name, run, term.User(), s.flags.String("reason"))
	if err != nil {
		return err
	}
	if s.out.json {
		return s.out.printJSON(listing.Released(name, holders))
	}
	s.out.printer().Released(name, holders)
	return nil
}

// lockWords completes the verb, and a name that needs no quotes.
func lockWords(s *session, before []string) (words []string) {
	switch len(before) {
	case 0:
		return []string{"release"}
	case 1:
		locks, _ := s.engine.Locks(s.ctx) // A shell has no use for the error.
		for _, l := range locks {
			if term.ShellWord(l.Name) == l.Name {
				words = append(words, l.Name)
			}
		}
	}
	return words
}
