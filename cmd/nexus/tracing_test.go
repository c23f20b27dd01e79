package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os/exec"
	"strings"
	"testing"
	"time"

	tracepb "go.opentelemetry.io/proto/slim/otlp/trace/v1"
)

const (
	callersSpan   = "4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7"
	sampledParent = "00-" + callersSpan + "-01"
)

// traced is a folder with the script main.lua, whose runs send their spans to a collector.
type traced struct {
	*collector
	t       *testing.T
	dir     string
	command func(args ...string) *exec.Cmd
	env     []string
}

func traceLocally(t *testing.T, script string) *traced {
	t.Parallel()
	r := &traced{collector: startCollector(t), t: t, dir: t.TempDir()}
	r.command, r.env = func(args ...string) *exec.Cmd { return nexusIn(r.dir, args...) }, []string{r.variable(), "TOKEN=" + workersSecret}
	write(t, r.dir, "main.lua", script)
	return r
}

// trace gives the collector's address to a worker alone.
func (c *devCluster) trace(t *testing.T, script string) *traced {
	f := c.fleet(t, script)
	r := &traced{collector: startCollector(t), t: t, dir: f.dir, command: func(args ...string) *exec.Cmd { return f.command(f.dir, f.queue, args...) }}
	w := &worker{Cmd: r.command("worker")}
	w.Env = append(w.Env, r.variable(), "TOKEN="+workersSecret)
	w.start(t)
	return r
}

func (r *traced) prepare(traceparent string, args ...string) *exec.Cmd {
	cmd := r.command(args...)
	cmd.Env = append(append(cmd.Env, r.env...), "TRACEPARENT="+traceparent)
	return cmd
}

// do runs a command that must exit with a code, and returns all that it prints.
func (r *traced) do(code int, traceparent string, args ...string) string {
	r.t.Helper()
	cmd := r.prepare(traceparent, args...)
	output, _ := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != code {
		r.t.Fatalf("%v exits with %d, want %d\n%s", args, cmd.ProcessState.ExitCode(), code, output)
	}
	return string(output)
}

// tracingTests pass on both drivers.
var tracingTests = map[string]func(t *testing.T, start func(*testing.T, string) *traced){
	"tree": traceTree, "resume": traceResume, "replan": traceReplan, "models": traceModels, "requests": traceRequests, "unsampled": traceUnsampled,
}

func TestTracing(t *testing.T) {
	for name, test := range tracingTests {
		t.Run(name, func(t *testing.T) { test(t, traceLocally) })
	}
}

func (c *devCluster) tracing(t *testing.T) {
	t.Parallel()
	for name, test := range tracingTests {
		t.Run(name, func(t *testing.T) { test(t, c.trace) })
	}
}

func traceTree(t *testing.T, start func(*testing.T, string) *traced) {
	r := start(t, `
local token = nexus.secret("TOKEN")
nexus.tool("lookup", { read_only = true, run = function() return "private output" end })
nexus.step("flaky", { match = "ship", retry = { attempts = 2, delay = 0 }, sh = 'echo $TRACEPARENT > seen; test $NEXUS_ATTEMPT = 2', compensate = { sh = "true" } })
nexus.step("items", { match = "ship", after = "flaky", each = { "private item", "b" }, run = function() return nexus.call("lookup", {}) end })
nexus.step("never", { match = "ship", after = "items", when = false, sh = "true" })
nexus.step("kid", { match = "ship", after = "never", child = "inner" })
nexus.step("caller", { match = "ship", after = "kid", run = function() nexus.run("inner") end })
nexus.step("breaks", { match = "ship", after = "caller", run = function() error("refused \255 " .. token, 0) end })
nexus.step("leaf", { match = "inner", sh = "true" })
nexus.finally("tidy", { when = function(context) return context.note ~= nil end, sh = "true" })`)
	r.do(1, sampledParent, "run", "main.lua", "ship the private goal", "note=private input")
	r.awaitTree(`
run main.lua failed ERROR failed
  step flaky completed
    attempt flaky attempt=1 ERROR transient
    attempt flaky attempt=2
  step items completed
    attempt items item=1 attempt=1
      call lookup item=1 attempt=1
    attempt items item=2 attempt=1
      call lookup item=2 attempt=1
  step never skipped
  step kid completed
    run main.lua completed
      step leaf completed
        attempt leaf attempt=1
      step tidy skipped
  step caller completed
    attempt caller attempt=1
      run main.lua completed
        step leaf completed
          attempt leaf attempt=1
        step tidy skipped
  step breaks failed ERROR failed
    attempt breaks attempt=1 ERROR transient
  undo flaky attempt=1
  step tidy completed
    attempt tidy attempt=1`)
	run := r.await("run main.lua")
	same(t, "the run's parent", run.parent(), callersSpan)
	same(t, "its rollback", run.attribute("nexus.rollback"), "done")
	has(t, run.Status.Message, `step "breaks" failed: refused \xff `)
	for _, s := range r.all() {
		if s.Name == "attempt flaky" && s.attribute("nexus.attempt") == "2" {
			same(t, "the command's TRACEPARENT", read(r.dir, "seen"), "00-"+s.id()+"-01\n")
		}
		if text := s.String(); strings.Contains(text, "private") || strings.Contains(text, "workers/know") {
			t.Errorf("a span gives data away: %s", text)
		}
		if s.StartTimeUnixNano < run.StartTimeUnixNano || s.EndTimeUnixNano > run.EndTimeUnixNano {
			t.Errorf("%s is not within its run", s.Name)
		}
	}
}

