package command

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/nexus/nexus/cmd/internal/people"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/spell"
	"github.com/nexus/nexus/runtime/value"
)

var tokenCommand = command{
	name: "token", args: "add|list|revoke [NAME]", usage: "give people their own tokens for the servers of this state folder",
	examples: `nexus token add ann --role run,approve,dba        prints the token, only this once
nexus token add ci --role run --script 'deploy-*'
nexus token list
nexus token revoke ann`,
	flags: commonFlags(
		&cli.StringSliceFlag{Name: "role", Usage: "give the token `ROLES`: run, approve, admin, or any other word as a group"},
		&cli.StringSliceFlag{Name: "script", Usage: "limit the token to the scripts whose names match `GLOB`"}),
	role: inForeground(useTokens),
}

var tokenVerbs = map[string]func(*session) error{"add": addToken, "list": listTokens, "revoke": revokeToken}

func useTokens(s *session) error {
	if len(s.args) == 0 {
		return s.usage("say what to do")
	}
	switch verb := s.args[0]; {
	case people.IsToken(verb):
		return s.usage("say what to do")
	case tokenVerbs[verb] == nil:
		return s.usage(fmt.Sprintf("it cannot %q%s", verb, spell.Hint(verb, maps.Keys(tokenVerbs))))
	case verb != "add" && (s.flags.IsSet("role") || s.flags.IsSet("script")):
		return s.usage("--role and --script go only with add")
	case verb == "list" && len(s.args) != 1:
		return s.usage("list takes no name")
	case verb != "list" && len(s.args) != 2:
		return s.usage(verb + " takes one name")
	default:
		return tokenVerbs[verb](s)
	}
}

func addToken(s *session) (err error) {
	token := people.NewToken()
	t := runtime.Token{Hash: people.Hash(token), Name: strings.TrimSpace(s.args[1]), Added: time.Now()}
	if err := people.CheckName(t.Name); err != nil {
		return mistake{err}
	}
	if t.Roles, err = people.ParseRoles(s.flags.StringSlice("role")); err != nil {
		return mistake{fmt.Errorf("--role: %w", err)}
	}
	if t.Scripts, err = people.ParseScripts(s.flags.StringSlice("script")); err != nil {
		return mistake{fmt.Errorf("--script: %w", err)}
	}
	tokens, err := s.engine.Tokens()
	if err != nil {
		return err
	}
	others, err := tokens.All()
	if err != nil {
		return err
	}
	if added, err := tokens.Add(t); err != nil {
		return err
	} else if !added {
		return mistake{fmt.Errorf("%s has a token already; to replace it, first use %s", t.Name, s.program()+" token revoke "+t.Name)}
	}
	for _, doubt := range doubtsAbout(t, others) {
		s.out.console.Warn(doubt)
	}
	if s.out.json {
		data := tokenData(t)
		data["token"] = token
		err = s.out.printJSON(data)
	} else {
		err = s.out.printText(token)
	}
	if err != nil { // Nobody has it, so it would only hold the name.
		_, _ = tokens.Remove(t.Name)
	}
	return err
}

// doubtsAbout returns what may be a mistake in a new token.
func doubtsAbout(t runtime.Token, others []runtime.Token) (doubts []string) {
	for _, group := range people.Groups(t.Roles) {
		if role := people.MeantRole(group); role != "" && !people.Has(t.Roles, role) {
			doubts = append(doubts, fmt.Sprintf("%q is taken as a group, and allows nothing by itself (did you mean the role %q?)", group, role))
		}
		if slices.ContainsFunc(others, func(other runtime.Token) bool { return strings.EqualFold(other.Name, group) }) {
			doubts = append(doubts, fmt.Sprintf("the group %q is also a token's name, and a question for that is for both", group))
		}
	}
	if slices.ContainsFunc(others, func(other runtime.Token) bool { return people.Has(other.Roles, t.Name) }) {
		doubts = append(doubts, fmt.Sprintf("the name %q is also a group, and a question for that is for both", t.Name))
	}
	return doubts
}

func tokenData(t runtime.Token) map[string]any {
	return value.Fields(map[string]any{
		"name": t.Name, "roles": value.Strings(t.Roles), "scripts": value.Strings(t.Scripts), "added": t.Added.UTC().Format(time.RFC3339),
	})
}

func allTokens(s *session) ([]runtime.Token, error) {
	tokens, err := s.engine.Tokens()
	if err != nil {
		return nil, err
	}
	return tokens.All()
}

func listTokens(s *session) error {
	all, err := allTokens(s)
	if err != nil {
		return err
	}
	if s.out.json {
		return s.out.printJSON(append([]any{}, value.ListOf(all, func(t runtime.Token) any { return tokenData(t) })...))
	}
	s.out.printer().Tokens(all, time.Now())
	return nil
}

// revokeToken also takes the token itself, for one that is found where it should not be.
func revokeToken(s *session) error {
	all, err := allTokens(s)
	if err != nil {
		return err
	}
	given := strings.TrimSpace(s.args[1])
	i := slices.IndexFunc(all, func(t runtime.Token) bool { return strings.EqualFold(t.Name, given) || t.Hash == people.Hash(given) })
	if i < 0 && people.CheckName(given) != nil { // It may be most of a token, so it is not repeated.
		return mistake{fmt.Errorf("there is no such token in %s", s.stateDir)}
	} else if i < 0 {
		return mistake{fmt.Errorf("%s has no token in %s%s", given, s.stateDir, spell.Hint(given, slices.Values(tokenNames(all))))}
	}
	tokens, err := s.engine.Tokens()
	if err == nil {
		_, err = tokens.Remove(all[i].Name)
	}
	if err != nil {
		return err
	} else if s.out.json {
		return s.out.printJSON(map[string]any{"name": all[i].Name, "revoked": true})
	}
	return s.out.printText("The token of " + all[i].Name + " is revoked.")
}

func tokenNames(all []runtime.Token) (names []string) {
	for _, t := range all {
		names = append(names, t.Name)
	}
	return names
}

// tokenWords completes the verb, and a name to revoke.
func tokenWords(s *session, before []string) []string {
	if len(before) == 0 {
		return slices.Sorted(maps.Keys(tokenVerbs))
	} else if !slices.Equal(before, []string{"revoke"}) {
		return nil
	}
	all, _ := allTokens(s) // A shell has no use for the error.
	return tokenNames(all)
}
