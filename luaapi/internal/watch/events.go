package watch

import (
	"math/rand/v2"
	"path/filepath"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"
)

// pollsAtOnce is how many watchers look at their files, without a hint, in the time between two polls of one alone.
const pollsAtOnce = 10

// Events gives the system's events to the watchers that they concern. Linux lets a user have only 128 sources of
// them, so many watchers share one. It is nil if the system has none to spare, and is safe for concurrent use.
type Events struct {
	system *fsnotify.Watcher

	adjusting sync.Mutex     // It is held while the system is told, which may wait for listen.
	users     map[string]int // How many places are covered in each folder.

	mu      sync.Mutex
	covered map[*Watcher]places
}

// NewEvents returns a source, which must be closed.
func NewEvents() *Events {
	system, err := fsnotify.NewWatcher()
	if err != nil {
		return nil
	}
	e := &Events{system: system, users: map[string]int{}, covered: map[*Watcher]places{}}
	go e.listen()
	return e
}

// Close lets go of the folders.
func (e *Events) Close() {
	if e != nil {
		_ = e.system.Close() // Nothing was written.
	}
}

func (e *Events) listen() {
	for open := true; open; {
		var event fsnotify.Event
		select {
		case event, open = <-e.system.Events:
		case _, open = <-e.system.Errors: // Events were lost, which is a hint for all.
		}
		e.hint(event)
	}
}

func (e *Events) hint(event fsnotify.Event) {
	folder, name := filepath.Split(event.Name)
	folder = filepath.Clean(folder)
	comesOrGoes := event.Has(fsnotify.Create | fsnotify.Remove | fsnotify.Rename)
	e.mu.Lock()
	defer e.mu.Unlock()
	for w, covered := range e.covered {
		concerned := covered[place{folder, name}] || comesOrGoes && (covered[place{folder: folder}] || covered.hasAnyIn(event.Name))
		if concerned || event.Name == "" || !w.shared { // One that is alone can afford to look at every event.
			select {
			case w.hints <- struct{}{}:
			default:
			}
		}
	}
}

func (p places) hasAnyIn(folder string) bool {
	for place := range p {
		if place.folder == folder {
			return true
		}
	}
	return false
}

// cover has a watcher hear of some places, and of no others.
func (e *Events) cover(w *Watcher, wanted places) {
	if e == nil {
		return
	}
	e.adjusting.Lock()
	defer e.adjusting.Unlock()
	e.mu.Lock()
	before := e.covered[w]
	if e.covered[w] = wanted; wanted == nil {
		delete(e.covered, w)
	}
	e.mu.Unlock()
	added := map[string]bool{}
	for p := range wanted {
		if e.users[p.folder]++; !added[p.folder] {
			added[p.folder] = true
			_ = e.system.Add(p.folder) // It may be a new one of that name. Polling makes up for a failure.
		}
	}
	for p := range before {
		if e.users[p.folder]--; e.users[p.folder] == 0 {
			delete(e.users, p.folder)
			_ = e.system.Remove(p.folder) // It may have gone.
		}
	}
}

// stretch returns the time until a watcher's next poll, so that many together cost no more than a few.
func (e *Events) stretch(poll time.Duration) time.Duration {
	if e == nil {
		return poll
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	if len(e.covered) <= pollsAtOnce {
		return poll
	}
	longest := poll * time.Duration(len(e.covered)) / pollsAtOnce
	return longest - rand.N(longest/4) // So that they drift apart.
}
