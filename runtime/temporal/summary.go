package temporal

import (
	"strings"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/internal/replay"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/value"
)

// A run's memo has its summary, as far as that is small and settled. For the rest, a client replays the history.

// longestListedText keeps a page of memos small.
const longestListedText = 4 << 10

// summarize puts the result of a rest into the memo.
func (w *run) summarize(result *plan.Result) {
	if w.Listing.Summarized && !result.Queued {
		summary := driver.Summarize(result, func(v any) string { return w.Nonce.mask(value.Text(v)) })
		w.Listing.Failures, w.Listing.Text = summary.Failures, only(len(summary.Text) <= longestListedText, summary.Text)
	}
}

// listed is a run as a scan has found it.
type listed struct {
	driver.Record
	text       string // It is empty unless the memo has it.
	summarized bool
}

// meets reports whether a run meets a filter, apart from its place in the list. It replays the run only if the memo leaves that open.
func (c *cluster) meets(r *listed, f driver.Filter) (bool, error) {
	search, needsAttention := driver.Fold(f.Search), f.Attention
	if f.Attention = false; !f.Takes(r.Record) || r.text != "" && !strings.Contains(r.text, search) {
		return false, nil
	}
	if needsAttention && !r.summarized && r.Resumable {
		if err := c.replaySummary(r); err != nil {
			return false, err
		}
	}
	if needsAttention && r.Attention == "" {
		return false, nil
	}
	if search == "" {
		return true, nil
	}
	// A match is replayed too, since only a client can mask a secret that was recorded before it was first read.
	err := c.replaySummary(r)
	return strings.Contains(r.text, search), err
}

// replaySummary fills in a run from its history. One that does not replay is found by what its memo says.
func (c *cluster) replaySummary(r *listed) error {
	var secrets secret.Set
	var m planexec.Machine
	result := &plan.Result{Goal: r.Goal, Error: r.Error, Failures: r.Failures, Attention: r.Attention}
	w, err := c.replayHistory(r.ID)
	if w == nil && !notFound(err) {
		return err
	}
	if err == nil && replay.Masking(&m, &secrets).Play(linesOf(w.record), "", nil) == nil {
		result = m.Result()
	}
	if !r.summarized {
		r.Failures, r.Attention, r.summarized = result.Failures, result.Attention, true
		r.SettleAttention()
	}
	r.text = driver.Summarize(result, driver.Masking(&secrets)).Text
	return nil
}
