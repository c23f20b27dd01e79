package server

import (
	"bytes"
	"net/http"
	"sync"

	"github.com/nexus/nexus/cmd/internal/metrics"
)

func (s *Server) scrape(w http.ResponseWriter, r *http.Request) error {
	listed, _ := s.listed() // The gauge nexus_ready tells of runs that cannot be read.
	ready := sync.OnceValue(s.Ready)
	var sources []metrics.Source
	for _, served := range listed {
		if served.Metrics != nil {
			sources = append(sources, metrics.Source{
				Metrics: served.Metrics, Triggers: served.triggerNames(), Ready: ready, Stats: served.Service.Stats, Hidden: !callerOf(r).reaches(served.Name),
			})
		}
	}
	var text bytes.Buffer // A slow client must not hold up another's scrape.
	if err := metrics.Write(&text, sources); err != nil {
		return err
	}
	w.Header().Set("Content-Type", metrics.ContentType)
	allowWrite(w)
	_, _ = text.WriteTo(w) // A client that has gone can be told nothing.
	return nil
}

func (served *Served) triggerNames() (names []string) {
	if served.Acquire == nil {
		return nil
	}
	script, release := served.Acquire()
	defer release()
	for _, t := range script.Triggers() {
		names = append(names, t.Name)
	}
	return names
}
