package term

import (
	"strings"
	"testing"
	"time"

	"github.com/nexus/nexus/runtime/plan"
)

var night = time.Date(2020, 3, 1, 23, 59, 59, 0, time.Local)

func logEntry(step string, stream plan.LogStream, text string) plan.LogEntry {
	return plan.LogEntry{Time: night, Began: night, Step: step, Attempt: 1, Stream: stream, Text: []byte(text)}
}

func logPrinter(out *strings.Builder) *LogPrinter {
	return NewLogPrinter(out, nil, &plan.Result{Run: "r"}, plan.LogQuery{})
}

// logLines returns what has been drawn, without its first line and the times.
func logLines(out *strings.Builder) string {
	_, lines, _ := strings.Cut(out.String(), "\n")
	return strings.ReplaceAll(lines, "23:59:59.000  ", "")
}

func printLog(t *testing.T, p *LogPrinter, more bool, entries ...plan.LogEntry) {
	if err := p.Print(plan.LogPage{Entries: entries, More: more}); err != nil {
		t.Fatal(err)
	}
}

func TestLogLinesAreWholeAndInOrder(t *testing.T) {
	var out strings.Builder
	p, later := logPrinter(&out), logEntry("a", plan.LogStdout, "of a later plan\n")
	later.Began = night.Add(time.Second)
	printLog(t, p, true, logEntry("a", plan.LogStdout, "one\ntw"), logEntry("b", plan.LogStdout, "no end"), logEntry("a", plan.LogStderr, "\x1b[3"), later)
	equal(t, logLines(&out), "a  stdout │ one\n")
	printLog(t, p, false, logEntry("a", plan.LogStderr, "1mred\r\n\n"), logEntry("a", plan.LogStdout, "o\ncut"),
		logEntry("a", plan.LogNote, "9 bytes are missing here\n"), logEntry("a", plan.LogStdout, "short\n"))
	equal(t, logLines(&out), `a  stdout │ one
a  stdout │ two
b  stdout │ no end
a  stderr │ red
a  stdout │ of a later plan
a  stderr │
a  stdout │ cut
a  note   ! 9 bytes are missing here
a  stdout │ short
`)
}

func TestLittleWaitsBehindALineWithNoEnd(t *testing.T) {
	var out strings.Builder
	p, line := logPrinter(&out), strings.Repeat("x", mostHeld/4)+"\n"
	printLog(t, p, true, logEntry("a", plan.LogStdout, "Continue? "))
	for range 4 {
		equal(t, out.String(), "")
		printLog(t, p, true, logEntry("b", plan.LogStdout, line))
	}
	equal(t, logLines(&out), "a  stdout │ Continue? \n"+strings.Repeat("b  stdout │ "+line, 4))
}

func TestAFollowerWaitsForTheEndOfANewLine(t *testing.T) {
	var out strings.Builder
	p, e := logPrinter(&out), logEntry("a", plan.LogStdout, "just now")
	e.Time = time.Now().Add(time.Hour)
	printLog(t, p, false, e)
	equal(t, out.String(), "")
	if err := p.Close(); err != nil {
		t.Fatal(err)
	}
	contains(t, out.String(), "just now\n", 1)
}

func TestLogNamesAreHarmlessAndEachDayIsNamed(t *testing.T) {
	var out strings.Builder
	call, planner := logEntry("a\x1b\nb", plan.LogStdout, "1\r2\n"), logEntry("", plan.LogMessage, "next day\n")
	call.Origin, call.Tool, call.Item, call.Attempt = "model", "grep", 3, 2
	planner.Origin, planner.Level, planner.Time = "plan", "warn", night.Add(time.Second)
	printLog(t, logPrinter(&out), false, call, planner)
	equal(t, strings.ReplaceAll(out.String(), night.Format(" MST"), ""), `── run r · 2020-03-01
23:59:59.000  a\x1b\nb#3: grep (attempt 2)  stdout │ 1
23:59:59.000  a\x1b\nb#3: grep (attempt 2)  stdout │ 2
── run r · 2020-03-02
00:00:00.000  (planner)                     warn   │ next day
`)
}
