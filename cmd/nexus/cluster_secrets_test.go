package main

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// TestSecretsAsNamesOnTemporal makes each of the journal's cases anew, and wants the same calls as there.
func TestSecretsAsNamesOnTemporal(t *testing.T) {
	if racing() {
		t.Skip("it starts some hundred processes, each of which the race detector makes several times slower")
	}
	c := startCluster(t)
	today := filepath.Join(c.bin, "nexus")
	files, err := filepath.Glob(filepath.Join(fixtures, "journal", "secrets-1", "*.txtar"))
	if len(files) == 0 {
		t.Fatal("there are no cases", err)
	}
	cases := map[string]string{}
	for _, file := range files {
		name, _, _ := strings.Cut(filepath.Base(file), ".")
		switch {
		case strings.HasSuffix(name, "-rotated"):
			cases[name] = "PASSWORD=marlin exits 0 approve last"
		case name == "when-value":
			cases[name] = "PASSWORD=false exits 0 approve last"
		default:
			cases[name] = "PASSWORD=postgres exits 0 approve last"
		}
	}
	c.eachCase(t, cases, func(f *fleet, commands string) {
		f.shell(today, ". ./recipe.sh")
		shown := f.shell(today, "nexus show last --json")
		has(f.t, shown, `"question":"Ship?"`)
		// A word that the run held in the clear before it read the secret stays in the clear.
		if strings.Contains(f.t.Name(), "-early") {
			same(f.t, "the secret is shown", strings.Contains(shown, "postgres"), false)
		}
		shown = f.shell(today, "PASSWORD=postgres nexus show last --json")
		same(f.t, "the secret is shown to a client that has it", strings.Contains(shown, "postgres"), false)
		same(f.t, "the calls", countKeys(f.carryOn(today, commands)), countKeys(read(f.dir, "calls")))
	})
}

// countKeys numbers a log's keys as they come, since new runs have others than the release's.
func countKeys(log string) string {
	var keys []string
	return regexp.MustCompile(`key=\S+`).ReplaceAllStringFunc(log, func(key string) string {
		if !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
		return fmt.Sprint("key=", slices.Index(keys, key))
	})
}
