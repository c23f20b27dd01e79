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
		commands("true", nil),
		scaling("chain", work{runs: 1}),
		scaling("fan-out", work{runs: 1, fanOut: true}),
	}
}

func oneStep() row {
	w := work{runs: 1, steps: 1}
	ours, theirs := nexus(w), dbos(w)
	return row{
		name:       "one step",
		contenders: []*contender{ours, theirs, floor(w), gnuMake(w), task(w)},
		bounds:     []bound{{millis, ours, theirs, 1, 0.7}, {mebibytes, ours, nil, 30, 16}},
	}
}

func chainOf200() row {
	w := work{runs: 1, steps: 200}
	ours, theirs, least := nexus(w), dbos(w), floor(w)
	return row{
		name:       "chain of 200",
		contenders: []*contender{ours, theirs, least, gnuMake(w), task(w)},
		bounds:     []bound{{millis, ours, theirs, 1, 0}, {millis, ours, least, 0, 1.25}},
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
			{millis, ours, theirs, 0.25, 0.1},
			{millis, ours, tuned, 0.25, 0.1},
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
		bounds:     []bound{{millis, ours, theirs, 0.25, 0.1}, {millis, ours, tuned, 0.25, 0.1}},
	}
}

// commands gives everyone the same command. If it leaves a trace, that is counted too.
func commands(command string, trace counter) row {
	w := work{runs: 1, steps: 200, fanOut: true, parallel: 2, command: command}
	ours, theirs, least := nexus(w), gnuMake(w), floor(w)
	r := row{
		name:       fmt.Sprintf("200 sh steps, two at a time: `%s`", command),
		contenders: []*contender{ours, theirs, least, task(w)},
		bounds:     []bound{{millis, ours, theirs, 1.5, 1}, {millis, least, theirs, 0, 0}, {millis, ours, least, 0, 0}},
	}
	if trace != nil {
		for _, c := range r.contenders {
			c.stored = trace
		}
	}
	return r
}

func scaling(shape string, w work) row {
	w.steps = 5_000
	small := nexus(w).named("5,000 steps")
	w.steps = 50_000
	large := nexus(w).named("50,000 steps")
	return row{
		name:       "nexus at scale: " + shape,
		slow:       true,
		contenders: []*contender{small, large},
		bounds: []bound{
			{millis, large, small, 13, 10},
			{mebibytes, large, small, 13, 10},
			{mebibytes, large, nil, 400, 150},
		},
	}
}
