package main

import (
	"cmp"
	"fmt"
	"strings"
)

// work is some runs, all at once, of some steps each.
type work struct {
	runs, steps int
	fanOut      bool   // a run's steps are all ready at once, and not a chain
	parallel    int    // steps at a time; 0 is nexus's default, and no limit for the others
	command     string // what a step runs; empty for a no-op
	rally       bool   // each step waits for a signal from the other of two runs, and then sends it one
	lua         string // if set, there is no run, and a step is a call of this Lua's function
}

// A contender is a program set up to do some work, in a folder of its own.
type contender struct {
	name     string
	work     work
	program  string
	args     []string
	files    map[string]string
	reported counter // the steps that its latest output says were done
	stored   counter // the steps that have left a trace, over all rounds
	samples  []sample
}

func (c *contender) named(name string) *contender {
	c.name = name
	return c
}

func nexus(w work) *contender {
	c := &contender{
		name: "nexus", work: w, program: "nexus",
		args:     strings.Fields("run bench.lua --quiet --json --state-dir state"),
		files:    map[string]string{"bench.lua": luaScript(w)},
		reported: completedInResult,
	}
	if w.runs > 1 {
		c.reported = printedNumber
	} else if w.lua != "" {
		c.args, c.reported = strings.Fields("run bench.lua --state-dir state"), printedNumber
	}
	return c
}

// otherNexus does the work of c with the binary of -against.
func otherNexus(c *contender) *contender {
	other := *c
	other.name, other.program = "other "+c.name, "other nexus"
	return &other
}

func stockLua(w work) *contender {
	return &contender{
		name: "gopher-lua", work: w, program: "stock",
		args:     []string{"bench.lua"},
		files:    map[string]string{"bench.lua": luaScript(w)},
		reported: printedNumber,
	}
}

func dbos(w work) *contender {
	c := &contender{
		name: "DBOS", work: w, program: "dbos",
		args:     strings.Fields(fmt.Sprintf("-runs=%d -steps=%d -fan-out=%t -rally=%t", w.runs, w.steps, w.fanOut, w.rally)),
		reported: printedNumber,
		stored:   rowsIn("operation_outputs WHERE error IS NULL"),
	}
	if w.rally {
		c.stored = rowsIn("operation_outputs WHERE error IS NULL AND function_name = 'DBOS.recv'")
	}
	return c
}

// dbosOnOneConnection has its writers queue in Go, where those of DBOS's usual pool of 8 sleep on SQLite's lock.
func dbosOnOneConnection(w work) *contender {
	c := dbos(w).named("DBOS, one connection")
	c.args = append(c.args, "-connections=1")
	return c
}

func floor(w work) *contender {
	return &contender{
		name: "commit floor", work: w, program: "floor",
		args:   []string{fmt.Sprint("-commits=", w.runs*w.steps), fmt.Sprint("-parallel=", max(w.parallel, 1)), "-command=" + w.command},
		stored: rowsIn("steps"),
	}
}

func gnuMake(w work) *contender {
	jobs := "-j"
	if w.parallel > 0 {
		jobs += fmt.Sprint(w.parallel)
	}
	return &contender{
		name: "make", work: w, program: "make",
		args:     []string{jobs},
		files:    map[string]string{"Makefile": makefile(w)},
		reported: linesEnding("stdout", w.commandOrTrue()),
	}
}

func task(w work) *contender {
	return &contender{
		name: "go-task", work: w, program: "task",
		args:     []string{"--color=false", fmt.Sprint("--concurrency=", w.parallel)},
		files:    map[string]string{"Taskfile.yml": taskfile(w)},
		reported: linesEnding("stderr", w.commandOrTrue()),
	}
}

// commandOrTrue is the step of a tool that has no functions to call.
func (w work) commandOrTrue() string { return cmp.Or(w.command, "true") }
