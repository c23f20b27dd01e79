package perform

import (
	"cmp"

	"github.com/nexus/nexus/runtime/model"
)

// unpriced returns the first model without prices that may answer for a role, as PROVIDER/NAME, or "".
func (p *Performer) unpriced(role string) string {
	chain, _ := p.chain(role) // With no model, only a handler can answer, and that says its own cost.
	for _, config := range chain {
		if config.Prices == nil {
			return config.Provider + "/" + config.Model
		}
	}
	return ""
}

// priced gives a handler's answer the cost that the role's model would have had, unless it names its own.
func (p *Performer) priced(role string, usage model.Usage) model.Usage {
	if chain, _ := p.chain(role); chain != nil {
		usage.Cost = cmp.Or(usage.Cost, chain[0].Prices.Cost(usage))
	}
	return usage
}
