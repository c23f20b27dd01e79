package temporal

import (
	"errors"

	sdk "go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/workflow"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/planexec"
)

// The types of the update's error when its directions do not fit, when a reply's values are wrong, and when
// the question is for other people.
const refused, refusedInput, refusedPerson = "refused", "refused input", "refused person"

// signals are those of a run. They are read in the workflow's own loop, so none is left behind
// when that ends.
type signals struct {
	w                                          *run
	cancellers, cancels, turn, offers, letters workflow.ReceiveChannel
	peopleOnly                                 workflow.ReceiveChannel // Like a canceller, it comes before its cancel.
	requested                                  workflow.Context        // Until Temporal's own request to cancel has been seen to.
}

// waiting leaves out the cancellers. An older worker does nothing for one, and its history must replay.
func (p *signals) waiting() bool {
	return p.cancels.Len()+p.turn.Len()+p.offers.Len()+p.letters.Len() > 0 || p.requested != nil && p.requested.Err() != nil
}

// canceller returns who has sent the cancel that has just been received. It passes over
// those whose client has died before it could send its cancel.
func (p *signals) canceller() (by string) {
	for p.cancellers.Len() > p.cancels.Len() {
		p.cancellers.ReceiveAsync(&by)
	}
	return by
}

func (p *signals) receive() {
	for reason := ""; p.cancels.ReceiveAsync(&reason); {
		p.w.cancel(p.canceller(), reason, p.peopleOnly.ReceiveAsync(nil))
	}
	if p.requested != nil && p.requested.Err() != nil {
		p.requested = nil
		p.w.cancel("Temporal", "", false)
	}
	for p.turn.ReceiveAsync(nil) {
		p.w.itsTurn, p.w.laneTold = true, false
	}
	for offers := []offer(nil); p.offers.ReceiveAsync(&offers); offers = nil {
		for _, o := range offers {
			p.w.receiveOffer(o)
		}
	}
	for next := (parcel{}); p.letters.ReceiveAsync(&next); next = (parcel{}) {
		p.w.receiveParcel(next)
	}
}

func (w *run) cancel(by, reason string, peopleOnly bool) {
	facts, _ := factsOf(&w.machine, driver.Directions{Cancel: true, Reason: reason, By: by, PeopleOnly: peopleOnly}) // It has ended, then.
	if facts != nil && w.leftLane() {
		// Nothing holds a cancel up, but if the lane is free, later runs wait for the rollback.
		w.await(w.openLane(w.ctx), nil, func(error) { w.laneTold = false })
	}
	for _, fact := range facts {
		w.apply(0, fact)
	}
}

// factsOf returns directions as a machine's next inputs, or why it would not take them.
func factsOf(m *planexec.Machine, d driver.Directions) ([]planexec.Fact, error) {
	var facts []planexec.Fact
	switch {
	case d.Rollback: // The machine says why not, whatever the run is doing.
	case onlyWaits(m) && !d.Answers() && !d.Cancel: // It is taken up as if its client had left it at rest.
		facts = append(facts, &planexec.Rested{})
	case !m.Resting():
		return d.Facts(m.Result(), "the workers")
	case !m.Resumable():
		return nil, m.Check(&planexec.Resumed{})
	}
	resumed, err := d.Resumed(m.Result())
	if d.Reload {
		resumed.Reload = new(planexec.Reload) // A worker has yet to say what it is.
	}
	if err == nil {
		err = m.Check(resumed)
	}
	if err != nil {
		return nil, err
	}
	return append(facts, resumed), nil
}

func (w *run) read(o order) ([]planexec.Fact, error) {
	var d driver.Directions
	if err := w.codec.Unmarshal(o.Directions, &d); err != nil {
		return nil, err
	}
	facts, err := factsOf(&w.machine, d)
	if err == nil && w.machine.Queued && w.Lane != "" && !w.itsTurn {
		err = driver.ErrHeldUp
	} else if err == nil && w.machine.Queued {
		err = errors.New("it is about to start")
	}
	return facts, w.refusal(err)
}

func (w *run) refusal(err error) error {
	if err == nil {
		return nil
	} else if errors.Is(err, driver.ErrInput) {
		return sdk.NewApplicationError(w.Nonce.mask(err.Error()), refusedInput)
	} else if driver.Forbids(err) {
		return sdk.NewApplicationError(w.Nonce.mask(err.Error()), refusedPerson)
	}
	return sdk.NewApplicationError(w.Nonce.mask(err.Error()), refused)
}

// direct is the update. It returns the place in the record of the first input that it makes.
func (w *run) direct(ctx workflow.Context, o order) (from int, err error) {
	var d driver.Directions
	_ = w.codec.Unmarshal(o.Directions, &d) // The validator has read them.
	hash := w.hash
	if o.Sources != nil {
		hash = hashOf(o.Sources)
		w.offered[hash] = o.Sources
		defer delete(w.offered, hash)
	}
	var reload *planexec.Reload
	var loaded answer
	// A load also checks the variables, before anything is decided.
	if o.Sources != nil || w.Variables != nil && (w.machine.Resting() || onlyWaits(&w.machine) && !d.Cancel || d.AcceptEnv) {
		if reload, loaded, err = w.load(ctx, hash, d.AcceptEnv); err != nil {
			return 0, w.refusal(err)
		}
	}
	if w.leftLane() && !d.Cancel {
		w.rejoining++
		defer func() { w.rejoining, w.changed = w.rejoining-1, true }()
		if err := w.rejoinLane(ctx); err != nil && w.leftLane() { // Or else somebody else was first.
			return 0, w.refusal(err)
		}
	}
	w.signals.receive()                                          // A cancel that was sent earlier comes first.
	if w.arrivals != nil || len(w.listeners) > 0 && w.behind() { // So do signals and letters, or else a resume would find them too late.
		w.busy, w.changed = w.busy+1, true
		own, _ := workflow.NewDisconnectedContext(ctx)              // A coroutine may block only on a context of its own.
		_ = workflow.Await(own, func() bool { return !w.behind() }) // That context never ends.
		w.busy, w.changed = w.busy-1, true
	}
	from = len(w.record)
	facts, err := w.read(o)
	if err != nil {
		return 0, err
	}
	if o.Sources != nil || reload != nil && d.AcceptEnv {
		w.Variables = loaded.Variables
	}
	w.said, w.Detached = append(w.said, loaded.Said...), o.Detach
	if o.Sources != nil {
		facts[len(facts)-1].(*planexec.Resumed).Reload = reload
		w.useSources(o.Sources)
	} else if d.Cancel { // That of a run with pinned variables comes this way, and not as a signal.
		w.cancel(d.By, d.Reason, d.PeopleOnly)
		return from, nil
	}
	for _, fact := range facts {
		w.apply(0, fact)
	}
	return from, nil
}

// listen sets up all that others can ask of the run.
func (w *run) listen(ctx workflow.Context) error {
	channel := func(name string) workflow.ReceiveChannel { return workflow.GetSignalChannel(ctx, name) }
	w.signals = signals{
		w: w, cancellers: channel(cancellerSignal), cancels: channel(cancelSignal), turn: channel(turnSignal),
		offers: channel(offerSignal), letters: channel(lettersSignal), peopleOnly: channel(peopleOnlySignal), requested: ctx,
	}
	validator := func(o order) error { _, err := w.read(o); return err }
	return errors.Join(w.answerQueries(),
		workflow.SetUpdateHandlerWithOptions(w.ctx, directUpdate, w.direct, workflow.UpdateHandlerOptions{Validator: validator}))
}
