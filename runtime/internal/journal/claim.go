package journal

import (
	"bytes"
	"database/sql"
	"errors"

	"github.com/nexus/nexus/runtime/internal/codec"
)

// ErrOwned refuses a claim to a run that a live process owns.
var ErrOwned = errors.New("a live process owns the run")

// Claim is a try at owning a run that has no live owner.
type Claim struct {
	ID   string
	Last *Log // Unless it is nil, it has released the run, and is used up. Only what was added since is read.

	// The outcome.
	Log       *Log // Use must come before Append.
	Unchanged bool // The run is as Last has left it.
	Err       error

	verified int64 // How many of the run's parts are known to be sound.
}

// Claim is ClaimAll for one run.
func (j *Journal) Claim(id string) (*Log, error) {
	c := &Claim{ID: id}
	j.ClaimAll(c)
	return c.Log, c.Err
}

// ClaimAll gives each claim its outcome. They share one commit.
func (j *Journal) ClaimAll(claims ...*Claim) {
	var sound []*Claim
	for _, c := range claims {
		if c.Err = c.prepare(j); c.Err == nil {
			sound = append(sound, c)
		}
	}
	if sound == nil {
		return
	}
	err := j.write(func(tx *sql.Tx) error {
		for _, c := range sound {
			if err := c.Log.own(tx, c.ID); errors.Is(err, ErrOwned) || errors.Is(err, sql.ErrNoRows) {
				c.Err = j.explain(err)
			} else if err != nil {
				return err
			}
		}
		return nil
	})
	for _, c := range sound {
		if err != nil {
			c.Err = err
		}
		if c.Err != nil {
			c.Log.drop()
		} else if c.Err = c.catchUp(); c.Err != nil {
			c.Log.Abandon()
		}
		if c.Err != nil {
			c.Log, c.Unchanged = nil, false
		}
	}
}

// prepare makes the claim's log, once it has checked what the run has stored.
func (c *Claim) prepare(j *Journal) (err error) {
	if err := j.Trouble(); err != nil {
		return err
	}
	l := &Log{j: j, asked: true, words: new(codec.Words)}
	if c.Unchanged = c.Last != nil && c.Last.isGivenUp(); c.Unchanged {
		c.verified, l.words = c.Last.Parts(), c.Last.words
		l.words.Condense()
	} else if c.verified, err = j.verify(c.ID, l.addWords); err != nil {
		return err
	}
	if l.self, err = j.self(); err == nil {
		c.Log = l
	}
	return err
}

func (l *Log) isGivenUp() bool {
	l.j.writing.Lock()
	defer l.j.writing.Unlock()
	return l.givenUp
}

func (l *Log) own(tx *sql.Tx, id string) (err error) {
	j := l.j
	if l.record, err = j.scan(tx.QueryRow(selectRuns+` WHERE id = ?`, id)); err != nil {
		return err
	}
	if l.record.Live {
		return refusal{ErrOwned}
	}
	l.seq, l.state, l.stored, l.priorOwner = l.record.seq, l.record.stored, true, l.record.Owner
	if err := tx.QueryRow(countParts, chunkID(l.seq, 0), chunkID(l.seq+1, -1)).Scan(&l.chunks); err != nil {
		return err
	}
	// What is added is in today's format, which an older nexus that is still running must not misread.
	if _, err = tx.Exec(`UPDATE runs SET owner = ?, format = ? WHERE seq = ?`, l.self, Format, l.seq); err == nil {
		j.hold(id, l)
	}
	return err
}

// catchUp reads the run's waiters, and what another owner may have added since the run was verified.
func (c *Claim) catchUp() error {
	l := c.Log
	c.Unchanged = c.Unchanged && l.Parts() == c.verified
	if _, err := l.j.parts(l.record, c.verified, l.addWords); err != nil {
		return err
	}
	return l.readListens()
}

func (l *Log) addWords(part []byte) error {
	for line := range bytes.Lines(part) {
		l.words.Add(line)
	}
	return nil
}

func (j *Journal) hold(id string, l *Log) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.held[id] = l
}
