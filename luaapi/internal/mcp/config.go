package mcp

import (
	"errors"
	"fmt"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/spell"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

var (
	serverName   = regexp.MustCompile(`^[A-Za-z_][\w-]*$`)
	variableName = regexp.MustCompile(`^[^=\x00]+$`)
	headerName   = regexp.MustCompile("^[\\w!#$%&'*+.^`|~-]+$")
	reference    = regexp.MustCompile(`\$\{[A-Za-z_]\w*\}`)
)

// Config is a checked table mcp.NAME.
type Config struct {
	Name string
	Dir  string // Where the command runs.

	Command  argv      `key:"command"`
	Env      templates `key:"env"`
	URL      endpoint  `key:"url"`
	Headers  templates `key:"headers"`
	Tools    globs     `key:"tools"` // Nil for all.
	ReadOnly globs     `key:"read_only"`
}

// Parse reads a table. The error joins one for each mistake, as that of [decode.Table] does.
func Parse(name string, table map[string]any) (Config, error) {
	c := Config{Name: name}
	errs := []error{
		decode.Table(table, &c),
		decode.In("env", c.Env.checkNames(variableName)),
		decode.In("headers", c.Headers.checkNames(headerName)),
	}
	if !serverName.MatchString(name) {
		errs = append(errs, errors.New("a server's name starts with a letter or _, and has only letters, digits, _ and -"))
	}
	switch local, remote := table["command"] != nil, table["url"] != nil; {
	case local && remote:
		errs = append(errs, decode.In("url", errors.New("a server has a command or a url, not both")))
	case local && c.Headers != nil:
		errs = append(errs, decode.In("headers", errors.New("they go with a url; a command takes env")))
	case remote && c.Env != nil:
		errs = append(errs, decode.In("env", errors.New("it goes with a command; a url takes headers")))
	case !local && !remote && errs[0] == nil: // Or else one of them may be misspelt.
		errs = append(errs, errors.New(`missing field "command" or "url"`))
	}
	return c, errors.Join(errs...)
}

type argv []string

func (a *argv) Decode(v any) (err error) {
	if list, _ := value.List(v); len(list) == 0 || list[0] == "" {
		return decode.Want("a list of the program and its arguments", v)
	}
	*a, err = decode.Names(v)
	return err
}

type endpoint struct{ *url.URL }

func (e *endpoint) Decode(v any) (err error) {
	text, _ := v.(string)
	if strings.Contains(text, "${") {
		return errors.New("${VAR} is not read here; send a secret in headers")
	}
	if e.URL, err = url.Parse(text); err != nil || e.Host == "" || e.Scheme != "http" && e.Scheme != "https" {
		return decode.Want("an address that starts with http:// or https://", v)
	}
	return nil
}

// templates are named strings in which ${VAR} stands for a secret.
type templates map[string]string

func (t *templates) Decode(v any) error {
	table, ok := v.(map[string]any)
	if list, isList := value.List(v); !ok && (!isList || len(list) > 0) {
		return errors.New("want a table of names and strings") // What was given may be a secret.
	}
	*t = templates{}
	var errs []error
	for _, name := range slices.Sorted(maps.Keys(table)) {
		text, ok := table[name].(string)
		if !ok {
			errs = append(errs, decode.In(name, decode.Want("a string", table[name])))
		} else if strings.Contains(reference.ReplaceAllString(text, " "), "${") {
			errs = append(errs, decode.In(name, errors.New("after ${ come a variable's name and }")))
		}
		(*t)[name] = text
	}
	return errors.Join(errs...)
}

func (t templates) checkNames(valid *regexp.Regexp) error {
	for _, name := range slices.Sorted(maps.Keys(t)) {
		if !valid.MatchString(name) {
			return fmt.Errorf("%q cannot be a name here", name)
		}
	}
	return nil
}

func (t templates) expand(secrets *secret.Set) (map[string]string, error) {
	expanded := make(map[string]string, len(t))
	for _, name := range slices.Sorted(maps.Keys(t)) {
		var missing error
		expanded[name] = reference.ReplaceAllStringFunc(t[name], func(ref string) string {
			text, err := secrets.Read(strings.Trim(ref, "${}"))
			missing = errors.Join(missing, err)
			return text
		})
		if missing != nil {
			return nil, tool.Mark(missing, tool.ErrPermanent)
		}
	}
	return expanded, nil
}

type globs []string

func (g *globs) Decode(v any) (err error) {
	*g, err = decode.Names(v)
	for _, pattern := range *g {
		if !spell.Pattern(pattern).Valid() {
			err = errors.Join(err, fmt.Errorf("%q is not a well-formed glob", pattern))
		}
	}
	return err
}

// match takes the server's name off a pattern instead of putting it on the tool's, or else
// "search*" would make every tool of a server named search read-only.
func (g globs) match(server, name string) bool {
	return slices.ContainsFunc(g, func(pattern string) bool {
		return spell.Pattern(pattern).Matches(name) || spell.Pattern(strings.TrimPrefix(pattern, server+".")).Matches(name)
	})
}
