package command

import (
	"fmt"
	"strconv"
	"time"

	"github.com/nexus/nexus/cmd/internal/listing"
	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// How many runs are listed unless --limit says otherwise.
const listedForPeople, listedAsJSON = 20, 100

var runsCommand = command{
	name: "runs", usage: "list the latest runs",
	examples: "nexus runs\nnexus runs --attention\nnexus runs --since 12h --search 'connection refused'\nnexus runs --script deploy.lua --limit 0 --json",
	flags: commonFlags(
		option("status", "only the runs that have `STATUS`"),
		option("script", "only the runs of the script `FILE`"),
		option("since", "only the runs that have started since `TIME`: 12h, 30d, 2026-03-01 or '2026-03-01 14:30'"),
		option("until", "only the runs that started before `TIME`"),
		option("trigger", "only the runs of the trigger `NAME`"),
		option("parent", "only the runs that `RUN` has started"),
		option("search", "only the runs with `TEXT` in their goals, inputs, step ids or errors"),
		toggle("attention", "only the runs that need a person"),
		option("limit", "list at most `N` runs; 0 for all (20, or 100 with --json)"),
		serverFlag()),
	role: inForeground(listRuns),
}

var showCommand = command{
	name: "show", args: "RUN", usage: "show a run: its steps, child runs, approvals and timeline",
	examples: "nexus show last\nnexus show k3f9 --json",
	flags:    commonFlags(serverFlag()),
	role:     inForeground(showRun),
}

func listRuns(s *session) error {
	filter, err := readFilter(s.invocation)
	if err != nil {
		return err
	}
	results, next, err := s.runs().List(filter)
	if err != nil {
		return err
	}
	if s.out.json {
		return s.out.printJSON(value.ListOf(results, listing.Run))
	}
	addWaits(s, results)
	s.out.printer().Runs(results, next != "", time.Now())
	return nil
}

// addWaits looks up what the latest waiting runs wait for. Each takes a replay, which on a cluster is slow.
func addWaits(s *session, results []*plan.Result) {
	for _, r := range results[:min(len(results), listedForPeople)] {
		if r.Status != plan.Waiting || s.Cluster != nil && s.server == nil {
			continue
		}
		if whole, err := s.runs().Result(r.Run); err == nil && whole.Status == plan.Waiting { // nexus show reports an error.
			r.Waiting = whole.Waiting
		}
	}
}

func readFilter(in *invocation) (filter runtime.Filter, err error) {
	if len(in.args) > 0 {
		return filter, in.usage("it takes only flags")
	}
	if filter, err = listing.ReadFilter(in.flags.String, time.Now()); err != nil {
		return filter, mistake{fmt.Errorf("--%w", err)}
	}
	filter.Attention, filter.Limit = in.flags.Bool("attention"), listedForPeople
	if limit := in.flags.String("limit"); limit != "" {
		if filter.Limit, err = strconv.Atoi(limit); err != nil || filter.Limit < 0 {
			return filter, mistake{fmt.Errorf("--limit: want a whole number, or 0 for all; got %q", limit)}
		}
	} else if in.flags.Bool("json") {
		filter.Limit = listedAsJSON
	}
	if script := in.flags.String("script"); in.flags.IsSet("server") {
		filter.Script = script // It is no file of this machine.
	} else if script != "" {
		var origin runtime.Origin
		origin, err = luaapi.Locate(script)
		filter.Script, filter.Name = origin.Script, origin.Name()
	}
	return filter, err
}

func showRun(s *session) error {
	name, err := s.runName()
	if err != nil {
		return err
	}
	result, err := s.runs().Result(name)
	if err != nil {
		return err
	}
	if s.out.json {
		return s.out.printRunData(result)
	}
	s.out.printer().LookUp = s.runs().Result
	s.out.printer().Run(result, s.flags.Bool("verbose"), time.Now())
	return nil
}
