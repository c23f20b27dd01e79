package format

import (
	"errors"
	"io"
	"strings"

	lax "go.yaml.in/yaml/v3"
	"go.yaml.in/yaml/v4"

	"github.com/nexus/nexus/runtime/value"
)

// parseLaxYAML is parseYAML for text with a slip that YAML forbids and v4 has no option to allow, but that
// Kubernetes takes and that scripts may rely on: a lone dash as in [-f, -], "x"#comment, or \' in double quotes.
func parseLaxYAML(text string) (roots []*yaml.Node, ok bool) {
	copies := nodeCopies{}
	for decoder := lax.NewDecoder(strings.NewReader(text)); ; {
		var root lax.Node
		if err := decoder.Decode(&root); err != nil {
			return roots, errors.Is(err, io.EOF)
		}
		copied := copies.of(&root, 0)
		if copied == nil {
			return nil, false
		}
		roots = append(roots, copied)
	}
}

// nodeCopies has the copy of each node with an anchor.
type nodeCopies map[*lax.Node]*yaml.Node

// of returns nil for a node that is nested too deep. The two versions number their kinds and styles alike.
func (copies nodeCopies) of(node *lax.Node, depth int) *yaml.Node {
	if depth > value.MaxDepth+1 { // The document's own node counts.
		return nil
	}
	copied := &yaml.Node{
		Kind: yaml.Kind(node.Kind), Style: yaml.Style(node.Style), Tag: node.Tag, Value: node.Value,
		Anchor: node.Anchor, Alias: copies[node.Alias], Line: node.Line, Content: make([]*yaml.Node, len(node.Content)),
	}
	if node.Anchor != "" {
		copies[node] = copied
	}
	for i, child := range node.Content {
		if copied.Content[i] = copies.of(child, depth+1); copied.Content[i] == nil {
			return nil
		}
	}
	return copied
}
