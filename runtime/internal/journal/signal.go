package journal

import (
	"database/sql"
	"time"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/planexec"
)

// Signal is a fact for a run that another process owns.
type Signal struct {
	ID   int64
	Run  string
	Fact planexec.Fact
}

// Send leaves a fact for a run's owner, who removes it once that is in the run's log.
func (j *Journal) Send(run string, fact planexec.Fact) (id int64, err error) {
	line, err := codec.New(nil, nil).Encode(planexec.Input{At: time.Now(), Fact: fact})
	if err != nil {
		return 0, err
	}
	err = j.write(func(tx *sql.Tx) error {
		return tx.QueryRow(`INSERT INTO signals (run, line) VALUES (?, ?) RETURNING id`, run, line).Scan(&id)
	})
	return id, err
}

// Signals returns those that wait, oldest first. There are hardly ever any.
func (j *Journal) Signals() (signals []Signal, err error) {
	err = j.each(func(rows *sql.Rows) (bool, error) {
		var s Signal
		var line []byte
		if err := rows.Scan(&s.ID, &s.Run, &line); err != nil {
			return false, err
		}
		in, err := codec.New(nil, codec.Masked).Decode(line)
		s.Fact = in.Fact
		signals = append(signals, s)
		return true, err
	}, `SELECT id, run, line FROM signals ORDER BY id`)
	return signals, err
}

// Remove removes a signal.
func (j *Journal) Remove(signal int64) error {
	return j.write(func(tx *sql.Tx) error {
		_, err := tx.Exec(`DELETE FROM signals WHERE id = ?`, signal)
		return err
	})
}
