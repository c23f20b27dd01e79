package std

import (
	"context"
	"strings"

	"github.com/nexus/nexus/runtime/value"
)

func log(level string) Func {
	return func(c *Call) (any, error) {
		words, size := make([]string, c.L.GetTop()), 0
		for i := range words {
			words[i] = c.Text(c.L, c.L.Get(i+1))
			if size += len(words[i]); size > value.MaxSize {
				return nil, c.Fail(value.ErrTooLarge)
			}
		}
		return nil, c.Wait(func(ctx context.Context) error {
			c.Generation.Log(ctx, level, strings.Join(words, " "))
			return nil
		})
	}
}
