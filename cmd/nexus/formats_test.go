package main

import (
	"flag"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/rogpeppe/go-internal/txtar"
)

var remake = flag.String("remake", "", "make this `folder` of testdata/journal anew, which must be of an unreleased format")

// TestFormats lists, shows and resumes the runs of a journal in each format that there has been.
func TestFormats(t *testing.T) {
	folders, err := filepath.Glob("../../testdata/journal/format-*")
	if len(folders) == 0 {
		t.Fatal("there are no fixtures", err)
	}
	for _, folder := range folders {
		f, p := fixture(folder), caseParams(t)
		p.Files, p.Cmds = []string{f.path("check.txtar")}, maps.Clone(commands)
		if filepath.Base(folder) == *remake {
			refuseReleased(t, folder)
			claimNeutral(t, neutral)
			p.Files, p.Cmds["enter"] = []string{f.path("make.txtar")}, takes(0, enter)
		}
		p.Cmds["dump"], p.Cmds["restore"], p.Cmds["until"] = takes(0, f.dump), takes(0, f.restore), takes(2, until)
		t.Run(filepath.Base(folder), func(t *testing.T) { testscript.Run(t, p) })
	}
}

// until repeats a program until its output matches a regular expression.
func until(ts *testscript.TestScript, args []string) {
	wanted := regexp.MustCompile(args[0])
	if !eventually(func() bool { return ts.Exec(args[1], args[2:]...) == nil && wanted.MatchString(ts.ReadFile("stdout")) }) {
		ts.Fatalf("the output never matches")
	}
}

type fixture string

const logsFile = "logs.txtar.gz"

func (f fixture) path(name string) string { return filepath.Join(string(f), name) }

func (f fixture) read(ts *testscript.TestScript, name string) string {
	text, err := os.ReadFile(f.path(name))
	ts.Check(err)
	return string(text)
}

// restore loads the state folder and checks what the commands say of it. It then moves the runs to the
// scenario's folder, and sets a variable named after each one's goal to its id.
func (f fixture) restore(ts *testscript.TestScript, _ []string) {
	state := ts.Getenv("NEXUS_STATE_DIR")
	ts.Check(os.Mkdir(state, 0o700))
	execSQL(ts, []string{f.read(ts, "journal.sql")})
	if _, err := os.Stat(f.path(logsFile)); err == nil { // Format 1 had no logs.
		ts.Check(txtar.Write(txtar.Parse(unzip(testOf(ts), f.path(logsFile))), state))
	}
	got := results(ts)
	for command, want := range parse(ts, f.read(ts, "results.json")).(map[string]any) {
		list, _ := got[command].([]any)
		if len(list) != len(want.([]any)) {
			ts.Fatalf("%s gives %d results, where results.json has %d", command, len(list), len(want.([]any)))
		}
		for i, one := range want.([]any) {
			if !covers(list[i], one) {
				ts.Fatalf("%s gives\n%v\nwhere results.json has\n%v", command, list[i], one)
			}
		}
	}
	for _, run := range find(got, "runs.*") {
		ts.Setenv(find(run, "goal")[0].(string), find(run, "run")[0].(string))
	}
	execSQL(ts, []string{"UPDATE runs SET dir = " + quote(ts.Getenv("WORK")) + " WHERE dir = " + quote(neutral)})
}

// results returns a list for each command that reads the state folder.
func results(ts *testscript.TestScript) map[string]any {
	ask := func(args ...string) []any {
		exits(ts, append([]string{"0", "nexus", "--json"}, args...))
		return decodeLines(testOf(ts), ts.ReadFile("stdout"))
	}
	var shown, logged []any
	for _, row := range query(ts, "SELECT id FROM runs ORDER BY seq DESC") {
		id := row[0].(string)
		shown = append(shown, ask("show", id)...)
		// A scenario checks a long log by itself.
		if info, err := os.Stat(filepath.Join(ts.Getenv("NEXUS_STATE_DIR"), "logs", id+".jsonl")); err == nil && info.Size() < 1<<20 {
			logged = append(logged, ask("logs", id, "--llm"))
		}
	}
	return map[string]any{
		"runs": ask("runs", "--limit", "0")[0], "show": shown, "logs": logged,
		"signals": ask("signals"), "locks": ask("locks"), "tokens": ask("token", "list"),
	}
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

func quote(text string) string { return "'" + strings.ReplaceAll(text, "'", "''") + "'" }
