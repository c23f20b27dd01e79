package journal

import (
	"database/sql"
	"time"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/secret"
)

// Message is a fact for a run that another process owns. Its table is named signals, since a
// process of format 1 that is still running looks there.
type Message struct {
	ID   int64
	Run  string
	Fact planexec.Fact
}

// LeaveMessage leaves a fact for a run's owner, who removes it once that is in the run's log. It
// keeps the secrets, which may be nil, out of the fact.
func (j *Journal) LeaveMessage(run string, fact planexec.Fact, secrets *secret.Set) (id int64, err error) {
	line, err := codec.New(secrets, nil).Encode(planexec.Input{At: time.Now(), Fact: fact})
	if err != nil {
		return 0, err
	}
	err = j.write(func(tx *sql.Tx) error {
		return tx.QueryRow(`INSERT INTO signals (run, line) VALUES (?, ?) RETURNING id`, run, line).Scan(&id)
	})
	return id, err
}

// Messages returns those that wait, oldest first. There are hardly ever any.
func (j *Journal) Messages() (messages []Message, err error) {
	err = j.each(func(rows *sql.Rows) (bool, error) {
		var m Message
		var line []byte
		if err := rows.Scan(&m.ID, &m.Run, &line); err != nil {
			return false, err
		}
		in, err := codec.New(nil, revealOrMask(new(secret.Set))).Decode(line)
		m.Fact = in.Fact
		messages = append(messages, m)
		return true, err
	}, `SELECT id, run, line FROM signals ORDER BY id`)
	return messages, err
}

// RemoveMessage removes one that has been taken, or is withdrawn.
func (j *Journal) RemoveMessage(id int64) error {
	return j.exec(`DELETE FROM signals WHERE id = ?`, id)
}
