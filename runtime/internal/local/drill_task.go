package local

import (
	"sync"
	"time"

	"github.com/nexus/nexus/runtime/internal/fault"
	"github.com/nexus/nexus/runtime/internal/perform"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/internal/testclock"
)

// drilledTask is work that waits for its turn, and may then meet a fault.
type drilledTask struct {
	*drilled
	task
	workers *sync.WaitGroup
	about   planexec.Subject
	point   fault.Point
	job     job
	alone   bool // Its run has one step at a time.
	timed   bool // The time that it is held back would count against it.
}

// The keys of fates.
type (
	overtaken job
	overdue   job
)

// queue has a task performed in its turn.
func (d *drilled) queue(t task, workers *sync.WaitGroup) {
	about := t.Op.(interface{ Subject() planexec.Subject }).Subject()
	d.run.mu.Lock()
	defer d.run.mu.Unlock()
	m := d.run.machine
	w := &drilledTask{drilled: d, task: t, workers: workers, about: about, point: d.point(about), job: d.job(about), alone: m.Settings.MaxParallel == 1}
	w.timed = !m.Deadline(about.Step, about.Item).IsZero()
	if about.Step == "" {
		w.point.Name += wholeRun(t.Op)
	}
	d.locked(func() { d.unbegun[t.ID] = true })
	w.await()
}

// wholeRun names the point of a task that is no step's.
func wholeRun(op planexec.Op) string {
	if _, writes := op.(*planexec.Complete); writes {
		return "answer"
	}
	return "plan"
}

func (w *drilledTask) await() { w.run.test.InTurn(w.ID, w.rank, w.takeTurn) }

func (w *drilledTask) rank() testclock.Rank {
	switch {
	case w.ctx.Err() != nil:
		return testclock.First
	case perform.Publishing(w.ctx): // It would wait for that observer, which waits for the clock.
		return testclock.NotNow
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	step := overtaken{step: w.job.step, plan: w.job.plan}
	switch {
	case w.about.Undoing || w.fates[step] == fault.None && w.fates[overtaken(w.job)] == fault.None:
		return testclock.Work
	case w.alone && w.midway > 0:
		return testclock.NotNow
	case w.timed:
		return testclock.Late
	}
	return testclock.Last
}

func (w *drilledTask) takeTurn() {
	if _, planning := w.Op.(*planexec.Plan); w.ctx.Err() != nil || planning {
		w.start()
		return
	}
	if w.fallsBehind() {
		w.await()
		return
	}
	switch op := w.Op.(type) {
	case *planexec.Invoke:
		w.invoke(op)
	case *planexec.Complete:
		w.complete()
	case *planexec.Ask:
		w.ask(op)
	case *planexec.Spawn:
		w.spawn(op)
	default:
		w.start()
	}
}

// fallsBehind gives the task's step, and then its item, the chance to be overtaken.
func (w *drilledTask) fallsBehind() bool {
	w.run.mu.Lock()
	defer w.run.mu.Unlock()
	meet := func(item int) bool {
		if w.about.Undoing || !w.run.machine.MayBeOvertaken(w.job.step, item) {
			return false
		}
		at := w.drilled.point(planexec.Subject{Step: w.job.step, Item: item})
		fate, first := w.meetOnce(overtaken{w.job.step, item, w.job.plan}, at, fault.Reordered)
		return first && fate != fault.None
	}
	if meet(0) {
		w.run.apply(0, &planexec.Postponed{Step: w.job.step})
		return true
	}
	return w.job.item > 0 && meet(w.job.item)
}

// start performs the task as any driver would.
func (w *drilledTask) start() { w.work(func() { w.run.perform(w.task) }) }

func (w *drilledTask) work(do func()) {
	r := w.run
	w.locked(func() { delete(w.unbegun, w.ID) })
	r.count(+1)
	w.workers.Go(func() {
		do()
		r.count(-1)
	})
}

// complete lets a model's reply fail to come. The test's model is then not asked, as a request has no effect.
func (w *drilledTask) complete() {
	switch w.Meet(w.point, w.orCancel(w.orCrash([]fault.Kind{fault.Fails, fault.Lost}, fault.Crash)...)...) {
	case fault.Fails:
		w.run.post(w.ID, &planexec.Replied{Failure: planexec.Permanent, Error: errFails.Error()})
	case fault.Lost:
		w.run.post(w.ID, &planexec.Replied{Failure: planexec.Unsure, Error: errLost.Error()})
	case fault.Crash:
		w.crash()
	case fault.Cancel:
		w.cancel()
		w.await()
	default:
		w.Tell(w.point.Name + ": a request to the model")
		w.start()
	}
}

// spawn lets a child be so late that its step's timeout passes.
func (w *drilledTask) spawn(op *planexec.Spawn) {
	r := w.run
	r.mu.Lock()
	w.adopt(op.Run, w.about, true)
	deadline := r.machine.Deadline(w.about.Step, w.about.Item)
	r.mu.Unlock()
	if !deadline.IsZero() {
		if fate, _ := w.meetOnce(op.Run, w.point, fault.Expires); fate != fault.None {
			w.until(deadline, w.start)
			return
		}
	}
	w.start()
}

// until calls then at a time, unless the machine has stopped the task by then.
func (w *drilledTask) until(at time.Time, then func()) {
	r := w.run
	r.mu.Lock()
	defer r.mu.Unlock()
	stopTask, stopAlarm := r.stops[w.ID], r.test.At(at, then)
	r.stops[w.ID] = func() {
		stopAlarm()
		stopTask()
	}
}
