package runtime_test

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/tool"
)

// resumingEngine returns an engine that resumes every run with the generation.
func resumingEngine(t testing.TB, dir string, g *runtime.Generation) *runtime.Engine {
	engine := runtime.NewEngine(runtime.Options{StateDir: dir, Restore: func(context.Context, runtime.Origin, bool) (*runtime.Generation, func(), error) {
		return g, nil, nil
	}})
	t.Cleanup(func() { must(t, engine.Close()) })
	return engine
}

func resume(t testing.TB, engine *runtime.Engine, d runtime.Directions) *plan.Result {
	t.Helper()
	run, err := engine.Resume(t.Context(), "last", d)
	must(t, err)
	result, err := run.Wait(t.Context())
	must(t, err)
	return result
}

// withDatabase opens the database of a state folder as another program would.
func withDatabase(t testing.TB, dir string, use func(*sql.DB)) {
	db, err := sql.Open("sqlite", filepath.Join(dir, "nexus.db"))
	must(t, err)
	defer func() { must(t, db.Close()) }()
	use(db)
}

func storedLines(t testing.TB, dir string) (lines string) {
	withDatabase(t, dir, func(db *sql.DB) {
		must(t, db.QueryRow(`SELECT group_concat(lines, '' ORDER BY id) FROM inputs`).Scan(&lines))
	})
	return lines
}

// storedBytes returns the database, and its write-ahead log if it has one.
func storedBytes(t testing.TB, dir string) string {
	data, err := os.ReadFile(filepath.Join(dir, "nexus.db"))
	must(t, err)
	ahead, _ := os.ReadFile(filepath.Join(dir, "nexus.db-wal"))
	return string(data) + string(ahead)
}

func failsOnce(_ context.Context, c *tool.Call) (any, error) {
	if c.Attempt == 1 {
		return nil, errors.New("not yet")
	}
	return nil, nil
}

func TestNewRunRecordsItsRulesAndWhatEachInputAnswers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		retried, each, overdue := undoneBy(step("retried", "flaky"), "noop"), step("each", "noop", "retried"), asking(step("overdue", "noop", "asked"))
		retried.Retry = &plan.Retry{Attempts: 2, Delay: time.Second, MaxDelay: time.Second, Multiplier: 1}
		each.Each, each.When = []any{"x"}, plan.Predicate("always")
		overdue.Approve.Timeout = time.Minute
		g := runtime.NewGeneration()
		must(t, errors.Join(
			g.AddTool(&tool.Tool{Name: "noop", Run: noop}),
			g.AddTool(&tool.Tool{Name: "flaky", Run: failsOnce}),
			g.AddPredicate("always", func(context.Context, tool.Values) (bool, error) { return true, nil }),
			g.AddPlanner(&registry.Planner{Name: "fixed", Fixed: &plan.Plan{Steps: []*plan.Step{
				retried, each, asking(modelStep("model", "each")), asking(step("asked", "noop", "model")), overdue,
			}}}),
			g.Seal(t.Context()),
		))
		handle(g, bus.Answer, bus.LLMRequest, map[string]any{"content": "Done."})
		g.Bus.Add(bus.Handler{Mode: bus.Answer, Pattern: bus.ToolApprovalRequest, Func: func(ctx context.Context, e *bus.Event) (any, error) {
			switch e.Fields["step"] {
			case "model":
				return plan.Decision{Approved: true}, nil
			case "overdue":
				<-ctx.Done()
			}
			return nil, nil
		}})
		dir := t.TempDir()
		engine := resumingEngine(t, dir, g)
		_, err := engine.Run(t.Context(), g, plan.Intent{})
		must(t, err)
		equal(t, "status", resume(t, engine, runtime.Directions{Approve: true}).Status, plan.Rejected)

		var got []string
		for line := range strings.Lines(storedLines(t, dir)) {
			got = append(got, summary(t, line))
		}
		equal(t, "the inputs", strings.Join(got, "\n"), fmt.Sprintf(`started under rules %d
planned {"kind":"plan"}
screened {"kind":"gates","step":"retried"}
returned {"kind":"call","step":"retried","attempt":1}
woke {"kind":"delay","step":"retried","attempt":1}
returned {"kind":"call","step":"retried","attempt":2}
tested {"kind":"when","step":"each"}
screened {"kind":"gates","step":"each","item":1}
returned {"kind":"call","step":"each","item":1,"attempt":1}
decided {"kind":"question","step":"model"}
replied {"kind":"model","step":"model","attempt":1}
screened {"kind":"gates","step":"asked"}
unanswered {"kind":"question","step":"asked"}
resumed {"kind":"question","step":"asked"}
returned {"kind":"call","step":"asked","attempt":1}
screened {"kind":"gates","step":"overdue"}
woke {"kind":"deadline","step":"overdue"}
screened {"kind":"gates","step":"retried","undoing":true}
returned {"kind":"call","step":"retried","attempt":1,"undoing":true}`, planexec.Latest))
	})
}

