package std

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/vm"
	"github.com/nexus/nexus/runtime/value"
)

const (
	mostPatterns = 256
	mostMatches  = 1_000_000
)

// search returns the pattern and the text, which are the first two arguments, and up to limit matches.
func search(c *Call, limit int) (re *regexp.Regexp, text string, matches [][]int) {
	pattern, text := c.String(1), c.String(2)
	if re = c.patterns[pattern]; re == nil {
		var err error
		re, err = regexp.Compile(pattern)
		c.Check(1, err)
		if c.patterns == nil || len(c.patterns) == mostPatterns {
			c.patterns = map[string]*regexp.Regexp{}
		}
		c.patterns[pattern] = re
	}
	// Each match may take a look at all the rest of the text.
	matches, err := vm.Compute(c.L, len(text)*max(len(pattern), min(limit, len(text))/8), func() ([][]int, error) { return re.FindAllStringSubmatchIndex(text, limit), nil })
	if err == nil && len(matches) > mostMatches {
		err = errors.New("there are more than 1,000,000 matches, which is the limit")
	}
	if err != nil {
		vm.Raise(c.L, c.Fail(err))
	}
	return re, text, matches
}

// captures returns the groups, or the whole match if there are none. A group that took no part is "".
func captures(text string, match []int) (groups []any) {
	if len(match) > 2 {
		match = match[2:]
	}
	for ; len(match) > 0; match = match[2:] {
		groups = append(groups, text[max(match[0], 0):max(match[1], 0)])
	}
	return groups
}

func reMatch(c *Call) (any, error) {
	if _, text, matches := search(c, 1); matches != nil {
		return Results(captures(text, matches[0])), nil
	}
	return nil, nil
}

func reFindAll(c *Call) (any, error) {
	re, text, matches := search(c, mostMatches+1)
	return value.ListOf(matches, func(match []int) any {
		groups := captures(text, match)
		if re.NumSubexp() < 2 {
			return groups[0]
		}
		return groups
	}), nil
}

func reSplit(c *Call) (any, error) {
	_, text, matches := search(c, mostMatches+1)
	var pieces []any
	start := 0
	for _, match := range matches {
		if match[1] > 0 && match[0] < len(text) { // An empty match at either end splits nothing.
			pieces, start = append(pieces, text[start:match[0]]), match[1]
		}
	}
	return append(pieces, text[start:]), nil
}

func reReplace(c *Call) (any, error) {
	fn, isFunction := c.L.Get(3).(*lua.LFunction)
	if _, isText := c.L.Get(3).(lua.LString); !isText && !isFunction {
		c.Want(3, "a string or a function")
	}
	re, text, matches := search(c, mostMatches+1)
	template := lua.LVAsString(c.L.Get(3))
	c.Check(3, checkTemplate(re, template))
	var out strings.Builder
	start := 0
	for _, match := range matches {
		out.WriteString(text[start:match[0]])
		replacement := text[match[0]:match[1]]
		if !isFunction {
			c.Reserve(2 * strings.Count(template, "$") * len(replacement))
			replacement = string(re.ExpandString(nil, template, text, match))
		} else if result := c.apply(fn, captures(text, match)); lua.LVAsBool(result) {
			replacement = c.Text(c.L, result)
		}
		if out.Len()+len(replacement) > out.Cap() {
			c.Reserve(2*out.Cap() + len(replacement))
		}
		out.WriteString(replacement)
		start = match[1]
	}
	out.WriteString(text[start:])
	return out.String(), nil
}

var groupReference = regexp.MustCompile(`\$(\$|\w+|\{\w+\})`)

// checkTemplate refuses a group that the pattern lacks, which would be replaced by nothing.
func checkTemplate(re *regexp.Regexp, template string) error {
	for _, reference := range groupReference.FindAllString(template, -1) {
		name := strings.Trim(reference[1:], "{}")
		if n, err := strconv.Atoi(name); name != "$" && re.SubexpIndex(name) < 0 && (err != nil || n > re.NumSubexp()) {
			return fmt.Errorf("the pattern has no group %s; write ${1}x for a group before a letter, and $$ for a dollar", reference)
		}
	}
	return nil
}

func (c *Call) apply(fn *lua.LFunction, args []any) lua.LValue {
	c.L.Push(fn)
	for _, arg := range args {
		c.L.Push(c.ToLua(c.L, arg))
	}
	c.L.Call(len(args), 1)
	defer c.L.Pop(1)
	return c.L.Get(-1)
}
