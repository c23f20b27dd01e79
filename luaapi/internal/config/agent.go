package config

import (
	"errors"
	"strings"
	"time"

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/luaapi/internal/source"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/registry"
)

// AgentID is the id of the table that has the settings of runs.
const AgentID = "agent.planexec"

type agentSpec struct {
	ReplanOnFailure  bool             `key:"replan_on_failure"`
	MaxReplans       int              `key:"max_replans" min:"0"`
	MaxRounds        int              `key:"max_rounds" min:"1"`
	Approval         string           `key:"approval" oneof:"always never"`
	MaxParallel      int              `key:"max_parallel" min:"1"`
	StepTimeout      decode.Timeout   `key:"step_timeout"`
	RunTimeout       decode.Timeout   `key:"run_timeout"`
	Shell            decode.Shell     `key:"shell"`
	KillAfter        decode.KillAfter `key:"kill_after"`
	Synthesis        string           `key:"synthesis" oneof:"auto always never"`
	ModelRole        string           `key:"execution_model_role"`
	SystemPrompt     string           `key:"system_prompt"`
	SystemPromptFile string           `key:"system_prompt_file"`
	PinEnv           bool             `key:"pin_env"`
}

// ApplyAgent takes the table agent.planexec into a generation's settings. The error is for [Table.Report].
func ApplyAgent(g *runtime.Generation, t *Table, files *source.Files) error {
	settings := &g.Settings
	spec := agentSpec{
		ReplanOnFailure: true, MaxReplans: settings.MaxReplans, MaxRounds: settings.MaxRounds, MaxParallel: settings.MaxParallel,
		StepTimeout: decode.Timeout(settings.StepTimeout), RunTimeout: decode.Timeout(settings.RunTimeout),
		Synthesis: settings.Synthesis, ModelRole: g.Models.ExecutionRole, SystemPrompt: g.Models.SystemPrompt, PinEnv: g.PinEnv,
		Shell: decode.Shell(g.Commands.Shell), KillAfter: decode.KillAfter(g.Commands.KillAfter),
	}
	errs := []error{decode.Table(t.Values(), &spec)}
	if settings.MaxReplans = spec.MaxReplans; !spec.ReplanOnFailure {
		settings.MaxReplans = 0
	}
	if spec.Approval != "" {
		settings.ApprovePlans = spec.Approval == registry.Always
	}
	if spec.SystemPromptFile != "" {
		_, text, err := files.Find(t.Dir("system_prompt_file"), spec.SystemPromptFile)
		errs = append(errs, decode.In("system_prompt_file", err))
		// Both may be there when the file overrides nexus.use; then neither is lost.
		spec.SystemPrompt = strings.TrimSpace(spec.SystemPrompt + "\n\n" + text)
	}
	g.Models.ExecutionRole, g.Models.SystemPrompt = spec.ModelRole, spec.SystemPrompt
	settings.MaxParallel, settings.MaxRounds, settings.Synthesis = spec.MaxParallel, spec.MaxRounds, spec.Synthesis
	settings.StepTimeout, settings.RunTimeout = time.Duration(spec.StepTimeout), time.Duration(spec.RunTimeout)
	g.PinEnv = spec.PinEnv
	g.Commands = runtime.CommandDefaults{Shell: string(spec.Shell), KillAfter: time.Duration(spec.KillAfter)}
	return errors.Join(errs...)
}