func traceResume(t *testing.T, start func(*testing.T, string) *traced) {
	r := start(t, `
nexus.step("asks", { approve = "Go on?", sh = "true" })
nexus.step("mended", { after = "asks", sh = "test -f mended" })`)
	const another = "00-11111111111111111111111111111111-2222222222222222-01"
	r.do(3, "00-malformed", "run", "main.lua")
	r.do(1, another, "approve", "last")
	write(t, r.dir, "mended", "")
	r.do(0, another, "resume", "last")
	r.awaitTree(`
run main.lua failed ERROR failed
  step asks completed
    attempt asks attempt=1
  step mended failed ERROR failed
    attempt mended attempt=1 ERROR transient
  resume main.lua completed
    step mended completed
      attempt mended attempt=1`)
	same(t, "the length of the run's parent", len(r.await("run main.lua").ParentSpanId), 0)
}

func traceReplan(t *testing.T, start func(*testing.T, string) *traced) {
	r := start(t, `
nexus.step("kept", { sh = "true" })
nexus.step("repair", { sh = "touch mended" })
nexus.step("work", { sh = "test -f mended" })
nexus.planner("mender", { plan = function(intent) return { steps = intent.replan and { "kept", "repair", "work" } or { "kept", "work" } } end })`)
	r.do(0, "", "run", "main.lua", "--yes")
	r.awaitTree(`
run main.lua completed
  step kept completed
    attempt kept attempt=1
  step work failed ERROR failed
    attempt work attempt=1 ERROR transient
  step repair completed
    attempt repair attempt=1
  step work completed
    attempt work attempt=1`)
}

func traceModels(t *testing.T, start func(*testing.T, string) *traced) {
	r := start(t, `
nexus.tool("weather", { params = { city = "string" }, read_only = true, run = function(args) return "snow in " .. args.city end })
nexus.step("ask", { instructions = "Find the weather.", tools = { "weather" } })`)
	provider := httptest.NewServer(&fakeProvider{t: t, dir: r.dir})
	defer provider.Close()
	write(t, r.dir, "nexus.toml", fmt.Sprintf(`
model.default = { provider = "ollama", model = "small", base_url = %q, prices = { input = 1e5, output = 5e5 } }
model.balanced = { provider = "ollama", model = "retired", base_url = %[1]q, fallback = "default" }
agent.planexec.synthesis = "never"`, provider.URL))
	r.do(0, "", "run", "main.lua")
	r.awaitTree(`
run main.lua completed
  step ask completed
    attempt ask attempt=1
      chat retired attempt=1 ERROR failed
      chat small attempt=1
      execute_tool weather attempt=1
      chat retired attempt=1 ERROR failed
      chat small attempt=1`)
	chat := r.await("chat small")
	address, _ := url.Parse(provider.URL)
	same(t, "the kind", chat.Kind, tracepb.Span_SPAN_KIND_CLIENT)
	for key, want := range map[string]string{
		"gen_ai.operation.name": "chat", "gen_ai.provider.name": "ollama", "gen_ai.request.model": "small", "nexus.model.purpose": "step",
		"gen_ai.usage.input_tokens": "10", "gen_ai.usage.output_tokens": "3", "server.address": "127.0.0.1", "server.port": address.Port(),
		"nexus.model.cost": "2.5",
	} {
		same(t, key, chat.attribute(key), want)
	}
	same(t, "the tool", r.await("execute_tool weather").attribute("gen_ai.tool.name"), "weather")
	if text := fmt.Sprint(r.all()); strings.Contains(text, "Oslo") || strings.Contains(text, "Find the") {
		t.Errorf("the spans have a part of the conversation: %s", text)
	}
}

