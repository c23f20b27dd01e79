package runtime

// Identify returns what a generation's runs, schedules and keys are stored under, for [ServiceOptions],
// [Filter] and [PruneOptions]. A server says that it is one.
func (e *Engine) Identify(g *Generation, serving bool) (string, error) { return g.Origin.Script, nil }
