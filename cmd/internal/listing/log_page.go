package listing

import (
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// LogPage returns a page of a log as a plain value.
func LogPage(page plan.LogPage) map[string]any {
	entries := value.ListOf(page.Entries, func(e plan.LogEntry) any { return e.Data() })
	return map[string]any{"entries": append([]any{}, entries...), "status": string(page.Status)}
}

// ExplainLog adds the remarks to the data of a first page, or says that the query names what the run does not have.
func ExplainLog(data map[string]any, result *plan.Result, query plan.LogQuery, page plan.LogPage, follow bool) error {
	empty := len(page.Entries) == 0 && !page.More
	if empty {
		if err := CheckLogQuery(result, query, follow); err != nil {
			return err
		}
	}
	if remarks := LogRemarks(result, query, empty, "llm=true"); remarks != nil {
		data["remarks"] = value.ListOf(remarks, LogRemark.Data)
	}
	return nil
}
