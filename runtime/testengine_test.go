package runtime_test

import (
	"testing"
	"time"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
)

// runOnTestClock returns the outermost run's result, and how far the clock has moved.
func runOnTestClock(t *testing.T, plans map[string][]*plan.Step) (*plan.Result, time.Duration) {
	family := newScripts(t, nil, plans)
	engine, clock := runtime.NewTestEngine(func(err error) { t.Error(err) }, family.restore)
	began := clock.Now()
	result, err := engine.Run(t.Context(), family.byName[""], plan.Intent{})
	must(t, err)
	took := clock.Now().Sub(began)
	engine.CancelAll("")
	must(t, engine.Close())
	return result, took
}

func TestClockStandsStillForChildrenAndLetters(t *testing.T) {
	for range 5 {
		timed := fanOut(childOf("fan", "/middle"), 4, 2)
		timed.Timeout = time.Hour + time.Second
		result, took := runOnTestClock(t, map[string][]*plan.Step{
			"": {timed}, "/middle": {childOf("inner", "/inner")}, "/inner": {sleepFor("nap", "1h")},
		})
		equal(t, "the error", result.Error, "")
		equal(t, "the time", took, 2*time.Hour)
	}
}

func TestFamilyThatCannotGoOnComesBackFromTheClock(t *testing.T) {
	result, _ := runOnTestClock(t, map[string][]*plan.Step{"": {childOf("child", "/child")}, "/child": {listenFor("hear", "never")}})
	equal(t, "the status", result.Status, plan.Waiting)
	equal(t, "its wait", result.Waiting[0].Kind, plan.WaitChild)
}
