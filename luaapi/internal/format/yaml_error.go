package format

import (
	"errors"
	"fmt"
	"strings"

	"go.yaml.in/yaml/v4"
)

func yamlError(line int, format string, args ...any) error {
	return fmt.Errorf("invalid YAML: line %d: %s", line, fmt.Sprintf(format, args...))
}

// yamlSyntaxError names the line to mend. The parser has two: where it gave up, and where what it was reading began.
func yamlSyntaxError(text string, err error) error {
	failure, ok := errors.AsType[*yaml.LoadError](err)
	if !ok {
		return fmt.Errorf("invalid YAML: %w", err)
	}
	lines := strings.Split(strings.TrimRight(strings.ReplaceAll(text, "\r", "\n"), " \t\n"), "\n")
	line, began, message := failure.Mark.Line, failure.ContextMark.Line, failure.Message
	switch {
	case failure.Stage == yaml.ReaderStage: // It knows only the byte.
		line = strings.Count(text[:min(failure.Mark.Index, len(text))], "\n") + 1
	case strings.Contains(message, "cannot start any token") && strings.ContainsRune("@`%", charAt(lines, failure.Mark)):
		message = fmt.Sprintf("text that starts with %c must be in quotes", charAt(lines, failure.Mark))
	case began == 0 || began == line:
	case line > len(lines) || strings.Contains(failure.ContextMsg, "simple key") || strings.Contains(message, "end of stream"):
		line, message = began, message+", "+failure.ContextMsg
	default:
		message += fmt.Sprintf(", %s that starts at line %d", failure.ContextMsg, began)
	}
	line = min(max(line, 1), len(lines))
	return yamlError(line, "%s%s", message, unseenCause(lines, line))
}

// charAt returns 0 for a place past the text.
func charAt(lines []string, at yaml.Mark) rune {
	if at.Line >= 1 && at.Line <= len(lines) {
		if chars := []rune(lines[at.Line-1]); at.Column >= 1 && at.Column <= len(chars) {
			return chars[at.Column-1]
		}
	}
	return 0
}

// unseenCause points to what looks like a space and is none. The parser may stumble only on the line after it.
func unseenCause(lines []string, line int) string {
	for at := line; at >= max(line-1, 1); at-- {
		switch text := strings.TrimLeft(lines[at-1], " -"); {
		case strings.HasPrefix(text, "\t"):
			return fmt.Sprintf("; line %d is indented with a tab, and YAML takes only spaces", at)
		case strings.HasPrefix(text, "\u00a0") || strings.Contains(text, ":\u00a0"):
			return fmt.Sprintf("; line %d has a no-break space (U+00A0) in place of a space", at)
		}
	}
	return ""
}
