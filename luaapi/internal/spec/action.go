// Package spec reads the tables that scripts and models write into the runtime's plain data.
//
// Each kind of table is a struct whose tagged fields are its options. Nothing here runs Lua: a function
// in a table is handed back to the caller, who gives it a name or calls it.
package spec

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/nexus/nexus/luaapi/internal/convert"
	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// Action is the fields that a step shares with a compensation.
type Action struct {
	Tool       string           `key:"tool"`
	Run        convert.Function `key:"run"`
	Sh         commandSpec      `key:"sh"`
	Cwd        textSpec         `key:"cwd"`
	Shell      decode.Shell     `key:"shell"`
	Stdin      textSpec         `key:"stdin"`
	KillAfter  decode.KillAfter `key:"kill_after"`
	Retry      retrySpec        `key:"retry"`
	Timeout    decode.Timeout   `key:"timeout"`
	Idempotent bool             `key:"idempotent"`
	ReadOnly   bool             `key:"read_only"`
	Log        *bool            `key:"log"`
}

// Namer registers a function and returns the name by which a plan knows it.
type Namer func(convert.Function) string

func (a *Action) action(name Namer) plan.Action {
	action := plan.Action{
		Tool: a.Tool, Sh: a.Sh.Command, Retry: a.Retry.Retry, Timeout: time.Duration(a.Timeout), Idempotent: a.Idempotent, ReadOnly: a.ReadOnly,
		KillAfter: time.Duration(a.KillAfter), NoLog: a.Log != nil && !*a.Log,
	}
	if a.Run.LFunction != nil {
		action.Tool = name(a.Run)
	}
	if action.Sh != nil {
		action.Sh.Cwd, action.Sh.Shell, action.Sh.Stdin = a.Cwd.text, string(a.Shell), a.Stdin.text
	}
	return action
}

// checkAction makes sure that a table has exactly one of the given actions.
func checkAction(table map[string]any, actions ...string) error {
	var given []string
	for _, action := range actions {
		if table[action] != nil {
			given = append(given, action)
		}
	}
	switch len(given) {
	case 0:
		return fmt.Errorf("it needs an action, one of: %s", strings.Join(actions, ", "))
	case 1:
		if table[given[0]] == "" {
			return fmt.Errorf("%s is empty", given[0])
		}
		if _, isList := table["sh"].([]any); isList && table["shell"] != nil {
			return errors.New("shell goes with a script; a list of arguments runs with no shell")
		}
		if given[0] == "instructions" && table["kill_after"] != nil {
			return errors.New("kill_after goes with sh, run or tool; the calls of a model take the agent's")
		}
		return errors.Join(needs(table, "sh", "cwd", "parse", "shell", "stdin"), needs(table, "instructions", "tools", "model_role", "returns", "attachments"))
	}
	return fmt.Errorf("it may have only one action, but has %s", strings.Join(given, " and "))
}

// needs refuses fields that mean nothing without another.
func needs(table map[string]any, other string, fields ...string) error {
	for _, field := range fields {
		if table[field] != nil && table[other] == nil {
			return fmt.Errorf("%s goes with %s", field, other)
		}
	}
	return nil
}

// commandSpec is a script or an argument list.
type commandSpec struct{ *plan.Command }

func (c *commandSpec) Decode(v any) error {
	switch v := v.(type) {
	case string:
		c.Command = &plan.Command{Script: v}
		return nil
	case []any:
		if len(v) > 0 {
			c.Command = &plan.Command{Argv: v}
			return CheckData(v)
		}
	case plan.Binding:
		return errors.New("a value is never spliced into a script; pass it in inputs and read it as \"$NAME\", or use an argument list")
	}
	return decode.Want("a script or a list of arguments", v)
}

// CheckData makes sure that v holds only values and bindings.
func CheckData(v any) error {
	var stray any
	if value.Any(v, func(leaf any) bool {
		_, bound := leaf.(plan.Binding)
		stray = leaf
		return !bound && !isValue(leaf)
	}) {
		return decode.Want("values and bindings", stray)
	}
	return nil
}

// textSpec is a string or a binding.
type textSpec struct{ text any }

func (t *textSpec) Decode(v any) error {
	switch v.(type) {
	case string, plan.Binding:
		t.text = v
		return nil
	}
	return decode.Want("a string or a binding", v)
}

// compensateSpec is a tool's name, a function, a table with an action, or false for none.
type compensateSpec struct{ spec *compensation }

type compensation struct {
	Action
	Halt bool `key:"halt"`
}

func (c *compensateSpec) Decode(v any) error {
	c.spec = &compensation{}
	switch v := v.(type) {
	case convert.Function:
		c.spec.Run = v
		return nil
	case string:
		c.spec.Tool = v
		return checkAction(map[string]any{"tool": v}, "tool")
	case map[string]any:
		if err := decode.Table(v, c.spec); err != nil {
			return err
		}
		return checkAction(v, "tool", "run", "sh")
	}
	if v != false {
		return decode.Want("a tool's name, a function or { sh = … }", v)
	}
	return nil
}

func (c *compensateSpec) action(name Namer) *plan.Action {
	if c.spec == nil {
		return nil
	}
	action := c.spec.action(name)
	action.Halt = c.spec.Halt
	return &action
}

// noRetry is the policy of retry = false.
var noRetry = plan.Retry{Attempts: 1}

// retrySpec is a policy's name, a policy table, a number of attempts, or a boolean.
type retrySpec struct{ *plan.Retry }

func (r *retrySpec) Decode(v any) (err error) {
	// A step's data shows retry = false as a policy of zeros, whose attempts may since have been raised.
	if shown, _ := v.(map[string]any); shown["multiplier"] == 0.0 && shown["delay"] == "0s" && shown["max_delay"] == "0s" {
		if v = shown["attempts"]; v == 1.0 {
			v = false
		}
	}
	switch v := v.(type) {
	case string:
		r.Retry = &plan.Retry{Name: v}
	case bool:
		if r.Retry = new(noRetry); v {
			r.Retry = new(plan.DefaultRetry())
		}
	case float64:
		r.Retry, err = DecodePolicy(map[string]any{"attempts": v})
	case map[string]any:
		r.Retry, err = DecodePolicy(v)
	default:
		err = decode.Want("a policy's name, a policy table or a number of attempts", v)
	}
	return err
}

// DecodePolicy reads a retry policy. It returns one even with an error.
func DecodePolicy(v any) (*plan.Retry, error) {
	spec := struct {
		Name       string
		Attempts   int           `key:"attempts" min:"1"`
		Delay      time.Duration `key:"delay"`
		Multiplier float64       `key:"multiplier" min:"1"`
		MaxDelay   time.Duration `key:"max_delay"`
		Jitter     float64       `key:"jitter" min:"0" max:"1"`
	}(plan.DefaultRetry())
	err := decode.Table(v, &spec)
	if table, _ := v.(map[string]any); table["max_delay"] == nil {
		spec.MaxDelay = max(spec.MaxDelay, spec.Delay) // The default must not cut a delay that was asked for.
	}
	return new(plan.Retry(spec)), err
}
