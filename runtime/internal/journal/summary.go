package journal

import (
	"database/sql"
	"errors"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/internal/replay"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
)

// summaryBatch is how many old runs get their summaries in one transaction, which holds up every other writer.
const summaryBatch = 500

const keepText = `INSERT INTO run_texts VALUES (?, CAST(? AS BLOB)) ON CONFLICT DO UPDATE SET text = excluded.text WHERE text <> excluded.text`

// SetText has the run found by a text. It goes into the commit of the next input, so it must come before Append.
func (l *Log) SetText(text string) {
	l.j.mu.Lock()
	defer l.j.mu.Unlock()
	l.text = &text
}

// MarkUnresumable records why a server cannot take a run up, until its next input. It reports whether
// the run has had no such mark.
func (j *Journal) MarkUnresumable(id, why string) (first bool, err error) {
	err = j.write(func(tx *sql.Tx) error {
		r, err := j.scan(tx.QueryRow(selectRuns+` WHERE id = ?`, id))
		if err != nil || r.Live || !r.Resumable || r.format > Format {
			return unlessNone(err)
		}
		first = r.Unresumable == ""
		_, err = tx.Exec(`UPDATE runs SET unresumable = ? WHERE seq = ?`, why, r.seq)
		return err
	})
	return first && err == nil, err
}

// Format 1 has no summaries. A replay of every run would hold the migration up for long, so each run gets
// its own from the first list that needs it.

// summarizeOldRuns summarizes those that meet a condition.
func (j *Journal) summarizeOldRuns(condition string) error {
	for after := int64(0); ; {
		rows, err := j.rows(driver.Filter{Limit: summaryBatch}, ` INDEXED BY runs_unsummarized WHERE NOT summarized AND seq > ? AND `+condition+` ORDER BY seq`, after)
		if err == nil {
			err = j.summarize(rows)
		}
		if err != nil || len(rows) < summaryBatch {
			return err
		}
		after = rows[len(rows)-1].seq
	}
}

// summarize fills in the rows that lack a summary, and stores those.
func (j *Journal) summarize(rows []Row) error {
	texts := map[*Row]string{}
	for i := range rows {
		if r := &rows[i]; !r.summarized && r.format <= Format {
			texts[r] = j.replaySummary(r)
		}
	}
	if len(texts) == 0 {
		return nil
	}
	return j.write(func(tx *sql.Tx) error {
		// An owner's own summary is the later one. An owner of format 1 stores none, so the next list replays its run again.
		const update = `UPDATE runs SET attention = ?, failed_optional = ?, failed_items = ?, summarized = ? WHERE seq = ? AND id = ? AND NOT summarized RETURNING 1`
		for r, text := range texts {
			err := tx.QueryRow(update, r.stored.Attention, r.Failures.Optional, r.Failures.Items, !r.Live, r.seq, r.ID).Scan(new(bool))
			if err == nil {
				_, err = tx.Exec(keepText, r.seq, text)
			}
			if err != nil && !errors.Is(err, sql.ErrNoRows) {
				return err
			}
		}
		return nil
	})
}

// replaySummary fills in a row, and returns the run's text. A run that does not replay is found by what its row says.
func (j *Journal) replaySummary(r *Row) (text string) {
	var secrets secret.Set
	var m planexec.Machine
	result := &plan.Result{Goal: r.Goal, Error: r.Error, Attention: r.stored.Attention}
	if j.Follow(*r, replay.Masking(&m, &secrets))(nil) == nil {
		result = m.Result()
	}
	summary := driver.Summarize(result, driver.Masking(&secrets))
	r.stored.Attention, r.Attention, r.Failures = result.Attention, result.Attention, summary.Failures
	r.SettleAttention()
	return summary.Text
}
