package runtime

import (
	"errors"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/tool"
)

// Logs returns a page of what the named run has printed so far. It does not wait for more. A query's
// After that no page has given is an error that matches [ErrInput].
func (e *Engine) Logs(name string, query plan.LogQuery) (plan.LogPage, error) {
	record, err := e.driver.Find(name)
	if err != nil {
		return plan.LogPage{}, err
	}
	page, err := e.driver.Logs(record, query)
	if errors.Is(err, driver.ErrCursor) {
		err = tool.Mark(err, ErrInput)
	}
	page.Status = record.Status
	return page, err
}
