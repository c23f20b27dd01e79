// Package metrics tells Prometheus about a server's scripts. docs/operations.md lists the metrics.
package metrics

import (
	"io"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/common/expfmt"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// ContentType is that of what Write writes.
const ContentType = "text/plain; version=0.0.4; charset=utf-8"

// The values of labels, whose series start at zero, since a rate misses the step from nothing to one.
var (
	endings     = []plan.Status{plan.Completed, plan.Failed, plan.Rejected, plan.Cancelled}
	attentions  = []plan.Attention{plan.AttentionQuestion, plan.AttentionInterrupted, plan.AttentionRollback, plan.AttentionUnresumable}
	skipReasons = []string{"overlap", "full", "input"}
)

// buckets go from a webhook's tenth of a second to an approval's day.
var buckets = []float64{0.1, 0.5, 1, 5, 15, 60, 300, 900, 3600, 4 * 3600, 24 * 3600}

// Source is what is asked of one script at each scrape.
type Source struct {
	Metrics  *Metrics
	Hidden   bool     // It is asked like the others, since they share one look at Temporal, but is not written.
	Triggers []string // Those that the script has now.
	Ready    func() error
	Stats    func(triggers []string) (*runtime.Stats, error)
}

// Metrics counts what happens to one script. It is safe for concurrent use.
type Metrics struct {
	registry *prometheus.Registry

	ended, skipped, reloadFailures *prometheus.CounterVec
	usage                          map[string]prometheus.Counter // By the field of a usage that each sums.
	durations                      *prometheus.HistogramVec
	reloadFailing                  *prometheus.GaugeVec

	ready, running, waiting, queued, queueAge, attention, latest *prometheus.GaugeVec
}

// New returns the metrics of the script with an identity.
func New(script string) *Metrics {
	m := &Metrics{registry: prometheus.NewRegistry()}
	ofScript := prometheus.WrapRegistererWith(prometheus.Labels{"script": value.Printable(script)}, m.registry)
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		c := prometheus.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
		ofScript.MustRegister(c)
		return c
	}
	gauge := func(name, help string, labels ...string) *prometheus.GaugeVec {
		g := prometheus.NewGaugeVec(prometheus.GaugeOpts{Name: name, Help: help}, labels)
		ofScript.MustRegister(g)
		return g
	}
	m.ended = counter("nexus_runs_total", "Runs that have ended.", "trigger", "status")
	m.skipped = counter("nexus_trigger_skipped_total", "Firings that have started no run.", "trigger", "reason")
	tokens := counter("nexus_model_tokens_total", "Tokens of the requests that models have answered.", "type")
	cacheTokens := counter("nexus_model_cache_tokens_total", "Input tokens that were read from a prompt cache, or written to one.", "type")
	reasoningTokens := counter("nexus_model_reasoning_tokens_total", "Output tokens that models have reasoned with.")
	cost := counter("nexus_model_cost_total", "The cost of the requests that models have answered, by their roles' prices.")
	m.reloadFailures = counter("nexus_reload_failures_total", "Saves of the script that did not load.")
	m.reloadFailing = gauge("nexus_reload_failing", "1 if the latest save of the script did not load.")
	m.ready = gauge("nexus_ready", "1 if the server can read and record runs, and is not stopping.")
	m.running = gauge("nexus_runs_running", "Runs that are going on.", "trigger")
	m.waiting = gauge("nexus_runs_waiting", "Runs that only wait.", "trigger")
	m.queued = gauge("nexus_runs_queued", "Runs that wait for their turn.", "trigger")
	m.queueAge = gauge("nexus_queue_age_seconds", "How long the oldest queued run has waited.", "trigger")
	m.attention = gauge("nexus_runs_needing_attention", "Runs that need a person.", "reason")
	m.latest = gauge("nexus_trigger_last_success_timestamp_seconds", "When a run of the trigger last completed; 0 if none has.", "trigger")
	m.durations = prometheus.NewHistogramVec(prometheus.HistogramOpts{
		Name: "nexus_run_duration_seconds", Help: "The time from a run's start to its end.", Buckets: buckets,
	}, []string{"trigger"})
	ofScript.MustRegister(m.durations)

	m.reloadFailures.WithLabelValues()
	m.reloadFailing.WithLabelValues()
	m.usage = map[string]prometheus.Counter{
		"input_tokens": tokens.WithLabelValues("input"), "output_tokens": tokens.WithLabelValues("output"),
		"cached_tokens": cacheTokens.WithLabelValues("read"), "cache_write_tokens": cacheTokens.WithLabelValues("write"),
		"reasoning_tokens": reasoningTokens.WithLabelValues(), "cost": cost.WithLabelValues(),
	}
	return m
}

