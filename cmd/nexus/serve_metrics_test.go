package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// scrape returns the values of the metrics by their names and labels, but for the script's.
func (s *served) scrape() map[string]float64 {
	s.t.Helper()
	values := map[string]float64{}
	text := regexp.MustCompile(`\{script="[^"]*"\}|script="[^"]*",|,script="[^"]*"`).ReplaceAllString(s.want(200, "GET /metrics", "").Body, "")
	for _, match := range regexp.MustCompile(`(?m)^(nexus_.*) (\S+)$`).FindAllStringSubmatch(text, -1) {
		n, err := strconv.ParseFloat(match[2], 64)
		check(s.t, err)
		values[match[1]] = n
	}
	return values
}

// untilMetrics waits for series to have values, since events and Temporal's lists may lag behind a reply.
func (s *served) untilMetrics(want map[string]float64) (got map[string]float64) {
	s.t.Helper()
	var wrong string
	if !eventually(func() bool {
		got = s.scrape()
		for series, n := range want {
			if actual, ok := got[series]; !ok || actual != n {
				wrong = series
				return false
			}
		}
		return true
	}) {
		s.t.Fatalf("%s is not %v: %v", wrong, want[wrong], got)
	}
	return got
}

const lastSuccess = `nexus_trigger_last_success_timestamp_seconds{trigger="single"}`

// checkMetricsOfRuns needs a new server of served.lua and failingHook. It returns the trigger single's last success.
func checkMetricsOfRuns(s *served) float64 {
	s.want(401, "GET /metrics", "", "Authorization", "")
	s.untilMetrics(map[string]float64{
		"nexus_ready": 1, lastSuccess: 0, `nexus_runs_total{status="failed",trigger="failing"}`: 0, `nexus_runs_queued{trigger="plain"}`: 0,
		`nexus_trigger_skipped_total{reason="overlap",trigger="single"}`: 0, `nexus_runs_needing_attention{reason="rollback"}`: 0,
	})
	s.want(200, "POST /v1/runs?wait=true", `{"goal": "greet"}`)
	s.want(200, "POST /hooks/failing?wait=true", "")
	s.want(200, "POST /hooks/plain?wait=true", "")
	s.want(202, "POST /hooks/plain", "")
	single := s.want(200, "POST /hooks/single?wait=true", "").Run
	same(s.t, "skipped", s.want(200, "POST /hooks/single", "").Skipped, true)
	s.untilMetrics(map[string]float64{`nexus_runs_needing_attention{reason="question"}`: 2, `nexus_runs_waiting{trigger="single"}`: 1, lastSuccess: 0})
	s.want(200, "POST /v1/runs/"+single+"/approve?wait=true", "")
	after := map[string]float64{
		`nexus_runs_total{status="completed",trigger=""}`:                1,
		`nexus_runs_total{status="completed",trigger="single"}`:          1,
		`nexus_runs_total{status="failed",trigger="failing"}`:            1,
		`nexus_run_duration_seconds_count{trigger="single"}`:             1,
		`nexus_run_duration_seconds_count{trigger="plain"}`:              0,
		`nexus_runs_waiting{trigger="plain"}`:                            1,
		`nexus_runs_queued{trigger="plain"}`:                             1,
		`nexus_runs_running{trigger="plain"}`:                            0,
		`nexus_queue_age_seconds{trigger="single"}`:                      0,
		`nexus_runs_needing_attention{reason="question"}`:                1,
		`nexus_trigger_skipped_total{reason="overlap",trigger="single"}`: 1,
	}
	s.untilMetrics(after)
	got := s.untilMetrics(after) // Another scrape counts nothing again.
	same(s.t, "the queue has an age", got[`nexus_queue_age_seconds{trigger="plain"}`] > 0, true)
	same(s.t, "there is a last success", got[lastSuccess] > 0, true)
	same(s.t, "that of a trigger that has only failed", got[strings.Replace(lastSuccess, "single", "failing", 1)], 0)
	return got[lastSuccess]
}

func TestMetrics(t *testing.T) {
	t.Parallel()
	dir := servedDir(t)
	script := read(dir, "main.lua") + failingHook + `
nexus.step("think", { match = "think", run = function() return nexus.llm({ prompt = "Well?" }) end })
nexus.answer("llm.request", function() return { content = "Yes.", usage = { input_tokens = 7, output_tokens = 2, cached_tokens = 3, cost = 0.25 } } end)`
	write(t, dir, "main.lua", script)
	s := startServer(t, dir, "main.lua")
	succeeded := checkMetricsOfRuns(s)
	same(t, "a run with two requests, its step's and its answer's", s.want(200, "POST /v1/runs?wait=true", `{"goal": "think"}`).Error, "")
	write(t, dir, "main.lua", "not Lua")
	s.untilMetrics(map[string]float64{`nexus_model_tokens_total{type="input"}`: 14, `nexus_model_tokens_total{type="output"}`: 4, "nexus_reload_failing": 1})
	s.untilMetrics(map[string]float64{`nexus_model_cache_tokens_total{type="read"}`: 6, "nexus_model_cost_total": 0.5})
	write(t, dir, "main.lua", script+`nexus.trigger("new", { webhook = true, goal = "greet" })`)
	got := s.untilMetrics(map[string]float64{"nexus_reload_failing": 0, `nexus_runs_total{status="failed",trigger="new"}`: 0})
	same(t, "a reload has failed", got["nexus_reload_failures_total"] > 0, true)

	s.kill()
	check(t, nexusIn(dir, "prune", "--older-than", "0s").Run())
	s = startServer(t, dir, "main.lua")
	s.untilMetrics(map[string]float64{lastSuccess: succeeded, `nexus_runs_total{status="completed",trigger="single"}`: 0})

	check(t, os.Rename(filepath.Join(dir, ".state"), filepath.Join(dir, "away")))
	s.untilMetrics(map[string]float64{"nexus_ready": 0})
}

func TestPrometheusAcceptsTheMetricsAndTheManual(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("promtool"); err != nil && os.Getenv("CI") != "" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip("this needs the program promtool, which is in Debian's prometheus")
	}
	dir := servedDir(t)
	metrics := startServer(t, dir, "main.lua").want(200, "GET /metrics", "").Body
	manual := read("../../docs", "operations.md")
	examples := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllStringSubmatch(manual, -1)
	write(t, dir, "config.yml", examples[0][1])
	write(t, dir, "rules.yml", examples[1][1])
	for _, args := range []string{"check metrics", "check config --syntax-only config.yml", "check rules rules.yml"} {
		promtool := exec.Command("promtool", strings.Fields(args)...)
		promtool.Dir, promtool.Stdin = dir, strings.NewReader(metrics)
		if output, err := promtool.CombinedOutput(); err != nil {
			t.Errorf("promtool %s: %v\n%s", args, err, output)
		}
	}
	for _, name := range regexp.MustCompile(`nexus_\w+`).FindAllString(manual, -1) {
		has(t, metrics, "# TYPE "+name+" ")
	}
	for _, name := range regexp.MustCompile(`# TYPE (nexus_\w+)`).FindAllStringSubmatch(metrics, -1) {
		has(t, manual, "`"+name[1]+"`")
	}
}
