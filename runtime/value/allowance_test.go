package value

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestAllowance(t *testing.T) {
	type spell struct {
		waiting, running int
		lasts            time.Duration
	}
	for name, test := range map[string]struct {
		spells []spell
		want   time.Duration
	}{
		"with no wait":                  {nil, 10 * time.Second},
		"waits are left out":            {[]spell{{1, 0, 30 * time.Second}, {0, 1, 9 * time.Second}, {2, 0, 50 * time.Second}}, 90 * time.Second},
		"a wait for itself counts":      {[]spell{{1, 1, time.Hour}}, 10 * time.Second},
		"an endless wait does not last": {[]spell{{1, 0, time.Hour}}, 70 * time.Second},
		"nor do endless waits":          {slices.Repeat([]spell{{1, 0, 7 * time.Second}}, 1000), 610 * time.Second},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				began := time.Now()
				outer, cancel := Timeout(10 * time.Second).StartAllowance(t.Context())
				defer cancel()
				inner, cancel := Timeout(time.Hour).StartAllowance(outer)
				defer cancel()
				for _, s := range test.spells {
					AllowanceOf(inner).Count(s.waiting, s.running)
					select {
					case <-time.After(s.lasts):
						AllowanceOf(inner).Count(-s.waiting, -s.running)
					case <-inner.Done():
					}
				}
				<-inner.Done()
				if deadline, _ := inner.Deadline(); time.Since(began) != test.want || deadline.Sub(began) != test.want {
					t.Errorf("it ended after %v, with a deadline after %v; want %v", time.Since(began), deadline.Sub(began), test.want)
				}
				if !errors.Is(outer.Err(), context.DeadlineExceeded) || !errors.Is(context.Cause(inner), Timeout(10*time.Second)) {
					t.Errorf("got the error %v and the cause %v", outer.Err(), context.Cause(inner))
				}
			})
		})
	}
}
