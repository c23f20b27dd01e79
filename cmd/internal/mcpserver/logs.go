package mcpserver

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/nexus/nexus/cmd/internal/listing"
	"github.com/nexus/nexus/cmd/internal/term"
	"github.com/nexus/nexus/runtime/plan"
)

const (
	mostEntries = 200
	withinEntry = "~" // No driver's cursor has it.
)

func (s *server) logs(ctx context.Context, args logsArgs) (*reply, error) {
	result, err := s.find(args.Run)
	if err != nil {
		return nil, err
	}
	after, read := splitCursor(args.After)
	query := plan.LogQuery{Step: args.Step, Item: args.Item, Attempt: args.Attempt, LLM: args.LLM, After: after}
	var page plan.LogPage
	if args.Tail > 0 {
		page, err = s.tail(ctx, result.Run, query, args.Tail)
	} else {
		page, err = s.page(result.Run, query, read)
	}
	if err != nil {
		return nil, err
	}
	r := &reply{data: listing.LogPage(page), whole: s.Person.Line("logs " + term.ShellWord(result.Run))}
	if page.More || !listing.Ended(page.Status) {
		r.data["next"] = page.Next
	}
	if args.After == "" {
		err = listing.ExplainLog(r.data, result, query, page, false)
	}
	return r, err
}

// splitCursor returns the driver's cursor, and how many bytes have been read of the entry that follows it.
func splitCursor(cursor string) (after string, read int) {
	after, count, _ := strings.Cut(cursor, withinEntry)
	if read, err := strconv.Atoi(count); err == nil && read > 0 {
		return after, read
	}
	return cursor, 0
}

// page reads less until it fits, so that the next page starts where the reply ends. That may be within an entry.
func (s *server) page(run string, query plan.LogQuery, read int) (plan.LogPage, error) {
	for query.Limit = mostEntries; ; {
		page, err := s.Engine.Logs(run, query)
		if err != nil || len(page.Entries) == 0 {
			return page, err
		}
		page.Entries = slices.Clone(page.Entries)
		first := &page.Entries[0]
		first.Text = first.Text[min(read, len(first.Text)):]
		for len(page.Entries) == 1 && len(first.Text) > longestNote && !fits(page) {
			first.Text = firstHalf(first.Text)
			page.Next, page.More = query.After+withinEntry+strconv.Itoa(read+len(first.Text)), true
		}
		if len(page.Entries) == 1 || fits(page) {
			return page, nil
		}
		query.Limit = cmp.Or(min(query.Limit, len(page.Entries))/2, 1)
	}
}

// firstHalf ends after a line if one ends near the middle, and otherwise after a character.
func firstHalf(text []byte) []byte {
	end := len(text) / 2
	if line := bytes.LastIndexByte(text[:end], '\n'); line > end/2 {
		return text[:line+1]
	}
	for least := end - utf8.UTFMax; end > least && !utf8.RuneStart(text[end]); {
		end--
	}
	return text[:end]
}

// tail returns as many of the last entries as fit. One that is too long is cut like any other text.
func (s *server) tail(ctx context.Context, run string, query plan.LogQuery, count int) (last plan.LogPage, err error) {
	err = listing.ReadLog(ctx, s.Engine, run, query, false, func(page plan.LogPage) error {
		page.Entries = append(last.Entries, page.Entries...)
		page.Entries = page.Entries[max(0, len(page.Entries)-count):]
		last = page
		return nil
	})
	for len(last.Entries) > 1 && !fits(last) {
		last.Entries = last.Entries[1:]
	}
	return last, err
}

// fits leaves room for remarks.
func fits(page plan.LogPage) bool {
	return within(listing.LogPage(page), largestData-longestNote)
}
