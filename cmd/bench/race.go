package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"time"
)

// A sample is what one process took, from start to exit.
type sample struct {
	elapsed   time.Duration
	peakBytes int64
}

// race runs a row's contenders in turns, so that a change in the machine's load falls on all alike.
func (p programs) race(r row, root string, rounds int) error {
	if r.slow {
		rounds = slowRounds(rounds)
	}
	folder := func(c *contender) string { return filepath.Join(root, slug(r.name), slug(c.name)) }
	for _, c := range r.contenders {
		if err := p.prepare(c, folder(c)); err != nil {
			return err
		}
	}
	for round := range rounds + 1 {
		for turn := range r.contenders {
			c := r.contenders[(round+turn)%len(r.contenders)]
			s, err := p.measure(c, folder(c))
			if err == nil {
				err = c.check(folder(c), round+1)
			}
			if err != nil {
				return fmt.Errorf("%s: %w", c.name, err)
			}
			if round > 0 { // the first only creates the state and warms the caches
				c.samples = append(c.samples, s)
			}
		}
	}
	return nil
}

func slowRounds(rounds int) int { return max(1, rounds/4) }

var punctuation = regexp.MustCompile(`\W+`)

func slug(name string) string {
	return strings.Trim(punctuation.ReplaceAllString(strings.ToLower(name), "-"), "-")
}

func (p programs) command(c *contender) []string { return append([]string{p[c.program]}, c.args...) }

// prepare writes a contender's files, and its command for whoever wants to profile it.
func (p programs) prepare(c *contender, dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for name, text := range c.files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			return err
		}
	}
	return os.WriteFile(filepath.Join(dir, "command"), []byte(strings.Join(p.command(c), " ")+"\n"), 0o644)
}

// measure runs a contender once. Its output goes to files, so that no reader competes with it.
func (p programs) measure(c *contender, dir string) (s sample, err error) {
	stdout, err := os.Create(filepath.Join(dir, "stdout"))
	if err != nil {
		return s, err
	}
	defer func() { err = errors.Join(err, stdout.Close()) }()
	stderr, err := os.Create(filepath.Join(dir, "stderr"))
	if err != nil {
		return s, err
	}
	defer func() { err = errors.Join(err, stderr.Close()) }()

	cmd := exec.Command(p["stopwatch"], append([]string{"sample"}, p.command(c)...)...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, stdout, stderr
	runtime.GC() // now, and not beside the contender
	if err := cmd.Run(); err != nil {
		complaint, readErr := os.ReadFile(stderr.Name())
		return s, errors.Join(fmt.Errorf("%w\n%s", err, complaint), readErr)
	}
	text, err := os.ReadFile(filepath.Join(dir, "sample"))
	if err != nil {
		return s, err
	}
	_, err = fmt.Sscan(string(text), &s.elapsed, &s.peakBytes)
	return s, err
}
