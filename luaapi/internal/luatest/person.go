package luatest

import (
	"context"
	"errors"
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/luaapi/internal/fake"
	"github.com/nexus/nexus/luaapi/internal/source"
	"github.com/nexus/nexus/luaapi/internal/std"
	"github.com/nexus/nexus/runtime/plan"
)

// signed returns answer with its answers given by the person in the call's second argument, if there is one.
func (t *test) signed(c *std.Call, name string, answer fake.Responder) fake.Responder {
	if c.L.Get(2) == lua.LNil {
		return answer
	}
	who, line := t.responder(c, 2), source.Line(c.L)
	if who == nil {
		_, err := decodePerson(c.Value(2))
		c.Check(2, err)
		who = always(c.Value(2))
	}
	return func(ctx context.Context, request map[string]any) (any, error) {
		reply, err := answer(ctx, request)
		if err != nil || reply == nil {
			return nil, err
		}
		given, err := who(ctx, request)
		if err != nil || given == nil {
			return reply, err
		}
		person, err := decodePerson(given)
		if err != nil {
			return nil, t.world.Fail(fmt.Errorf("%s: %s: the person: %w", line, name, err))
		}
		if values, ok := reply.(plan.Reply); ok {
			return plan.Reply{Values: values.Values, By: person.Name, Person: person}, nil
		}
		decision := reply.(plan.Decision)
		decision.By, decision.Person = person.Name, person
		return decision, nil
	}
}

// decodePerson reads a name, or a table with one and its groups.
func decodePerson(given any) (_ *plan.Person, err error) {
	var person struct {
		Name   string   `key:"name,required"`
		Groups []string `key:"groups"`
	}
	if name, ok := given.(string); ok {
		person.Name = name
	} else if err = decode.Table(given, &person); err != nil {
		return nil, err
	}
	if strings.TrimSpace(person.Name) == "" {
		return nil, errors.New("the name is empty")
	}
	return &plan.Person{Name: person.Name, Groups: person.Groups}, nil
}
