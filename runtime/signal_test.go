package runtime_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/plan"
)

// detach starts a run of an engine that detaches, and returns when it rests.
func (s *site) detach() string {
	s.t.Helper()
	result, err := s.Run(s.t.Context(), s.g, plan.Intent{})
	must(s.t, err)
	return result.Run
}

func (s *site) resume(run string, d runtime.Directions) {
	s.t.Helper()
	_, err := s.Resume(s.t.Context(), run, d)
	must(s.t, err)
	synctest.Wait()
}

func (s *site) wantOnDisk(text string, want bool) {
	s.t.Helper()
	files, err := filepath.Glob(filepath.Join(s.dir, "nexus.db*"))
	must(s.t, err)
	found := false
	for _, file := range files {
		content, err := os.ReadFile(file)
		must(s.t, err)
		found = found || strings.Contains(string(content), text)
	}
	equal(s.t, text+" is on disk", found, want)
}

func TestADeclinedSignalIsPassedOn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSite(t, runtime.Options{Detach: true}, generation(t, nil, listenFor("a", "go")))
		first, second := s.detach(), s.detach()
		for _, v := range []any{"one", "two", "three"} {
			s.send(runtime.Signal{Name: "go", Value: v})
		}
		s.hasSignals([]any{"three"}, 0)
		s.resume(second, runtime.Directions{})
		equal(t, "the second's", s.after(0, second, plan.Completed).Outputs["a"], "two")
		s.resume(first, runtime.Directions{})
		equal(t, "the first's", s.after(0, first, plan.Completed).Outputs["a"], "one")
		equal(t, "a detached run takes a kept one", s.after(0, s.detach(), plan.Completed).Outputs["a"], "three")

		s.g = generation(t, nil, rivals(listenFor("a", "stop"), listenFor("b", "go"))...)
		first, second = s.detach(), s.detach()
		s.send(runtime.Signal{Name: "stop", All: true})
		time.Sleep(time.Second)
		equal(t, "who gets the loser's", s.send(runtime.Signal{Name: "go", Value: "early"}).Runs[0], first)
		s.resume(first, runtime.Directions{})
		s.hasSignals(nil, 0)
		s.send(runtime.Signal{Name: "go", Value: "late"})
		s.resume(second, runtime.Directions{})
		equal(t, "the outputs", fmt.Sprint(s.after(0, second, plan.Completed).Outputs["a"]), "true")
		s.hasSignals([]any{"early", "late"}, 0)
		time.Sleep(driver.KeepSignalsFor)
		s.hasSignals(nil, 0)
	})
}

func rivals(a, b *plan.Step) []*plan.Step {
	a.Unless, b.Unless = []string{b.ID}, []string{a.ID}
	return []*plan.Step{a, b}
}

func TestASignalToAllIsNeverKept(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSite(t, runtime.Options{Detach: true}, generation(t, nil, rivals(sleepFor("a", "1s"), listenFor("b", "go"))...))
		equal(t, "with no waiter", fmt.Sprint(s.send(runtime.Signal{Name: "go", All: true})), fmt.Sprint(runtime.Sent{}))
		late := s.detach()
		time.Sleep(time.Minute)
		inTime := s.detach()
		equal(t, "who gets it", len(s.send(runtime.Signal{Name: "go", All: true, Value: "x"}).Runs), 2)
		s.serve(1)
		equal(t, "the sleep has won", s.after(0, late, plan.Completed).Outputs["a"], true)
		equal(t, "the signal has won", s.after(0, inTime, plan.Completed).Outputs["b"], "x")
		s.hasSignals(nil, 0)
	})
}

func TestAnExpiredWaiterGetsNoSignal(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		wait := listenFor("a", "go")
		wait.Timeout = time.Minute
		s := newSite(t, runtime.Options{Detach: true}, generation(t, nil, wait))
		expired, inTime := s.detach(), ""
		time.Sleep(time.Minute)
		inTime = s.detach()
		equal(t, "who gets it", fmt.Sprint(s.send(runtime.Signal{Name: "go"}).Runs), "["+inTime+"]")
		time.Sleep(time.Hour)
		s.serve(1)
		s.after(0, expired, plan.Failed)
		s.after(0, inTime, plan.Completed)
	})
}

