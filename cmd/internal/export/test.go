package export

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/value"
)

// largestFile is the most that nexus test loads.
const largestFile = 8 << 20

// Test is a file of tests that replays a run.
type Test struct {
	Text  string
	Notes []string // What it does not replay. Its text has them too.
}

// testWriter writes one.
type testWriter struct {
	*runtime.Recording
	page
	sources sources
	here    string
	notes   []string
}

// NewTest writes a recording as a test, to be saved beside its script or in the folder here.
// The set has the secrets that the recording has told of.
func NewTest(r *runtime.Recording, secrets *secret.Set, here string) (*Test, error) {
	if err := checkReplayable(r); err != nil {
		return nil, err
	}
	sources := sourcesOf(r)
	sources.guardSecrets(secrets)
	w := &testWriter{Recording: secret.Mask(secrets, r), sources: sources, here: here}
	w.noteGaps()
	entries := w.entries()
	if w.write(entries); w.Len() > largestFile {
		w.shorten(entries)
		w.write(entries)
	}
	if w.Len() > largestFile {
		return nil, fmt.Errorf("its test would take %d MiB, and a file of tests may have %d", w.Len()>>20+1, largestFile>>20)
	}
	return &Test{w.String(), w.notes}, nil
}

// checkReplayable refuses a run whose test would go on past what has been recorded.
func checkReplayable(r *runtime.Recording) error {
	switch {
	case r.Origin.Script == "":
		return errors.New("it was not started from a script")
	case r.Result.Status == plan.Running:
		return errors.New("it is still running; export it once it has ended")
	case r.Result.Status == plan.Interrupted || r.Result.Attention == plan.AttentionInterrupted:
		return errors.New("it was interrupted, so it has no outcome to replay; resume or cancel it first")
	case r.Result.Status != plan.Waiting:
		return nil
	}
	for _, wait := range r.Waits {
		if wait.Kind == plan.WaitLock {
			return fmt.Errorf("step %q still waits for a lock, which a test would give it; export the run once it has ended", wait.Step)
		} else if wait.Kind == plan.WaitPoll || !wait.Expires.IsZero() && wait.Kind != plan.WaitTool {
			return fmt.Errorf("step %q still waits for a time, which a test would skip; export the run once it has ended", wait.Step)
		}
	}
	return nil
}

func (w *testWriter) note(format string, args ...any) {
	if text := fmt.Sprintf(format, args...); !slices.Contains(w.notes, text) {
		w.notes = append(w.notes, text)
	}
}

func (w *testWriter) noteGaps() {
	w.notes = slices.Clone(w.Gaps)
	if w.Result.Status == plan.Waiting {
		w.note("The run still waits, and is replayed as far as it has got.")
	}
	if len(w.Intent.History) > 0 {
		w.note("The run was a turn of a chat, whose earlier messages are not replayed.")
	}
	if names := slices.Sorted(maps.Keys(w.Origin.Variables.Hashes)); names != nil {
		w.note("As it loads, the script reads %s. No run records the values, so give any that matter in the env of t.load.", strings.Join(names, ", "))
	}
	if w.sources.mention("nexus.store") {
		w.note("The script uses stores, and the test's are empty. If its plan depends on them, fill them first.")
	}
	if !w.HasLookups && (w.sources.mention("planner.converge") || w.sources.mention("nexus.planner") && w.sources.mention("nexus.call")) {
		w.note("The run has no record of a planner's calls of tools. If there were any, the test fails until t.tool gives their outputs.")
	}
	if w.sources.mention("nexus.sh", "os.execute", "io.popen", "nexus.http") && slices.ContainsFunc(w.Steps, hasWhenFunction) {
		w.note("No run records the commands and requests of a when function. If one goes by them, give their replies with t.command or t.http.")
	}
	if slices.ContainsFunc(w.Steps, func(s *plan.Step) bool { return s.Model != nil && s.Model.Attachments != nil }) {
		w.note("No run records the files that a step attaches. The test reads them again, and may not pass without them.")
	}
	if change := scriptChange(w.Recording); change != "" {
		w.note("The script %s since the run, so the test may not pass.", change)
	}
}

func hasWhenFunction(s *plan.Step) bool {
	_, is := s.When.(plan.Predicate)
	return is
}

func (w *testWriter) write(entries []any) {
	w.Reset()
	w.comment("", fmt.Sprintf("Replays run %s of %s, which began on %s. It touches nothing real.",
		w.Result.Run, brief(filepath.Base(w.Origin.Script)), w.Result.Started.UTC().Format(time.DateOnly+" at 15:04 UTC")))
	if w.notes != nil {
		w.WriteString("--\n")
	}
	for _, note := range w.notes {
		w.comment("", note)
	}
	w.printf("\nlocal test = require(\"nexus.test\")\n\ntest(%s, function(t)\n", quote(w.title()))
	w.load(entries)
	w.arrange()
	w.WriteString("\n")
	w.comment("  ", "The run must make these calls and undos, with these arguments, and no others. They end in this order.")
	w.call("t.replay(", lines(entries))
	w.WriteString("\n")
	w.run()
	w.assert()
	w.WriteString("end)\n")
}

