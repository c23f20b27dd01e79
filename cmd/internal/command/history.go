package command

import (
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/nexus/nexus/cmd/internal/listing"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// How many runs are listed unless --limit says otherwise.
const listedForPeople, listedAsJSON = 20, 100

var runsCommand = command{
	name: "runs", usage: "list the latest runs",
	examples: "nexus runs\nnexus runs --status waiting\nnexus runs --script deploy.lua --limit 0 --json",
	flags: commonFlags(
		option("status", "only the runs that have `STATUS`"),
		option("script", "only the runs of the script `FILE`"),
		option("limit", "list at most `N` runs; 0 for all (20, or 100 with --json)")),
	role: inForeground(listRuns),
}

var showCommand = command{
	name: "show", args: "RUN", usage: "show a run: its steps, approvals and timeline",
	examples: "nexus show last\nnexus show k3f9 --json",
	flags:    commonFlags(),
	role:     inForeground(showRun),
}

var pruneCommand = command{
	name: "prune", args: "--older-than DURATION", usage: "remove old runs that have nothing left to do or undo",
	examples: "nexus prune --older-than 30d",
	flags:    commonFlags(option("older-than", "remove the runs that ended more than `DURATION` ago")),
	role:     inForeground(pruneRuns),
}

func listRuns(s *session) error {
	filter, err := readFilter(s.invocation)
	if err != nil {
		return err
	}
	results, next, err := s.engine.List(filter)
	if err != nil {
		return err
	}
	if s.out.json {
		return s.out.printJSON(value.ListOf(results, listing.Run))
	}
	addWaits(s, results)
	s.out.printer().Runs(results, next != "", time.Now())
	return nil
}

// addWaits looks up what the latest waiting runs wait for. Each takes a replay, which on a cluster is slow.
func addWaits(s *session, results []*plan.Result) {
	for _, r := range results[:min(len(results), listedForPeople)] {
		if r.Status != plan.Waiting || s.Cluster != nil {
			continue
		}
		if whole, err := s.engine.Result(r.Run); err == nil && whole.Status == plan.Waiting { // nexus show reports an error.
			r.Waiting = whole.Waiting
		}
	}
}

func readFilter(in *invocation) (filter runtime.Filter, err error) {
	if len(in.args) > 0 {
		return filter, in.usage("it takes only flags")
	}
	if status := in.flags.String("status"); status != "" {
		if filter.Status, err = listing.ParseStatus(status); err != nil {
			return filter, mistake{fmt.Errorf("--status: %w", err)}
		}
	}
	filter.Limit = listedForPeople
	if limit := in.flags.String("limit"); limit != "" {
		if filter.Limit, err = strconv.Atoi(limit); err != nil || filter.Limit < 0 {
			return filter, mistake{fmt.Errorf("--limit: want a whole number, or 0 for all; got %q", limit)}
		}
	} else if in.flags.Bool("json") {
		filter.Limit = listedAsJSON
	}
	if script := in.flags.String("script"); script != "" {
		filter.Script, err = filepath.Abs(script)
	}
	return filter, err
}

func showRun(s *session) error {
	name, err := s.runName()
	if err != nil {
		return err
	}
	result, err := s.engine.Result(name)
	if err != nil {
		return err
	}
	if s.out.json {
		return s.out.printJSON(result.Data())
	}
	s.out.printer().Run(result, s.flags.Bool("verbose"), time.Now())
	return nil
}

func pruneRuns(s *session) error {
	if len(s.args) > 0 || !s.flags.IsSet("older-than") {
		return s.usage("say how old")
	}
	age, err := value.Duration(s.flags.String("older-than"))
	if err == nil && age > 0 && strings.Trim(s.flags.String("older-than"), "0123456789. ") == "" {
		err = errors.New(`give a unit, as in "30d"`) // Thirty is more likely days than seconds.
	}
	if err != nil {
		return mistake{fmt.Errorf("--older-than: %w", err)}
	}
	removed, spared, err := s.engine.Prune(time.Now().Add(-age))
	if err != nil {
		return err
	}
	if s.out.json {
		return s.out.printJSON(map[string]any{"removed": removed, "spared": spared})
	}
	text := fmt.Sprintf("Runs removed: %d.", removed)
	if spared > 0 {
		text += fmt.Sprintf(" Spared, with work left to do or undo: %d; resume or cancel them to let them go.", spared)
	}
	return s.out.printText(text)
}
