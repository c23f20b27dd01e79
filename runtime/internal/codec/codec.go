// Package codec writes a run's inputs as JSON, and reads them back the same, with no secret stored.
// docs/durability.md describes the format.
package codec

import (
	"bytes"
	"errors"
	"fmt"
	"iter"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/secret"
)

// line is an input as it is stored. It has one of the facts.
type line struct {
	At         int64                `json:"at"` // In microseconds since 1970.
	Effect     int                  `json:"effect,omitzero"`
	About      planexec.Subject     `json:"about,omitzero"`
	Secrets    []string             `json:"secrets,omitzero"` // The names of those read since the line before.
	Spelled    []string             `json:"spelled,omitzero"` // Notes for a [Respeller].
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
	Lost       *planexec.Lost       `json:"lost,omitzero"`
	Postponed  *planexec.Postponed  `json:"postponed,omitzero"`
	Woke       *planexec.Woke       `json:"woke,omitzero"`
	Signalled  *planexec.Signalled  `json:"signalled,omitzero"`
	Spawned    *planexec.Spawned    `json:"spawned,omitzero"`
	Received   *planexec.Received   `json:"received,omitzero"`
	Adopted    *planexec.Adopted    `json:"adopted,omitzero"`
	Rested     *planexec.Rested     `json:"rested,omitzero"`
	Cancelled  *planexec.Cancelled  `json:"cancelled,omitzero"`
	Resumed    *planexec.Resumed    `json:"resumed,omitzero"`
}

// Secrets finds those in what is written. A [*secret.Set] does, even a nil one.
type Secrets interface {
	Empty() bool
	Names() []string
	Split(text string) iter.Seq2[string, secret.Ref]
	Number(v any) (secret.Ref, bool)
}

// Reveal returns the text that a reference to a secret stands for.
type Reveal func(secret.Ref) (string, error)

// Masked is the Reveal of a reader that has no need of the secrets.
func Masked(ref secret.Ref) (string, error) { return ref.Mask(), nil }

// Lacking is the error of a Reveal, which is no fault of what is read.
type Lacking struct{ error }

// Lack marks the error of a reader that lacks a secret.
func Lack(err error) error { return Lacking{err} }

func (l Lacking) Unwrap() error { return l.error }

// Codec writes and reads one run's inputs, in order, and other data of its.
type Codec struct {
	secrets Secrets // For writing.
	reveal  Reveal  // For reading.
	options json.Options
	named   int    // How many of the secrets' names have been written.
	words   *Words // Nil unless it writes notes.
}

// New returns a codec. One that only reads needs no secrets, and one that only writes no reveal.
func New(secrets Secrets, reveal Reveal) *Codec {
	if secrets == nil {
		secrets = (*secret.Set)(nil)
	}
	c := &Codec{secrets: secrets, reveal: reveal}
	c.options = json.JoinOptions(json.Deterministic(true), json.RejectUnknownMembers(true), c.marshalers(), c.unmarshalers())
	return c
}

// Marshal writes any data of a run.
func (c *Codec) Marshal(v any, more ...json.Options) ([]byte, error) {
	return json.Marshal(v, append(more, c.options)...)
}

// Unmarshal reads what Marshal wrote.
func (c *Codec) Unmarshal(data []byte, into any) error {
	err := json.Unmarshal(data, into, c.options)
	if lacking, ok := errors.AsType[Lacking](err); ok {
		return lacking // Where in the JSON it was is of no interest.
	}
	return err
}

// Fresh returns a codec like c, for another run.
func (c *Codec) Fresh() *Codec {
	return &Codec{secrets: c.secrets, reveal: c.reveal, options: c.options}
}

// Annotate has the lines that are written from now on note the words that earlier ones have in
// another spelling. The codec's secrets must be a [*secret.Set].
func (c *Codec) Annotate(earlier *Words) *Codec {
	c.words = earlier
	return c
}

// factNames has the name of each fact's field in a line.
var factNames = sync.OnceValue(func() map[reflect.Type]string {
	names := map[reflect.Type]string{}
	for field := range reflect.TypeFor[line]().Fields() {
		names[field.Type], _, _ = strings.Cut(field.Tag.Get("json"), ",")
	}
	return names
})

// usualSize is room enough for most lines, and for a plain step of a plan.
const usualSize = 176

// Encode writes an input as a line. Most say only that all went well, so it frames them itself.
func (c *Codec) Encode(in planexec.Input) (data []byte, err error) {
	name := factNames()[reflect.TypeOf(in.Fact)]
	if name == "" {
		return nil, fmt.Errorf("the codec's line has no field for %T", in.Fact)
	}
	data = strconv.AppendInt(append(make([]byte, 0, usualSize), `{"at":`...), in.At.UnixMicro(), 10)
	if in.Effect != 0 {
		data = strconv.AppendInt(append(data, `,"effect":`...), int64(in.Effect), 10)
	}
	if in.About.Kind != "" {
		data = c.appendSubject(append(data, `,"about":`...), in.About)
	}
	if names := c.secrets.Names(); len(names) > c.named {
		list, _ := c.Marshal(names[c.named:]) // Any strings encode.
		data, c.named = append(append(data, `,"secrets":`...), list...), len(names)
	}
	data = append(append(append(data, `,"`...), name...), `":`...)
	if reflect.ValueOf(in.Fact).Elem().IsZero() {
		return append(data, "{}}\n"...), nil
	}
	out := bytes.NewBuffer(data) // A plan may take megabytes, so the fact is written in place.
	if planned, ok := in.Fact.(*planexec.Planned); ok && planned.Plan != nil {
		out.Grow(len(planned.Plan.Steps) * usualSize)
	}
	err = json.MarshalWrite(out, in.Fact, c.options)
	empty := out.Len()-len(data) <= len("{}")
	if data = append(out.Bytes(), "}\n"...); c.words != nil && !empty {
		data = c.words.annotate(slices.Clip(data), c.secrets.(*secret.Set).Reveal)
	}
	return data, err
}

func (c *Codec) appendSubject(data []byte, s planexec.Subject) []byte {
	if hasRef(escape(s.Step, c.secrets)) {
		s.Step = ""
	}
	subject, _ := c.Marshal(&s) // Any strings encode.
	return append(data, subject...)
}

// CheckRules returns a [*planexec.TooNew] if a run's first line is of later rules. It reads nothing
// else, since the rest may be beyond this codec.
func CheckRules(first []byte) error {
	var l struct {
		Started struct {
			Rules planexec.Rules `json:"rules"`
		} `json:"started"`
	}
	_ = json.Unmarshal(first, &l) // Decode says what is wrong with it.
	return planexec.CheckRules(l.Started.Rules)
}

// Decode reads a line.
func (c *Codec) Decode(data []byte) (planexec.Input, error) {
	var l line
	if err := c.Unmarshal(data, &l); err != nil {
		return planexec.Input{}, err
	}
	// A run that has read a secret is likely to do so again, and should not fail halfway for want of it.
	for _, name := range l.Secrets {
		if _, err := c.reveal(secret.Ref{Name: name}); err != nil {
			return planexec.Input{}, Lacking{err}
		}
	}
	fields := reflect.ValueOf(&l).Elem()
	for i := range fields.NumField() {
		if field := fields.Field(i); field.Kind() == reflect.Pointer && !field.IsNil() {
			return planexec.Input{At: time.UnixMicro(l.At), Effect: l.Effect, About: l.About, Fact: field.Interface().(planexec.Fact)}, nil
		}
	}
	return planexec.Input{}, errors.New("an input has no fact")
}
