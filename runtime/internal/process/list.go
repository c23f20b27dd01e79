package process

import (
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"sync"
	"time"
)

const (
	lineWidth = 128
	// refreshInterval is how often the list says again that its commands are running.
	refreshInterval = time.Second
)

// entry is what it takes to find a command's processes once nexus has died. Times are by systemClock.
type entry struct {
	session session       // Zero while the command is being started.
	started time.Duration // The program had been started by then.
	seen    time.Duration // The session was still the command's then.
	mark    uint64        // It is in the command's environment. Zero for no command.
	run     uint64        // The hash of the run's id.
}

func newEntry(run string) entry { return entry{mark: rand.Uint64() | 1, run: hash(run)} }

func (e entry) variable() string { return fmt.Sprintf("NEXUS_COMMAND=%016x", e.mark) }

func hash(text string) uint64 {
	h := fnv.New64a()
	_, _ = h.Write([]byte(text)) // It never fails.
	return h.Sum64()
}

// appendLine has a fixed width, so that one line of a file can be replaced.
func (e entry) appendLine(text []byte, now time.Duration) []byte {
	return fmt.Appendf(text, "%-*s\n", lineWidth-1, fmt.Sprintf("%d %d %d %x %x", e.session, e.started, now, e.mark, e.run))
}

func parseLine(line string) (e entry, ok bool) {
	_, err := fmt.Sscanf(line, "%d %d %d %x %x", &e.session, &e.started, &e.seen, &e.mark, &e.run)
	return e, err == nil && e.mark != 0
}

// list is the commands that this process is running. The reaper and all [Notes] have a copy in a
// file. A write to those that fails is not the command's failure, and the next refresh makes it good.
type list struct {
	mu         sync.Mutex
	entries    []entry
	reaper     reaper
	notes      []*Notes
	refreshing bool
}

var running list

// add lists a command that is about to start, and returns its line.
func (l *list) add(e entry) (line int, err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if err := l.reaper.ensure(); err != nil {
		return 0, err
	}
	if line = slices.Index(l.entries, entry{}); line < 0 {
		line, l.entries = len(l.entries), append(l.entries, entry{})
	}
	l.entries[line] = e
	l.write(line, line+1)
	if !l.refreshing {
		l.refreshing = true
		time.AfterFunc(refreshInterval, l.refresh)
	}
	return line, nil
}

func (l *list) set(line int, e entry) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.entries[line] = e
	l.write(line, line+1)
}

func (l *list) refresh() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.write(0, len(l.entries))
	if l.refreshing = l.busy(); l.refreshing {
		_ = l.reaper.ensure() // The next refresh tries again.
		time.AfterFunc(refreshInterval, l.refresh)
	}
}

func (l *list) busy() bool {
	return slices.ContainsFunc(l.entries, func(e entry) bool { return e != entry{} })
}

// write copies some lines to the files. None is synced, as no command outlives the system's cache.
func (l *list) write(from, to int) {
	text, now := make([]byte, 0, (to-from)*lineWidth), systemClock()
	for _, e := range l.entries[from:to] {
		text = e.appendLine(text, now)
	}
	_, _ = l.reaper.list.WriteAt(text, int64(from*lineWidth))
	for _, notes := range l.notes {
		notes.write(text, int64(from*lineWidth))
	}
}
