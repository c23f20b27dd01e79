package server

import (
	"slices"
	"testing"
	"time"

	"github.com/nexus/nexus/runtime/plan"
)

func TestEntriesOfOneMessageAreMarked(t *testing.T) {
	at := func(micros int, stream plan.LogStream, role string) plan.LogEntry {
		return plan.LogEntry{Time: time.UnixMicro(int64(micros)), Stream: stream, Role: role}
	}
	page := plan.LogPage{Entries: []plan.LogEntry{
		at(1, plan.LogRequest, "user"), at(1, plan.LogRequest, "user"), at(1, plan.LogRequest, "tool"), at(2, plan.LogRequest, "tool"),
		at(3, plan.LogStdout, ""), at(3, plan.LogStdout, ""), at(3, plan.LogReply, ""), at(3, plan.LogReply, ""),
	}}
	var marked []int
	for i, entry := range logData(page)["entries"].([]any) {
		if entry.(map[string]any)["continues"] == true {
			marked = append(marked, i)
		}
	}
	if want := []int{1, 7}; !slices.Equal(marked, want) {
		t.Errorf("entries %v continue, want %v", marked, want)
	}
}
