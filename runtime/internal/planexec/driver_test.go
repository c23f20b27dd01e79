package planexec_test

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"github.com/nexus/nexus/runtime/bus"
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
	stopping  bool // An Invoke stays in flight after its Stop.
}

// apply returns the input's effects, less any Stop of what is no longer in flight.
// A Stop takes the name of what it stops.
func (d *driver) apply(effect int, fact planexec.Fact) (flights []*flight, taken bool) {
	effects, taken := d.machine.Apply(d.machine.NewInput(epoch.Add(d.elapsed), effect, fact))
	d.land(effect)
	for i, e := range effects {
		f := &flight{Effect: e}
		switch e.Op.(type) {
		case *planexec.Emit:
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
			f.kind, f.who = name(effects, i)
			if at := slices.IndexFunc(d.flown, func(old *flight) bool { return old.ID == e.ID }); at >= 0 {
				f.kind, f.who = d.flown[at].kind, d.flown[at].who // A resume asks for it again.
			}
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

func (d *driver) land(id int) {
	d.flying = slices.DeleteFunc(d.flying, func(f *flight) bool { return f.ID == id })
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

func name(effects []planexec.Effect, i int) (kind, who string) {
	switch op := effects[i].Op.(type) {
	case *planexec.Plan:
		return "plan", ""
	case *planexec.Test:
		return "test", op.Step
	case *planexec.Screen:
		return "screen", subject(op.Place())
	case *planexec.Invoke:
		return "invoke", subject(op.Place())
	case *planexec.Complete:
		return "model", cmp.Or(subject(op.Place()), "answer")
	case *planexec.Ask:
		return "ask", subject(op.Event.Fields())
	}
	// A Sleep does not say what it is for, but its neighbours do.
	if i > 0 {
		if before, ok := effects[i-1].Op.(*planexec.Emit); ok && before.Name == bus.StepRetry {
			return "backoff", subject(before.Fields())
		}
	}
	if i+1 < len(effects) {
		if after, ok := effects[i+1].Op.(*planexec.Ask); ok {
			return "expiry", subject(after.Event.Fields())
		}
	}
	return "deadline", ""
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
