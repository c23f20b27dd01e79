package command

import (
	"bufio"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// stepsAtOnce is how many steps are held as plain values, which take several times the room of their JSON.
const stepsAtOnce = 128

// writeLargeResult writes the line that [value.Encode] makes of the data of a result with steps.
func writeLargeResult(w io.Writer, result *plan.Result) error {
	rest := *result
	rest.Steps = nil
	out, data, before := bufio.NewWriter(w), rest.Data(), '{'
	for _, key := range slices.Sorted(maps.Keys(data)) {
		_, _ = fmt.Fprintf(out, "%c%q:", before, key) // Flush reports a failed write.
		before = ','
		field, err := value.Encode(data[key])
		if key == "steps" {
			err = writeSteps(out, result.Steps)
		} else {
			_, _ = out.Write(field)
		}
		if err != nil {
			return err
		}
	}
	_, _ = out.WriteString("}\n")
	return out.Flush()
}

func writeSteps(out *bufio.Writer, steps []plan.StepResult) error {
	before := byte('[')
	for some := range slices.Chunk(steps, stepsAtOnce) {
		list, err := value.Encode((&plan.Result{Steps: some}).Data()["steps"])
		if err != nil {
			return err
		}
		list[0], before = before, ','
		_, _ = out.Write(list[:len(list)-len("]")])
	}
	return out.WriteByte(']')
}
