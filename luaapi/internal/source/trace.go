package source

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/vm"
)

// Line returns where a call was made, as FILE:LINE.
func Line(L *lua.LState) string {
	file, line := vm.Where(L)
	return file + ":" + strconv.Itoa(line)
}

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

var builtInPlace = regexp.MustCompile(`^` + regexp.QuoteMeta(BuiltIn) + `\S+\.lua:\d+: `)

// WithoutBuiltInLine takes the line of a built-in off an error, as that means nothing to a user or a model.
func WithoutBuiltInLine(err error) error {
	if failure, ok := err.(*vm.Error); ok { //nolint:errorlint // Only a bare one's message can be changed.
		failure.Message = builtInPlace.ReplaceAllString(failure.Message, "")
	}
	return err
}

// WithFrames attaches the traceback to an error, and leaves its message as it is.
func WithFrames(err error) error {
	if frames := framesOf(err); frames != nil {
		return traced{err, frames}
	}
	return err
}

// WithTraceback writes the traceback under the message.
func WithTraceback(err error) error {
	if frames := framesOf(err); frames != nil {
		return fmt.Errorf("%w\n  %s", err, strings.Join(frames, "\n  "))
	}
	return err
}
