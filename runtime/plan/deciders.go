package plan

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/nexus/nexus/runtime/value"
)

// Person is somebody who has proved who they are, as with a named token. A name that is only claimed is none.
type Person struct {
	Name   string   `json:"name" mask:"-"`
	Groups []string `json:"groups,omitzero" mask:"-"`
}

// Deciders restricts who may answer a question. Nil lets anybody.
type Deciders struct {
	By         []string `json:"by,omitzero" mask:"-"` // Names and groups, in any letter case. With none, any [Person] may.
	NotStarter bool     `json:"not_starter,omitzero"`

	Starter string `json:"starter,omitzero" mask:"-"` // Who is kept out by NotStarter. It is filled in by the runtime.
}

// Admit returns why a person, or with nil anybody else, may not decide.
func (d *Deciders) Admit(p *Person) error {
	switch {
	case d == nil:
		return nil
	case p == nil:
		return errors.New("only " + d.String() + " may decide this, with a named token")
	case d.By != nil && !slices.ContainsFunc(d.By, p.goesBy):
		return fmt.Errorf("only %s may decide this, and %s is not among them", strings.Join(d.By, " or "), p.Name)
	case d.NotStarter && strings.EqualFold(d.Starter, p.Name):
		return fmt.Errorf("%s has started the run, so somebody else has to decide this", p.Name)
	}
	return nil
}

func (p *Person) goesBy(name string) bool {
	same := func(own string) bool { return strings.EqualFold(own, name) }
	return same(p.Name) || slices.ContainsFunc(p.Groups, same)
}

// String names them, as in "dba or ann, other than bob".
func (d *Deciders) String() string {
	who := strings.Join(d.By, " or ")
	switch {
	case who == "" && d.Starter != "":
		return "somebody other than " + d.Starter
	case who == "":
		return "a named person"
	case d.Starter != "":
		return who + " (other than " + d.Starter + ")"
	}
	return who
}

// In returns the deciders of a question in a run that starter has started.
func (d *Deciders) In(starter string) *Deciders {
	if d == nil || !d.NotStarter {
		return d
	}
	return &Deciders{By: d.By, NotStarter: true, Starter: starter}
}

// Data returns the deciders as a plain value, which is nil for anybody.
func (d *Deciders) Data() map[string]any {
	if d == nil {
		return nil
	}
	data := value.Fields(map[string]any{"by": value.Strings(d.By), "starter": d.Starter})
	put(data, "not_starter", d.NotStarter)
	return data
}

// DecidersFrom is the inverse of [Deciders.Data].
func DecidersFrom(v any) *Deciders {
	data, _ := v.(map[string]any)
	if len(data) == 0 {
		return nil
	}
	d := &Deciders{NotStarter: data["not_starter"] == true}
	d.Starter, _ = data["starter"].(string)
	names, _ := data["by"].([]any)
	for _, name := range names {
		d.By = append(d.By, value.Text(name))
	}
	return d
}

// Deciders returns those of the step's own questions that not everybody may answer.
func (s *Step) Deciders() (all []*Deciders) {
	if s.Approve != nil && s.Approve.Deciders != nil {
		all = append(all, s.Approve.Deciders)
	}
	if s.Await != nil && s.Await.Ask != nil && s.Await.Ask.Deciders != nil {
		all = append(all, s.Await.Ask.Deciders)
	}
	return all
}

// addTo returns a question's fields with the deciders among them, as a script writes them.
func (d *Deciders) addTo(question map[string]any) map[string]any {
	maps.Copy(question, d.Data())
	return value.Fields(question)
}
