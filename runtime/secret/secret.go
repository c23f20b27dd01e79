// Package secret keeps the values of environment variables out of what nexus shows and stores.
//
// It knows a secret as it is, line by line, and in its JSON-escaped, URL-escaped and base64 forms.
// It cannot follow any other transformation.
package secret

import (
	"cmp"
	"fmt"
	"iter"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/nexus/nexus/runtime/value"
)

// Set is the secrets that have been read. Its zero value is empty, and it is safe for concurrent use.
type Set struct {
	LookupEnv func(name string) (string, bool) // Where Read looks; nil is the process's environment.

	adding sync.Mutex
	names  atomic.Pointer[[]string]
	forms  atomic.Pointer[[]form]
	others atomic.Pointer[Set]
}

// Ref stands for a secret in one of its forms.
type Ref struct {
	Name string // Of the environment variable.
	Form string // Empty for the secret as it is.
}

// Mask returns what is shown in the secret's place.
func (r Ref) Mask() string { return "[secret " + r.Name + "]" }

// Read returns the value of an environment variable, which is masked from then on.
func (s *Set) Read(name string) (string, error) {
	secret := os.Getenv(name)
	if s.LookupEnv != nil {
		secret, _ = s.LookupEnv(name)
	}
	if secret == "" {
		return "", fmt.Errorf("the secret %s is missing: set that environment variable", name)
	}
	s.Add(name, secret)
	s.adding.Lock()
	defer s.adding.Unlock()
	if names := s.Names(); !slices.Contains(names, name) {
		s.names.Store(new(append(slices.Clip(names), name)))
	}
	return secret, nil
}

// Add has a value masked from now on, as the secret with the name.
func (s *Set) Add(name, secret string) {
	s.adding.Lock()
	defer s.adding.Unlock()
	forms := slices.Clip(s.own())
	if secret == "" || slices.Contains(forms, form{Ref{Name: name}, secret}) {
		return
	}
	for _, f := range formsOf(name, secret) {
		if !slices.ContainsFunc(forms, func(known form) bool { return known.text == f.text && known.wraps() == f.wraps() }) {
			forms = append(forms, f)
		}
	}
	s.forms.Store(&forms)
}

// Include has all that another set masks now masked by this one too.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (s *Set) Include(other *Set) {
	s.adding.Lock()
	defer s.adding.Unlock()
	forms := slices.Clip(s.own())
	for _, f := range other.own() {
		if !slices.Contains(forms, f) {
			forms = append(forms, f)
		}
	}
	s.forms.Store(&forms)
}

// Follow has the secrets of another set masked too, those that it gets later included. As they may
// be many, they are known only as they are, and in no other form.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (s *Set) Follow(others *Set) { s.others.Store(others) }

// Guard is Add for a secret that the script has not asked for. One so short that it might be an
// ordinary word is left alone.
func (s *Set) Guard(name, secret string) {
	if len(secret) >= 8 {
		s.Add(name, secret)
	}
}

// Reveal reads the secret that a reference names, and returns it in the reference's form.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (s *Set) Reveal(ref Ref) (string, error) {
	secret, err := s.Read(ref.Name)
	if err != nil || ref.Form == "" {
		return secret, err
	}
	for _, f := range formsOf(ref.Name, secret) {
		if f.Ref == ref {
			return f.text, nil
		}
		if piece, ok := f.piece(ref.Form); ok && f.wraps() {
			return piece, nil
		}
	}
	return "", fmt.Errorf("the secret %s has changed its shape, and no longer has a part %q", ref.Name, ref.Form)
}

// Names returns those of the secrets that have been read, in that order.
func (s *Set) Names() []string {
	if s.Empty() || s.names.Load() == nil {
		return nil
	}
	return *s.names.Load()
}

// Empty reports whether there is nothing to mask. So it is with a nil set.
func (s *Set) Empty() bool { return s == nil || len(s.own())+len(s.others.Load().own()) == 0 }

// all yields what is masked.
func (s *Set) all(yield func(form) bool) {
	if s == nil {
		return
	}
	for _, f := range s.own() {
		if !yield(f) {
			return
		}
	}
	for _, f := range s.others.Load().own() {
		if f.Form == "" && !yield(f) {
			return
		}
	}
}

func (s *Set) own() []form {
	if s == nil {
		return nil
	}
	if forms := s.forms.Load(); forms != nil {
		return *forms
	}
	return nil
}

// match is a place where a secret stands in some text.
type match struct {
	Ref
	start, end int
	from       int // Where the secret starts, if this is a later piece of it; else start.
}

// find returns the matches from left to right, the longest first. They may overlap.
func (s *Set) find(text string) (matches []match) {
	if s.Empty() {
		return nil
	}
	ends := breaks(text)
	for f := range s.all {
		for from := 0; ; from += len(f.text) {
			at := strings.Index(text[from:], f.text)
			if at < 0 {
				break
			}
			from += at
			matches = append(matches, match{f.Ref, from, from + len(f.text), from})
		}
		if f.wraps() {
			matches = append(matches, f.findWrapped(text, ends)...)
		}
	}
	slices.SortStableFunc(matches, func(a, b match) int { return cmp.Or(a.start-b.start, b.end-a.end) })
	return matches
}

// Text returns text with its secrets masked.
func (s *Set) Text(text string) string {
	matches := s.find(text)
	if matches == nil {
		return text
	}
	var out strings.Builder
	done := 0
	for _, m := range matches {
		if m.start >= done {
			out.WriteString(text[done:m.start])
			out.WriteString(m.Mask())
		}
		done = max(done, m.end)
	}
	out.WriteString(text[done:])
	return out.String()
}

// shortestStored is the least length that Split sets apart. Anything shorter turns up in ids and paths.
const shortestStored = 4

// Split yields the pieces of text: some that is plain, then the secret after it, whose Name is
// empty at the end. Joining the plain text and the revealed secrets gives text back.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (s *Set) Split(text string) iter.Seq2[string, Ref] {
	return func(yield func(string, Ref) bool) {
		done := 0
		for _, m := range s.find(text) {
			if m.start >= done && (m.end-m.start >= shortestStored || m.Form != "") {
				if !yield(text[done:m.start], m.Ref) {
					return
				}
				done = m.end
			}
		}
		yield(text[done:], Ref{})
	}
}

// TrimCut drops from text, which is the tail of something longer, what may be the end of a secret.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (s *Set) TrimCut(text string) string {
	longest := 0
	for f := range s.all {
		for n := len(f.text) - 1; n > longest; n-- {
			if strings.HasPrefix(text, f.text[len(f.text)-n:]) {
				longest = n
			}
		}
	}
	return text[longest:]
}

// Error returns an error that matches err, and reads as it with its secrets masked.
func (s *Set) Error(err error) error {
	if err == nil || s.Empty() {
		return err
	}
	return &masked{s.Text(err.Error()), err}
}

// Shorten is [value.Shorten] for a message that may hold secrets. Only one that is cut has them masked.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (s *Set) Shorten(message string) string {
	if value.Shorten(message) == message {
		return message
	}
	return value.Shorten(s.Text(message))
}

type masked struct {
	text string
	err  error
}

func (m *masked) Error() string { return m.text }
func (m *masked) Unwrap() error { return m.err }
