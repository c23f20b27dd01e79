package command

import (
	"crypto/rand"
	"fmt"
	"maps"
	"net/http"
	"slices"

	"github.com/nexus/nexus/cmd/internal/client"
	"github.com/nexus/nexus/cmd/internal/term"
	"github.com/nexus/nexus/cmd/internal/trigger"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/spell"
	"github.com/nexus/nexus/runtime/value"
)

var triggerCommand = command{
	name: "trigger", args: "fire|pause|unpause|backfill SCRIPT NAME [KEY=VALUE…]", usage: "fire a trigger by hand, pause it, or run its schedule's past times",
	examples: `nexus trigger fire deploy.lua push 'payload:={"ref":"main"}'
nexus trigger pause backup.lua nightly --reason "the disk is being replaced"
nexus trigger unpause backup nightly --server https://nexus.example.com
nexus trigger backfill backup.lua nightly --from 2026-03-01 --to now`,
	flags: scriptFlags(valuesFlag(), serverFlag(),
		option("reason", "record why it is paused, as `TEXT`"),
		option("from", "backfill from `TIME`, such as 3d, 2026-03-01 or \"2026-03-01 14:30\", in the schedule's zone"),
		option("to", "backfill up to `TIME`, which is included, or up to now with the word now")),
	role: inForeground(useTrigger),
}

// triggerVerb is one thing to do with a trigger, here or through a server. Both ways give the same reply.
type triggerVerb struct {
	flags []string // Those that only it takes.
	here  func(_ *session, _ *trigger.Control, values map[string]any) (reply map[string]any, err error)
	show  func(_ *session, reply map[string]any) error
}

var triggerVerbs = map[string]triggerVerb{
	"fire": {[]string{"input"}, fireHere, showFiring},
	"backfill": {[]string{"from", "to"}, func(s *session, c *trigger.Control, _ map[string]any) (map[string]any, error) {
		return c.Backfill(s.ctx, s.flags.String("from"), s.flags.String("to"))
	}, showBackfill},
	"pause": {[]string{"reason"}, func(s *session, c *trigger.Control, _ map[string]any) (map[string]any, error) {
		return c.Pause(s.flags.String("reason"))
	}, showPause},
	"unpause": {nil, func(_ *session, c *trigger.Control, _ map[string]any) (map[string]any, error) { return c.Unpause() }, showPause},
}

func useTrigger(s *session) error {
	if err := checkTriggerUsage(s); err != nil {
		return err
	}
	word, script, name := s.args[0], s.args[1], s.args[2]
	s.args = s.args[2:] // The values come after the name.
	given, err := s.values()
	if err != nil {
		return err
	}
	s.args = []string{script}
	s.confirming.Store(true) // It drives no run, so a signal has none to cancel.
	var reply map[string]any
	if s.server != nil {
		reply, err = triggerOnServer(s, word, name, given)
	} else {
		reply, err = triggerHere(s, triggerVerbs[word], name, given)
	}
	if err != nil {
		return err
	} else if s.out.json {
		return s.out.printJSON(reply)
	}
	return triggerVerbs[word].show(s, reply)
}

func checkTriggerUsage(s *session) error {
	if len(s.args) == 0 {
		return s.usage("say what to do")
	}
	word := s.args[0]
	switch _, known := triggerVerbs[word]; {
	case !known:
		return s.usage(fmt.Sprintf("it cannot %q%s", word, spell.Hint(word, maps.Keys(triggerVerbs))))
	case len(s.args) < 3:
		return s.usage("name the script and its trigger")
	case len(s.args) > 3 && word != "fire":
		return s.usage("only fire takes anything after the trigger's name")
	case word == "backfill" && (!s.flags.IsSet("from") || !s.flags.IsSet("to")):
		return s.usage("backfill needs --from and --to")
	}
	for _, other := range slices.Sorted(maps.Keys(triggerVerbs)) {
		for _, flag := range triggerVerbs[other].flags {
			if other != word && s.flags.IsSet(flag) {
				return s.usage(fmt.Sprintf("--%s goes only with %s", flag, other))
			}
		}
	}
	return nil
}

func triggerOnServer(s *session, word, name string, given request) (map[string]any, error) {
	body := value.Fields(map[string]any{"by": term.User(), "reason": s.flags.String("reason"), "from": s.flags.String("from"), "to": s.flags.String("to")})
	call := client.Request{Method: http.MethodPost, Path: client.Path("scripts", client.ScriptName(s.args[0]), "triggers", name, word), Body: body}
	if word == "fire" {
		intent, err := given.intentOnServer(s, s.args[0])
		if err != nil {
			return nil, err
		}
		body["context"], call.Key = intent.Context, rand.Text()
	}
	return s.server.Call(s.ctx, call)
}

func triggerHere(s *session, verb triggerVerb, name string, given request) (map[string]any, error) {
	script, err := s.scripts.load()
	if err != nil {
		return nil, err
	}
	intent, err := given.intentFor(script)
	if err != nil {
		return nil, err
	}
	identity, err := s.engine.Identify(script.Generation, false)
	if err != nil {
		return nil, err
	}
	stored := s.engine.Triggers(identity)
	control, err := trigger.Find(script, stored, name)
	if err != nil {
		return nil, err
	}
	control.By = term.User()
	reply, err := verb.here(s, control, intent.Context)
	if runs, _ := reply["runs"].([]any); len(runs) > 0 || reply["run"] != nil {
		warnIfUnattended(s, stored)
	}
	return reply, err
}

func warnIfUnattended(s *session, stored *runtime.Triggers) {
	switch attended, err := stored.Attended(); {
	case attended || err != nil: // The runs are stored either way.
	case s.Cluster != nil:
		s.out.console.Warn("no worker is live on the task queue, so nothing starts until one is: " + s.out.nextCommand.Line("worker"))
	default:
		s.out.console.Warn("no server of the script is live, so nothing starts until one is: " + s.out.nextCommand.Line("serve "+term.ShellWord(s.args[0])))
	}
}

func fireHere(s *session, c *trigger.Control, values map[string]any) (map[string]any, error) {
	receipt, err := c.Fire(s.ctx, values, runtime.Firing{})
	if err != nil {
		return nil, err
	} else if declined := trigger.Declined(receipt); declined != nil {
		return declined, nil
	}
	if !s.out.json {
		return map[string]any{"run": receipt.Run}, nil // On Temporal, reading the rest may wait for a worker.
	}
	result, err := s.engine.Result(receipt.Run)
	if err != nil {
		return nil, fmt.Errorf("run %s is queued, but %w", receipt.Run, err)
	}
	return result.Data(), nil
}

func showFiring(s *session, reply map[string]any) error {
	run := value.Printable(value.Text(reply["run"]))
	if reply["ignored"] == true {
		return s.out.printText("The trigger's context function has ignored that payload.")
	} else if reply["skipped"] == true {
		return s.out.printText(fmt.Sprintf("Skipped, since run %s has not ended.", run))
	}
	return s.out.printText(fmt.Sprintf("Queued run %s.", run))
}

func showBackfill(s *session, reply map[string]any) error {
	runs, _ := reply["runs"].([]any)
	if len(runs) == 0 && reply["already"] == 0.0 {
		return s.out.printText("The schedule has no time in that range.")
	}
	s.out.printer().Backfill(reply)
	return s.out.printText(fmt.Sprintf("Runs queued: %d. Times that had already fired: %s.", len(runs), value.Text(reply["already"])))
}

func showPause(s *session, reply map[string]any) error { return s.out.printText(term.PauseLine(reply)) }
