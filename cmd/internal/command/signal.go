package command

import (
	"fmt"
	"time"

	"github.com/nexus/nexus/cmd/internal/listing"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
)

var signalCommand = command{
	name: "signal", args: "NAME [KEY=VALUE…]", usage: "send a signal to the step that waits for it, or keep it for one",
	examples: `nexus signal paid/42 amount:=19.90 method=card
nexus signal released --all
nexus signal paid/42 --drop`,
	flags: commonFlags(valuesFlag(),
		toggle("all", "give it to every step that waits now, and keep nothing"),
		option("key", "send nothing if a signal with `KEY` has been sent in the last 7 days"),
		toggle("drop", "send nothing, and remove the kept signals of this name"),
		serverFlag()),
	role: inForeground(sendSignal),
}

var signalsCommand = command{
	name: "signals", usage: "list the kept signals, and the steps that wait for one",
	examples: "nexus signals\nnexus signals --json",
	flags:    commonFlags(),
	role:     inForeground(listSignals),
}

func sendSignal(s *session) error {
	if len(s.args) == 0 {
		return s.usage("name the signal")
	}
	if s.flags.Bool("drop") {
		return dropSignals(s)
	}
	given, err := s.values()
	if err != nil {
		return err
	}
	intent, err := given.intent(nil) // Nothing declares a signal's fields.
	if err != nil {
		return err
	}
	signal := runtime.Signal{Name: s.args[0], All: s.flags.Bool("all"), Key: s.flags.String("key")}
	if len(intent.Context) > 0 || s.flags.IsSet("input") {
		signal.Value = intent.Context
	}
	if s.cluster.events != nil { // It warns if there is no worker.
		s.out.show(s.cluster.events, []string{bus.Log}, s.out.console.Observe)
	}
	sent, err := s.runs().Signal(s.ctx, nil, signal)
	if err != nil {
		return err
	}
	if s.out.json {
		return s.out.printJSON(listing.Sent(signal.Name, sent))
	}
	s.out.printer().Sent(signal.Name, sent)
	return nil
}

func dropSignals(s *session) error {
	if len(s.args) > 1 || s.flags.IsSet("input") || s.flags.IsSet("key") || s.flags.Bool("all") {
		return s.usage("--drop sends nothing, so it takes only a name")
	}
	dropped, err := s.runs().DropSignals(s.ctx, s.args[0])
	if err != nil {
		return err
	}
	if s.out.json {
		return s.out.printJSON(listing.Dropped(s.args[0], dropped))
	}
	return s.out.printText(fmt.Sprintf("Signals removed: %d.", dropped))
}

func listSignals(s *session) error {
	if len(s.args) > 0 {
		return s.usage("it takes only flags")
	}
	kept, waiters, err := s.engine.Signals(s.ctx)
	if err != nil {
		return err
	}
	if s.out.json {
		return s.out.printJSON(listing.Signals(kept, waiters))
	}
	s.out.printer().Signals(kept, waiters, s.flags.Bool("verbose"), time.Now())
	return nil
}
