// Package replay feeds a machine the inputs that a run has stored, and checks that they fit.
package replay

import (
	"fmt"
	"slices"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/memory"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
)

// Visit is shown an input that a machine has taken, with its effects.
type Visit func(planexec.Input, []planexec.Effect)

// copies is how many times a reader may hold a line's text: as it is stored, decoded, masked and written out.
const copies = 4

// Player replays one run, at once or as its inputs come. It performs nothing.
type Player struct {
	Reading *memory.Reading // What a reader holds of the run. It is nil unless the player is [Masking].

	machine *planexec.Machine
	reveal  codec.Reveal
	masks   *secret.Set // Nil unless the caller masks what it shows.

	lines     [][]byte
	respeller *codec.Respeller
}

// New returns a player for a new machine.
func New(m *planexec.Machine, reveal codec.Reveal) *Player {
	return &Player{machine: m, reveal: reveal, respeller: new(codec.Respeller)}
}

// Masking returns a player for a reader that needs no secrets. It adds to the set each that it
// comes to know, so that the caller can mask what was stored before the secret was first read.
func Masking(m *planexec.Machine, masks *secret.Set) *Player {
	p := &Player{machine: m, masks: masks, Reading: memory.NewReading()}
	p.respeller = &codec.Respeller{Value: p.todaysValue, Found: p.mask}
	p.reveal = func(ref secret.Ref) (string, error) {
		p.maskTodaysValue(ref)
		return codec.Masked(ref)
	}
	return p
}

// Machine returns the run as far as it has been played.
func (p *Player) Machine() *planexec.Machine { return p.machine }

// Play feeds the machine the run's next lines. Unless status is empty, they must leave it in that
// status. Only if all is well are they shown to visit, which may be nil.
//
// The error is a [*Misfit], a [*planexec.TooNew], a [codec.Lacking], or says why a line cannot be read.
func (p *Player) Play(lines [][]byte, status plan.Status, visit Visit) error {
	from := len(p.lines)
	if from == 0 && len(lines) > 0 {
		if err := codec.CheckRules(lines[0]); err != nil {
			return err
		}
	}
	p.lines = append(p.lines, lines...)
	for _, line := range lines {
		p.Reading.Add(copies * int64(len(line)))
	}
	var visits []func()
	apply := func(m *planexec.Machine, number int, in planexec.Input) bool {
		if p.Reading != nil && number >= from {
			p.Reading.Add(overhead(in, p.lines[number]))
		}
		if visit == nil || number < from {
			return m.Replay(in)
		}
		effects, taken := m.Apply(in)
		effects = slices.Clone(effects)
		visits = append(visits, func() { visit(in, effects) })
		return taken
	}
	err := p.feed(p.machine, p.respeller, from, status, apply)
	if err != nil {
		var found guess
		if found, err = p.search(err, status); err == nil {
			*p.machine, p.respeller, visits = planexec.Machine{}, p.respellerFor(found), nil
			err = p.feed(p.machine, p.respeller, 0, status, apply)
		}
	}
	if err != nil {
		return err
	}
	for _, visit := range visits {
		visit()
	}
	return nil
}

// overhead returns about how much more memory an input takes than its text, as a list of small objects does.
func overhead(in planexec.Input, line []byte) int64 {
	const perInput = 1 << 10
	if returned, ok := in.Fact.(*planexec.Returned); ok {
		return perInput + 2*max(memory.Footprint(returned.Output)-int64(len(line)), 0) // Masking copies it.
	}
	return perInput
}

func (p *Player) feed(m *planexec.Machine, r *codec.Respeller, from int, status plan.Status, apply func(_ *planexec.Machine, number int, _ planexec.Input) (taken bool)) error {
	decoder := codec.New(nil, p.reveal)
	for number := from; number < len(p.lines); number++ {
		in, err := decoder.Decode(r.Line(p.lines[number]))
		if err != nil {
			return err
		}
		if !apply(m, number, in) {
			return Refused(m, in, number)
		}
	}
	if status != "" && status != m.Status() {
		return &Misfit{fmt.Sprintf("it is %s, but its parts end before that, or lead elsewhere", status)}
	}
	return nil
}

// Misfit is the error of stored inputs that the machine does not take as it once did.
type Misfit struct {
	why string
}

func (m *Misfit) Error() string { return "does not replay: " + m.why }

// Refused returns the error of a stored input that the machine has not taken, after so many others.
func Refused(m *planexec.Machine, in planexec.Input, taken int) *Misfit {
	why := "is not one that this nexus expects there"
	if awaited := m.Awaited(in.Effect, in.Fact); !in.About.Fits(awaited) {
		why = fmt.Sprintf("answers %s, where this nexus expects an answer to %s", in.About, awaited)
	}
	return &Misfit{fmt.Sprintf("its input %d %s", taken+1, why)}
}
