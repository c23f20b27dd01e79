package driver

import "context"

type warningKey struct{}

// OnWarning returns the context for a resume whose caller wants its warnings, besides the run's
// observers. They come on the caller's goroutine, before the resume returns.
func OnWarning(ctx context.Context, hear func(warning string)) context.Context {
	return context.WithValue(ctx, warningKey{}, hear)
}

// PassWarning gives a warning to the caller of the resume that ctx belongs to, if it wants them.
func PassWarning(ctx context.Context, warning string) {
	if hear, ok := ctx.Value(warningKey{}).(func(string)); ok {
		hear(warning)
	}
}

// WantsWarnings reports whether ctx has come from [OnWarning].
func WantsWarnings(ctx context.Context) bool { return ctx.Value(warningKey{}) != nil }
