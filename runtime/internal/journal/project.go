package journal

import (
	"database/sql"

	"github.com/nexus/nexus/runtime/internal/driver"
)

const selectIdentity = `SELECT script FROM script_names WHERE name = ?`

// Identity implements [driver.Names].
func (j *Journal) Identity(name string) (identity string, err error) {
	err = j.each(func(rows *sql.Rows) (bool, error) { return false, rows.Scan(&identity) }, selectIdentity, name)
	return identity, err
}

// Bind implements [driver.Names]. It also notes where the project is now, and takes over the runs that
// the script has had under this path without its name.
func (j *Journal) Bind(o *driver.Origin, current bool) (identity string, err error) {
	const settled = `SELECT script FROM script_names JOIN projects USING (project) WHERE name = ?1 AND (root = ?2 OR NOT ?4)
		AND (script = ?3 OR NOT EXISTS (SELECT 1 FROM runs WHERE script = ?3))`
	err = j.each(func(rows *sql.Rows) (bool, error) { return false, rows.Scan(&identity) }, settled, o.Name(), o.Project.Root, o.Script, current)
	if identity != "" || err != nil {
		return identity, err
	}
	err = j.write(func(tx *sql.Tx) error {
		var taken bool
		if err := tx.QueryRow(`SELECT EXISTS (SELECT 1 FROM script_names WHERE script = ?)`, o.Script).Scan(&taken); err != nil {
			return err
		}
		if _, err := tx.Exec(`INSERT INTO projects VALUES (?, ?) ON CONFLICT DO UPDATE SET root = excluded.root WHERE ?`, o.Project.Name, o.Project.Root, current); err != nil {
			return err
		}
		const bind = `INSERT INTO script_names VALUES (?1, ?2, ?3, iif(?5, ?1, ?4)) ON CONFLICT (name) DO UPDATE SET name = name RETURNING script`
		if err := tx.QueryRow(bind, o.Name(), o.Project.Name, o.Within(), o.Script, taken).Scan(&identity); err != nil || taken || identity == o.Script {
			return err
		}
		return moveRuns(tx, o.Script, identity)
	})
	return identity, err
}

func moveRuns(tx *sql.Tx, from, to string) error {
	for _, statement := range []string{
		`UPDATE runs SET root_script = ?2 WHERE parent <> '' AND root_script = ?1 AND EXISTS (SELECT 1 FROM runs WHERE script = ?1)`,
		`UPDATE runs SET path = script, script = ?2 WHERE script = ?1`,
		`UPDATE handovers SET script = ?2 WHERE script = ?1`,
		`INSERT INTO queues SELECT ?2, fired_by, length FROM queues WHERE script = ?1 ON CONFLICT DO UPDATE SET length = length + excluded.length`,
		`DELETE FROM queues WHERE script = ?1 AND script <> ?2`,
	} {
		if _, err := tx.Exec(statement, from, to); err != nil {
			return err
		}
	}
	return nil
}

// Home returns where a script's project was last used, or the zero Home if it has none.
func (j *Journal) Home(identity string) (home driver.Home, err error) {
	err = j.each(func(rows *sql.Rows) (bool, error) { return false, rows.Scan(&home.Name, &home.Root, &home.Within) },
		`SELECT project, root, within FROM script_names JOIN projects USING (project) WHERE script = ?`, identity)
	return home, err
}

// Follow has a claimed run follow its project for this turn.
func (l *Log) Follow(home driver.Home) {
	l.j.mu.Lock()
	defer l.j.mu.Unlock()
	r := &l.record
	r.Home, r.Dir = home, home.From(r.ScriptPath()).Path(r.Dir)
}
