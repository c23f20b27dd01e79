package command

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/nexus/nexus/cmd/internal/listing"
	"github.com/nexus/nexus/cmd/internal/term"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/spell"
	"github.com/nexus/nexus/runtime/value"
)

var storeCommand = command{
	name: "store", args: "get|set|delete|list NAME [KEY] [VALUE]", usage: "read or change a store that scripts share",
	examples: `nexus store set releases web 1.4.0          the value is text
nexus store set limits retries:=3 --ttl 1h  the value is JSON
nexus store get releases web                prints JSON, or exits with 1
nexus store list alerts disk/               the keys that start so
nexus store delete alerts disk/web1`,
	flags: commonFlags(option("ttl", "have the value that is set expire after `DURATION`")),
	role:  inForeground(useStore),
}

// storeVerbs are given the store's name, and the arguments after it.
var storeVerbs = map[string]func(s *session, name string, args []string) error{
	"get": getFromStore, "set": setInStore, "delete": deleteFromStore, "list": listStore,
}

func useStore(s *session) error {
	switch {
	case len(s.args) == 0:
		return s.usage("say what to do")
	case storeVerbs[s.args[0]] == nil:
		return s.usage(fmt.Sprintf("it cannot %q%s", s.args[0], spell.Hint(s.args[0], maps.Keys(storeVerbs))))
	case len(s.args) == 1:
		return s.usage("name the store")
	case s.flags.IsSet("ttl") && s.args[0] != "set":
		return s.usage("--ttl goes only with set")
	}
	if s.cluster.events != nil { // It warns if there is no worker.
		s.out.show(s.cluster.events, []string{bus.Log}, s.out.console.Observe)
	}
	return storeVerbs[s.args[0]](s, s.args[1], s.args[2:])
}

func getFromStore(s *session, name string, args []string) error {
	if len(args) != 1 {
		return s.usage("get takes one key")
	}
	v, found, err := s.engine.Stores(nil).Get(s.ctx, name, args[0])
	if err != nil {
		return err
	} else if !found {
		return fmt.Errorf("store %q has no key %q", name, args[0])
	}
	return s.out.printJSON(v)
}

func setInStore(s *session, name string, args []string) error {
	key, v, err := keyAndValue(args)
	if err != nil {
		return s.usage(err.Error())
	}
	var ttl time.Duration
	if s.flags.IsSet("ttl") {
		if ttl, err = value.Duration(s.flags.String("ttl")); err != nil || ttl <= 0 {
			return mistake{fmt.Errorf("--ttl: %w", cmp.Or(err, errors.New("want more than zero")))}
		}
	}
	if err := s.engine.Stores(nil).Set(s.ctx, name, key, v, ttl); err != nil || !s.out.json {
		return err
	}
	return s.out.printJSON(map[string]any{"store": name, "key": key})
}

// keyAndValue reads KEY VALUE, KEY=VALUE or KEY:=JSON.
func keyAndValue(args []string) (key string, v any, err error) {
	if len(args) == 2 {
		return args[0], args[1], nil
	}
	key, text, assigns := strings.Cut(strings.Join(args, ""), "=")
	if len(args) != 1 || !assigns {
		return "", nil, errors.New("set takes KEY VALUE or KEY=VALUE for text, and KEY:=JSON for anything else")
	}
	key, isJSON := strings.CutSuffix(key, ":")
	if !isJSON {
		return key, text, nil
	}
	if v, err = value.Decode([]byte(text)); err != nil {
		return "", nil, fmt.Errorf("%s:= takes JSON, and %s= a string: %w", key, key, err)
	}
	return key, v, nil
}

func deleteFromStore(s *session, name string, args []string) error {
	if len(args) != 1 {
		return s.usage("delete takes one key")
	}
	existed, err := s.engine.Stores(nil).Delete(s.ctx, name, args[0])
	switch {
	case err != nil:
		return err
	case s.out.json:
		return s.out.printJSON(map[string]any{"store": name, "key": args[0], "deleted": existed})
	case !existed:
		s.out.remark(fmt.Sprintf("Store %q had no key %q.", name, args[0]))
	}
	return nil
}

func listStore(s *session, name string, args []string) error {
	if len(args) > 1 {
		return s.usage("list takes at most one prefix")
	}
	keys, err := s.engine.Stores(nil).Keys(s.ctx, name, strings.Join(args, ""))
	if err != nil {
		return err
	}
	lines, listed := []string{}, []any{}
	for _, key := range keys {
		lines, listed = append(lines, key.Text), append(listed, listing.StoreKey(key.Text, key.Expires))
	}
	if s.out.json {
		return s.out.printJSON(listed)
	} else if len(lines) == 0 {
		return nil
	}
	return s.out.printText(strings.Join(lines, "\n"))
}

// storeWords completes the verb, and a key that needs no quotes.
func storeWords(s *session, before []string) (words []string) {
	switch len(before) {
	case 0:
		return slices.Sorted(maps.Keys(storeVerbs))
	case 2:
		keys, _ := s.engine.Stores(nil).Keys(s.ctx, before[1], "") // A shell has no use for the error.
		for _, key := range keys {
			if term.ShellWord(key.Text) == key.Text {
				words = append(words, key.Text)
			}
		}
	}
	return words
}
