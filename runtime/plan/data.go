package plan

import (
	"time"

	"github.com/nexus/nexus/runtime/value"
)

// Data returns the plan as a plain value, with bindings in their JSON form.
func (p *Plan) Data() map[string]any {
	data := value.Fields(map[string]any{
		"answer":     p.Answer,
		"meta":       p.Meta,
		"dropped":    value.Strings(p.Dropped),
		"planner":    p.Planner,
		"summary":    p.Summary,
		"risk":       p.Risk,
		"sequential": !p.Parallel,
		"steps": value.ListOf(p.Steps, func(s *Step) any {
			data := Plain(s.Data()).(map[string]any)
			if s.DependsOn == nil {
				data["depends_on"] = []any{}
			}
			if s.PulledBy != "" {
				data["pulled_by"] = s.PulledBy
			}
			put(data, "change", string(p.Changes[s.ID]))
			tools, noUndo := p.NoUndo[s.ID]
			if put(data, "no_undo", noUndo); len(tools) > 0 {
				data["no_undo_for"] = value.Strings(tools)
			}
			return data
		}),
	})
	if len(p.Steps) == 0 { // Whatever reads a plan may go through its steps without a check.
		data["steps"] = []any{}
	}
	put(data, "done", p.Done)
	put(data, "more", p.More)
	put(data, "round", float64(p.Round))
	put(data, "replan", float64(p.Replan))
	return data
}

// Data returns the step with the fields that a script would write. Bindings stay bindings.
func (s *Step) Data() map[string]any {
	data := s.data()
	put(data, "id", s.ID)
	put(data, "description", s.Description)
	put(data, "output", s.Output)
	put(data, "parallel", float64(s.Parallel))
	put(data, "keep_going", s.KeepGoing)
	if put(data, "failures", s.Failures); s.MaxFailures != nil {
		data["max_failures"] = s.MaxFailures.Data()
	}
	put(data, "optional", s.Optional)
	put(data, "compensate_failed", s.CompensateFailed)
	if data["meta"] = s.Meta; s.Again {
		data["keep"] = false
	}
	put(data, "why", s.Why)
	put(data, "by_model", s.ByModel)
	put(data, "source", s.Source)
	data["inputs"], data["when"], data["each"] = s.Inputs, s.When, s.Each
	data["depends_on"], data["after"] = value.Strings(s.DependsOn), value.Strings(s.After)
	data["unless"] = value.Strings(s.Unless)
	if wait := s.Await; wait != nil {
		data["sleep"], data["signal"] = wait.Sleep, wait.Signal
		data["hold"] = wait.Hold.data()
		if wait.Ask != nil {
			data["ask"] = wait.Ask.Deciders.addTo(map[string]any{"question": wait.Ask.Question, "returns": wait.Ask.Returns, "timeout": data["timeout"]})
			delete(data, "timeout")
		} else if wait.Kind() == "approve" && s.Description != "" {
			data["instructions"] = false // In a planner's plan, the description would make it a model step.
		}
	}
	if data["lock"] = s.Lock.data(); s.Child != nil {
		data["child"], data["script"] = s.Child.Goal, s.Child.Script
		put(data, "script_dir", s.Child.Dir)
	}
	if s.Poll != nil {
		data["poll"] = value.Fields(map[string]any{"every": value.FormatDuration(s.Poll.Every), "timeout": timeoutData(s.Poll.Timeout)})
	}
	if task := s.Model; task != nil {
		data["instructions"], data["model_role"], data["returns"] = task.Instructions, task.Role, task.Returns
		if data["attachments"] = task.Attachments; task.Tools != nil {
			data["tools"] = append([]any{}, value.Strings(task.Tools)...)
		}
	}
	if s.Approve != nil {
		data["approve"] = s.Approve.Deciders.addTo(map[string]any{"question": s.Approve.Text, "timeout": timeoutData(s.Approve.Timeout)})
	}
	if undo := s.Compensate; undo != nil {
		data["compensate"] = undo.Tool
		if undo.Sh != nil || undo.Halt || undo.NoLog && !s.NoLog {
			data["compensate"] = value.Fields(undo.data())
		}
	}
	return value.Fields(data)
}

func (a *Action) data() map[string]any {
	data := map[string]any{"tool": a.Tool, "timeout": timeoutData(a.Timeout), "kill_after": timeoutData(a.KillAfter)}
	put(data, "idempotent", a.Idempotent)
	put(data, "read_only", a.ReadOnly)
	if put(data, "halt", a.Halt); a.NoLog {
		data["log"] = false
	}
	if a.Sh != nil {
		data["sh"], data["cwd"], data["parse"] = a.Sh.Line(), a.Sh.Cwd, a.Sh.Parse
		data["shell"], data["stdin"] = a.Sh.Shell, a.Sh.Stdin
	}
	if a.Retry != nil {
		data["retry"] = a.Retry.data()
	}
	return data
}

func (r *Retry) data() any {
	if r.Attempts == 0 {
		return r.Name
	}
	return map[string]any{
		"attempts":   float64(r.Attempts),
		"delay":      value.FormatDuration(r.Delay),
		"multiplier": r.Multiplier,
		"max_delay":  value.FormatDuration(r.MaxDelay),
		"jitter":     r.Jitter,
	}
}

func timeoutData(d time.Duration) any {
	switch d {
	case 0:
		return nil
	case Unlimited:
		return false
	}
	return value.FormatDuration(d)
}

// put sets a field unless its value is zero.
func put[T comparable](data map[string]any, key string, v T) {
	if v != *new(T) {
		data[key] = v
	}
}

// putList sets a field unless its list is nil.
func putList(data map[string]any, key string, list []any) {
	if list != nil {
		data[key] = list
	}
}

// Plain returns a copy of v with its bindings and predicates in their JSON form.
func Plain(v any) any {
	return value.Map(v, func(leaf any) any {
		switch leaf := leaf.(type) {
		case *From:
			data := map[string]any{"$from": leaf.Path}
			if leaf.HasDefault {
				data["default"] = Plain(leaf.Default)
			}
			return data
		case *Text:
			return map[string]any{"$text": leaf.Template}
		case Predicate:
			return map[string]any{"$function": string(leaf)}
		}
		return leaf
	})
}
