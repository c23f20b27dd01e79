package temporal

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/go-json-experiment/json/jsontext"
	sdk "go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/workflow"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/internal/tracing"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
)

// resumableFor is how long the workflow of a failed run stays open, for somebody to resume it.
const resumableFor = 30 * 24 * time.Hour

// restID stands for the timer of a run at rest, among the ids of effects.
const restID = -1

// run is the workflow. Its decisions are in histories, so changing them takes a new version.
// Its coroutines take turns, so it needs no lock.
type run struct {
	carried
	ctx     workflow.Context // A request to cancel the workflow does not end it.
	version workflow.Version
	blocked error
	codec   *codec.Codec
	lines   *codec.Codec // It reads inputs, and fills in secrets.
	secrets []string     // The names of those that its inputs tell of.
	hash    string       // Of the sources.
	machine planexec.Machine
	tracer  *tracing.Tracer // Nil but on a worker.
	trace   *tracing.Run
	record  []entry
	said    []jsontext.Value // By observers, since the last input.

	pending map[int]*pendingEffect // The effects that have not been answered.
	queue   []*pendingEffect       // Those that have not been started.
	events  []*planexec.Emit
	handled []string // The events that the script has handlers for. Nil until an activity has said.
	outbox
	mail
	correspondence
	family
	locks   lockMail
	signals signals
	offered map[string]jsontext.Value // The sources of the reloads that are being tried, by hash.

	arrivals    []arrival
	lastArrival time.Time
	lastSent    int64 // The latest time that a letter has had.

	names     codec.Words // Only a query needs them, so it alone brings them up to date.
	namesRead int

	changed          bool
	lingering        bool // It has been reopened, and has taken no input since.
	givenUp          bool // It has stayed resumable for long enough.
	itsTurn          bool
	beginning        bool
	laneTold         bool
	rejoining        int  // How many resumes are taking the lane again, which the run must not leave meanwhile.
	outgrown         bool // Its record is too large to continue as new.
	cancelledForSize bool
	catchingUp       bool // What its inputs have had sent, an earlier history has sent.
	caughtUp         int  // How much of the record is from earlier histories.
}

func runRun(tracer *tracing.Tracer) func(workflow.Context, carried) (map[string]any, error) {
	return func(ctx workflow.Context, c carried) (map[string]any, error) {
		return (&run{tracer: tracer}).drive(ctx, c)
	}
}

// prepare brings the run to where its history begins, or blocks it.
func (w *run) prepare(ctx workflow.Context, c carried) {
	w.carried, w.codec, w.pending, w.offered = c, c.Nonce.codec(), map[int]*pendingEffect{}, map[string]jsontext.Value{}
	w.listeners, w.watched, w.lost = map[int]*listener{}, map[string]workflow.Future{}, map[string]string{}
	w.ctx, _ = workflow.NewDisconnectedContext(ctx)
	w.lines = codec.New(nil, w.noteSecret)
	w.useSources(c.Sources)
	if w.checkVersions(); w.version >= namesSecrets {
		w.codec = codec.New(runSecrets{w.Nonce, &w.secrets}, w.Nonce.reveal)
	}
	if err := w.catchUp(); err != nil {
		w.block(err)
	}
	w.trace = w.tracer.Follow(&w.machine, cmp.Or(c.Listing.Path, c.Listing.Script), c.Listing.Trigger, w.Nonce.mask)
}

func (w *run) drive(ctx workflow.Context, c carried) (map[string]any, error) {
	w.prepare(ctx, c)
	if err := w.listen(ctx); err != nil {
		return nil, err
	}
	w.linger()
	for w.changed = true; ; {
		for w.noteClosedChildren(); w.changed || w.signals.waiting(); {
			w.changed = false
			w.signals.receive()
			w.begin()
			w.takeArrivals()
			w.takeLost()
			w.restIfDetached()
			w.post(w.unsure())
			w.sendRound()
			w.postToLocks()
			w.checkHistorySize()
			w.dispatch()
		}
		if err := w.list(); err != nil {
			return nil, err
		}
		if w.quiet() && w.over() && !w.dismissChildren() {
			return w.close()
		}
		if next := w.nextHistory(); next != nil {
			return nil, workflow.NewContinueAsNewError(w.ctx, runWorkflow, next)
		}
		w.scheduleCheck()
		if err := workflow.Await(w.ctx, func() bool { return w.changed || w.signals.waiting() || w.childHasClosed() }); err != nil {
			return nil, err
		}
	}
}

