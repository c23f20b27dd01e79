package calendar

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode"

	"github.com/nexus/nexus/runtime/value"
)

// field is how the text of one conversion is found, and the layout by which Go reads it, if it says anything.
type field struct {
	shape  *regexp.Regexp
	layout string
}

// fitted spells a part in the one way that the layout reads.
func (f field) fitted(part string) string {
	switch {
	case f.layout == "Jan":
		return part[:shortName]
	case f.layout == "Z0700" && part != "Z":
		return (strings.Replace(part, ":", "", 1) + "00")[:len("+0200")]
	}
	return part
}

var fields = sync.OnceValue(func() map[rune]field {
	all := map[rune]field{}
	for _, f := range []struct{ letters, shape, layout string }{
		{"Y", `\d{4}`, "2006"}, {"y", `\d\d`, "06"}, {"m", `\d\d?`, "1"}, {"de", `\d\d?`, "2"}, {"j", `\d{1,3}`, "__2"},
		{"bhB", anyName[time.Month](1, 12), "Jan"}, {"aA", anyName[time.Weekday](0, 6), ""},
		{"Hk", `\d\d?`, "15"}, {"Il", `\d\d?`, "3"}, {"pP", `[AP]M`, "PM"}, {"M", `\d\d?`, "4"}, {"S", `\d\d?(\.\d+)?`, "5"},
		{"z", `Z|[+-]([01]\d|2[0-3])(:?[0-5]\d)?`, "Z0700"}, {"Z", `UTC|GMT`, ""},
	} {
		for _, letter := range f.letters {
			all[letter] = field{regexp.MustCompile(`^(?:` + f.shape + `)`), f.layout}
		}
	}
	return all
})

const shortName = len("Jan")

// anyName returns the shape of the names of months or weekdays, whole or short.
func anyName[T time.Month | time.Weekday](first, last T) string {
	var names []string
	for each := first; each <= last; each++ {
		name := strings.ToUpper(fmt.Sprint(each))
		names = append(names, name, name[:shortName])
	}
	return strings.Join(names, "|")
}

// piece is a conversion's letter, or a character that stands for itself.
type piece struct {
	char     rune
	converts bool
}

// Pattern is a pattern of [Format], made ready for reading.
type Pattern struct {
	text   string
	pieces []piece
}

// NewPattern refuses a pattern that cannot say which moment a text means.
func NewPattern(text string) (*Pattern, error) {
	p := &Pattern{text, piecesOf(text)}
	for _, piece := range p.pieces {
		if _, readable := fields()[piece.char]; piece.converts && !readable {
			return nil, fmt.Errorf("%%%c can be written, but not read", piece.char)
		}
	}
	switch {
	case !p.has("Yy"):
		return nil, errors.New("the pattern has no year; put one before the text, and %Y before the pattern")
	case p.has("Il") && !p.has("pP"):
		return nil, errors.New("the pattern has an hour from 1 to 12, but no %p for AM or PM; %H is from 0 to 23")
	}
	return p, nil
}

func piecesOf(pattern string) (pieces []piece) {
	converts := false
	for _, char := range pattern {
		switch {
		case !converts && char != '%':
			pieces = append(pieces, piece{char, false})
		case !converts:
		case shorthands[byte(char)] != "":
			pieces = append(pieces, piecesOf(shorthands[byte(char)])...)
		case strings.ContainsRune("nt%", char):
			pieces = append(pieces, piece{rune(layouts[byte(char)][0]), false})
		default:
			pieces = append(pieces, piece{char, true})
		}
		converts = !converts && char == '%'
	}
	return pieces
}

func (p *Pattern) has(letters string) bool {
	return slices.ContainsFunc(p.pieces, func(piece piece) bool { return piece.converts && strings.ContainsRune(letters, piece.char) })
}

// HasClock reports whether the pattern has a time of day.
func (p *Pattern) HasClock() bool { return p.has("HkIlMS") }

// HasOffset reports whether the pattern gives moments, and not only readings of a clock.
func (p *Pattern) HasOffset() bool { return p.has("zZ") }

// Parse reads a text, in any letter case and with any spaces between its parts. It cuts the parts out and hands only
// those to Go, whose layouts cannot quote the text between them.
func (p *Pattern) Parse(text string) (time.Time, error) {
	var layout, parts []string
	rest := strings.ToUpper(strings.TrimSpace(text))
	for _, piece := range p.pieces {
		if rest = strings.TrimLeftFunc(rest, unicode.IsSpace); unicode.IsSpace(piece.char) {
			continue
		}
		part, wanted := string(unicode.ToUpper(piece.char)), fmt.Sprintf("%q", string(piece.char))
		if piece.converts {
			part, wanted = fields()[piece.char].shape.FindString(rest), "%"+string(piece.char)
		}
		if part == "" || !strings.HasPrefix(rest, part) {
			return time.Time{}, p.misfit(text, "it does not fit at "+wanted+hints[piece])
		}
		rest = rest[len(part):]
		if f := fields()[piece.char]; piece.converts && f.layout != "" {
			layout, parts = append(layout, f.layout), append(parts, f.fitted(part))
		}
	}
	if rest != "" {
		return time.Time{}, p.misfit(text, "there is more after the pattern's end")
	}
	t, err := time.ParseInLocation(strings.Join(layout, " | "), strings.Join(parts, " | "), time.UTC)
	if slip, ok := errors.AsType[*time.ParseError](err); ok {
		return t, p.misfit(text, cmp.Or(strings.TrimPrefix(slip.Message, ": "), "it has no such number as the pattern wants"))
	}
	return t, err
}

var hints = map[piece]string{
	{'Z', true}: ", which reads only UTC and GMT, since a name such as CST stands for several zones",
}

func (p *Pattern) misfit(text, why string) error {
	return fmt.Errorf("want a time written as %q, got %s; %s", p.text, value.Describe(text), why)
}
