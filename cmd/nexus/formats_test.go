package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

var remake = flag.String("remake", "", "make this `folder` of testdata/journal anew, which must be of an unreleased format")

// neutral stands in a fixture for the folder where it was made.
const neutral = "/srv/example"

// TestFormats lists, shows and resumes the runs of a journal in each format that there has been.
func TestFormats(t *testing.T) {
	folders, err := filepath.Glob("../../testdata/journal/format-*")
	if len(folders) == 0 {
		t.Fatal("there are no fixtures", err)
	}
	for _, folder := range folders {
		f, script := fixture(folder), "check.txtar"
		if filepath.Base(folder) == *remake {
			refuseReleased(t, folder)
			script = "make.txtar"
		}
		p := params(t)
		p.Files, p.Cmds = []string{f.path(script)}, maps.Clone(commands)
		p.Cmds["dump"], p.Cmds["restore"] = takes(0, f.dump), takes(0, f.restore)
		t.Run(filepath.Base(folder), func(t *testing.T) { testscript.Run(t, p) })
	}
}

type fixture string

func (f fixture) path(name string) string { return filepath.Join(string(f), name) }

func (f fixture) read(ts *testscript.TestScript, name string) string {
	text, err := os.ReadFile(f.path(name))
	ts.Check(err)
	return string(text)
}

// restore loads the journal and checks how its runs are listed and shown. It then moves them to the
// scenario's folder, and sets a variable named after each one's goal to its id.
func (f fixture) restore(ts *testscript.TestScript, _ []string) {
	ts.Check(os.Mkdir(ts.Getenv("NEXUS_STATE_DIR"), 0o700))
	execSQL(ts, []string{f.read(ts, "journal.sql")})
	got := results(ts)
	if want := parse(ts, f.read(ts, "results.json")); !covers(got, want) {
		ts.Fatalf("the runs are not as results.json has them")
	}
	for _, run := range find(got, "runs.*") {
		ts.Setenv(find(run, "goal")[0].(string), find(run, "run")[0].(string))
	}
	execSQL(ts, []string{"UPDATE runs SET dir = " + quote(ts.Getenv("WORK"))})
}

func results(ts *testscript.TestScript) any {
	ask := func(args ...string) any {
		exits(ts, append([]string{"0", "nexus", "--json"}, args...))
		return parse(ts, ts.ReadFile("stdout"))
	}
	runs, shown := ask("runs"), []any{}
	for _, id := range find(runs, "*.run") {
		shown = append(shown, ask("show", id.(string)))
	}
	return map[string]any{"runs": runs, "show": shown}
}

// covers is equality, except that a later version may add fields.
func covers(got, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		got, ok := got.(map[string]any)
		for name := range want {
			ok = ok && covers(got[name], want[name])
		}
		return ok
	case []any:
		got, ok := got.([]any)
		ok = ok && len(got) == len(want)
		for i := range want {
			ok = ok && covers(got[i], want[i])
		}
		return ok
	}
	return reflect.DeepEqual(got, want)
}

// dump writes the fixture from the scenario's journal.
func (f fixture) dump(ts *testscript.TestScript, _ []string) {
	work := ts.Getenv("WORK")
	execSQL(ts, []string{fmt.Sprintf(`UPDATE runs SET dir = %[2]s, script = replace(script, %[1]s, %[2]s);
		UPDATE sources SET content = CAST(replace(content, %[1]s, %[2]s) AS BLOB)`, quote(work), quote(neutral))})
	for _, row := range query(ts, "SELECT hash, content FROM sources") {
		execSQL(ts, []string{fmt.Sprintf("UPDATE sources SET hash = X'%[2]x' WHERE hash = X'%[1]x'; UPDATE runs SET sources = X'%[2]x' WHERE sources = X'%[1]x'",
			row[0], sha256.Sum256(row[1].([]byte)))})
	}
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
	if strings.Contains(dump.String(), work) {
		ts.Fatalf("the journal still names %s", work)
	}
	expected, err := json.MarshalIndent(results(ts), "", "  ")
	ts.Check(err)
	ts.Check(os.WriteFile(f.path("journal.sql"), []byte(dump.String()), 0o644))
	ts.Check(os.WriteFile(f.path("results.json"), append(expected, '\n'), 0o644))
}

func query(ts *testscript.TestScript, statement string) (table [][]any) {
	db := openJournal(ts)
	defer func() { ts.Check(db.Close()) }()
	rows, err := db.Query(statement)
	ts.Check(err)
	columns, err := rows.Columns()
	ts.Check(err)
	for rows.Next() {
		row, into := make([]any, len(columns)), make([]any, len(columns))
		for i := range row {
			into[i] = &row[i]
		}
		ts.Check(rows.Scan(into...))
		table = append(table, row)
	}
	ts.Check(rows.Err())
	return table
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

func quote(text string) string { return "'" + strings.ReplaceAll(text, "'", "''") + "'" }
