package journal

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"path/filepath"
)

// Snapshot copies the journal in one folder, as it is at one moment, into another that is private and
// empty. It holds up no writer, and migrates nothing, so that the copy can precede an upgrade. It returns
// the ids of the copy's runs.
func Snapshot(ctx context.Context, from, to string) (runs map[string]bool, err error) {
	none := fmt.Errorf("there are no runs in %s", cmp.Or(from, "any folder, only in memory"))
	if from == "" || Absent(from) {
		return nil, none
	}
	original, closeOriginal, err := openAsItIs(from)
	if err != nil {
		return nil, err
	}
	defer closeOriginal()
	if version, err := original.version(Format); err != nil || version == 0 {
		return nil, cmp.Or(original.explain(err), none)
	}
	copied, closeCopy, err := openAsItIs(to)
	if err != nil {
		return nil, err
	}
	defer closeCopy()
	if _, err := original.db.ExecContext(ctx, `VACUUM INTO ?`, copied.path()); ctx.Err() != nil {
		return nil, context.Cause(ctx)
	} else if err != nil {
		return nil, fmt.Errorf("the journal %s cannot be copied: %w", original.path(), err)
	}
	// VACUUM leaves the copy in the default mode, which only a migration would change.
	if _, err := copied.db.Exec(`PRAGMA journal_mode = WAL`); err != nil {
		return nil, copied.explain(err)
	}
	runs = map[string]bool{}
	return runs, copied.each(func(rows *sql.Rows) (bool, error) {
		var id string
		err := rows.Scan(&id)
		runs[id] = true
		return true, err
	}, `SELECT id FROM runs`)
}

// openAsItIs returns a journal with one connection, which is made when it is first needed.
func openAsItIs(dir string) (_ *Journal, closeIt func(), err error) {
	j := new(Journal)
	if j.dir, err = filepath.Abs(dir); err != nil {
		return nil, nil, err
	}
	j.db = j.connect(readSettings)
	j.writer = j.db
	return j, func() { _ = j.db.Close() }, nil // Nothing is left to write.
}
