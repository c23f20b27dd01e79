package drill

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// repeats is how often a failure must come again before it is believed.
const repeats = 3

// branch is a trial that has been run, with the faults that are yet to be added to its own.
type branch struct {
	faults  []string
	chances []string
	next    []int // Of the chances.
}

type search struct {
	Options
	Report
	try      Try
	queue    []branch // Those with fewer faults are first.
	queued   int      // How many trials they have.
	asserted bool
}

// errStopped ends a search whose report is as it should be.
var errStopped = errors.New("stopped")

// Search runs a drill: once with no fault, then with each single one, then with each that could follow that.
func Search(options Options, try Try) Report {
	s := &search{Options: options, try: try}
	if err := s.run(); err != nil && !errors.Is(err, errStopped) {
		s.Failures = []Failure{{Message: err.Error()}}
	}
	return s.Report
}

func (s *search) run() error {
	plain := s.try(nil)
	s.Output = plain.Output
	if err := s.take(nil, plain); err != nil || plain.Failure != "" {
		return err
	}
	if err := s.repeat(nil, plain); err != nil {
		return err
	}
	if s.queued == 0 {
		return s.pointless(plain)
	}
	for ; len(s.queue) > 0; s.queue = s.queue[1:] {
		if err := s.explore(s.queue[0]); err != nil {
			s.Untried += s.queued
			return err
		}
	}
	switch {
	case s.Failures != nil:
		return s.repeat(nil, plain) // What earlier trials have left, as in a file, may be the cause.
	case !s.asserted:
		return errors.New("the drill asserts nothing, so no fault could fail it; check the outcome with t.equal or t.like, or with assert outside a replacement")
	}
	return nil
}

func (s *search) explore(b branch) error {
	for _, i := range b.next {
		faults := append(slices.Clip(b.faults), b.chances[i])
		t := s.try(faults)
		s.Trials, s.queued = s.Trials+1, s.queued-1
		if !t.Last && !slices.Equal(t.Chances[:min(i+1, len(t.Chances))], b.chances[:i+1]) {
			return unsteady(b.faults, difference(b.chances, t.Chances)+failed(faults, t))
		}
		if err := s.take(faults, t); err != nil {
			return err
		}
	}
	return nil
}

// take notes a trial's failure, and queues the trials that it leads to. Even one that fails may lead to another cause.
func (s *search) take(faults []string, t Trial) error {
	s.asserted = s.asserted || t.Asserted
	if t.Failure != "" {
		if i := slices.IndexFunc(s.Failures, func(f Failure) bool { return f.causes(faults, t) }); i >= 0 {
			s.Failures[i].Count++
		} else if s.Failures = append(s.Failures, failureOf(faults, t)); !t.Last {
			for range repeats {
				if err := s.repeat(faults, t); err != nil {
					return err
				}
			}
		}
	}
	if t.Last {
		return errStopped
	}
	if len(faults) < s.Depth && (faults != nil || t.Failure == "") {
		s.extend(faults, t)
	}
	return nil
}

func (s *search) extend(faults []string, t Trial) {
	var next []int
	for i := t.Open; i < len(t.Chances); i++ {
		if _, kind := split(t.Chances[i]); slices.Contains(s.Faults, kind) && (s.Cleanup || !t.InCleanup(t.Chances[i])) {
			next = append(next, i)
		}
	}
	room := min(len(next), s.MaxTrials-s.Trials-s.queued)
	if room < len(next) { // The many tries of one poll must not crowd out the steps after it.
		slices.SortStableFunc(next, func(a, b int) int { return strings.Count(t.Chances[a], "#") - strings.Count(t.Chances[b], "#") })
	}
	if s.Untried += len(next) - room; room > 0 {
		s.queue, s.queued = append(s.queue, branch{faults, t.Chances, next[:room]}), s.queued+room
	}
}

// repeat runs a trial again, and fails unless it goes the same way.
func (s *search) repeat(faults []string, first Trial) error {
	switch again := s.try(faults); {
	case again.Last:
		s.Failures = append(s.Failures, failureOf(faults, again))
		return errStopped
	case !slices.Equal(first.Chances, again.Chances):
		return unsteady(faults, difference(first.Chances, again.Chances)+failed(faults, again))
	case first.Failure == "" && again.Failure != "" || first.Failure != "" && again.Failure == "":
		return unsteady(faults, "it passed once, and once failed:\n"+cmp.Or(first.Failure, again.Failure))
	case first.Assertion != again.Assertion:
		return unsteady(faults, "it failed in two ways:\n"+first.Failure+"\n"+again.Failure)
	}
	return nil
}

func unsteady(faults []string, how string) error {
	return fmt.Errorf("the function does not behave the same twice, so it cannot be drilled; "+
		"look for math.random, os.time, or a file that an earlier trial has left\nwith %s, %s", named(faults), how)
}

func named(faults []string) string { return cmp.Or(strings.Join(faults, " and "), "no fault") }

// failed quotes the failure of a trial that has gone another way, which may say why.
func failed(faults []string, t Trial) string {
	if t.Failure == "" {
		return ""
	}
	return "\nthe second time, which was to have " + named(faults) + ", it failed:\n" + t.Failure
}

// difference says where two lists of chances part.
func difference(a, b []string) string {
	i := 0
	for i < len(a) && i < len(b) && a[i] == b[i] {
		i++
	}
	at := func(chances []string) string {
		if i == len(chances) {
			return "its end"
		}
		point, _ := split(strings.TrimPrefix(strings.TrimPrefix(chances[i], "before:"), "after:"))
		return fmt.Sprintf("%q", point)
	}
	return "it came once to " + at(a) + ", and once to " + at(b)
}

func (s *search) pointless(plain Trial) error {
	const nothing = "the drill has found no point at which anything could go wrong"
	switch {
	case plain.Chances == nil:
		return errors.New(nothing + "; its function must start a run that has a step, with t.run")
	case slices.ContainsFunc(plain.Chances, func(chance string) bool { _, kind := split(chance); return slices.Contains(s.Faults, kind) }):
		return errors.New(nothing + ", but in compensations and finally steps; cleanup = true includes those")
	}
	return fmt.Errorf("%s with the faults that it lists (%s)", nothing, strings.Join(s.Faults, ", "))
}
