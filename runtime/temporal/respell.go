package temporal

import (
	"context"
	"errors"
	"strings"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/secret"
)

// respell spells the names in a line as the run has them already, even if they are a secret as well.
// The workflow knows no secret, so it could not tell that a key is the one that a binding names.
func (t *task) respell(ctx context.Context, line []byte) []byte {
	r := codec.Respeller{Value: t.secrets.Reveal}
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
// Unlike respell, it looks at all of an output's text, so it must put no other secret in the clear.
func (t *task) respellFalse(line []byte) []byte {
	r := codec.Respeller{Words: codec.Words{AllText: true}, Value: func(ref secret.Ref) (string, error) {
		if text, err := t.secrets.Reveal(ref); err != nil || strings.EqualFold(text, "false") {
			return text, err
		}
		return "", errors.ErrUnsupported
	}}
	r.Know("false", "False", "FALSE")
	return r.Line(line)
}
