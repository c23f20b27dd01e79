package registry

import (
	"slices"

	"github.com/nexus/nexus/runtime/plan"
)

// joined is a step of a plan that is being joined, whose order has to be written out.
type joined struct {
	*plan.Step
	follows  []*joined
	followed bool
}

// follow has s wait for another step. It reports false if that waits for s, as when plans share steps
// and list them in other orders.
func (s *joined) follow(earlier *joined) bool {
	if slices.Contains(s.follows, earlier) {
		return true
	}
	if s == earlier || s.followed && earlier.waitsFor(s, map[*joined]bool{}) {
		return false
	}
	s.follows, s.After, earlier.followed = append(s.follows, earlier), append(s.After, earlier.ID), true
	return true
}

func (s *joined) waitsFor(other *joined, seen map[*joined]bool) bool {
	if seen[s] {
		return false
	}
	seen[s] = true
	return s == other || slices.ContainsFunc(s.follows, func(earlier *joined) bool { return earlier.waitsFor(other, seen) })
}

// chain keeps the order of a sequential plan within a parallel one. As there, a wait begins out of
// turn with an earlier wait that races with it.
func chain(steps []*joined) {
	var last []*joined
	invited := map[string][]*joined{} // By a rival's id: what its host follows.
	for _, s := range steps {
		waits := s.Await != nil || s.Poll != nil
		earlier, next := last, []*joined{s}
		if hosts, is := invited[s.ID]; is && waits {
			earlier, next = hosts, append(next, last...)
		}
		for _, e := range earlier {
			if !s.follow(e) {
				next = append(next, e)
			}
		}
		for _, id := range s.Unless {
			if _, is := invited[id]; waits && !is {
				invited[id] = earlier
			}
		}
		last = next
	}
}

// appendTo has a part's steps wait for the ends of what comes before it, and returns its own ends.
func appendTo(ends, steps []*joined) []*joined {
	own := make(map[*joined]bool, len(steps))
	for _, s := range steps {
		own[s] = true
	}
	for _, s := range steps {
		if !slices.ContainsFunc(s.follows, func(earlier *joined) bool { return own[earlier] }) {
			for _, end := range ends {
				s.follow(end)
			}
		}
	}
	return slices.DeleteFunc(steps, func(s *joined) bool { return s.followed })
}
