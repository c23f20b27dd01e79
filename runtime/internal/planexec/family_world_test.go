package planexec_test

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/plan"
)

// town is several runs that start each other and share locks. It keeps the drivers' contract, as
// awkwardly as that allows.
type town struct {
	dice    dice
	rarity  int // One answer in so many goes wrong.
	locking bool
	upsets  int // How many more times a person, or a crash, may get in the way.
	elapsed time.Duration
	inputs  int
	runs    []*member
	keeper  *keeper
	judge   *judge
}

// member is one of a town's runs.
type member struct {
	world
	id      string
	parent  *member
	result  *plan.Result // After its latest input.
	mail    []envelope
	crashed bool
	started map[int]*member // By the Invoke whose function has started it, or has found it again.
	again   map[string]bool // The steps that have had keep = false.
	meddled bool            // A person has taken it up after its end, behind its parent's back.
}

type envelope struct {
	from string
	planexec.Letter
}

func (r *member) hasEnded() bool { return !r.result.Ended.IsZero() }
func (r *member) driven() bool   { return !r.crashed && !r.machine.Resting() }

// ofStep reports whether a child step has started the run. People answer only the others.
func (r *member) ofStep() bool { return r.parent != nil && !r.machine.Parent.Called }

func (t *town) find(id string) *member {
	if i := slices.IndexFunc(t.runs, func(r *member) bool { return r.id == id }); i >= 0 {
		return t.runs[i]
	}
	return nil
}

// simulateTown plays a few families until nothing is left to happen.
func simulateTown(d dice) *town {
	t := &town{dice: d, rarity: pick(d, 40, 12, 5), locking: !d.oneIn(3), upsets: d.between(0, 8)}
	t.keeper, t.judge = newKeeper(t), newJudge(t)
	for i := range 1 + only(t.locking, d.between(0, 2)) {
		t.start("r"+strconv.Itoa(i), nil)
	}
	for t.goOn() {
		if t.inputs > longestRun {
			d.Fatalf("the runs do not end")
		}
	}
	return t
}

// goOn makes one thing happen, and reports false if nothing is left.
func (t *town) goOn() bool {
	d := t.dice
	t.elapsed += only(d.oneIn(3), tick)
	var prompt, slow []func()
	for _, r := range t.runs {
		prompt, slow = append(prompt, t.promptMoves(r)...), append(slow, t.slowMoves(r)...)
	}
	switch {
	case t.upsets > 0 && (d.oneIn(25) || len(prompt) == 0 && d.oneIn(3) || len(prompt)+len(slow) == 0):
		t.upsets--
		t.upset(pick(d, t.runs...))
	case len(slow) > 0 && (len(prompt) == 0 || d.oneIn(15)):
		pick(d, slow...)()
	case len(prompt) > 0:
		pick(d, prompt...)()
	default:
		return false
	}
	t.judge.review()
	return true
}

// promptMoves returns what drivers would do for a run at once.
func (t *town) promptMoves(r *member) (moves []func()) {
	if r.crashed || r.hasMailToTake() {
		moves = append(moves, func() { t.deliver(r) })
	}
	for _, f := range r.flying {
		awaited := r.started[f.ID]
		switch {
		case !r.driven() || f.kind == "listen":
		case awaited != nil && !awaited.machine.Resting() && len(awaited.machine.Parent.Within) > 0:
		case f.until() <= t.elapsed:
			moves = append(moves, func() { t.answer(r, f) })
		}
	}
	return moves
}

// slowMoves returns what takes time, a signal or a person.
func (t *town) slowMoves(r *member) (moves []func()) {
	if r.crashed || r.hasEnded() {
		return nil
	}
	if r.machine.Idle() {
		moves = append(moves, func() { t.give(r, nil, &planexec.Rested{}) })
	}
	if first, at := r.nextAlarm(); first != nil {
		moves = append(moves, func() {
			if t.elapsed = max(t.elapsed, at); !r.driven() {
				t.resume(r, &planexec.Resumed{Unattended: true})
			}
		})
	}
	for _, f := range r.flying {
		if f.kind == "listen" && r.driven() {
			moves = append(moves, func() { t.answer(r, f) })
		} else if f.kind == "listen" {
			moves = append(moves, func() {
				t.resume(r, &planexec.Resumed{Unattended: true, Signals: []planexec.Delivery{{Effect: f.ID, Signalled: *r.signal()}}})
			})
		}
	}
	for _, w := range r.result.Waiting {
		if w.ForPerson() && (!r.ofStep() || r.meddled) {
			moves = append(moves, func() { t.decide(r, w) })
		}
	}
	return moves
}

