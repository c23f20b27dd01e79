package runtime_test

import (
	"context"
	"database/sql"
	"fmt"
	"hash/crc32"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
)

// editedRun stores a run that has done step a and asks about step b, and then edits its inputs.
// The checksum fits, as it would if another version of nexus had written them.
func editedRun(t *testing.T, old, edited string) (dir string, g *runtime.Generation) {
	dir, g = t.TempDir(), generation(t, map[string]toolFunc{"noop": noop}, undoneBy(step("a", "noop"), "noop"), asking(step("b", "noop", "a")))
	engine := engineIn(t, dir)
	result, err := engine.Run(t.Context(), g, plan.Intent{})
	must(t, err)
	equal(t, "status", result.Status, plan.Waiting)
	must(t, engine.Close())

	stored := storedLines(t, dir)
	if strings.Count(stored, old) != 1 {
		t.Fatalf("%s is not once in:\n%s", old, stored)
	}
	lines := []byte(strings.Replace(stored, old, edited, 1))
	withDatabase(t, dir, func(db *sql.DB) {
		_, err := db.Exec(`DELETE FROM inputs WHERE id > (SELECT min(id) FROM inputs); UPDATE inputs SET checksum = ?, lines = ?`, crc32.ChecksumIEEE(lines), lines)
		must(t, err)
	})
	return dir, g
}

// refusedByAll checks that the folder's last run can be neither shown, followed nor resumed.
// It leaves its engine open, so that the write-ahead log keeps even a write that was taken back.
func refusedByAll(t *testing.T, dir string, g *runtime.Generation, want string) {
	t.Helper()
	var published atomic.Int64 // Whatever is performed is announced.
	g.Bus.Add(bus.Handler{Pattern: "*", Func: func(context.Context, *bus.Event) (any, error) {
		published.Add(1)
		return nil, nil
	}})
	engine := resumingEngine(t, dir, g)
	_, err := engine.Result("last")
	refused(t, "Result", err, want)

	trail, err := engine.Trail("last")
	must(t, err)
	events, err := trail.Next()
	refused(t, "Trail", err, want)
	equal(t, "events in the trail", len(events), 0)

	for _, d := range []runtime.Directions{{}, {Approve: true}, {Cancel: true}, {Reload: true}} {
		_, err = engine.Resume(t.Context(), "last", d)
		refused(t, fmt.Sprintf("Resume with %+v", d), err, want)
		engine.Wait()
	}
	equal(t, "events that were published", published.Load(), 0)
}

func refused(t testing.TB, what string, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%s: got the error %v, want one with %q", what, err, want)
	}
}

func storedRow(t testing.TB, dir string) (row string) {
	withDatabase(t, dir, func(db *sql.DB) {
		must(t, db.QueryRow(`SELECT json_array(format, hex(sources), status, error, ended, resumable, owner, queued, wake) FROM runs`).Scan(&row))
	})
	return row
}

func TestRunThatDoesNotReplayIsRefusedAndLeftAsItIs(t *testing.T) {
	const returned = `"returned":{}}` + "\n"
	for name, c := range map[string]struct{ old, edited, want string }{
		"an answer that nothing asked for": {returned, returned + `{"at":1,"effect":99,"woke":{}}` + "\n", "its input 5 is not one that this nexus expects"},
		"an answer about another step": {
			`"kind":"call","step":"a"`, `"kind":"call","step":"b"`,
			`its input 4 answers the call of step "b" (attempt 1), where this nexus expects an answer to the call of step "a" (attempt 1)`,
		},
		"a question about another step": {`"kind":"question","step":"b"`, `"kind":"question","step":"a"`, `its input 6 answers the question of step "a"`},
		"an unknown member":             {returned, `"returned":{"partial":true}}` + "\n", "cannot be read"},
	} {
		t.Run(name, func(t *testing.T) {
			dir, g := editedRun(t, c.old, c.edited)
			row, lines := storedRow(t, dir), storedLines(t, dir)
			refusedByAll(t, dir, g, c.want)
			equal(t, "the row", storedRow(t, dir), row)
			equal(t, "the inputs", storedLines(t, dir), lines)
		})
	}
}

func TestRunOfLaterRulesIsRefusedAndNoByteChanges(t *testing.T) {
	for _, later := range []string{`"rules":99`, `"rules":99,"locks":["db"]`} {
		dir, g := editedRun(t, fmt.Sprintf(`"rules":%d`, planexec.Latest), later)
		before := storedBytes(t, dir)
		refusedByAll(t, dir, g, "upgrade nexus")
		equal(t, "the database is unchanged", storedBytes(t, dir) == before, true)
	}
}
