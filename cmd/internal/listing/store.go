package listing

import "time"

// StoreKey returns a key of a store, whose expiry is zero for never.
func StoreKey(key string, expires time.Time) map[string]any {
	data := map[string]any{"key": key}
	if !expires.IsZero() {
		data["expires"] = timeText(expires)
	}
	return data
}
