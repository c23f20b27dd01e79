package journal

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/internal/replay"
	"github.com/nexus/nexus/runtime/plan"
)

// Replay feeds a run's inputs to a new machine.
func (j *Journal) Replay(r Row, m *planexec.Machine, reveal codec.Reveal) error {
	return j.Follow(r, replay.New(m, reveal))(nil)
}

// Follow returns a function that gives a player what has been stored since its last call.
func (j *Journal) Follow(r Row, p *replay.Player) (advance func(replay.Visit) error) {
	read := int64(0)
	return func(visit replay.Visit) error {
		var lines [][]byte
		parts := read
		status, err := j.parts(r, read, func(part []byte) error {
			p.Reading.Add(int64(len(part))) // It is in memory well before it is played.
			parts, lines = parts+1, slices.AppendSeq(lines, bytes.Lines(part))
			return nil
		})
		if err != nil {
			return err
		}
		// The loss of the last parts leaves no gap, but it does leave the machine in another status.
		read = parts
		return j.unreadable(r, p.Play(lines, status, visit))
	}
}

// parts visits a run's rows of inputs, after skipping some, and returns the status that was stored
// along with the last, if there was one.
func (j *Journal) parts(r Row, skip int64, visit func(lines []byte) error) (status plan.Status, err error) {
	if r.format > Format {
		return "", j.tooNew("has the run "+r.ID, r.format, Format)
	}
	next := chunkID(r.seq, skip)
	const query = `SELECT inputs.id, checksum, lines, status FROM runs, inputs WHERE seq = ? AND inputs.id BETWEEN ? AND ? ORDER BY inputs.id`
	err = j.each(func(rows *sql.Rows) (bool, error) {
		var id int64
		var checksum uint32
		var lines []byte
		if err := rows.Scan(&id, &checksum, &lines, &status); err != nil {
			return false, err
		}
		if id != next || crc32.ChecksumIEEE(lines) != checksum {
			return false, j.damaged("part %d of run %s is not as it was stored", next-chunkID(r.seq, -1), r.ID)
		}
		next++
		return true, visit(lines)
	}, query, r.seq, next, chunkID(r.seq+1, -1))
	if err == nil && next == chunkID(r.seq, 0) {
		return "", j.damaged("run %s has no inputs", r.ID)
	}
	return status, err
}

// verify checks a run's checksums and rules, so that a claim writes nothing to a damaged or newer run.
// It visits the run's parts on the way, and returns their number.
func (j *Journal) verify(id string, visit func(part []byte) error) (parts int64, err error) {
	r, err := j.Find(id)
	if err != nil {
		return 0, err
	}
	_, err = j.parts(r, 0, func(part []byte) error {
		if parts++; parts == 1 {
			first, _, _ := bytes.Cut(part, []byte("\n"))
			if err := codec.CheckRules(first); err != nil {
				return j.unreadable(r, err)
			}
		}
		return visit(part)
	})
	if err == nil {
		_, err = j.Origin(r, codec.Masked)
	}
	return parts, err
}

// unreadable says what an error of reading or replaying a run means for the user.
func (j *Journal) unreadable(r Row, err error) error {
	if lacking, ok := errors.AsType[codec.Lacking](err); ok {
		return refusal{lacking}
	} else if newer, ok := errors.AsType[*planexec.TooNew](err); ok {
		return &Error{j.path(), fmt.Errorf("has the run %s, but %w", r.ID, newer)}
	} else if misfit, ok := errors.AsType[*replay.Misfit](err); ok {
		return &Error{j.path(), fmt.Errorf("has the run %s, which %w. Nothing has been performed or changed; "+
			"try the nexus that stored the run, and if that fails too, restore the journal from a copy", r.ID, misfit)}
	} else if err != nil {
		return j.damaged("run %s cannot be read: %v", r.ID, err)
	}
	return nil
}
