package pattern

import "strings"

// A byteSet is what one place in a pattern accepts.
type byteSet [4]uint64

func (s *byteSet) has(b byte) bool { return s[b/64]>>(b%64)&1 != 0 }

func (s *byteSet) addRange(low, high byte) {
	for b := int(low); b <= int(high); b++ {
		s[b/64] |= 1 << (b % 64)
	}
}

func (s *byteSet) addSet(other *byteSet) {
	for i := range s {
		s[i] |= other[i]
	}
}

func (s *byteSet) complement() *byteSet { return &byteSet{^s[0], ^s[1], ^s[2], ^s[3]} }

// ranges takes pairs of bounds: "09af" is the lower-case hexadecimal digits.
func ranges(bounds string) *byteSet {
	set := new(byteSet)
	for ; bounds != ""; bounds = bounds[2:] {
		set.addRange(bounds[0], bounds[1])
	}
	return set
}

func only(b byte) *byteSet { return ranges(string([]byte{b, b})) }

var anyByte = ranges("\x00\xff")

// classes holds, by the letter after the %, the classes of the C locale.
var classes = func() (classes [256]*byteSet) {
	for letter, bounds := range map[byte]string{
		'a': "AZaz",
		'c': "\x00\x1f\x7f\x7f",
		'd': "09",
		'l': "az",
		'p': "!/:@[`{~",
		's': "\t\r  ",
		'u': "AZ",
		'w': "09AZaz",
		'x': "09AFaf",
		'z': "\x00\x00",
	} {
		classes[letter] = ranges(bounds)
		classes[letter-'a'+'A'] = classes[letter].complement()
	}
	return classes
}()

// cutSet reads the set whose [ comes just before text. It returns nil if the set never ends.
func cutSet(text string, meter *meter) (set *byteSet, rest string) {
	text, negated := strings.CutPrefix(text, "^")
	end := closingBracket(text)
	if end < 0 {
		return nil, ""
	}
	set = new(byteSet)
	for i := 0; i < end; i++ {
		meter.charge(step)
		low, high := text[i], text[i]
		if low == '%' {
			i++
			if class := classes[text[i]]; class != nil {
				set.addSet(class)
				continue
			}
			low, high = text[i], text[i]
		} else if i+2 < end && text[i+1] == '-' {
			i += 2
			high = text[i]
		}
		set.addRange(low, high)
	}
	if negated {
		set = set.complement()
	}
	return set, text[end+1:]
}

// closingBracket finds the first ] that is neither escaped nor the set's first member.
func closingBracket(text string) int {
	for i := 0; i < len(text); i++ {
		if text[i] == '%' {
			i++
		} else if text[i] == ']' && i > 0 {
			return i
		}
	}
	return -1
}