// Events are those that Observe takes.
var Events = []string{bus.TurnEnd, bus.LLMResponse, bus.TriggerSkipped}

// Observe counts an event of this process that is the script's.
func (m *Metrics) Observe(e *bus.Event) {
	switch result, _ := e.Payload.(*plan.Result); {
	case e.ByScript():
	case e.Name == bus.TurnEnd && result != nil && !result.Ended.IsZero():
		m.countEnd(result)
	case e.Name == bus.TriggerSkipped:
		m.skipped.WithLabelValues(label(e.Fields["trigger"]), label(e.Fields["reason"])).Inc()
	case e.Name == bus.LLMResponse:
		usage, _ := e.Fields["usage"].(map[string]any)
		for field, counter := range m.usage {
			if n, _ := usage[field].(float64); n > 0 {
				counter.Add(n)
			}
		}
	}
}

func (m *Metrics) countEnd(r *plan.Result) {
	m.ended.WithLabelValues(label(r.Trigger), string(r.Status)).Inc()
	m.durations.WithLabelValues(label(r.Trigger)).Observe(r.Ended.Sub(r.Started).Seconds())
}

// label makes a name valid UTF-8, without which the library would panic.
func label(name any) string {
	text, _ := name.(string)
	return value.Printable(text)
}

// Loaded takes the error of the latest load, or nil.
func (m *Metrics) Loaded(err error) { m.reloadFailing.WithLabelValues().Set(oneIf(err != nil)) }

// CountFailedReload counts a save that did not load.
func (m *Metrics) CountFailedReload() { m.reloadFailures.WithLabelValues().Inc() }

func oneIf(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

// scraping guards the gauges that each scrape fills anew.
var scraping sync.Mutex

// Write writes the metrics of some scripts, with those of Go and of the process.
func Write(w io.Writer, sources []Source) error {
	scraping.Lock()
	defer scraping.Unlock()
	gatherers := prometheus.Gatherers{prometheus.DefaultGatherer}
	for _, source := range sources {
		if source.Metrics.refresh(source); !source.Hidden {
			gatherers = append(gatherers, source.Metrics.registry)
		}
	}
	families, err := gatherers.Gather()
	for _, family := range families {
		if err == nil {
			_, err = expfmt.MetricFamilyToText(w, family)
		}
	}
	return err
}

// refresh leaves out the gauges of the stored runs if those cannot be read, since zeros would mislead.
func (m *Metrics) refresh(source Source) {
	for _, gauge := range []*prometheus.GaugeVec{m.running, m.waiting, m.queued, m.queueAge, m.attention, m.latest} {
		gauge.Reset()
	}
	for _, trigger := range append([]string{""}, source.Triggers...) {
		m.startCounters(label(trigger))
	}
	stats, err := source.Stats(source.Triggers)
	if m.ready.WithLabelValues().Set(oneIf(err == nil && source.Ready() == nil)); err != nil {
		return
	}
	for _, r := range stats.EndedElsewhere {
		m.countEnd(r)
	}
	for _, reason := range attentions {
		m.attention.WithLabelValues(string(reason)).Set(float64(stats.Attention[reason]))
	}
	for name, t := range stats.Triggers {
		trigger := label(name)
		m.running.WithLabelValues(trigger).Set(float64(t.Running))
		m.waiting.WithLabelValues(trigger).Set(float64(t.Waiting))
		m.queued.WithLabelValues(trigger).Set(float64(t.Queued))
		m.queueAge.WithLabelValues(trigger).Set(oneIf(t.Queued > 0) * max(0, time.Since(t.QueuedSince).Seconds()))
	}
	for _, name := range source.Triggers {
		m.latest.WithLabelValues(label(name)).Set(float64(max(0, stats.Triggers[name].LastSuccess.Unix())))
	}
}

func (m *Metrics) startCounters(trigger string) {
	m.durations.WithLabelValues(trigger)
	for _, status := range endings {
		m.ended.WithLabelValues(trigger, string(status))
	}
	for _, reason := range skipReasons {
		if trigger != "" {
			m.skipped.WithLabelValues(trigger, reason)
		}
	}
}
