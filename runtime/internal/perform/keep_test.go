package perform

import (
	"strings"
	"testing"

	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/memory"
	"github.com/nexus/nexus/runtime/tool"
)

func TestRunThatIsPastTheLimit(t *testing.T) {
	memory.SetLimit(1 << 20)
	defer memory.SetLimit(memory.DefaultLimit)
	earlier := map[string]any{"rows": []any{map[string]any{"text": strings.Repeat("x", 2<<20)}}}
	ctx := WithRun(t.Context(), &Run{Context: tool.MapValues(earlier)})
	release := OpenAccount(ctx)

	large := strings.Repeat("x", 1<<16)
	for _, test := range []struct {
		call   planexec.Call
		output string
		want   planexec.Failure
	}{
		{planexec.Call{Origin: planexec.FromStep}, large, planexec.Withheld},
		{planexec.Call{Origin: planexec.FromModel}, large, planexec.Withheld},
		{planexec.Call{Origin: planexec.FromStep}, "an id", ""},
		{planexec.Call{Origin: planexec.FromFunction}, large, ""},
	} {
		returned := planexec.Returned{Output: test.output}
		if keep(ctx, &test.call, &returned); returned.Failure != test.want || (returned.Output == nil) != (test.want != "") {
			t.Errorf("%d bytes from %v: got the failure %q, want %q", len(test.output), test.call.Origin, returned.Failure, test.want)
		}
	}

	printed := newOutputBuffer(ctx)
	if _, err := printed.Write([]byte(large)); err != nil || !printed.refused || len(printed.String()) != stderrKept {
		t.Errorf("a running command has %d bytes kept, and the error %v", len(printed.String()), err)
	}
	if release(); memory.Held() != 0 {
		t.Errorf("%d bytes count after the run's end", memory.Held())
	}
}
