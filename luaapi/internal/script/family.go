package script

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/nexus/nexus/luaapi/internal/source"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
)

// family loads a script along with those that its child steps name, and theirs, each of them once.
type family struct {
	stored   runtime.Origin // The files to take in place of the disk's.
	members  []*member      // The first is the script that was asked for.
	byPath   map[string]*member
	problems registry.Problems
	partial  bool // A child's script has failed to load for a run that has begun.
}

// member is a script whose top level has run, and which is not sealed yet.
type member struct {
	*Script
	state    *loading
	own      runtime.Origin // Without its children's files.
	children []*member
	namedAt  string // The place in the first script that leads to it, and the steps on the way.
}

// noteChild remembers a step for the loading of its script, if it is a child step.
func (s *Script) noteChild(step *plan.Step) {
	child := step.Child
	if child == nil {
		return
	}
	s.loading.children = append(s.loading.children, step)
	if path, literal := child.Script.(string); literal && child.Dir == s.files.Dir() && len(s.files.Dirs()) > 1 {
		// Like a module, it may be beside the target of a linked script. Its load reports a failure.
		if found, _, _ := s.files.Find(child.Dir, strings.TrimSpace(path)); found != source.Within(child.Dir, strings.TrimSpace(path)) {
			child.Dir = s.files.Dirs()[1]
		}
	}
}

// load runs the top level of the first script and of all that it leads to, and seals them.
func (f *family) load(ctx context.Context, first *Script) error {
	root, err := f.declare(ctx, first)
	if err != nil {
		return first.tellMistakes(err, "")
	}
	if options := first.options; options.Config == "" && options.Planners == nil && options.Overrides == nil {
		f.byPath[root.own.Script] = root // It is as another script's child would have it.
	}
	for i := 0; i < len(f.members); i++ {
		for _, step := range f.members[i].state.children {
			f.admit(ctx, f.members[i], step)
		}
	}
	if ctx.Err() != nil && len(f.members[0].state.children) > 0 {
		return context.Cause(ctx)
	}
	if len(f.problems) > 0 {
		f.problems.Add("", "", first.tellMistakes(first.Check(), ""))
		return f.problems
	}
	for _, m := range f.members {
		m.Origin = f.originOf(m)
		if err := m.seal(ctx, m.state); err != nil {
			return err
		}
	}
	return nil
}

func (f *family) declare(ctx context.Context, s *Script) (*member, error) {
	state, err := s.declare(ctx)
	if err == nil && len(f.members) > 0 {
		err = s.Check() // Sealing would find the same, but too late to name the step.
	}
	if err != nil {
		return nil, err
	}
	m := &member{Script: s, state: state, own: s.files.Seal()}
	if err := state.config.Place(&m.own); err != nil {
		return nil, err
	}
	f.members = append(f.members, m)
	return m, nil
}

// admit loads the script of a child step if need be, and checks the step against it.
func (f *family) admit(ctx context.Context, parent *member, step *plan.Step) {
	place := fmt.Sprintf("%s%s: step %q: ", parent.namedAt, step.Source, step.ID)
	child, path := parent, source.ChildPath(step.Child)
	if step.Child.Script != nil && path == "" {
		return // It is loaded when a run knows which it is.
	}
	if path != "" && path != parent.own.Script {
		place += fmt.Sprintf("script %q: ", step.Child.Script)
		if _, tried := f.byPath[path]; !tried {
			f.byPath[path] = f.loadChild(ctx, path, place, parent.files.Locate(step.Source))
		}
		if child = f.byPath[path]; child == nil {
			return
		}
		parent.children = append(parent.children, child)
	}
	_, err := child.Inputs.Check("input", step.Inputs)
	f.report(place, child.Secrets.Error(err))
	var problems registry.Problems
	problems.Add(parent.files.Locate(step.Source), fmt.Sprintf("step %q", step.ID), err)
	_ = child.tellMistakes(problems.Err(), "") // It has been reported.
}

