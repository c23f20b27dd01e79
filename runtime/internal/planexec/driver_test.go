package planexec_test

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/nexus/nexus/runtime/internal/planexec"
)

var epoch = time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)

// tester is what *testing.T and *rapid.T share.
type tester interface {
	Helper()
	Fatalf(format string, args ...any)
}

// driver feeds a machine and keeps its effects in flight until a test answers them.
type driver struct {
	machine planexec.Machine
	elapsed time.Duration
	flying  []*flight // Not answered or withdrawn, oldest first.
	flown   []*flight // All that there have been.
	ended   bool
}

// flight is an effect with the name that tests know it by, such as "invoke" and "ship#2".
type flight struct {
	planexec.Effect
	kind, who string
	stopping  bool  // An Invoke stays in flight after its Stop.
	event     event // Once it has been looked at.
}

// apply returns the input's effects, less any Stop of what is no longer in flight.
// A Stop takes the name of what it stops.
func (d *driver) apply(effect int, fact planexec.Fact) (flights []*flight, taken bool) {
	effects, taken := d.machine.Apply(d.machine.NewInput(epoch.Add(d.elapsed), effect, fact))
	// A Listen lands last, since a Stop of it says that its signal has not been used.
	defer d.land(slices.Collect(maps.Keys(signalsOf(effect, fact)))...)
	if _, signalled := fact.(*planexec.Signalled); !signalled {
		d.land(effect)
	}
	if _, resumed := fact.(*planexec.Resumed); resumed {
		d.ended, d.flying = false, slices.DeleteFunc(d.flying, func(f *flight) bool { return f.kind == "deadline" })
	}
	for _, e := range effects {
		f := &flight{Effect: e}
		switch e.Op.(type) {
		case *planexec.Emit, *planexec.Send, *planexec.Acquire, *planexec.Release, *planexec.Expire:
		case *planexec.End:
			d.ended = true
		case *planexec.Stop:
			stopped := d.inFlight(e.ID)
			if stopped == nil {
				continue
			}
			if f.kind, f.who, stopped.stopping = stopped.kind, stopped.who, true; f.kind != "invoke" {
				d.land(e.ID)
			}
		default:
			f.kind, f.who = name(e.Op)
			d.land(e.ID) // A resume asks for it again.
			d.flying, d.flown = append(d.flying, f), append(d.flown, f)
		}
		flights = append(flights, f)
	}
	return flights, taken
}

func (d *driver) inFlight(id int) *flight {
	if i := slices.IndexFunc(d.flying, func(f *flight) bool { return f.ID == id }); i >= 0 {
		return d.flying[i]
	}
	return nil
}

func (d *driver) land(ids ...int) {
	d.flying = slices.DeleteFunc(d.flying, func(f *flight) bool { return slices.Contains(ids, f.ID) })
}

// signalsOf returns the signals that an input offers, by the Listen that each is for.
func signalsOf(effect int, fact planexec.Fact) map[int]planexec.Signalled {
	signals := map[int]planexec.Signalled{}
	switch fact := fact.(type) {
	case *planexec.Signalled:
		signals[effect] = *fact
	case *planexec.Resumed:
		for _, d := range fact.Signals {
			signals[d.Effect] = d.Signalled
		}
	}
	return signals
}

// nextAlarm returns the Sleep that ends first, if there is one, and when.
func (d *driver) nextAlarm() (first *flight, at time.Duration) {
	for _, f := range d.flying {
		if sleep, ok := f.Op.(*planexec.Sleep); ok && (first == nil || sleep.Until.Sub(epoch) < at) {
			first, at = f, sleep.Until.Sub(epoch)
		}
	}
	return first, at
}

func name(op planexec.Op) (kind, who string) {
	switch op := op.(type) {
	case *planexec.Plan:
		return "plan", ""
	case *planexec.Test:
		return "test", op.Step
	case *planexec.Screen:
		return "screen", subject(op.Place())
	case *planexec.Invoke:
		return "invoke", subject(op.Place())
	case *planexec.ScreenResult:
		return "screen result", subject(op.Place())
	case *planexec.Complete:
		return "model", cmp.Or(subject(op.Place()), "answer")
	case *planexec.Ask:
		return "ask", subject(op.Event.Fields())
	case *planexec.Listen:
		return "listen", callName(op.Subject())
	case *planexec.Spawn:
		return "spawn", callName(op.Subject())
	}
	switch about := op.(*planexec.Sleep).Subject(); {
	case about.Step == "":
		return "deadline", ""
	case about.Kind == "delay":
		return "backoff", callName(about)
	case about.Kind == "wait":
		return "alarm", callName(about)
	default:
		return "expiry", callName(about)
	}
}

func callName(s planexec.Subject) string {
	return only(s.Undoing, "undo:") + s.Step + only(s.Item > 0, "#"+strconv.Itoa(s.Item))
}

// step returns the id of the step that the effect is for.
func (f *flight) step() string { return stepOf(f.who) }

func stepOf(who string) string {
	id, _, _ := strings.Cut(strings.TrimPrefix(who, "undo:"), "#")
	return id
}

// isWait reports whether the effect ends a sleep, a poll's pause or the wait for a signal.
func (f *flight) isWait() bool { return f.kind == "alarm" || f.kind == "listen" }

// isWork reports whether the effect takes a slot and the run's time.
func (f *flight) isWork() bool {
	return !f.isWait() && f.kind != "ask" && f.kind != "expiry" && f.kind != "deadline"
}

// subject names what an event is about: "build", "ship#2", "undo:build", or an approval layer.
func subject(fields map[string]any) string {
	who, ok := fields["step"].(string)
	if !ok {
		who, _ = fields["layer"].(string)
	}
	if index, ok := fields["index"].(float64); ok {
		who += "#" + strconv.Itoa(int(index))
	}
	if fields["origin"] == planexec.FromCompensation {
		who = "undo:" + who
	}
	return who
}
