package server

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	goruntime "runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/nexus/nexus/cmd/internal/metrics"
	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/memory"
	"github.com/nexus/nexus/runtime/plan"
)

const token = "the-token-of-the-test"

// rig is a server in this process, with its journal in memory. Like a real one, it has its token as a secret.
type rig struct {
	testing.TB
	*Server
	url   string
	ended chan struct{} // It is told of the end of a turn.
}

func newRig(t testing.TB, source string) *rig {
	r, hub, path := &rig{TB: t, ended: make(chan struct{}, 1)}, new(Hub), filepath.Join(t.TempDir(), "main.lua")
	r.check(os.WriteFile(path, []byte(source), 0o600))
	script, err := luaapi.Load(t.Context(), path, luaapi.Options{Setup: func(g *runtime.Generation) error {
		g.Secrets.Guard("NEXUS_TOKEN", token)
		g.Bus.Add(bus.Handler{Pattern: "*", Lazy: true, Func: func(_ context.Context, e *bus.Event) (any, error) {
			if hub.Observe(e); e.Name == bus.TurnEnd && len(r.ended) == 0 {
				r.ended <- struct{}{}
			}
			return nil, nil
		}})
		return nil
	}})
	r.check(err)
	engine := runtime.NewEngine(runtime.Options{Restore: func(context.Context, runtime.Origin, bool) (*runtime.Generation, func(), error) {
		return script.Generation, nil, nil
	}})
	service, err := engine.Serve(runtime.ServiceOptions{Script: script.Origin.Script})
	r.check(err)
	r.Server = New(Options{Engine: engine, Service: service, Hub: hub, Token: token, Getenv: os.Getenv})
	r.Publish(&Served{
		Name: "main", Path: path, Identity: path, Service: service, Metrics: metrics.New(path),
		Acquire: func() (*luaapi.Script, func()) { return script, func() {} },
	})
	web := httptest.NewServer(r.http.Handler)
	t.Cleanup(func() {
		web.Close()
		service.Stop(context.Background())
		r.check(engine.Close())
		r.check(script.Close())
	})
	r.url = web.URL
	return r
}

func (r *rig) check(err error) {
	if r.Helper(); err != nil {
		r.Fatal(err)
	}
}

func (r *rig) open(method, path, body string) io.Reader {
	request, err := http.NewRequest(method, r.url+path, strings.NewReader(body))
	r.check(err)
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := (&http.Client{Timeout: time.Minute}).Do(request)
	r.check(err)
	r.Cleanup(func() { _ = response.Body.Close() })
	if response.StatusCode >= http.StatusBadRequest {
		text, _ := io.ReadAll(response.Body)
		r.Fatalf("%s %s: %s", method, path, text)
	}
	return response.Body
}

func (r *rig) start(goal string, wait bool) (run string) {
	var accepted struct{ Run string }
	r.check(json.NewDecoder(r.open("POST", fmt.Sprint("/v1/runs?wait=", wait), fmt.Sprintf(`{"goal": %q}`, goal))).Decode(&accepted))
	return accepted.Run
}

// run starts a run, and returns its id once it has come to rest in a status.
func (r *rig) run(goal string, wait bool, status plan.Status) string {
	r.Helper()
	run := r.start(goal, wait)
	<-r.ended
	latest, _, err := r.Engine.List(runtime.Filter{Limit: 1})
	if r.check(err); latest[0].Status != status {
		r.Fatalf("the run is %s: %s", latest[0].Status, latest[0].Error)
	}
	return run
}

// readUntil reads a stream as far as the named event, and returns that one's data.
func (r *rig) readUntil(stream io.Reader, name string) (data string) {
	for lines, found := bufio.NewReader(stream), false; ; {
		line, err := lines.ReadString('\n')
		if r.check(err); found {
			return line
		}
		found = line == "event: "+name+"\n"
	}
}

func liveHeap() int64 {
	goruntime.GC()
	goruntime.GC() // The first only sets aside what pools hold.
	return memory.Heap()
}

func TestReadersOfOneRunFailNoOther(t *testing.T) {
	const limit, outputs = 16 << 20, 12 << 20
	luaapi.LimitMemory(limit)
	defer luaapi.LimitMemory(memory.DefaultLimit)
	r := newRig(t, `
nexus.step("dump", { match = "large", each = { 1, 2, 3, 4, 5, 6 }, sh = "head -c 2097152 /dev/zero | tr '\\0' x" })
nexus.step("hold", { match = "large", depends_on = "dump", approve = true, sh = "true" })
nexus.step("small", { match = "small", run = function() return #("x"):rep(3 * 2^20) end })
nexus.use("agent.planexec", { max_parallel = 1 })`)
	run := r.run("large", false, plan.Waiting)
	watch := func() { r.readUntil(r.open("GET", "/v1/runs/"+run+"/events", ""), bus.TurnEnd) }

	watch()
	r.run("small", true, plan.Completed)

	before := liveHeap()
	for range 3 {
		watch()
	}
	if more := liveHeap() - before; more > outputs {
		t.Errorf("three more streams hold %d bytes", more)
	}
}

