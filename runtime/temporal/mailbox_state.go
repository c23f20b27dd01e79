package temporal

import "go.temporal.io/sdk/workflow"

// list keeps the memo up to date.
func (m *mailbox) list() error {
	var memo, listed mailboxMemo
	for _, s := range m.Signals {
		if s.kept() {
			memo.Kept, memo.Bytes = memo.Kept+1, memo.Bytes+len(s.Value)
		}
	}
	if _ = readMemo(workflow.GetInfo(m.ctx).Memo, &listed); listed == memo {
		return nil
	}
	return workflow.UpsertMemo(m.ctx, map[string]any{memoKey: memo})
}

// nextHistory returns the input with which to continue as new, if it is time to. A burst may have
// passed the limits, and the mailbox then stays in its history until some signals have gone.
func (m *mailbox) nextHistory() *mailboxInput {
	if !m.mayContinue() {
		return nil
	}
	if next := m.pack(); m.fits(next) {
		return &next
	}
	return nil
}

func (m *mailbox) pack() mailboxInput {
	return mailboxInput{Name: m.input.Name, Contents: packJSON(m.contents)}
}
