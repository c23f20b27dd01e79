package journal

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/internal/replay"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
)

// pruneBatch is how many runs go in one transaction, which holds up every other writer.
const pruneBatch = 100

// The conditions for a run to be pruned. They take the time, the scripts as scopeOf gives them, and whether failed runs go.
const (
	inScope  = `(?2 = '' OR hex(` + server + `) IN (SELECT value FROM json_each(?2)))`
	prunable = `ended < ?1 AND ` + inScope + ` AND owner IS NULL AND alarm IS NULL
		AND (NOT resumable OR ?3 AND status = 'failed' AND id NOT IN (SELECT run FROM handovers WHERE outcome = ''))`
)

// Prune removes old runs that have nothing left to do or undo, and the sources that no run needs any
// more. A child stays for as long as a parent that has waited for it does, or one that may repeat the
// call which has started it. It calls forget with each, and returns how many runs it removed, and how
// many as old it spared.
func (j *Journal) Prune(ctx context.Context, o driver.PruneOptions, forget func(id string)) (removed, spared int, err error) {
	scope := []any{o.Before.UnixMicro(), scopeOf(o), o.Failed}
	for after, more := int64(0), true; more; {
		// The search holds up no writer. Parents come before their children, so one pass takes both.
		old, err := j.rows(driver.Filter{Limit: pruneBatch}, ` NOT INDEXED WHERE `+prunable+` AND seq > ?4 ORDER BY seq`, append(scope, after)...)
		if err != nil {
			return removed, 0, err
		}
		if more = len(old) == pruneBatch; more {
			after = old[pruneBatch-1].seq
		}
		old = slices.DeleteFunc(old, func(r Row) bool { return r.Resumable && (ctx.Err() != nil || j.mayHaveWorkToUndo(r)) })
		if ctx.Err() != nil {
			return removed, 0, context.Cause(ctx)
		}
		ids, err := j.remove(old, scope)
		if err != nil {
			return removed, 0, err
		}
		removed += len(ids)
		for _, id := range ids {
			forget(id)
		}
	}
	j.sweepOwners()
	if err := j.write(sweepTables); err != nil {
		return removed, 0, err
	}
	err = j.db.QueryRow(`SELECT count(*) FROM runs WHERE coalesce(ended, started) < ?1 AND `+inScope, scope[:2]...).Scan(&spared)
	return removed, spared, j.explain(err)
}

// scopeOf lists the scripts whose runs go, or is empty for all. It is in hexadecimal, since JSON cannot hold every path.
func scopeOf(o driver.PruneOptions) string {
	scripts := []string{o.Script}
	if o.Scripts != nil {
		scripts = *o.Scripts
	} else if o.Script == "" {
		return ""
	}
	quoted := make([]string, len(scripts))
	for i, script := range scripts {
		quoted[i] = fmt.Sprintf(`"%X"`, script)
	}
	return "[" + strings.Join(quoted, ",") + "]"
}

// mayHaveWorkToUndo replays a failed run, since the row of a released one does not tell.
func (j *Journal) mayHaveWorkToUndo(r Row) bool {
	var m planexec.Machine
	return j.Follow(r, replay.Masking(&m, new(secret.Set)))(nil) != nil || m.Attention() == plan.AttentionRollback
}

// remove deletes those of the runs that nobody has taken up since they were found, and that no parent needs.
func (j *Journal) remove(runs []Row, scope []any) (ids []string, err error) {
	const query = `DELETE FROM runs AS r WHERE id = ?4 AND ` + prunable + `
		AND NOT EXISTS (SELECT 1 FROM runs WHERE id = r.parent AND (r.lineage <> '' OR ended IS NULL)) RETURNING seq`
	if len(runs) == 0 {
		return nil, nil
	}
	err = j.write(func(tx *sql.Tx) error {
		for _, r := range runs {
			var seq int64
			if err := tx.QueryRow(query, append(scope, r.ID)...).Scan(&seq); errors.Is(err, sql.ErrNoRows) {
				continue
			} else if err != nil {
				return err
			}
			if _, err := tx.Exec(`DELETE FROM inputs WHERE id BETWEEN ? AND ?`, chunkID(seq, 0), chunkID(seq+1, -1)); err != nil {
				return err
			}
			ids = append(ids, r.ID)
		}
		return nil
	})
	return ids, err
}

// sweepTables removes what has expired, or belongs to no run.
func sweepTables(tx *sql.Tx) error {
	if _, err := tx.Exec(`DELETE FROM sources WHERE hash NOT IN (SELECT sources FROM runs);
		DELETE FROM signals WHERE run NOT IN (SELECT id FROM runs WHERE resumable);
		DELETE FROM letters WHERE run NOT IN (SELECT id FROM runs);
		DELETE FROM handovers WHERE run NOT IN (SELECT id FROM runs);
		DELETE FROM firings WHERE expires < ?`, time.Now().UnixMicro()); err != nil {
		return err
	}
	x := newExchange(tx)
	if err := x.removeExpired(); err != nil {
		return err
	}
	if err := x.releaseAbandonedLocks(); err != nil {
		return err
	}
	return sweepEntries(tx, x.now, -1)
}
