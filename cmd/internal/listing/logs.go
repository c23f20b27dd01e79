package listing

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/spell"
	"github.com/nexus/nexus/runtime/tool"
)

const (
	mostNamed = 20 // Steps in a message.
	mostRuns  = 5

	// Printing makes no commit, so a follower has to look. It does so less often while it finds nothing.
	shortestPause, longestPause = 100 * time.Millisecond, time.Second
)

// Ended reports whether a run prints no more, unless somebody carries it on.
func Ended(status plan.Status) bool { return status != plan.Running && status != plan.Waiting }

// ReadLog gives visit each page of a run's log, until that fails or ctx ends. To follow is to go on until the
// run has ended, and visit is then given empty pages too, at least about once a second.
func ReadLog(ctx context.Context, engine LogReader, run string, query plan.LogQuery, follow bool, visit func(plan.LogPage) error) error {
	for pause := shortestPause; ctx.Err() == nil; pause = min(pause*3/2, longestPause) {
		page, err := engine.Logs(run, query)
		if err == nil {
			err = visit(page)
		} else if errors.As(err, new(*fs.PathError)) {
			err = fmt.Errorf("the log of run %s cannot be read: %w", run, err)
		}
		if err != nil || !page.More && (!follow || Ended(page.Status)) {
			return err
		}
		if query.After = page.Next; len(page.Entries) > 0 {
			pause = shortestPause
		}
		if !page.More {
			select {
			case <-time.After(pause):
			case <-ctx.Done():
			}
		}
	}
	return context.Cause(ctx)
}

// ParseLogNumber reads the number of an item or an attempt. No text is zero, which stands for all.
func ParseLogNumber(text string) (int, error) {
	number, err := strconv.Atoi(text)
	if text != "" && (err != nil || number < 1) {
		return 0, fmt.Errorf("want a whole number from 1, got %q", text)
	}
	return number, nil
}

// LatestRuns names those of a script, or of all, for the message that some run is unknown. It may be empty.
func LatestRuns(engine Lister, script string) string {
	results, _, _ := engine.List(runtime.Filter{Script: script, Limit: mostRuns}) // The message does without them.
	if len(results) == 0 {
		return ""
	}
	var names []string
	for _, r := range results {
		names = append(names, fmt.Sprintf("%s (%s)", r.Run, r.Status))
	}
	return "; the latest runs are " + strings.Join(names, ", ")
}

// CheckLogQuery returns an error if a run has no such step, item or attempt. It is for a query that has found
// nothing, since a result has only what the latest plan has made of a step. A follower may ask for what is yet to come.
func CheckLogQuery(r *plan.Result, query plan.LogQuery, follow bool) error {
	steps, place := stepsFor(r, query), "run "+r.Run
	var items, attempts int
	for _, s := range steps {
		items, attempts = max(items, len(s.Items)), max(attempts, s.Attempts)
	}
	if query.Step != "" {
		place = fmt.Sprintf("step %q of %s", query.Step, place)
	}
	var err error
	switch early := follow && !Ended(r.Status); {
	case early && (len(steps) > 0 || r.Plan == nil):
	case query.Step != "" && len(steps) == 0:
		err = unknownStep(r, query.Step)
	case query.Item > items:
		err = fmt.Errorf("%s has no item %d; it has %s", place, query.Item, upTo(items, "item"))
	case query.Attempt > attempts:
		err = fmt.Errorf("%s has no attempt %d; it has %s", place, query.Attempt, upTo(attempts, "attempt"))
	}
	if err != nil {
		return tool.Mark(err, runtime.ErrInput)
	}
	return nil
}

func stepsFor(r *plan.Result, query plan.LogQuery) []plan.StepResult {
	return slices.DeleteFunc(slices.Clone(r.Steps), func(s plan.StepResult) bool { return query.Own || query.Step != "" && s.ID != query.Step })
}

func unknownStep(r *plan.Result, step string) error {
	var ids, named []string
	for i, s := range r.Steps {
		if ids = append(ids, s.ID); i < mostNamed {
			named = append(named, strconv.Quote(s.ID))
		}
	}
	known := "its steps are " + strings.Join(named, ", ")
	if len(ids) == 0 {
		known = "it has no steps"
	} else if len(ids) > mostNamed {
		known += fmt.Sprintf(" and %d more", len(ids)-mostNamed)
	}
	return fmt.Errorf("run %s has no step %q%s; %s", r.Run, step, spell.Hint(step, slices.Values(ids)), known)
}

func upTo(last int, noun string) string {
	switch last {
	case 0:
		return "none"
	case 1:
		return "only " + noun + " 1"
	}
	return fmt.Sprintf("%ss 1 to %d", noun, last)
}
