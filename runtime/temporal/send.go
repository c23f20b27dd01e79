package temporal

import (
	"maps"
	"slices"

	"github.com/go-json-experiment/json/jsontext"
	"go.temporal.io/sdk/workflow"

	"github.com/nexus/nexus/runtime/internal/planexec"
)

const (
	mostPerRound = 500                // Of letters, and of checks.
	mostLetter   = maxPayload - 1<<10 // A line of the record has to have room for it.
)

// correspondence is a run's letters to other runs. One activity at a time takes them, so they stay in order.
type correspondence struct {
	unsent  []outgoing
	sending bool
}

// outgoing is a letter on its way, or with none, a child's dismissal.
type outgoing struct {
	to      string
	letter  planexec.Letter
	encoded jsontext.Value
}

// send encodes the letter at once, since the machine may go on to change what it refers to.
func (w *run) send(op *planexec.Send) {
	l := op.Letter
	for {
		encoded, err := w.codec.Marshal(l)
		if err != nil {
			panic(err) // It is made of what has been decoded.
		}
		if len(encoded) <= mostLetter || l.Report == nil { // An order has fitted in an update.
			w.unsent = append(w.unsent, outgoing{op.To, l, encoded})
			return
		}
		l.Report = shorten(*l.Report, len(encoded))
	}
}

// shorten returns a report with the next thing left out that can make it too large.
func shorten(r planexec.Report, size int) *planexec.Report {
	const mostText = 2000
	detailed := func(q planexec.OpenQuestion) bool {
		return q.Plan != nil || len(q.Text) > mostText || q.Fields["args"] != nil
	}
	switch {
	case r.Output != nil:
		r.Output, r.Withheld = nil, tooLarge("its answer and outputs", size)
	case len(r.Error) > mostText || len(r.UndoError) > mostText:
		r.Error, r.UndoError = clip(r.Error, mostText), clip(r.UndoError, mostText)
	case slices.ContainsFunc(r.Opened, detailed):
		r.Opened = slices.Clone(r.Opened)
		for i, q := range r.Opened {
			q.Plan, q.Text, q.Fields = nil, clip(q.Text, mostText), maps.Clone(q.Fields)
			delete(q.Fields, "args")
			r.Opened[i] = q
		}
	default: // The others can still be answered in the child.
		r.Opened, r.Closed = r.Opened[:len(r.Opened)/2], r.Closed[:min(len(r.Closed), 10_000)]
	}
	return &r
}

// sendRound has the next letters delivered, and the next children checked.
func (w *run) sendRound() {
	if w.sending || len(w.unsent)+len(w.unchecked) == 0 {
		return
	}
	count, size := 0, 0
	for _, o := range w.unsent[:min(len(w.unsent), mostPerRound)] {
		if count > 0 && size+len(o.encoded) > mostLetter/2 {
			break
		}
		count, size = count+1, size+len(o.encoded)
	}
	if !w.hasRoom(size) {
		return
	}
	sent := w.unsent[:count]
	r := round{Deliveries: deliveriesOf(sent), Check: w.unchecked[:min(len(w.unchecked), mostPerRound)]}
	w.unsent, w.unchecked, w.sending = w.unsent[count:], w.unchecked[len(r.Check):], true
	options := postOptions(w.ctx, "(letters)")
	options.StartToCloseTimeout, options.HeartbeatTimeout = forever, requestTimeout // Reopening many runs takes long.
	ctx := workflow.WithActivityOptions(w.ctx, options)
	var u unreached
	w.await(workflow.ExecuteActivity(ctx, deliverActivity, r), &u, func(err error) {
		if w.sending = false; err != nil { // It is tried without end, so somebody has failed it by hand.
			w.unsent = slices.Concat(sent, w.unsent)
			return
		}
		w.bounce(sent, u.Undelivered)
		maps.Copy(w.lost, u.Lost)
	})
}

func deliveriesOf(letters []outgoing) (all []delivery) {
	places := map[string]int{}
	for _, o := range letters {
		if _, has := places[o.to]; !has {
			places[o.to], all = len(all), append(all, delivery{To: o.to})
		}
		if d := &all[places[o.to]]; o.encoded == nil {
			d.Parcel.Dismiss = true
		} else {
			d.Parcel.Letters, d.Reopens = append(d.Parcel.Letters, o.encoded), d.Reopens || o.letter.NeedsAnswer()
		}
	}
	return all
}

func (w *run) bounce(sent []outgoing, reasons map[string]string) {
	for _, o := range sent {
		switch why, failed := reasons[o.to]; {
		case failed && o.letter.NeedsAnswer():
			w.receiveLetter(incoming{Letter: o.letter.Bounce(o.to, why, workflow.Now(w.ctx))})
		case failed && o.letter.Report != nil:
			w.Dismissed = true
		}
	}
}
