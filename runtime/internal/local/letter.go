package local

import (
	"slices"

	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/internal/testclock"
)

// writtenTo is told of a run that this process has stored a letter for.
func (l *Driver) writtenTo(id string) {
	run := l.live(id)
	if run == nil {
		l.nudgeServices()
		return
	}
	run.test.count(+1)
	go func() {
		defer run.test.count(-1)
		_, _ = run.takeLetters() // If that fails, the poll finds them.
	}()
}

// pollLetters finds the letters that other processes have stored for this one's runs.
func (l *Driver) pollLetters() {
	runs, last, err := l.journal.WrittenTo(l.lastPolled)
	for id := range runs {
		if run := l.live(id); run != nil && err == nil {
			_, err = run.takeLetters()
		}
	}
	if err == nil {
		l.lastPolled = last
	}
}

// takeLetters gives the machine those that have come. It reports false if this driver takes no more.
func (r *Run) takeLetters() (inTime bool, err error) {
	if r.drilled == nil {
		return r.readLetters()
	}
	r.test.InTurn(0, testclock.Always(testclock.Letters), func() { _, _ = r.readLetters() }) // Its journal is in memory.
	return !r.isOver(), nil
}

func (r *Run) readLetters() (inTime bool, err error) {
	r.reading <- struct{}{}
	defer func() { <-r.reading }()
	if r.isOver() { // This also waits for the first input, which may take the same letters.
		return false, nil
	}
	letters, err := r.log.Letters(r.program.Secrets)
	if letters == nil || err != nil {
		return !r.isOver(), err
	}
	return r.post(0, &planexec.Received{Letters: letters}), nil
}

func (r *Run) isOver() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.over
}

// deliver follows up the letters that the run has stored, and takes up the recipients that have no driver.
func (r *Run) deliver(recipients []string) {
	var undriven []string
	for _, id := range slices.Compact(slices.Sorted(slices.Values(recipients))) {
		if run := r.driver.live(id); run != nil {
			if inTime, _ := run.takeLetters(); inTime { // If that fails, the poll finds them.
				continue
			}
			<-run.released
		}
		undriven = append(undriven, id)
	}
	r.wakeRelatives(undriven)
}
