package secret

import (
	"encoding/base64"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

const token = `p@ss "wörd"/<1>+`

func setOf(secrets ...string) *Set {
	var s Set
	for i, secret := range secrets {
		s.Add(string(rune('A'+i)), secret)
	}
	return &s
}

func TestForms(t *testing.T) {
	s := setOf(token)
	for _, text := range []string{
		token,
		`p@ss \"wörd\"/<1>+`,
		`p@ss \"w\u00f6rd\"/<1>+`,
		`p@ss \"w\u00f6rd\"\/<1>+`,
		`p@ss \"wörd\"/\u003c1\u003e+`,
		`p%40ss+%22w%C3%B6rd%22%2F%3C1%3E%2B`,
		`p%40ss%20%22w%c3%b6rd%22%2f%3c1%3e%2b`,
		`cEBzcyAid8O2cmQiLzwxPis=`,
	} {
		if got := s.Text("<" + text + ">"); got != "<[secret A]>" {
			t.Errorf("%s: got %s", text, got)
		}
	}
}

func TestWithinLongerBase64(t *testing.T) {
	s := setOf(token)
	for _, user := range []string{"a:", "ab:", "abc:"} {
		masked := s.Text(base64.StdEncoding.EncodeToString([]byte(user + token + "\n")))
		if before, after, found := strings.Cut(masked, "[secret A]"); !found || len(before) > len(user)*8/6+1 || len(after) > 5 {
			t.Errorf("%s: got %s", user, masked)
		}
	}
}

func TestWithinBrokenBase64(t *testing.T) {
	const long = "0123456789-abcdefghijklmnopqrstuvwxyz-ABCDEFGHIJKLMNOPQRSTUVWXYZ-9876543210-zyxwvutsrqponmlkjih"
	for _, secret := range []string{long, long[:25]} {
		t.Setenv("A", secret)
		s := setOf(secret)
		for lead := range 100 {
			var text, streamed strings.Builder
			for line := range slices.Chunk([]byte(base64.StdEncoding.EncodeToString([]byte(strings.Repeat("\x00", lead)+secret))), 64+lead%2*12) {
				text.WriteString(string(line) + "\n")
			}
			w, restored := s.Writer(&streamed), ""
			for line := range strings.Lines(text.String()) {
				_, _ = w.Write([]byte(line))
			}
			_ = w.Flush()
			for plain, ref := range s.Split(text.String()) {
				revealed, _ := new(Set).Reveal(ref)
				restored += plain + revealed
			}
			// The zeros before it are A's, and at most the characters that it shares with them may show.
			left := strings.NewReplacer("[secret A]", "", "A", "", "\n", "", "=", "").Replace(streamed.String())
			if len(left) > 2 || restored != text.String() {
				t.Fatalf("after %d bytes:\n%s\nrestored as\n%s", lead, &streamed, restored)
			}
		}
	}
}

func TestLinesAndOverlaps(t *testing.T) {
	s := setOf("first line\nsecond line\n", "abcdef", "defghi")
	if got := s.Text("1: second line; 2: abcdefghi."); got != "1: [secret A]; 2: [secret B]." {
		t.Errorf("got %s", got)
	}
	if got := s.TrimCut("cdef and so on"); got != " and so on" {
		t.Errorf("got %q", got)
	}
}

func TestAnyChunksMaskAsTheWhole(t *testing.T) {
	s, random := setOf("abab-ab", token, "line one\nline two"), rand.New(rand.NewPCG(1, 2))
	pieces := []string{"ab", "abab-ab", "-", token, token[:5], "line one\n", "line two", " "}
	for range 2000 {
		var text, got strings.Builder
		for range 8 {
			text.WriteString(pieces[random.IntN(len(pieces))] + " "[:random.IntN(2)])
		}
		w := s.Writer(&got)
		for rest := text.String(); rest != ""; {
			n := min(1+random.IntN(9), len(rest))
			_, _ = w.Write([]byte(rest[:n]))
			rest = rest[n:]
		}
		if err := w.Flush(); err != nil || !s.masksAll(got.String()) || !strings.Contains(text.String(), "abab-abab") && got.String() != s.Text(text.String()) {
			t.Fatalf("%q\n got %q\nwant %q", text.String(), got.String(), s.Text(text.String()))
		}
	}
}

func (s *Set) masksAll(text string) bool { return s.find(text) == nil }

func TestSplitAndReveal(t *testing.T) {
	t.Setenv("A", token)
	text := "x " + token + base64.StdEncoding.EncodeToString([]byte(token))
	var plain, whole string
	for piece, ref := range setOf(token).Split(text) {
		plain, whole = plain+piece, whole+piece
		if ref.Name != "" {
			revealed, _ := new(Set).Reveal(ref)
			whole += revealed
		}
	}
	if plain != "x " || whole != text {
		t.Errorf("plain %q, whole %q", plain, whole)
	}
}

func TestMaskCopies(t *testing.T) {
	output := map[string]any{"done": []any{"done", 123456.0, 1.0}}
	result := &plan.Result{Run: "done", Status: "done", Rollback: "done", Steps: []plan.StepResult{{Output: output}}}
	got := value.Text(Mask(setOf("done", "123456"), result).Data())
	for _, want := range []string{`"output":{"[secret A]":["[secret A]","[secret B]",1]}`, `"rollback":"done"`, `"run":"done"`, `"status":"done"`} {
		if !strings.Contains(got, want) {
			t.Errorf("%s lacks %s", got, want)
		}
	}
	if value.Text(output) != `{"done":["done",123456,1]}` {
		t.Errorf("the original became %v", output)
	}
}
