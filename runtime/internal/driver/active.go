package driver

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
)

// ActiveRuns is the runs that a process has going on. Its zero value is ready.
type ActiveRuns struct {
	mu       sync.Mutex
	runs     map[string]Run
	refusal  error // Why no run may start any more.
	reserved map[*Program]*reservations
	strict   bool // Not even one that another run starts.
}

// Admit adds a run, unless that is refused.
func (r *ActiveRuns) Admit(run Run, nested bool) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.refusal != nil && (r.strict || !nested) {
		return r.refusal
	}
	r.add(run)
	return nil
}

// AdmitRelative adds a run that one which is going on needs for its end, even after all have been cancelled.
func (r *ActiveRuns) AdmitRelative(run Run) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.strict && errors.Is(r.refusal, ErrBusy) {
		return r.refusal
	}
	r.add(run)
	return nil
}

func (r *ActiveRuns) add(run Run) {
	if r.runs == nil {
		r.runs = map[string]Run{}
	}
	r.runs[run.ID()] = run
}

// Refuses reports whether Refuse has been called.
func (r *ActiveRuns) Refuses() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.refusal != nil
}

// Leave removes a run, just before its Wait returns.
func (r *ActiveRuns) Leave(run Run) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.runs[run.ID()] == run { // It may have been taken up again already.
		delete(r.runs, run.ID())
	}
}

// Refuse lets no more runs start, but for nested ones unless it is strict.
func (r *ActiveRuns) Refuse(why error, strict bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.refusal, r.strict = why, strict
}

// Get returns the run with an id, or nil.
func (r *ActiveRuns) Get(id string) Run {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.runs[id]
}

// All returns the runs, or nil.
func (r *ActiveRuns) All() []Run {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Collect(maps.Values(r.runs))
}

// Count returns how many there are.
func (r *ActiveRuns) Count() int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return len(r.runs)
}

// reservations counts those of one program.
type reservations struct {
	count int
	none  chan struct{} // It is closed when the last has been released.
}

// Reserve has WaitForProgram wait for a run that is not going on just now, until release.
func (r *ActiveRuns) Reserve(p *Program) (release func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.reserved == nil {
		r.reserved = map[*Program]*reservations{}
	}
	if r.reserved[p] == nil {
		r.reserved[p] = &reservations{none: make(chan struct{})}
	}
	held := r.reserved[p]
	held.count++
	return sync.OnceFunc(func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		if held.count--; held.count == 0 {
			delete(r.reserved, p)
			close(held.none)
		}
	})
}

// WaitForProgram returns when no run of a program is going on, and it is not reserved.
func (r *ActiveRuns) WaitForProgram(p *Program) {
	uses := func(run Run) bool { return run.Program() == p }
	for {
		r.WaitFor(uses)
		r.mu.Lock()
		held, runs := r.reserved[p], slices.Collect(maps.Values(r.runs))
		r.mu.Unlock()
		if held != nil {
			<-held.none
		} else if !slices.ContainsFunc(runs, uses) {
			return
		}
	}
}

// Wait returns when there are none.
func (r *ActiveRuns) Wait() { r.WaitFor(func(Run) bool { return true }) }

// WaitFor returns when there is none that matches.
func (r *ActiveRuns) WaitFor(matches func(Run) bool) {
	for waited := true; waited; {
		waited = false
		for _, run := range r.All() {
			if matches(run) {
				_, _ = run.Wait(context.Background()) // Its outcome is for whoever started it.
				waited = true
			}
		}
	}
}
