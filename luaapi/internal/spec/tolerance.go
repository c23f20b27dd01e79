package spec

import (
	"math"
	"strings"

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// toleranceSpec is a number of items, or a share of them such as "10%".
type toleranceSpec struct{ *plan.Tolerance }

func (t *toleranceSpec) Decode(v any) error {
	if count, ok := v.(float64); ok && count >= 0 && count == math.Trunc(count) {
		t.Tolerance = &plan.Tolerance{Count: int(min(count, plan.MaxSteps))}
		return nil
	}
	text, _ := v.(string)
	digits, isShare := strings.CutSuffix(strings.TrimSpace(text), "%")
	number, _ := value.Number(strings.TrimSpace(digits))
	if percent, ok := number.(float64); ok && isShare && percent >= 0 && percent <= 100 {
		t.Tolerance = &plan.Tolerance{Percent: percent}
		return nil
	}
	return decode.Want(`a whole number of items, or a share from "0%" to "100%"`, v)
}
