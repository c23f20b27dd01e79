package value

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
)

// The refusals of a value that is past a limit.
var (
	ErrTooLarge = fmt.Errorf("the value is over the limit of %d MiB", MaxSize>>20)
	ErrTooDeep  = fmt.Errorf("the value is nested past the limit of %d levels", MaxDepth)
)

// At places err under a key or a list position, so that it reads `at a.b.1: ...`.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func At(key any, err error) error {
	if errors.Is(err, ErrTooLarge) || errors.Is(err, ErrTooDeep) {
		return err
	}
	name := Printable(fmt.Sprint(key))
	if inner, ok := err.(*pathError); ok { //nolint:errorlint // Only an unwrapped path goes on.
		return &pathError{name + "." + inner.path, inner.err}
	}
	return &pathError{name, err}
}

type pathError struct {
	path string
	err  error
}

func (e *pathError) Error() string { return "at " + e.path + ": " + e.err.Error() }
func (e *pathError) Unwrap() error { return e.err }

// Normalize turns any Go data into a value, as JSON would, and holds it to the limits.
// It copies only what it has to convert.
func Normalize(v any) (any, error) {
	room := budget(MaxSize)
	v, _, err := room.normalize(v, 0)
	return v, err
}

// budget is how many bytes a value may still take.
type budget int

func (b *budget) spend(bytes int) error {
	if *b -= budget(bytes); *b < 0 {
		return ErrTooLarge
	}
	return nil
}

func (b *budget) normalize(v any, depth int) (result any, changed bool, err error) {
	switch typed := v.(type) {
	case nil, bool:
		return v, false, b.spend(1)
	case NullOutput:
		if depth > 0 {
			return nil, true, b.spend(1)
		}
		return v, false, nil
	case string:
		return v, false, b.spend(max(len(typed), 1))
	case BigInt:
		return v, false, b.spend(len(typed))
	case float64:
		if math.IsNaN(typed) || math.IsInf(typed, 0) {
			return nil, false, fmt.Errorf("%v is not a number that JSON can hold", typed)
		}
		return v, false, b.spend(1)
	case int:
		v, _ = Number(strconv.Itoa(typed))
		return v, true, b.spend(1)
	case []byte:
		return string(typed), true, b.spend(len(typed))
	case []any:
		return b.list(typed, depth+1)
	case map[string]any:
		return b.object(typed, depth+1)
	}
	data, err := json.Marshal(v)
	if err != nil {
		return nil, false, errors.New(strings.TrimPrefix(err.Error(), "json: "))
	}
	if v, err = Decode(data); err != nil {
		return nil, false, err
	}
	v, _, err = b.normalize(v, depth)
	return v, true, err
}

func (b *budget) list(list []any, depth int) (_ any, copied bool, _ error) {
	if depth > MaxDepth {
		return nil, false, ErrTooDeep
	}
	if list == nil {
		return []any{}, true, b.spend(2)
	}
	for i, item := range list {
		item, changed, err := b.normalize(item, depth)
		if err != nil {
			return nil, false, At(i+1, err)
		}
		if changed {
			if !copied {
				list, copied = slices.Clone(list), true
			}
			list[i] = item
		}
	}
	return list, copied, b.spend(2)
}

func (b *budget) object(object map[string]any, depth int) (_ any, copied bool, _ error) {
	if depth > MaxDepth {
		return nil, false, ErrTooDeep
	}
	if object == nil {
		return map[string]any{}, true, b.spend(2)
	}
	for key, item := range object {
		if !utf8.ValidString(key) {
			return nil, false, At(key, errors.New("a key must be UTF-8 text"))
		}
		*b -= budget(len(key))
		item, changed, err := b.normalize(item, depth)
		if err != nil {
			return nil, false, At(key, err)
		}
		if changed {
			if !copied {
				object, copied = maps.Clone(object), true
			}
			object[key] = item
		}
	}
	return object, copied, b.spend(2)
}
