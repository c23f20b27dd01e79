package local

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/internal/replay"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/value"
)

// revealDefaults puts the secrets back in the defaults that a reply has taken from a masked result.
func (l *Driver) revealDefaults(run string, d driver.Directions, decided *planexec.Decided, secrets *secret.Set) error {
	if maskedDefault(d, decided, "[secret ") == "" {
		return nil
	}
	missing := map[string]error{} // By mask.
	result, err := driver.Result(l, run, replay.New(new(planexec.Machine), func(ref secret.Ref) (string, error) {
		text, err := secrets.Reveal(ref)
		if err != nil {
			text, missing[ref.Mask()] = ref.Mask(), err
		}
		return text, nil
	}))
	if err != nil {
		return err
	}
	d.Request = decided.Request
	resumed, err := d.Resumed(result)
	if err != nil {
		return err
	}
	decided.Values = resumed.Answer.Values
	for mask, why := range missing {
		if name := maskedDefault(d, decided, mask); name != "" {
			return fmt.Errorf("the default of field %q: %w, or give the field a value", name, why)
		}
	}
	return nil
}

// maskedDefault names a field that has been left to its default, and has the mask.
func maskedDefault(d driver.Directions, decided *planexec.Decided, mask string) (first string) {
	for name, v := range decided.Values {
		if d.Reply[name] == nil && strings.Contains(value.Text(v), mask) {
			first = min(cmp.Or(first, name), name)
		}
	}
	return first
}
