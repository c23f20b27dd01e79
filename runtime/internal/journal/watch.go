package journal

import (
	"context"
	"database/sql"
	"encoding/json"
	"maps"
	"sync"
	"time"
)

const watchInterval = 200 * time.Millisecond

// watchers are told of what any process adds to their runs. One goroutine looks for all of them,
// and while nothing at all is committed, it reads no run.
type watchers struct {
	mu      sync.Mutex
	all     map[*watcher]bool
	stop    func() // Of that goroutine. It is nil while there are no watchers.
	looking sync.WaitGroup
}

type watcher struct {
	run     string
	changed func()
	last    int64 // The id of the run's last row of inputs, at the last look.
}

// Watch calls changed soon after the run has got more inputs, or can no longer be read, and perhaps at other times.
func (j *Journal) Watch(run string, changed func()) (stop func()) {
	ws, w := &j.watchers, &watcher{run: run, changed: changed}
	ws.mu.Lock()
	defer ws.mu.Unlock()
	if ws.stop == nil {
		ctx, cancel := context.WithCancel(context.Background())
		ws.all, ws.stop = map[*watcher]bool{}, cancel
		all := ws.all
		ws.looking.Go(func() { j.keepLooking(ctx, all) })
	}
	ws.all[w] = true
	return func() {
		ws.mu.Lock()
		defer ws.mu.Unlock()
		if delete(ws.all, w); len(ws.all) == 0 {
			ws.end()
		}
	}
}

func (ws *watchers) end() {
	if ws.stop != nil {
		ws.stop()
		ws.stop = nil
	}
}

func (ws *watchers) close() {
	ws.mu.Lock()
	ws.end()
	ws.mu.Unlock()
	ws.looking.Wait()
}

func (j *Journal) keepLooking(ctx context.Context, all map[*watcher]bool) {
	// A data version can be compared only with another of the same connection.
	db := j.connect(readSettings)
	defer func() { _ = db.Close() }()
	for seen := int64(-1); ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(watchInterval):
		}
		version := int64(-1)
		if j.dir != "" && j.unreadableNow() == nil && db.QueryRow(`PRAGMA data_version`).Scan(&version) == nil && version == seen {
			continue
		}
		j.watchers.mu.Lock()
		watching := maps.Clone(all)
		j.watchers.mu.Unlock()
		last, err := j.lastParts(watching)
		for w := range watching {
			if err != nil || last[w.run] != w.last {
				w.last = last[w.run]
				w.changed()
			}
		}
		seen = version
	}
}

// lastParts returns the id of each run's last row of inputs.
func (j *Journal) lastParts(watching map[*watcher]bool) (map[string]int64, error) {
	var runs []string
	for w := range watching {
		runs = append(runs, w.run)
	}
	list, _ := json.Marshal(runs) // Ids always encode.
	last := make(map[string]int64, len(runs))
	const query = `SELECT runs.id, coalesce((SELECT max(id) FROM inputs WHERE id >= seq << 32 AND id < (seq + 1) << 32), 0)
		FROM json_each(?) CROSS JOIN runs ON runs.id = value`
	return last, j.each(func(rows *sql.Rows) (bool, error) {
		var run string
		var part int64
		err := rows.Scan(&run, &part)
		last[run] = part
		return true, err
	}, query, string(list))
}
