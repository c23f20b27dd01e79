package journal

import (
	"bytes"
	"database/sql"

	"github.com/go-json-experiment/json"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/secret"
)

// Handover is directions that a command has left for a server. One server at a time takes it, and
// gives it an outcome. The command removes it once it has read that.
type Handover struct {
	ID         int64
	Run        string
	Directions driver.Directions
	Taken      bool // A live server has it in hand.
	Delayed    bool // A server has had no room for the run.
	Outcome    Outcome
	Message    string // The error or, if it has been applied, a warning.

	// Part is how many parts the run had when the directions were left or, if they have been applied, just before that.
	Part int64
}

// Outcome is what has come of a handover. It is empty while that is open.
type Outcome string

// The outcomes.
const (
	Applied   Outcome = "applied"   // The server has carried the run on.
	Forwarded Outcome = "forwarded" // The run had come to have an owner, which has taken the directions.
	Refused   Outcome = "refused"
	Failed    Outcome = "failed"
)

// HandOver leaves directions for the servers of a run's script, with the secrets kept out of them.
func (j *Journal) HandOver(r Row, d driver.Directions, secrets *secret.Set) (id int64, err error) {
	directions, err := codec.New(secrets, nil).Marshal(d, json.OmitZeroStructFields(true))
	if err != nil {
		return 0, err
	}
	part, err := j.Parts(r)
	if err != nil {
		return 0, err
	}
	err = j.write(func(tx *sql.Tx) error {
		const query = `INSERT INTO handovers (run, script, directions, part) VALUES (?, ?, ?, ?) RETURNING id`
		return tx.QueryRow(query, r.ID, r.Server(), directions, part).Scan(&id)
	})
	return id, err
}

const (
	selectHandovers = `SELECT id, run, directions, part, taker, delayed, outcome, message FROM handovers`
	selectHandover  = selectHandovers + ` WHERE id = ?`
)

func (j *Journal) scanHandover(row interface{ Scan(...any) error }) (h Handover, err error) {
	var directions []byte
	var taker string
	if err := row.Scan(&h.ID, &h.Run, &directions, &h.Part, &taker, &h.Delayed, &h.Outcome, &h.Message); err != nil {
		return h, err
	}
	h.Taken = j.present(taker)
	err = codec.New(nil, revealOrMask(new(secret.Set))).Unmarshal(directions, &h.Directions)
	return h, err
}

// Handover returns one as it is now.
func (j *Journal) Handover(id int64) (Handover, error) {
	h, err := j.scanHandover(j.db.QueryRow(selectHandover, id))
	return h, j.explain(err)
}

// OpenHandovers returns the ids of a server's that have no outcome and no live taker, oldest first.
func (j *Journal) OpenHandovers(serves Serves) (ids []int64, err error) {
	err = j.each(func(rows *sql.Rows) (bool, error) {
		var id int64
		var script, taker string
		err := rows.Scan(&id, &script, &taker)
		if serves(script) && !j.present(taker) {
			ids = append(ids, id)
		}
		return true, err
	}, `SELECT id, script, taker FROM handovers INDEXED BY handovers_open WHERE outcome = '' ORDER BY id`)
	return ids, err
}

// OpenHandoversOf returns those of a run that have no outcome.
func (j *Journal) OpenHandoversOf(run string) (open []Handover, err error) {
	err = j.each(func(rows *sql.Rows) (bool, error) {
		h, err := j.scanHandover(rows)
		open = append(open, h)
		return true, err
	}, selectHandovers+` INDEXED BY handovers_open WHERE outcome = '' AND run = ?`, run)
	return open, err
}

// TakeHandover makes this journal the only one to act on a handover, if that is open and free.
func (j *Journal) TakeHandover(id int64) (taken bool, err error) {
	self, err := j.self()
	if err != nil {
		return false, err
	}
	return j.ifFree(id, `UPDATE handovers SET taker = ? WHERE id = ?`, self, id)
}

const deleteHandover = `DELETE FROM handovers WHERE id = ?`

// WithdrawHandover removes a handover, if that is open and free. No server will then act on it.
func (j *Journal) WithdrawHandover(id int64) (withdrawn bool, err error) {
	return j.ifFree(id, deleteHandover, id)
}

// ifFree runs a statement if the handover has neither an outcome nor a live taker.
func (j *Journal) ifFree(id int64, statement string, args ...any) (free bool, err error) {
	err = j.write(func(tx *sql.Tx) error {
		h, err := j.scanHandover(tx.QueryRow(selectHandover, id))
		if free = err == nil && h.Outcome == "" && !h.Taken; free {
			_, err = tx.Exec(statement, args...)
		}
		return unlessNone(err)
	})
	return free && err == nil, err
}

// DelayHandover records that a server has no room for the run now.
func (j *Journal) DelayHandover(id int64) error {
	return j.exec(`UPDATE handovers SET delayed = 1 WHERE id = ?`, id)
}

// SettleHandover gives the outcome of a handover that this journal has taken, unless it has one.
// With no outcome, it is free to be taken again.
func (j *Journal) SettleHandover(id int64, outcome Outcome, message string) error {
	return j.exec(`UPDATE handovers SET outcome = ?, message = ?, taker = '' WHERE id = ? AND outcome = ''`, outcome, message, id)
}

// RemoveHandover removes one whose outcome has been read.
func (j *Journal) RemoveHandover(id int64) error { return j.exec(deleteHandover, id) }

// Parts returns how many commits have added to the run's inputs.
func (j *Journal) Parts(r Row) (n int64, err error) {
	err = j.db.QueryRow(countParts, chunkID(r.seq, 0), chunkID(r.seq+1, -1)).Scan(&n)
	return n, j.explain(err)
}

// InputsIn returns how many inputs the run's first parts hold.
func (j *Journal) InputsIn(r Row, parts int64) (n int, err error) {
	_, err = j.parts(r, 0, func(lines []byte) error {
		if parts--; parts >= 0 {
			n += bytes.Count(lines, []byte("\n"))
		}
		return nil
	})
	return n, err
}
