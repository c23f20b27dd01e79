package luaapi

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/nexus/nexus/luaapi/internal/vm"
)

// traced is a tool's error with the Lua functions that led to it, which results keep apart from it.
type traced struct {
	error
	frames []string
}

func (t traced) Unwrap() error       { return t.error }
func (t traced) Traceback() []string { return t.frames }

// framesOf returns the Lua traceback of err, if it says more than the message does.
func framesOf(err error) []string {
	if failure, ok := errors.AsType[*vm.Error](err); ok {
		if frames := slices.DeleteFunc(slices.Clone(failure.Traceback), builtInPlace.MatchString); len(frames) > 1 {
			return frames
		}
	}
	return nil
}

var builtInPlace = regexp.MustCompile(`^` + regexp.QuoteMeta(builtIn) + `\S+\.lua:\d+: `)

// unplaced takes the line of a built-in off an error, as that means nothing to a user or a model.
func unplaced(err error) error {
	if failure, ok := err.(*vm.Error); ok { //nolint:errorlint // Only a bare one's message can be changed.
		failure.Message = builtInPlace.ReplaceAllString(failure.Message, "")
	}
	return err
}

func withFrames(err error) error {
	if frames := framesOf(err); frames != nil {
		return traced{err, frames}
	}
	return err
}

// withTraceback writes the traceback under the message.
func withTraceback(err error) error {
	if frames := framesOf(err); frames != nil {
		return fmt.Errorf("%w\n  %s", err, strings.Join(frames, "\n  "))
	}
	return err
}
