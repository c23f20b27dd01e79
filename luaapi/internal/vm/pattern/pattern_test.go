package pattern

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func free(int) {}

// within runs work, and reports whether it finished on so many units.
func within(budget int, work func(Spend)) (finished bool) {
	defer func() {
		if budget >= 0 {
			return // any panic is a real one
		}
		_ = recover()
	}()
	work(func(units int) {
		if budget -= units; budget < 0 {
			panic("over budget")
		}
	})
	return true
}

func TestLongWorkIsReported(t *testing.T) {
	long := strings.Repeat("a", 1<<20)
	for _, source := range []string{"b", "^a*", "^.-b", "^.*b", "^%bab", "^(a*)%1b", "[" + long + "]", long} {
		if within(1000, func(spend Spend) { _, _ = Compile(source, spend).In(long, spend).Find(0) }) {
			t.Errorf("%.20s went through a megabyte on 1,000 units", source)
		}
	}
}

func TestWorkIsLinear(t *testing.T) {
	const size = 1 << 20
	words, same := strings.Repeat("abc ", size/4), strings.Repeat("a", size)
	for name, work := range map[string]func(Spend){
		"every match": func(spend Spend) {
			m := Compile("(%a+)", spend).In(words, spend)
			for found := true; found; {
				found, _ = m.Find(m.Next())
			}
		},
		"a long near miss": func(spend Spend) { Index(same, same[:size/2]+"b", spend) },
	} {
		if !within(2*size, work) {
			t.Errorf("%s took over two units a byte", name)
		}
	}
}

func TestItemLimit(t *testing.T) {
	subject := strings.Repeat("a", maxItems+1)
	for count, want := range map[int]error{maxItems: nil, maxItems + 1: errTooComplex} {
		found, err := Compile(strings.Repeat("a?", count), free).In(subject, free).Find(0)
		if !errors.Is(err, want) || found != (want == nil) {
			t.Errorf("%d items: got %v, %v, want the error %v", count, found, err, want)
		}
	}
}

func TestIndex(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	letters := make([]byte, 2*stretch+200)
	for i := range letters {
		letters[i] = "ab"[random.IntN(2)]
	}
	subject := string(letters)
	for _, length := range []int{0, 1, 30, longText, longText + 1, 150} {
		for _, start := range []int{0, stretch - length, stretch - 1, stretch, 2*stretch + 1, len(subject) - length} {
			present := subject[start:][:length]
			for _, text := range []string{present, present + "c", subject, subject + "a"} {
				if got, want := Index(subject, text, free), strings.Index(subject, text); got != want {
					t.Errorf("%d bytes from %d: got %d, want %d", len(text), start, got, want)
				}
			}
		}
	}
}

func FuzzMatch(f *testing.F) {
	f.Add("(%a+)=()(.-)%1$", "k=vk")
	f.Add("%f[^%s]%b()[]%-a-]?", " (a(b))-")
	f.Add("^((a*)b", "aab")
	f.Add(strings.Repeat("ab", longText), strings.Repeat("aab", 3)+strings.Repeat("ab", 2*longText))
	f.Fuzz(func(t *testing.T, source, subject string) {
		if got, want := Index(subject, source, free), strings.Index(subject, source); got != want {
			t.Errorf("Index gives %d, want %d", got, want)
		}
		within(100_000, func(spend Spend) {
			p := Compile(source, spend)
			unhurried := *p
			unhurried.skippable = nil
			got, err := spansOf(p.In(subject, spend))
			want, wantErr := spansOf(unhurried.In(subject, spend))
			if !slices.Equal(got, want) || !errors.Is(err, wantErr) {
				t.Errorf("got %v, %v, but without skipping %v, %v", got, err, want, wantErr)
			}
			for _, span := range got {
				if span.Start < got[0].Start || span.Start > span.End || span.End > min(got[0].End, len(subject)) {
					t.Errorf("%v is not inside the match %v", span, got[0])
				}
			}
		})
	})
}

// spansOf returns the first match and then its captures.
func spansOf(m *Matcher) ([]Span, error) {
	if found, err := m.Find(0); !found {
		return nil, err
	}
	spans := []Span{m.Span}
	for n := range m.Captures() {
		span, _, err := m.Capture(n)
		if err != nil {
			return nil, err
		}
		spans = append(spans, span)
	}
	return spans, nil
}
