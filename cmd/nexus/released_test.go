package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/nexus/nexus/cmd/internal/term"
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

// neutral is where fixtures are made, so that they name no real folder and are stored just as nexus wrote them.
const neutral = "/srv/example"

// claimNeutral makes a folder that lasts until the test ends. Runs also record their user, who must be nobody real.
func claimNeutral(t testing.TB, dir string) {
	if user := term.User(); user != "example" && !strings.HasPrefix(user, "uid ") {
		t.Fatalf("the fixture would name the user %s; its README says how to make it", user)
	}
	check(t, os.Mkdir(dir, 0o755))
	t.Cleanup(func() { check(t, os.RemoveAll(dir)) })
}

func writeZipped(t testing.TB, path string, data []byte) {
	var zipped bytes.Buffer
	zip := gzip.NewWriter(&zipped)
	_, err := zip.Write(data)
	check(t, err)
	check(t, zip.Close())
	check(t, os.WriteFile(path, zipped.Bytes(), 0o644))
}
