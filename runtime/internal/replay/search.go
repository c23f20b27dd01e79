package replay

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
)

// A run may have decided by a secret's value, as when that is also the key that a binding follows
// (see [codec.Words]). The first format has no notes of that, and no format has them for text that
// is not a name. So when a run does not fit, the player looks among the run's own words for those
// with which it does. It goes on only if no others fit too.

// searchBudget is how many bytes of lines a search may replay, so that it ends within seconds.
const searchBudget = 64 << 20

// guess is what some secrets were when a run was stored. Any other had today's value.
type guess struct {
	values  map[secret.Ref]string
	allText bool
}

func (g guess) with(ref secret.Ref, text string) guess {
	values := map[secret.Ref]string{ref: text}
	maps.Copy(values, g.values)
	return guess{values, g.allText}
}

func (p *Player) respellerFor(g guess) *codec.Respeller {
	r := &codec.Respeller{Words: codec.Words{AllText: g.allText}, Found: p.mask, Value: func(ref secret.Ref) (string, error) {
		if text, guessed := g.values[ref]; guessed {
			return text, nil
		}
		return p.todaysValue(ref)
	}}
	r.Know(planexec.Keywords...)
	return r
}

func (p *Player) mask(ref secret.Ref, text string) {
	if p.masks != nil {
		p.masks.Add(ref.Name, text)
	}
}

func (p *Player) maskTodaysValue(ref secret.Ref) { p.mask(ref, os.Getenv(ref.Name)) }

func (p *Player) todaysValue(ref secret.Ref) (string, error) {
	p.maskTodaysValue(ref)
	return new(secret.Set).Reveal(ref)
}

// search returns the guess with which the lines fit, or else failure or a better error. It respells
// names before it tries all text, so that a rotated secret is new wherever it can be.
func (p *Player) search(failure error, status plan.Status) (guess, error) {
	if _, misfit := errors.AsType[*Misfit](failure); !misfit || !slices.ContainsFunc(p.lines, codec.HasSecret) {
		return guess{}, failure
	}
	s := searcher{Player: p, status: status, budget: searchBudget}
	for _, idle := range []int{0, 1} { // A step may bind two such words, and neither helps alone.
		for _, allText := range []bool{false, true} {
			if s.explore(guess{allText: allText}, -1, idle); s.fits != nil {
				return s.choose()
			}
		}
	}
	return guess{}, failure
}

type searcher struct {
	*Player
	status plan.Status
	budget int
	fits   []guess
	looks  []string // How the run is shown with each of them.
}

// explore tries a guess, and then adds to it in every way, for as long as that gets the replay past
// where it was. So many additions in a row may be idle, and get it no further.
func (s *searcher) explore(g guess, was, idle int) {
	m, taken := new(planexec.Machine), 0
	err := s.feed(m, s.respellerFor(g), 0, s.status, func(m *planexec.Machine, number int, in planexec.Input) bool {
		fits := m.Replay(in)
		if fits {
			taken = number + 1
		}
		return fits
	})
	lines := s.lines[:min(taken+1, len(s.lines))]
	for _, line := range lines {
		s.budget -= len(line)
	}
	if err == nil {
		if !slices.ContainsFunc(s.fits, func(other guess) bool { return maps.Equal(g.values, other.values) }) {
			s.fits, s.looks = append(s.fits, g), append(s.looks, look(m))
		}
		return
	}
	if taken == was {
		idle--
	}
	if taken < was || idle < 0 {
		return
	}
	for ref, text := range s.respellerFor(g).Guesses(lines) {
		if s.budget <= 0 {
			return
		} else if _, guessed := g.values[ref]; !guessed {
			s.explore(g.with(ref, text), taken, idle)
		}
	}
}

// look returns what a person would decide by.
func look(m *planexec.Machine) string {
	result := m.Result()
	text := fmt.Sprint(result.Status, result.Waiting)
	for _, s := range result.Steps {
		text += fmt.Sprint(s.Status, len(s.Items))
	}
	return text
}

// choose returns the one guess that fits. To show a run, any will do of those with which it looks the same.
func (s *searcher) choose() (guess, error) {
	if len(s.fits) == 1 && s.budget > 0 || s.masks != nil && len(slices.Compact(s.looks)) == 1 {
		for _, g := range s.fits {
			for ref, text := range g.values {
				s.mask(ref, text)
			}
		}
		return s.fits[0], nil
	}
	var names []string
	for _, g := range s.fits {
		for ref := range g.values {
			names = append(names, ref.Name)
		}
	}
	slices.Sort(names)
	return guess{}, codec.Lack(fmt.Errorf("the run has used the value of a secret as a name, and it is not clear which: set %s as it was when the run began",
		strings.Join(slices.Compact(names), " and ")))
}
