package mcpserver

import (
	"cmp"
	"context"

	"github.com/nexus/nexus/cmd/internal/listing"
	"github.com/nexus/nexus/cmd/internal/term"
	"github.com/nexus/nexus/runtime/plan"
)

const mostEntries = 200

func (s *server) logs(ctx context.Context, args logsArgs) (*reply, error) {
	result, err := s.find(args.Run)
	if err != nil {
		return nil, err
	}
	query := plan.LogQuery{Step: args.Step, Item: args.Item, Attempt: args.Attempt, LLM: args.LLM, After: args.After}
	var page plan.LogPage
	if args.Tail > 0 {
		page, err = s.tail(ctx, result.Run, query, args.Tail)
	} else {
		page, err = s.page(result.Run, query)
	}
	if err != nil {
		return nil, err
	}
	r := &reply{data: listing.LogPage(page), whole: s.Person.Line("logs " + term.ShellWord(result.Run))}
	if page.More || !listing.Ended(page.Status) {
		r.data["next"] = page.Next
	}
	if query.After == "" {
		err = listing.ExplainLog(r.data, result, query, page, false)
	}
	return r, err
}

// page reads fewer entries until they fit, so that the next page starts where the reply ends.
func (s *server) page(run string, query plan.LogQuery) (plan.LogPage, error) {
	for query.Limit = mostEntries; ; {
		page, err := s.Engine.Logs(run, query)
		if err != nil || fits(page) {
			return page, err
		}
		query.Limit = cmp.Or(min(query.Limit, len(page.Entries))/2, 1)
	}
}

// tail returns as many of the last entries as fit.
func (s *server) tail(ctx context.Context, run string, query plan.LogQuery, count int) (last plan.LogPage, err error) {
	err = listing.ReadLog(ctx, s.Engine, run, query, false, func(page plan.LogPage) error {
		page.Entries = append(last.Entries, page.Entries...)
		page.Entries = page.Entries[max(0, len(page.Entries)-count):]
		last = page
		return nil
	})
	for !fits(last) {
		last.Entries = last.Entries[1:]
	}
	return last, err
}

// fits leaves room for remarks. One entry that is too long is cut like any other text.
func fits(page plan.LogPage) bool {
	return len(page.Entries) <= 1 || within(listing.LogPage(page), largestData-longestNote)
}
