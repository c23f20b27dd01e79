package llm

import (
	"fmt"
	"net/http"
	"slices"

	"github.com/nexus/nexus/runtime/model"
)

// leaveOutAttachments gives up some of the attachments of tools' results, if f may be due to them, and reports
// whether it has. Nobody has asked for them, so they must not fail a conversation that can go on without.
// This is not remembered, since the fault may be in one file.
func (c *call) leaveOutAttachments(f *failure) bool {
	if c.streamed || !f.mayBlameAttachments() {
		return false
	}
	// The kinds that fewer servers take go first, so that the model may still see the others.
	for _, kinds := range [][]string{{model.PDF}, {"image/gif"}, {"image/webp"}, {"image/png", "image/jpeg"}} {
		if found, latest := c.leaveOut(kinds); found {
			if latest != nil && c.LeftOut != nil {
				c.LeftOut(c.report(f, ""), latest)
			}
			return true
		}
	}
	return false
}

// mayBlameAttachments is generous, since a server may say no more than that content must be a string.
func (f *failure) mayBlameAttachments() bool {
	return f.permanent || f.invalidRequest() || f.overflows() || f.status == http.StatusInternalServerError
}

// leaveOut puts a line of text in the place of each tool's attachment of the kinds. It returns the names of
// those that have come since the model's last reply.
func (c *call) leaveOut(kinds []string) (found bool, latest []string) {
	for i, m := range c.history {
		switch m.Role {
		case model.Assistant:
			latest = nil
		case model.ToolRole:
			c.history[i].Attachments = nil
			for _, a := range m.Attachments {
				if slices.Contains(kinds, a.Type) {
					c.history[i].Content += fmt.Sprintf("\n[%q is not shown: the provider has refused it]", a.Name)
					found, latest = true, append(latest, a.Name)
				} else {
					c.history[i].Attachments = append(c.history[i].Attachments, a)
				}
			}
		}
	}
	return found, latest
}