// summary returns the name of a stored line's fact, with its subject as that is stored, or its rules.
func summary(t testing.TB, line string) string {
	var members map[string]json.RawMessage
	must(t, json.Unmarshal([]byte(line), &members))
	if started := members["started"]; started != nil {
		var fact struct{ Rules int }
		must(t, json.Unmarshal(started, &fact))
		return fmt.Sprint("started under rules ", fact.Rules)
	}
	for name := range members {
		if !slices.Contains([]string{"at", "effect", "about"}, name) {
			return name + " " + string(members["about"])
		}
	}
	return line
}

func TestNoPartOfAResumedRunStoresASecret(t *testing.T) {
	const token = "correct-horse-battery"
	t.Setenv("TOKEN", token)
	g := generation(t, map[string]toolFunc{"fail": func(context.Context, *tool.Call) (any, error) {
		return nil, errors.New("the server refuses " + token)
	}}, asking(step("use-"+token, "fail")))
	g.Secrets.Add("TOKEN", token)
	dir := t.TempDir()
	engine := resumingEngine(t, dir, g)
	_, err := engine.Run(t.Context(), g, plan.Intent{Goal: "log in with " + token})
	must(t, err)
	equal(t, "status", resume(t, engine, runtime.Directions{Approve: true, Reason: token + " is right"}).Status, plan.Failed)

	equal(t, "the secret is stored", strings.Contains(storedBytes(t, dir), token), false)
	listed, _, err := engine.List(runtime.Filter{})
	must(t, err)
	equal(t, "the goal", listed[0].Goal, "log in with [secret TOKEN]")
	equal(t, "the error is masked", strings.Contains(listed[0].Error, "the server refuses [secret TOKEN]"), true)
}

func TestDirectionsForAnotherOwnerStoreNoSecret(t *testing.T) {
	const token = "correct-horse-battery"
	t.Setenv("TOKEN", token)
	synctest.Test(t, func(t *testing.T) {
		g := generation(t, map[string]toolFunc{"wait": func(ctx context.Context, _ *tool.Call) (any, error) {
			<-ctx.Done()
			return nil, ctx.Err()
		}}, step("a", "wait"))
		_, err := g.Secrets.Read("TOKEN")
		must(t, err)
		dir := t.TempDir()
		run, err := engineIn(t, dir).Start(t.Context(), g, plan.Intent{})
		must(t, err)
		synctest.Wait()
		_, err = engineIn(t, dir).Resume(t.Context(), run.ID, runtime.Directions{Cancel: true, Reason: token + " has leaked"})
		must(t, err)
		result, err := run.Wait(t.Context())
		must(t, err)
		equal(t, "the reason is given", strings.Contains(result.Error, "[secret TOKEN] has leaked"), true)
		equal(t, "the secret is stored", strings.Contains(storedBytes(t, dir), token), false)
	})
}
