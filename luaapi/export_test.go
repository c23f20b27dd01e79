package luaapi

import (
	"context"

	"github.com/nexus/nexus/luaapi/internal/watch"
)

// Reload loads the script again at once. Tests that use it must not save files as well.
func (w *Watcher) Reload(ctx context.Context) { w.watcher.Reload(ctx, watch.Files{}, watch.Files{}) }
