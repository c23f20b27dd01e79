package main

import (
	"io"
	"net"
	"strings"
	"syscall"
	"testing"
)

func (c *devCluster) operated(t *testing.T) {
	f := c.fleet(t, read("testdata", "served.lua")+failingHook)
	w := f.worker("one", "--log-format", "json")
	succeeded := checkMetricsOfRuns(f.serve())
	f.serve().untilMetrics(map[string]float64{lastSuccess: succeeded, `nexus_runs_total{status="completed",trigger="single"}`: 0})

	run := f.do(1, "run", "main.lua", "fail").Run
	w.stop(t, syscall.SIGTERM)
	if want := (record{Level: "INFO", Message: "fail: sh", Event: "tool.invoke", Run: run, Step: "fail"}); !recordsOf(t, w.log.String())[want] {
		t.Errorf("the worker's log lacks %+v", want)
	}
	has(t, f.do(1, "backup", "state.tar.gz").Body, "back up the cluster's own database")
	has(t, f.do(2, "serve", "main.lua", "--keep", "30d").Body, "retention period")
}

// cutOff has a server reach the cluster through a relay, and then closes that.
func (c *devCluster) cutOff(t *testing.T) {
	f := c.fleet(t, read("testdata", "served.lua"))
	relay, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	defer func() { _ = relay.Close() }()
	go func() {
		for {
			near, err := relay.Accept()
			if err != nil {
				return
			}
			defer func() { _ = near.Close() }()
			if far, err := net.Dial("tcp", c.address); err == nil {
				defer func() { _ = far.Close() }()
				go func() { _, _ = io.Copy(near, far) }()
				go func() { _, _ = io.Copy(far, near) }()
			}
		}
	}()
	f.devCluster = &devCluster{address: relay.Addr().String(), bin: c.bin}
	s := f.serve()
	s.want(200, "GET /readyz", "")
	check(t, relay.Close())
	has(t, s.untilReadiness(503).Error, f.address)
	same(t, "a stranger is told the address", strings.Contains(s.want(503, "GET /readyz", "", "Authorization", "").Body, f.address), false)
	s.want(200, "GET /healthz", "")
	_, listed := s.untilMetrics(map[string]float64{"nexus_ready": 0})[`nexus_runs_queued{trigger=""}`]
	same(t, "it has gauges of runs that it cannot read", listed, false)
}

// cancellers has a client die between its two signals, and then two others cancel while there is no worker.
func (c *devCluster) cancellers(t *testing.T) {
	f := c.fleet(t, asking)
	w := f.worker("one")
	run := f.do(3, "run", "main.lua").Run
	w.stop(t, syscall.SIGTERM)
	for _, signal := range [][2]string{{"canceller", "dead"}, {"canceller", "ann"}, {"cancel", "enough"}, {"canceller", "bob"}, {"cancel", "too late"}} {
		f.temporal("signal", run, "--name", signal[0], "--input", `"`+signal[1]+`"`)
	}
	f.worker("two")
	f.awaitClosed(run)
	shown := f.do(0, "show", run).Body
	has(t, shown, `"by":"ann"`)
	has(t, shown, `"reason":"enough"`)
}
