package tool

import (
	"fmt"
	"regexp"
	"strings"
)

// compilePattern reads a parameter's pattern. Most Lua patterns are also valid regular expressions,
// which would then refuse every right value, so they are told apart here.
func compilePattern(pattern string) (*regexp.Regexp, error) {
	if item := luaItemIn(pattern); item != "" {
		return nil, fmt.Errorf("`pattern` is a regular expression, but %s belongs to Lua's patterns; write %s, or \\x25 for a percent sign",
			item, luaItems[item])
	}
	compiled, err := regexp.Compile(pattern)
	if err != nil {
		return nil, fmt.Errorf("`pattern` is not a regular expression in RE2's syntax: %s", strings.TrimPrefix(err.Error(), "error parsing regexp: "))
	}
	return compiled, nil
}

// luaItems translates the items that give a Lua pattern away.
var luaItems = map[string]string{
	"%a": "[A-Za-z]", "%d": `\d`, "%l": "[a-z]", "%p": "[[:punct:]]", "%s": `\s`, "%S": `\S`, "%u": "[A-Z]",
	"%w": "[A-Za-z0-9]", "%x": "[0-9A-Fa-f]", "%.": `\.`, "%-": "-",
}

func luaItemIn(pattern string) string {
	inSet := false
	for i := 0; i+1 < len(pattern); i++ {
		switch pair := pattern[i : i+2]; {
		case pair[0] == '\\':
			i++
		case pair[0] == '[' || pair[0] == ']':
			inSet = pair[0] == '['
		case inSet && (pair == "%." || pair == "%-"): // Sets such as [\w.%-] are common in regular expressions.
		case luaItems[pair] != "":
			return pair
		}
	}
	return ""
}
