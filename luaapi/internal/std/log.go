package std

import (
	"context"
	"strings"
)

func log(level string) Func {
	return func(c *Call) (any, error) {
		words := make([]string, c.L.GetTop())
		for i := range words {
			words[i] = c.Text(c.L, c.L.Get(i+1))
		}
		return nil, c.Wait(func(ctx context.Context) error {
			c.Generation.Log(ctx, level, strings.Join(words, " "))
			return nil
		})
	}
}
