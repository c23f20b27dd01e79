package luatest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestATestThatNeverEndsIsStopped(t *testing.T) {
	defer func(limit, grace time.Duration) { testLimit, testGrace = limit, grace }(testLimit, testGrace)
	testLimit, testGrace = 50*time.Millisecond, 50*time.Millisecond
	dir := t.TempDir()
	for name, text := range map[string]string{
		"main.lua": `local function spin() while true do end end
			nexus.step("spin", { run = spin, compensate = spin })`,
		"main_test.lua": `require("nexus.test")("spins", function(t) pcall(t.run) end)`,
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	result := File{Path: filepath.Join(dir, "main_test.lua")}.Run(t.Context(), "spins")
	if got := strings.Join(result.Failures, "\n"); !strings.Contains(got, "took more than 50ms") {
		t.Errorf("got the failures %q", got)
	}
}
