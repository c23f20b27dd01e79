package main

import (
	"database/sql"
	"errors"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestChecksTellDoneFromUndone(t *testing.T) {
	two := work{runs: 1, steps: 2}
	result := func(run, second string) string {
		return `{"status":"` + run + `","steps":[{"status":"completed"},{"status":"` + second + `"}]}`
	}
	type files = map[string]string
	for _, test := range []struct {
		name  string
		who   *contender
		files files
		rows  int
		done  bool
	}{
		{"all completed", nexus(two), files{"stdout": result("completed", "completed")}, 0, true},
		{"a step skipped", nexus(two), files{"stdout": result("completed", "skipped")}, 0, false},
		{"the run failed", nexus(two), files{"stdout": result("failed", "completed")}, 0, false},
		{"no output", nexus(two), files{"stdout": ""}, 0, false},
		{"all runs", nexus(work{runs: 2, steps: 3}), files{"stdout": "6\n"}, 0, true},
		{"a run short", nexus(work{runs: 2, steps: 3}), files{"stdout": "3\n"}, 0, false},
		{"stored both times", dbos(two), files{"stdout": "2\n"}, 4, true},
		{"stored only the first time", dbos(two), files{"stdout": "2\n"}, 2, false},
		{"both commands", gnuMake(two), files{"stdout": "true\ntrue\n"}, 0, true},
		{"up to date", gnuMake(two), files{"stdout": "make: Nothing to be done for 'all'.\n"}, 0, false},
		{"a task short", task(two), files{"stderr": "task: [r0s0] true\n"}, 0, false},
	} {
		t.Run(test.name, func(t *testing.T) {
			dir := t.TempDir()
			test.who.files = test.files
			if err := errors.Join(programs{}.prepare(test.who, dir), storeOutputs(dir, test.rows)); err != nil {
				t.Fatal(err)
			}
			if err := test.who.check(dir, 2); (err == nil) != test.done {
				t.Errorf("done is %t, but the check gave %v", test.done, err)
			}
		})
	}
}

func storeOutputs(dir string, rows int) error {
	db, err := sql.Open("sqlite", filepath.Join(dir, "state.db"))
	if err != nil {
		return err
	}
	_, err = db.Exec("CREATE TABLE operation_outputs (error);" +
		strings.Repeat("INSERT INTO operation_outputs VALUES (NULL);", rows))
	return errors.Join(err, db.Close())
}

func TestVerdictsCompareMedians(t *testing.T) {
	took := func(name string, times ...time.Duration) *contender {
		c := &contender{name: name}
		for _, elapsed := range times {
			c.samples = append(c.samples, sample{elapsed: elapsed})
		}
		return c
	}
	got := verdicts([]row{{name: "work", bounds: []bound{{millis, took("a", 90, 8, 1), took("b", 12, 8), 1, 0.7}}}})
	if want := "| work | time: a / b | 0.80 | 1: met | 0.7: **missed** |\n"; !strings.HasSuffix(got, want) {
		t.Errorf("got\n%swant it to end with\n%s", got, want)
	}
}
