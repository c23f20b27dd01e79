package luatest

import (
	"context"
	"errors"
	"fmt"

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/luaapi/internal/fake"
	"github.com/nexus/nexus/luaapi/internal/source"
	"github.com/nexus/nexus/luaapi/internal/std"
	"github.com/nexus/nexus/runtime/value"
)

func (t *test) replay(c *std.Call) (any, error) {
	if t.trial != nil {
		return nil, c.Fail(errors.New("a drill makes its own outcomes, so use it in a plain test"))
	} else if t.subject.begun || t.world.Replaying() {
		return nil, c.Fail(errors.New("it must come once, before the first t.plan or t.run"))
	}
	list, ok := value.List(c.Value(1))
	if !ok {
		c.Want(1, "a list of entries")
	}
	entries := make([]*fake.Entry, len(list))
	for i, given := range list {
		entries[i] = new(fake.Entry)
		err := entries[i].Decode(given)
		if person := entries[i].Person; err == nil && person != nil {
			_, err = decodePerson(person)
			err = decode.In("person", err)
		}
		c.Check(1, decode.In(fmt.Sprint("entry ", i+1), err))
	}
	replay := &fake.Replay{Source: source.Line(c.L), Cancel: t.cancelRun, Person: decodePerson}
	t.world.Play(replay, entries, t.mail.(fake.Stage)) // That is the clock.
	t.world.Attend(&t.host.Bus)
	t.subject.lateChecks = append(t.subject.lateChecks, func(context.Context) error { return replay.Check() })
	return nil, nil
}

func (t *test) cancelRun(id, by, reason string) {
	for _, run := range t.engine.Running() {
		if run.ID == id {
			run.CancelBy(by, reason)
		}
	}
}
