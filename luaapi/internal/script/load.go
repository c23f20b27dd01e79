package script

import (
	"context"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/config"
	"github.com/nexus/nexus/luaapi/internal/lint"
	"github.com/nexus/nexus/luaapi/internal/source"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
)

// loading is the state of a script whose top level is running.
type loading struct {
	config   *config.Config
	used     map[string]string // Where each table was turned on, by id.
	plugin   *plugin           // The one whose file is running.
	agent    config.Table
	roles    []*config.Table
	problems registry.Problems
	stores   *runtime.Stores
	children []*plan.Step // The child steps that it declares.
	checks   []plannerCheck

	// These are for the warnings.
	references  []config.Reference
	wantedRoles []string // Those that plugins' options name.
	observers   []lint.Observer
}

// Load runs a script's top level and its plugins into g, checks what they declare, and seals g. It does
// the same for the scripts that its child steps name. The script must be closed once its runs have ended.
func Load(ctx context.Context, g *runtime.Generation, origin runtime.Origin, options Options) (*Script, error) {
	s, err := New(ctx, g, origin, options)
	if err != nil {
		return nil, err
	}
	f := family{stored: origin, byPath: map[string]*member{}}
	if err := f.load(ctx, s); err != nil {
		_ = s.Close() // The first error is the one to report.
		return nil, s.Secrets.Error(err)
	}
	return s, nil
}

func (s *Script) declare(ctx context.Context) (*loading, error) {
	tables, err := config.Read(s.files, s.options.Config)
	if err != nil {
		return nil, err
	}
	tables.Override(s.options.Overrides)
	state := &loading{config: tables, used: map[string]string{}, agent: config.Table{ID: config.AgentID}}
	if state.stores = s.options.Stores; s.options.Again {
		state.stores = state.stores.Draft()
	}
	s.loading = state
	return state, s.vm.Do(ctx, func(L *lua.LState) error { return s.declareAll(L, s.files.Script()) })
}

func (s *Script) seal(ctx context.Context, state *loading) error {
	for _, warning := range s.warnings(ctx, state) {
		s.Log(ctx, "warn", warning.String())
		s.tell(warning, true)
	}
	if s.options.Found != nil {
		for _, hazard := range s.ownHazards(ctx) {
			s.tell(hazard, true)
		}
	}
	return s.tellMistakes(s.Seal(ctx), "")
}

// declareAll runs the script and then its plugins, and returns all of their mistakes at once.
func (s *Script) declareAll(L *lua.LState, path string) error {
	s.Bind(L)
	state := s.loading
	err := s.RunFile(L, path)
	if err == nil {
		err = s.useConfigured(L)
	}
	for _, file := range s.options.Planners {
		if err == nil {
			err = s.usePlannerFile(L, file)
		}
	}
	if err = source.WithTraceback(err); err == nil {
		s.finishTriggers()
		s.runChecks(L)
	}
	state.agent.Override(state.config.Table(config.AgentID))
	s.report(&state.agent, config.ApplyAgent(s.Generation, &state.agent, s.files))
	config.FinishRoles(s.Generation, state.roles, s.options.Model, &state.problems)
	s.loading = nil
	if len(state.problems) == 0 {
		return err
	}
	if err == nil {
		err = s.Check()
	}
	state.problems.Add("", "", source.Placed(err))
	return state.problems
}

// warnings returns what is probably a mistake, although the script has loaded.
func (s *Script) warnings(ctx context.Context, state *loading) []registry.Problem {
	return slices.Concat(
		lint.Unmatched(s.Generation, state.references, state.wantedRoles),
		lint.Unbound(s.Generation),
		lint.Dotted(s.Generation),
		lint.IgnoredLimits(s.Generation),
		lint.UnwinnableRaces(s.Generation),
		lint.UnguardedDependants(s.Generation),
		lint.EndlessChildren(ctx, s.Generation),
		lint.MisspeltPatterns(s.Generation, state.observers),
		lint.AmbiguousDays(s.triggers),
	)
}
