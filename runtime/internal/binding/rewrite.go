package binding

import (
	"errors"
	"fmt"
	"strings"

	"github.com/nexus/nexus/runtime/internal/template"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// QuoteKey returns a path with the shortest of its starts that is a key in quotes, or else as it is.
func QuoteKey(path string, isKey func(string) bool) string {
	for end := 1; end <= len(path); end++ {
		if (end == len(path) || path[end] == '.') && isKey(path[:end]) {
			return `["` + path[:end] + `"]` + path[end:]
		}
	}
	return path
}

// Repath gives each of a step's bindings the path that rename returns for it. It changes nothing that the step shares.
func Repath(s *plan.Step, rename func(*plan.From) string) {
	renamed, _ := rewrite(s, func(from *plan.From) (any, error) { // Only a value in a binding's place can fail.
		from.Path = rename(from)
		return from, nil
	})
	*s = *renamed
}

// Rename has a step's bindings read other keys of the context, in the way of [Repath].
func Rename(s *plan.Step, keys map[string]string) {
	Repath(s, func(from *plan.From) string {
		if key, changes := keys[from.Key()]; changes {
			return spelled(key) + strings.TrimPrefix(from.Path, spelled(from.Key()))
		}
		return from.Path
	})
}

// spelled returns a key as a path starts with it.
func spelled(key string) string {
	if strings.Contains(key, ".") {
		return `["` + key + `"]`
	}
	return key
}

// Fill returns a copy of a step with the given values in the places of the bindings to them.
func Fill(s *plan.Step, values map[string]any) (*plan.Step, error) {
	return rewrite(s, func(from *plan.From) (any, error) {
		given, known := values[from.Key()]
		if !known {
			return from, nil
		}
		v, err := follow(&plan.From{Path: from.Path}, func(string) (any, error) { return given, nil })
		if err != nil && from.HasDefault {
			return from.Default, nil
		}
		return v, err
	})
}

// rewriter replaces bindings. It gives replace a copy of each, and gets a binding or a value back.
type rewriter struct {
	replace func(*plan.From) (any, error)
	hasItem bool
	err     error
}

func rewrite(original *plan.Step, replace func(*plan.From) (any, error)) (*plan.Step, error) {
	r, s := rewriter{replace: replace}, *original
	s.Each = r.value(s.Each)
	if from, bound := s.When.(*plan.From); bound {
		if s.When = r.value(from); !isBinding(s.When) {
			s.When = Holds(s.When)
		}
	}
	r.hasItem = s.Each != nil
	if s.Inputs != nil {
		s.Inputs = r.value(s.Inputs).(map[string]any)
	}
	s.Sh, s.Lock = r.command(s.Sh), r.lock(s.Lock)
	if s.Compensate != nil {
		s.Compensate = new(*s.Compensate)
		s.Compensate.Sh = r.command(s.Compensate.Sh)
	}
	if s.Model != nil {
		s.Model = new(*s.Model)
		s.Model.Attachments = r.value(s.Model.Attachments)
	}
	if q := s.Approve; q != nil {
		s.Approve = &plan.Question{Text: r.text(q.Text), Timeout: q.Timeout, Deciders: q.Deciders}
	}
	if c := s.Child; c != nil {
		s.Child = &plan.Child{Goal: r.text(c.Goal), Script: r.text(c.Script), Dir: c.Dir}
	}
	if a := s.Await; a != nil {
		s.Await = &plan.Await{Sleep: r.value(a.Sleep), Signal: r.text(a.Signal), Hold: r.lock(a.Hold)}
		if a.Ask != nil {
			s.Await.Ask = &plan.Ask{Question: r.text(a.Ask.Question), Returns: a.Ask.Returns, Deciders: a.Ask.Deciders}
		}
	}
	return &s, r.err
}

func isBinding(v any) bool {
	_, is := v.(plan.Binding)
	return is
}

func (r *rewriter) command(original *plan.Command) *plan.Command {
	if original == nil {
		return nil
	}
	c := *original
	if c.Cwd, c.Stdin = r.text(c.Cwd), r.text(c.Stdin); c.Argv != nil {
		c.Argv = r.value(c.Argv).([]any)
	}
	return &c
}

func (r *rewriter) lock(l *plan.Lock) *plan.Lock {
	if l == nil {
		return nil
	}
	return &plan.Lock{Name: r.text(l.Name), Slots: l.Slots, Timeout: l.Timeout}
}

// text is value for a field that holds only a string or a binding.
func (r *rewriter) text(v any) any {
	if v == nil {
		return nil
	}
	if v = r.value(v); isBinding(v) {
		return v
	}
	return value.Text(v)
}

func (r *rewriter) value(v any) any {
	return value.Map(v, func(leaf any) any {
		switch leaf := leaf.(type) {
		case *plan.From:
			return r.from(&plan.From{Path: leaf.Path, Default: r.value(leaf.Default), HasDefault: leaf.HasDefault})
		case *plan.Text:
			return r.template(leaf)
		}
		return leaf
	})
}

func (r *rewriter) from(from *plan.From) any {
	if r.hasItem && from.Key() == plan.Item {
		return from
	}
	v, err := r.replace(from)
	r.err = errors.Join(r.err, err)
	return v
}

func (r *rewriter) template(t *plan.Text) any {
	parts, err := template.Split(t.Template)
	if err != nil {
		return t // The mistake shows when it is bound.
	}
	var out, literal string
	changed := false
	escaped := func() string { return strings.ReplaceAll(literal, "${", "$${") }
	for _, part := range parts {
		var v any = part.Text
		if part.IsPath {
			v = r.from(&plan.From{Path: part.Text})
		}
		from, bound := v.(*plan.From)
		if changed = changed || part.IsPath && (!bound || from.Path != part.Text); !bound {
			literal += value.Text(v)
			continue
		}
		if strings.HasSuffix(literal, "$") {
			r.err = errors.Join(r.err, fmt.Errorf("a value that ends in $ cannot stand right before ${%s} in a template", from.Path))
		}
		out, literal = out+escaped()+"${"+from.Path+"}", ""
	}
	if !changed {
		return t
	}
	return &plan.Text{Template: out + escaped()}
}
