package llm

import (
	"cmp"
	"regexp/syntax"
	"slices"
	"strings"

	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/value"
)

// schemaRules say what a provider takes in the schema of a tool. One tool that it does not take fails the whole request.
type schemaRules struct {
	// takes reports whether a keyword can be sent. If it is nil, any can, below the top level.
	takes      func(keyword string, v any) bool
	references bool // It follows $ref.
	plainNames bool // It refuses a parameter with a name such as $filter.
	grammar    bool // It may make a grammar of a schema, which takes only what is spelt out.
	openAPI    bool // It wants each schema to have one type, and only that type's keywords.
}

func schemaRulesFor(c model.Config) schemaRules {
	gateway := c.Provider == model.Compatible
	switch {
	case c.Provider == model.Anthropic:
		return schemaRules{references: true, plainNames: true}
	case c.Provider == model.OpenAI:
		return schemaRules{takes: openAITakes, references: true}
	case c.Provider == model.Gemini, gateway && strings.Contains(strings.ToLower(c.Model), "gemini"):
		return schemaRules{takes: geminiTakes, plainNames: true, openAPI: true}
	case c.Provider == model.Ollama:
		return schemaRules{takes: ollamaTakes}
	}
	return schemaRules{takes: anyServerTakes, plainNames: true, grammar: true}
}

// ollamaTakes has the keywords that Ollama keeps, which all others take too. It drops the rest unseen.
func ollamaTakes(keyword string, _ any) bool {
	switch keyword {
	case "type", "description", "enum", "properties", "required", "items", "anyOf":
		return true
	}
	return false
}

func openAITakes(keyword string, v any) bool {
	switch keyword {
	case "pattern":
		return portablePattern(as[string](v))
	case "$ref", "title", "const", "default", "examples", "format", "additionalProperties", "minProperties", "maxProperties",
		"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf", "minLength", "maxLength", "minItems", "maxItems", "uniqueItems":
		return true
	}
	return ollamaTakes(keyword, v)
}

// geminiTakes has the fields of Gemini's Schema, which refuses any other.
func geminiTakes(keyword string, v any) bool {
	switch keyword {
	case "pattern":
		return portablePattern(as[string](v))
	case "format":
		return v == "date-time"
	case "enum":
		return !slices.ContainsFunc(as[[]any](v), func(option any) bool { return as[string](option) == "" })
	case "minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems", "minProperties", "maxProperties":
		return true
	}
	return ollamaTakes(keyword, v)
}

// mostRepeats is the largest count that is sent to a server which may make a grammar of it.
const mostRepeats = 32

// anyServerTakes is for a gateway to any provider, or a server such as llama.cpp's, which fails on most
// patterns and on large counts.
func anyServerTakes(keyword string, v any) bool {
	switch keyword {
	case "minLength", "maxLength", "minItems", "maxItems":
		count, _ := value.Number(value.Text(v))
		return as[float64](count) <= mostRepeats
	case "default", "additionalProperties", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum":
		return true
	}
	return ollamaTakes(keyword, v)
}

// portablePattern reports whether a pattern keeps to what RE2, Python and JavaScript all read.
func portablePattern(pattern string) bool {
	plain := strings.ReplaceAll(strings.ReplaceAll(pattern, `\\`, ""), "(?:", "")
	_, err := syntax.Parse(pattern, syntax.Perl)
	return err == nil && !slices.ContainsFunc([]string{`\p`, `\P`, `\z`, `\Q`, `\x{`, "(?", "[:"}, func(piece string) bool {
		return strings.Contains(plain, piece)
	})
}

// shapeTools returns the request with its tools in shapes that the provider takes, and what gives the calls
// in a reply the real names of their arguments. Calls are still checked against the tools' own schemas.
func shapeTools(c model.Config, r Request) (_ Request, restore func(model.Message) model.Message) {
	rules, renamed := schemaRulesFor(c), map[string]*aliases{}
	r.Tools = slices.Clone(r.Tools)
	for i, tool := range r.Tools {
		r.Tools[i].Params, r.Tools[i].Description = rules.shape(tool.Params, tool.Description)
		if rules.plainNames {
			renamed[tool.Name] = renameParameters(r.Tools[i].Params)
		}
	}
	r.Messages = slices.Clone(r.Messages)
	for i, m := range r.Messages {
		r.Messages[i] = renameArguments(m, renamed, func(a *aliases, name string) string { return cmp.Or(a.byName[name], name) })
	}
	return r, func(m model.Message) model.Message { return renameArguments(m, renamed, (*aliases).name) }
}
