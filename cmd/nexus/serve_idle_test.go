package main

import (
	"fmt"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"
)

// BenchmarkIdleStreams gives the share of a core that a server takes for a thousand event streams of
// runs that wait. It measures for five seconds, whatever -benchtime says.
func BenchmarkIdleStreams(b *testing.B) {
	const streams, span = 1000, 5 * time.Second
	for _, runs := range []int{1, streams} {
		b.Run(fmt.Sprint("runs=", runs), func(b *testing.B) {
			s := startServer(b, servedDir(b), "main.lua", "--quiet")
			s.idleStreams(runs, streams)
			time.Sleep(time.Second)
			before := s.cpuTime()
			time.Sleep(span)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(100*float64(s.cpuTime()-before)/float64(span), "%core")
		})
	}
}

// idleStreams starts runs that wait, and spreads streams over them that have been read that far.
func (s *served) idleStreams(runs, streams int) {
	for range runs {
		run := s.want(200, "POST /v1/runs?wait=true", `{"goal": "ship"}`).Run
		for range streams / runs {
			request, err := http.NewRequest("GET", s.URL+"/v1/runs/"+run+"/events", nil)
			check(s.t, err)
			request.Header.Set("Authorization", "Bearer "+s.Token)
			response, err := client.Transport.RoundTrip(request) // The client itself would time it out.
			check(s.t, err)
			s.t.Cleanup(func() { _ = response.Body.Close() })
			eventsOf(s.t, response.Body)("agent.turn.end")
		}
	}
}

func (s *served) cpuTime() time.Duration {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", s.process.Process.Pid))
	if err != nil {
		s.t.Skip("this needs Linux: ", err)
	}
	var user, system time.Duration
	_, err = fmt.Sscan(strings.Join(strings.Fields(string(stat))[13:15], " "), &user, &system)
	check(s.t, err)
	return (user + system) * 10 * time.Millisecond // Linux counts these in hundredths of a second.
}
