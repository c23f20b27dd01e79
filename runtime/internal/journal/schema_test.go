package journal

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/planexec"
)

func TestFormatCountsTheMigrations(t *testing.T) { equal(t, "migrations", len(migrations), Format) }

func TestMigration(t *testing.T) {
	j := open(t, t.TempDir())
	must(t, begin(t, j, "r", waiting).Release())
	// Today's format stands for the older one.
	const rename, fill = `ALTER TABLE signals RENAME TO mail`, `INSERT INTO mail (run, line) SELECT id, '' FROM runs`

	refused(t, j.migrate(append(slices.Clone(migrations), rename, fill+`; INSERT INTO nowhere VALUES (1)`)), "nowhere")
	version, err := j.version(Format + 2)
	must(t, err)
	equal(t, "the format after a failure", version, Format)
	equal(t, "signals after a failure", count(t, j, "signals"), 0)

	for range 2 {
		must(t, j.migrate(append(slices.Clone(migrations), rename, fill)))
	}
	version, err = j.version(Format + 2)
	must(t, err)
	equal(t, "the format", version, Format+2)
	equal(t, "mail", count(t, j, "mail"), 1)
	must(t, j.Replay(find(t, j, "r"), new(planexec.Machine), codec.Masked))
}

func TestManyOpenANewFolderAtOnce(t *testing.T) {
	dir, errs := filepath.Join(t.TempDir(), "a ?#%", "state"), make([]error, 8)
	var all sync.WaitGroup
	for i := range errs {
		all.Go(func() {
			var j *Journal
			if j, errs[i] = Open(dir); errs[i] == nil {
				errs[i] = j.Close()
			}
		})
	}
	all.Wait()
	must(t, errors.Join(errs...))
	info, err := os.Stat(filepath.Join(dir, fileName))
	must(t, err)
	equal(t, "mode", info.Mode().Perm(), 0o600)
}

// takeUp does all that a resume does with the journal, before it adds to it.
func takeUp(dir string) error {
	j, err := Open(dir)
	if err != nil {
		return err
	}
	defer func() { _ = j.Close() }()
	log, err := j.Claim("r")
	if err != nil {
		return err
	}
	defer log.Abandon()
	_, err = j.Origin(log.Row(), codec.Masked)
	return errors.Join(err, j.Replay(log.Row(), new(planexec.Machine), codec.Masked))
}

func TestRefusedDatabaseIsLeftAsItIs(t *testing.T) {
	const first = `(SELECT min(id) FROM inputs)`
	for name, c := range map[string]struct {
		sql  string
		edit func(string) string
		want string
	}{
		"newer":          {sql: `PRAGMA user_version = 99`, want: "upgrade nexus"},
		"newer run":      {sql: `UPDATE runs SET format = 99`, want: "upgrade nexus"},
		"foreign":        {sql: `PRAGMA application_id = 7`, want: "some other program's"},
		"plain foreign":  {sql: `PRAGMA application_id = 0; PRAGMA user_version = 0; PRAGMA journal_mode = DELETE`, want: "some other program's"},
		"garbage":        {edit: func(string) string { return strings.Repeat("garbage ", 1000) }, want: "is damaged"},
		"cut short":      {edit: func(s string) string { return s[:len(s)/2] }, want: "is damaged"},
		"flipped input":  {edit: func(s string) string { return strings.ReplaceAll(s, `"tool":"do"`, `"tool":"dn"`) }, want: "part 2 of run r"},
		"flipped source": {edit: func(s string) string { return strings.ReplaceAll(s, `"script":"r"`, `"script":"s"`) }, want: "the sources of run r"},
		"no first row":   {sql: `DELETE FROM inputs WHERE id = ` + first, want: "part 1 of run r"},
		"no middle row":  {sql: `DELETE FROM inputs WHERE id = 1 + ` + first, want: "part 2 of run r"},
		"no rows":        {sql: `DELETE FROM inputs`, want: "has no inputs"},
		"no sources":     {sql: `DELETE FROM sources`, want: "the sources of run r"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			j := open(t, dir)
			must(t, begin(t, j, "r", waiting).Release())
			if c.sql != "" {
				exec(t, j, c.sql)
			}
			must(t, j.Close())
			if c.edit != nil {
				must(t, os.WriteFile(j.path(), []byte(c.edit(contents(t, dir))), 0o600))
			}
			before := contents(t, dir)
			refused(t, takeUp(dir), c.want)
			equal(t, "unchanged", contents(t, dir) == before, true)
		})
	}
}

func TestLostEndIsNoticed(t *testing.T) {
	j := open(t, "")
	must(t, begin(t, j, "r", completed).Release())
	exec(t, j, `DELETE FROM inputs WHERE id = (SELECT max(id) FROM inputs)`)
	refused(t, j.Replay(find(t, j, "r"), new(planexec.Machine), codec.Masked), "its parts end before that")
}
