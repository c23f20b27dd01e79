package temporal

import (
	"context"
	"strings"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/secret"
)

// respell spells the names in a line as the run has them already, even if they are a secret as well.
// The workflow knows no secret, so it could not tell that a key is the one that a binding names.
func (t *task) respell(ctx context.Context, line []byte) []byte {
	r := codec.Respeller{Value: func(ref secret.Ref) string {
		text, _ := t.secrets.Reveal(ref) // One that was not read from a variable stays a reference.
		return text
	}}
	wanted := r.Wanted(line)
	if wanted == nil {
		return line
	}
	var words []string
	_ = t.ask(ctx, &words, wordsQuery, wanted) // With none, the references stay, and the outcome is not lost.
	r.Know(words...)
	return r.Line(line)
}

// respellFalse leaves the word "false" as it is, even if it is a secret, since a step's when tests for it.
func (t *task) respellFalse(line []byte) []byte {
	r := codec.Respeller{Words: codec.Words{AllText: true}, Value: func(ref secret.Ref) string {
		text, _ := t.secrets.Reveal(ref)
		return only(strings.EqualFold(text, "false"), text)
	}}
	r.Know("false", "False", "FALSE")
	return r.Line(line)
}
