package vm

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// dateLayouts holds the conversions that Go can write, and dateShorthands those that stand for others.
var (
	dateLayouts = map[byte]string{
		'a': "Mon", 'A': "Monday", 'b': "Jan", 'h': "Jan", 'B': "January", 'd': "02", 'e': "_2",
		'H': "15", 'I': "03", 'j': "002", 'm': "01", 'M': "04", 'p': "PM", 'P': "pm", 'S': "05",
		'y': "06", 'z': "-0700", 'Z': "MST", 'n': "\n", 't': "\t", '%': "%",
	}
	dateShorthands = map[byte]string{
		'c': "%a %b %e %T %Y", 'D': "%m/%d/%y", 'x': "%D", 'F': "%Y-%m-%d",
		'r': "%I:%M:%S %p", 'R': "%H:%M", 'T': "%H:%M:%S", 'X': "%T",
	}
)

// strftime formats t as the GNU C library does in the C locale. Lua hands it one letter at a time,
// so there are no flags or modifiers.
func strftime(format string, t time.Time) string {
	var out strings.Builder
	for {
		text, rest, _ := strings.Cut(format, "%")
		if rest == "" {
			return out.String() + format
		}
		out.WriteString(text)
		out.WriteString(dateConversion(rest[0], t))
		format = rest[1:]
	}
}

func dateConversion(letter byte, t time.Time) string {
	if layout, ok := dateLayouts[letter]; ok {
		return t.Format(layout)
	}
	if format, ok := dateShorthands[letter]; ok {
		return strftime(format, t)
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
