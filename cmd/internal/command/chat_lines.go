package command

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"sync"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/nexus/nexus/runtime/value"
)

// lineReader returns a function that reads a line, and gives up when its context ends.
// It must not be called again after an error.
func lineReader(in io.Reader) func(context.Context) (string, error) {
	open := sync.OnceValue(func() *bufio.Scanner {
		lines := bufio.NewScanner(decoded(in))
		lines.Buffer(nil, value.MaxSize+len("\r\n"))
		return lines
	})
	return func(ctx context.Context) (string, error) {
		scanned := make(chan bool, 1)
		go func() { scanned <- open().Scan() }()
		select {
		case <-ctx.Done():
			return "", context.Cause(ctx)
		case ok := <-scanned:
			if ok {
				return open().Text(), nil
			}
		}
		if errors.Is(open().Err(), bufio.ErrTooLong) {
			return "", mistake{fmt.Errorf("a message is longer than the limit of %d MiB", value.MaxSize>>20)}
		}
		return "", cmp.Or(open().Err(), io.EOF)
	}
}

// decoded honours a byte-order mark. The decoder waits for three bytes, which a short first
// message does not have, so it is used only if the first could start a mark.
func decoded(in io.Reader) io.Reader {
	buffered := bufio.NewReader(in)
	first, err := buffered.Peek(1)
	if errors.Is(err, io.EOF) {
		return io.MultiReader() // A terminal would wait for a second Ctrl-D.
	} else if err == nil && first[0] >= 0xef {
		return transform.NewReader(buffered, unicode.BOMOverride(transform.Nop))
	}
	return buffered
}
