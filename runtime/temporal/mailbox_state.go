package temporal

import (
	"github.com/go-json-experiment/json"
	"go.temporal.io/sdk/workflow"
)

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
	if m.sending > 0 || !workflow.GetInfo(m.ctx).GetContinueAsNewSuggested() {
		return nil
	}
	next, fits := m.pack(), false
	// Another version of Go might compress it to another size, on a replay.
	if _ = workflow.SideEffect(m.ctx, func(workflow.Context) any { return sizeOf(next) <= maxPayload }).Get(&fits); !fits {
		return nil
	}
	return &next
}

func (m *mailbox) pack() mailboxInput {
	data, _ := json.Marshal(m.contents) // It has all been decoded.
	return mailboxInput{Name: m.input.Name, Contents: compress([]entry{{Line: data}})}
}

func (in mailboxInput) unpack() (c contents, err error) {
	data, err := decompress(in.Contents)
	if err == nil && data != nil {
		err = json.Unmarshal(data, &c)
	}
	return c, err
}
