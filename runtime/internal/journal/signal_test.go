package journal

import (
	"testing"

	"github.com/nexus/nexus/runtime/internal/driver"
)

func TestAllKeptSignalsHaveALimit(t *testing.T) {
	j := open(t, "")
	exec(t, j, `INSERT INTO kept_counts VALUES (x'', ?)`, driver.MaxKept-2) // To store that many would take seconds.
	send := func(name string) error {
		_, err := j.Signal(driver.Signal{Name: name}, nil)
		return err
	}
	must(t, send("a"))
	must(t, send("b"))
	refused(t, send("c"), "the kept signals are at their limit of 100000")
	_, err := j.DropSignals("a")
	must(t, err)
	must(t, send("c"))
	refused(t, send("d"), "limit")
}
