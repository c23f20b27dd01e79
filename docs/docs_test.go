package docs

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	code        = regexp.MustCompile("(?s)```.*?```")
	localLink   = regexp.MustCompile(`\]\(([^):#\s]*)#?([^):\s]*)\)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.*)`)
	notInAnchor = regexp.MustCompile(`[^\w -]`)
)

func pages(t *testing.T) []string {
	names, _ := filepath.Glob("*.md")
	if len(names) == 0 {
		t.Fatal("there are no pages")
	}
	return names
}

func prose(t *testing.T, page string) string {
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	return code.ReplaceAllString(string(text), "")
}

// anchors names a page's headings as GitHub does.
func anchors(t *testing.T, page string) (names []string) {
	for _, h := range heading.FindAllStringSubmatch(prose(t, page), -1) {
		names = append(names, strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(h[1]), ""), " ", "-"))
	}
	return names
}

func TestLinksLeadSomewhere(t *testing.T) {
	for _, page := range append(pages(t), "../README.md") {
		for _, link := range localLink.FindAllStringSubmatch(prose(t, page), -1) {
			target, anchor := page, link[2]
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(page), link[1])
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if anchor != "" && !slices.Contains(anchors(t, target), anchor) {
				t.Errorf("%s: %s has no heading #%s", page, target, anchor)
			}
		}
	}
}

func TestContentsHaveEachPageOnce(t *testing.T) {
	contents := prose(t, "README.md")
	for _, page := range pages(t) {
		row := "| [" + heading.FindStringSubmatch(prose(t, page))[1] + "](" + page + ") |"
		if count := strings.Count(contents, row); count != 1 && page != "README.md" {
			t.Errorf("README.md has %q %d times", row, count)
		}
	}
}
