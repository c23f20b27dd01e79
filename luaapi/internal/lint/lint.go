// Package lint finds what is probably a mistake in a script that loads. Each check returns warnings.
package lint

import (
	"fmt"

	"github.com/nexus/nexus/runtime/registry"
)

func warnAt(source, format string, args ...any) registry.Problem {
	return registry.Problem{Source: source, Text: fmt.Sprintf(format, args...)}
}
