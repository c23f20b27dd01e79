package planexec_test

import (
	"strconv"

	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
)

// post is what a transcript must remember to write letters in the name of children and locks.
type post struct {
	reports int
	orders  map[string]int    // The latest to each child.
	tickets map[string]string // The latest of each call.
}

func (p *post) remember(op planexec.Op) {
	if p.orders == nil {
		p.orders, p.tickets = map[string]int{}, map[string]string{}
	}
	switch op := op.(type) {
	case *planexec.Send:
		if order := op.Letter.Order; order != nil {
			p.orders[op.To] = order.Number
		}
	case *planexec.Acquire:
		p.tickets[callName(planexec.Subject{Step: op.Step, Item: op.Item})] = op.Ticket
	}
}

func (s *scenario) report(line *words) {
	s.reports++
	child := s.latest("spawn", line.next()).Op.(*planexec.Spawn).Run
	r := &planexec.Report{Run: child, Number: s.reports, Heard: s.orders[child], Standing: planexec.Standing(line.next())}
	if r.Standing != planexec.Working && r.Standing != planexec.Waiting && r.Standing != planexec.Stuck {
		r.Standing, r.Status = planexec.Ended, plan.Status(r.Standing)
		r.Output = only[any](r.Status == plan.Completed, map[string]any{"answer": "done"})
	}
	var question string
	var announced bool
	line.options(map[string]any{"asks": &question, "announced": &announced, "error": &r.Error, "resumable": &r.Resumable, "undoable": &r.Undoable, "undo_failed": &r.UndoFailed, "irreversible": &r.Irreversible})
	if question != "" {
		r.Opened = []planexec.OpenQuestion{{
			ID: child + "-q" + strconv.Itoa(r.Number), Run: child, Kind: plan.WaitTool, Text: question, Step: "inner", Fields: map[string]any{"step": "inner"}, Announced: announced,
		}}
	}
	s.deliver(planexec.Letter{Report: r})
}

func (s *scenario) lockNews(line *words) {
	news := &planexec.LockNews{Ticket: s.tickets[line.next()], State: planexec.LockState(line.next())}
	line.options(map[string]any{"holders": &news.Holders, "by": &news.By})
	s.deliver(planexec.Letter{Lock: news})
}

func (s *scenario) deliver(l planexec.Letter) {
	if l.Sent = epoch.Add(s.elapsed).UnixMicro(); s.ended {
		s.feed(0, &planexec.Resumed{Unattended: true, Letters: []planexec.Letter{l}})
	} else {
		s.feed(0, &planexec.Received{Letters: []planexec.Letter{l}})
	}
}
