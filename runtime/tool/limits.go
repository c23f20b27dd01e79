package tool

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"strings"
	"unicode/utf8"

	"github.com/nexus/nexus/runtime/value"
)

// measure is what Min and Max bound in one type of value.
type measure struct {
	unit             string // What is counted, or "" for a number itself.
	minimum, maximum string // The keywords of JSON Schema.
}

func measureOf(kind string) (_ measure, ok bool) {
	switch {
	case strings.HasSuffix(kind, "[]"):
		return measure{"item", "minItems", "maxItems"}, true
	case kind == "string":
		return measure{"character", "minLength", "maxLength"}, true
	}
	return measure{"", "minimum", "maximum"}, kind == "integer" || kind == "number"
}

func (m measure) spell(amount any) string {
	text := value.Text(amount)
	if m.unit == "" {
		return text
	}
	if text == "1" {
		return "1 " + m.unit
	}
	return text + " " + m.unit + "s"
}

// prepareLimits compiles the pattern, and refuses limits that make no sense.
func (p *Param) prepareLimits() (err error) {
	if err = errors.Join(p.checkBound("min", p.Min), p.checkBound("max", p.Max)); err != nil {
		return err
	}
	if less(p.Max, p.Min) {
		return fmt.Errorf("`min` (%s) is more than `max` (%s)", value.Text(p.Min), value.Text(p.Max))
	}
	if p.compiled = nil; p.Pattern != "" {
		if p.base() != "string" {
			return fmt.Errorf("`pattern` is for strings, not for the type %s", p.kind())
		}
		if p.compiled, err = compilePattern(p.Pattern); err != nil {
			return err
		}
	}
	return p.checkEnum()
}

// checkEnum refuses an option that the limits would never let pass.
func (p Param) checkEnum() error {
	if p.Min == nil && p.Max == nil && p.Pattern == "" {
		return nil
	}
	if p.kind() != p.base() {
		p.Type, p.Min, p.Max = p.base(), nil, nil // The options are items, and the bounds count those.
	}
	for _, option := range p.Enum {
		if _, err := p.check(option); err != nil {
			return fmt.Errorf("an option of `enum`: %w", err)
		}
	}
	return nil
}

func (p Param) checkBound(key string, bound any) error {
	if bound == nil {
		return nil
	}
	m, measurable := measureOf(p.kind())
	n, isFloat := bound.(float64)
	switch {
	case !measurable:
		return fmt.Errorf("`%s` is for numbers, strings and lists, not for the type %s", key, p.kind())
	case exact(bound) == nil:
		return fmt.Errorf("`%s` must be a finite number, not %s", key, value.Describe(bound))
	case m.unit != "" && (!isFloat || n != math.Trunc(n) || n < 0 || n > math.MaxInt32):
		return fmt.Errorf("`%s` counts %ss, so it must be a whole number from 0 to %d, not %s", key, m.unit, math.MaxInt32, value.Text(bound))
	case p.kind() == "integer" && n != math.Trunc(n):
		return fmt.Errorf("`%s` of an integer must be a whole number, not %s", key, value.Text(bound))
	}
	return nil
}

// checkRange holds a converted value to Min and Max.
func (p Param) checkRange(v any) error {
	if p.Min == nil && p.Max == nil {
		return nil
	}
	switch sized := v.(type) {
	case string:
		v = float64(utf8.RuneCountInString(sized))
	case []any:
		v = float64(len(sized))
	}
	m, _ := measureOf(p.kind())
	switch {
	case exact(v) == nil:
		return fmt.Errorf("want a finite number, got %s", value.Describe(v))
	case less(v, p.Min):
		return fmt.Errorf("want at least %s, got %s", m.spell(p.Min), value.Text(v))
	case less(p.Max, v):
		return fmt.Errorf("want at most %s, got %s", m.spell(p.Max), value.Text(v))
	}
	return nil
}

// less is false unless both are numbers, so a missing bound holds nothing back.
func less(a, b any) bool {
	x, y := exact(a), exact(b)
	return x != nil && y != nil && x.Cmp(y) < 0
}

// exact returns a finite number without rounding it, and nil for any other value.
func exact(v any) *big.Rat {
	switch v := v.(type) {
	case float64:
		return new(big.Rat).SetFloat64(v)
	case value.BigInt:
		n, _ := new(big.Rat).SetString(string(v))
		return n
	}
	return nil
}
