package term

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/nexus/nexus/runtime/plan"
)

// Mermaid returns a plan as a flowchart. A solid arrow is a dependency, a dotted one an `after`,
// and one labelled "then" the order of a sequential plan where nothing else gives it.
// One that ends in a cross leads from a step to another that is skipped once it has completed.
func Mermaid(p *plan.Plan) string {
	var nodes, edges strings.Builder
	numbers := make(map[string]int, len(p.Steps))
	for i, s := range p.Steps {
		numbers[s.ID] = i + 1
	}
	for i, s := range p.Steps {
		n := i + 1
		label := mermaidText(s.ID)
		if change := p.Changes[s.ID]; change != "" {
			label += mermaidText(" (" + strings.ReplaceAll(string(change), "_", " ") + ")")
		}
		if s.Description != "" {
			label += "<br/>" + mermaidText(strings.Join(strings.Fields(s.Description), " "))
		}
		if s.Await != nil || s.Child != nil {
			label += "<br/>" + mermaidText(stepAction(s))
		} else if s.Poll != nil {
			label += "<br/>" + mermaidText("poll "+pollRhythm(s.Poll))
		}
		if s.Lock != nil {
			label += "<br/>" + mermaidText("lock "+lockTerms(s.Lock))
		}
		if tools, left := p.NoUndo[s.ID]; left {
			label += "<br/>" + mermaidText(noUndo(tools))
		}
		fmt.Fprintf(&nodes, "  s%d[\"%s\"]\n", n, label)

		linked := map[int]bool{0: true} // Zero is a step that is not in the plan.
		link := func(from int, arrow string) {
			if !linked[from] {
				linked[from] = true
				fmt.Fprintf(&edges, "  s%d %s s%d\n", from, arrow, n)
			}
		}
		for _, id := range s.DependsOn {
			link(numbers[id], "-->")
		}
		for _, id := range s.After {
			link(numbers[id], "-.->")
		}
		if !p.Parallel {
			link(n-1, "-->|then|")
		}
		linked = map[int]bool{0: true} // A race is drawn beside any other arrow.
		for _, id := range s.Unless {
			link(numbers[id], "-.-x|unless|")
		}
	}
	for i, id := range p.Dropped {
		fmt.Fprintf(&nodes, "  d%d[\"%s\"]\n  style d%[1]d stroke-dasharray:4\n", i+1, mermaidText(id+" (dropped)"))
	}
	if text := sequel(p); text != "" {
		fmt.Fprintf(&nodes, "  sequel([\"%s\"])\n", mermaidText(text)+only(p.Answer != "", "<br/>"+mermaidText(p.Answer)))
	}
	return only(isLater(p), "---\ntitle: "+planName(p.Round, p.Replan)+"\n---\n") + "flowchart TD\n" + nodes.String() + edges.String()
}

// mermaidText writes as an entity all that Mermaid, Markdown or HTML could take for syntax.
func mermaidText(text string) string {
	runes := []rune(visible(text))
	wordy := func(i int) bool {
		return i >= 0 && i < len(runes) && (unicode.IsLetter(runes[i]) || unicode.IsNumber(runes[i]) || unicode.IsMark(runes[i]))
	}
	var out strings.Builder
	for i, r := range runes {
		withinWord := slices.Contains([]rune("_-./"), r) && wordy(i-1) && wordy(i+1)
		if wordy(i) || withinWord || r == ' ' || r == ',' {
			out.WriteRune(r)
		} else {
			fmt.Fprintf(&out, "#%d;", r)
		}
	}
	return out.String()
}
