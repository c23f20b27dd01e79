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

// Bind implements [driver.Names]. It also notes the project's folder, and takes over the runs that
// the script has had under this path without its name.
func (j *Journal) Bind(o *driver.Origin, current bool) (identity string, err error) {
	const settled = `SELECT script FROM script_names JOIN projects USING (project) WHERE name = ?1 AND (root = ?2 OR NOT ?4)
		AND (project, ?2) IN (SELECT project, root FROM project_folders)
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
		if _, err := tx.Exec(`INSERT OR IGNORE INTO project_folders VALUES (?, ?)`, o.Project.Name, o.Project.Root); err != nil {
			return err
		}
		const bind = `INSERT INTO script_names VALUES (?1, ?2, iif(?4, ?1, ?3)) ON CONFLICT (name) DO UPDATE SET name = name RETURNING script`
		if err := tx.QueryRow(bind, o.Name(), o.Project.Name, o.Script, taken).Scan(&identity); err != nil || taken || identity == o.Script {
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

// ProjectOf returns the project of a run's outermost run, or else its own, in the folder where that was last
// run or served. It is zero if they have none.
func (j *Journal) ProjectOf(r Row) (p driver.Project, err error) {
	err = j.each(func(rows *sql.Rows) (bool, error) { return false, rows.Scan(&p.Name, &p.Root) },
		`SELECT project, root FROM script_names JOIN projects USING (project) WHERE script IN (?1, ?2) ORDER BY script <> ?1`, r.Server(), r.Script)
	return p, err
}

// ProjectAround returns a project in the innermost of all its folders that holds a path. It is zero if none does.
func (j *Journal) ProjectAround(name, path string) (around driver.Project, err error) {
	err = j.each(func(rows *sql.Rows) (bool, error) {
		p := driver.Project{Name: name}
		err := rows.Scan(&p.Root)
		if p.Holds(path) {
			around = p
		}
		return around.Name == "", err
	}, `SELECT root FROM project_folders WHERE project = ? AND root <= ? ORDER BY root DESC`, name, path)
	return around, err
}

// WorkIn gives a claimed run another folder for this turn.
func (l *Log) WorkIn(dir string) {
	l.j.mu.Lock()
	defer l.j.mu.Unlock()
	l.record.Dir = dir
}
