package command

import (
	"fmt"
	"io/fs"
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
	for _, name := range manualPages() {
		title, _ := readPage(name)
		pages = append(pages, map[string]any{"page": name, "title": title})
		fmt.Fprintf(&lines, "%-15s %s\n", name, title)
	}
	if s.out.json {
		return s.out.printJSON(map[string]any{"pages": pages})
	}
	return s.out.printText(lines.String() + s.withProgramName("\nnexus docs PAGE prints one. Start with tutorial, and then scripts."))
}

// pageName takes a page as the manual's own links name it too: "docs/Runs.md#previews" is "runs".
func pageName(typed string) string {
	name, _, _ := strings.Cut(strings.ToLower(strings.TrimSpace(typed)), "#")
	return strings.TrimSuffix(strings.TrimPrefix(name, "docs/"), ".md")
}

func manualPages() []string {
	names, _ := fs.Glob(docs.Pages, "*.md") // The pattern is valid.
	for i, file := range names {
		names[i] = strings.TrimSuffix(file, ".md")
	}
	slices.Sort(names)
	return names
}

func readPage(name string) (title, text string) {
	data, _ := docs.Pages.ReadFile(name + ".md") // It is one of manualPages.
	heading, _, _ := strings.Cut(string(data), "\n")
	return strings.TrimSpace(strings.TrimPrefix(heading, "#")), string(data)
}
