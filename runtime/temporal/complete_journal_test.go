package temporal

import (
	"bytes"
	"compress/gzip"
	"database/sql"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/nexus/nexus/runtime/internal/journal"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
)

// These tests take the fixtures of all releases together, so what a release adds is demanded of its own.
// They are here because the journal's and Temporal's read the code in the same way.

const journals = "../../testdata/journal/"

var notInJournals = map[string]string{
	"input lost":               "only Temporal's workers die apart from their runs",
	"input postponed":          "only a drill has it, and stores nothing",
	"planexec.Postponed.step":  "only a drill has it, and stores nothing",
	"planexec.Signalled.error": "only Temporal limits the waiters for a signal",

	"plan.ToolKind=private":      "only a tool that is written in Go has it",
	"planexec.Failure=unstarted": "it takes a stop in the instant before a call",
	"planexec.Report.permanent":  "it takes a family of 33 runs",
	"planexec.Returned.cut":      "it takes an output of megabytes",
}

// lineTypes returns the members of the codec's line, each with its type if it has members in turn.
func lineTypes(t *testing.T) map[string]reflect.Type {
	types := map[string]reflect.Type{}
	for _, name := range taggedStructs(t, "../internal/codec")["line"] {
		types[name] = reflect.TypeOf(decodeFact(name))
	}
	types["about"] = reflect.TypeFor[planexec.Subject]()
	return types
}

func TestJournalsHaveEveryKindOfInput(t *testing.T) {
	types, words := lineTypes(t), wordsOf(t, machine, "../plan")
	delete(words, "plan.Status") // Most are of steps, and in no input.
	all, stored := kinds{}, kinds{}
	for name, of := range types {
		if all["input "+name] = true; of != nil {
			all.addType(of, words)
		}
	}
	for _, db := range storedJournals(t) {
		for _, lines := range column(t, db, "SELECT lines FROM inputs") {
			for _, line := range objects(t, []byte(lines)) {
				for name, v := range line {
					if stored["input "+name] = true; types[name] != nil {
						stored.addValue(types[name], v)
					}
				}
			}
		}
	}
	demand(t, all, stored, notInJournals)
}

func TestJournalsHaveRowsInEveryTable(t *testing.T) {
	const tables = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite_%'"
	dir := t.TempDir()
	today, err := journal.Open(dir)
	must(t, err)
	must(t, today.Close())
	all, stored := kinds{}, kinds{}
	for _, table := range column(t, openDatabase(t, filepath.Join(dir, "nexus.db")), tables) {
		all["a row of "+table] = true
	}
	for _, db := range storedJournals(t) {
		for _, table := range column(t, db, tables) {
			if column(t, db, "SELECT 1 FROM "+table+" LIMIT 1") != nil {
				stored["a row of "+table] = true
			}
		}
	}
	demand(t, all, stored, nil)
}

func TestJournalsHaveEveryKindOfLogEntry(t *testing.T) {
	entry := reflect.TypeFor[plan.LogEntry]()
	all, stored := kinds{}, kinds{}
	all.addType(entry, wordsOf(t, "../plan"))
	for _, name := range taggedStructs(t, "../internal/logfile")["record"] {
		all["logfile.record."+name] = true
	}
	for _, archive := range glob(t, journals+"*/logs.txtar.gz") {
		for _, file := range txtar.Parse(unzip(t, archive)).Files {
			for _, line := range objects(t, file.Data) {
				stored.addValue(entry, line)
				for name := range line {
					stored["logfile.record."+name] = true
				}
			}
		}
	}
	demand(t, all, stored, map[string]string{"plan.LogEntry.missing": "a reader works it out from the positions"})
}

func storedJournals(t *testing.T) (all []*sql.DB) {
	for _, file := range glob(t, journals+"*/nexus.db.gz") {
		path := filepath.Join(t.TempDir(), "nexus.db")
		must(t, os.WriteFile(path, unzip(t, file), 0o600))
		all = append(all, openDatabase(t, path))
	}
	for _, file := range glob(t, journals+"*/journal.sql") {
		statements, err := os.ReadFile(file)
		must(t, err)
		db := openDatabase(t, filepath.Join(t.TempDir(), "nexus.db"))
		_, err = db.Exec(string(statements))
		must(t, err)
		all = append(all, db)
	}
	return all
}

func openDatabase(t *testing.T, path string) *sql.DB {
	db, err := sql.Open("sqlite", path)
	must(t, err)
	t.Cleanup(func() { must(t, db.Close()) })
	return db
}

func column(t *testing.T, db *sql.DB, query string) (texts []string) {
	rows, err := db.Query(query)
	must(t, err)
	for rows.Next() {
		texts = append(texts, "")
		must(t, rows.Scan(&texts[len(texts)-1]))
	}
	must(t, rows.Err())
	return texts
}

func glob(t *testing.T, pattern string) []string {
	files, err := filepath.Glob(pattern)
	if files == nil {
		t.Fatal("there is no", pattern, err)
	}
	return files
}

func unzip(t *testing.T, path string) []byte {
	zipped, err := os.ReadFile(path)
	must(t, err)
	reader, err := gzip.NewReader(bytes.NewReader(zipped))
	must(t, err)
	data, err := io.ReadAll(reader)
	must(t, err)
	return data
}

func objects(t *testing.T, lines []byte) (all []map[string]any) {
	for decoder := json.NewDecoder(bytes.NewReader(lines)); decoder.More(); {
		all = append(all, nil)
		must(t, decoder.Decode(&all[len(all)-1]))
	}
	return all
}
