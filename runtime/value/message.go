package value

import (
	"fmt"
	"strings"
)

// longestMessage is twice what is kept of a longer one, so that a message is not cut again as it gains its context.
const longestMessage = 16 << 10

// Shorten bounds an error's message. Of one past 16 KiB, it keeps the first 6 KiB and the last 2, which
// tend to have the place and the cause. Secrets must be masked first, since a part of one is not recognized.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func Shorten(message string) string {
	if len(message) <= longestMessage {
		return message
	}
	head, tail := strings.ToValidUTF8(message[:6<<10], ""), strings.ToValidUTF8(message[len(message)-2<<10:], "")
	return fmt.Sprintf("%s[… %d bytes are cut here …]%s", head, len(message)-len(head)-len(tail), tail)
}
