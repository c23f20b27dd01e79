package local

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/journal"
	"github.com/nexus/nexus/runtime/tool"
)

// service implements [driver.Service]. Its queue is in the journal, so it outlasts the process,
// and several services may share it.
type service struct {
	*server
	options driver.ServiceOptions
}

// server is what a service shares with its siblings.
type server struct {
	*dispatcher
	stop    context.CancelFunc
	working sync.WaitGroup
}

// servedScripts has the options of a server's services, by their scripts.
type servedScripts struct{ sync.Map }

func (s *servedScripts) has(script string) bool {
	_, has := s.Load(script)
	return has
}

// Serve implements [driver.Driver].
func (l *Driver) Serve(options driver.ServiceOptions) (driver.Service, error) {
	j, err := l.Journal()
	if err == nil {
		err = takeCharge(j, options.Script)
	}
	if err == nil {
		err = j.Recover(options.Warn)
	}
	if err != nil {
		return nil, err
	}
	l.host.Tracer.IfOn() // Wrong settings are warned of now, and not at the first run.
	ctx, stop := context.WithCancel(context.Background())
	scripts := new(servedScripts)
	scripts.Store(options.Script, options)
	s := &server{dispatcher: newDispatcher(l, options, scripts, false), stop: stop}
	l.services.Store(s.dispatcher, nil)
	s.working.Go(func() { s.dispatch(ctx) })
	s.working.Go(func() { newDispatcher(l, options, scripts, true).dispatch(ctx) })
	s.working.Go(func() { s.watchHandovers(ctx) })
	return &service{s, options}, nil
}

func (s *server) Sibling(options driver.ServiceOptions) (driver.Service, error) {
	if err := takeCharge(s.local.journal, options.Script); err != nil {
		return nil, err
	}
	s.scripts.Store(options.Script, options)
	s.nudge()
	return &service{s, options}, nil
}

// takeCharge makes this process a server of a script's stored runs.
func takeCharge(j *journal.Journal, script string) error {
	if err := j.WakeInterrupted(script); err != nil {
		return err
	}
	// A folder that cannot be found out has an empty name, which is no run's.
	dir, _ := os.Getwd()
	realDir, _ := filepath.EvalSymlinks(dir)
	if err := j.AdoptOldRuns(script, dir, realDir); err != nil {
		return err
	}
	return j.AddServer(script)
}

func (s *server) Stop(grace context.Context) {
	s.stop()
	s.local.services.Delete(s.dispatcher)
	s.local.pause(grace)
	s.working.Wait()
	var scripts []string
	for script := range s.scripts.Range {
		scripts = append(scripts, script.(string))
	}
	_ = s.local.journal.RemoveServer(scripts...) // If not, the end of the process has the same effect.
}

func (s *server) Unfinished() ([]string, error) { return s.local.journal.Unfinished() }

func (s *server) Trouble() error { return s.local.journal.Health() }

func (s *server) Ready() error { return s.Trouble() }

func (s *service) Stats(triggers []string) (*driver.Stats, error) {
	return s.local.journal.Stats(s.options.Script, triggers)
}

func (s *service) Resume(ctx context.Context, name string, d driver.Directions) error {
	record, err := s.local.journal.Find(name)
	if err == nil && record.Live {
		err = s.local.journal.TryWrite() // Directions that a live run has taken cannot be refused any more.
	}
	if err = cmp.Or(err, s.local.journal.Trouble()); err != nil {
		return err
	}
	t := &serving{byService: true, conditional: true}
	if needsSlot(record, d) {
		// Slots go in the order of asking, so a short wait keeps the queue from taking them all.
		patience, cancel := context.WithTimeout(ctx, time.Second)
		defer cancel()
		if !s.awaitSlot(patience, t) {
			return tool.Mark(fmt.Errorf("the active runs are at their limit of %d", s.options.MaxActive), driver.ErrBusy)
		}
	}
	run, err := s.resume(context.WithoutCancel(ctx), record.ID, d, t)
	if run == nil {
		return err
	}
	return run.log.Confirm()
}

// resume carries a run on for a person, who has thereby mended whatever kept the service from waking it.
func (s *server) resume(ctx context.Context, id string, d driver.Directions, t *serving) (*Run, error) {
	run, err := s.local.resume(ctx, id, d, t)
	if run != nil {
		s.stuck.Delete(id)
		s.nudge()
	} else if _, damaged := errors.AsType[*journal.Error](err); ctx.Err() == nil && (damaged || errors.Is(err, errUnresumable)) {
		s.markUnresumable(id, err, false)
	}
	return run, err
}

// needsSlot reports whether directions would make a run active, other than to roll it back.
func needsSlot(record journal.Row, d driver.Directions) bool {
	return record.Resumable && !record.Live && !d.Cancel && !d.Reject
}
