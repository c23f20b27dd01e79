package reload

import (
	"context"
	"maps"
	"sync"
	"time"

	"github.com/nexus/nexus/luaapi/internal/source"
	"github.com/nexus/nexus/luaapi/internal/watch"
)

// patience is how long a load goes on before a save may interrupt it, so that an ordinary top level is not cut short.
const patience = time.Second

// loading is one load, which a save of a file that it has seen can interrupt.
type loading struct {
	mu    sync.Mutex
	seen  watch.Files
	widen context.CancelFunc // It ends the wait for a save, which has to begin again with more files.
}

// loadLatest loads the script, and begins again whenever a save interrupts that. It returns what
// the last load has seen, and the files whose saves have interrupted the others.
func loadLatest(ctx context.Context, load LoadFunc) (_ *Version, seen watch.Files, saved []string, err error) {
	for {
		l := &loading{seen: watch.Files{}, widen: func() {}}
		version, changed, err := l.run(ctx, load)
		if changed == nil || err == nil { // After a load that has got through, the save is found as any other is.
			return version, l.seen, saved, err
		}
		saved = append(saved, changed...)
	}
}

func (l *loading) run(ctx context.Context, load LoadFunc) (_ *Version, changed []string, err error) {
	ctx, stop := context.WithCancel(ctx)
	var watching sync.WaitGroup
	watching.Go(func() {
		defer stop()
		changed = l.awaitSave(ctx)
	})
	version, err := load(ctx, l.saw)
	stop()
	watching.Wait()
	return version, changed, err
}

func (l *loading) saw(path, text string, err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.seen.Saw(path, text, err)
	l.widen()
}

// awaitSave returns the files that have changed since the load saw them, or nil at the end of ctx.
func (l *loading) awaitSave(ctx context.Context) []string {
	select {
	case <-ctx.Done():
		return nil
	case <-time.After(patience):
	}
	disk := watch.New(source.ReadFile)
	defer disk.Close()
	for ctx.Err() == nil {
		waiting, widen := context.WithCancel(ctx)
		l.mu.Lock()
		seen := maps.Clone(l.seen)
		l.widen = widen
		l.mu.Unlock()
		now, err := disk.Wait(waiting, seen)
		if widen(); err == nil {
			return seen.Changed(now)
		}
	}
	return nil
}
