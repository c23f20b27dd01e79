package codec

import (
	"bytes"
	"errors"
	"iter"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/nexus/nexus/runtime/secret"
)

// A secret is stored as a reference only once it has been read. So one word can be stored in two
// spellings: a plan binds "find.postgres.port", a step then reads the password "postgres", and its
// output has a reference for that key. To a reader who lacks the value, or has a newer one, they
// are two words, where the run saw one.

// Respeller gives such a word its earlier spelling again. It only ever puts in words that earlier
// lines hold in the clear, so it gives no secret away, whatever Value says. It is for one run's lines, in order.
type Respeller struct {
	// Value returns what a secret is supposed to have been, or "".
	Value func(secret.Ref) string
	// AllText has it see to all text, and not only to names: keys, and what plans and settings hold.
	AllText bool

	unread [][]byte // Most runs never need their words.
	known  map[string]bool
	words  []string // The known, in order.
}

// separators end the words of a path, and of a path in a template.
const separators = ".{}"

// planning is the members of a line in which all text counts as names.
var planning = []string{"started", "planned", "resumed"}

// HasSecret reports whether a line may hold a reference.
func HasSecret(line []byte) bool { return bytes.Contains(line, []byte(`\u0000s`)) }

// Know adds words, as if an earlier line had held them.
func (r *Respeller) Know(words ...string) {
	if r.known == nil {
		r.known = map[string]bool{}
	}
	for _, word := range words {
		if !r.known[word] && !hasRef(word) {
			r.known[word], r.words = true, append(r.words, word)
		}
	}
}

// Words returns those that the lines so far hold in the clear.
func (r *Respeller) Words() []string {
	for _, line := range r.unread {
		r.rewrite(line, nil)
	}
	r.unread = nil
	return r.words
}

// Line returns the run's next line, respelled.
func (r *Respeller) Line(line []byte) []byte {
	if !HasSecret(line) {
		r.unread = append(r.unread, line)
		return line
	}
	r.Words()
	return r.rewrite(line, func(word string) string {
		plain, err := unescape(word, r.reveal)
		if plain = escapeBytes(plain); err != nil || slices.ContainsFunc(wordsOf(plain), r.isNew) {
			return word
		}
		return plain
	})
}

func (r *Respeller) isNew(word string) bool { return !r.known[word] }

func (r *Respeller) reveal(ref secret.Ref) (string, error) {
	if r.Value != nil {
		if text := r.Value(ref); text != "" {
			return text, nil
		}
	}
	return "", errors.ErrUnsupported
}

// Guesses yields the values that a secret could have had, were it a part of an earlier word.
func (r *Respeller) Guesses(lines [][]byte) iter.Seq2[secret.Ref, string] {
	return func(yield func(secret.Ref, string) bool) {
		var masked []string
		earlier := map[string][]string{}
		for _, line := range lines {
			r.rewrite(line, func(word string) string {
				if _, seen := earlier[word]; !seen {
					masked, earlier[word] = append(masked, word), r.words
				}
				return word
			})
		}
		for _, word := range masked {
			before, ref, after := aroundRef(word)
			for _, plain := range earlier[word] {
				rest, starts := strings.CutPrefix(plain, before)
				end := strings.LastIndex(rest, after)
				if starts && end > 0 && !yield(ref, rest[:end]) {
					return
				}
			}
		}
	}
}

// aroundRef returns the first reference in a word, and the plain text on either side of it.
func aroundRef(word string) (before string, ref secret.Ref, after string) {
	before, rest, _ := strings.Cut(word, mark+"s")
	body, rest, _ := strings.Cut(rest, ";")
	after, _, _ = strings.Cut(rest, mark)
	ref, _ = parseRef(body) // One that is malformed is no secret's, so guesses about it change nothing.
	return before, ref, after
}

func hasRef(text string) bool { return strings.Contains(text, mark+"s") }

func wordsOf(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(separators, r) })
}

// rewrite learns a line's plain words, and returns it with the others changed, unless change is nil.
// A line that is not JSON stays as it is, for Decode to complain of.
func (r *Respeller) rewrite(line []byte, change func(word string) string) []byte {
	var out []byte
	in, copied, inPlan := jsontext.NewDecoder(bytes.NewBuffer(line)), 0, false
	for {
		start := int(in.InputOffset())
		token, err := in.ReadToken()
		if err != nil {
			return append(out, line[copied:]...)
		}
		kind, length := in.StackIndex(in.StackDepth())
		isKey := token.Kind() == '"' && kind == '{' && length%2 == 1
		if isKey && in.StackDepth() == 1 {
			inPlan = slices.Contains(planning, token.String())
		}
		if token.Kind() != '"' && token.Kind() != '0' || !isKey && !inPlan && !r.AllText {
			continue
		}
		text := token.String()
		if changed := r.rewriteText(text, change); changed != text {
			quote := start + bytes.IndexByte(line[start:], '"')
			out, _ = jsontext.AppendQuote(append(out, line[copied:quote]...), changed) // Escaped text is UTF-8.
			copied = int(in.InputOffset())
		}
	}
}

func (r *Respeller) rewriteText(text string, change func(word string) string) string {
	words := wordsOf(text)
	r.Know(words...)
	r.Know(text) // A secret may itself have separators.
	if change == nil || !hasRef(text) {
		return text
	}
	var out strings.Builder
	for _, word := range words {
		gap, rest, _ := strings.Cut(text, word)
		if text = rest; hasRef(word) {
			word = change(word)
		}
		out.WriteString(gap + word)
	}
	return out.String() + text
}
