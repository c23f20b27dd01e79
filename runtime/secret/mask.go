package secret

import (
	"reflect"

	"github.com/nexus/nexus/runtime/value"
)

// Mask returns a copy of v with the secrets masked in its strings, keys and numbers, at any depth.
// It leaves alone named string types, which are the runtime's own words, and fields that are not
// exported or are tagged `mask:"-"`.
func Mask[T any](s *Set, v T) T {
	if s.Empty() {
		return v
	}
	masked := v // Only this is moved to the heap.
	s.mask(reflect.ValueOf(&masked).Elem())
	return masked
}

var stringType = reflect.TypeFor[string]()

// mask changes v, having replaced whatever it refers to with a copy.
func (s *Set) mask(v reflect.Value) {
	if v.IsZero() {
		return
	}
	switch v.Kind() {
	case reflect.String:
		if v.Type() == stringType {
			v.SetString(s.Text(v.String()))
		}
	case reflect.Interface:
		if ref, ok := s.Number(v.Interface()); ok {
			v.Set(reflect.ValueOf(ref.Mask()))
		} else {
			v.Set(s.masked(v.Elem()))
		}
	case reflect.Pointer:
		v.Set(s.masked(v.Elem()).Addr())
	case reflect.Slice:
		v.Set(reflect.AppendSlice(reflect.MakeSlice(v.Type(), 0, v.Len()), v))
		for i := range v.Len() {
			s.mask(v.Index(i))
		}
	case reflect.Map:
		masked := reflect.MakeMapWithSize(v.Type(), v.Len())
		for key, item := range v.Seq2() {
			masked.SetMapIndex(s.masked(key), s.masked(item))
		}
		v.Set(masked)
	case reflect.Struct:
		for field, item := range v.Fields() {
			if field.IsExported() && field.Tag.Get("mask") != "-" {
				s.mask(item)
			}
		}
	}
}

func (s *Set) masked(v reflect.Value) reflect.Value {
	clone := reflect.New(v.Type()).Elem()
	clone.Set(v)
	s.mask(clone)
	return clone
}

// Number reports whether v is a number that a secret spells, as when a tool's parameter has
// converted it.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (s *Set) Number(v any) (Ref, bool) {
	switch v.(type) {
	case float64, value.BigInt:
		for f := range s.all {
			if f.Form != "" || len(f.text) < shortestNumber {
				continue
			}
			if number, ok := value.Number(f.text); ok && number == v {
				return f.Ref, true
			}
		}
	}
	return Ref{}, false
}

// shortestNumber keeps a secret such as "1" from masking every count.
const shortestNumber = 4
