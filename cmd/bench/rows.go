package main

import "fmt"

// A row is one piece of work, with those who do it and the bounds on their figures.
type row struct {
	name       string
	slow       bool // it gets fewer rounds
	contenders []*contender
	bounds     []bound
}

// A bound limits a median of one contender, or its ratio to another's. A limit of 0 is none.
type bound struct {
	metric    metric
	of, over  *contender
	must, aim float64
}

func allRows() []row {
	return []row{
		oneStep(),
		chainOf200(),
		fanOutOf200(),
		runsAtOnce(),
		commands("echo 1 >> log", logged),
		commands("echo 1", nil), // Only nexus keeps what it prints.
		commands("true", nil),
		signals(),
		pureLua("calls", luaCalls),
		pureLua("arithmetic", luaArithmetic),
		scaling("chain", work{runs: 1}),
		scaling("fan-out", work{runs: 1, fanOut: true}),
	}
}

// addOtherNexus compares the row's first contender with the binary of -against.
func (r *row) addOtherNexus() {
	ours := r.contenders[0]
	if ours.work.rally { // The first release has no signals.
		return
	}
	theirs := otherNexus(ours)
	r.contenders = append(r.contenders, theirs)
	r.bounds = append(r.bounds, bound{millis, ours, theirs, 1, 0}, bound{mebibytes, ours, theirs, 0, 0})
}

func oneStep() row {
	w := work{runs: 1, steps: 1}
	ours, theirs := nexus(w), dbos(w)
	return row{
		name:       "one step",
		contenders: []*contender{ours, theirs, floor(w), gnuMake(w), task(w)},
		bounds:     []bound{{millis, ours, theirs, 0.9, 0.6}, {mebibytes, ours, nil, 30, 16}},
	}
}

func chainOf200() row {
	w := work{runs: 1, steps: 200}
	ours, theirs, least := nexus(w), dbos(w), floor(w)
	return row{
		name:       "chain of 200",
		contenders: []*contender{ours, theirs, least, gnuMake(w), task(w)},
		bounds:     []bound{{millis, ours, theirs, 1, 0}, {millis, ours, least, 1.5, 1.15}},
	}
}

func fanOutOf200() row {
	w := work{runs: 1, steps: 200, fanOut: true}
	byDefault := nexus(w).named("nexus, default of 8 at a time")
	w.parallel = w.steps
	ours, theirs, tuned := nexus(w), dbos(w), dbosOnOneConnection(w)
	return row{
		name:       "fan-out of 200",
		contenders: []*contender{ours, byDefault, theirs, tuned, gnuMake(w), task(w)},
		bounds: []bound{
			{millis, ours, theirs, 0.15, 0.07},
			{millis, ours, tuned, 0, 0},
			{millis, byDefault, theirs, 0, 0},
		},
	}
}

func runsAtOnce() row {
	w := work{runs: 200, steps: 3}
	ours, theirs, tuned := nexus(w), dbos(w), dbosOnOneConnection(w)
	return row{
		name:       "200 three-step runs at once",
		contenders: []*contender{ours, theirs, tuned, gnuMake(w), task(w)},
		bounds:     []bound{{millis, ours, theirs, 0.12, 0.07}, {millis, ours, tuned, 0, 0}},
	}
}

// commands gives everyone the same command. If it leaves a trace, that is counted too.
func commands(command string, trace counter) row {
	w := work{runs: 1, steps: 200, fanOut: true, parallel: 2, command: command}
	ours, theirs, least := nexus(w), gnuMake(w), floor(w)
	r := row{
		name:       fmt.Sprintf("200 sh steps, two at a time: `%s`", command),
		contenders: []*contender{ours, theirs, least, task(w)},
		bounds:     []bound{{millis, ours, least, 1.15, 1}, {millis, ours, theirs, 0, 0}, {millis, least, theirs, 0, 0}},
	}
	if trace != nil {
		for _, c := range r.contenders {
			c.stored = trace
		}
	}
	return r
}

// signals passes only a few, since on SQLite DBOS looks for its messages once a second.
func signals() row {
	w := work{runs: 2, steps: 5, rally: true}
	ours, theirs := nexus(w), dbos(w)
	return row{
		name:       "10 signals, each sent by the step after the last",
		contenders: []*contender{ours, theirs},
		bounds:     []bound{{millis, ours, theirs, 1, 0.5}},
	}
}

func pureLua(kind, source string) row {
	w := work{runs: 1, steps: 10, lua: source}
	ours, theirs := nexus(w), stockLua(w)
	return row{
		name:       "Lua " + kind,
		contenders: []*contender{ours, theirs},
		bounds:     []bound{{millis, ours, theirs, 1.25, 1}},
	}
}

func scaling(shape string, w work) row {
	w.steps = 5_000
	small := nexus(w).named("5,000 steps")
	w.steps = 50_000
	large := nexus(w).named("50,000 steps")
	return row{
		name:       "nexus at scale: " + shape,
		slow:       true,
		contenders: []*contender{large, small},
		bounds: []bound{
			{millis, large, small, 13, 10},
			{mebibytes, large, small, 13, 10},
			{mebibytes, large, nil, 200, 120},
		},
	}
}
