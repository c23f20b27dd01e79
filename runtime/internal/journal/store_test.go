package journal

import (
	"strconv"
	"testing"

	"github.com/nexus/nexus/runtime/internal/driver"
)

func TestWritesRemoveTheExpiredEntriesOfEveryStore(t *testing.T) {
	j, err := Open("")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = j.Close() }()
	for now := range int64(50) {
		name := strconv.FormatInt(now, 10)
		if _, err := j.WriteEntry(name, driver.Write{ID: name, Key: name, Now: now, Value: []byte("1"), Expires: now + 3}); err != nil {
			t.Fatal(err)
		}
	}
	var rows int
	if err := j.db.QueryRow(`SELECT count(*) FROM store_entries`).Scan(&rows); err != nil || rows != 3 {
		t.Errorf("%d rows are left, want 3: %v", rows, err)
	}
}
