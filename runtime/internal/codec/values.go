package codec

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// The keys of the objects that stand for what JSON has no word for. No key of a user's data comes
// out as one of these, since escape changes the mark that they start with.
const (
	fromKey      = mark + "from"
	defaultKey   = mark + "default"
	textKey      = mark + "text"
	predicateKey = mark + "when"
	numberKey    = mark + "number"
	nullKey      = mark + "null"
)

func (c *Codec) marshalers() json.Options {
	special := func(out *jsontext.Encoder, pairs ...any) error {
		err := out.WriteToken(jsontext.BeginObject)
		for ; len(pairs) > 0 && err == nil; pairs = pairs[2:] {
			err = errors.Join(out.WriteToken(jsontext.String(pairs[0].(string))), json.MarshalEncode(out, pairs[1]))
		}
		return errors.Join(err, out.WriteToken(jsontext.EndObject))
	}
	secretNumber := func(out *jsontext.Encoder, n any) error {
		if ref, ok := c.secrets.Number(n); ok {
			return special(out, numberKey, escaped(escapeRef(ref)))
		}
		return errors.ErrUnsupported
	}
	return json.WithMarshalers(json.JoinMarshalers(
		json.MarshalToFunc(func(out *jsontext.Encoder, text string) error {
			return out.WriteToken(jsontext.String(escape(text, c.secrets)))
		}),
		json.MarshalToFunc(func(out *jsontext.Encoder, d time.Duration) error { return out.WriteToken(jsontext.Int(int64(d))) }),
		json.MarshalToFunc(func(out *jsontext.Encoder, n value.BigInt) error { return secretNumber(out, n) }),
		json.MarshalToFunc(func(out *jsontext.Encoder, n float64) error {
			if math.Abs(n) > 1<<53 { // Written in full, it would come back as a BigInt.
				return out.WriteValue(strconv.AppendFloat(nil, n, 'e', -1, 64))
			}
			return secretNumber(out, n)
		}),
		json.MarshalToFunc(func(out *jsontext.Encoder, from *plan.From) error {
			if from.HasDefault {
				return special(out, fromKey, from.Path, defaultKey, from.Default)
			}
			return special(out, fromKey, from.Path)
		}),
		json.MarshalToFunc(func(out *jsontext.Encoder, text *plan.Text) error { return special(out, textKey, text.Template) }),
		json.MarshalToFunc(func(out *jsontext.Encoder, name plan.Predicate) error {
			return special(out, predicateKey, string(name))
		}),
		json.MarshalToFunc(func(out *jsontext.Encoder, _ value.NullOutput) error { return special(out, nullKey, true) }),
	))
}

// escaped is text that must not be escaped again.
type escaped string

func (c *Codec) unmarshalers() json.Options {
	return json.WithUnmarshalers(json.JoinUnmarshalers(
		json.UnmarshalFromFunc(func(in *jsontext.Decoder, text *string) error {
			token, err := in.ReadToken()
			if err == nil {
				*text, err = unescape(token.String(), c.reveal)
			}
			return err
		}),
		json.UnmarshalFromFunc(func(in *jsontext.Decoder, d *time.Duration) error { return json.UnmarshalDecode(in, (*int64)(d)) }),
		json.UnmarshalFromFunc(func(in *jsontext.Decoder, name *plan.Predicate) error {
			v, err := c.read(in)
			*name, _ = v.(plan.Predicate)
			return err
		}),
		json.UnmarshalFromFunc(func(in *jsontext.Decoder, v *any) (err error) {
			*v, err = c.read(in)
			return err
		}),
	))
}

// read undoes the escapes and the special objects in a value. It is not value.Decode, since those
// objects can take a value past the limit on its depth.
func (c *Codec) read(in *jsontext.Decoder) (any, error) {
	token, err := in.ReadToken()
	if err != nil {
		return nil, err
	}
	switch token.Kind() {
	case 't', 'f':
		return token.Bool(), nil
	case '"':
		return unescape(token.String(), c.reveal)
	case '0':
		if number, ok := value.Number(token.String()); ok {
			return number, nil
		}
		return nil, errors.New("a number is out of range")
	case '[':
		return c.readList(in)
	case '{':
		return c.readObject(in)
	}
	return nil, nil
}

func (c *Codec) readList(in *jsontext.Decoder) (_ any, err error) {
	list := []any{}
	for err == nil && in.PeekKind() != ']' {
		list = append(list, nil)
		list[len(list)-1], err = c.read(in)
	}
	if err == nil {
		_, err = in.ReadToken()
	}
	return list, err
}

func (c *Codec) readObject(in *jsontext.Decoder) (any, error) {
	stored := map[string]any{}
	for {
		token, err := in.ReadToken()
		if err != nil {
			return nil, err
		}
		if token.Kind() == '}' {
			return c.restore(stored)
		}
		key := token.String()
		if stored[key], err = c.read(in); err != nil {
			return nil, err
		}
	}
}

// restore returns what an object stands for. Its keys are still escaped.
func (c *Codec) restore(stored map[string]any) (any, error) {
	text := func(key string) string { return fmt.Sprint(stored[key]) }
	switch {
	case stored[fromKey] != nil:
		fallback, given := stored[defaultKey]
		return &plan.From{Path: text(fromKey), Default: fallback, HasDefault: given}, nil
	case stored[textKey] != nil:
		return plan.NewText(text(textKey))
	case stored[predicateKey] != nil:
		return plan.Predicate(text(predicateKey)), nil
	case stored[nullKey] != nil:
		return value.Null, nil
	case stored[numberKey] != nil:
		if number, ok := value.Number(text(numberKey)); ok {
			return number, nil
		}
		return stored[numberKey], nil // It is masked.
	}
	object := make(map[string]any, len(stored))
	for key, item := range stored {
		key, err := unescape(key, c.reveal)
		if err != nil {
			return nil, err
		}
		object[key] = item
	}
	return object, nil
}
