package trigger

import (
	"fmt"
	"slices"
	"time"

	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/spell"
	"github.com/nexus/nexus/runtime/tool"
)

// Control is a trigger in a person's hands. The commands and the routes do and say the same through it.
type Control struct {
	By string // Who that is.

	trigger *luaapi.Trigger
	script  *luaapi.Script
	stored  *runtime.Triggers
}

// Find returns the control of a script's trigger. The error matches [runtime.ErrNoRun].
func Find(script *luaapi.Script, stored *runtime.Triggers, name string) (*Control, error) {
	var names []string
	for _, t := range script.Triggers() {
		if names = append(names, t.Name); t.Name == name {
			return &Control{trigger: t, script: script, stored: stored}, nil
		}
	}
	return nil, tool.Mark(fmt.Errorf("the script has no trigger %q%s", name, spell.Hint(name, slices.Values(names))), runtime.ErrNoRun)
}

func (c *Control) refuse(format string, args ...any) error {
	return tool.Mark(fmt.Errorf("trigger %q: %w", c.trigger.Name, fmt.Errorf(format, args...)), runtime.ErrInput)
}

func zoneOf(c *luaapi.Cron) *time.Location { return c.Next(time.Now()).Location() }

// Pause returns the trigger as it then stands. One that is paused keeps its first pause.
func (c *Control) Pause(reason string) (map[string]any, error) {
	const longest = 1000
	if len(reason) > longest || len(c.By) > longest {
		return nil, c.refuse("a pause's reason and name may have at most %d bytes each", longest)
	}
	if err := c.stored.Pause(c.trigger.Name, c.By, c.script.Secrets.Text(reason)); err != nil {
		return nil, err
	}
	return c.standing()
}

// Unpause returns the trigger as it then stands.
func (c *Control) Unpause() (map[string]any, error) {
	if err := c.stored.Unpause(c.trigger.Name); err != nil {
		return nil, err
	}
	return c.standing()
}

func (c *Control) standing() (map[string]any, error) {
	all, err := Describe(c.stored, c.trigger)
	return secret.Mask(&c.script.Secrets, all[0]), err
}

// Describe returns triggers as values, each with its pause. With an error, it returns them without.
func Describe(stored *runtime.Triggers, triggers ...*luaapi.Trigger) (all []map[string]any, err error) {
	for _, t := range triggers {
		var pause map[string]any
		if err == nil {
			pause, err = stored.Paused(t.Name)
		}
		data := t.Data()
		if pause != nil {
			data["paused"] = pause
			delete(data, "next")
		}
		all = append(all, data)
	}
	return all, err
}