func (w *run) quiet() bool { return w.busy == 0 && len(w.events) == 0 && w.arrivals == nil }

// over reports whether the workflow has no more reason to stay open.
func (w *run) over() bool {
	return (w.givenUp || !w.machine.Resumable()) && !w.lingering && !w.staysForParent()
}

func (w *run) useSources(sources jsontext.Value) {
	w.Sources, w.hash, w.handled = sources, hashOf(sources), nil
}

// apply gives the machine a new input, and records it.
func (w *run) apply(effect int, fact planexec.Fact) { w.applyAnswer(effect, fact, answer{}) }

// applyAnswer is apply for an input that an activity has brought, with what that has said and printed.
func (w *run) applyAnswer(effect int, fact planexec.Fact, a answer) {
	in := w.machine.NewInput(workflow.Now(w.ctx), effect, fact)
	line, err := w.codec.Encode(in) // Before the machine has a chance to add to it.
	if err != nil {
		panic(err) // It has just been decoded, or is one of ours.
	}
	if !w.take(in) {
		w.codec = w.codec.Fresh() // The line may have been the first to name a secret, so the next names them all.
		return
	}
	w.record = append(w.record, entry{line, append(w.said, a.Said...), a.Log})
	w.said, w.lingering = nil, false
	if spans := w.trace.Take(); !workflow.IsReplaying(w.ctx) {
		spans.Send()
	}
}

func (w *run) noteSecret(ref secret.Ref) (string, error) {
	if !slices.Contains(w.secrets, ref.Name) {
		w.secrets = append(w.secrets, ref.Name)
	}
	return w.Nonce.reveal(ref)
}

func (w *run) take(in planexec.Input) bool {
	w.changed = true
	delete(w.pending, in.Effect)
	effects, taken := w.machine.Apply(in)
	if taken {
		w.stop(restID)
	}
	for _, e := range effects {
		switch op := e.Op.(type) {
		case *planexec.Stop:
			w.stop(e.ID)
			w.stopListening(e.ID, false)
		case *planexec.Emit:
			w.events = append(w.events, op)
		case *planexec.Listen:
			w.startListening(e.ID, op, in.At)
		case *planexec.Acquire, *planexec.Release, *planexec.Expire:
			if !w.catchingUp {
				w.tellLock(op)
			}
		case *planexec.Send:
			if !w.catchingUp {
				w.send(op)
			}
		case *planexec.End:
			w.rest(op.Result, op.Wake)
		default:
			w.enqueue(e)
		}
	}
	if taken {
		w.useUp(in)
	}
	if taken && !w.machine.Resting() {
		w.Listing.Error, w.Listing.Ended, w.Listing.Text, w.givenUp = "", 0, "", false
	}
	return taken
}

// rest stops what is pending, which a resume asks for again, and waits for the run's next deadline.
func (w *run) rest(result *plan.Result, until time.Time) {
	for _, id := range slices.Sorted(maps.Keys(w.pending)) {
		w.stop(id)
	}
	if w.summarize(result); !result.Ended.IsZero() {
		w.Listing.Error, w.Listing.Ended = clip(w.Nonce.mask(result.Error), 2000), result.Ended.UnixMicro()
	}
	if !result.Ended.IsZero() && result.Resumable && result.Rollback != plan.RollbackFailed {
		until = result.Ended.Add(resumableFor)
	}
	if !until.IsZero() {
		w.enqueue(planexec.Effect{ID: restID, Op: &planexec.Sleep{Until: until}})
	}
}

// list keeps the memo up to date, and tells the lane once the run has ended.
func (w *run) list() error {
	if w.Lane != "" && w.Listing.Ended != 0 && !w.laneTold && w.rejoining == 0 {
		w.laneTold = true
		w.await(workflow.SignalExternalWorkflow(w.ctx, w.Lane, "", moveSignal, move{Run: w.machine.Run, Leaves: true}), nil, func(error) {})
	}
	w.Listing.Status, w.Listing.Queued, w.Listing.Resumable = w.machine.Status(), w.machine.Queued, w.machine.Resumable() && !w.givenUp
	if w.Listing.Status == plan.Waiting && w.joining() {
		w.Listing.Status = plan.Running
	}
	if w.Listing.Summarized {
		w.Listing.Attention = w.machine.Attention()
	}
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
