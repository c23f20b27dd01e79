package codec

import (
	"errors"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// ForMessages returns a codec for masked data that one process sends to another, which may be of another
// version and in another zone. It keeps nil apart from empty, passes over unknown fields, and reads times as local ones.
func ForMessages() *Codec {
	c := New(nil, Masked)
	marshalers, _ := json.GetOption(c.options, json.WithMarshalers)
	unmarshalers, _ := json.GetOption(c.options, json.WithUnmarshalers)
	c.options = json.JoinOptions(
		json.FormatNilSliceAsNull(true), json.FormatNilMapAsNull(true),
		json.WithMarshalers(json.JoinMarshalers(json.MarshalToFunc(writeNilValue), marshalers)),
		json.WithUnmarshalers(json.JoinUnmarshalers(json.UnmarshalFromFunc(readLocalTime), unmarshalers)))
	return c
}

// writeNilValue keeps a value that is a nil list or object from becoming no value at all.
func writeNilValue(out *jsontext.Encoder, v *any) error {
	if list, ok := (*v).([]any); ok && list == nil {
		return out.WriteValue([]byte("[]"))
	} else if object, ok := (*v).(map[string]any); ok && object == nil {
		return out.WriteValue([]byte("{}"))
	}
	return errors.ErrUnsupported
}

func readLocalTime(in *jsontext.Decoder, t *time.Time) error {
	token, err := in.ReadToken()
	if err == nil {
		*t, err = time.Parse(time.RFC3339Nano, token.String())
	}
	if !t.IsZero() {
		*t = t.Local()
	}
	return err
}