func TestResultsThatAreInUseFailNoRun(t *testing.T) {
	luaapi.LimitMemory(16 << 20)
	defer luaapi.LimitMemory(memory.DefaultLimit)
	r := newRig(t, `
nexus.step("dump", { match = "large", sh = "head -c 4000000 /dev/zero | tr '\\0' x" })
nexus.step("small", { match = "small", run = function() return #("x"):rep(3 * 2^20) end })`)
	run := r.run("large", false, plan.Completed)
	results := make([]*plan.Result, 5)
	for i := range results {
		result, err := r.Engine.Result(run)
		r.check(err)
		results[i] = result
	}
	if heap := liveHeap(); heap-memory.Read() > memory.Limit()/2 {
		t.Errorf("of %d bytes, only %d count as readers'", heap, memory.Read())
	}
	r.run("small", true, plan.Completed)
	goruntime.KeepAlive(results)
}

func TestAStreamWritesLargeFieldsOutMasked(t *testing.T) {
	joined := filepath.Join(t.TempDir(), "joined")
	r := newRig(t, `
nexus.use("agent.planexec", { synthesis = "never" })
nexus.step("hold", { sh = "until [ -e '`+joined+`' ]; do sleep 0.01; done" })
nexus.step("think", { depends_on = "hold", instructions = "Use `+token+`." })
nexus.answer("llm.request", function() return "done" end)`)
	stream := r.open("GET", "/v1/runs/"+r.start("", false)+"/events", "")
	r.check(os.WriteFile(joined, nil, 0o600))
	if data := r.readUntil(stream, bus.LLMRequest); !strings.Contains(data, "Use [secret NEXUS_TOKEN].") {
		t.Errorf("llm.request has %s", data)
	}
}

// longRuns are scripts that go round as many times as their goal says, and read nothing that grows.
var longRuns = map[string]string{
	"replans": `
nexus.use("agent.planexec", { max_replans = 1000 })
nexus.tool("work", { run = function(args) return args.i end })
nexus.tool("check", { run = function(args) assert(args.done, "not yet") end })
nexus.planner("again", { plan = function(intent)
  local i = intent.replan and intent.replan.attempt or 0
  return {
    { id = "w" .. i, tool = "work", inputs = { i = i } },
    { id = "c" .. i, tool = "check", inputs = { done = i == tonumber(intent.goal) } },
  }
end })`,
	"rounds": `
nexus.use("gate.endless_loop", { max_iterations = 1001 })
nexus.use("agent.planexec", { synthesis = "never" })
nexus.tool("work", { run = function() return ("x"):rep(200) end })
local rounds
nexus.step("think", { match = function(goal) rounds = tonumber(goal) return true end, instructions = "Work.", tools = { "work" } })
nexus.answer("llm.request", function(event)
  return event.iteration > rounds and "done" or { tool_calls = { { name = "work", args = { i = event.iteration } } } }
end)`,
}

// Allocations stand in for time, which a test cannot measure reliably.
func TestAllocationsGrowWithTheWork(t *testing.T) {
	for name, source := range longRuns {
		r := newRig(t, source)
		for _, wait := range []bool{false, true} {
			allocations := func(goal string) float64 {
				return testing.AllocsPerRun(1, func() { r.run(goal, wait, plan.Completed) })
			}
			if few, many := allocations("20"), allocations("200"); many > 13*few {
				t.Errorf("with wait=%v, 20 %s take %.0f allocations, and 200 take %.0f", wait, name, few, many)
			}
		}
	}
}

// BenchmarkGrowth should take at most 13 times the CPU for ten times the replans.
func BenchmarkGrowth(b *testing.B) {
	for _, name := range []string{"replans", "rounds"} {
		for _, wait := range []bool{false, true} {
			for _, goal := range []string{"100", "1000"} {
				b.Run(fmt.Sprintf("%s/wait=%v/%s", name, wait, goal), func(b *testing.B) {
					r := newRig(b, longRuns[name])
					before := r.cpuMilliseconds()
					for b.Loop() {
						r.run(goal, wait, plan.Completed)
					}
					b.ReportMetric((r.cpuMilliseconds()-before)/float64(b.N), "cpu-ms/op")
				})
			}
		}
	}
}

func (r *rig) cpuMilliseconds() float64 {
	var usage syscall.Rusage
	r.check(syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return float64(usage.Utime.Nano()+usage.Stime.Nano()) / 1e6
}
