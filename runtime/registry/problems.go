package registry

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nexus/nexus/runtime/plan"
)

// mostProblems bounds a report, and with it the time spent on spelling hints.
const mostProblems = 50

// Problem is one mistake in a plan or a declaration.
type Problem struct {
	Source string // FILE:LINE, if a script declared what is at fault.
	Text   string
}

func (p Problem) String() string { return strings.TrimPrefix(p.Source+": "+p.Text, ": ") }

// Problems is an error with a line for each mistake.
type Problems []Problem

func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.String()
	}
	if ps.full() {
		lines = append(lines, fmt.Sprintf("(the check stops at %d mistakes)", mostProblems))
	}
	return strings.Join(lines, "\n")
}

// Add records err about a subject, such as `step "ship"`. A joined error gives a problem for each part.
func (ps *Problems) Add(source, subject string, err error) {
	if nested, ok := err.(Problems); ok { //nolint:errorlint // Only a bare list is taken apart.
		for _, p := range nested {
			ps.add(p)
		}
	} else if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, err := range joined.Unwrap() {
			ps.Add(source, subject, err)
		}
	} else if err != nil {
		ps.add(Problem{source, strings.TrimPrefix(subject+": "+err.Error(), ": ")})
	}
}

func (ps *Problems) add(p Problem) {
	if !ps.full() && !slices.Contains(*ps, p) {
		*ps = append(*ps, p)
	}
}

// Err returns the problems, or nil if there are none.
func (ps Problems) Err() error {
	if len(ps) == 0 {
		return nil
	}
	return ps
}

func (ps Problems) full() bool { return len(ps) >= mostProblems }

func (ps *Problems) inStep(s *plan.Step, err error) {
	if err != nil {
		ps.Add(s.Source, fmt.Sprintf("step %q", s.ID), err)
	}
}
