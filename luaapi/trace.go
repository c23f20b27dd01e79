package luaapi

import (
	"errors"
	"fmt"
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
	if failure, ok := errors.AsType[*vm.Error](err); ok && len(failure.Traceback) > 1 {
		return failure.Traceback
	}
	return nil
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
