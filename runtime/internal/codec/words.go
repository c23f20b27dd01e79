package codec

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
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

// Words are the names that one run's lines hold in the clear: keys, and the text of plans and
// settings, both whole and between separators.
type Words struct {
	AllText bool // Any text counts, and not only names.

	unread     [][]byte // Most runs never need their words.
	unreadSize int
	packed     []string // Each has the words of one long line.
	known      map[string]bool
	list       []string            // The known, in order.
	byPrefix   map[string][]string // The first so many of them, by the start of their hashes.
	hashed     int
}

// separators end the words of a path, and of a path in a template.
const separators = ".{}"

// planning is the members of a line in which all text counts as names.
var planning = []string{"started", "planned", "resumed"}

// HasSecret reports whether a line may hold a reference.
func HasSecret(line []byte) bool { return bytes.Contains(line, []byte(`\u0000s`)) }

func hasRef(text string) bool { return strings.Contains(text, mark+"s") }

// Add adds the words of the run's next line, which must not change afterwards.
func (w *Words) Add(line []byte) {
	w.unread, w.unreadSize = append(w.unread, line), w.unreadSize+len(line)
}

// Know adds words, as if an earlier line had held them.
func (w *Words) Know(words ...string) {
	if w.known == nil {
		w.known = map[string]bool{}
	}
	for _, word := range words {
		if !w.known[word] && !hasRef(word) {
			w.known[word], w.list = true, append(w.list, word)
		}
	}
}

// Condense lets go of the lines, and keeps only their words.
func (w *Words) Condense() {
	var in jsontext.Decoder
	for _, line := range w.unread {
		w.rewriteWith(&in, line, nil)
	}
	w.unread, w.unreadSize = nil, 0
}

// betweenPacked is in no word, since those are UTF-8.
const betweenPacked = "\xff"

// pack adds the words of a line out of order, in a fraction of the room that they take once they are known.
func (w *Words) pack(line []byte) {
	own := Words{AllText: w.AllText}
	own.rewrite(line, nil)
	w.packed = append(w.packed, strings.Join(own.list, betweenPacked))
}

func (w *Words) catchUp() {
	for _, words := range w.packed {
		w.Know(strings.Split(words, betweenPacked)...)
	}
	w.packed = nil
	w.Condense()
}

func hashOf(word string) string {
	sum := sha256.Sum256([]byte(word))
	return hex.EncodeToString(sum[:8])
}

// Prefix returns 16 bits of a word's hash: enough to ask for it with [Words.Like], and too few to give it away.
func Prefix(word string) string { return hashOf(word)[:4] }

// Like returns the words with a [Prefix].
func (w *Words) Like(prefix string) []string {
	if w.catchUp(); w.byPrefix == nil {
		w.byPrefix = map[string][]string{}
	}
	for ; w.hashed < len(w.list); w.hashed++ {
		word := w.list[w.hashed]
		w.byPrefix[Prefix(word)] = append(w.byPrefix[Prefix(word)], word)
	}
	return w.byPrefix[prefix]
}

// Guesses adds lines, and yields the values that their secrets could have had, were they parts of earlier words.
func (w *Words) Guesses(lines [][]byte) iter.Seq2[secret.Ref, string] {
	var masked []string
	earlier := map[string][]string{}
	for _, line := range lines {
		w.rewrite(line, func(word string) string {
			if _, seen := earlier[word]; !seen {
				masked, earlier[word] = append(masked, word), w.list
			}
			return word
		})
	}
	return func(yield func(secret.Ref, string) bool) {
		for _, word := range masked {
			for _, plain := range earlier[word] {
				if ref, text := valueIn(word, plain); text != "" && !yield(ref, text) {
					return
				}
			}
		}
	}
}

// valueIn returns a masked word's first reference, and what a plain word has in its place, or "".
func valueIn(masked, plain string) (ref secret.Ref, text string) {
	before, rest, _ := strings.Cut(masked, mark+"s")
	body, rest, _ := strings.Cut(rest, ";")
	after, _, _ := strings.Cut(rest, mark)
	ref, _ = parseRef(body) // One that is malformed is no secret's, so its value changes nothing.
	text, starts := strings.CutPrefix(plain, before)
	if end := strings.LastIndex(text, after); starts && end > 0 {
		return ref, text[:end]
	}
	return ref, ""
}

// rewrite learns a line's plain words, and returns it with the others changed, unless change is nil.
// A line that is not JSON stays as it is, for Decode to complain of.
func (w *Words) rewrite(line []byte, change func(word string) string) []byte {
	return w.rewriteWith(new(jsontext.Decoder), line, change)
}

func (w *Words) rewriteWith(in *jsontext.Decoder, line []byte, change func(word string) string) []byte {
	var out []byte
	copied, inPlan := 0, false
	in.Reset(bytes.NewBuffer(line))
	for {
		start := int(in.InputOffset())
		token, err := in.ReadToken()
		if err != nil && copied == 0 {
			return line
		} else if err != nil {
			return append(out, line[copied:]...)
		}
		kind, length := in.StackIndex(in.StackDepth())
		isKey := token.Kind() == '"' && kind == '{' && length%2 == 1
		if isKey && in.StackDepth() == 1 {
			inPlan = slices.Contains(planning, token.String())
		}
		if token.Kind() != '"' && token.Kind() != '0' || !isKey && !inPlan && !w.AllText {
			continue
		}
		text := token.String()
		if changed := w.rewriteText(text, change); changed != text {
			quote := start + bytes.IndexByte(line[start:], '"')
			out, _ = jsontext.AppendQuote(append(out, line[copied:quote]...), changed) // Escaped text is UTF-8.
			copied = int(in.InputOffset())
		}
	}
}

func (w *Words) rewriteText(text string, change func(word string) string) string {
	if w.known[text] {
		return text
	}
	words := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(separators, r) })
	w.Know(words...)
	w.Know(text) // A secret may itself have separators.
	if change == nil || !hasRef(text) {
		return text
	}
	if whole := change(text); whole != text || words[0] == text {
		return whole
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
