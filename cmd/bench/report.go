package main

import (
	"fmt"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

// A metric is one way to read a sample.
type metric struct {
	name, unit string
	read       func(sample) float64
}

var (
	millis    = metric{"time", "ms", func(s sample) float64 { return s.elapsed.Seconds() * 1000 }}
	mebibytes = metric{"peak memory", "MiB", func(s sample) float64 { return float64(s.peakBytes) / (1 << 20) }}
)

func (m metric) sorted(c *contender) []float64 {
	var values []float64
	for _, s := range c.samples {
		values = append(values, m.read(s))
	}
	slices.Sort(values)
	return values
}

func (m metric) median(c *contender) float64 {
	values := m.sorted(c)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}

func figures(rows []row) string {
	table := "| Work | Who | Median, ms | Least | Most | Peak memory, MiB |\n|---|---|--:|--:|--:|--:|\n"
	for _, r := range rows {
		name := r.name
		for _, c := range r.contenders {
			times := millis.sorted(c)
			table += fmt.Sprintf("| %s | %s | %.1f | %.1f | %.1f | %.1f |\n",
				name, c.name, millis.median(c), times[0], times[len(times)-1], mebibytes.median(c))
			name = ""
		}
	}
	return table
}

func verdicts(rows []row) string {
	table := "| Work | Figure | Measured | Must reach | Aim for |\n|---|---|--:|---|---|\n"
	for _, r := range rows {
		name := r.name
		for _, b := range r.bounds {
			figure, value := b.figure()
			table += fmt.Sprintf("| %s | %s | %.2f | %s | %s |\n",
				name, figure, value, verdict(value, b.must), verdict(value, b.aim))
			name = ""
		}
	}
	return table
}

func (b bound) figure() (name string, value float64) {
	name, value = b.metric.name+": "+b.of.name, b.metric.median(b.of)
	if b.over == nil {
		return name + ", " + b.metric.unit, value
	}
	return name + " / " + b.over.name, value / b.metric.median(b.over)
}

func verdict(value, limit float64) string {
	switch {
	case limit == 0:
		return ""
	case value <= limit:
		return fmt.Sprintf("%g: met", limit)
	default:
		return fmt.Sprintf("%g: **missed**", limit)
	}
}

func conditions(rounds int) string {
	return fmt.Sprintf("%d cores of %s, %s/%s, %s. Medians of %d rounds, or %d at scale.\n",
		runtime.NumCPU(), processor(), runtime.GOOS, runtime.GOARCH, runtime.Version(), rounds, slowRounds(rounds))
}

func processor() string {
	info, _ := os.ReadFile("/proc/cpuinfo") // only Linux has it
	if model := regexp.MustCompile(`model name\s*:(.*)`).FindSubmatch(info); model != nil {
		return strings.TrimSpace(string(model[1]))
	}
	return "an unknown processor"
}
