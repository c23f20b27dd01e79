package temporal

import (
	"context"
	"fmt"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/planexec"
)

// A run's variables are those of the worker that first loaded its script, since a client's differ
// as a matter of course. Each request carries their record, for its worker to compare with its own.

// mostWarned is how many warnings a worker remembers before it forgets them all.
const mostWarned = 4096

// checkVariables returns the warning to give about a request's variables, if any. A load is part of
// a resume, and always warns. Other work does so once for a run on each worker.
func (w *Worker) checkVariables(run string, p *driver.Program, r request, isLoad bool) (warning string, err error) {
	if r.Variables == nil {
		return "", nil
	}
	var recorded driver.Variables
	if err := codec.New(nil, nil).Unmarshal(r.Variables, &recorded); err != nil {
		return "", err
	}
	if warning, err = p.Env.Check(recorded, r.AcceptEnv); warning == "" {
		return "", err
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.warned[run+warning] && !isLoad {
		return "", nil
	}
	if w.warned == nil || len(w.warned) >= mostWarned {
		w.warned = map[string]bool{}
	}
	w.warned[run+warning] = true
	return fmt.Sprintf("on worker %s: %s", w.name, warning), nil
}

// variablesOf returns a program's record for a workflow to keep, or nil if it has read no variable.
func variablesOf(p *driver.Program) (jsontext.Value, error) {
	record := p.Env.Record()
	if record.Hashes == nil {
		return nil, nil
	}
	return codec.New(nil, nil).Marshal(record)
}

// pinned reports whether the run refuses a worker whose variables differ.
func (w *run) pinned() bool {
	var recorded driver.Variables
	return w.Variables != nil && w.codec.Unmarshal(w.Variables, &recorded) == nil && recorded.Pinned
}

// passWarnings gives the caller of a resume the warnings that came with the input at a place in the record.
func (r *reader) passWarnings(ctx context.Context, place int) {
	_ = r.advance(func(_ planexec.Input, _ []planexec.Effect, recorded entry) { // The workers have logged them too.
		if r.read != place {
			return
		}
		for _, encoded := range recorded.Said {
			var e event
			if codec.New(nil, codec.Masked).Unmarshal(encoded, &e) == nil && e.Name == bus.Log && e.Fields["level"] == "warn" {
				driver.PassWarning(ctx, fmt.Sprint(e.Fields["message"]))
			}
		}
	})
}