// until returns when a Sleep ends, and zero for any other effect.
func (f *flight) until() time.Duration {
	if sleep, ok := f.Op.(*planexec.Sleep); ok {
		return sleep.Until.Sub(epoch)
	}
	return 0
}

func (t *town) start(id string, parent *planexec.Parent) *member {
	r := &member{id: id, started: map[int]*member{}, again: map[string]bool{}}
	r.world = world{dice: t.dice, rarity: t.rarity, faults: []planexec.Failure{planexec.Transient, planexec.Unsure, planexec.Permanent, planexec.Withheld}}
	if parent != nil {
		r.parent = t.find(parent.Run)
	}
	started := t.newStart(id, parent)
	t.runs, r.finally = append(t.runs, r), started.Finally
	t.give(r, nil, started)
	return r
}

// give applies an input, and carries out the effects that are as lasting as that.
func (t *town) give(r *member, f *flight, fact planexec.Fact) {
	t.inputs++
	t.dice.Logf("run %s:", r.id)
	r.elapsed = t.elapsed
	r.give(f, fact)
	x := r.history[len(r.history)-1]
	r.result = r.machine.Result()
	t.judge.input(r, x)
	for _, f := range x.effects {
		t.judge.effect(r, f)
		if send, ok := f.Op.(*planexec.Send); ok {
			t.post(r.id, send.To, send.Letter)
		}
		t.keeper.perform(f.Op)
	}
}

func (t *town) post(from, to string, l planexec.Letter) {
	if r := t.find(to); r != nil {
		r.mail = append(r.mail, envelope{from, l})
	} else if l.NeedsAnswer() {
		t.post(to, from, l.Bounce(to, "there is no such run", epoch.Add(t.elapsed)))
	}
}

func (r *member) hasMailToTake() bool {
	return slices.ContainsFunc(r.mail, func(e envelope) bool { return !r.hasEnded() || e.NeedsAnswer() })
}

// takeMail returns the letters of one sender or of all, up to some point. They may come again.
func (r *member) takeMail() (letters []planexec.Letter) {
	if len(r.mail) == 0 {
		return nil
	}
	d := r.dice
	last := d.between(0, len(r.mail)-1)
	sender, all := r.mail[last].from, d.oneIn(2)
	var kept []envelope
	for i, e := range r.mail {
		if i <= last && (all || e.from == sender) {
			letters = append(letters, e.Letter)
		} else {
			kept = append(kept, e)
		}
	}
	if !d.oneIn(8) {
		r.mail = kept
	}
	return letters
}

func (t *town) deliver(r *member) {
	if r.driven() {
		t.give(r, nil, &planexec.Received{Letters: r.takeMail()})
	} else {
		t.resume(r, &planexec.Resumed{Unattended: true})
	}
}

// resume takes up a run that nothing drives, unless it refuses.
func (t *town) resume(r *member, resumed *planexec.Resumed) {
	if r.machine.Check(resumed) != nil && (!resumed.Unattended || !r.hasMailToTake()) {
		return
	}
	resumed.Letters, r.crashed = r.takeMail(), false
	r.reloaded = r.reloaded || resumed.Reload != nil
	t.give(r, nil, resumed)
}

func (t *town) answer(r *member, f *flight) {
	d := t.dice
	switch op := f.Op.(type) {
	case *planexec.Plan:
		if op.Previous == nil && !op.Request.First() && d.oneIn(6) {
			t.give(r, f, &planexec.Planned{Error: "no plan", Passed: !d.oneIn(3)})
			return
		}
		r.plan = t.newPlan(r)
		for _, s := range r.plan.Steps {
			r.again[s.ID] = r.again[s.ID] || s.Again
		}
		t.give(r, f, &planexec.Planned{Plan: r.plan})
	case *planexec.Spawn:
		t.spawn(r, f, op)
	case *planexec.Ask:
		if r.ofStep() && !d.oneIn(4) {
			t.give(r, f, &planexec.Unanswered{Request: op.Request})
		} else {
			t.give(r, f, r.answer(f))
		}
	case *planexec.Invoke:
		switch {
		case r.started[f.ID] == nil && t.startsRun(r, op):
			t.call(r, f, op)
		case d.oneIn(10):
			t.give(r, nil, &planexec.Spent{Usage: model.Usage{Calls: 1}})
		default:
			t.give(r, f, r.answer(f))
		}
	default:
		r.elapsed = t.elapsed
		t.give(r, f, r.answer(f))
	}
}

