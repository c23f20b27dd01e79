package term

import (
	"math"

	"github.com/dustin/go-humanize"

	"github.com/nexus/nexus/runtime/model"
)

// usage leaves out the tokens of a model that reports none.
func usage(u model.Usage) string {
	part := func(n int, kind string) string { return only(n > 0, " ("+humanize.Comma(int64(n))+" "+kind+")") }
	tokens := humanize.Comma(int64(u.InputTokens)) + " tokens in" + part(u.CachedTokens, "cached") + ", " +
		humanize.Comma(int64(u.OutputTokens)) + " out" + part(u.ReasoningTokens, "reasoning")
	return series(only(u.Calls > 0, count(u.Calls, "model call")), only(u.InputTokens+u.OutputTokens > 0, tokens), cost(u.Cost))
}

// cost shows two decimals, or three digits of what is less than 1. It has no currency, as the prices have none.
func cost(amount float64) string {
	if amount <= 0 {
		return ""
	}
	scale := math.Pow(10, max(2, 2-math.Floor(math.Log10(amount))))
	return "cost " + humanize.Commaf(math.Round(amount*scale)/scale)
}
