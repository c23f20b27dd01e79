package luatest

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

const sagaScript = `
nexus.tool("take", { compensate = "give", run = function() end })
nexus.tool("give", { run = function() end })
for i = 1, 10 do
  nexus.step("s" .. i, { match = "go", tool = "take", inputs = { n = i }, depends_on = i > 1 and "s" .. (i - 1) or nil })
end
`

const sagaDrill = `
require("nexus.test").drill("saga", { depth = %d }, function(t)
  local taken = {}
  t.tool("take", function(args) taken[args.n] = true end)
  t.tool("give", function(args) taken[args.n] = nil end)
  local done = t.run("go").status == "completed"
  for i = 1, 10 do
    t.equal(taken[i] or false, done)
  end
end)
`

// BenchmarkDrill drills a saga of ten steps with every fault.
func BenchmarkDrill(b *testing.B) {
	for depth := 1; depth <= 2; depth++ {
		b.Run(fmt.Sprint("depth=", depth), func(b *testing.B) {
			dir := b.TempDir()
			for name, text := range map[string]string{"saga.lua": sagaScript, "saga_test.lua": fmt.Sprintf(sagaDrill, depth)} {
				if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
					b.Fatal(err)
				}
			}
			trials := 0
			for b.Loop() {
				result := File{Path: filepath.Join(dir, "saga_test.lua")}.Run(b.Context(), "saga")
				if trials += result.Drill.Trials; result.Failures != nil {
					b.Fatal(result.Failures)
				}
			}
			b.ReportMetric(float64(trials)/float64(b.N), "trials")
			b.ReportMetric(float64(trials)/b.Elapsed().Seconds(), "trials/s")
		})
	}
}