func TestSignalKeys(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSite(t, runtime.Options{}, generation(t, nil, listenFor("a", "go")))
		run, signal := s.start(), runtime.Signal{Name: "go", Value: map[string]any{"a": 1, "b": 2}, Key: "k"}
		s.send(signal)
		equal(t, "a resend", fmt.Sprint(s.send(signal)), fmt.Sprint(runtime.Sent{Runs: []string{run}, Repeat: true}))
		for _, other := range []runtime.Signal{{Name: "go", Key: "k"}, {Name: "stop", Value: signal.Value, Key: "k"}, {Name: "go", Value: signal.Value, Key: "k", All: true}} {
			_, err := s.Signal(t.Context(), nil, other)
			equal(t, "another is refused", errors.Is(err, runtime.ErrRefused), true)
		}
		s.hasSignals(nil, 0)
		time.Sleep(driver.KeepSignalsFor)
		equal(t, "with an expired key, it is new", s.send(signal).Kept, true)
	})
}

func TestKeptSignalsHaveALimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSite(t, runtime.Options{}, generation(t, nil, listenFor("a", "go")))
		refused := func() bool {
			_, err := s.Signal(t.Context(), nil, runtime.Signal{Name: "go"})
			return errors.Is(err, runtime.ErrBusy)
		}
		for range driver.MaxKeptOfName {
			s.send(runtime.Signal{Name: "go"})
		}
		equal(t, "one more is refused", refused(), true)
		s.send(runtime.Signal{Name: "other"})
		s.start()
		equal(t, "there is room for the one that was taken", !refused() && refused(), true)
		time.Sleep(driver.KeepSignalsFor)
		equal(t, "expired ones take no room", refused(), false)
		dropped, err := s.DropSignals(t.Context(), "go")
		must(t, err)
		equal(t, "dropped", dropped, 1)
		s.hasSignals(nil, 0)
	})
}

func TestListingSignalsMakesNoStateFolder(t *testing.T) {
	s := newSite(t, runtime.Options{StateDir: filepath.Join(t.TempDir(), "state")}, nil)
	s.hasSignals(nil, 0)
	_, err := s.DropSignals(t.Context(), "go")
	must(t, err)
	_, err = os.Stat(s.dir)
	equal(t, "it is missing", errors.Is(err, os.ErrNotExist), true)
}

func TestSecretsInSignals(t *testing.T) {
	t.Setenv("SHARED", "known-to-both")
	synctest.Test(t, func(t *testing.T) {
		s := newSite(t, runtime.Options{StateDir: t.TempDir(), Detach: true}, generation(t, nil, listenFor("a", "to/known-to-both")))
		_, err := s.g.Secrets.Read("SHARED")
		must(t, err)
		run := s.detach()
		_, waiters, err := s.Signals(t.Context())
		must(t, err)
		equal(t, "the waiter's name", waiters[0].Name, "to/[secret SHARED]")

		sender := generation(t, nil, listenFor("a", "go"))
		sender.Secrets.Add("SHARED", "known-to-both")
		sender.Secrets.Add("OWN", "the-senders-alone")
		for range 2 {
			_, err = s.Signal(t.Context(), sender, runtime.Signal{Name: "to/known-to-both", Value: "known-to-both the-senders-alone plain"})
			must(t, err)
		}
		s.resume(run, runtime.Directions{})
		const masked = "[secret SHARED] [secret OWN] plain"
		equal(t, "the output", s.after(0, run, plan.Completed).Outputs["a"], masked)
		s.hasSignals([]any{masked}, 0)
		s.wantOnDisk("known-to-both", false)
		s.wantOnDisk("the-senders-alone", false)
		s.wantOnDisk(" plain", true)
	})
}

func TestSignalsOutlastTrouble(t *testing.T) {
	for _, madeAnyway := range []bool{false, true} {
		withDisk(t, listenFor("a", "go"), func(d *desk, k *disk) {
			served := d.submit("served", runtime.Firing{}).Run
			synctest.Wait()
			k.commits.Store(madeAnyway)
			k.full.Store(true) // It fails only the commits of runs.
			_, err := d.engine.Signal(d.t.Context(), nil, runtime.Signal{Name: "go", Value: "first"})
			must(d.t, err)
			time.Sleep(3 * time.Second)
			_, err = d.engine.Signal(d.t.Context(), nil, runtime.Signal{Name: "go", Value: "second"})
			unavailable(d.t, "a signal", err)

			k.full.Store(false)
			time.Sleep(3 * time.Second)
			equal(d.t, "the output", d.result(served).Outputs["a"], "first")
			(&site{Engine: d.engine, t: d.t}).hasSignals(nil, 0)
		})
	}
}
