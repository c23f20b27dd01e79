package registry

import (
	"errors"
	"fmt"

	"github.com/nexus/nexus/runtime/internal/waitfor"
	"github.com/nexus/nexus/runtime/plan"
)

// checkLock checks a step's lock or its hold, if it has one.
func (r *resolver) checkLock(s *plan.Step, l *plan.Lock) error {
	switch {
	case l == nil:
		return nil
	case l.Slots < 0 || l.Slots > plan.MaxSlots:
		return fmt.Errorf("slots: want 1 to %d, got %d", plan.MaxSlots, l.Slots)
	case l.Timeout < 0:
		return errors.New("timeout: want more than zero")
	}
	name, known := r.known(s, l.Name)
	if !known {
		return nil
	}
	_, err := waitfor.Name(name)
	return err
}

func (r *resolver) checkHold(s *plan.Step) error {
	if s.Lock != nil {
		return errors.New("it does not go with lock; take the other lock in a step of its own")
	}
	hold := *s.Await.Hold
	if hold.Timeout == 0 {
		hold.Timeout = max(s.Timeout, 0)
	}
	s.Await, s.Timeout = &plan.Await{Hold: &hold}, 0
	return r.checkLock(s, &hold)
}
