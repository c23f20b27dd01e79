package replay

import (
	"errors"
	"maps"
	"os"
	"slices"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
)

// A run may have decided by a secret's value, as when that is also the key that a binding follows
// (see [codec.Respeller]). Storing which word it was would give the secret away. So when a run does
// not fit, the player looks among the run's own words for the one with which it does.

// searchBudget is how many bytes of lines a search may replay, so that it ends within seconds.
const searchBudget = 256 << 20

// guess is what some secrets were when a run was stored. Any other had today's value.
type guess struct {
	values  map[secret.Ref]string
	allText bool
}

func (g *guess) with(ref secret.Ref, text string) *guess {
	values := map[secret.Ref]string{}
	maps.Copy(values, g.values)
	values[ref] = text
	return &guess{values, g.allText}
}

func (p *Player) respellerFor(g *guess) *codec.Respeller {
	r := &codec.Respeller{AllText: g.allText, Value: func(ref secret.Ref) string {
		if text, guessed := g.values[ref]; guessed {
			return text
		}
		return p.todaysValue(ref)
	}}
	r.Know(planexec.Keywords...)
	return r
}

func (g *guess) addTo(masks *secret.Set) {
	for ref, text := range g.values {
		if masks != nil {
			masks.Add(ref.Name, text)
		}
	}
}

func (p *Player) todaysValue(ref secret.Ref) string {
	if p.masks != nil {
		p.masks.Add(ref.Name, os.Getenv(ref.Name))
	}
	text, _ := new(secret.Set).Reveal(ref) // It may not be set.
	return text
}

// search returns a guess with which the lines fit, if failure is a misfit that secrets explain.
// It respells names before it tries all text, so that a rotated secret is new wherever it can be.
func (p *Player) search(failure error, status plan.Status) *guess {
	if _, misfit := errors.AsType[*Misfit](failure); !misfit || !slices.ContainsFunc(p.lines, codec.HasSecret) {
		return nil
	}
	s := searcher{Player: p, status: status, budget: searchBudget}
	for _, allText := range []bool{false, true} {
		if found := s.improve(&guess{allText: allText}); found != nil {
			return found
		}
	}
	return nil
}

type searcher struct {
	*Player
	status plan.Status
	budget int
}

// improve adds to a guess one secret at a time, for as long as that gets the replay further.
func (s *searcher) improve(g *guess) *guess {
	taken, fits := s.try(g)
	if fits {
		return g
	}
	for ref, text := range s.respellerFor(g).Guesses(s.lines[:min(taken+1, len(s.lines))]) {
		if s.budget <= 0 {
			break
		}
		better := g.with(ref, text)
		if further, fits := s.try(better); fits {
			return better
		} else if further > taken {
			if found := s.improve(better); found != nil {
				return found
			}
		}
	}
	return nil
}

func (s *searcher) try(g *guess) (taken int, fits bool) {
	err := s.feed(new(planexec.Machine), s.respellerFor(g), 0, s.status, func(number int, _ planexec.Input, _ []planexec.Effect) {
		taken, s.budget = number+1, s.budget-len(s.lines[number])
	})
	return taken, err == nil
}
