package perform

import "context"

type peopleOnlyKey struct{}

// WithPeopleOnly returns a context whose questions are kept from scripts' handlers, if only is true.
func WithPeopleOnly(ctx context.Context, only bool) context.Context {
	if !only {
		return ctx
	}
	return context.WithValue(ctx, peopleOnlyKey{}, true)
}

// PeopleOnly reports whether ctx has come from [WithPeopleOnly].
func PeopleOnly(ctx context.Context) bool { return ctx.Value(peopleOnlyKey{}) != nil }
