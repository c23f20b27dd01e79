package luaapi

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/luaapi/internal/format"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/spell"
)

const (
	configName = "nexus.toml"
	agentID    = "agent.planexec"
)

// kinds are the first parts of plugins' ids.
var kinds = []string{"agent", "planner", "gate", "tool", "memory", "model", "mcp"}

// config is the tables of a configuration file.
type config struct {
	tables map[string]*plugin
	order  []string // As in the file.
}

func (s *Script) readConfig(path string) (*config, error) {
	c, optional := &config{tables: map[string]*plugin{}}, path == ""
	if optional {
		path = filepath.Join(s.files.dir, configName)
	}
	text, err := s.files.read(path)
	if optional && errors.Is(err, fs.ErrNotExist) {
		return c, nil
	} else if err != nil {
		return nil, err
	}
	file := configFile{config: c, name: s.files.name(path), dir: filepath.Dir(path), text: text, lines: map[string]int{}}
	document, err := format.TOML(text)
	if syntax, ok := errors.AsType[*format.SyntaxError](err); ok {
		return nil, fmt.Errorf("%s:%d: %s", file.name, syntax.Line, syntax.Message)
	} else if err != nil {
		return nil, fmt.Errorf("%s: %w", file.name, err)
	}
	file.walk(nil, document.(map[string]any))
	slices.SortStableFunc(c.order, func(a, b string) int { return file.lines[a] - file.lines[b] })
	return c, file.problems.Err()
}

// override lays more tables over the file's.
func (c *config) override(tables []*plugin) {
	for _, p := range tables {
		if c.tables[p.id] == nil {
			c.tables[p.id], c.order = &plugin{id: p.id}, append(c.order, p.id)
		}
		c.tables[p.id].override(p)
	}
}

type configFile struct {
	*config
	name, dir, text string
	lines           map[string]int // Of the tables, by id.
	problems        registry.Problems
}

func (f *configFile) source(path ...string) string {
	return fmt.Sprintf("%s:%d", f.name, format.TOMLLine(f.text, path...))
}

// walk finds the tables of plugins, two levels down, or three under "nexus".
func (f *configFile) walk(above []string, level map[string]any) {
	for _, key := range slices.Sorted(maps.Keys(level)) {
		path := append(slices.Clone(above), key)
		id := strings.TrimPrefix(strings.Join(path, "."), "nexus.")
		kind, _, complete := strings.Cut(id, ".")
		table, isTable := level[key].(map[string]any)
		switch {
		case id != "nexus" && !slices.Contains(kinds, kind):
			f.problems.Add(f.source(path...), "", unknownKind(kind))
		case !isTable:
			f.problems.Add(f.source(path...), "", fmt.Errorf("%s is not a table; a setting goes under one, such as [%s], [planner.NAME] or [model.default]", id, agentID))
		case !complete:
			f.walk(path, table)
		case f.tables[id] != nil:
			f.problems.Add(f.source(path...), "", fmt.Errorf("the table %s is given twice", id))
		default:
			f.lines[id], f.order = format.TOMLLine(f.text, path...), append(f.order, id)
			f.tables[id] = &plugin{id: id, source: f.source(path...)}
			f.tables[id].set(table, f.dir, func(key string) string { return f.source(append(path, key)...) })
		}
	}
}

func unknownKind(kind string) error {
	return fmt.Errorf("unknown table or key %q%s; a table's name starts with one of: %s", kind, spell.Hint(kind, slices.Values(kinds)), strings.Join(kinds, ", "))
}

type agentSpec struct {
	ReplanOnFailure  bool           `key:"replan_on_failure"`
	MaxReplans       int            `key:"max_replans" min:"0"`
	Approval         string         `key:"approval" oneof:"always never"`
	MaxParallel      int            `key:"max_parallel" min:"1"`
	StepTimeout      decode.Timeout `key:"step_timeout"`
	RunTimeout       decode.Timeout `key:"run_timeout"`
	Synthesis        string         `key:"synthesis" oneof:"auto always never"`
	ModelRole        string         `key:"execution_model_role"`
	SystemPrompt     string         `key:"system_prompt"`
	SystemPromptFile string         `key:"system_prompt_file"`
}

// configureAgent applies the table agent.planexec.
func (s *Script) configureAgent() {
	p, settings := &s.loading.agent, &s.Settings
	p.override(s.loading.config.tables[agentID])
	spec := agentSpec{
		ReplanOnFailure: true, MaxReplans: settings.MaxReplans, MaxParallel: settings.MaxParallel,
		StepTimeout: decode.Timeout(settings.StepTimeout), RunTimeout: decode.Timeout(settings.RunTimeout),
		Synthesis: settings.Synthesis, ModelRole: s.Models.ExecutionRole, SystemPrompt: s.Models.SystemPrompt,
	}
	s.report(p, decode.Table(p.values(), &spec))
	if settings.MaxReplans = spec.MaxReplans; !spec.ReplanOnFailure {
		settings.MaxReplans = 0
	}
	if spec.Approval != "" {
		settings.ApprovePlans = spec.Approval == registry.Always
	}
	if spec.SystemPromptFile != "" {
		text, err := s.files.read(within(p.options["system_prompt_file"].dir, spec.SystemPromptFile))
		s.report(p, decode.In("system_prompt_file", err))
		// Both may be there when the file overrides nexus.use; then neither is lost.
		spec.SystemPrompt = strings.TrimSpace(spec.SystemPrompt + "\n\n" + text)
	}
	s.Models.ExecutionRole, s.Models.SystemPrompt = spec.ModelRole, spec.SystemPrompt
	settings.MaxParallel, settings.Synthesis = spec.MaxParallel, spec.Synthesis
	settings.StepTimeout, settings.RunTimeout = time.Duration(spec.StepTimeout), time.Duration(spec.RunTimeout)
}
