package script

import (
	"errors"
	"fmt"
	"slices"

	"github.com/nexus/nexus/luaapi/internal/spec"
)

// Triggers returns the triggers in the order of declaring.
func (s *Script) Triggers() []*spec.Trigger { return s.triggers }

func (s *Script) declareTrigger(d declaration) error {
	badName := spec.CheckTriggerName(d.name)
	if i := slices.IndexFunc(s.triggers, func(t *spec.Trigger) bool { return t.Name == d.name }); i >= 0 {
		badName = fmt.Errorf("the name is taken, at %s", s.triggers[i].Source)
	}
	t, err := spec.DecodeTrigger(d.table, s.files.Dir())
	if err := errors.Join(badName, err); err != nil {
		return err
	}
	if t.Name, t.Source = d.name, d.source; t.SecretEnv != nil {
		secret, _ := s.World().LookupEnv(*t.SecretEnv)
		s.Secrets.Guard(*t.SecretEnv, secret)
	}
	s.triggers = append(s.triggers, t)
	return nil
}

// finishTriggers makes the script's inputs take what its triggers bring, and checks their contexts.
// It comes last, since a script may declare its inputs after its triggers.
func (s *Script) finishTriggers() {
	starting := slices.DeleteFunc(slices.Clone(s.triggers), (*spec.Trigger).Signals)
	s.Inputs = spec.WithFiringInputs(s.Inputs, starting)
	for _, t := range starting {
		s.loading.problems.Add(t.Source, fmt.Sprintf("trigger %q", t.Name), t.CheckContext(&s.Registry))
	}
}
