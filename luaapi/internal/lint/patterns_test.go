package lint

import (
	"fmt"
	"strings"
	"testing"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/registry"
)

func TestMisspeltPatterns(t *testing.T) {
	g := runtime.NewGeneration()
	g.Origin.Files = map[string]string{"main.lua": `nexus.emit("plans.made") nexus.emit('steps.' .. kind, {})`}
	for pattern, meant := range map[string]string{
		"tools.*": "tool.*", "tool.reslt*": "tool.result*", "*.aproval.request": "*.approval.request", "tols.invok": "tool.invoke",
		"Tool.Result": "tool.result", "tool_result": "tool.result", "toolresult": "tool.result", "io.log ": "io.log",
		"befor:*": "before:*", "before.tool.invoke": "before:tool.invoke", "plans.result": "plan.result",

		// These hear the runtime or the script, or are nothing like the runtime's.
		"*": "", "before:*": "", "tool.*": "", "step.[ir]*": "", "plans.*": "", "steps.item": "",
		"job.*": "", "db.*": "", "task.result": "", "user.input": "", "my.log": "", "order.shipped": "", "tool.mine.*": "", "": "",
	} {
		got := registry.Problems(MisspeltPatterns(g, []Observer{{pattern, "main.lua:1"}})).Error()
		if meant == "" && got != "" || meant != "" && !strings.HasSuffix(got, fmt.Sprintf("(did you mean %q?)", meant)) {
			t.Errorf("%q: got %q, want a hint at %q", pattern, got, meant)
		}
	}
}
