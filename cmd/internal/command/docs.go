package command

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/nexus/nexus/docs"
	"github.com/nexus/nexus/runtime/spell"
)

var docsCommand = command{
	name: "docs", args: "[PAGE]", usage: "print a page of the manual, or list the pages",
	examples: "nexus docs\nnexus docs scripts\nnexus docs cli | less",
	flags:    commonFlags(),
	role:     inForeground(showManual),
}

func showManual(s *session) error {
	if len(s.args) > 1 {
		return s.usage("it takes one page, or none for a list")
	} else if len(s.args) == 0 {
		return listManual(s)
	}
	name := pageName(s.args[0])
	if names := manualPages(); !slices.Contains(names, name) {
		return mistake{fmt.Errorf("the manual has no page %q%s; %s lists them", s.args[0], spell.Hint(name, slices.Values(names)), s.withProgramName("nexus docs"))}
	}
	title, text := readPage(name)
	if s.out.json {
		return s.out.printJSON(map[string]any{"page": name, "title": title, "text": text})
	}
	return s.out.printText(text)
}

func listManual(s *session) error {
	var pages []any
	var lines strings.Builder
	group := ""
	for _, p := range manualContents() {
		pages = append(pages, map[string]any{"page": p.name, "title": p.title, "group": p.group, "covers": p.covers})
		if p.group != group {
			group = p.group
			fmt.Fprintf(&lines, "\n%s\n", group)
		}
		fmt.Fprintf(&lines, "  %-14s %s\n", p.name, strings.ReplaceAll(p.covers, "`", ""))
	}
	if s.out.json {
		return s.out.printJSON(map[string]any{"pages": pages})
	}
	return s.out.printText(s.withProgramName("nexus docs PAGE prints one of these pages.\n") + lines.String())
}

// pageName takes a page as the manual's own links name it too: "docs/Runs.md#previews" is "runs".
func pageName(typed string) string {
	name, _, _ := strings.Cut(strings.ToLower(strings.TrimSpace(typed)), "#")
	return strings.TrimSuffix(strings.TrimPrefix(name, "docs/"), ".md")
}

type manualPage struct{ name, title, group, covers string }

// manualContents reads the manual's own table of contents.
func manualContents() (pages []manualPage) {
	row := regexp.MustCompile(`^\| \[(.*?)\]\((.*?)\.md\) \| (.*) \|`)
	_, contents := readPage("README")
	group := ""
	for line := range strings.Lines(contents) {
		if heading, ok := strings.CutPrefix(line, "## "); ok {
			group = strings.TrimSpace(heading)
		} else if cells := row.FindStringSubmatch(line); cells != nil {
			pages = append(pages, manualPage{name: cells[2], title: cells[1], group: group, covers: cells[3]})
		}
	}
	return pages
}

func manualPages() (names []string) {
	for _, p := range manualContents() {
		names = append(names, p.name)
	}
	slices.Sort(names)
	return names
}

func readPage(name string) (title, text string) {
	data, _ := docs.Pages.ReadFile(name + ".md") // The callers know that it exists.
	heading, _, _ := strings.Cut(string(data), "\n")
	return strings.TrimSpace(strings.TrimPrefix(heading, "#")), string(data)
}
