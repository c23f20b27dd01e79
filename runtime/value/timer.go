package value

import (
	"context"
	"time"
)

// Timer returns a context that ends with the cause once d has passed.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
type Timer func(ctx context.Context, d time.Duration, cause error) (context.Context, context.CancelFunc)

type timerKey struct{}

// WithTimer has every timeout under ctx kept by timer, for a clock other than the machine's.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func WithTimer(ctx context.Context, timer Timer) context.Context {
	return context.WithValue(ctx, timerKey{}, timer)
}

// Within is [context.WithTimeoutCause], by the timer of ctx if it has one.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func Within(ctx context.Context, d time.Duration, cause error) (context.Context, context.CancelFunc) {
	if timer, ok := ctx.Value(timerKey{}).(Timer); ok {
		return timer(ctx, d, cause)
	}
	return context.WithTimeoutCause(ctx, d, cause)
}
