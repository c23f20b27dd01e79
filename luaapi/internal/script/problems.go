package script

import (
	"cmp"

	"github.com/nexus/nexus/luaapi/internal/source"
	"github.com/nexus/nexus/runtime/registry"
)

// tell passes a problem to [Options.Found]. One with no place is the whole script's.
func (s *Script) tell(p registry.Problem, warning bool) {
	if s.options.Found != nil {
		file, line := source.SplitPlace(s.files.Locate(cmp.Or(p.Source, s.files.Script())))
		s.options.Found(file, line, s.Secrets.Text(p.Text), warning)
	}
}

// tellMistakes tells of each mistake in err, which it returns. Those with no place of their own get the one that is given.
func (s *Script) tellMistakes(err error, place string) error {
	var problems registry.Problems
	problems.Add(source.RaisedAt(err), "", source.Placed(err))
	for _, p := range problems {
		p.Source = cmp.Or(p.Source, place)
		s.tell(p, false)
	}
	return err
}
