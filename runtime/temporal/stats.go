package temporal

import (
	"maps"
	"sync"
	"time"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/plan"
)

const (
	listLag       = 2 * time.Minute // How late a run's end may show in a list, and still be counted.
	firstLookRuns = 5000            // How many closed runs the first look goes back, for the successes of before the start.
	lookLasts     = 5 * time.Second // For how long after one script has asked the look is still good for the next.
)

// census looks at the runs once for all of a server's scripts, since Temporal cannot list those of one.
type census struct {
	sync.Mutex
	endings map[string]*endings
	unread  map[string][]driver.Record // What the latest look has found, for each script that has not asked since.
	began   time.Time                  // Of that look.
	asked   time.Time
}

func (c *census) add(script string) {
	c.Lock()
	defer c.Unlock()
	if c.endings == nil {
		c.endings = map[string]*endings{}
	}
	c.endings[script] = &endings{since: time.Now()}
}

// take returns a script's open runs, and those that have closed since it last asked.
func (c *census) take(from *cluster, script string) (runs []driver.Record, err error) {
	if _, unread := c.unread[script]; !unread || time.Since(c.asked) > lookLasts {
		delete(c.unread, script)
		err = c.look(from)
	}
	runs, c.asked = c.unread[script], time.Now()
	delete(c.unread, script)
	return runs, err
}

func (c *census) look(at *cluster) error {
	found, since, first, older := map[string][]driver.Record{}, time.Now(), false, 0
	for script, e := range c.endings {
		found[script] = nil
		if _, silent := c.unread[script]; silent {
			continue // One that has stopped asking must not make each look go further back.
		}
		if first = first || e.reported == nil; e.since.Before(since) {
			since = e.since
		}
	}
	c.began, c.unread = time.Now(), nil
	err := at.scan("", func(r listed, closed time.Time) bool {
		if c.endings[r.Script] != nil {
			found[r.Script] = append(found[r.Script], r.Record)
		}
		if !r.Live && closed.Before(since) {
			older++
		}
		return older == 0 || first && older < firstLookRuns
	})
	if err == nil {
		c.unread = found
	}
	return err
}

// endings is what a service remembers between its looks at the runs, so that it reports each end once.
type endings struct {
	since    time.Time           // Earlier ends have been reported, or precede the service.
	reported map[ending]struct{} // The later ones. It is nil before the first look.
}

// ending tells apart the ends of a run that is resumed.
type ending struct {
	run    string
	status plan.Status
	at     int64
}

// Stats reads the open runs, and those that have closed since it last did.
func (s *service) Stats(triggers []string) (*driver.Stats, error) {
	if err := s.Ready(); err != nil { // A list would take longer to fail than a scrape may.
		return nil, err
	}
	s.census.Lock()
	defer s.census.Unlock()
	stats := driver.NewStats(triggers)
	runs, err := s.census.take(s.cluster, s.script)
	var ended []driver.Record
	for _, r := range runs {
		if !r.Ended.IsZero() {
			ended = append(ended, r)
		}
		if r.Live {
			if stats.Count(r, 1); r.Attention != "" {
				stats.Attention[r.Attention]++
			}
		}
	}
	if err == nil {
		err = s.addSuccesses(stats, triggers, ended)
	}
	if err != nil {
		return nil, err
	}
	stats.EndedElsewhere = s.census.endings[s.script].takeNew(ended, s.census.began.Add(-listLag))
	return stats, nil
}

// addSuccesses keeps each trigger's latest in the state folder, where it outlasts the retention period.
func (s *service) addSuccesses(stats *driver.Stats, triggers []string, ended []driver.Record) error {
	latest := map[string]time.Time{}
	for _, r := range ended {
		if r.Status == plan.Completed && r.Ended.After(latest[r.Trigger]) {
			latest[r.Trigger] = r.Ended
		}
	}
	for _, name := range triggers {
		known, err := s.marks.LastSuccess(s.script, name)
		if err == nil && latest[name].After(known) {
			known, err = latest[name], s.marks.MoveMark(s.script, driver.Success(name, latest[name]))
		}
		if err != nil {
			return err
		}
		stats.NoteSuccess(name, known)
	}
	return nil
}

// takeNew returns the ends that have not been reported, and forgets those before a time.
func (e *endings) takeNew(ended []driver.Record, forgetBefore time.Time) (results []*plan.Result) {
	if e.reported == nil {
		e.reported = map[ending]struct{}{}
	}
	for _, r := range ended {
		key := ending{r.ID, r.Status, r.Ended.UnixMicro()}
		if _, known := e.reported[key]; !known && key.at >= e.since.UnixMicro() {
			e.reported[key] = struct{}{}
			results = append(results, driver.Place(&plan.Result{Run: r.ID, Status: r.Status, Started: r.Started, Ended: r.Ended}, r))
		}
	}
	if forgetBefore.After(e.since) {
		e.since = forgetBefore
	}
	maps.DeleteFunc(e.reported, func(key ending, _ struct{}) bool { return key.at < e.since.UnixMicro() })
	return results
}
