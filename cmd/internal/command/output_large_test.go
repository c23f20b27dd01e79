package command

import (
	"io"
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

func resultOf(steps int) *plan.Result {
	result := &plan.Result{Run: "r", Status: plan.Completed, Trigger: "nightly", Outputs: map[string]any{"steps": []any{}}}
	for i := range steps {
		result.Steps = append(result.Steps, plan.StepResult{ID: "s" + strconv.Itoa(i), Output: []any{float64(i), "]\xff"}})
	}
	return result
}

func TestLargeResultIsWrittenAsItsData(t *testing.T) {
	for _, steps := range []int{1, stepsAtOnce, stepsAtOnce + 1, 3 * stepsAtOnce} {
		result := resultOf(steps)
		want, _ := value.Encode(result.Data())
		var got strings.Builder
		if err := writeLargeResult(&got, result); err != nil || got.String() != string(want)+"\n" {
			t.Errorf("%d steps: got %s and %v, want %s", steps, &got, err, want)
		}
	}
}

func TestLargeResultThatCannotBeEncodedGivesAnError(t *testing.T) {
	result := resultOf(2 * stepsAtOnce)
	result.Steps[stepsAtOnce].Output = math.NaN()
	if writeLargeResult(io.Discard, result) == nil {
		t.Error("got no error")
	}
}
