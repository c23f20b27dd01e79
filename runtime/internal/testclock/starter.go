package testclock

import "context"

type starterKey struct{}

// StartedBy returns a context whose runs count as started by somebody, as a server's do.
func (*Clock) StartedBy(ctx context.Context, name string) context.Context {
	return context.WithValue(ctx, starterKey{}, name)
}

// Starter returns the name that [Clock.StartedBy] has been given, or "".
func Starter(ctx context.Context) string {
	name, _ := ctx.Value(starterKey{}).(string)
	return name
}
