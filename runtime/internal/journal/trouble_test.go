package journal

import (
	"errors"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/planexec"
)

var cancelled = planexec.Input{At: epoch, Fact: &planexec.Cancelled{}}

func serve(t *testing.T) *Journal {
	t.Helper()
	j := open(t, filepath.Join(t.TempDir(), "state"))
	must(t, j.Recover(func(error) {}))
	return j
}

// submit returns what a server would tell the request for a new run.
func submit(t *testing.T, j *Journal, id string) error {
	t.Helper()
	sources, err := driver.Pack(driver.Origin{}, nil)
	must(t, err)
	log, err := j.Create(driver.Record{ID: id, Started: epoch}, sources)
	must(t, err)
	log.Require(&driver.Firing{})
	log.Append(planexec.Input{At: epoch, Fact: &planexec.Started{Run: id}}, running)
	return log.Confirm()
}

func matches(t *testing.T, what string, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Fatalf("%s: got the error %v, want %v", what, err, want)
	}
}

func TestServerNoticesThatItsFilesAreGone(t *testing.T) {
	for name, replace := range map[string]func(j *Journal, copied string) error{
		"no folder":   func(j *Journal, _ string) error { return os.RemoveAll(j.dir) },
		"no database": func(j *Journal, _ string) error { return os.Remove(j.path()) },
		"no log":      func(j *Journal, _ string) error { return os.Remove(j.path() + "-wal") },
		"no owners":   func(j *Journal, _ string) error { return os.RemoveAll(filepath.Join(j.dir, "owners")) },
		"moved copy":  func(j *Journal, copied string) error { return os.Rename(copied, j.path()) },
		"emptied":     func(j *Journal, _ string) error { return os.Truncate(j.path(), 0) },
		"other folder": func(j *Journal, copied string) error {
			return errors.Join(os.Rename(j.dir, j.dir+".old"), os.Rename(filepath.Dir(copied), j.dir))
		},
		"written copy": func(j *Journal, copied string) error {
			data, err := os.ReadFile(copied)
			return errors.Join(err, os.WriteFile(j.path(), data, 0o600))
		},
		"older rows": func(j *Journal, copied string) error {
			_, err := j.db.Exec(`ATTACH ? AS copied; REPLACE INTO commits (rowid, count) SELECT rowid, count FROM copied.commits`, copied)
			return err
		},
	} {
		t.Run(name, func(t *testing.T) {
			j, copied := serve(t), filepath.Join(t.TempDir(), "copy", fileName)
			must(t, os.Mkdir(filepath.Dir(copied), 0o700))
			exec(t, j, `VACUUM INTO ?`, copied)
			log := begin(t, j, "r", waiting)
			exec(t, j, `PRAGMA wal_checkpoint(TRUNCATE)`)
			must(t, submit(t, j, "before"))

			must(t, replace(j, copied))
			err := submit(t, j, "after")
			matches(t, "a firing", err, driver.ErrUnavailable)
			refused(t, err, "removed or replaced")
			log.Append(cancelled, running)
			matches(t, "a run's next commit", log.Sync(), ErrKept)
			_, err = j.Find("r")
			matches(t, "a read", err, driver.ErrUnavailable)
		})
	}
}

func TestOthersUseOfTheFilesIsNoTrouble(t *testing.T) {
	j := serve(t)
	other := open(t, j.dir)
	must(t, other.Recover(func(error) {}))
	for i, use := range []string{`PRAGMA wal_checkpoint(TRUNCATE)`, `DELETE FROM inputs; DELETE FROM runs`, `VACUUM; PRAGMA wal_checkpoint(TRUNCATE)`} {
		must(t, submit(t, other, string(rune('a'+i))))
		exec(t, other, use)
		must(t, submit(t, j, use))
	}
}

func TestRetryOfACommitThatWasMadeAddsNothing(t *testing.T) {
	j := serve(t)
	log := begin(t, j, "r", waiting)
	var once sync.Once
	j.Intercept = func(commit func() error) error {
		defer once.Do(func() { must(t, os.Rename(j.dir, j.dir+".away")) })
		return commit()
	}
	log.Append(cancelled, running)
	matches(t, "the release", log.Release(), ErrKept)
	must(t, os.Rename(j.dir+".away", j.dir))
	equal(t, "recovered", log.AwaitRecovery(), true)
	must(t, log.Release())
	equal(t, "parts", count(t, j, "inputs"), 4)
	equal(t, "the owner", find(t, j, "r").Owner, "")
}

func TestServerOutlastsAnothersLock(t *testing.T) {
	if testing.Short() {
		t.Skip("waits for a lock for seconds")
	}
	j := serve(t)
	log := begin(t, j, "r", waiting)
	tx, err := open(t, j.dir).writer.Begin()
	must(t, err)
	log.Append(cancelled, running)
	matches(t, "a run's commit", log.Sync(), ErrKept)
	refused(t, submit(t, j, "new"), "locked by another process")
	equal(t, "a read finds it live", find(t, j, "r").Live, true)

	must(t, tx.Rollback())
	equal(t, "recovered", log.AwaitRecovery(), true)
	must(t, log.Sync())
	equal(t, "parts", count(t, j, "inputs"), 4)
}

func TestCommitNeedsNoReadersConnection(t *testing.T) {
	j := serve(t)
	equal(t, "the cap", j.db.Stats().MaxOpenConnections, mostReaders)
	for range mostReaders {
		conn, err := j.db.Conn(t.Context())
		must(t, err)
		t.Cleanup(func() { _ = conn.Close() })
	}
	must(t, submit(t, j, "r"))
}

func TestEveryConnectionSyncsFully(t *testing.T) {
	j := open(t, t.TempDir())
	for pragma, want := range map[string]int{"synchronous": 2, "fullfsync": 1, "checkpoint_fullfsync": 1} {
		var reading, writing int
		must(t, errors.Join(j.db.QueryRow(`PRAGMA `+pragma).Scan(&reading), j.writer.QueryRow(`PRAGMA `+pragma).Scan(&writing)))
		equal(t, pragma, [2]int{reading, writing}, [2]int{want, want})
	}
}
