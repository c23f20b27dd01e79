package decode

import (
	"maps"

	"github.com/nexus/nexus/runtime/spell"
)

// synonyms leads from what other tools call a field, or a drawn plan does, to its key.
var synonyms = map[string]string{
	"needs": "depends_on", "deps": "depends_on", "requires": "depends_on",
	"rollback": "compensate", "undo": "compensate",
	"retries": "retry", "attempts": "retry",
	"cmd": "sh", "command": "sh", "shell": "sh",
	"with": "inputs", "args": "inputs", "env": "inputs",
	"for_each": "each", "items": "each", "concurrency": "parallel",
	"asks": "approve", "confirm": "approve",
	"wait": "sleep", "delay": "sleep", "interval": "every",
	"secret": "secret_env", "schedule": "cron",
}

// meantBy returns the key that an unknown one most likely stands for, or "".
func (f *fields) meantBy(key string) string {
	if _, has := f.byKey[synonyms[key]]; has {
		return synonyms[key]
	}
	return spell.Nearest(key, maps.Keys(f.byKey))
}
