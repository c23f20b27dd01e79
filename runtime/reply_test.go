package runtime_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/tool"
)

const password = "open-sesame-42"

func reply(by, word string) runtime.Directions {
	return runtime.Directions{By: by, Reply: map[string]any{"word": word}}
}

// askingSite asks for a word, sleeps, and stores the word in got. Another sleep goes on beside the question.
func askingSite(t *testing.T, got *any) (s, command *site) {
	ask := &plan.Step{ID: "ask", Await: &plan.Await{Ask: &plan.Ask{Question: "Word?", Returns: map[string]any{"word": map[string]any{"type": "string"}}}}}
	use := step("use", "use", "soak")
	use.Inputs = map[string]any{"word": &plan.From{Path: "ask.word"}}
	g := generation(t, map[string]toolFunc{"use": func(_ context.Context, c *tool.Call) (any, error) {
		*got = c.Args["word"]
		return nil, nil
	}}, ask, sleepFor("beside", "1s"), sleepFor("soak", "2s", "ask"), use)
	_, err := g.Secrets.Read("PASSWORD")
	must(t, err)
	s = newSite(t, runtime.Options{StateDir: t.TempDir()}, g)
	return s, newSite(t, runtime.Options{StateDir: s.dir}, g)
}

func TestAReplyIsHandedOverAndFollowedThroughASleep(t *testing.T) {
	t.Setenv("PASSWORD", password)
	synctest.Test(t, func(t *testing.T) {
		var got any
		s, command := askingSite(t, &got)
		run := s.submit(s.serve(1))
		result, _, err := command.HandOver(t.Context(), run, reply("ann", password), new(bus.Bus))
		must(t, err)
		equal(t, "the status", result.Status, plan.Completed)
		equal(t, "the word", got, password)
		s.wantOnDisk(password, false)
	})
}

func TestOfTwoRepliesToALiveOwnerOneIsRefused(t *testing.T) {
	t.Setenv("PASSWORD", password)
	synctest.Test(t, func(t *testing.T) {
		var got any
		s, command := askingSite(t, &got)
		run := s.start()
		_, err := command.Resume(t.Context(), run, runtime.Directions{})
		equal(t, "a resume is told why", strings.Contains(err.Error(), `which waits for the sleep of step "beside"`), true)

		first := make(chan error)
		go func() {
			_, err := command.Resume(t.Context(), run, reply("ann", password))
			first <- err
		}()
		synctest.Wait()
		_, err = command.Resume(t.Context(), run, reply("bob", "another"))
		equal(t, "the second is refused", errors.Is(err, runtime.ErrRefused) && strings.Contains(err.Error(), "ann was first, and replied with other values"), true)
		must(t, <-first)
		s.Wait()
		equal(t, "the word", got, password)
		s.wantOnDisk(password, false)
	})
}
