package journal

import (
	"bytes"
	"database/sql"
	"errors"
	"hash/crc32"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
)

// Replay feeds a run's inputs to a new machine.
func (j *Journal) Replay(r Record, m *planexec.Machine, reveal codec.Reveal) error {
	return j.Follow(r, m, reveal)(func(planexec.Input, []planexec.Effect) {})
}

// Follow is Replay in instalments. Each call of advance feeds the machine what has been stored
// since the last, and shows each input to visit, with its effects.
func (j *Journal) Follow(r Record, m *planexec.Machine, reveal codec.Reveal) (advance func(visit func(planexec.Input, []planexec.Effect)) error) {
	lineCodec, read := codec.New(nil, reveal), int64(0)
	return func(visit func(planexec.Input, []planexec.Effect)) error {
		status, err := j.parts(r, read, func(lines []byte) error {
			read++
			for line := range bytes.Lines(lines) {
				in, err := lineCodec.Decode(line)
				if err != nil {
					return j.unreadable(r, err)
				}
				effects, taken := m.Apply(in)
				if !taken {
					return j.damaged("run %s does not replay", r.ID)
				}
				visit(in, effects)
			}
			return nil
		})
		if err == nil && status != "" && status != m.Status() { // The loss of the last parts leaves no gap.
			return j.damaged("run %s is %s, but its parts end before that", r.ID, status)
		}
		return err
	}
}

// parts visits a run's rows of inputs, after skipping some, and returns the status that was stored
// along with the last, if there was one.
func (j *Journal) parts(r Record, skip int64, visit func(lines []byte) error) (status plan.Status, err error) {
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

// verify checks a run's checksums, so that a claim writes nothing to a damaged database.
func (j *Journal) verify(id string) error {
	r, err := j.Find(id)
	if err == nil {
		_, err = j.parts(r, 0, func([]byte) error { return nil })
	}
	if err == nil {
		_, err = j.Origin(r, codec.Masked)
	}
	return err
}

func (j *Journal) unreadable(r Record, err error) error {
	if lacking, ok := errors.AsType[codec.Lacking](err); ok {
		return refusal{lacking}
	}
	if err != nil {
		return j.damaged("run %s cannot be read: %v", r.ID, err)
	}
	return nil
}
