package calendar

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/nexus/nexus/runtime/value"
)

const longestPattern = 1000

// layouts holds the conversions that Go can write, and shorthands those that stand for others.
var (
	layouts = map[byte]string{
		'a': "Mon", 'A': "Monday", 'b': "Jan", 'h': "Jan", 'B': "January", 'd': "02", 'e': "_2",
		'H': "15", 'I': "03", 'j': "002", 'm': "01", 'M': "04", 'p': "PM", 'P': "pm", 'S': "05",
		'y': "06", 'z': "-0700", 'Z': "MST", 'n': "\n", 't': "\t", '%': "%",
	}
	shorthands = map[byte]string{
		'c': "%a %b %e %T %Y", 'D': "%m/%d/%y", 'x': "%D", 'F': "%Y-%m-%d",
		'r': "%I:%M:%S %p", 'R': "%H:%M", 'T': "%H:%M:%S", 'X': "%T",
	}
)

// Format writes t as the GNU C library does in the C locale. Lua hands it one letter at a time,
// so there are no flags or modifiers.
func Format(format string, t time.Time) string {
	var out strings.Builder
	for {
		text, rest, _ := strings.Cut(format, "%")
		if rest == "" {
			return out.String() + format
		}
		out.WriteString(text)
		out.WriteString(conversion(rest[0], t))
		format = rest[1:]
	}
}

func conversion(letter byte, t time.Time) string {
	if layout, ok := layouts[letter]; ok {
		return t.Format(layout)
	}
	if format, ok := shorthands[letter]; ok {
		return Format(format, t)
	}
	isoYear, isoWeek := t.ISOWeek()
	sinceSunday := int(t.Weekday())
	sinceMonday := (sinceSunday + 6) % 7
	switch letter {
	case 'C':
		return fmt.Sprintf("%02d", t.Year()/100)
	case 'g':
		return fmt.Sprintf("%02d", isoYear%100)
	case 'G':
		return strconv.Itoa(isoYear)
	case 'k':
		return fmt.Sprintf("%2d", t.Hour())
	case 'l':
		return fmt.Sprintf("%2s", t.Format("3"))
	case 's':
		return strconv.FormatInt(t.Unix(), 10)
	case 'u':
		return strconv.Itoa(sinceMonday + 1)
	case 'U':
		return fmt.Sprintf("%02d", (t.YearDay()+6-sinceSunday)/7)
	case 'V':
		return fmt.Sprintf("%02d", isoWeek)
	case 'w':
		return strconv.Itoa(sinceSunday)
	case 'W':
		return fmt.Sprintf("%02d", (t.YearDay()+6-sinceMonday)/7)
	case 'Y':
		return strconv.Itoa(t.Year())
	}
	return string([]byte{'%', letter})
}

// CheckPattern refuses what [Format] would write out unchanged, although it was meant as more than text.
func CheckPattern(pattern string) error {
	switch {
	case len(pattern) > longestPattern:
		return fmt.Errorf("the pattern has %d bytes, which is past the limit of %d", len(pattern), longestPattern)
	case !strings.Contains(pattern, "%"):
		return fmt.Errorf(`want a pattern such as "%%Y-%%m-%%d %%H:%%M", or options such as { zone = "UTC" }; got %s`, value.Describe(pattern))
	case pattern[0] == '!':
		return errors.New(`write { zone = "UTC" } in the place of the "!" that os.date takes`)
	}
	for rest := pattern; strings.Contains(rest, "%"); rest = rest[1:] {
		if _, rest, _ = strings.Cut(rest, "%"); rest == "" || conversion(rest[0], time.Time{}) == "%"+rest[:1] {
			return fmt.Errorf("the pattern has %.2q, which stands for nothing; write %%%% for a percent sign", "%"+rest)
		}
	}
	return nil
}
