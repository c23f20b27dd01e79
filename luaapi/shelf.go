package luaapi

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/value"
)

// mostIdle is how many generations that no run uses a shelf keeps.
const mostIdle = 8

// Shelf keeps the generations that it has restored, so that runs of the same sources share one, and
// its top level runs once. It is safe for concurrent use.
type Shelf struct {
	options Options
	closing sync.WaitGroup

	mu      sync.Mutex
	shelved []*shelved // The latest to be asked for is last.
	failure error      // In closing generations.
}

type shelved struct {
	origin runtime.Origin
	users  int
	load   func() (*Script, error)
}

// NewShelf returns a shelf, which must be closed once its runs have ended.
func NewShelf(options Options) *Shelf {
	if options.servers == nil {
		options.servers = &serverPool{}
	}
	return &Shelf{options: options}
}

// Restore fits [runtime.Options.Restore].
func (s *Shelf) Restore(ctx context.Context, origin runtime.Origin, reload bool) (_ *runtime.Generation, release func(), err error) {
	entry := s.take(ctx, origin, reload)
	script, err := entry.load()
	if err != nil {
		s.giveBack(entry, true)
		return nil, nil, err
	}
	return script.Generation, sync.OnceFunc(func() { s.giveBack(entry, reload) }), nil
}

func (s *Shelf) take(ctx context.Context, origin runtime.Origin, reload bool) *shelved {
	entry := &shelved{origin: origin, load: sync.OnceValues(func() (*Script, error) { return Restore(ctx, origin, reload, s.options) })}
	s.mu.Lock()
	defer s.mu.Unlock()
	if reload {
		entry.origin = runtime.Origin{} // Today's files are not those that any run will ask for.
	} else if i := slices.IndexFunc(s.shelved, func(e *shelved) bool { return alike(e.origin, origin) }); i >= 0 {
		entry = s.shelved[i]
		s.shelved = slices.Delete(s.shelved, i, i+1)
	}
	entry.users++
	s.shelved = append(s.shelved, entry)
	return entry
}

func alike(a, b runtime.Origin) bool {
	return a.Script == b.Script && a.Dir == b.Dir && maps.Equal(a.Files, b.Files) && slices.Equal(a.Absent, b.Absent) &&
		maps.EqualFunc(a.Settings, b.Settings, func(a, b any) bool { return value.Text(a) == value.Text(b) })
}

func (s *Shelf) giveBack(entry *shelved, discard bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if entry.users--; discard {
		entry.origin = runtime.Origin{}
	}
	s.trim(mostIdle)
}

// trim closes the idle generations that nobody can ask for, and the oldest of the others.
func (s *Shelf) trim(keep int) {
	for i, entry := range slices.Backward(s.shelved) {
		if entry.users > 0 {
			continue
		}
		if entry.origin.Script != "" && keep > 0 {
			keep--
			continue
		}
		s.shelved = slices.Delete(s.shelved, i, i+1)
		s.closing.Go(func() { s.discard(entry) })
	}
}

func (s *Shelf) discard(entry *shelved) {
	if script, _ := entry.load(); script != nil {
		err := script.closeWhenIdle()
		s.mu.Lock()
		defer s.mu.Unlock()
		s.failure = errors.Join(s.failure, err)
	}
}

// closeWhenIdle waits for the runs that the script has started itself.
func (s *Script) closeWhenIdle() error {
	if s.engine != nil {
		s.engine.WaitFor(s.Generation)
	}
	return s.Close()
}

// Close closes the generations.
func (s *Shelf) Close() error {
	s.mu.Lock()
	s.trim(0)
	s.mu.Unlock()
	s.closing.Wait()
	return s.failure
}
