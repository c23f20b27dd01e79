package journal

import (
	"database/sql"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/gofrs/flock"
)

// Format is the version of the schema, and of the encoding of inputs. Each run has that of its
// latest owner. What its inputs mean has a version of its own, [planexec.Rules].
const Format = 2

// applicationID marks a database as ours. It spells "nxus".
const applicationID = 0x6e787573

// migrations[n] takes a database from format n to n+1. One that has been released never changes.
var migrations = []string{`
CREATE TABLE sources (hash BLOB PRIMARY KEY, content BLOB NOT NULL);
CREATE TABLE runs (
	seq       INTEGER PRIMARY KEY,
	id        TEXT NOT NULL UNIQUE,
	format    INTEGER NOT NULL,
	sources   BLOB NOT NULL,
	script    TEXT NOT NULL,
	dir       TEXT NOT NULL,
	goal      TEXT NOT NULL,
	started   INTEGER NOT NULL,
	status    TEXT NOT NULL,
	error     TEXT NOT NULL,
	ended     INTEGER,
	resumable INTEGER NOT NULL,
	owner     TEXT,
	fired_by  TEXT NOT NULL,
	in_turn   INTEGER NOT NULL,
	queued    INTEGER NOT NULL,
	wake      INTEGER
);
CREATE INDEX runs_by_status ON runs (status);
CREATE INDEX runs_by_script ON runs (script);
CREATE INDEX runs_by_both ON runs (script, status);
CREATE INDEX runs_queued ON runs (script, fired_by) WHERE queued;
CREATE INDEX runs_to_wake ON runs (script, wake) WHERE wake IS NOT NULL;
CREATE INDEX runs_of_triggers ON runs (script, fired_by) WHERE ended IS NULL AND fired_by <> '';
CREATE TABLE firings (key BLOB PRIMARY KEY, digest TEXT NOT NULL, run TEXT NOT NULL, expires INTEGER) WITHOUT ROWID;
CREATE TABLE marks (series BLOB PRIMARY KEY, time INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE inputs (id INTEGER PRIMARY KEY, checksum INTEGER NOT NULL, lines BLOB NOT NULL);
CREATE TABLE signals (id INTEGER PRIMARY KEY AUTOINCREMENT, run TEXT NOT NULL, line BLOB NOT NULL);
`, `
-- Inputs name their rules, and what they answer.

-- Servers count their commits, to notice an older copy that is written over the database.
CREATE TABLE commits (count INTEGER NOT NULL);
INSERT INTO commits VALUES (0);

-- A server carries its own runs on, and commands leave their directions for it.
ALTER TABLE runs ADD COLUMN served INTEGER NOT NULL DEFAULT 0;
UPDATE runs SET served = 1 WHERE fired_by <> '' OR queued;
CREATE TABLE servers (owner TEXT NOT NULL, script TEXT NOT NULL, PRIMARY KEY (script, owner)) WITHOUT ROWID;
CREATE TABLE handovers (
	id         INTEGER PRIMARY KEY AUTOINCREMENT,
	run        TEXT NOT NULL,
	script     TEXT NOT NULL,
	directions BLOB NOT NULL,
	part       INTEGER NOT NULL,
	taker      TEXT NOT NULL DEFAULT '',
	delayed    INTEGER NOT NULL DEFAULT 0,
	outcome    TEXT NOT NULL DEFAULT '',
	message    TEXT NOT NULL DEFAULT ''
);
CREATE INDEX handovers_open ON handovers (script) WHERE outcome = '';

-- A run may be another's child. It is then carried on by the servers of the outermost run's script.
ALTER TABLE runs ADD COLUMN parent TEXT NOT NULL DEFAULT '';
ALTER TABLE runs ADD COLUMN called INTEGER NOT NULL DEFAULT 0;
ALTER TABLE runs ADD COLUMN lineage TEXT NOT NULL DEFAULT '';
ALTER TABLE runs ADD COLUMN root_script TEXT NOT NULL DEFAULT '';
CREATE INDEX runs_by_parent ON runs (parent) WHERE parent <> '';

-- Neither finding the next run nor measuring a queue reads all of the queue.
DROP INDEX runs_to_wake;
CREATE INDEX runs_due ON runs (iif(parent = '', script, root_script), status, wake) WHERE wake IS NOT NULL AND NOT (queued AND in_turn);
CREATE TABLE queues (script TEXT NOT NULL, fired_by TEXT NOT NULL, length INTEGER NOT NULL, PRIMARY KEY (script, fired_by)) WITHOUT ROWID;
INSERT INTO queues SELECT script, fired_by, count(*) FROM runs WHERE queued GROUP BY script, fired_by;
DROP INDEX runs_queued;
CREATE TRIGGER queue_joined AFTER INSERT ON runs WHEN new.queued BEGIN
	INSERT INTO queues VALUES (new.script, new.fired_by, 1) ON CONFLICT DO UPDATE SET length = length + 1;
END;
CREATE TRIGGER queue_left AFTER UPDATE OF queued ON runs WHEN old.queued AND NOT new.queued BEGIN
	UPDATE queues SET length = length - 1 WHERE script = old.script AND fired_by = old.fired_by;
END;

-- A run that waits for a time or a signal needs no owner.
ALTER TABLE runs ADD COLUMN asleep INTEGER NOT NULL DEFAULT 0;
ALTER TABLE runs ADD COLUMN alarm INTEGER;
ALTER TABLE runs ADD COLUMN yes_by TEXT NOT NULL DEFAULT '';
ALTER TABLE runs ADD COLUMN asking INTEGER NOT NULL DEFAULT 0;
CREATE INDEX runs_by_alarm ON runs (iif(parent = '', script, root_script), alarm) WHERE alarm IS NOT NULL;
CREATE INDEX runs_below ON runs (lineage, owner, alarm, asleep, status, ended) WHERE lineage <> '' AND (ended IS NULL OR alarm IS NOT NULL);

-- A server that starts reads no row of a run that rests.
CREATE INDEX runs_driven ON runs (seq) WHERE status IN ('running', 'waiting') AND (status = 'running' OR owner IS NOT NULL) AND NOT asleep;
CREATE INDEX runs_to_adopt ON runs (script) WHERE format = 1 AND resumable AND NOT served;

-- Signals, and the steps that wait for them.
CREATE TABLE waiters (
	id      INTEGER PRIMARY KEY,
	run     TEXT NOT NULL,
	effect  INTEGER NOT NULL,
	name    BLOB NOT NULL,
	label   BLOB NOT NULL,
	step    BLOB NOT NULL,
	item    INTEGER NOT NULL,
	since   INTEGER NOT NULL,
	expires INTEGER,
	signal  INTEGER,
	UNIQUE (run, effect)
);
CREATE INDEX waiters_free ON waiters (name) WHERE signal IS NULL;
CREATE INDEX waiters_signalled ON waiters (run) WHERE signal IS NOT NULL;
CREATE INDEX waiters_by_signal ON waiters (signal) WHERE signal IS NOT NULL;
CREATE TABLE sent_signals (
	id      INTEGER PRIMARY KEY,
	name    BLOB NOT NULL,
	label   BLOB NOT NULL,
	sent    INTEGER NOT NULL,
	expires INTEGER, -- One that was sent to all has none, and is never kept.
	kept    INTEGER NOT NULL,
	value   BLOB NOT NULL
);
CREATE INDEX signals_kept ON sent_signals (name) WHERE kept;
CREATE INDEX signals_by_expiry ON sent_signals (expires) WHERE kept;
CREATE TABLE signal_keys (key BLOB PRIMARY KEY, digest BLOB NOT NULL, runs BLOB NOT NULL, kept INTEGER NOT NULL, expires INTEGER NOT NULL);
CREATE INDEX signal_keys_by_expiry ON signal_keys (expires);

-- The kept signals are counted by name, and all together under the empty name.
CREATE TABLE kept_counts (name BLOB PRIMARY KEY, count INTEGER NOT NULL) WITHOUT ROWID;
CREATE TRIGGER signal_kept AFTER INSERT ON sent_signals WHEN new.kept BEGIN
	INSERT INTO kept_counts VALUES (new.name, 1), (x'', 1) ON CONFLICT DO UPDATE SET count = count + 1;
END;
CREATE TRIGGER signal_moved AFTER UPDATE OF kept ON sent_signals BEGIN
	INSERT INTO kept_counts VALUES (new.name, new.kept - old.kept), (x'', new.kept - old.kept) ON CONFLICT DO UPDATE SET count = count + excluded.count;
	DELETE FROM kept_counts WHERE name = new.name AND count = 0;
END;
CREATE TRIGGER signal_dropped AFTER DELETE ON sent_signals WHEN old.kept BEGIN
	UPDATE kept_counts SET count = count - 1 WHERE name IN (old.name, x'');
	DELETE FROM kept_counts WHERE name = old.name AND count = 0;
END;

-- What runs have been told by their relatives, or of their locks, and have not taken yet.
CREATE TABLE letters (id INTEGER PRIMARY KEY AUTOINCREMENT, run TEXT NOT NULL, needs_answer INTEGER NOT NULL, content BLOB NOT NULL);
CREATE INDEX letters_by_run ON letters (run);

-- The holders of locks and their waiters, and for each waiter the owners that cannot end meanwhile.
CREATE TABLE locks (
	turn    INTEGER PRIMARY KEY,
	ticket  TEXT NOT NULL UNIQUE,
	name    TEXT NOT NULL,
	lender  TEXT NOT NULL,
	granted INTEGER NOT NULL,
	owner   TEXT NOT NULL,
	entry   TEXT NOT NULL
);
CREATE INDEX locks_by_queue ON locks (name, lender, granted);
CREATE INDEX locks_by_owner ON locks (owner, name);
CREATE TABLE lock_pins (ticket TEXT NOT NULL, owner TEXT NOT NULL, PRIMARY KEY (ticket, owner)) WITHOUT ROWID;
CREATE INDEX lock_pins_by_owner ON lock_pins (owner);

-- What stores hold. Names and keys may have secrets in them, so they are found by their hashes.
CREATE TABLE store_entries (
	store      TEXT NOT NULL,
	key        TEXT NOT NULL,
	label      BLOB,
	version    TEXT NOT NULL,
	expires    INTEGER,
	turn_since INTEGER NOT NULL,
	turn_until INTEGER NOT NULL,
	value      BLOB,
	PRIMARY KEY (store, key)
);
CREATE INDEX store_entries_by_expiry ON store_entries (expires) WHERE expires IS NOT NULL;

-- Lists say what has failed in a run and why it needs a person, and find it by its trigger or its text.
ALTER TABLE runs ADD COLUMN attention TEXT NOT NULL DEFAULT '';
ALTER TABLE runs ADD COLUMN unresumable TEXT NOT NULL DEFAULT '';
ALTER TABLE runs ADD COLUMN failed_optional INTEGER NOT NULL DEFAULT 0;
ALTER TABLE runs ADD COLUMN failed_items INTEGER NOT NULL DEFAULT 0;
ALTER TABLE runs ADD COLUMN started_by TEXT NOT NULL DEFAULT '';
ALTER TABLE runs ADD COLUMN summarized INTEGER NOT NULL DEFAULT 0;
UPDATE runs SET attention = 'question' WHERE status = 'waiting';
CREATE INDEX runs_in_need ON runs (seq) WHERE attention <> '' OR unresumable <> '';
CREATE INDEX runs_unsummarized ON runs (seq) WHERE NOT summarized;
CREATE INDEX runs_by_trigger ON runs (fired_by) WHERE fired_by <> '';
CREATE INDEX runs_by_script_and_trigger ON runs (script, fired_by) WHERE fired_by <> '';
CREATE TABLE run_texts (seq INTEGER PRIMARY KEY, text BLOB NOT NULL);
CREATE TRIGGER run_removed AFTER DELETE ON runs BEGIN
	DELETE FROM run_texts WHERE seq = old.seq;
END;

-- The scripts of a named project are stored under their identities, wherever they are.
ALTER TABLE runs ADD COLUMN path TEXT NOT NULL DEFAULT '';
CREATE TABLE projects (project TEXT PRIMARY KEY, root TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE project_folders (project TEXT NOT NULL, root TEXT NOT NULL, PRIMARY KEY (project, root)) WITHOUT ROWID;
CREATE TABLE script_names (name TEXT PRIMARY KEY, project TEXT NOT NULL, script TEXT NOT NULL UNIQUE) WITHOUT ROWID;

-- The named tokens that servers take, each known only by its hash.
CREATE TABLE tokens (
	hash    TEXT PRIMARY KEY,
	folded  TEXT NOT NULL UNIQUE,
	name    TEXT NOT NULL,
	roles   BLOB NOT NULL,
	scripts BLOB NOT NULL,
	added   INTEGER NOT NULL
) WITHOUT ROWID;

-- Each trigger's latest pause, and its run that a later firing would replace.
CREATE TABLE pauses (
	script   TEXT NOT NULL,
	fired_by TEXT NOT NULL,
	who      TEXT NOT NULL,
	reason   TEXT NOT NULL,
	since    INTEGER NOT NULL,
	until    INTEGER,
	PRIMARY KEY (script, fired_by)
) WITHOUT ROWID;
CREATE TABLE latest_firings (script TEXT NOT NULL, fired_by TEXT NOT NULL, run TEXT NOT NULL, PRIMARY KEY (script, fired_by)) WITHOUT ROWID;

-- The times that schedules have fired for outlast their runs. Evenly spaced ones share a row.
CREATE TABLE fired_times (schedule BLOB NOT NULL, first INTEGER NOT NULL, last INTEGER NOT NULL, step INTEGER NOT NULL, PRIMARY KEY (schedule, last)) WITHOUT ROWID;

-- A command queues a run as the script's server would.
CREATE TABLE server_terms (script TEXT PRIMARY KEY, max_queued INTEGER NOT NULL, dir TEXT NOT NULL) WITHOUT ROWID;
`}

