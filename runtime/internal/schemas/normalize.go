package schemas

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/nexus/nexus/runtime/value"
)

const (
	deepest  = 32      // Schemas within schemas.
	largest  = 1 << 20 // In bytes, roughly.
	overhead = 32      // What each schema counts as, apart from its keywords.

	// Definitions is how each reference in a normal schema starts.
	Definitions = "#/$defs/"
)

// Options say what else [Normalize] does.
type Options struct {
	RE2     bool // Patterns that RE2 cannot compile are left out.
	Explain bool // Descriptions tell of the rules that are left out.
}

// Normalize returns a schema that is valid in draft 2020-12, is of bounded size and depth, and refers only
// to its own $defs. It leaves out each keyword that is in the way of that, and so may take more values
// than the given one, but never fewer. exact is true if it takes the same.
func Normalize(root object, options Options) (normal object, exact bool) {
	d := newDocument(root)
	if normal, exact = newNormalizer(d, options, true).run(); !exact && d.referrers != nil {
		normal, _ = newNormalizer(d, options, false).run() // What is lost may be behind any reference.
	}
	return normal, exact
}

type normalizer struct {
	*document
	Options
	oldDraft  bool
	trustRefs bool // What references lead to is taken to be exact.
	room      int

	names   map[identity]string // In $defs.
	defs    object
	targets []object // Those that have a name, in order.
}

func newNormalizer(d *document, options Options, trustRefs bool) *normalizer {
	return &normalizer{
		document: d, Options: options, oldDraft: IsOldDraft(text(d.root, "$schema")), trustRefs: trustRefs,
		room: largest, names: map[identity]string{}, defs: object{},
	}
}

func (n *normalizer) run() (object, bool) {
	normal, exact := n.schema(n.root, 0)
	for i := 0; i < len(n.targets); i++ {
		definition, same := n.schema(n.targets[i], 0)
		n.defs[n.names[identityOf(n.targets[i])]], exact = definition, exact && same
	}
	if len(n.defs) > 0 {
		normal["$defs"] = n.defs
	}
	return normal, exact
}

func (n *normalizer) fits(bytes int) bool {
	if bytes > n.room {
		return false
	}
	n.room -= bytes
	return true
}

// schema returns a normal schema, and whether that takes the same values.
func (n *normalizer) schema(given object, depth int) (object, bool) {
	own, normal, inexact := upgraded(given, n.oldDraft), object{}, map[string]bool{}
	heavy := n.heavy(given)
	// A schema's own keywords come first, in case its children use up the room.
	keywords := Keys(own)
	slices.SortStableFunc(keywords, func(a, b string) int { return cmp.Compare(formOf(a), formOf(b)) })
	for _, keyword := range keywords {
		var v any
		kept, exact := false, false
		switch {
		case heavy && (keyword == "$ref" || slices.Contains(inPlace[:], keyword)):
		case keyword == "$ref":
			v, kept = n.reference(given)
			exact = kept && n.trustRefs
		case formOf(keyword) == none:
			v, kept, exact = n.plain(keyword, own[keyword])
		case depth < deepest:
			v, kept, exact = n.children(keyword, own[keyword], depth+1)
		}
		if kept {
			normal[keyword] = v
		}
		if !exact {
			inexact[keyword] = true
		}
	}
	if len(inexact) > 0 {
		loosen(normal, own, inexact)
		n.explain(normal, own)
	}
	return normal, len(inexact) == 0
}

func (n *normalizer) plain(keyword string, given any) (v any, kept, exact bool) {
	v, valid, known := plainValue(keyword, given)
	if pattern, _ := v.(string); keyword == "pattern" && !n.takes(pattern) {
		return nil, false, false
	}
	kept = known && valid && (keyword == "type" || n.fits(len(keyword)+len(value.Text(v))))
	return v, kept, kept || !known || annotates(keyword)
}

func (n *normalizer) takes(pattern string) bool {
	if !n.RE2 {
		return true
	}
	if len(pattern) > n.room {
		return false
	}
	_, err := regexp.Compile(pattern)
	return err == nil
}

func (n *normalizer) children(keyword string, given any, depth int) (v any, kept, exact bool) {
	list, _ := given.([]any)
	byName, isObject := given.(object)
	size, exact := overhead*max(1, len(list)), true
	switch formOf(keyword) {
	case listed:
		kept = len(list) > 0
	case named:
		kept = isObject
		usable := object{}
		for name, child := range byName {
			if keyword != "patternProperties" || n.takes(name) {
				usable[name], size = child, size+overhead+len(name)
			}
		}
		given, exact = usable, len(usable) == len(byName)
	default:
		_, isBool := given.(bool)
		kept = isObject || isBool
	}
	if !kept || !n.fits(size) {
		return nil, false, false
	}
	v = mapHeld(keyword, given, func(child any) any {
		if _, isBool := child.(bool); isBool {
			return child
		}
		schema, ok := child.(object)
		normal, same := n.schema(schema, depth)
		exact = exact && ok && same
		return normal
	})
	return v, true, exact
}

func (n *normalizer) reference(referrer object) (_ string, kept bool) {
	target := n.target(referrer)
	if target == nil || !n.fits(overhead+longestName) {
		return "", false
	}
	id := identityOf(target)
	if n.names[id] == "" {
		name := nameFor(referenceOf(referrer))
		for n.defs[name] != nil {
			name = fmt.Sprint(name, "_", len(n.targets))
		}
		n.names[id], n.defs[name], n.targets = name, true, append(n.targets, target)
	}
	return Definitions + n.names[id], true
}

const longestName = 64

// nameFor returns the last part of a reference, in characters that need no escape.
func nameFor(reference string) string {
	name := strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' {
			return r
		}
		return '_'
	}, reference[strings.LastIndexAny(reference, "/#")+1:])
	return cmp.Or(name[:min(len(name), longestName)], "root")
}

// loosen gives up the keywords that would refuse more values because others now take more.
func loosen(normal, given object, inexact map[string]bool) {
	drop := func(when bool, keywords ...string) {
		for _, keyword := range keywords {
			if when {
				delete(normal, keyword)
			}
		}
	}
	fewer := func(keyword string) bool {
		before, _ := given[keyword].(object)
		after, _ := normal[keyword].(object)
		return len(after) < len(before)
	}
	drop(true, "unevaluatedProperties", "unevaluatedItems")
	drop(inexact["not"], "not")
	drop(inexact["if"], "if", "then", "else")
	drop(inexact["contains"], "maxContains")
	drop(inexact["minContains"], "contains", "maxContains")
	drop(inexact["prefixItems"] && normal["prefixItems"] == nil, "items")
	drop(fewer("properties") || fewer("patternProperties"), "additionalProperties")
	if options := normal["oneOf"]; options != nil && inexact["oneOf"] {
		if delete(normal, "oneOf"); normal["anyOf"] == nil {
			normal["anyOf"] = options
		} else {
			all, _ := normal["allOf"].([]any)
			normal["allOf"] = append(all, object{"anyOf": options})
		}
	}
}

func (n *normalizer) explain(normal, given object) {
	lost := object{}
	for _, keyword := range []string{"pattern", "not", "if", "then", "else"} {
		if v := given[keyword]; n.Explain && n.room > 0 && v != nil && normal[keyword] == nil {
			lost[keyword] = v
			n.room -= len(value.Text(v))
		}
	}
	if len(lost) > 0 {
		normal["description"] = Explained(text(normal, "description"), lost)
	}
}
