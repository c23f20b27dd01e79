package main

import (
	"database/sql"
	"encoding/json"
	"errors"
	"os/exec"
	"path"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
)

var commands = map[string]func(*testscript.TestScript, bool, []string){
	"exits":  takes(2, exits),
	"signal": takes(1, signal),
	"exited": takes(1, exited),
	"json":   takes(1, resultHas),
	"events": takes(2, eventsHave),
	"lines":  takes(1, fileHas),
	"keep":   takes(2, keep),
	"sql":    takes(1, execSQL),
}

// takes makes a command that cannot be negated, since "not this value" would hold for any slip.
func takes(least int, run func(*testscript.TestScript, []string)) func(*testscript.TestScript, bool, []string) {
	return func(ts *testscript.TestScript, negated bool, args []string) {
		if negated || len(args) < least {
			ts.Fatalf("it takes at least %d arguments, and no !", least)
		}
		run(ts, args)
	}
}

func exits(ts *testscript.TestScript, args []string) {
	code, err := 0, ts.Exec(args[1], args[2:]...)
	if failure, ok := errors.AsType[*exec.ExitError](err); ok {
		code, err = failure.ExitCode(), nil
	}
	ts.Check(err)
	checkExit(ts, code, args[0])
}

// goTrace matters because a Go panic exits with 2, just as a mistake does.
var goTrace = regexp.MustCompile(`panic:|goroutine \d+|\.go:\d+|runtime error`)

func checkExit(ts *testscript.TestScript, code int, want string) {
	if trace := goTrace.FindString(ts.ReadFile("stdout") + ts.ReadFile("stderr")); trace != "" {
		ts.Fatalf("Go shows through: %q", trace)
	}
	if strconv.Itoa(code) != want {
		ts.Fatalf("the exit code is %d, want %s", code, want)
	}
}

// signalled remembers a background command, which testscript forgets at wait.
type signalled struct {
	*exec.Cmd
	number syscall.Signal
}

type signalledKey struct{}

func signal(ts *testscript.TestScript, args []string) {
	number, known := map[string]syscall.Signal{
		"INT": syscall.SIGINT, "TERM": syscall.SIGTERM, "HUP": syscall.SIGHUP, "KILL": syscall.SIGKILL, "STOP": syscall.SIGSTOP, "CONT": syscall.SIGCONT,
	}[args[0]]
	running := ts.BackgroundCmds()
	if !known || len(running) == 0 {
		ts.Fatalf("it sends INT, TERM, HUP, KILL, STOP or CONT to the latest background command")
	}
	latest := running[len(running)-1]
	last := ts.Value(signalledKey{}).(*signalled)
	if last.Cmd == latest && last.number == number {
		time.Sleep(time.Second / 2) // It is a person's second Ctrl-C. One that came at once would count as the same.
	}
	last.Cmd, last.number = latest, number
	ts.Check(latest.Process.Signal(number))
}

func exited(ts *testscript.TestScript, args []string) {
	cmd := ts.Value(signalledKey{}).(*signalled).Cmd
	if cmd == nil || len(ts.BackgroundCmds()) > 0 {
		ts.Fatalf("it comes after signal and wait")
	}
	checkExit(ts, cmd.ProcessState.ExitCode(), args[0])
}

func resultHas(ts *testscript.TestScript, args []string) {
	lines := readLines(ts, "stdout")
	if len(lines) != 1 {
		ts.Fatalf("stdout has %d lines, want one of JSON", len(lines))
	}
	expect(ts, find(parse(ts, lines[0]), args[0]), args[1:])
}

func keep(ts *testscript.TestScript, args []string) {
	found := find(parse(ts, ts.ReadFile("stdout")), args[1])
	expect(ts, found, []string{"~."})
	ts.Setenv(args[0], found[0].(string))
}

func openJournal(ts *testscript.TestScript) *sql.DB {
	db, err := sql.Open("sqlite", filepath.Join(ts.Getenv("NEXUS_STATE_DIR"), "nexus.db"))
	ts.Check(err)
	return db
}

func execSQL(ts *testscript.TestScript, args []string) {
	db := openJournal(ts)
	_, err := db.Exec(args[0])
	ts.Check(errors.Join(err, db.Close()))
}

func eventsHave(ts *testscript.TestScript, args []string) {
	var found []any
	for _, line := range readLines(ts, "events") {
		event := parse(ts, line)
		name, _ := event.(map[string]any)["name"].(string)
		matches, err := path.Match(args[0], name)
		if ts.Check(err); matches {
			found = append(found, find(event, args[1])...)
		}
	}
	expect(ts, found, args[2:])
}

func fileHas(ts *testscript.TestScript, args []string) {
	if got := readLines(ts, args[0]); !slices.Equal(got, args[1:]) {
		ts.Fatalf("got %q, want %q", got, args[1:])
	}
}

func readLines(ts *testscript.TestScript, file string) (lines []string) {
	for line := range strings.Lines(ts.ReadFile(file)) {
		lines = append(lines, strings.TrimSuffix(line, "\n"))
	}
	return lines
}

func parse(ts *testscript.TestScript, text string) (v any) {
	ts.Check(json.Unmarshal([]byte(text), &v))
	return v
}

// find returns the values at a path. In a list, a name is a position from 1, an item's id, or *.
func find(v any, at string) (found []any) {
	if at == "" {
		return []any{v}
	}
	name, rest, _ := strings.Cut(at, ".")
	switch v := v.(type) {
	case map[string]any:
		if field, ok := v[name]; ok {
			return find(field, rest)
		}
	case []any:
		for i, item := range v {
			if object, _ := item.(map[string]any); name == "*" || name == strconv.Itoa(i+1) || object["id"] == name {
				found = append(found, find(item, rest)...)
			}
		}
	}
	return found
}

func expect(ts *testscript.TestScript, got []any, want []string) {
	if !slices.EqualFunc(got, want, fits) {
		text, _ := json.Marshal(got) // It came from JSON.
		ts.Fatalf("got %s, want %q", text, want)
	}
}

// fits reads want as ~REGEXP, as JSON, or else as a string.
func fits(got any, want string) bool {
	if pattern, ok := strings.CutPrefix(want, "~"); ok {
		text, ok := got.(string)
		return ok && regexp.MustCompile(pattern).MatchString(text)
	}
	var wanted any
	if json.Unmarshal([]byte(want), &wanted) != nil {
		wanted = want
	}
	return reflect.DeepEqual(got, wanted)
}
