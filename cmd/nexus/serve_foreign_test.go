package main

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const foreignScript = `
nexus.inputs({ version = "string?" })
nexus.trigger("push", { webhook = true, overlap = "allow", context = function(payload) return { version = payload.version } end })
nexus.step("more", { ask = { question = nexus.text("After ${version}?"), returns = { version = "string" } } })
`

func TestAServerTakesOtherPeoplesFiles(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write(t, dir, "main.lua", foreignScript)
	write(t, dir, "in.yaml", "version: 1.30")
	s, file := startServer(t, dir, "main.lua"), filepath.Join(dir, "in.yaml")

	has(t, outcomeOf(t, s.command("run", "main", "--input", file, "--json")).stdout, "After 1.30?")
	has(t, outcomeOf(t, s.command("reply", "last", "--input", file, "--json")).stdout, `"outputs":{"more":{"version":"1.30"}}`)
	fire := []string{"trigger", "fire", "main.lua", "push", "--input", file, "--json"}
	for _, fired := range []outcome{outcomeOf(t, s.command(fire...)), outcomeOf(t, nexusIn(dir, fire...))} {
		run := regexp.MustCompile(`"run":"(\w+)"`).FindStringSubmatch(fired.stdout)
		if run == nil {
			t.Fatalf("%+v", fired)
		}
		has(t, s.until(run[1], "waiting").Body, "After 1.30?")
	}

	run := s.want(202, "POST /hooks/push", `{"version": "a", "version": "b\ud83d"}`).Run
	has(t, s.until(run, "waiting").Body, "After b\uFFFD?")

	refusal := s.want(400, "POST /v1/runs", `{"context": {"`+strings.Repeat("k", 1<<20)+`": 1}}`).Body
	if has(t, refusal, "bytes are cut here"); len(refusal) > 16<<10 {
		t.Errorf("the refusal has %d bytes", len(refusal))
	}
}