// migrate brings the database up to date. It writes nothing to one that is newer, or not ours.
func (j *Journal) migrate(steps []string) error {
	if version, err := j.version(len(steps)); err != nil || version == len(steps) {
		return err
	}
	if j.dir != "" {
		// SQLite does not wait for another process when it changes to WAL, so they take turns.
		turn := flock.New(filepath.Join(j.dir, "migration.lock"))
		if err := turn.Lock(); err != nil {
			return err
		}
		defer func() { _ = turn.Close() }()
	}
	version, err := j.version(len(steps))
	if err != nil || version == len(steps) {
		return err
	}
	if err := j.awaitLock(func() error {
		_, err := j.writer.Exec(`PRAGMA journal_mode = WAL`)
		return err
	}); err != nil {
		return err
	}
	return j.transact(func(tx *sql.Tx) error {
		for _, step := range steps[version:] {
			if _, err := tx.Exec(step); err != nil {
				return err
			}
		}
		_, err := tx.Exec(fmt.Sprintf(`PRAGMA application_id = %d; PRAGMA user_version = %d`, applicationID, len(steps)))
		return err
	})
}

func (j *Journal) version(newest int) (version int, err error) {
	var application, tables int
	const query = `SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema) FROM pragma_user_version, pragma_application_id`
	switch err := j.awaitLock(func() error { return j.writer.QueryRow(query).Scan(&version, &application, &tables) }); {
	case err != nil:
		return 0, err
	case application != applicationID && (tables > 0 || version != 0) || version < 0:
		return 0, &Error{j.path(), errors.New("is some other program's database, and has been left as it is")}
	case version > newest:
		return 0, j.tooNew("is", version, newest)
	}
	return version, nil
}

func (j *Journal) tooNew(subject string, version, newest int) error {
	return &Error{j.path(), fmt.Errorf("%s in format %d, which is newer than this nexus knows (%d), and has been left as it is; upgrade nexus", subject, version, newest)}
}
