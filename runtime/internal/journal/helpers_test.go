package journal

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
)

var (
	epoch     = time.UnixMicro(1_900_000_000_000_000)
	running   = driver.State{Status: plan.Running, Resumable: true}
	waiting   = driver.State{Status: plan.Waiting, Resumable: true}
	completed = driver.State{Status: plan.Completed, Ended: epoch}
)

func open(t testing.TB, dir string) *Journal {
	t.Helper()
	j, err := Open(dir)
	must(t, err)
	t.Cleanup(func() { _ = j.Close() }) // The test may have closed it.
	return j
}

// begin stores a run of three parts that is in the state, and leaves it owned.
func begin(t testing.TB, j *Journal, id string, state driver.State) *Log {
	t.Helper()
	sources, err := driver.Pack(driver.Origin{Script: id}, nil)
	must(t, err)
	log, err := j.Create(driver.Record{ID: id, Started: epoch}, sources)
	must(t, err)
	add := func(effect int, fact planexec.Fact, state driver.State) {
		log.Append(planexec.Input{At: epoch, Effect: effect, Fact: fact}, state)
	}
	add(0, &planexec.Started{Run: id}, running)
	must(t, log.Sync())
	add(1, &planexec.Planned{Plan: &plan.Plan{Steps: []*plan.Step{{ID: "a", Action: plan.Action{Tool: "do"}}}}}, running)
	must(t, log.Sync())
	screened := map[plan.Status]planexec.Screened{plan.Waiting: {Question: "Go?"}, plan.Failed: {Error: "vetoed"}}[state.Status]
	if add(2, &screened, state); state.Status == plan.Completed {
		add(3, &planexec.Returned{}, state)
	}
	must(t, log.Sync())
	return log
}

func find(t testing.TB, j *Journal, id string) Row {
	t.Helper()
	r, err := j.Find(id)
	must(t, err)
	return r
}

func exec(t testing.TB, j *Journal, statements string, args ...any) {
	t.Helper()
	_, err := j.writer.Exec(statements, args...)
	must(t, err)
}

func count(t testing.TB, j *Journal, from string) (n int) {
	t.Helper()
	must(t, j.db.QueryRow(`SELECT count(*) FROM `+from).Scan(&n))
	return n
}

// contents returns the bytes of the database, and of its write-ahead log if it has one.
func contents(t testing.TB, dir string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(dir, fileName))
	must(t, err)
	ahead, _ := os.ReadFile(filepath.Join(dir, fileName+"-wal"))
	return string(data) + string(ahead)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func refused(t testing.TB, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %v, want one with %q", err, want)
	}
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
