package temporal

import (
	"maps"
	"slices"
	"time"

	"github.com/go-json-experiment/json/jsontext"
	sdk "go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/workflow"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
)

// resumableFor is how long the workflow of a failed run stays open, for somebody to resume it.
const resumableFor = 30 * 24 * time.Hour

// restID stands for the timer of a run at rest, among the ids of effects.
const restID = -1

// run is the workflow. Its decisions are in histories, so changing them takes [workflow.GetVersion].
// Its coroutines take turns, so it needs no lock.
type run struct {
	carried
	ctx     workflow.Context // A request to cancel the workflow does not end it.
	codec   *codec.Codec
	hash    string // Of the sources.
	machine planexec.Machine
	record  []entry
	said    []jsontext.Value // By observers, since the last input.

	flights map[int]*flight // The effects that have not been answered.
	queue   []*flight       // Those that have not been started.
	events  []*planexec.Emit
	takes   []string // Nil until an activity has said.
	outbox
	post    post
	offered map[string]jsontext.Value // The sources of the reloads that are being tried, by hash.

	changed          bool
	givenUp          bool // It has stayed resumable for long enough.
	itsTurn          bool
	beginning        bool
	laneTold         bool
	outgrown         bool // Its record is too large to continue as new.
	cancelledForSize bool
	caughtUp         int // How much of the record is from earlier histories.
}

func runRun(ctx workflow.Context, c carried) (map[string]any, error) { return new(run).drive(ctx, c) }

func (w *run) drive(ctx workflow.Context, c carried) (map[string]any, error) {
	w.carried, w.codec, w.flights, w.offered = c, c.Nonce.codec(), map[int]*flight{}, map[string]jsontext.Value{}
	w.ctx, _ = workflow.NewDisconnectedContext(ctx)
	w.useSources(c.Sources)
	if err := w.catchUp(); err != nil {
		return nil, err
	}
	post := &w.post
	if err := w.listen(ctx); err != nil {
		return nil, err
	}
	for w.changed = true; ; {
		for w.changed || post.waiting() {
			w.changed = false
			post.open()
			w.begin()
			w.mindHistory()
			w.dispatch()
		}
		if err := w.list(); err != nil {
			return nil, err
		}
		if w.quiet() && (w.givenUp || !w.machine.Resumable()) {
			return w.close()
		}
		if next := w.turnOver(); next != nil {
			return nil, workflow.NewContinueAsNewError(w.ctx, runWorkflow, next)
		}
		if err := workflow.Await(w.ctx, func() bool { return w.changed || post.waiting() }); err != nil {
			return nil, err
		}
	}
}

func (w *run) quiet() bool { return w.busy == 0 && len(w.events) == 0 }

func (w *run) useSources(sources jsontext.Value) {
	w.Sources, w.hash, w.takes = sources, hashOf(sources), nil
}

// apply gives the machine a new input, and records it.
func (w *run) apply(effect int, fact planexec.Fact, said ...jsontext.Value) {
	in := planexec.Input{At: time.UnixMicro(workflow.Now(w.ctx).UnixMicro()), Effect: effect, Fact: fact}
	line, err := w.codec.Encode(in) // Before the machine has a chance to add to it.
	if err != nil {
		panic(err) // It has just been decoded, or is one of ours.
	}
	if w.take(in) {
		w.record = append(w.record, entry{line, append(w.said, said...)})
		w.said = nil
	}
}

func (w *run) take(in planexec.Input) bool {
	w.changed = true
	delete(w.flights, in.Effect)
	effects, taken := w.machine.Apply(in)
	if taken {
		w.stop(restID)
	}
	for _, e := range effects {
		switch op := e.Op.(type) {
		case *planexec.Stop:
			w.stop(e.ID)
		case *planexec.Emit:
			w.events = append(w.events, op)
		case *planexec.End:
			w.rest(op.Result)
		default:
			w.enqueue(e)
		}
	}
	if taken && !w.machine.Resting() {
		w.Listing.Error, w.Listing.Ended = "", 0
	}
	return taken
}

// rest stops what is pending, which a resume asks for again, and waits for the run's next deadline.
func (w *run) rest(result *plan.Result) {
	for _, id := range slices.Sorted(maps.Keys(w.flights)) {
		w.stop(id)
	}
	until := driver.FirstExpiry(result)
	if !result.Ended.IsZero() {
		w.Listing.Error, w.Listing.Ended = clip(w.Nonce.mask(result.Error), 2000), result.Ended.UnixMicro()
	}
	if !result.Ended.IsZero() && result.Resumable && result.Rollback != plan.RollbackFailed {
		until = result.Ended.Add(resumableFor)
	}
	if !until.IsZero() {
		w.enqueue(planexec.Effect{ID: restID, Op: &planexec.Sleep{Until: until}})
	}
}

func (w *run) wake() {
	if w.givenUp = w.machine.Status() != plan.Waiting; !w.givenUp {
		w.apply(0, &planexec.Resumed{})
	}
}

// list keeps the memo up to date, and tells the lane once the run has ended.
func (w *run) list() error {
	if w.Lane != "" && w.Listing.Ended != 0 && !w.laneTold {
		w.laneTold = true
		w.await(workflow.SignalExternalWorkflow(w.ctx, w.Lane, "", moveSignal, move{Run: w.machine.Run, Leaves: true}), nil, func(error) {})
	}
	w.Listing.Status, w.Listing.Queued, w.Listing.Resumable = w.machine.Status(), w.machine.Queued, w.machine.Resumable() && !w.givenUp
	var listed listing
	if _ = readMemo(workflow.GetInfo(w.ctx).Memo, &listed); listed == w.Listing {
		return nil
	}
	return workflow.UpsertMemo(w.ctx, map[string]any{memoKey: w.Listing})
}

// close ends the workflow as the run has ended, for Temporal's own tools to show.
func (w *run) close() (map[string]any, error) {
	switch status := w.Listing.Status; status {
	case plan.Completed:
		return map[string]any{"status": status, "answer": clip(w.Nonce.mask(w.machine.Result().Answer), 64<<10)}, nil
	case plan.Cancelled:
		return nil, sdk.NewCanceledError(w.Listing.Error)
	default:
		return nil, sdk.NewNonRetryableApplicationError(w.Listing.Error, string(status), nil)
	}
}
