package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/rogpeppe/go-internal/txtar"
)

// enter moves the scenario that makes a fixture to the neutral folder.
func enter(ts *testscript.TestScript, _ []string) {
	ts.Check(os.CopyFS(neutral, os.DirFS(ts.Getenv("WORK"))))
	ts.Check(ts.Chdir(neutral))
	ts.Setenv("NEXUS_STATE_DIR", neutral+"/.state")
}

// dump writes the fixture from the scenario's state folder.
func (f fixture) dump(ts *testscript.TestScript, _ []string) {
	statements, logs := dumpJournal(ts), dumpLogs(ts)
	expected, err := json.Marshal(results(ts))
	ts.Check(err)
	expected = bytes.ReplaceAll(expected, []byte(`},{"`), []byte("},\n{\"")) // Indenting would double its size.
	if work := ts.Getenv("WORK"); strings.Contains(statements+string(logs)+string(expected), work) {
		ts.Fatalf("the fixture names %s", work)
	}
	ts.Check(os.WriteFile(f.path("journal.sql"), []byte(statements), 0o644))
	ts.Check(os.WriteFile(f.path("results.json"), append(expected, '\n'), 0o644))
	writeZipped(testOf(ts), f.path(logsFile), logs)
}

func dumpLogs(ts *testscript.TestScript) []byte {
	var archive txtar.Archive
	state := os.DirFS(ts.Getenv("NEXUS_STATE_DIR"))
	ts.Check(fs.WalkDir(state, "logs", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(state, path)
		archive.Files = append(archive.Files, txtar.File{Name: path, Data: data})
		return err
	}))
	return txtar.Format(&archive)
}

func dumpJournal(ts *testscript.TestScript) string {
	var dump strings.Builder
	for _, pragma := range []string{"journal_mode", "application_id", "user_version"} {
		fmt.Fprintf(&dump, "PRAGMA %s = %v;\n", pragma, query(ts, "PRAGMA "+pragma)[0][0])
	}
	dump.WriteString("BEGIN;\n")
	for _, entry := range query(ts, "SELECT sql, type, name FROM sqlite_schema WHERE name NOT LIKE 'sqlite_%'") {
		if fmt.Fprintf(&dump, "%s;\n", entry[0]); entry[1] != "table" {
			continue
		}
		for _, row := range query(ts, fmt.Sprint("SELECT * FROM ", entry[2])) {
			fmt.Fprintf(&dump, "INSERT INTO %s VALUES (%s);\n", entry[2], literals(row))
		}
	}
	dump.WriteString("COMMIT;\n")
	return dump.String()
}

func literals(row []any) string {
	words := make([]string, len(row))
	for i, v := range row {
		switch v := v.(type) {
		case nil:
			words[i] = "NULL"
		case string:
			words[i] = quote(v)
		case []byte:
			if words[i] = fmt.Sprintf("X'%x'", v); bytes.HasPrefix(v, []byte(`{"`)) { // JSON stays readable.
				words[i] = "CAST(" + quote(string(v)) + " AS BLOB)"
			}
		default:
			words[i] = fmt.Sprint(v)
		}
	}
	return strings.Join(words, ", ")
}
