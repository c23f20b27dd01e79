package main

import (
	"regexp"
	"testing"
)

var timeOrID = regexp.MustCompile(`<?\b[\d.]+m?s\b|\brun [a-z0-9]{12}\b`)

// TestReadme wants the README to show just what its script prints, times and ids aside.
func TestReadme(t *testing.T) {
	follow(t, "../../README.md", func(shown, printed string) bool {
		return timeOrID.ReplaceAllString(shown, "…") == timeOrID.ReplaceAllString(printed, "…")
	})
}