func traceRequests(t *testing.T, start func(*testing.T, string) *traced) {
	r := start(t, `
nexus.trigger("push", { webhook = true, overlap = "queue" })
nexus.step("only", { sh = "true" })`)
	const servers, hooks = "11111111111111111111111111111111-2222222222222222", "33333333333333333333333333333333-4444444444444444"
	s := startServerBy(t, r.prepare("00-"+servers+"-01", serveArgs("main.lua")...))
	key := []string{"Idempotency-Key", "once", "Traceparent"}
	requested := s.want(200, "POST /v1/runs?wait=true", "", append(key, sampledParent)...).Run
	same(t, "a repeat from another trace", s.want(202, "POST /v1/runs", "", append(key, "00-"+hooks+"-01")...).Run, requested)
	queued := s.want(202, "POST /hooks/push", "{}", "Traceparent", "00-"+hooks+"-01").Run
	alone := s.want(202, "POST /v1/runs", "", "Traceparent", strings.ToUpper(sampledParent)).Run
	runs := map[string]span{}
	if !eventually(func() bool {
		for _, s := range r.all() {
			if s.Name == "run main.lua" {
				runs[s.attribute("nexus.run.id")] = s
			}
		}
		return len(runs) == 3
	}) {
		t.Fatal(r.tree())
	}
	same(t, "the parent of a request's run", runs[requested].parent(), callersSpan)
	same(t, "the parent of a webhook's run", runs[queued].parent(), hooks)
	same(t, "its trigger", runs[queued].attribute("nexus.trigger"), "push")
	same(t, "the length of a malformed parent", len(runs[alone].ParentSpanId), 0)
}

func traceUnsampled(t *testing.T, start func(*testing.T, string) *traced) {
	r := start(t, `
nexus.step("kid", { match = "outer", child = "inner" })
nexus.step("leaf", { match = "inner", sh = "echo $TRACEPARENT >> seen" })`)
	r.do(0, "00-"+callersSpan+"-00", "run", "main.lua", "outer")
	if seen := read(r.dir, "seen"); !strings.HasPrefix(seen, "00-"+callersSpan[:33]) || !strings.HasSuffix(seen, "-00\n") {
		t.Errorf("the command has TRACEPARENT=%s", seen)
	}
	r.do(0, "", "run", "main.lua", "inner") // Its spans come after any of the first.
	r.awaitTree(`
run main.lua completed
  step leaf completed
    attempt leaf attempt=1`)
}

func TestATraceOutlastsAKill(t *testing.T) {
	skipIfShort(t, "kills a process")
	r := traceLocally(t, `
local service, parent = os.getenv("OTEL_SERVICE_NAME"), os.getenv("TRACEPARENT")
nexus.step("before", { sh = "true" })
nexus.step("cut", { after = "before", idempotent = true, sh = "test $NEXUS_ATTEMPT = 2 || { touch begun; await never; }" })`)
	first := r.prepare(sampledParent, "run", "main.lua")
	check(t, first.Start())
	awaitFile(t, r.dir, "begun")
	r.await("step before")
	killed := uint64(time.Now().UnixNano())
	check(t, first.Process.Kill())
	_ = first.Wait() // It has been killed.
	r.env = append(r.env, "OTEL_SERVICE_NAME=another")
	if output := r.do(0, "", "resume", "last"); strings.Contains(output, "changed") {
		t.Error(output)
	}
	r.awaitTree(`
run main.lua completed
  step before completed
    attempt before attempt=1
  step cut completed
    attempt cut attempt=2`)
	same(t, "the run's parent", r.await("run main.lua").parent(), callersSpan)
	same(t, "that the step began before the kill", r.await("step cut").StartTimeUnixNano < killed, true)
}

func TestOnlyRealRunsAreTraced(t *testing.T) {
	r := traceLocally(t, `
nexus.tool("look", { read_only = true, run = function() return 1 end })
nexus.step("only", { sh = "true" })
nexus.planner("looker", { plan = function() nexus.call("look", {}); return { steps = { "only" } } end })`)
	write(t, r.dir, "main_test.lua", `require("nexus.test")("runs", function(t) t.command("true", ""); t.run() end)`)
	r.do(0, "", "run", "main.lua", "--yes")
	r.do(0, "", "plan", "main.lua")
	r.do(0, "", "show", "last")
	r.do(0, "", "test", "main_test.lua")
	r.awaitTree(`
run main.lua completed
  call look attempt=1
  step only completed
    attempt only attempt=1`)
}

func TestACollectorInTroubleFailsNoRun(t *testing.T) {
	skipIfShort(t, "waits for a collector")
	for name, handler := range map[string]http.HandlerFunc{
		"it answers 401 Unauthorized":            func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusUnauthorized) },
		"it has not answered within the last 2s": func(http.ResponseWriter, *http.Request) { <-t.Context().Done() },
	} {
		server := httptest.NewServer(handler)
		t.Cleanup(server.Close)
		t.Run(name, func(t *testing.T) {
			r := traceLocally(t, `nexus.step("leaks", { sh = "echo $OTEL_EXPORTER_OTLP_HEADERS; sleep 0.3" }) nexus.step("shows", { sh = "echo $OTEL_EXPORTER_OTLP_HEADERS" })`)
			r.env = []string{"OTEL_EXPORTER_OTLP_ENDPOINT=" + server.URL, "OTEL_EXPORTER_OTLP_HEADERS=key=open-sesame"}
			output := r.do(0, "", "run", "main.lua", "--json")
			has(t, strings.Join(strings.Fields(output), " "), name)
			same(t, "the warnings in "+output, strings.Count(output, "some spans are lost"), 1)
			same(t, "the keys in "+output, strings.Count(output, "open-sesame"), 0)
		})
	}
}
