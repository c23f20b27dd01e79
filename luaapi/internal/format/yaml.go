package format

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/nexus/nexus/runtime/value"
)

// YAML decodes one document into a value. Keys, dates and times become strings.
func YAML(text string) (any, error) {
	// The mark carries a long integer's digits through the decoder, which would round it.
	mark := rand.Text()
	var document any
	root, err := onlyDocument(yaml.NewDecoder(strings.NewReader(text)))
	if err == nil && root != nil {
		if err = retag(root, mark); err == nil {
			err = root.Decode(&document)
		}
	}
	if err != nil {
		return nil, fmt.Errorf("invalid YAML: %s", strings.Join(strings.Fields(strings.TrimPrefix(err.Error(), "yaml: ")), " "))
	}
	return value.Normalize(value.Map(document, func(leaf any) any {
		text, _ := leaf.(string)
		if digits, ok := strings.CutPrefix(text, mark); ok {
			return value.BigInt(digits)
		}
		return leaf
	}))
}

// onlyDocument returns the one that is not empty, or nil.
func onlyDocument(decoder *yaml.Decoder) (only *yaml.Node, err error) {
	for {
		var next yaml.Node
		switch err := decoder.Decode(&next); {
		case errors.Is(err, io.EOF):
			return only, nil
		case err != nil:
			return nil, err
		case next.Content[0].Tag == "!!null":
		case only != nil:
			return nil, errors.New("it holds more than one document")
		default:
			only = &next
		}
	}
}

// leadingZero matches a mode or a postcode, which is octal to some readers and decimal to others.
var leadingZero = regexp.MustCompile(`^[-+]?0\d+$`)

func retag(node *yaml.Node, mark string) error {
	for i, child := range node.Content {
		if child.Tag != "" && !strings.HasPrefix(child.Tag, "!!") {
			return fmt.Errorf("line %d: the tag %s has no meaning here", child.Line, child.Tag)
		}
		if err := retag(child, mark); err != nil {
			return err
		}
		if child.Kind != yaml.ScalarNode || child.Tag == "!!merge" || child.Tag == "!!str" {
			continue
		}
		number, _ := value.Number(child.Value)
		if node.Kind == yaml.MappingNode && i%2 == 0 || child.Tag == "!!timestamp" || leadingZero.MatchString(child.Value) {
			child.Tag = "!!str"
		} else if big, ok := number.(value.BigInt); ok {
			child.Tag, child.Value = "!!str", mark+string(big)
		}
	}
	return nil
}