// loadChild returns nil if the script has a mistake. The step that names it is at stepAt.
func (f *family) loadChild(ctx context.Context, path, place, stepAt string) *member {
	first := f.members[0].Script
	origin := runtime.Origin{Script: path, Files: f.stored.Files, Absent: f.stored.Absent, TargetDir: f.stored.TargetDirs[path], TargetDirs: f.stored.TargetDirs}
	if project := f.stored.Project; project.Holds(path) && project.Gone() { // The file that names it has gone too.
		origin.Project = project
	}
	s, err := first.newChild(ctx, origin)
	if err != nil {
		f.report(place, first.tellMistakes(err, stepAt))
		return nil
	}
	m, err := f.declare(ctx, s)
	if err != nil {
		_ = s.Close() // The first error is the one to report.
		f.report(place, s.Secrets.Error(s.tellMistakes(err, stepAt)))
		return nil
	}
	m.namedAt, first.family, first.closers = place, append(first.family, s), append(first.closers, s.Close)
	return m
}

// report notes a mistake, unless the script is loaded for a run that has begun. That run must still be
// able to go on or roll back, for example without a secret of its child's, so only the step fails.
func (f *family) report(place string, err error) {
	if err == nil {
		return
	}
	if _, begun := f.stored.Files[f.stored.Script]; begun {
		f.partial = true
		return
	}
	for _, message := range messages.FindAllString(err.Error(), -1) {
		f.problems.Add("", "", errors.New(place+message))
	}
}

// messages finds each line with the indented ones after it, so a traceback stays with its message.
var messages = regexp.MustCompile(`.+(\n  .*)*`)

// originOf returns a script's origin with the files of all the scripts that it leads to.
func (f *family) originOf(m *member) runtime.Origin {
	origin := m.own
	if origin.TargetDirs = nil; len(m.children) == 0 && !f.partial {
		return origin
	}
	origin.Files, origin.TargetDirs = maps.Clone(origin.Files), map[string]string{}
	add := func(other runtime.Origin) {
		maps.Copy(origin.Files, other.Files)
		origin.Absent = slices.Concat(origin.Absent, other.Absent)
	}
	if f.partial {
		add(f.stored)
		maps.Copy(origin.TargetDirs, f.stored.TargetDirs)
	}
	for _, below := range descendants(m) {
		if add(below.own); below.own.TargetDir != "" {
			origin.TargetDirs[below.own.Script] = below.own.TargetDir
		}
		m.takeSecretsIn(below)
	}
	slices.Sort(origin.Absent)
	if origin.Absent = slices.Compact(origin.Absent); len(origin.TargetDirs) == 0 {
		origin.TargetDirs = nil
	}
	return origin
}

// descendants returns the scripts that m leads to, which includes m if they lead back to it.
func descendants(m *member) []*member {
	var found []*member
	seen := map[*member]bool{}
	for queue := slices.Clone(m.children); len(queue) > 0; queue = queue[1:] {
		if next := queue[0]; !seen[next] {
			seen[next], found, queue = true, append(found, next), append(queue, next.children...)
		}
	}
	return found
}

// takeSecretsIn has m know those of a child's secrets that stand in the child's files, since m stores these.
func (m *member) takeSecretsIn(child *member) {
	for _, text := range child.own.Files {
		for _, ref := range child.Secrets.Split(text) {
			if ref.Name != "" {
				_, _ = m.Secrets.Read(ref.Name) // The child has read it.
			}
		}
	}
}

// newChild returns a script that has this one's model, streams and engine, but a configuration of its own.
func (s *Script) newChild(ctx context.Context, origin runtime.Origin) (*Script, error) {
	if s.options.NewGeneration == nil {
		return nil, errors.New("no other script can be loaded here")
	}
	g, stores, err := s.options.NewGeneration()
	if err != nil {
		return nil, err
	}
	options := s.options
	options.Config, options.Planners, options.Overrides, options.Stores = "", nil, nil, stores
	if options.Model != "" {
		origin.Settings = map[string]any{"model": options.Model}
	}
	return New(ctx, g, origin, options)
}

// Family returns the script's generation, and then those of the scripts that were loaded with it.
func (s *Script) Family() []*runtime.Generation {
	all := []*runtime.Generation{s.Generation}
	for _, child := range s.family {
		all = append(all, child.Generation)
	}
	return all
}
