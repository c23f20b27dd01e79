package pattern

import "strings"

// IsPlain reports whether string.find takes source as plain text. A lone ) or ] does not prevent that.
func IsPlain(source string) bool { return !strings.ContainsAny(source, "^$*+?.([%-") }

// longText is the length beyond which strings.Index can take time in proportion to both its arguments.
const longText = 64

// Index is strings.Index in linear time, with its work reported.
func Index(subject, text string, spend Spend) int {
	meter := meter{spend: spend}
	if len(text) > longText {
		return indexByHash(subject, text, &meter)
	}
	for start := 0; start <= len(subject); start += stretch {
		window := subject[start:min(start+stretch+len(text), len(subject))]
		if i := strings.Index(window, text); i >= 0 {
			return start + i
		}
		meter.charge(len(window) / step) // it compares many bytes at once
	}
	return -1
}

// indexByHash compares text only with stretches of subject that have the same rolling hash.
func indexByHash(subject, text string, meter *meter) int {
	const base = 0x9e3779b97f4a7c15 // any large odd number
	if len(text) > len(subject) {
		return -1
	}
	var want, hash uint64
	outgoing := uint64(1) // the weight of a byte as it leaves the hash
	for i := range len(text) {
		meter.charge(1)
		want = want*base + uint64(text[i])
		hash = hash*base + uint64(subject[i])
		outgoing *= base
	}
	for start, end := 0, len(text); ; start, end = start+1, end+1 {
		if hash == want {
			if subject[start:end] == text {
				return start
			}
			meter.charge(len(text))
		}
		if end == len(subject) {
			return -1
		}
		meter.charge(1)
		hash = hash*base + uint64(subject[end]) - outgoing*uint64(subject[start])
	}
}
