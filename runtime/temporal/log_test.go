package temporal

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nexus/nexus/runtime/plan"
)

// stored returns a log as a reader finds it, and fails if it is much over a size.
func stored(t *testing.T, log *taskLog, size int) (read *taskLog) {
	t.Helper()
	payload, err := dataConverter.ToPayload(log)
	must(t, err)
	if got := len(payload.GetData()); got > size+512 {
		t.Errorf("it takes %d bytes, where %d are its share", got, size)
	}
	must(t, dataConverter.FromPayload(payload, &read))
	return read
}

func write(s *logSink, stream plan.LogStream, text []byte) {
	s.Add(plan.LogEntry{Time: time.Now(), Step: "a\xff", Item: 2, Origin: "step", Stream: stream, Text: text})
}

// around returns the text before and after a log's gap, and the size of that.
func around(log *taskLog) (head []byte, missing int, tail []byte) {
	for _, e := range log.entries() {
		if e.Stream == plan.LogNote {
			missing = int(e.Missing)
		} else if missing == 0 {
			head = append(head, e.Text...)
		} else {
			tail = append(tail, e.Text...)
		}
	}
	return head, missing, tail
}

func TestALogKeepsItsEndsWithinItsShare(t *testing.T) {
	for name, unit := range map[string]string{"lines": "line %d\n", "one line": "é%d", "escapes": "\x1b\x01\x02%d", "binary": "\xff\x00%d"} {
		for _, perWrite := range []int{1, 3000} {
			var s logSink
			var all []byte
			for i, from := 1, 0; i <= 30_000; i++ {
				if all = fmt.Appendf(all, unit, i); i%perWrite == 0 {
					write(&s, plan.LogStdout, all[from:])
					from = len(all)
				}
			}
			for share, log := range map[int]*taskLog{mostSaid: s.ends(), logInHeartbeat: s.latest()} {
				head, missing, tail := around(stored(t, log, share))
				if !bytes.HasPrefix(all, head) || !bytes.HasSuffix(all, tail) || len(head)+missing+len(tail) != len(all) || share == mostSaid && (head == nil || tail == nil) {
					t.Errorf("%s, %d a write, in %d: %d + %d missing + %d bytes are not the ends of %d", name, perWrite, share, len(head), missing, len(tail), len(all))
				}
			}
		}
	}
}

func TestASilentTaskHasNoLog(t *testing.T) {
	if s := new(logSink); s.ends() != nil || s.latest() != nil {
		t.Error("it has one")
	}
}

func TestALongErrorLeavesRoomForItsCause(t *testing.T) {
	var s logSink
	write(&s, plan.LogStderr, []byte(strings.Repeat("noise\n", 10_000)+"cause\n"))
	write(&s, plan.LogError, bytes.Repeat([]byte("e"), 60_000))
	if _, _, tail := around(stored(t, s.ends(), mostSaid)); !bytes.Contains(tail, []byte("cause\nee")) {
		t.Errorf("the tail starts %.40q", tail)
	}
}

func TestOutputEventsHaveWholeLines(t *testing.T) {
	var s logSink
	long := strings.Repeat("x", 3*largestPiece) + "\n"
	write(&s, plan.LogStdout, []byte("one "))
	write(&s, plan.LogStderr, []byte(long))
	write(&s, plan.LogMessage, []byte("no output\n"))
	write(&s, plan.LogStdout, []byte("line\n"))
	write(&s, plan.LogStdout, []byte("no end"))
	var got []string
	for _, e := range stored(t, s.ends(), mostSaid).outputEvents() {
		got = append(got, fmt.Sprint(e.Fields["index"], " ", e.Fields["stream"], " ", e.Fields["text"]))
	}
	if want := []string{"2 stdout one line\n", "2 stderr " + long, "2 stdout no end"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestASavedHistoryHasItsLog(t *testing.T) {
	first, _ := todaysHistories(t)
	var entries []plan.LogEntry
	for _, e := range first.Events {
		entries = append(entries, entriesIn(e)...)
	}
	if !slices.ContainsFunc(entries, func(e plan.LogEntry) bool {
		return e.Step == "retried" && e.Attempt == 1 && e.Stream == plan.LogError && bytes.Contains(e.Text, []byte("not yet")) && e.Time.After(e.Began)
	}) {
		t.Errorf("the first attempt's error is not among %v", entries)
	}
}

func TestTheLogOfAnOutgrownRunHasOnlyOutput(t *testing.T) {
	s := logSink{outputOnly: true}
	for _, stream := range []plan.LogStream{plan.LogStdout, plan.LogMessage, plan.LogRequest, plan.LogStderr, plan.LogError} {
		write(&s, stream, []byte("text\n"))
	}
	var got []plan.LogStream
	for _, e := range s.ends().entries() {
		got = append(got, e.Stream)
	}
	if want := []plan.LogStream{plan.LogStdout, plan.LogNote, plan.LogStderr}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
