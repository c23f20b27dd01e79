package journal

import (
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/nexus/nexus/runtime/internal/driver"
)

// Only a loss of power would show a commit that was not synced, so the connections are asked.
func TestEveryConnectionSyncsItsCommits(t *testing.T) {
	const full = 2
	created, reopened := pair(t)
	for _, j := range []*Journal{created, reopened} {
		for range 3 { // Each is held, so that the pool opens another.
			conn, err := j.db.Conn(t.Context())
			must(t, err)
			t.Cleanup(func() { must(t, conn.Close()) })
			var synchronous int
			var mode string
			must(t, conn.QueryRowContext(t.Context(), `SELECT * FROM pragma_synchronous, pragma_journal_mode`).Scan(&synchronous, &mode))
			equal(t, "synchronous", synchronous, full)
			equal(t, "journal_mode", mode, "wal")
		}
	}
}

// inFormat1 returns a folder with a database of the first format, which has the runs of a journal.
func inFormat1(t *testing.T, j *Journal) (dir string) {
	dir = t.TempDir()
	db, err := sql.Open("sqlite", filepath.Join(dir, fileName))
	must(t, err)
	defer func() { must(t, db.Close()) }()
	_, err = db.Exec(migrations[0]+fmt.Sprintf(`PRAGMA application_id = %d; PRAGMA user_version = 1;
		ATTACH ? AS today;
		INSERT INTO sources SELECT * FROM today.sources;
		INSERT INTO inputs SELECT * FROM today.inputs;
		INSERT INTO runs SELECT seq, id, 1, sources, script, dir, goal, started, status, error, ended, resumable, owner, fired_by, in_turn, queued, wake
			FROM today.runs`, applicationID), j.path())
	must(t, err)
	return dir
}

func TestQueueOfFormat1StillCounts(t *testing.T) {
	old, f := open(t, t.TempDir()), driver.Firing{Trigger: "t", MaxQueued: 3}
	fire(t, old, "/a.lua", f)
	fire(t, old, "/a.lua", f)

	j := open(t, inFormat1(t, old))
	for _, full := range []bool{false, true} {
		_, declined := fire(t, j, "/a.lua", f)
		equal(t, "the queue is full", declined.Full, full)
	}
}

func TestRunOfFormat1KeepsItUntilItIsClaimed(t *testing.T) {
	old := open(t, t.TempDir())
	for _, id := range []string{"claimed", "refused", "left"} {
		must(t, begin(t, old, id, waiting).Release())
	}

	j := open(t, inFormat1(t, old))
	version, err := j.version(Format)
	must(t, err)
	equal(t, "the database's format", version, Format)
	log, err := j.Claim("claimed")
	must(t, err)
	must(t, log.Release())
	log, err = j.Claim("refused")
	must(t, err)
	log.Abandon()
	must(t, begin(t, j, "new", waiting).Release())
	for id, want := range map[string]int{"claimed": Format, "refused": 1, "left": 1, "new": Format} {
		equal(t, "the format of run "+id, find(t, j, id).format, want)
	}
}

func TestPruneLeavesALiveOwnerItsRuns(t *testing.T) {
	a, b := pair(t)
	begin(t, a, "r", waiting)
	begin(t, a, "ended", completed)
	dead, longAgo := a.lockPath("dead"), time.Now().Add(-48*time.Hour)
	must(t, os.WriteFile(dead, nil, 0o600))
	for _, file := range []string{a.lock.Path(), dead} {
		must(t, os.Chtimes(file, longAgo, longAgo))
	}

	removed, _, err := b.Prune(t.Context(), driver.PruneOptions{Before: epoch.Add(time.Hour)}, func(string) {})
	must(t, err)
	equal(t, "removed", removed, 0)
	equal(t, "owned", owned(t, b), true)
	_, err = os.Stat(dead)
	equal(t, "the dead owner's file is gone", os.IsNotExist(err), true)
}
