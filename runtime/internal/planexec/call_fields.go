package planexec

import (
	"cmp"

	"github.com/nexus/nexus/runtime/value"
)

// Place returns the fields that say whose call it is.
func (c *Call) Place() map[string]any {
	fields := value.Fields(map[string]any{"step": c.Step, "origin": c.Origin})
	if c.Item > 0 {
		fields["index"] = float64(c.Item)
	}
	return fields
}

// Fields describes the call for events.
func (c *Call) Fields() map[string]any {
	fields := c.Place()
	fields["tool"], fields["args"], fields["read_only"] = cmp.Or(c.Action.Name(), "model"), c.Args, c.Action.ReadOnly
	if c.Undoing {
		fields["undoing"] = true
	}
	if c.ByModel {
		fields["by_model"] = true
	}
	if agent := c.madeBy(); agent != "" {
		fields["agent"] = agent
	}
	if c.Args == nil {
		fields["args"] = map[string]any{}
	}
	if sh := c.Action.Sh; sh != nil {
		if fields["command"] = sh.Line(); sh.Cwd != nil {
			fields["cwd"] = sh.Cwd
		}
		if sh.Shell != "" {
			fields["shell"] = sh.Shell
		}
		if sh.Stdin != nil {
			fields["stdin"] = sh.Stdin
		}
	}
	return fields
}

// madeBy returns the sub-agent that the call is made within, or "".
func (c *Call) madeBy() string {
	if len(c.Agents) == 0 {
		return ""
	}
	return c.Agents[len(c.Agents)-1]
}

// ResultFields describes the end of an attempt for events.
func (c *Call) ResultFields(r *Returned) map[string]any {
	fields := c.Fields()
	fields["id"], fields["error"] = c.Key, r.Error
	// A vetoed output is kept for its compensation alone.
	if value.Fields(fields); r.Output != nil && r.Failure != Withheld {
		fields["output"] = r.Output
	}
	return fields
}
