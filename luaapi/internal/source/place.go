package source

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/nexus/nexus/luaapi/internal/vm"
	"github.com/nexus/nexus/runtime/registry"
)

// Locate returns a place, which is FILE or FILE:LINE as messages show it, with the file's absolute path.
func (f *Files) Locate(place string) string {
	if strings.HasPrefix(place, BuiltIn) {
		return place
	}
	return Within(f.dir, place)
}

// SplitPlace takes FILE:LINE apart. A place with no line gives zero.
func SplitPlace(place string) (file string, line int) {
	if colon := strings.LastIndexByte(place, ':'); colon >= 0 {
		if line, err := strconv.Atoi(place[colon+1:]); err == nil {
			return place[:colon], line
		}
	}
	return place, 0
}

// RaisedAt returns the place of a Lua error, or "".
func RaisedAt(err error) string {
	if failure, ok := errors.AsType[*vm.Error](err); ok {
		if file, line := failure.Place(); line > 0 {
			return fmt.Sprintf("%s:%d", file, line)
		}
	}
	return ""
}

// Placed returns a Lua error as a problem with the same message, if that starts with a place. It leaves any other error as it is.
func Placed(err error) error {
	failure, ok := errors.AsType[*vm.Error](err)
	if !ok {
		return err
	}
	place := RaisedAt(failure)
	if !strings.HasPrefix(err.Error(), place+": ") {
		// An error that blames its caller, or has been passed on, is only a string to Lua.
		place = strings.TrimSuffix(regexp.MustCompile(`^[^:\n]+\.lua:\d+: `).FindString(err.Error()), ": ")
	}
	if place == "" {
		return err
	}
	return registry.Problems{{Source: place, Text: strings.TrimPrefix(err.Error(), place+": ")}}
}
