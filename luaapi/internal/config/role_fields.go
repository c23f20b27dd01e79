package config

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/value"
)

// cacheWriteMarkup is what Anthropic and OpenAI charge for a write to their caches, against plain input.
const cacheWriteMarkup = 1.25

type prices model.Prices

// Decode takes no discount for granted, so that a budget errs on the safe side.
func (p *prices) Decode(v any) error {
	var given struct {
		Input      float64  `key:"input,required" min:"0" max:"1000000000"`
		Output     float64  `key:"output,required" min:"0" max:"1000000000"`
		Cached     *float64 `key:"cached" min:"0" max:"1000000000"`
		CacheWrite *float64 `key:"cache_write" min:"0" max:"1000000000"`
	}
	err := decode.Table(v, &given)
	*p = prices{Input: given.Input, Output: given.Output, Cached: given.Input, CacheWrite: given.Input * cacheWriteMarkup}
	if given.Cached != nil {
		p.Cached = *given.Cached
	}
	if given.CacheWrite != nil {
		p.CacheWrite = *given.CacheWrite
	}
	return err
}

type headers map[string]string

// Decode repeats no value in an error, since it may be a secret.
func (h *headers) Decode(v any) error {
	table, isTable := v.(map[string]any)
	if list, isList := value.List(v); !isTable && (!isList || len(list) > 0) {
		return errors.New("want a table of names and strings")
	}
	*h = headers{}
	var errs []error
	for _, name := range slices.Sorted(maps.Keys(table)) {
		text, isText := table[name].(string)
		_, twice := (*h)[strings.ToLower(name)]
		switch (*h)[strings.ToLower(name)] = text; {
		case !isWord(name, "!#$%&'*+-.^`|~"):
			errs = append(errs, fmt.Errorf("%q cannot be a header's name", name))
		case twice:
			errs = append(errs, fmt.Errorf("%q is given twice, in different letter cases", name))
		case !isText || strings.ContainsFunc(text, unicode.IsControl):
			errs = append(errs, decode.In(name, errors.New("want a string of one line")))
		default:
			errs = append(errs, decode.In(name, checkReferences(text)))
		}
	}
	return errors.Join(errs...)
}

func checkReferences(text string) error {
	for _, rest := range strings.Split(text, "${")[1:] {
		if variable, _, closed := strings.Cut(rest, "}"); !closed || !isWord(variable, "") {
			return errors.New("after ${ come a variable's name and }")
		}
	}
	return nil
}

// isWord reports whether text is made of ASCII letters, digits, _ and the other characters.
func isWord(text, others string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool {
		return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(others+"_", r)
	})
}
