package temporal

import (
	"encoding/hex"
	"iter"
	"strings"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/value"
)

// placeholders let a workflow, which knows no secret, pass secrets on. It reads a reference as a word
// that starts with this random text, and writes that word as the reference again. The text is the
// run's own, so nobody who only gives the run data can make up a reference.
type placeholders string

func (s placeholders) codec() *codec.Codec { return codec.New(s, s.reveal) }

func (s placeholders) reveal(ref secret.Ref) (string, error) {
	return string(s) + hex.EncodeToString([]byte(ref.Form+":"+ref.Name)) + "z", nil
}

func (s placeholders) Split(text string) iter.Seq2[string, secret.Ref] {
	return func(yield func(string, secret.Ref) bool) {
		for rest := text; ; {
			plain, after, found := strings.Cut(rest, string(s))
			digits, after, _ := strings.Cut(after, "z")
			decoded, _ := hex.DecodeString(digits) // Only reveal has written it.
			form, name, _ := strings.Cut(string(decoded), ":")
			if !yield(plain, secret.Ref{Name: name, Form: form}) || !found {
				return
			}
			rest = after
		}
	}
}

func (placeholders) Empty() bool                   { return false }
func (placeholders) Names() []string               { return nil }
func (placeholders) Number(any) (secret.Ref, bool) { return secret.Ref{}, false }

// mask returns text for people.
func (s placeholders) mask(text string) string {
	var out strings.Builder
	for plain, ref := range s.Split(text) {
		if out.WriteString(plain); ref.Name != "" {
			out.WriteString(ref.Mask())
		}
	}
	return value.Printable(out.String())
}

// runSecrets has the record name the secrets that a run has read, so that a client which has them
// can mask what was stored in the clear.
type runSecrets struct {
	placeholders
	names *[]string
}

func (s runSecrets) Names() []string { return *s.names }
