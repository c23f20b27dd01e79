package temporal

import (
	"errors"

	"github.com/go-json-experiment/json/jsontext"
	sdk "go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/workflow"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/value"
)

// refused is the type of the update's error when its directions do not fit.
const refused = "refused"

// post is the signals of a run. They are read in the workflow's own loop, so none is left behind
// when that ends.
type post struct {
	w             *run
	cancels, turn workflow.ReceiveChannel
	requested     workflow.Context // Until Temporal's own request to cancel has been seen to.
}

func (p *post) waiting() bool {
	return p.cancels.Len()+p.turn.Len() > 0 || p.requested != nil && p.requested.Err() != nil
}

func (p *post) open() {
	for reason := ""; p.cancels.ReceiveAsync(&reason); {
		p.w.cancel(reason)
	}
	if p.requested != nil && p.requested.Err() != nil {
		p.requested = nil
		p.w.cancel("")
	}
	for p.turn.ReceiveAsync(nil) {
		if p.w.laneTold = false; p.w.machine.Queued {
			p.w.apply(0, &planexec.Resumed{})
		}
	}
}

func (w *run) cancel(reason string) {
	facts, _ := factsOf(&w.machine, driver.Directions{Cancel: true, Reason: reason}, nil) // It has ended, then.
	for _, fact := range facts {
		w.apply(0, fact)
	}
}

// factsOf returns directions as a machine's next inputs, or why it would not take them.
func factsOf(m *planexec.Machine, d driver.Directions, reload *planexec.Reload) ([]planexec.Fact, error) {
	if !m.Resting() {
		return d.Facts(m.Result(), "the workers")
	}
	if !m.Resumable() {
		return nil, m.Check(&planexec.Resumed{})
	}
	resumed, err := d.Resumed(m.Result())
	if resumed.Reload = reload; err == nil {
		err = m.Check(resumed)
	}
	if err != nil {
		return nil, err
	}
	return []planexec.Fact{resumed}, nil
}

func (w *run) read(o order) ([]planexec.Fact, error) {
	var d driver.Directions
	var reload *planexec.Reload
	err := w.codec.Unmarshal(o.Directions, &d)
	if err == nil && d.Reload {
		err = w.codec.Unmarshal(o.Reload, &reload)
	}
	if err != nil {
		return nil, err
	}
	facts, err := factsOf(&w.machine, d, reload)
	if err == nil && w.machine.Queued && w.Lane != "" && !d.Cancel {
		err = driver.ErrHeldUp
	}
	if err != nil {
		return nil, sdk.NewApplicationError(w.Nonce.mask(err.Error()), refused)
	}
	return facts, nil
}

// direct is the update. It returns the place in the record of the first input that it makes.
func (w *run) direct(_ workflow.Context, o order) (int, error) {
	from := len(w.record)
	facts, err := w.read(o)
	if err == nil && o.Sources != nil {
		w.useSources(o.Sources)
	}
	for _, fact := range facts {
		w.apply(0, fact)
	}
	return from, err
}

// listen sets up all that others can ask of the run.
func (w *run) listen(ctx workflow.Context) (*post, error) {
	validator := func(o order) error { _, err := w.read(o); return err }
	return &post{w, workflow.GetSignalChannel(ctx, cancelSignal), workflow.GetSignalChannel(ctx, turnSignal), ctx}, errors.Join(
		workflow.SetQueryHandler(ctx, recordQuery, w.page),
		workflow.SetQueryHandler(ctx, sourcesQuery, func() (jsontext.Value, error) { return w.Sources, nil }),
		workflow.SetQueryHandler(ctx, keysQuery, func() (jsontext.Value, error) { return w.codec.Marshal(w.machine.Keys()) }),
		workflow.SetQueryHandler(ctx, valueQuery, w.value),
		workflow.SetQueryHandler(ctx, resultQuery, func() (jsontext.Value, error) {
			return []byte(w.Nonce.mask(value.Text(driver.Place(w.machine.Result(), w.Listing.record()).Data()))), nil
		}),
		workflow.SetUpdateHandlerWithOptions(w.ctx, directUpdate, w.direct, workflow.UpdateHandlerOptions{Validator: validator}),
	)
}

// value returns what the context has under a key, as a list of one value or none.
func (w *run) value(encoded jsontext.Value) (jsontext.Value, error) {
	var key string
	if err := w.codec.Unmarshal(encoded, &key); err != nil {
		return nil, err
	}
	if v, ok := w.machine.Get(key); ok {
		return w.codec.Marshal([]any{v})
	}
	return []byte("[]"), nil
}

func (w *run) page(from int) (page, error) {
	p, size := page{Quiet: w.quiet(), Said: w.said}, 0
	for _, e := range w.record[min(from, len(w.record)):] {
		if size += sizeOf(e); size > maxPayload/2 && p.Entries != nil {
			return page{Entries: p.Entries, More: true}, nil
		}
		p.Entries = append(p.Entries, e)
	}
	return p, nil
}
