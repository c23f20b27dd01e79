package fileglob

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"
)

const (
	pollsPerScan = 500
	mostEvents   = 10_000 // Past so many paths in one scan, a whole walk is as good.
	// coarsestClock is how long a folder may go on changing under one modification time.
	coarsestClock = 2 * time.Second
)

// mostWatches leaves the user some of inotify's watches. Elsewhere fsnotify would open every file in a folder.
var mostWatches = map[string]int{"linux": 4096}[runtime.GOOS]

// changes finds out which paths under a root have changed. The system's events name them, where there
// are any. Besides, it polls folders and links in turn, which shows the files that come on any file system.
type changes struct {
	root    string
	watcher *fsnotify.Watcher // Nil if the system has none to spare.
	watched map[string]bool
	stamps  map[string]stamp
	polled  []string // The keys of stamps, in the order of their turns.
	turn    int

	mu    sync.Mutex
	heard map[string]bool
}

// stamp is how a path looked.
type stamp struct {
	info   fs.FileInfo // Nil if there was nothing.
	unsure bool        // It may change and look the same.
}

func newChanges(root string) *changes {
	c := &changes{root: root, watched: map[string]bool{}, stamps: map[string]stamp{}, heard: map[string]bool{}}
	c.poll(".")
	if mostWatches > 0 {
		if watcher, err := fsnotify.NewWatcher(); err == nil {
			c.watcher = watcher
			go c.listen()
		}
	}
	return c
}

func (c *changes) close() {
	if c.watcher != nil {
		_ = c.watcher.Close() // Nothing was written.
	}
}

func (c *changes) listen() {
	for open := true; open; {
		event := fsnotify.Event{Name: c.root}
		select {
		case event, open = <-c.watcher.Events:
		case _, open = <-c.watcher.Errors: // Events were lost, so anything may have changed.
		}
		name, err := filepath.Rel(c.root, event.Name)
		c.mu.Lock()
		if err != nil || len(c.heard) >= mostEvents {
			name = "."
		}
		c.heard[name] = true
		c.mu.Unlock()
	}
}

// watch follows a folder that is about to be listed.
func (c *changes) watch(name string) {
	room := len(c.watched) < mostWatches || c.watched[name]
	watched := c.watcher != nil && room && c.watcher.Add(filepath.Join(c.root, name)) == nil
	if c.poll(name); watched {
		c.watched[name] = true
	} else if info := c.stamps[name].info; info != nil && time.Since(info.ModTime()).Abs() < coarsestClock {
		c.stamps[name] = stamp{info: info, unsure: true}
	}
}

// poll notes how a path looks now, and gives it a turn if it has none.
func (c *changes) poll(name string) {
	if _, known := c.stamps[name]; !known {
		c.polled = append(c.polled, name)
	}
	c.stamps[name] = stamp{info: c.look(name)}
}

func (c *changes) look(name string) fs.FileInfo {
	info, err := os.Stat(filepath.Join(c.root, name))
	if err != nil {
		return nil
	}
	return info
}

// take returns the paths at or under which something has changed since it was last called.
func (c *changes) take() map[string]bool {
	c.mu.Lock()
	changed := c.heard
	c.heard = map[string]bool{}
	c.mu.Unlock()

	// The events explain their folders' new times, so those need not be listed again.
	explained := map[string]bool{}
	for name := range changed {
		explained[path.Dir(name)] = true
	}
	for folder := range explained {
		if now := c.look(folder); os.SameFile(c.stamps[folder].info, now) {
			c.stamps[folder] = stamp{info: now}
		}
	}

	for range min(len(c.polled), pollsPerScan) {
		c.turn = (c.turn + 1) % len(c.polled)
		name := c.polled[c.turn]
		if now := c.look(name); !c.stamps[name].fits(now) {
			changed[name], c.stamps[name] = true, stamp{info: now}
		}
	}
	return changed
}

func (s stamp) fits(now fs.FileInfo) bool {
	if s.info == nil || now == nil {
		return s.info == nil && now == nil
	}
	return !s.unsure && os.SameFile(s.info, now) && s.info.Size() == now.Size() && s.info.ModTime().Equal(now.ModTime())
}
