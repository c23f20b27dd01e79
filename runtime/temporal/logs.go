package temporal

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"go.temporal.io/api/enums/v1"
	"go.temporal.io/api/history/v1"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/steplog"
	"github.com/nexus/nexus/runtime/plan"
)

// A run's log is in the ends of its activities, in each of the histories that it has had. So it takes no
// worker to read, and no room in what one history passes on to the next.

// logReader makes one page.
type logReader struct {
	cluster *cluster
	record  driver.Record
	query   plan.LogQuery
	page    plan.LogPage
	size    int

	// These are the cursor: the history, its first event that has not been read, and how many of that one's entries have.
	execution string
	event     int64
	taken     int
}

var logCursorForm = regexp.MustCompile(`^([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})\.(\d{1,9})\.(\d{1,9})$`)

// Logs implements [driver.Driver].
func (c *cluster) Logs(record driver.Record, query plan.LogQuery) (plan.LogPage, error) {
	r := &logReader{cluster: c, record: record, query: query, page: plan.LogPage{Deferred: true}}
	err := r.seek()
	for more := true; err == nil && more; {
		more, err = r.readHistory()
	}
	if notFound(err) && r.execution != "" && strings.HasPrefix(query.After, r.execution) {
		err = fmt.Errorf("%w: %q", driver.ErrCursor, query.After)
	}
	r.page.Next = fmt.Sprintf("%s.%d.%d", r.execution, r.event, r.taken)
	return r.page, err
}

func (r *logReader) seek() error {
	if r.query.After == "" {
		_, err := r.turnToSuccessor()
		return err
	}
	parts := logCursorForm.FindStringSubmatch(r.query.After)
	if parts == nil {
		return fmt.Errorf("%w: %q", driver.ErrCursor, r.query.After)
	}
	r.execution = parts[1]
	r.event, _ = strconv.ParseInt(parts[2], 10, 64) // They are a few digits.
	r.taken, _ = strconv.Atoi(parts[3])
	return nil
}

// readHistory reads on in the cursor's history, and reports whether it has come to another.
func (r *logReader) readHistory() (more bool, err error) {
	info, err := r.cluster.inspectExecution(r.record.ID, r.execution)
	open := info.GetStatus() == enums.WORKFLOW_EXECUTION_STATUS_RUNNING
	if err != nil || open && info.GetHistoryLength() < r.event {
		return false, err
	}
	var next string
	err = r.cluster.eachEvent(r.record.ID, r.execution, func(e *history.HistoryEvent) bool {
		next = e.GetWorkflowExecutionContinuedAsNewEventAttributes().GetNewExecutionRunId()
		return e.GetEventId() < r.event || r.take(e)
	})
	switch {
	case err != nil || r.page.More || open && next == "":
		return false, err
	case next != "":
		r.execution, r.event = next, 0
		return true, nil
	}
	return r.turnToSuccessor() // It may have been opened again.
}

// take adds an event's entries to the page, and reports whether they have all had room.
func (r *logReader) take(e *history.HistoryEvent) bool {
	if kind := e.GetEventType(); kind == enums.EVENT_TYPE_WORKFLOW_TASK_SCHEDULED || kind == enums.EVENT_TYPE_WORKFLOW_TASK_STARTED {
		return true // One that is not stored yet may leave its id to another event.
	}
	for entries := entriesIn(e); r.taken < len(entries); r.taken++ {
		entry := entries[r.taken]
		if !r.query.Matches(entry) {
			continue
		}
		if r.page.More = r.size >= steplog.PageSize || r.query.Limit > 0 && len(r.page.Entries) >= r.query.Limit; r.page.More {
			r.event = e.GetEventId()
			return false
		}
		r.page.Entries, r.size = append(r.page.Entries, entry), r.size+len(entry.Text)
	}
	r.event, r.taken = e.GetEventId()+1, 0
	return true
}

// entriesIn returns those of an activity's answer or, if its worker has been lost, of its last heartbeat.
func entriesIn(e *history.HistoryEvent) []plan.LogEntry {
	var a struct {
		Log *taskLog `json:"log"`
	}
	if result := e.GetActivityTaskCompletedEventAttributes().GetResult(); result != nil {
		_ = dataConverter.FromPayloads(result, &a) // Another kind of activity has another kind of result.
		return a.Log.entries()
	}
	var children, runs []string
	details := e.GetActivityTaskTimedOutEventAttributes().GetFailure().GetTimeoutFailureInfo().GetLastHeartbeatDetails()
	if dataConverter.FromPayloads(details, &children, &runs, &a.Log) != nil || a.Log == nil {
		return nil
	}
	note := steplog.Note(a.Log.Of, "its worker has been lost; only the end of what it had printed by its last heartbeat is kept")
	note.Time, note.Began = e.GetEventTime().AsTime().Local(), note.Began.Local()
	return append(a.Log.entries(), note)
}

// turnToSuccessor moves the cursor to the history after its own, or to the oldest, and reports whether there is
// one. It goes backwards from the latest, since a history that has closed does not know what has opened it again.
func (r *logReader) turnToSuccessor() (bool, error) {
	info, err := r.cluster.inspect(r.record.ID)
	found := ""
	for execution := info.GetExecution().GetRunId(); err == nil && execution != "" && execution != r.execution; {
		err = r.cluster.eachEvent(r.record.ID, execution, func(first *history.HistoryEvent) bool {
			found, execution = execution, predecessor(first)
			return false
		})
	}
	if notFound(err) && found != "" {
		note := steplog.Note(plan.LogEntry{Time: r.record.Started}, "the start of this log is older than the namespace's retention period, and has been removed")
		r.page.Entries, err = append(r.page.Entries, note), nil
	}
	if found != "" {
		r.execution, r.event = found, 0
	}
	return found != "", err
}

// predecessor returns the history that has come before the one with a first event, or "".
func predecessor(first *history.HistoryEvent) string {
	started := first.GetWorkflowExecutionStartedEventAttributes()
	if continued := started.GetContinuedExecutionRunId(); continued != "" {
		return continued
	}
	closed, reopened := strings.CutPrefix(started.GetParentWorkflowExecution().GetWorkflowId(), reopenWorkflow+"-")
	return only(reopened, closed)
}
