// Package decode is the one strict reader of tables, whether Lua, TOML or a model wrote them.
//
// It fills a struct whose fields are tagged `key:"name"` or `key:"name,required"`. A string may
// also have `oneof:"a b"`, and a number `min:"1"` and `max:"9"`. A field keeps its value if its key
// is absent, so defaults are set beforehand.
package decode

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/spell"
	"github.com/nexus/nexus/runtime/value"
)

// Decoder is a field's type that reads itself.
type Decoder interface{ Decode(v any) error }

// Timeout is a positive duration, or false for [plan.Unlimited].
type Timeout time.Duration

// Decode implements [Decoder].
func (t *Timeout) Decode(v any) error {
	if v == false {
		*t = Timeout(plan.Unlimited)
		return nil
	}
	d, err := value.Duration(v)
	if err == nil && d == 0 {
		return errors.New("want more than zero, or false for no limit")
	}
	*t = Timeout(d)
	return err
}

// KillAfter is the time from TERM to KILL. Zero stands for the default, so it cannot be given.
type KillAfter time.Duration

// Decode implements [Decoder].
func (k *KillAfter) Decode(v any) error {
	d, err := value.Duration(v)
	if err == nil && d == 0 {
		return errors.New(`want more than zero, such as "1ms"`)
	}
	*k = KillAfter(d)
	return err
}

// Shell is the name of the shell that runs a script.
type Shell string

// Decode implements [Decoder].
func (s *Shell) Decode(v any) error {
	if v != "sh" && v != "bash" {
		return fmt.Errorf(`%w; the script goes in "sh", and its #! line can name any other program`, Want(`"sh" or "bash"`, v))
	}
	*s = Shell(v.(string))
	return nil
}

// Table fills the struct that target points to. The error joins one for each mistake, each with a
// method Field that returns the key at fault.
func Table(v, target any) error {
	table, ok := v.(map[string]any)
	if list, isList := v.([]any); !ok && v != nil && (!isList || len(list) > 0) {
		return Want("a table of fields", v)
	}
	into := reflect.ValueOf(target).Elem()
	fields := fieldsOf(into.Type())
	var errs []error
	var misspelt []string
	for _, key := range slices.Sorted(maps.Keys(table)) {
		f, known := fields.byKey[key]
		if !known {
			meant, hint := fields.meantBy(key), ""
			if meant != "" {
				misspelt, hint = append(misspelt, meant), fmt.Sprintf(" (did you mean %q?)", meant)
			}
			errs = append(errs, fieldError{key, fmt.Errorf("unknown field %q%s", key, hint)})
		} else if table[key] != nil {
			errs = append(errs, In(key, set(into.FieldByIndex(f.Index), f.Tag, table[key])))
		}
	}
	for _, key := range fields.required {
		if table[key] == nil && !slices.Contains(misspelt, key) {
			errs = append(errs, fieldError{key, fmt.Errorf("missing field %q", key)})
		}
	}
	return errors.Join(errs...)
}

// In places err, or each of the errors that it joins, under a key.
func In(key string, err error) error {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		var errs []error
		for _, err := range joined.Unwrap() {
			errs = append(errs, In(key, err))
		}
		return errors.Join(errs...)
	}
	if err == nil {
		return nil
	}
	return fieldError{key, fmt.Errorf("%s: %w", key, err)}
}

type fieldError struct {
	key string
	error
}

func (e fieldError) Field() string { return e.key }

// Want returns the error of a value of the wrong kind.
func Want(what string, got any) error {
	return fmt.Errorf("want %s, got %s", what, value.Describe(got))
}

type fields struct {
	byKey    map[string]reflect.StructField
	required []string
}

var fieldCache sync.Map

func fieldsOf(t reflect.Type) *fields {
	if cached, ok := fieldCache.Load(t); ok {
		return cached.(*fields)
	}
	all := &fields{byKey: map[string]reflect.StructField{}}
	for _, f := range reflect.VisibleFields(t) {
		key, required := strings.CutSuffix(f.Tag.Get("key"), ",required")
		if key != "" {
			all.byKey[key] = f
		}
		if required {
			all.required = append(all.required, key)
		}
	}
	fieldCache.Store(t, all)
	return all
}

func set(field reflect.Value, tag reflect.StructTag, v any) (err error) {
	switch target := field.Addr().Interface().(type) {
	case Decoder:
		return target.Decode(v)
	case *time.Duration:
		*target, err = value.Duration(v)
		return err
	case *[]string:
		*target, err = Names(v)
		return err
	case *string:
		return setString(target, tag.Get("oneof"), v)
	case *int, *float64:
		return setNumber(field, tag, v)
	case *map[string]any:
		if list, ok := v.([]any); ok && len(list) == 0 {
			v = map[string]any{}
		}
	}
	switch given := reflect.ValueOf(v); {
	case given.Type().AssignableTo(field.Type()):
		field.Set(given)
		return nil
	case field.Kind() == reflect.Pointer:
		field.Set(reflect.New(field.Type().Elem()))
		return set(field.Elem(), tag, v)
	case field.Kind() == reflect.Bool:
		return Want("true or false", v)
	case field.Kind() == reflect.Map:
		return Want("a table of fields", v)
	}
	return Want(value.Describe(reflect.Zero(field.Type()).Interface()), v)
}

func setString(target *string, oneOf string, v any) error {
	text, ok := v.(string)
	if oneOf == "" && !ok {
		return Want("a string", v)
	}
	if options := strings.Fields(oneOf); oneOf != "" {
		if text = strings.ToLower(strings.TrimSpace(text)); !slices.Contains(options, text) {
			return fmt.Errorf("%w%s", Want("one of "+strings.Join(options, ", "), v), spell.Hint(text, slices.Values(options)))
		}
	}
	*target = text
	return nil
}

func setNumber(field reflect.Value, tag reflect.StructTag, v any) error {
	n, ok := v.(float64)
	what := "a number"
	if field.CanInt() {
		what, ok = "a whole number", ok && n == math.Trunc(n) && math.Abs(n) <= math.MaxInt32
	}
	if least, err := strconv.ParseFloat(tag.Get("min"), 64); err == nil {
		what, ok = what+" from "+tag.Get("min"), ok && n >= least
	}
	if most, err := strconv.ParseFloat(tag.Get("max"), 64); err == nil {
		what, ok = what+" to "+tag.Get("max"), ok && n <= most
	}
	if !ok {
		return Want(what, v)
	}
	field.Set(reflect.ValueOf(n).Convert(field.Type()))
	return nil
}

// Names reads a list of strings, or one string.
func Names(v any) ([]string, error) {
	list, ok := value.List(v)
	if _, single := v.(string); single {
		list = []any{v}
	} else if !ok {
		return nil, Want("a name or a list of names", v)
	}
	names := make([]string, len(list))
	for i, item := range list {
		if names[i], ok = item.(string); !ok {
			return nil, fmt.Errorf("item %d: %w", i+1, Want("a string", item))
		}
	}
	return names, nil
}
