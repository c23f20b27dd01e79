package server

import (
	"bytes"
	"net/http"

	"github.com/nexus/nexus/cmd/internal/metrics"
)

func (s *Server) scrape(w http.ResponseWriter, _ *http.Request) error {
	source := metrics.Source{Ready: s.Ready, Stats: s.Service.Stats}
	script, release := s.Acquire()
	for _, t := range script.Triggers() {
		source.Triggers = append(source.Triggers, t.Name)
	}
	release()
	var text bytes.Buffer // A slow client must not hold up another's scrape.
	if err := s.Metrics.Write(&text, source); err != nil {
		return err
	}
	w.Header().Set("Content-Type", metrics.ContentType)
	allowWrite(w)
	_, _ = text.WriteTo(w) // A client that has gone can be told nothing.
	return nil
}
