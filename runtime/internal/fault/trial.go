package fault

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/nexus/nexus/runtime/plan"
)

// Trial is one run of a drill's function. It is safe for concurrent use, and calls nothing with its lock held.
type Trial struct {
	// Resume carries on the runs that a crash has left, and waits for them. It returns the result of the
	// one that the test was waiting for, if any. The test's driver sets it.
	Resume func(context.Context) (*plan.Result, error)

	faults []string

	mu      sync.Mutex
	counts  map[string]int
	chances []string
	cleanup map[string]bool
	open    int // The chances from here on have come after the last fault.
	story   []string
	crashed bool
	die     context.CancelFunc
}

// NewTrial returns one in which the named faults happen, if their chances come.
func NewTrial(faults []string) *Trial {
	return &Trial{faults: faults, counts: map[string]int{}, cleanup: map[string]bool{}, die: func() {}}
}

// Meet notes that any of some faults could happen now, and returns the one that does, or [None].
func (t *Trial) Meet(at Point, kinds ...Kind) (happens Kind) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, kind := range kinds {
		name := kind.When + at.Name + ":" + kind.Name
		if t.counts[name]++; t.counts[name] > 1 {
			name = fmt.Sprintf("%s%s#%d:%s", kind.When, at.Name, t.counts[name], kind.Name)
		}
		t.chances, t.cleanup[name] = append(t.chances, name), at.Cleanup
		if happens == None && slices.Contains(t.faults, name) {
			happens, t.story = kind, append(t.story, "! "+name+": "+kind.Meaning)
		}
	}
	if happens != None {
		t.open = len(t.chances)
	}
	return happens
}

// Chances returns every fault that could have happened, in order, and the index of the first that could
// have followed those that did.
func (t *Trial) Chances() (chances []string, open int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Clone(t.chances), t.open
}

// InCleanup reports whether a chance is in a compensation or a finally step.
func (t *Trial) InCleanup(chance string) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.cleanup[chance]
}

// Tell adds a line to the story, and returns a function that adds to that line.
func (t *Trial) Tell(line string) (more func(string)) {
	t.mu.Lock()
	defer t.mu.Unlock()
	i := len(t.story)
	t.story = append(t.story, "  "+line)
	return func(text string) {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.story[i] += text
	}
}

// Story returns the calls and the faults in order, a line each. That of a fault begins with "!".
func (t *Trial) Story() []string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Clone(t.story)
}

// Alive returns a context that the next crash ends.
func (t *Trial) Alive(ctx context.Context) context.Context {
	t.mu.Lock()
	defer t.mu.Unlock()
	ctx, t.die = context.WithCancel(ctx)
	return ctx
}

// Die notes a crash.
func (t *Trial) Die() {
	t.mu.Lock()
	die := t.die
	t.crashed = true
	t.mu.Unlock()
	die()
}

// Crashed reports whether there has been a crash since the last Recover.
func (t *Trial) Crashed() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.crashed
}

// Recover calls Resume. The script must have been loaded afresh.
func (t *Trial) Recover(ctx context.Context) (*plan.Result, error) {
	t.mu.Lock()
	t.crashed = false
	t.mu.Unlock()
	return t.Resume(ctx)
}
