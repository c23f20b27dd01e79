package temporal

import (
	"context"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/go-json-experiment/json/jsontext"
	sdk "go.temporal.io/sdk/temporal"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/secret"
)

// task is an activity as it runs. It is a [perform.Recorder].
type task struct {
	cluster *cluster
	id      string
	token   []byte
	secrets *secret.Set

	detaches bool             // So do the runs that it starts.
	parent   *planexec.Parent // Theirs, or nil if they are not recorded.
	work     context.Context  // It ends when the activity is to stop.
	unwanted atomic.Bool      // The workflow has asked for that.
	call     *planexec.Invoke // Nil if its work is of another kind.
	gated    bool             // The script has a gate on the results of calls.
	log      logSink

	mu     sync.Mutex
	usage  model.Usage
	told   []planexec.Fact
	answer answer
}

type taskKey struct{}

func (t *task) heartbeat(ctx context.Context) error {
	t.mu.Lock()
	children, runs := t.answer.Children, t.answer.Runs
	t.mu.Unlock()
	err := t.cluster.client.RecordActivityHeartbeat(ctx, t.token, children, runs, t.log.latest())
	if sdk.IsCanceledError(err) {
		t.unwanted.Store(true)
	}
	return err
}

// cutShort reports whether the call is stopping for the sake of its worker, and not of its run.
func (t *task) cutShort() bool { return t.work.Err() != nil && !t.unwanted.Load() }

// announce lets the workflow know of a run that the activity is about to start.
func (t *task) announce(run string, awaited, recorded bool) error {
	t.mu.Lock()
	if awaited {
		t.answer.Children = append(t.answer.Children, run)
	}
	if recorded {
		t.answer.Runs = append(t.answer.Runs, run)
	}
	t.mu.Unlock()
	return t.cluster.request(t.heartbeat)
}

func (t *task) codec() *codec.Codec { return codec.New(t.secrets, t.secrets.Reveal) }

func (t *task) Usage() model.Usage {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.usage
}

func (t *task) Tell(fact planexec.Fact) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if spent, ok := fact.(*planexec.Spent); ok {
		t.usage = t.usage.Plus(spent.Usage)
	}
	t.told = append(t.told, fact)
}

func (t *task) witness(e *bus.Event) {
	if strings.HasPrefix(e.Name, "llm.stream.") {
		return // It would come late, and maybe in part.
	}
	if t.leftToLog(e) {
		return
	}
	if text, _ := e.Fields["text"].(string); len(text) > mostSaid/4 { // Its end must not be lost with it.
		e.Fields["text"] = "…" + strings.ToValidUTF8(text[len(text)-mostSaid/4:], "")
	}
	said, err := t.codec().Marshal(event{e.Name, e.Time.UnixMicro(), e.Fields})
	t.mu.Lock()
	defer t.mu.Unlock()
	if err == nil && len(said) < mostSaid/2 {
		t.answer.Said = lastOf(append(t.answer.Said, said))
	}
}

func (t *task) conclude(ctx context.Context, outcome planexec.Fact, op planexec.Task) answer {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.answer.Log = t.log.ends()
	room := maxPayload - sizeOf(t.answer.Children) - sizeOf(t.answer.Runs)
	encode := func(fact planexec.Fact) jsontext.Value {
		line, err := t.codec().Encode(planexec.Input{At: time.Now(), Fact: fact})
		if err != nil {
			panic(err) // Its values have been normalized.
		}
		return line
	}
	for _, fact := range t.told {
		if line := encode(fact); len(line) < room/2 {
			t.answer.Facts, room = append(t.answer.Facts, line), room-len(line)
		}
	}
	if t.answer.Cut = ctx.Err() != nil; outcome == nil {
		return t.answer
	}
	line := t.respellFalse(t.respell(ctx, encode(outcome)))
	if returned, ok := outcome.(*planexec.Returned); ok && len(line) > room && returned.Attachments != nil {
		line = t.respellFalse(t.respell(ctx, encode(lighterResult(*returned, len(line)-room))))
	}
	if len(line) > room {
		line = encode(withheld(outcome, op, len(line)))
	}
	t.answer.Facts = append(t.answer.Facts, line)
	return t.answer
}

// withheld stands for an outcome that is too large to be sent.
func withheld(outcome planexec.Fact, op planexec.Task, size int) planexec.Fact {
	switch outcome := outcome.(type) {
	case *planexec.Planned:
		return op.Failed(tooLarge("the plan", size))
	case *planexec.Returned:
		if outcome.Failure != "" && outcome.Failure != planexec.Withheld {
			return &planexec.Returned{Failure: outcome.Failure, Error: tooLarge("its error", size)}
		}
		// The work has been done, so it is not tried again, and a rollback undoes it.
		return &planexec.Returned{Failure: planexec.Withheld, Error: tooLarge("its output", size) + "; pass on a file's name or an address instead"}
	}
	return op.Failed(tooLarge("its outcome", size))
}
