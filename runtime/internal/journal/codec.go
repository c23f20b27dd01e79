package journal

import (
	"errors"
	"reflect"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/secret"
)

// line is an input as it is stored. It has one of the facts.
type line struct {
	At         int64                `json:"at"` // In microseconds since 1970.
	Effect     int                  `json:"effect,omitzero"`
	Secrets    []string             `json:"secrets,omitzero"` // The names of those read since the line before.
	Started    *planexec.Started    `json:"started,omitzero"`
	Planned    *planexec.Planned    `json:"planned,omitzero"`
	Tested     *planexec.Tested     `json:"tested,omitzero"`
	Screened   *planexec.Screened   `json:"screened,omitzero"`
	Decided    *planexec.Decided    `json:"decided,omitzero"`
	Unanswered *planexec.Unanswered `json:"unanswered,omitzero"`
	Returned   *planexec.Returned   `json:"returned,omitzero"`
	Replied    *planexec.Replied    `json:"replied,omitzero"`
	Spent      *planexec.Spent      `json:"spent,omitzero"`
	Learned    *planexec.Learned    `json:"learned,omitzero"`
	Deferred   *planexec.Deferred   `json:"deferred,omitzero"`
	Woke       *planexec.Woke       `json:"woke,omitzero"`
	Cancelled  *planexec.Cancelled  `json:"cancelled,omitzero"`
	Resumed    *planexec.Resumed    `json:"resumed,omitzero"`
}

// codec writes and reads inputs so that every value comes back the same, and no secret is stored.
type codec struct {
	secrets *secret.Set // For writing.
	reveal  Reveal      // For reading.
	options json.Options
	named   int // How many of the secrets' names have been written.
}

func newCodec(secrets *secret.Set, reveal Reveal) *codec {
	c := &codec{secrets: secrets, reveal: reveal}
	c.options = json.JoinOptions(json.Deterministic(true), json.RejectUnknownMembers(true), c.marshalers(), c.unmarshalers())
	return c
}

func (c *codec) marshal(v any) ([]byte, error) { return json.Marshal(v, c.options) }

func (c *codec) unmarshal(data []byte, into any) error { return json.Unmarshal(data, into, c.options) }

func (c *codec) encode(in planexec.Input) ([]byte, error) {
	l := line{At: in.At.UnixMicro(), Effect: in.Effect}
	if names := c.secrets.Names(); len(names) > c.named {
		l.Secrets, c.named = names[c.named:], len(names)
	}
	fields := reflect.ValueOf(&l).Elem()
	for i := range fields.NumField() {
		if field := fields.Field(i); field.Type() == reflect.TypeOf(in.Fact) {
			field.Set(reflect.ValueOf(in.Fact))
		}
	}
	data, err := c.marshal(&l)
	return append(data, '\n'), err
}

func (c *codec) decode(data []byte) (planexec.Input, error) {
	var l line
	if err := c.unmarshal(data, &l); err != nil {
		return planexec.Input{}, err
	}
	// A run that has read a secret is likely to do so again, and should not fail halfway for want of it.
	for _, name := range l.Secrets {
		if _, err := c.reveal(secret.Ref{Name: name}); err != nil {
			return planexec.Input{}, refusal{err}
		}
	}
	fields := reflect.ValueOf(&l).Elem()
	for i := range fields.NumField() {
		if field := fields.Field(i); field.Kind() == reflect.Pointer && !field.IsNil() {
			return planexec.Input{At: time.UnixMicro(l.At), Effect: l.Effect, Fact: field.Interface().(planexec.Fact)}, nil
		}
	}
	return planexec.Input{}, errors.New("an input has no fact")
}
