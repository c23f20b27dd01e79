package perform

import (
	"encoding/base64"
	"fmt"
	"strings"
	"testing"

	"github.com/nexus/nexus/runtime/model"
)

func TestTheOldestOfToolsAttachmentsGiveWay(t *testing.T) {
	data := base64.StdEncoding.EncodeToString(make([]byte, 100))
	var turns []model.Message
	for _, name := range []string{"old", "newer", "newest"} {
		turns = append(turns, model.Message{Role: model.ToolRole, Attachments: []model.Attachment{{Name: name, Data: data}}})
	}
	for _, used := range []tally{{count: mostAttachments - 2}, {size: mostAttached - 200}} {
		var got []string
		for _, m := range withinLimits(turns, used) {
			got = append(got, fmt.Sprint(len(m.Attachments), m.Content))
		}
		if want := "0\n[\"old\" is not shown: the request has no room for it], 1, 1"; strings.Join(got, ", ") != want {
			t.Errorf("after %+v, got %q, want %q", used, got, want)
		}
	}
	if turns[0].Attachments == nil || turns[0].Content != "" {
		t.Error("the machine's own turns have been changed")
	}
}