// spawn starts the child in one move and answers in another, so that anything can come between.
func (t *town) spawn(r *member, f *flight, op *planexec.Spawn) {
	switch {
	case t.find(op.Run) != nil:
		t.give(r, f, &planexec.Spawned{})
	case op.Withdrawn || t.dice.oneIn(4*t.rarity):
		t.give(r, f, &planexec.Spawned{Error: "no script"})
	default:
		t.start(op.Run, op.Parent)
	}
}

func calledID(r *member, op *planexec.Invoke) string {
	return planexec.ChildID(fmt.Sprint(r.id, "-c", op.Series), 1)
}

func (t *town) startsRun(r *member, op *planexec.Invoke) bool {
	return t.find(calledID(r, op)) != nil || t.hasRoomBelow(&r.machine.Started) && t.dice.oneIn(15)
}

// call is a function's nexus.run or nexus.start.
func (t *town) call(r *member, f *flight, op *planexec.Invoke) {
	adopted := &planexec.Adopted{Run: calledID(r, op), Step: op.Step, Series: op.Series, Awaited: op.Series%3 > 0, Undoing: op.Undoing}
	t.give(r, nil, adopted)
	parent := r.machine.ParentFor(&op.Call)
	parent.Called, parent.Within = true, only(adopted.Awaited, parent.Within)
	switch r.started[f.ID] = t.find(adopted.Run); {
	case r.started[f.ID] != nil:
	case t.dice.oneIn(8):
		t.crash(r)
	default:
		r.started[f.ID] = t.start(adopted.Run, parent)
	}
}

// decide is a person's answer to a question that a run shows.
func (t *town) decide(r *member, w plan.Wait) {
	decided := decision(w.ID, !t.dice.oneIn(6))
	decided.By = "person " + strconv.Itoa(t.inputs)
	t.judge.answers[decided.By] = decided
	switch {
	case r.driven():
		t.give(r, nil, decided)
	case w.Kind == plan.WaitInterrupted:
		t.resume(r, &planexec.Resumed{Retry: only(decided.Approved, []string{w.Step}), Skip: only(!decided.Approved, []string{w.Step})})
	default:
		t.resume(r, &planexec.Resumed{Answer: decided})
	}
}

func (t *town) crash(r *member) {
	t.dice.Logf("run %s crashes", r.id)
	t.judge.crash(r)
	r.crashed = true
	r.flying = slices.DeleteFunc(r.flying, func(f *flight) bool { return f.kind == "invoke" || f.kind == "ask" })
}

// upset does to a run what nobody has planned for.
func (t *town) upset(r *member) {
	d := t.dice
	for r.parent != nil && !d.oneIn(4) {
		r = r.parent
	}
	reload := &planexec.Reload{Settings: r.machine.Settings, Finally: r.machine.Finally}
	switch what := pick(d, "crash", "crash", "cancel", "reload", "reload", "answer", "release"); {
	case r.hasEnded():
		resumed := &planexec.Resumed{Cancel: only(what == "cancel", &planexec.Cancelled{}), Reload: only(what == "reload", reload)}
		if r.result.Status == plan.Completed {
			resumed = &planexec.Resumed{Rollback: &planexec.Rollback{By: "ann"}}
		}
		r.meddled = r.meddled || r.parent != nil && r.machine.Check(resumed) == nil
		t.resume(r, resumed)
	case what == "release":
		t.keeper.revoke(d.lock().Name.(string))
	case what == "answer":
		if i := slices.IndexFunc(r.result.Waiting, plan.Wait.ForPerson); i >= 0 {
			t.decide(r, r.result.Waiting[i])
		}
	case what == "cancel" && r.driven():
		t.give(r, nil, &planexec.Cancelled{})
	case what == "cancel":
		t.resume(r, &planexec.Resumed{Cancel: &planexec.Cancelled{}})
	default:
		if r.driven() {
			t.crash(r)
		}
		if what == "reload" {
			t.resume(r, &planexec.Resumed{Reload: reload})
		}
	}
}
