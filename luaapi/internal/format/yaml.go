package format

import (
	"errors"
	"io"
	"strings"

	"go.yaml.in/yaml/v4"
	"go.yaml.in/yaml/v4/plugin/loaderlimits"

	"github.com/nexus/nexus/runtime/value"
)

// YAML decodes one document into a value. Keys, dates and times become strings.
func YAML(text string) (any, error) { return normalized(onlyDocument(text, yamlScalar)) }

// YAMLDocuments decodes the documents that are not empty into a list.
func YAMLDocuments(text string) (any, error) {
	documents := []any{}
	err := eachDocument(text, yamlScalar, func(document any, _ int) error {
		documents = append(documents, document)
		return nil
	})
	return normalized(documents, err)
}

// onlyDocument returns the one that is not null, or nil.
func onlyDocument(text string, scalar scalarReader) (only any, err error) {
	err = eachDocument(text, scalar, func(document any, line int) error {
		if only != nil && document != nil {
			return yamlError(line, "it holds more than one document, which only nexus.yaml.decode_all can read")
		} else if document != nil {
			only = document
		}
		return nil
	})
	return only, err
}

// version12 matches a directive that the parser refuses, although it reads by the rules of that version.
var version12 = pattern(`((?:\A|\n\.\.\.[ \t]*(?:#.*)?\n)(?:[ \t]*(?:#.*)?\n)*%YAML[ \t]+1\.)2\b`)

// eachDocument gives take each document that is not empty, with its first line.
func eachDocument(text string, scalar scalarReader, take func(document any, line int) error) error {
	text, err := normalize(text)
	if err != nil {
		return err
	}
	roots, err := parseYAML(version12().ReplaceAllString(text, "${1}1"))
	if err != nil {
		return yamlSyntaxError(text, err)
	}
	walk := yamlWalk{scalar: scalar, anchored: map[*yaml.Node]*anchor{}}
	for _, root := range roots {
		top := root.Content[0]
		if top.Kind == yaml.ScalarNode && top.Tag == "!!null" && top.Value == "" {
			continue
		}
		document, err := walk.read(top)
		if err == nil {
			err = take(document, root.Line)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// parseYAML returns the node of each document.
func parseYAML(text string) (roots []*yaml.Node, err error) {
	loader, err := yaml.NewLoader(strings.NewReader(text), yaml.WithPlugin(loaderlimits.New(loaderlimits.DepthFunc(checkDepth))))
	for err == nil {
		root := new(yaml.Node)
		if err = loader.Load(root); err == nil {
			roots = append(roots, root)
		}
	}
	if errors.Is(err, io.EOF) {
		return roots, nil
	} else if roots, ok := parseLaxYAML(text); ok {
		return roots, nil
	}
	return nil, err
}

// checkDepth stops the parser early. It counts brackets and indentation apart, so the value is measured again.
func checkDepth(depth int, _ *yaml.DepthContext) error {
	if depth > value.MaxDepth {
		return value.ErrTooDeep
	}
	return nil
}
