package codec

import (
	"bytes"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

	"github.com/nexus/nexus/runtime/secret"
)

// Respeller gives a word that holds a secret the spelling that it has in the run's [Words]. It only
// puts in a word that an earlier line holds in the clear, and whole. It is for one run's lines, in order.
type Respeller struct {
	Words
	// Value, if set, returns what a secret is supposed to have been. One that it lacks stays a
	// reference. A line's own notes go first.
	Value Reveal
	// Found, if set, is told what a note shows a secret to have been.
	Found func(secret.Ref, string)
}

// Line adds the run's next line, and returns it respelled.
func (r *Respeller) Line(line []byte) []byte {
	notes := notesIn(line)
	if notes == nil && (r.Value == nil || !HasSecret(line)) {
		r.Add(line)
		return line
	}
	r.catchUp()
	return r.rewrite(line, func(masked string) string {
		if plain, noted := r.follow(notes[hashOf(masked)]); noted {
			if r.Found != nil {
				r.Found(valueIn(masked, plain))
			}
			return plain
		}
		if plain, ok := spellOut(masked, r.Value); ok && r.known[plain] {
			return plain
		}
		return masked
	})
}

// Wanted returns the [Prefix] of each word that Line would look for in respelling a line.
func (r *Respeller) Wanted(line []byte) (prefixes []string) {
	if HasSecret(line) {
		(&Words{AllText: r.AllText}).rewrite(line, func(masked string) string {
			if plain, ok := spellOut(masked, r.Value); ok {
				prefixes = append(prefixes, Prefix(plain))
			}
			return masked
		})
	}
	slices.Sort(prefixes)
	return slices.Compact(prefixes)
}

// spellOut returns a word as it would be stored if its secrets were none.
func spellOut(masked string, value Reveal) (plain string, ok bool) {
	if value == nil {
		return "", false
	}
	plain, err := unescape(masked, value)
	return escapeBytes(plain), err == nil
}

// A writer knows which words are the same, and notes it in the line: "spelled" lists the hash of
// each masked word with that of the plain one. The journal has held that word in the clear all along.

// mostUnread is how many bytes of lines a writer keeps before it boils them down to their words.
const mostUnread = 256 << 10

// annotate adds the run's next line, and returns it with its notes.
func (w *Words) annotate(line []byte, value Reveal) []byte {
	if !HasSecret(line) {
		if len(line) > mostUnread { // A large plan has words for each of its steps.
			w.pack(line)
		} else if w.Add(line); w.unreadSize > mostUnread {
			w.Condense()
		}
		return line
	}
	var notes []string
	w.catchUp()
	w.rewrite(line, func(masked string) string {
		plain, ok := spellOut(masked, value)
		if !ok || !w.known[plain] {
			return masked
		}
		notes = append(notes, hashOf(masked)+":"+hashOf(plain))
		return plain
	})
	if notes == nil {
		return line
	}
	slices.Sort(notes)
	list, _ := json.Marshal(slices.Compact(notes)) // They are hexadecimal.
	return slices.Concat(bytes.TrimSuffix(line, []byte("}\n")), []byte(`,"spelled":`), list, []byte("}\n"))
}

func notesIn(line []byte) (notes map[string]string) {
	var l struct {
		Spelled []string `json:"spelled"`
	}
	if bytes.HasSuffix(bytes.TrimSpace(line), []byte(`"]}`)) { // No fact is a list.
		_ = json.Unmarshal(line, &l) // Decode says what is wrong with it.
	}
	for _, note := range l.Spelled {
		if notes == nil {
			notes = map[string]string{}
		}
		masked, plain, _ := strings.Cut(note, ":")
		notes[masked] = plain
	}
	return notes
}

func (w *Words) follow(hash string) (word string, found bool) {
	if len(hash) >= 4 {
		for _, word := range w.Like(hash[:4]) {
			if hashOf(word) == hash {
				return word, true
			}
		}
	}
	return "", false
}
