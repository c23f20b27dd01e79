package planexec

import (
	"fmt"
	"slices"

	"github.com/nexus/nexus/runtime/bus"
)

type phase string

const (
	idle             phase = "idle"
	planning         phase = "planning"
	awaitingApproval phase = "awaiting_approval"
	executing        phase = "executing"
	synthesizing     phase = "synthesizing"
	compensating     phase = "compensating"
)

// edges is the phase diagram. One method leads into each phase: startPlanning, awaitApproval,
// startExecuting, startSynthesis, startRollback and finish.
//
//	idle → planning → [awaiting_approval] → executing → synthesizing → idle
//	          ▲                                │
//	          └─── a replan, or another round ─┤
//	                                           └─ gave up or cancelled → [compensating] → idle
var edges = map[phase][]phase{
	idle:             {planning, executing, compensating},                             // The last two resume a failed run.
	planning:         {awaitingApproval, executing, synthesizing, compensating, idle}, // To synthesizing if all pass on a later round.
	awaitingApproval: {executing, compensating, idle, planning},                       // The last is a reload.
	executing:        {synthesizing, planning, compensating, idle},
	synthesizing:     {idle},
	compensating:     {idle},
}

// enter panics at an edge that the diagram lacks. That is a fault of the machine, and stopping
// before the input is stored leaves a run that a mended nexus can resume.
func (m *Machine) enter(next phase) {
	if m.phase == next {
		return
	}
	if !slices.Contains(edges[m.phase], next) {
		panic(fmt.Sprintf("planexec: run %s cannot go from %s to %s", m.Run, m.phase, next))
	}
	m.phase = next
	m.emit(bus.Status, func() map[string]any { return map[string]any{"phase": string(next)} })
}
