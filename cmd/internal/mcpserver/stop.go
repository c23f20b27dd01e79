package mcpserver

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/nexus/nexus/cmd/internal/term"
	"github.com/nexus/nexus/runtime/plan"
)

// handOverTime is how long a command has to get its cancel to a cluster, whose workers see to the rest.
const handOverTime = 3 * time.Second

// windDown returns once every command has ended, or can be left without harm. It cancels the others' runs.
func (s *server) windDown(why string) {
	defer close(s.left)
	for began := time.Now(); ; time.Sleep(shortestPause / 10) {
		s.mu.Lock()
		s.stopping = true
		calls := slices.Collect(maps.Keys(s.calls))
		s.mu.Unlock()
		// All are looked at again each time, as a sleep may end while another run is rolled back.
		var left []string
		busy := false
		for _, c := range calls {
			if runs, ok := s.mayLeave(c, time.Since(began)); ok {
				left = append(left, runs...)
			} else if busy = true; c.verb != "cancel" {
				c.stop(why)
			}
		}
		if !busy {
			for _, run := range left {
				s.Notice(s.farewell(run))
			}
			return
		}
	}
}

// mayLeave reports whether a command's runs lose nothing if the process ends now, and returns them.
func (s *server) mayLeave(c *call, after time.Duration) (runs []string, ok bool) {
	runs, ending := c.running(), c.verb == "cancel" || c.stopped.Load()
	switch {
	case runs == nil:
		return nil, c.verb == "cancel" && after > handOverTime // It only follows a server's work.
	case ending && after < handOverTime, !ending && c.hasMain.Load(): // The rest of a nexus.main is stored nowhere.
		return nil, false
	}
	return runs, !slices.ContainsFunc(runs, func(id string) bool {
		result, err := s.Engine.Result(id)
		if s.Person.Workers {
			return err != nil && !ending
		}
		return err != nil || result.Status != plan.Waiting
	})
}

// awaitReplies gives the last replies a moment to be written. Closing the session would drop them.
func awaitReplies(client *connection) {
	for began := time.Now(); client.owesReplies() && time.Since(began) < handOverTime; {
		time.Sleep(shortestPause / 10)
	}
}

func (s *server) farewell(run string) string {
	if s.Person.Workers {
		return fmt.Sprintf("Run %s stays with the workers. To see how it stands: %s", run, s.Person.Line("show "+term.ShellWord(run)))
	}
	return fmt.Sprintf("Run %s is left waiting. To carry it on: %s", run, s.Person.Line("resume "+term.ShellWord(run)))
}
