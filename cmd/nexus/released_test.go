package main

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const fixtures = "../../testdata"

// released returns the checksum of each file that a release has stored, by its path.
func released(t testing.TB) map[string]string {
	sums := map[string]string{}
	for line := range strings.Lines(read(fixtures, "released.sha256")) {
		sum, name, _ := strings.Cut(strings.TrimSpace(line), "  ")
		sums[filepath.Join(fixtures, name)] = sum
	}
	if len(sums) == 0 {
		t.Fatal("released.sha256 lists nothing")
	}
	return sums
}

// Users have such data too, so a test that fails on it calls for a change of the code.
func TestReleasedFixturesAreUnchanged(t *testing.T) {
	for path, want := range released(t) {
		data, err := os.ReadFile(path)
		if err != nil || fmt.Sprintf("%x", sha256.Sum256(data)) != want {
			t.Errorf("%s is not as it was released (%v)", path, err)
		}
	}
}

// refuseReleased ends a test that is about to make a folder of released fixtures anew.
func refuseReleased(t testing.TB, folder string) {
	for path := range released(t) {
		if filepath.Dir(path) == filepath.Clean(folder) {
			t.Fatalf("%s has been released, and is never made anew; use a new folder", folder)
		}
	}
}
