package config

import (
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

// durationRange is the min and max of an option that is a duration or a timeout.
type durationRange struct{ least, most time.Duration }

func rangeOf(field tool.Param) (r durationRange, err error) {
	r.most = math.MaxInt64
	var minErr, maxErr error
	if field.Min != nil {
		r.least, minErr = value.Duration(field.Min)
	}
	if field.Max != nil {
		r.most, maxErr = value.Duration(field.Max)
	}
	if err := errors.Join(decode.In("min", minErr), decode.In("max", maxErr)); err != nil {
		return r, err
	}
	if r.least > r.most {
		return r, fmt.Errorf("`min` (%s) is more than `max` (%s)", value.FormatDuration(r.least), value.FormatDuration(r.most))
	}
	return r, decode.In("default", r.check(field.Default))
}

// check lets pass what is no duration, since converting it reports that.
func (r durationRange) check(v any) error {
	d, err := value.Duration(v)
	switch {
	case v == false && r.most < math.MaxInt64:
		return fmt.Errorf("want at most %s, got false, which is no limit", value.FormatDuration(r.most))
	case err == nil && d < r.least:
		return fmt.Errorf("want at least %s, got %s", value.FormatDuration(r.least), value.FormatDuration(d))
	case err == nil && d > r.most:
		return fmt.Errorf("want at most %s, got %s", value.FormatDuration(r.most), value.FormatDuration(d))
	}
	return nil
}
