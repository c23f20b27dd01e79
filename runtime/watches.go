package runtime

import (
	"sync"

	"github.com/nexus/nexus/runtime/internal/driver"
)

// watches has the driver watch a run once, however many trails of it want to be notified.
type watches struct {
	mu    sync.Mutex
	byRun map[string]*watch
}

type watch struct {
	stop  func()
	wakes map[*chan<- struct{}]bool
}

func (ws *watches) add(d driver.Driver, record driver.Record, wake chan<- struct{}) (remove func()) {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	w := ws.byRun[record.ID]
	if w == nil {
		if ws.byRun == nil {
			ws.byRun = map[string]*watch{}
		}
		w = &watch{wakes: map[*chan<- struct{}]bool{}}
		ws.byRun[record.ID], w.stop = w, d.Watch(record, func() { ws.notify(w) })
	}
	w.wakes[&wake] = true
	return sync.OnceFunc(func() {
		ws.mu.Lock()
		defer ws.mu.Unlock()
		if delete(w.wakes, &wake); len(w.wakes) == 0 {
			delete(ws.byRun, record.ID)
			w.stop()
		}
	})
}

func (ws *watches) notify(w *watch) {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	for wake := range w.wakes {
		select {
		case *wake <- struct{}{}:
		default:
		}
	}
}
