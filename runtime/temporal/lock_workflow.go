package temporal

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"go.temporal.io/sdk/workflow"

	"github.com/nexus/nexus/runtime/internal/locks"
	"github.com/nexus/nexus/runtime/internal/planexec"
)

// Each lock is a workflow that is open while it has a holder or a waiter. It applies the rules of
// package locks to its own entries, and tells the runs by letters.

// lock is the workflow. Its decisions are in histories, so changing them takes a version.
type lock struct {
	lockContents
	sender
	id   string
	ops  workflow.ReceiveChannel
	told map[string]bool // The runs that have news on its way.

	searching, checking bool
}

func runLock(ctx workflow.Context, input packedLock) error {
	l := &lock{id: workflow.GetInfo(ctx).WorkflowExecution.ID, ops: workflow.GetSignalChannel(ctx, lockSignal), told: map[string]bool{}}
	l.ctx, _ = workflow.NewDisconnectedContext(ctx)
	l.checkIn(idleHolderCheck)
	if err := unpackJSON(input.Contents, &l.lockContents); err != nil {
		panic(err) // That fails only the task, so nothing is lost.
	}
	if err := errors.Join(
		workflow.SetQueryHandler(l.ctx, allQuery, func() (packedLock, error) { return l.pack(), nil }),
		workflow.SetUpdateHandler(l.ctx, revokeUpdate, l.revoke),
	); err != nil {
		return err
	}
	for {
		l.changed = false
		l.receive()
		if l.sending+l.Table.Len()+len(l.News) == 0 && workflow.AllHandlersFinished(l.ctx) {
			return nil
		}
		if next := l.nextHistory(); next != nil {
			return workflow.NewContinueAsNewError(l.ctx, lockWorkflow, next)
		}
		l.search()
		l.checkHolders()
		l.sendNews()
		l.wakeAt(l.Check)
		if err := workflow.Await(l.ctx, func() bool { return l.changed || l.ops.Len() > 0 }); err != nil {
			return err
		}
	}
}

func (l *lock) pack() packedLock { return packedLock{packJSON(l.lockContents)} }

// nextHistory returns the input with which to continue as new, if it is time to. The activities only
// read, so the next history can start one again that takes too long.
func (l *lock) nextHistory() *packedLock {
	patient := workflow.GetInfo(l.ctx).GetCurrentHistoryLength() < mostUnreadEvents
	if !l.mayContinue() || !workflow.AllHandlersFinished(l.ctx) || patient && (l.searching || l.checking) {
		return nil
	}
	if next := l.pack(); l.fits(next) {
		return &next
	}
	return nil
}

func (l *lock) receive() {
	for ops := []lockOp(nil); l.ops.ReceiveAsync(&ops); ops = nil {
		for _, op := range ops {
			switch {
			case op.Acquire != nil:
				l.acquire(*op.Acquire, op.Alone)
			case op.Expire != "":
				l.tell(locks.Expire(l.table(), op.Expire, l.now())...)
			default:
				l.release(op.Release)
			}
		}
	}
}

// acquire holds back the news that a request is queued, until it is known to close no circle.
func (l *lock) acquire(r planexec.LockRequest, alone bool) {
	if _, repeated := l.Table.Get(r.Ticket); repeated {
		return
	}
	label := r.Name
	r.Name = l.id
	news := locks.Acquire(l.table(), r, label, l.now())
	if _, waits := l.waiter(r.Ticket); !waits {
		l.tell(news...)
		return
	}
	l.tell(slices.DeleteFunc(news, func(n locks.News) bool { return n.Ticket == r.Ticket })...)
	l.checkIn(shortestHolderCheck)
	switch {
	case l.Table.Len() > mostWaiters && l.Table.Len()-len(l.Table.Holders(locks.Queue{Name: l.id})) > mostWaiters:
		l.decide(r.Ticket, fmt.Sprintf("%d steps wait for the lock %q already, which is the limit on Temporal", mostWaiters, label))
	case alone:
		l.decide(r.Ticket, "")
	default:
		l.Unsearched = append(l.Unsearched, r.Ticket)
	}
}

func (l *lock) waiter(ticket string) (locks.Entry, bool) {
	e, ok := l.Table.Get(ticket)
	return e, ok && !e.Granted
}

// decide tells a request that still waits that it is queued, unless there is a reason to refuse it.
func (l *lock) decide(ticket, refusal string) {
	if refusal != "" {
		l.tell(locks.Refuse(l.table(), ticket, refusal, l.now())...)
	} else if e, waits := l.waiter(ticket); waits {
		l.tell(locks.News{Run: e.Run, LockNews: planexec.LockNews{Ticket: ticket, State: planexec.LockQueued}})
	}
}

func (l *lock) release(ticket string) { l.tell(locks.Release(l.table(), ticket, l.now())...) }

// revoke is the update. It ends once the holders have been told, so that their records show it.
func (l *lock) revoke(ctx workflow.Context, r revocation) ([]locks.Entry, error) {
	l.receive()
	revoked, news := locks.Revoke(l.table(), l.id, r.Run, r.By, r.Reason, l.now())
	l.tell(news...)
	l.changed = true
	defer func() { l.changed = true }()
	ctx, _ = workflow.NewDisconnectedContext(ctx)
	_, err := workflow.AwaitWithTimeout(ctx, requestTimeout, func() bool {
		return !slices.ContainsFunc(revoked, func(e locks.Entry) bool { return l.told[e.Run] }) &&
			!slices.ContainsFunc(l.News, func(n locks.News) bool { return n.State == planexec.LockRevoked })
	})
	return revoked, err
}

// start runs an activity, and calls then when that has ended. Each reaches many workflows, and shows by heartbeats that it goes on.
func (l *lock) start(activity string, input, into any, then func()) {
	options := workflow.ActivityOptions{StartToCloseTimeout: time.Hour, HeartbeatTimeout: heartbeatTimeout, RetryPolicy: retryForEver}
	future := workflow.ExecuteActivity(workflow.WithActivityOptions(l.ctx, options), activity, input)
	workflow.Go(l.ctx, func(ctx workflow.Context) {
		_ = future.Get(ctx, into) // One that somebody has failed by hand has found nothing.
		then()
		l.changed = true
	})
}
