package main

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	_ "modernc.org/sqlite"
)

// A counter finds in a contender's folder how many steps were done.
type counter func(dir string) (int, error)

// check fails unless all of the work was done, each of the times that the contender has run in dir.
func (c *contender) check(dir string, times int) error {
	steps := c.work.runs * c.work.steps
	return errors.Join(c.reported.expect(dir, steps, "reported"), c.stored.expect(dir, steps*times, "stored"))
}

func (count counter) expect(dir string, want int, how string) error {
	if count == nil {
		return nil
	}
	got, err := count(dir)
	if err == nil && got != want {
		return fmt.Errorf("%d steps were %s, not %d", got, how, want)
	}
	return err
}

func completedInResult(dir string) (int, error) {
	output, err := os.ReadFile(filepath.Join(dir, "stdout"))
	if err != nil {
		return 0, err
	}
	var result struct {
		Status string
		Steps  []struct{ Status string }
	}
	if err := json.Unmarshal(output, &result); err != nil {
		return 0, err
	}
	if result.Status != "completed" {
		return 0, fmt.Errorf("the run's status is %q", result.Status)
	}
	completed := 0
	for _, step := range result.Steps {
		if step.Status == "completed" {
			completed++
		}
	}
	return completed, nil
}

func printedNumber(dir string) (int, error) {
	output, err := os.ReadFile(filepath.Join(dir, "stdout"))
	if err != nil {
		return 0, err
	}
	return strconv.Atoi(strings.TrimSpace(string(output)))
}

// logged counts only newlines: go-task echoes in two writes, so its lines can mingle.
var logged = linesEnding("log", "")

func linesEnding(file, ending string) counter {
	return func(dir string) (int, error) {
		text, err := os.ReadFile(filepath.Join(dir, file))
		return strings.Count(string(text), ending+"\n"), err
	}
}

func rowsIn(table string) counter {
	return func(dir string) (rows int, err error) {
		db, err := sql.Open("sqlite", filepath.Join(dir, "state.db"))
		if err != nil {
			return 0, err
		}
		err = db.QueryRow("SELECT count(*) FROM " + table).Scan(&rows)
		return rows, errors.Join(err, db.Close())
	}
}
