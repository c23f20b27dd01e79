package command

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/value"
)

var pruneCommand = command{
	name: "prune", args: "--older-than DURATION", usage: "remove old runs that have nothing left to do or undo",
	examples: "nexus prune --older-than 30d\nnexus prune --older-than 90d --failed",
	flags: commonFlags(
		option("older-than", "remove the runs that ended more than `DURATION` ago"),
		toggle("failed", "also those that have failed and could be resumed, unless they have work left to undo")),
	role: inForeground(pruneRuns),
}

func pruneRuns(s *session) error {
	if len(s.args) > 0 || !s.flags.IsSet("older-than") {
		return s.usage("say how old")
	}
	age, err := s.age("older-than")
	if err != nil {
		return err
	}
	removed, spared, err := s.engine.PruneWith(s.ctx, runtime.PruneOptions{Before: time.Now().Add(-age), Failed: s.flags.Bool("failed")})
	if err != nil {
		return err
	}
	if s.out.json {
		return s.out.printJSON(map[string]any{"removed": removed, "spared": spared})
	}
	text := fmt.Sprintf("Runs removed: %d.", removed)
	if spared > 0 {
		text += fmt.Sprintf(" Spared, with work left to do or undo: %d; resume or cancel them to let them go.", spared)
		if !s.flags.Bool("failed") {
			text += "\n--failed also removes the failed runs among them that have nothing to undo."
		}
	}
	return s.out.printText(text)
}

// age reads a flag that says how old a run must be to be removed.
func (in *invocation) age(flag string) (time.Duration, error) {
	text := in.flags.String(flag)
	age, err := value.Duration(text)
	if err == nil && age > 0 && strings.Trim(text, "0123456789. ") == "" {
		err = errors.New(`give a unit, as in "30d"`) // Thirty is more likely days than seconds.
	}
	if err != nil {
		return 0, mistake{fmt.Errorf("--%s: %w", flag, err)}
	}
	return age, nil
}

// keep reads --keep. It is zero if runs are kept for ever.
func (s *scriptServer) keep() (time.Duration, error) {
	if !s.flags.IsSet("keep") {
		return 0, nil
	}
	if s.Cluster != nil {
		return 0, mistake{errors.New("--keep: old runs are removed by Temporal itself, after the retention period of the namespace")}
	}
	keep, err := s.age("keep")
	if err == nil && keep < time.Second {
		err = mistake{errors.New("--keep: want a second or more; to keep runs for ever, leave the flag out")}
	}
	return keep, err
}

// keepPruning removes the old runs of the server's scripts, now and again until ctx ends.
func (s *scriptServer) keepPruning(ctx context.Context, keep time.Duration) {
	for ctx.Err() == nil {
		var scripts []string
		for a := range s.roster.allAccounts {
			scripts = append(scripts, a.identity)
		}
		removed, _, err := s.engine.PruneWith(ctx, runtime.PruneOptions{Before: time.Now().Add(-keep), Failed: true, Scripts: &scripts})
		if removed > 0 && !s.out.quiet {
			s.out.console.Dated(fmt.Sprintf("Runs removed, as older than %s: %d", s.flags.String("keep"), removed))
		}
		if err != nil && ctx.Err() == nil && !errors.Is(err, runtime.ErrUnavailable) { // The service warns of its own trouble.
			s.out.console.DatedWarning("Old runs could not be removed: " + err.Error())
		}
		select {
		case <-ctx.Done():
		case <-time.After(min(keep, time.Hour)):
		}
	}
}
