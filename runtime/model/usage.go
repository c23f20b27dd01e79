package model

import "math"

// Usage counts model calls, their tokens and what they cost.
type Usage struct {
	Calls        int `json:"calls"`
	InputTokens  int `json:"input_tokens"`
	OutputTokens int `json:"output_tokens"`

	CachedTokens     int     `json:"cached_tokens,omitzero"`      // Of the input, those read from a prompt cache.
	CacheWriteTokens int     `json:"cache_write_tokens,omitzero"` // Of the input, those written to one.
	ReasoningTokens  int     `json:"reasoning_tokens,omitzero"`   // Of the output.
	Cost             float64 `json:"cost,omitzero"`               // Of the calls whose role has prices.
}

// Plus returns the sum.
func (u Usage) Plus(more Usage) Usage { return u.add(1, more) }

// Minus returns the difference.
func (u Usage) Minus(less Usage) Usage { return u.add(-1, less) }

func (u Usage) add(sign int, other Usage) Usage {
	u.Calls += sign * other.Calls
	u.InputTokens += sign * other.InputTokens
	u.OutputTokens += sign * other.OutputTokens
	u.CachedTokens += sign * other.CachedTokens
	u.CacheWriteTokens += sign * other.CacheWriteTokens
	u.ReasoningTokens += sign * other.ReasoningTokens
	u.Cost = roundCost(u.Cost + float64(sign)*other.Cost)
	return u
}

// roundCost keeps sums free of binary fractions' noise, so that 0.1 and 0.2 reach a budget of 0.3 exactly.
func roundCost(cost float64) float64 { return math.Round(cost*1e10) / 1e10 }

// Data returns the usage as a plain value. As in its JSON, all but the first three fields are left out at zero.
func (u Usage) Data() map[string]any {
	data := map[string]any{"calls": float64(u.Calls), "input_tokens": float64(u.InputTokens), "output_tokens": float64(u.OutputTokens)}
	for key, n := range map[string]float64{
		"cached_tokens": float64(u.CachedTokens), "cache_write_tokens": float64(u.CacheWriteTokens),
		"reasoning_tokens": float64(u.ReasoningTokens), "cost": u.Cost,
	} {
		if n != 0 {
			data[key] = n
		}
	}
	return data
}

// Prices are what a million tokens of each kind cost, in any one currency.
type Prices struct {
	Input, Output      float64
	Cached, CacheWrite float64 // Of input that is read from a prompt cache, and written to one.
}

// Cost returns what the tokens of u cost. With nil prices, that is zero.
func (p *Prices) Cost(u Usage) float64 {
	if p == nil {
		return 0
	}
	plain := max(0, u.InputTokens-u.CachedTokens-u.CacheWriteTokens)
	cost := p.Input*float64(plain) + p.Cached*float64(u.CachedTokens) + p.CacheWrite*float64(u.CacheWriteTokens) + p.Output*float64(u.OutputTokens)
	return roundCost(cost / 1e6)
}
