package journal

import (
	"database/sql"
	"time"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/secret"
)

// A letter is added in the same commit as the input that sends it, and removed in the same commit as
// the input that takes it. Commits do not overlap, so ids grow in the order in which letters can be read.

// wakeIfWrittenTo makes a run due if it rests, and has a letter that is to wake it.
const wakeIfWrittenTo = `UPDATE runs SET alarm = min(coalesce(alarm, ?1), ?1) WHERE id = ?2 AND (asleep OR status <> 'running')
	AND EXISTS (SELECT 1 FROM letters WHERE run = ?2 AND (needs_answer OR ended IS NULL))`

// noteLetters returns what an input with its effects does to the letters.
func (l *Log) noteLetters(in planexec.Input, effects []planexec.Effect) (changes []change, err error) {
	if taken := lettersOf(in.Fact); len(taken) > 0 {
		last := taken[len(taken)-1].ID
		l.lastLetter.Store(last)
		changes = append(changes, func(x *exchange) error {
			_, err := x.Exec(`DELETE FROM letters WHERE run = ? AND id <= ?`, l.record.ID, last)
			return err
		})
	}
	for _, e := range effects {
		send, ok := e.Op.(*planexec.Send)
		if !ok {
			continue
		}
		content, err := l.codec.Marshal(&send.Letter)
		if err != nil {
			return nil, err
		}
		changes = append(changes, func(x *exchange) error {
			if found, err := x.store(send.To, content, send.Letter.NeedsAnswer()); found || err != nil || !send.Letter.NeedsAnswer() {
				return err
			}
			return x.post(l.record.ID, send.Letter.Bounce(send.To, "it is not in the journal, and may have been pruned", time.Now()))
		})
	}
	return changes, nil
}

func lettersOf(fact planexec.Fact) []planexec.Letter {
	switch fact := fact.(type) {
	case *planexec.Received:
		return fact.Letters
	case *planexec.Resumed:
		return fact.Letters
	}
	return nil
}

// post sends a run a letter, which must hold no secret.
func (x *exchange) post(run string, letter planexec.Letter) error {
	content, err := codec.New(nil, nil).Marshal(&letter)
	if err == nil {
		_, err = x.store(run, content, letter.NeedsAnswer())
	}
	return err
}

// store adds a letter, if there is such a run.
func (x *exchange) store(run string, content []byte, needsAnswer bool) (found bool, err error) {
	const insert = `INSERT INTO letters (run, needs_answer, content) SELECT id, ?, ? FROM runs WHERE id = ? RETURNING 1`
	if err := x.QueryRow(insert, needsAnswer, content, run).Scan(&found); err != nil {
		return false, unlessNone(err)
	}
	x.written = append(x.written, run)
	_, err = x.Exec(wakeIfWrittenTo, x.now, run)
	return true, err
}

// Letters returns those that the run has not taken, the oldest first. A secret that the set cannot
// reveal arrives masked.
func (l *Log) Letters(secrets *secret.Set) ([]planexec.Letter, error) {
	return l.j.letters(revealOrMask(secrets), `run = ? AND id > ?`, l.record.ID, l.lastLetter.Load())
}

func (j *Journal) letters(reveal codec.Reveal, where string, args ...any) (letters []planexec.Letter, err error) {
	var c *codec.Codec
	err = j.each(func(rows *sql.Rows) (bool, error) {
		var letter planexec.Letter
		var content []byte
		if err := rows.Scan(&letter.ID, &content); err != nil {
			return false, err
		}
		if c == nil {
			c = codec.New(nil, reveal)
		}
		err := c.Unmarshal(content, &letter)
		letters = append(letters, letter)
		return true, err
	}, `SELECT id, content FROM letters WHERE `+where+` ORDER BY id`, args...)
	return letters, err
}

// WrittenTo returns the runs that have letters later than one, and the latest of those.
func (j *Journal) WrittenTo(after int64) (runs map[string]bool, last int64, err error) {
	runs, last = map[string]bool{}, after
	err = j.each(func(rows *sql.Rows) (bool, error) {
		var run string
		err := rows.Scan(&last, &run)
		runs[run] = true
		return true, err
	}, `SELECT id, run FROM letters WHERE id > ? ORDER BY id`, after)
	return runs, last, err
}

// Bounce tells the parent of a run that cannot be taken up why its letters get no answer. It reports
// whether any needed one.
func (j *Journal) Bounce(r Row, why string) (bounced bool, err error) {
	letters, err := j.letters(codec.Masked, `run = ? AND needs_answer`, r.ID)
	if err != nil || letters == nil {
		return false, err
	}
	last := letters[len(letters)-1]
	err = j.exchange(func(x *exchange) error {
		const remove = `DELETE FROM letters WHERE run = ?1 AND needs_answer AND id <= ?2;
			UPDATE runs SET alarm = NULL WHERE id = ?1 AND ended IS NOT NULL AND NOT EXISTS (SELECT 1 FROM letters WHERE run = ?1 AND needs_answer)`
		if _, err := x.Exec(remove, r.ID, last.ID); err != nil {
			return err
		}
		return x.post(r.Parent, last.Bounce(r.ID, why, time.Now()))
	})
	return err == nil, err
}