func (w *testWriter) title() string {
	r := w.Result
	how := map[plan.Status]string{plan.Completed: "completes", plan.Failed: "fails", plan.Waiting: "waits"}[r.Status]
	if how == "" {
		how = "is " + string(r.Status)
	}
	if r.FailedStep != "" {
		how += " at " + r.FailedStep
	}
	if r.Rollback == plan.RollbackDone {
		how += " and rolls back"
	}
	title := "run " + r.Run + " " + how
	if len(quote(title)) > 90 {
		return "run " + r.Run
	}
	return title
}

// arrange stands in for what the run has used, but does not record.
func (w *testWriter) arrange() {
	if tools := w.sources.serverTools(w.Recording); tools != nil {
		w.WriteString("\n")
		w.comment("  ", "In a test, an MCP server has only the tools that are named.")
		for _, name := range tools {
			w.call("t.tool(", name)
		}
	}
	commands, requests := w.sources.mention("nexus.sh", "os.execute", "io.popen"), w.sources.mention("nexus.http")
	if commands || requests {
		w.WriteString("\n")
		w.comment("  ", "No run records what handlers, gates and planners do. Here it succeeds, with an empty reply.")
	}
	if commands {
		w.call("t.command(", "*", "")
	}
	if requests {
		w.call("t.http(", "*", map[string]any{"status": 200.0})
	}
	if w.PlannedWithoutModel && w.sources.mention("planner.dynamic", "planner.select") {
		w.WriteString("\n  t.model(function()\n    nexus.fail(\"no model gave the run this reply\")\n  end)\n")
	}
	for _, name := range slices.Sorted(maps.Keys(w.Locks)) {
		w.WriteString("\n")
		w.comment("  ", "Other runs held this lock.")
		if slots := w.Locks[name]; slots <= 1 {
			w.call("t.lock(", name)
		} else {
			w.printf("  for _ = 1, %d do\n    t.lock(%s, { slots = %[1]d })\n  end\n", slots, quote(name))
		}
	}
}

func (w *testWriter) run() {
	context := map[string]any{}
	for key, v := range w.Intent.Context {
		if !slices.Contains(w.Intent.Defaulted, key) {
			context[key] = v
		}
	}
	args := []any{w.Intent.Goal}
	if by := w.Result.StartedBy; by != "" {
		args = append(args, context, map[string]any{"by": by})
	} else if len(context) > 0 {
		args = append(args, context)
	}
	for i, name := range []string{"goal", "context", "starter"}[:len(args)] {
		if len(flat(args[i])) > 28 && len(flat(args)) > 80 {
			w.local(name, args[i])
			args[i] = code(name)
		}
	}
	w.call("local result = t.run(", args...)
}

func (w *testWriter) assert() {
	r := w.Result
	end := value.Fields(map[string]any{"status": string(r.Status), "failed_step": r.FailedStep, "rollback": r.Rollback, "replans": float64(r.Replans)})
	if r.Replans == 0 {
		delete(end, "replans")
	}
	w.call("t.like(", code("result"), record{[]string{"status", "failed_step", "replans", "rollback"}, end})
	// A lock goes to steps in any order, and so their work is undone in any.
	if len(r.Undo) > 0 && !slices.ContainsFunc(w.Steps, func(s *plan.Step) bool { return s.Lock != nil }) {
		w.call("t.like(", code("result.undo"), lines(value.ListOf(r.Undo, func(u plan.Undo) any {
			fields := map[string]any{"step": u.Step, "status": string(u.Status)}
			if u.Item > 0 {
				fields["item"] = float64(u.Item)
			}
			return record{[]string{"step", "item", "status"}, fields}
		})))
	}
	if len(r.Steps) > 0 {
		w.call("t.like(", code("result.steps"), lines(value.ListOf(r.Steps, w.stepEnd)))
	}
}

// stepEnd leaves out a status that depends on the very moment of a halt, or on a decision that the test cannot make.
func (w *testWriter) stepEnd(s plan.StepResult) any {
	fields := map[string]any{"id": s.ID, "status": string(s.Status)}
	waits := s.Step != nil && s.Step.Await != nil
	if s.Status == plan.Pending || s.Status == plan.Cancelled || s.Uncertain && s.Status != plan.Failed ||
		waits && (len(s.Step.Unless) > 0 || w.Result.Status != plan.Completed && s.Status != plan.Failed) {
		delete(fields, "status")
	}
	return record{[]string{"id", "status"}, fields}
}
