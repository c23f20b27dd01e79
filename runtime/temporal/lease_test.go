package temporal

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"go.temporal.io/api/serviceerror"
	sdk "go.temporal.io/sdk/temporal"
)

// fakeCluster counts heartbeats, and answers them as it is told.
type fakeCluster struct {
	lease
	answer atomic.Pointer[error]
	delay  time.Duration
	beats  atomic.Int32

	lost, expired atomic.Bool
}

func newFakeCluster(answer error) *fakeCluster {
	c := new(fakeCluster)
	c.answer.Store(&answer)
	c.lose = func() { c.lost.Store(true) }
	c.expire = func() { c.expired.Store(true) }
	c.heartbeat = func(context.Context) error {
		c.beats.Add(1)
		time.Sleep(c.delay)
		return *c.answer.Load()
	}
	return c
}

func TestNothingStartsOnALeaseThatMayHaveRunOut(t *testing.T) {
	gone := serviceerror.NewNotFound("timed out")
	for name, c := range map[string]struct {
		frozen, delay time.Duration // Between a heartbeat that was taken and the start; before the next one's reply.
		answer        error
		lost          bool
	}{
		"fresh":                         {frozen: time.Second, answer: gone},
		"given up while frozen":         {frozen: time.Minute, answer: gone, lost: true},
		"cut off while frozen":          {frozen: leaseTime, answer: errors.New("unreachable"), lost: true},
		"still held":                    {frozen: leaseTime},
		"frozen again before the reply": {frozen: leaseTime, delay: time.Minute, lost: true},
	} {
		synctest.Test(t, func(t *testing.T) {
			cluster := newFakeCluster(nil)
			cluster.confirm()
			time.Sleep(c.frozen)
			cluster.answer.Store(&c.answer)
			cluster.delay = c.delay
			if cluster.confirm(); cluster.lost.Load() != c.lost {
				t.Errorf("%s: lost is %v", name, !c.lost)
			}
		})
	}
	arrivedLate := newFakeCluster(gone)
	if arrivedLate.confirm(); !arrivedLate.lost.Load() {
		t.Error("an activity starts that was given up before it arrived")
	}
}

func TestALeaseIsRenewedEachSecondAndOutlastsAShortCut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newFakeCluster(nil)
		c.confirm()
		go c.keep(t.Context())
		time.Sleep(20*time.Second + time.Millisecond)
		if beats := c.beats.Load(); beats != 21 {
			t.Errorf("20 seconds had %d heartbeats after the first", beats-1)
		}
		c.answer.Store(new(errors.New("unreachable")))
		if time.Sleep(leaseTime - time.Second); c.lost.Load() {
			t.Error("it is lost before its time")
		}
		if time.Sleep(time.Second); !c.lost.Load() {
			t.Error("it is kept past its time")
		}
	})
}

func TestOnlyALeaseThatHasRunOutHurriesACommand(t *testing.T) {
	for answer, want := range map[error]bool{sdk.NewCanceledError(): false, errors.New("unreachable"): true, serviceerror.NewNotFound("timed out"): true} {
		synctest.Test(t, func(t *testing.T) {
			c := newFakeCluster(nil)
			c.confirm()
			c.answer.Store(&answer)
			go c.keep(t.Context())
			if time.Sleep(2 * leaseTime); !c.lost.Load() || c.expired.Load() != want {
				t.Errorf("%v: lost is %v, and expired %v", answer, c.lost.Load(), c.expired.Load())
			}
		})
	}
}
