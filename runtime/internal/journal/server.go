package journal

import (
	"database/sql"
	"slices"
)

// AddServer records that this process serves a script. That holds until RemoveServer, or until the
// lock of its name as an owner is dropped.
func (j *Journal) AddServer(script string) error {
	self, err := j.self()
	if err != nil {
		return err
	}
	known, err := j.servers(script)
	if err != nil {
		return err
	}
	return j.write(func(tx *sql.Tx) error {
		for _, owner := range known {
			if j.present(owner) {
				continue
			}
			if _, err := tx.Exec(deleteServer, script, owner); err != nil {
				return err
			}
		}
		_, err := tx.Exec(`REPLACE INTO servers (script, owner) VALUES (?, ?)`, script, self)
		return err
	})
}

// AdoptOldRuns marks as served the script's runs of format 1, which does not say who has started one.
// It leaves out those that began neither in one of the server's folders nor in that of a trigger's run.
func (j *Journal) AdoptOldRuns(script, dir, realDir string) error {
	return j.exec(`UPDATE runs INDEXED BY runs_to_adopt SET served = 1
		WHERE script = ?1 AND format = 1 AND resumable AND NOT served
		AND (dir IN (?2, ?3) OR dir IN (SELECT dir FROM runs WHERE script = ?1 AND fired_by <> ''))`, script, dir, realDir)
}

const deleteServer = `DELETE FROM servers WHERE script = ? AND owner = ?`

// RemoveServer undoes AddServer.
func (j *Journal) RemoveServer(scripts ...string) error {
	self, err := j.self()
	if err != nil {
		return err
	}
	return j.write(func(tx *sql.Tx) error {
		for _, script := range scripts {
			if _, err := tx.Exec(deleteServer, script, self); err != nil {
				return err
			}
		}
		return nil
	})
}

// Unfinished returns the scripts whose servers would have a run with work left to do or undo.
func (j *Journal) Unfinished() ([]string, error) {
	return j.texts(`SELECT DISTINCT ` + server + ` FROM runs INDEXED BY runs_by_status
		WHERE status IN ('running', 'waiting', 'failed', 'rejected', 'cancelled') AND resumable`)
}

// HasServer reports whether a live process serves the script.
func (j *Journal) HasServer(script string) (bool, error) {
	known, err := j.servers(script)
	return slices.ContainsFunc(known, j.present), err
}

func (j *Journal) servers(script string) (owners []string, err error) {
	return j.texts(`SELECT owner FROM servers WHERE script = ?`, script)
}

// texts returns the one column of a query.
func (j *Journal) texts(query string, args ...any) (texts []string, err error) {
	err = j.each(func(rows *sql.Rows) (bool, error) {
		var text string
		err := rows.Scan(&text)
		texts = append(texts, text)
		return true, err
	}, query, args...)
	return texts, err
}

// present reports whether an owner's name is that of this journal, or of another live process.
func (j *Journal) present(owner string) bool {
	j.mu.Lock()
	mine := owner == j.owner
	j.mu.Unlock()
	return owner != "" && (mine || j.lives(owner))
}

// exec is write for one statement.
func (j *Journal) exec(statement string, args ...any) error {
	return j.write(func(tx *sql.Tx) error {
		_, err := tx.Exec(statement, args...)
		return err
	})
}
