package temporal

import (
	"context"
	"slices"

	"github.com/go-json-experiment/json/jsontext"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/workflow"

	"github.com/nexus/nexus/runtime/internal/planexec"
)

// One activity makes at most so many posts, one after another, each with at most so many ops.
const mostLockPosts, mostLockOps = 10, 50

// lockMail is what a run has yet to tell its locks. One activity at a time takes it, so that the locks
// hear it in order, and none sees a request before another has heard of an earlier release.
type lockMail struct {
	unposted []lockPost
	posting  bool
}

// tellLock passes an Acquire, a Release or an Expire on to its lock.
func (w *run) tellLock(op planexec.Op) {
	switch op := op.(type) {
	case *planexec.Acquire:
		r := op.LockRequest
		r.Name, r.Step = w.Nonce.mask(r.Name), clip(w.Nonce.mask(r.Step), 200)
		w.locks.add("", w.storedName(op.Name), lockOp{Acquire: &r})
	case *planexec.Release:
		w.locks.add("", w.storedName(op.Name), lockOp{Release: op.Ticket})
	case *planexec.Expire:
		w.locks.add("", w.storedName(op.Name), lockOp{Expire: op.Ticket})
	}
}

func (w *run) storedName(name string) jsontext.Value {
	stored, _ := w.codec.Marshal(name) // Any string encodes.
	return stored
}

func (m *lockMail) add(lock string, name jsontext.Value, op lockOp) {
	if n := len(m.unposted); n > 0 {
		if last := &m.unposted[n-1]; last.Lock == lock && slices.Equal(last.Name, name) && len(last.Ops) < mostLockOps {
			last.Ops = append(last.Ops, op)
			return
		}
	}
	m.unposted = append(m.unposted, lockPost{Lock: lock, Name: name, Ops: []lockOp{op}})
}

// hearLock releases a request that its lock has ended, since an activity that is repeated may make it again.
// So it does with one that the run has given up, since a try that has timed out may yet arrive after the release.
func (w *run) hearLock(lock string, news *planexec.LockNews) {
	ended := news.State != planexec.LockQueued && news.State != planexec.LockGranted
	if ended || !w.machine.HasTicket(news.Ticket) {
		w.locks.add(lock, nil, lockOp{Release: news.Ticket})
	}
}

// postToLocks keeps the run busy for as long as anything is unsent, so it neither closes nor continues as new.
func (w *run) postToLocks() {
	m := &w.locks
	if m.posting || len(m.unposted) == 0 {
		return
	}
	posts := m.unposted[:min(len(m.unposted), mostLockPosts)]
	m.unposted, m.posting = m.unposted[len(posts):], true
	oneLock := len(w.machine.Locks()) <= 1
	for _, p := range posts {
		for i, op := range p.Ops {
			p.Ops[i].Alone = oneLock && op.Acquire != nil && len(op.Acquire.Within) == 1
		}
	}
	ctx := workflow.WithActivityOptions(w.ctx, postOptions(w.ctx, "(locks)"))
	w.await(workflow.ExecuteActivity(ctx, postLockActivity, posts), nil, func(err error) {
		if m.posting = false; err != nil { // It is tried without end, so somebody has failed it by hand.
			m.unposted = slices.Concat(posts, m.unposted)
		}
	})
}

// lockNames answers the query.
func (w *run) lockNames() (names []jsontext.Value, _ error) {
	for _, name := range w.machine.Locks() {
		names = append(names, w.storedName(name))
	}
	return names, nil
}

// postToLocks is the activity.
func (c *cluster) postToLocks(ctx context.Context, posts []lockPost) (err error) {
	for _, p := range posts {
		if p.Lock == "" {
			if p.Lock, err = c.idOfName(lockWorkflow, p.Name); err != nil {
				return err
			}
		}
		if slices.ContainsFunc(p.Ops, func(op lockOp) bool { return op.Acquire != nil }) {
			options := client.StartWorkflowOptions{TaskQueue: signalQueue(c.TaskQueue)}
			_, err = c.client.SignalWithStartWorkflow(ctx, p.Lock, lockSignal, p.Ops, options, lockWorkflow, packedLock{})
		} else if err = c.client.SignalWorkflow(ctx, p.Lock, "", lockSignal, p.Ops); notFound(err) {
			continue
		}
		if err != nil {
			return err
		}
	}
	return nil
}
