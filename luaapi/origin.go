package luaapi

import (
	"context"
	"errors"

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/value"
)

// Restore loads a script again as an origin describes it, for [runtime.Options.Restore]: from the
// stored files or, with reload, from today's. The origin overrides those of the options that it records.
func Restore(ctx context.Context, origin runtime.Origin, reload bool, options Options) (*Script, error) {
	var settings struct {
		Config   string   `key:"config"`
		Model    string   `key:"model"`
		Planners []string `key:"planners"`
	}
	if err := decode.Table(origin.Settings, &settings); err != nil || origin.Script == "" {
		return nil, errors.New("it was not started from a script that this nexus can load")
	}
	options.Config, options.Planners, options.Model = settings.Config, settings.Planners, settings.Model
	_, stored := origin.Files[origin.Script] // A child's script that a binding has named is not.
	if options.again = stored || reload; reload {
		origin.Files, origin.Absent, origin.Project = nil, nil, runtime.Origin{}.Project
	}
	return load(ctx, origin, options)
}

// settings returns the options that say what is loaded, for an origin to record.
func (o *Options) settings() map[string]any {
	return value.Fields(map[string]any{"config": o.Config, "model": o.Model, "planners": value.Strings(o.Planners)})
}
