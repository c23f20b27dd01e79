package planexec

import (
	"cmp"
	"fmt"
	"time"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/binding"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// job is a step's action, for one item if it has each.
type job struct {
	step   *step
	number int // From 1; 0 if the step has no items.
	item   any
	call   *call // While it goes on.
	work   *work
	calls  []*work // Those that its model has made.
	status plan.Status
	err    string

	tolerated bool // It has failed within its step's max_failures.
	changed   bool // Its models have made a call that may change things.
}

func (j *job) launch() {
	s := j.step
	c, err := j.newCall()
	if err != nil {
		j.fail(err.Error())
		return
	}
	j.work = s.m.work.claim(j, j.identity(c), c.Args)
	if j.pollsOn(j.work) {
		j.work = s.m.work.add(j, j.identity(c), c.Args)
	}
	if j.keepFailure() {
		return
	}
	if j.work.done {
		j.keep()
		return
	}
	c.Key, c.Series, j.call = s.m.tryKey(j.work), j.work.series, c
	if s.Lock != nil || s.Child != nil { // A later plan may give a lock to a step whose child has started.
		c.Owner = s.m.key(j.work, "")
	}
	c.screen()
}

// pollsOn reports whether an earlier plan made the call of a poll without polling, and got a "not yet".
func (j *job) pollsOn(w *work) bool {
	return w.done && j.step.Poll != nil && !w.skipped && w.withheld == "" && !binding.Holds(w.outcome.get())
}

// identity returns the action by which the job is known again in a later plan.
func (j *job) identity(c *call) plan.Action {
	if task := j.step.Model; task != nil {
		what := []any{task.Instructions, task.Returns, j.item}
		if files := c.conversation.files; files != nil {
			what = append(what, files)
		}
		return plan.Action{Tool: "model:" + value.Text(what)}
	}
	if e := c.errand; e != nil {
		return plan.Action{Tool: "child:" + value.Text([]any{e.goal, e.script})}
	}
	if a := c.awaited; a != nil {
		what := append(a.Bindable(), c.question)
		if a.Ask != nil {
			what = append(what, a.Ask.Returns)
		}
		for _, deciders := range j.step.Deciders() { // Anybody's yes is not theirs.
			what = append(what, deciders.Data())
		}
		return plan.Action{Tool: "wait:" + value.Text(what)}
	}
	return c.Action
}

// foretell returns the identity that the job's work would have if it began now, unless it cannot be bound.
func (j *job) foretell() (_ identity, ok bool) {
	c, err := j.newCall()
	if err != nil {
		return identity{}, false
	}
	action := j.identity(c)
	return identify(j.step.ID, action.Tool, action.Sh, c.Args), true
}

// keep ends the job as an earlier plan's call ended.
func (j *job) keep() {
	j.step.attempts = max(j.step.attempts, j.work.attempts)
	if j.step.Compensate != nil {
		j.work.compensation = newCompensation(j.work, j.step.Compensate) // The current plan says how to undo it.
	}
	if veto := j.work.withheld; veto != "" {
		j.fail(veto)
	} else if j.work.skipped {
		j.end(plan.Skipped, "")
	} else {
		j.end(plan.Completed, "")
	}
}

func (j *job) newCall() (*call, error) {
	s := j.step
	c := &call{m: s.m, job: j, Call: Call{Step: s.ID, Item: j.number, Origin: FromStep, ByModel: s.ByModel}, compensate: s.Compensate, then: j.returned}
	if c.replyTimeout = s.Timeout; s.Model != nil {
		files, err := binding.Bind(s.Model.Attachments, j.lookup)
		if err != nil {
			return nil, fmt.Errorf("attachments: %w", err)
		}
		c.conversation = &conversation{call: c, task: s.Model, files: files}
	}
	if s.Poll != nil {
		c.poll = &poll{Poll: s.Poll}
	}
	if s.graph.final {
		c.Result = s.m.end.beforeFinally
	}
	var err error
	if c.Action, err = bindAction(s.Action, j.lookup); err != nil {
		return nil, err
	}
	args, err := binding.Bind(s.Inputs, j.lookup)
	if err != nil {
		return nil, err
	}
	c.Args = args.(map[string]any)
	if s.Await != nil {
		if c.awaited, err = j.bindAwait(s.Await); err != nil {
			return nil, fmt.Errorf("%s: %w", s.Await.Kind(), err)
		}
	}
	if err := j.bindFamilyAndLock(c); err != nil {
		return nil, err
	}
	if s.Approve != nil {
		text, err := binding.Bind(s.Approve.Text, j.lookup)
		if err != nil {
			return nil, fmt.Errorf("approve: %w", err)
		}
		// A binding that gives no text must not do away with the question.
		question, _ := text.(string)
		c.question, c.askTimeout, c.deciders = cmp.Or(question, "Run this step?"), s.Approve.Timeout, s.Approve.Deciders
	}
	return c, nil
}

func (j *job) bindFamilyAndLock(c *call) (err error) {
	s, field := j.step, "child"
	if s.Child != nil {
		c.errand, err = j.bindChild(s.Child)
	}
	switch {
	case err != nil:
	case s.Await != nil && s.Await.Hold != nil:
		field = plan.AwaitHold
		c.lock, err = j.bindLock(s.Await.Hold, true)
	case s.Lock != nil:
		field = "lock"
		c.lock, err = j.bindLock(s.Lock, false)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", field, err)
	}
	return nil
}

func bindAction(action plan.Action, scope binding.Scope) (plan.Action, error) {
	sh := action.Sh
	if sh == nil || sh.Argv == nil && sh.Cwd == nil && sh.Stdin == nil {
		return action, nil
	}
	bound, err := binding.Bind(sh.Bindable(), scope)
	if err != nil {
		return action, err
	}
	parts := bound.([]any)
	action.Sh = new(*sh)
	action.Sh.Cwd, action.Sh.Stdin = parts[1], parts[2]
	if sh.Argv != nil {
		action.Sh.Argv = parts[0].([]any)
	}
	return action, nil
}

func (j *job) lookup(key string) (any, error) {
	if key == plan.Item && j.number > 0 {
		return j.item, nil
	}
	return j.step.m.lookup(key)
}

func (j *job) attempt(number int) {
	j.step.attempt(number)
	if j.status != plan.Running {
		j.status = plan.Running
		j.report()
	}
}

// returned takes the end of the job's call.
func (j *job) returned(c *call, e ending) {
	if j.call, j.work.series = nil, c.Series; !j.step.m.plans.restarting {
		j.work.began, j.work.series = time.Time{}, 0
	}
	if j.step.Lock != nil {
		c.lock.release()
	}
	if c.Attempt > 0 {
		j.step.m.work.record(j.work, c, e)
		j.reportFailedRollback()
	}
	// The step's error names no item whose failure is let pass.
	if s := j.step; s.tail == nil && !c.needless() && (e.abandoned || !s.tolerates(s.failed+1)) {
		s.tail = e.tail
	}
	switch {
	case e.refused:
		j.step.broken = true
		j.step.m.stepRefused(j.step, e.err)
		j.end(plan.Cancelled, e.err)
	case c.needless(), e.abandoned && c.lost() && !c.uncertain:
		j.end(plan.Skipped, "")
	case e.abandoned && c.Attempt == 0:
		j.end(plan.Pending, "")
	case e.abandoned:
		j.end(plan.Cancelled, e.err)
	case e.skipped:
		j.end(plan.Skipped, "")
	case e.err != "":
		if j.step.trace == nil {
			j.step.trace = e.trace
		}
		j.fail(e.err)
	default:
		j.end(plan.Completed, "")
	}
}

func (j *job) end(status plan.Status, err string) {
	s := j.step
	if j.settle(status, err); status == plan.Failed && !s.KeepGoing && !s.Optional {
		s.broken = true
		s.m.stepFailed(s) // Other steps must not start while this one's other items finish.
	}
	j.leave()
}

func (j *job) settle(status plan.Status, err string) {
	if j.status, j.err = status, err; status != plan.Pending {
		j.step.settled++
		j.report()
	}
}

// leave makes room for the step's next job.
func (j *job) leave() {
	j.step.active--
	j.step.feed()
}

func (j *job) report() {
	if j.number == 0 {
		return
	}
	s, status, err, done := j.step, j.status, j.err, j.step.settled
	s.m.emit(bus.StepItem, func() map[string]any {
		fields := value.Fields(map[string]any{
			"step": s.ID, "index": float64(j.number), "status": string(status), "error": err,
			"done": float64(done), "total": float64(len(s.jobs)),
		})
		fields["item"] = j.item
		return fields
	})
}
